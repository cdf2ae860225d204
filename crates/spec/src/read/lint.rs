//! Well-formed Gherkin that would still run less than its author meant.

use std::collections::HashSet;

use parlour_engine::wording::quoted;

use super::{Dialect, even_rows};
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
            let mistake = Mistake::at(section.line, format!("This {keyword} has no scenario."));
            return Err(Mistake { lacks_scenario: true, ..mistake });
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
    match section.name.strip_prefix("Given ").filter(|_| section.kind == Kind::Background) {
        Some(text) if section.steps.iter().all(|step| step.text != text) => Err(Mistake::at(
            section.line,
            "This heading ends in a step. Give the step its own line.",
        )),
        _ => Ok(()),
    }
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
