//! The steps, each with an example from the built-in specification.

use std::collections::HashMap;
use std::io::{self, Write};

use unicode_segmentation::UnicodeSegmentation;

use super::document::{Document, Row, Step};
use super::sources::{BUILT_IN_FOLDER, Origin, Sources};
use super::steps::{self, Definition};

/// The shortest use of each phrase. Taken from scenarios that run, an example
/// cannot go out of date.
pub(super) struct Examples(HashMap<&'static str, String>);

impl Examples {
    pub(super) fn built_in() -> Self {
        let sources = Sources::gather(Origin::BuiltIn, &[BUILT_IN_FOLDER.to_owned()]);
        let documents = sources.map(|sources| sources.documents).unwrap_or_default();
        let mut examples = HashMap::new();
        for case in documents.iter().flat_map(Document::cases) {
            let refused = case.tags().any(|tag| tag.name == "@refusal");
            for step in case.steps() {
                let Some((definition, arguments)) = steps::find(&step.text) else { continue };
                let text = format!("{:?} {}\n{}", definition.role, step.text, attachment(&step));
                // An empty argument, or one that is meant to be refused, is a last resort.
                let empty = arguments.iter().any(|it| it.trim().is_empty());
                let example = ((empty, refused, text.len()), text);
                let best = examples.entry(definition.phrase).or_insert_with(|| example.clone());
                if example.0 < best.0 {
                    *best = example;
                }
            }
        }
        Self(examples.into_iter().map(|(phrase, (_, text))| (phrase, text)).collect())
    }

    pub(super) fn of(&self, definition: &Definition) -> &str {
        self.0.get(definition.phrase).map_or("", |example| example.trim_end())
    }
}

/// A step's table or doc string, as it would be typed under it.
pub(super) fn attachment(step: &Step) -> String {
    let text = match &step.doc {
        Some(doc) => format!("\"\"\"\n{}\n\"\"\"", doc.content),
        None => table(&step.table),
    };
    text.lines().map(|line| format!("  {line}")).collect::<Vec<_>>().join("\n")
}

fn table(rows: &[Row]) -> String {
    let width = |cell: &String| cell.graphemes(true).count();
    let columns = 0..rows.first().map_or(0, |row| row.cells.len());
    let widest = |column| rows.iter().map(|row: &Row| width(&row.cells[column])).max();
    let widths: Vec<usize> = columns.filter_map(widest).collect();
    let line = |row: &Row| {
        let cells = row.cells.iter().zip(&widths);
        let cells =
            cells.map(|(cell, wide)| format!(" {cell}{} |", " ".repeat(wide - width(cell))));
        format!("|{}\n", cells.collect::<String>())
    };
    rows.iter().map(line).collect()
}

pub(super) fn print(out: &mut impl Write) -> io::Result<()> {
    let examples = Examples::built_in();
    for (title, definitions) in steps::GROUPS {
        writeln!(out, "# {title}\n")?;
        for definition in *definitions {
            writeln!(out, "{:?} {}\n  {}", definition.role, definition.phrase, definition.help)?;
            examples.of(definition).lines().try_for_each(|line| writeln!(out, "    {line}"))?;
            writeln!(out)?;
        }
    }
    Ok(())
}

#[test]
fn every_step_is_used_by_a_scenario() {
    let examples = Examples::built_in();
    let unused = steps::all().filter(|definition| examples.of(definition).is_empty());
    assert_eq!(unused.map(|definition| definition.phrase).collect::<Vec<_>>(), [""; 0]);
}
