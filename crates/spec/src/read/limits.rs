//! How much a file may expand to. A few lines of background and examples can stand for millions
//! of steps, so the measure is taken without expanding anything.

use crate::document::{Case, Document, Mistake};

const STEPS_IN_A_SCENARIO: usize = 10_000;
const STEPS_IN_A_FILE: usize = 750_000;
const MEBIBYTES: usize = 128;
const COLUMNS: usize = 200;

pub(super) fn check(document: &Document) -> Result<(), Mistake> {
    let (mut steps, mut bytes) = (0, 0);
    for case in document.cases() {
        let refuse = |cause: String| Err(Mistake::at(case.scenario.line, cause));
        if case.values().count() > COLUMNS {
            return refuse(format!("These Examples have over {COLUMNS} columns, the limit."));
        }
        let own = case.written_steps().count();
        if own > STEPS_IN_A_SCENARIO {
            return refuse(format!(
                "With its backgrounds, this scenario has {own} steps. The limit is {STEPS_IN_A_SCENARIO}."
            ));
        }
        (steps, bytes) = (steps + own, bytes + size(&case));
        let over = match (steps > STEPS_IN_A_FILE, bytes > MEBIBYTES << 20) {
            (true, _) => format!("{STEPS_IN_A_FILE} steps"),
            (_, true) => format!("{MEBIBYTES} MiB"),
            _ => continue,
        };
        return refuse(format!(
            "With backgrounds and examples written out, the file passes its limit of {over} here. \
             Split it, or use fewer rows."
        ));
    }
    Ok(())
}

/// The bytes of the case when written out, with the names and tags that it inherits.
pub(crate) fn size(case: &Case<'_>) -> usize {
    let filled = |text: &str| text.len().max(case.pieces(text).map(str::len).sum()) + 1;
    let texts = case.written_steps().flat_map(|step| step.texts()).chain([&*case.scenario.name]);
    let names = case.sections().map(|section| section.name.len());
    let tags = case.tags().map(|tag| tag.name.len());
    texts.map(filled).chain(names).chain(tags).sum::<usize>() + case.scenario.prose.len()
}
