//! Our reading of feature files, as cucumber takes it.

use cucumber::gherkin::{self, LineCol, StepType};
use cucumber::{cli, parser};
use futures::stream;

use crate::document::{Case, Role, Section, Step};

/// Yields the features that hold some cases, with outlines expanded and other scenarios left out.
pub(super) struct Features;

impl cucumber::Parser<&[Case<'_>]> for Features {
    type Cli = cli::Empty;
    type Output = stream::Iter<std::vec::IntoIter<parser::Result<gherkin::Feature>>>;

    fn parse(self, cases: &[Case<'_>], _: cli::Empty) -> Self::Output {
        // Cucumber runs a feature's own scenarios before its rules, so these are kept apart to keep the order.
        let together = |a: &Case<'_>, b: &Case<'_>| {
            std::ptr::eq(a.document, b.document) && a.rule.is_some() == b.rule.is_some()
        };
        stream::iter(cases.chunk_by(together).map(|cases| Ok(feature(cases))).collect::<Vec<_>>())
    }
}

fn feature(cases: &[Case<'_>]) -> gherkin::Feature {
    let (document, line) = (cases[0].document, |case: &Case<'_>| case.rule.map(|rule| rule.line));
    let section = &document.feature;
    gherkin::Feature {
        keyword: section.keyword.clone(),
        name: section.name.clone(),
        description: description(section),
        background: background(section),
        scenarios: cases.iter().filter(|case| case.rule.is_none()).map(scenario).collect(),
        rules: cases.chunk_by(|a, b| line(a) == line(b)).filter_map(rule).collect(),
        tags: tags(section).collect(),
        span: gherkin::Span::default(),
        position: position(section.line),
        path: Some(document.path.clone().into()),
    }
}

fn rule(cases: &[Case<'_>]) -> Option<gherkin::Rule> {
    let section = cases[0].rule?;
    Some(gherkin::Rule {
        keyword: section.keyword.clone(),
        name: section.name.clone(),
        description: description(section),
        background: background(section),
        scenarios: cases.iter().map(scenario).collect(),
        tags: tags(section).collect(),
        span: gherkin::Span::default(),
        position: position(section.line),
    })
}

fn background(parent: &Section) -> Option<gherkin::Background> {
    let section = parent.background()?;
    Some(gherkin::Background {
        keyword: section.keyword.clone(),
        name: section.name.clone(),
        description: description(section),
        steps: section.steps.iter().cloned().map(step).collect(),
        span: gherkin::Span::default(),
        position: position(section.line),
    })
}

fn scenario(case: &Case<'_>) -> gherkin::Scenario {
    let section = case.scenario;
    gherkin::Scenario {
        keyword: section.keyword.clone(),
        name: case.name(),
        description: description(section),
        steps: section.steps.iter().map(|own| step(case.fill_step(own))).collect(),
        examples: Vec::new(),
        tags: tags(section)
            .chain(case.example.iter().flat_map(|(examples, _)| tags(examples)))
            .collect(),
        span: gherkin::Span::default(),
        position: position(case.line()),
    }
}

pub(super) fn step(step: Step) -> gherkin::Step {
    let table = step.table.first().map(|top| gherkin::Table {
        rows: step.table.iter().map(|row| row.cells.to_vec()).collect(),
        span: gherkin::Span::default(),
        position: position(top.line),
    });
    gherkin::Step {
        keyword: step.keyword,
        ty: match step.role {
            Some(Role::Given) | None => StepType::Given,
            Some(Role::When) => StepType::When,
            Some(Role::Then) => StepType::Then,
        },
        value: step.text,
        // With the line breaks that cucumber's own parser leaves, so that a step works under both.
        docstring: step.doc.map(|doc| format!("\n{}\n", doc.content)),
        table,
        span: gherkin::Span::default(),
        position: position(step.line),
    }
}

/// The start of it. No step reads prose, and a long one would be copied for every batch.
fn description(section: &Section) -> Option<String> {
    (!section.prose.is_empty()).then(|| section.prose.chars().take(1_000).collect())
}

fn tags(section: &Section) -> impl Iterator<Item = String> {
    section.tags.iter().map(|tag| tag.name[1..].to_owned())
}

fn position(line: usize) -> LineCol {
    LineCol { line, col: 1 }
}
