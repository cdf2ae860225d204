//! A scenario's card: its strip, or an outline's steps and a smaller card for each example.

use std::io::{self, Write};
use std::path::Path;

use maud::{Markup, html};

use super::book::{FINE_PRINT, Scenario};
use super::figure;
use super::section::{data_tags, fold, link, prose, tags, within};
use super::strip::{SHARED, step_item, strip};
use crate::document::Section;
use crate::evidence::safe_lines;
use crate::outcome::{Edition, Outcome, Run, Totals, Verdict};
use crate::transcript;

pub(super) fn write<W: Write>(
    run: &Run<'_>,
    scenario: &Scenario<'_>,
    is_in_fold: bool,
    out: &mut W,
) -> io::Result<()> {
    let first = &scenario.outcomes[0];
    let (section, verdict) = (first.case.scenario, Totals::of(scenario.outcomes).verdict());
    let element = html! {
        article id=(scenario.id) class=(verdict.name()) data-tags=[data_tags(section)] data-gherkin=[gherkin(run, first)] {
            h5 { (mark(verdict)) (link(scenario)) (tags(section)) }
            (prose(scenario.prose, 6, scenario.folder))
            @if first.case.example.is_some() {
                ol.template {
                    @for (index, step) in first.case.written_steps().enumerate() {
                        (step_item(step, (index < first.case.background_steps()).then_some(SHARED), None))
                    }
                }
            } @else {
                (strip(run, first))
            }
        }
    };
    let table = |outcome: &Outcome<'_>| outcome.case.example.map(|(examples, _)| examples.line);
    let mut ids = scenario.children.iter();
    within(out, element, |out| {
        for rows in scenario.outcomes.chunk_by(|a, b| table(a) == table(b)) {
            let Some((examples, _)) = rows[0].case.example else { continue };
            let mut cards = |out: &mut W| {
                within(out, table_of(examples, scenario.folder), |out| {
                    rows.iter()
                        .zip(&mut ids)
                        .try_for_each(|(row, id)| write!(out, "{}", card(run, id, row).0))
                })
            };
            match !is_in_fold && examples.has_tag(FINE_PRINT) {
                true => within(out, fold(html! {}, rows), cards)?,
                false => cards(out)?,
            }
        }
        Ok(())
    })
}

fn mark(verdict: Verdict) -> Markup {
    html! { span.mark role="img" aria-label=(verdict.name()) {} }
}

/// What the editor of a served page begins with.
fn gherkin(run: &Run<'_>, outcome: &Outcome<'_>) -> Option<String> {
    let is_offered =
        matches!(run.edition, Edition::Served) && outcome.case.document.mistake.is_none();
    is_offered.then(|| transcript::alone(&outcome.case))
}

fn table_of(examples: &Section, folder: Option<&Path>) -> Markup {
    let (tags, prose) = (tags(examples), prose(&examples.prose, 6, folder));
    html! {
        div.examples data-tags=[data_tags(examples)] {
            @if !(examples.name.is_empty() && tags.0.is_empty() && prose.0.is_empty()) {
                header { h6 { small { (examples.keyword) } " " (examples.name) (tags) } (prose) }
            }
        }
    }
}

/// One example, which opens to its strip.
fn card(run: &Run<'_>, id: &str, outcome: &Outcome<'_>) -> Markup {
    let (verdict, has_failed) = (outcome.verdict(), outcome.failure.is_some());
    html! {
        details id=(id) class={ "example " (verdict.name()) } open[has_failed] data-gherkin=[gherkin(run, outcome)] {
            summary {
                span.values { (mark(verdict)) (values(outcome)) a.anchor href={ "#" (id) } aria-label="Link to this row" {} }
                (figure::last(outcome).unwrap_or_default())
            }
            (strip(run, outcome))
        }
    }
}

pub(super) fn values(outcome: &Outcome<'_>) -> Markup {
    html! {
        @for (name, value) in outcome.case.values() {
            span { small { (name) } " " q { (safe_lines(value)) } } " "
        }
    }
}
