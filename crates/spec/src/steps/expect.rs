//! What steps share: reading what stands under them, and comparing.

use std::fmt::Display;

use cucumber::gherkin::Step;
use parlour_engine::words::{LANGUAGE, Language};
use unicode_normalization::UnicodeNormalization;

use crate::difference;
use crate::evidence::Failure;
use crate::world::GameWorld;
use crate::world::drawing::Drawing;

pub(super) fn table(step: &Step) -> &[Vec<String>] {
    let Some(table) = &step.table else { panic!("This step needs a table under it.") };
    assert!(step.docstring.is_none(), "This step takes a table, but no doc string.");
    &table.rows
}

/// A table's cells, one a line.
pub(super) fn lines(step: &Step) -> String {
    table(step).concat().join("\n")
}

/// Cucumber hands over all that stands between the quotes, the rest of their own lines included.
pub(super) fn doc_string(step: &Step) -> &str {
    let Some(text) = &step.docstring else {
        panic!("This step needs a doc string (\"\"\") under it.")
    };
    assert!(step.table.is_none(), "This step takes a doc string, but no table.");
    let content = text.split_once('\n').map_or("", |(_, content)| content);
    content.strip_suffix('\n').unwrap_or(content)
}

pub(super) fn drawing(step: &Step) -> Drawing {
    match step.table.is_none() && step.docstring.is_some() {
        true => Drawing::Lines(doc_string(step).to_owned()),
        false => Drawing::Table(table(step).to_vec()),
    }
}

/// How two texts compared. They are mostly read from the world, so it cannot be borrowed until then.
#[must_use]
pub(super) struct Comparison(Option<Failure>);

impl Comparison {
    pub(super) fn or_fail(self, world: &mut GameWorld) {
        if let Some(failure) = self.0 {
            world.fail(failure);
        }
    }
}

/// Whether `what`, such as "The last move", is as expected.
pub(super) fn same(what: &str, expected: impl Display, actual: impl Display) -> Comparison {
    let (expected, actual) = (expected.to_string(), actual.to_string());
    Comparison((expected != actual).then(|| Failure::differs(what, &expected, &actual)))
}

/// The same for several lines. Nobody can see a space at the end of one, so that is no difference.
pub(super) fn same_lines(what: &str, expected: &str, actual: &str) -> Comparison {
    let is_same = expected.split('\n').map(str::trim_end).eq(actual.split('\n').map(str::trim_end));
    Comparison((!is_same).then(|| Failure::differs(what, expected, actual)))
}

/// Whether `what` holds the expected words.
pub(super) fn mentions(what: &str, expected: &str, actual: impl Display) -> Comparison {
    let actual = actual.to_string();
    assert!(
        !expected.trim().is_empty(),
        "Empty text is part of any message, so this step could not fail."
    );
    Comparison((!actual.contains(expected)).then(|| {
        let failure = format!("{what} should mention \"{expected}\", but is \"{actual}\".");
        match difference::likest(expected, &actual) {
            Some(part) => Failure::from(failure).comparing(expected, &part),
            None => failure.into(),
        }
    }))
}

/// The words of `text`, with one space between them.
pub(super) fn spaced(text: &str) -> String {
    parlour_engine::input::tidy(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Words of a step as the game would show them. In a language, small letters are held to their spelling.
pub(super) fn as_shown(world: &mut GameWorld, text: &str) -> String {
    match world.game().settings().read_given::<Language>(&LANGUAGE).ok().flatten() {
        None => spaced(text),
        Some(language) if text.contains(char::is_uppercase) => language.lower(text),
        Some(_) => text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect(),
    }
}
