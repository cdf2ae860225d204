//! Choosing which cases run.

use std::collections::BTreeSet;

use cucumber::gherkin::tagexpr::TagOperation;
use cucumber::tag::Ext as _;
use parlour_engine::wording::quoted;

use super::document::{Case, Document};
use super::sources::Sources;

const LONGEST_EXPRESSION: usize = 1_000;
const DEEPEST_EXPRESSION: usize = 10;

/// Arguments that cannot be used. They are looked at only once the old report is gone.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct Usage(pub(super) String);

/// A case runs if it passes every filter that is given.
#[derive(Clone, Debug, Default, clap::Args)]
pub(super) struct Filters {
    /// Only scenarios whose name, rule or feature holds this text, in any letter case
    #[arg(long, short, value_name = "TEXT")]
    pub(super) name: Vec<String>,
    /// Only scenarios that match a tag expression, such as "@undo and not @computer"
    #[arg(long, short, value_name = "EXPRESSION")]
    pub(super) tags: Vec<String>,
}

fn tag_expression(text: &str) -> Result<TagOperation, String> {
    let depths = text.chars().scan(0_usize, |depth, c| {
        *depth = (*depth + usize::from(c == '(')).saturating_sub(usize::from(c == ')'));
        Some(*depth)
    });
    if text.len() > LONGEST_EXPRESSION || depths.max() > Some(DEEPEST_EXPRESSION) {
        return Err(format!(
            "an expression has at most {LONGEST_EXPRESSION} bytes, {DEEPEST_EXPRESSION} brackets deep"
        ));
    }
    let advice = "write tags with their @, joined by and, or, not and brackets";
    text.trim().parse().map_err(|_| advice.to_owned())
}

impl Filters {
    /// An empty expression, as from a variable that is not set, selects everything.
    fn expressions(&self) -> Result<Vec<TagOperation>, Usage> {
        let read = |text: &String| {
            tag_expression(text).map_err(|cause| Usage(format!("--tags {}: {cause}", quoted(text))))
        };
        self.tags.iter().filter(|text| !text.trim().is_empty()).map(read).collect()
    }

    fn admits(&self, expressions: &[TagOperation], case: &Case<'_>) -> bool {
        let tags = case.tags().map(|tag| &tag.name[1..]).collect::<Vec<_>>();
        let named = |wanted: &String| {
            let mut names =
                case.sections().map(|section| section.name.clone()).chain([case.name()]);
            names.any(|name| name.to_lowercase().contains(&wanted.to_lowercase()))
        };
        (self.name.is_empty() || self.name.iter().any(named))
            && expressions.iter().all(|expression| expression.eval(&tags))
    }
}

/// The cases to run. A file with a mistake is never filtered out: what it lost
/// might have matched.
pub(super) fn select<'a>(
    sources: &'a Sources,
    filters: &Filters,
) -> Result<Vec<Case<'a>>, Box<dyn std::error::Error>> {
    let (expressions, mut cases) = (filters.expressions()?, Vec::new());
    for document in &sources.documents {
        if document.mistake.is_some() {
            cases.extend(document.cases());
            continue;
        }
        let owners =
            sources.lines.get(&document.path).map(|lines| owners(document, lines)).transpose()?;
        let asked_for = |case: &Case<'_>| {
            let mut lines = case.sections().map(|section| section.line).chain([case.line()]);
            owners.as_ref().is_none_or(|owners| lines.any(|line| owners.contains(&line)))
        };
        cases.extend(
            document.cases().filter(|case| asked_for(case) && filters.admits(&expressions, case)),
        );
    }
    if cases.is_empty() {
        return Err("no scenario is selected, so nothing was checked".into());
    }
    Ok(cases)
}

fn owners(document: &Document, lines: &BTreeSet<usize>) -> Result<BTreeSet<usize>, String> {
    let length = document.source.lines().count();
    let owner = |&line: &usize| match (1..=length).contains(&line) {
        true => Ok(document.feature.owner_of(line)),
        false => Err(format!("{} has no line {line}, so no scenario is selected", document.path)),
    };
    lines.iter().map(owner).collect()
}
