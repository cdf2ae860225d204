//! Finding the entries of a list in the forms that people have: lines, a table, JSON or a Hunspell
//! dictionary. Where it is in doubt which part holds the words, nothing is guessed.

mod hunspell;
mod json;
mod lines;
mod table;

use smol_str::SmolStr;

use crate::engine::SetupError;
use crate::engine::wording::{one_of, quoted};

/// What a header may call the column of words. The first two are hardly ever anything else.
const HEADINGS: [&str; 6] = ["word", "words", "lemma", "term", "answer", "solution"];
/// As the name of a column, this stands for every cell or string.
const ALL: &str = "all";
/// A message names at most this many columns.
const COLUMNS_NAMED: usize = 8;

/// What should be a word.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Its line, from 1.
    pub line: usize,
    /// As it is written.
    pub text: SmolStr,
    /// Why it is none, if its list says so.
    pub fault: Option<&'static str>,
}

impl Entry {
    fn new(line: usize, text: &str) -> Self {
        Self { line, text: text.trim().into(), fault: None }
    }

    fn left_out(self, fault: &'static str) -> Self {
        Self { fault: Some(fault), ..self }
    }
}

/// The entries of a list.
#[derive(Clone, Debug)]
pub struct Entries {
    /// How it was read: "a table, from column "word"".
    pub form: String,
    /// In the list's order.
    pub all: Vec<Entry>,
}

impl Entries {
    /// Reads a list of any form. If it has columns or keys, `column` names the one with the words.
    ///
    /// # Errors
    /// A table or JSON that is broken, lacks that column, or has several that could be meant.
    pub fn of(text: &str, column: Option<&str>) -> Result<Self, SetupError> {
        let (text, column) = (&with_plain_line_ends(text), column.map(str::trim));
        if hunspell::is_dictionary(text) {
            return Ok(hunspell::read(text, |_| false));
        }
        if let Some(entries) = json::read(text, column)? {
            return Ok(entries);
        }
        let table = if column == Some(ALL) { None } else { table::read(text, column)? };
        Ok(table.unwrap_or_else(|| lines::read(text, column)))
    }

    /// Reads text that is known to be a Hunspell dictionary. `is_no_word` judges a stem by its flags.
    pub fn of_hunspell(text: &str, is_no_word: impl Fn(&str) -> bool) -> Self {
        hunspell::read(&with_plain_line_ends(text), is_no_word)
    }
}

fn with_plain_line_ends(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

fn is_same(name: &str, other: &str) -> bool {
    name.to_lowercase() == other.to_lowercase()
}

fn is_sure_heading(name: &str) -> bool {
    HEADINGS[..2].iter().any(|heading| is_same(heading, name))
}

/// The place of the one name that heads a column of words.
fn heading_among(names: &[&str]) -> Option<usize> {
    [&HEADINGS[..2], &HEADINGS].into_iter().find_map(|headings| {
        only_place(names, |name| headings.iter().any(|own| is_same(own, name)))
    })
}

/// `None` if no name fits, or several do.
fn only_place(names: &[&str], fits: impl Fn(&str) -> bool) -> Option<usize> {
    let mut places = (0..names.len()).filter(|&at| fits(names[at]));
    places.next().filter(|_| places.next().is_none())
}

/// `"word" or "hint"`
fn choices<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    one_of(names.into_iter().filter(|name| !name.is_empty()).take(COLUMNS_NAMED).map(quoted))
}

/// The `advice` reads on from "Set --word-column to".
fn doubt(cause: &str, advice: &str) -> SetupError {
    SetupError::new(format!("{cause} Set --word-column to {advice}."))
}

fn is_number(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| "0123456789.,:)%+-eE".contains(c))
}

/// Without the rank before a word and the counts after it.
fn without_numbers(mut text: &str) -> &str {
    while let Some((rest, _)) =
        text.rsplit_once(char::is_whitespace).filter(|(_, last)| is_number(last))
    {
        text = rest.trim_end();
    }
    let ranked = text.split_once(char::is_whitespace).filter(|(first, _)| is_number(first));
    ranked.map_or(text, |(_, rest)| rest.trim_start())
}
