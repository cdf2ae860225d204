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

/// Fails unless `what`, such as "The last move", is as expected.
pub(super) fn assert_same(what: &str, expected: impl Display, actual: impl Display) {
    let (expected, actual) = (expected.to_string(), actual.to_string());
    // Nobody can see a space at the end of a line of several, so that is no difference.
    let lines =
        |text: &str| Vec::from_iter(text.split('\n').map(|line| line.trim_end().to_owned()));
    if expected != actual && (!actual.contains('\n') || lines(&expected) != lines(&actual)) {
        Failure::differs(what, &expected, &actual).raise();
    }
}

/// Fails unless `what` holds the expected words.
pub(super) fn assert_mentions(what: &str, expected: &str, actual: impl Display) {
    let actual = actual.to_string();
    assert!(
        !expected.trim().is_empty(),
        "Empty text is part of any message, so this step could not fail."
    );
    if !actual.contains(expected) {
        let failure =
            Failure::from(format!("{what} should mention \"{expected}\", but is \"{actual}\"."));
        match difference::likest(expected, &actual) {
            Some(part) => failure.comparing(expected, &part).raise(),
            None => failure.raise(),
        }
    }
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
