//! Well-formed Gherkin that would still run less than its author meant.

use std::collections::{BTreeMap, HashSet};

use parlour_engine::wording::{counted, quoted};

use super::Dialect;
use crate::definitions;
use crate::document::{Kind, Mistake, Row, Section, Step, placeholders};

pub(super) fn check(section: &Section, dialect: Dialect) -> Result<(), Mistake> {
    section.steps.iter().try_for_each(|step| even_rows(&step.table))?;
    even_rows(&section.table)?;
    step_in_name(section)?;
    let keyword = &section.keyword;
    match section.kind {
        Kind::Feature | Kind::Rule
            if section.children.iter().all(|child| child.kind == Kind::Background) =>
        {
            return Err(Mistake::at(section.line, format!("This {keyword} has no scenario.")));
        }
        Kind::Examples if section.table.len() < 2 => {
            let cause = "These Examples have no row under their header, so nothing would run.";
            return Err(Mistake::at(section.line, cause));
        }
        Kind::Scenario if section.children.is_empty() && dialect.is_outline(keyword) => {
            return Err(Mistake::at(section.line, format!("This {keyword} has no Examples.")));
        }
        _ => {}
    }
    section.children.iter().try_for_each(|child| check(child, dialect))?;
    section.all(Kind::Examples).try_for_each(|examples| columns(&section.steps, &examples.table[0]))
}

/// `Background: Given hard mode is on` names the background, and sets nothing.
fn step_in_name(section: &Section) -> Result<(), Mistake> {
    match section.name.split_once("Given ") {
        Some((_, text))
            if definitions::is_defined(text)
                && section.steps.iter().all(|step| step.text != text) =>
        {
            Err(Mistake::at(
                section.line,
                "This heading ends in a step. Give the step its own line.",
            ))
        }
        _ => Ok(()),
    }
}

/// Blames the first row that is not as wide as most, the top row breaking ties.
fn even_rows(table: &[Row]) -> Result<(), Mistake> {
    let mut counts = BTreeMap::new();
    for row in table {
        *counts.entry(row.cells.len()).or_insert(0) += 1;
    }
    let widths = table.iter().rev().map(|row| row.cells.len());
    let usual = widths.max_by_key(|width| counts[width]).unwrap_or_default();
    table.iter().find(|row| row.cells.len() != usual).map_or(Ok(()), |row| {
        let cells = counted(row.cells.len(), "cell");
        Err(Mistake::at(row.line, format!("This row has {cells}, but its table has {usual}.")))
    })
}

fn columns(steps: &[Step], header: &Row) -> Result<(), Mistake> {
    let mut names = HashSet::new();
    if let Some(name) = header.cells.iter().find(|name| !names.insert(name.as_str())) {
        return Err(Mistake::at(header.line, format!("Two columns are named {}.", quoted(name))));
    }
    for step in steps {
        let mut used = step.texts().flat_map(placeholders).filter_map(|(_, name)| name);
        if let Some(name) = used.find(|name| !names.contains(name)) {
            let cause =
                format!("The Examples on line {} have no column {}.", header.line, quoted(name));
            return Err(Mistake::at(step.line, cause));
        }
    }
    Ok(())
}
