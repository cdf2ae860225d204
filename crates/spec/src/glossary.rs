//! The registered steps, each with an example.

use std::collections::HashMap;
use std::io::{self, Write};

use cucumber::step::Location;
use parlour_engine::setting::Setting;
use parlour_engine::{Catalog, GameInfo};
use serde_json::json;
use unicode_segmentation::UnicodeSegmentation;

use super::definitions::{self, Definition};
use super::document::{Document, Row, Step};
use super::outcome::safe_lines;
use super::sources::{BuiltIn, Sources};
use super::steps::parameters::{KINDS, Kind};

/// How many of a user's scenarios are searched for examples of their steps.
const SEARCHED: usize = 5_000;

/// The shortest use of each phrase. Taken from scenarios that run, an example cannot go out of date.
pub(super) struct Glossary(HashMap<Location, String>);

impl Glossary {
    /// Our steps take theirs from the built-in specification, and a user's from these documents.
    /// Where none is built in, the documents are that specification.
    pub(super) fn with_examples_from<'a>(
        built_in: Option<BuiltIn>,
        documents: impl Iterator<Item = &'a Document>,
    ) -> Self {
        let (built_in, mut best) = (built_in.map(Sources::built_in), HashMap::new());
        let has_own = definitions::all().iter().any(|definition| definition.group.is_none());
        let searched = if has_own || built_in.is_none() { SEARCHED } else { 0 };
        let given: Vec<_> = documents.flat_map(Document::cases).take(searched).collect();
        let ours = built_in.iter().flat_map(|sources| &sources.documents).flat_map(Document::cases);
        let given = given.into_iter().map(|case| (built_in.is_none(), case));
        for (is_ours, case) in ours.map(|case| (true, case)).chain(given) {
            let refused = case.tags().any(|tag| tag.name == "@refusal");
            for step in case.steps() {
                let found = definitions::find(&step.text, step.role).ok();
                let Some(definition) =
                    found.filter(|definition| definition.group.is_some() == is_ours)
                else {
                    continue;
                };
                let text = format!("{:?} {}\n{}", definition.role, step.text, attachment(&step));
                // An empty argument, or one that is meant to be refused, is a last resort.
                let empty = step.text.contains("\"\"") || step.text.contains("\" \"");
                let example = ((empty, refused, text.len()), text);
                let kept = best.entry(definition.location).or_insert_with(|| example.clone());
                if example.0 < kept.0 {
                    *kept = example;
                }
            }
        }
        Self(best.into_iter().map(|(location, (_, text))| (location, text)).collect())
    }

    /// A phrase that no scenario uses gets a typical value for each parameter.
    pub(super) fn example(&self, definition: &Definition) -> String {
        match self.0.get(&definition.location) {
            Some(example) => example.trim_end().to_owned(),
            None => format!("{:?} {}", definition.role, definition.sample()),
        }
    }

    pub(super) fn print(&self, out: &mut impl Write, catalog: &Catalog) -> io::Result<()> {
        for (title, definitions) in sections() {
            writeln!(out, "# {title}\n")?;
            for wordings in entries(definitions) {
                let phrases = wordings
                    .iter()
                    .map(|wording| format!("{:?} {}\n", wording.role, wording.written.phrase));
                let example = self.example(&wordings[0]).replace('\n', "\n    ");
                let entry = format!(
                    "{}  {}\n    {example}",
                    phrases.collect::<String>(),
                    wordings[0].written.help
                );
                writeln!(out, "{}\n", safe_lines(&entry))?;
            }
        }
        writeln!(out, "# Options\n\n{OPTIONS}\n")?;
        for (game, setting) in options(catalog) {
            writeln!(out, "{}, \"{}\": {}", game.title, setting.key, setting.description())?;
        }
        writeln!(out, "\n# Reading a phrase\n\n{NOTATION}\n")?;
        parameters().try_for_each(|kind| writeln!(out, "{{{}}} is {}", kind.name, kind.help))
    }

    pub(super) fn print_json(&self, out: &mut impl Write) -> io::Result<()> {
        let entry = |definition: &Definition| {
            json!({
                "keyword": format!("{:?}", definition.role),
                "expression": definition.written.phrase,
                "help": definition.written.help,
                "example": self.example(definition),
            })
        };
        writeln!(out, "{:#}", definitions::all().iter().map(entry).collect::<serde_json::Value>())
    }
}

pub(super) const NOTATION: &str = "Any phrase can follow Given, When, Then, And or But. What \
    stands in (brackets) can be left out, and a/b is one word or the other.";

pub(super) const OPTIONS: &str = "Set one with: Given the option \"KEY\" is \"VALUE\".";

/// Every option of every game.
pub(super) fn options(catalog: &Catalog) -> impl Iterator<Item = (GameInfo, Setting)> {
    catalog.games().flat_map(|game| game.settings().map(move |setting| (game, setting)))
}

/// The definitions under each heading.
pub(super) fn sections() -> impl Iterator<Item = (&'static str, &'static [Definition])> {
    let groups = definitions::all().chunk_by(|a, b| a.group == b.group);
    groups.map(|definitions| {
        (definitions[0].group.map_or("Your own steps", |group| group.title), definitions)
    })
}

/// The wordings of each function.
pub(super) fn entries(definitions: &[Definition]) -> impl Iterator<Item = &[Definition]> {
    definitions.chunk_by(|a, b| a.written.function.is_some() && a.function() == b.function())
}

/// Our own; Cucumber documents the standard ones.
pub(super) fn parameters() -> impl Iterator<Item = &'static Kind> {
    KINDS.iter().filter(|kind| !kind.is_standard())
}

/// A step's table or doc string, as it would be typed under it.
pub(super) fn attachment(step: &Step) -> String {
    let doc =
        step.doc.as_ref().map(|doc| format!("\"\"\"{}\n{}\n\"\"\"", doc.media_type, doc.content));
    let text = table(&step.table) + &doc.unwrap_or_default();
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
