//! Reads a `.phrases` file, or names its first mistake.

use std::collections::HashSet;
use std::sync::Arc;

use parlour_engine::wording::quoted;
use unicode_normalization::UnicodeNormalization;

use super::{Book, Phrase, Symbols, Values};
use crate::document::{Mistake, Row, Step, placeholders};
use crate::expression::{Expression, Pattern};
use crate::read::{self, Dialect};

/// The name of text that means nothing.
const UNUSED: &str = "_";
const LONGEST_SENTENCE: usize = 500;
const MOST_PHRASES: usize = 5_000;
const MOST_STEPS: usize = 100;
/// How often the steps of one phrase may use a name.
const MOST_USES: usize = 500;
const MOST_VALUES: usize = 1_000;

/// Sentences that share their steps, each with its line.
#[derive(Default)]
struct Entry<'a> {
    sentences: Vec<(usize, &'a str)>,
    steps: Vec<Step>,
}

/// What the next line can add to.
#[derive(Clone, Copy, PartialEq)]
enum Open {
    Nothing,
    Phrase,
    Values,
    Symbols,
}

pub(crate) fn read(path: &str, source: &str) -> Result<Book, Mistake> {
    let source: String = read::visible(source).nfc().collect();
    read::check_lines(&source)?;
    let dialects = [Some(read::dialect_of(&source)?), Dialect::new("en")];
    let mut book = Book { path: path.to_owned(), game: None, phrases: Vec::new() };
    let (mut entries, mut ignored) = (Vec::<Entry<'_>>::new(), Entry::default());
    let (mut tables, mut open) = (Vec::<(usize, Vec<Row>)>::new(), Open::Nothing);
    let mut symbols = Vec::new();
    let mut lines = read::numbered(&source);
    while let Some((number, line)) = lines.next() {
        let (text, refuse) = (line.trim(), |cause: &str| Err(Mistake::at(number, cause)));
        if text.is_empty() || text.starts_with('#') {
            continue;
        }
        let entry = entries.last_mut().filter(|_| open == Open::Phrase);
        let step = dialects.iter().flatten().find_map(|dialect| dialect.step(text));
        match (text.split_once(':').map(|(heading, rest)| (heading, rest.trim())), entry) {
            (Some(("Game", _)), _) if book.game.is_some() => return refuse("A book has one Game."),
            (Some(("Game", name)), _) => {
                (book.game, open) = (Some((number, name.into())), Open::Nothing)
            }
            (Some(("Values", _)), _) => {
                tables.push((number, Vec::new()));
                open = Open::Values;
            }
            (Some(("Symbols", _)), _) => open = Open::Symbols,
            (Some(("Ignore", sentence)), _) => {
                ignored.sentences.push((number, sentence));
                open = Open::Nothing;
            }
            (Some(("Phrase", sentence)), Some(entry)) if entry.steps.is_empty() => {
                entry.sentences.push((number, sentence));
            }
            (Some(("Phrase", sentence)), _) => {
                entries.push(Entry { sentences: vec![(number, sentence)], steps: Vec::new() });
                open = Open::Phrase;
            }
            (_, Some(entry)) if let Some(step) = &step => {
                entry.steps.push(step.after(entry.steps.last(), number));
            }
            (_, None) if step.is_some() => return refuse("This step is under no Phrase."),
            (_, entry) => {
                let last = entry.and_then(|entry| entry.steps.last_mut());
                let table = match open {
                    Open::Values => tables.last_mut().map(|(_, table)| table),
                    _ => (open == Open::Symbols).then_some(&mut symbols),
                };
                match (text.starts_with('|'), read::delimiter(text, false), last, table) {
                    (true, _, Some(Step { table, .. }), _) | (true, _, _, Some(table)) => {
                        table.push(read::row(number, text)?);
                    }
                    (true, ..) => return refuse("This table belongs to no step and to no Values."),
                    (_, Some(delimiter), Some(Step { doc: doc @ None, .. }), _) => {
                        *doc =
                            Some(Box::new(read::doc_string(number, line, delimiter, &mut lines)?));
                    }
                    _ => {
                        return refuse(
                            "A line of a phrase book begins with Phrase:, Ignore:, Values:, Symbols:, \
                             Game:, a step's keyword such as When, or #.",
                        );
                    }
                }
            }
        }
    }
    let (tables, symbols) = (values(tables)?, Arc::new(meanings(&symbols)?));
    if let Some(entry) = entries.iter().find(|entry| entry.steps.is_empty()) {
        let cause = "This Phrase has no steps. Write them under it, or write Ignore: instead.";
        return Err(Mistake::at(entry.sentences[0].0, cause));
    }
    for Entry { sentences, steps } in entries.into_iter().chain([ignored]) {
        steps.iter().try_for_each(|step| read::even_rows(&step.table))?;
        let steps: Arc<[Step]> = steps.into();
        for (line, text) in sentences {
            if book.phrases.len() == MOST_PHRASES {
                return Err(Mistake::at(
                    line,
                    format!("A book has at most {MOST_PHRASES} phrases."),
                ));
            }
            let pattern = Pattern { text: text.into(), is_regex: false, path: path.into(), line };
            book.phrases.push(phrase(pattern, &steps, &tables, &symbols)?);
        }
    }
    Ok(book)
}

fn values(tables: Vec<(usize, Vec<Row>)>) -> Result<Vec<Values>, Mistake> {
    let mut limited = HashSet::new();
    for (line, table) in &tables {
        read::even_rows(table)?;
        if !(2..=MOST_VALUES + 1).contains(&table.len()) {
            let cause =
                format!("Values need a row of names, and 1 to {MOST_VALUES} rows under it.");
            return Err(Mistake::at(*line, cause));
        }
        if !limited.insert(&table[0].cells[0]) {
            let cause = format!("<{}> has its Values already.", table[0].cells[0]);
            return Err(Mistake::at(table[0].line, cause));
        }
        let mut seen = HashSet::new();
        if let Some(row) = table[1..].iter().find(|row| !seen.insert(&row.cells[0])) {
            return Err(Mistake::at(
                row.line,
                format!("{} has a row already.", quoted(&row.cells[0])),
            ));
        }
    }
    Ok(tables.into_iter().map(|(_, table)| table.into()).collect())
}

fn meanings(rows: &[Row]) -> Result<Symbols, Mistake> {
    let mut symbols = Symbols::new();
    for row in rows {
        let [own, ours] = &*row.cells else {
            return Err(Mistake::at(row.line, "A row of Symbols has two cells: yours, then ours."));
        };
        if symbols.insert(own.clone(), ours.clone()).is_some() {
            return Err(Mistake::at(row.line, format!("{} has a row already.", quoted(own))));
        }
    }
    Ok(symbols)
}

fn phrase(
    pattern: Pattern,
    steps: &Arc<[Step]>,
    all: &[Values],
    symbols: &Arc<Symbols>,
) -> Result<Phrase, Mistake> {
    let refuse = |cause: String| Mistake::at(pattern.line, cause);
    let expression = expression(&pattern.text).map_err(refuse)?;
    let table_of = |name| all.iter().find(|table| table[0].cells[0] == name).cloned();
    let tables: Vec<_> = expression.names().map(table_of).collect();
    let others = tables.iter().flatten().flat_map(|table| &table[0].cells[1..]);
    let names = expression.names().filter(|name| *name != UNUSED);
    let names: Vec<&str> = names.chain(others.map(String::as_str)).collect();
    let mut used = Vec::new();
    for step in steps.iter() {
        for name in step.texts().flat_map(placeholders).filter_map(|(_, name)| name) {
            let cause = match names.iter().filter(|own| **own == name).count() {
                1 => None,
                0 => Some("is no name of"),
                _ => Some("has two values in"),
            };
            if let Some(cause) = cause {
                let cause = format!("<{name}> {cause} the Phrase on line {}.", pattern.line);
                return Err(Mistake::at(step.line, cause));
            }
            used.push(name);
        }
        if steps.len() > MOST_STEPS || used.len() > MOST_USES {
            let limits = format!("{MOST_STEPS} steps, which use names {MOST_USES} times");
            return Err(refuse(format!("A Phrase has at most {limits}.")));
        }
    }
    let mut free = expression.names().zip(&tables).filter(|(_, table)| table.is_none());
    if let Some((name, _)) = free.find(|(name, _)| *name != UNUSED && !used.contains(name))
        && !steps.is_empty()
    {
        return Err(refuse(format!(
            "No step uses <{name}>, so a sentence could say anything there and pass. Use it, list \
             its Values, or write <{UNUSED}> if it does not matter."
        )));
    }
    drop(free);
    Ok(Phrase {
        pattern: Arc::new(pattern),
        expression,
        tables,
        steps: steps.clone(),
        symbols: symbols.clone(),
    })
}

/// A sentence is a Cucumber Expression, with `<name>` for `{name}`.
fn expression(sentence: &str) -> Result<Expression, String> {
    if sentence.is_empty() || sentence.len() > LONGEST_SENTENCE {
        return Err(format!("A sentence follows on this line, in 1 to {LONGEST_SENTENCE} bytes."));
    }
    if sentence.replace("\\{", "").contains('{') {
        return Err("In a phrase, a value is written <name>. For a brace itself, write \\{.".into());
    }
    let braced = placeholders(sentence).map(|(before, name)| match name {
        Some(name) => format!("{before}{{{name}}}"),
        None => before.to_owned(),
    });
    Expression::parse(&braced.collect::<String>()).map_err(|cause| {
        format!("{cause} To mean a bracket or a slash itself, put a backslash before it.")
    })
}
