//! The step definitions, and finding the one that a step's text names.
//!
//! They are plain tables rather than macros that register at link time, so
//! none can vanish from a binary, and the glossary can be written from them.

mod board;
mod checks;
mod moves;
mod phrases;
pub(super) mod room;
mod setup;
mod turn_loop;
mod words;

use std::fmt::Display;
use std::str::FromStr;

pub(super) use phrases::{find, nearest, undefined};

use super::document::Step;
use super::outcome::Failure;
use super::world::World;
use crate::engine::input::quoted;

/// The definitions, under the glossary's headings.
pub(super) const GROUPS: &[(&str, &[Definition])] = &[
    ("Setting a game up", setup::STEPS),
    ("Playing", moves::STEPS),
    ("Checking any game", checks::STEPS),
    ("Checking a board", board::STEPS),
    ("Checking a word game", words::STEPS),
    ("The turn loop", turn_loop::STEPS),
    ("The games room", room::STEPS),
];

pub(super) fn all() -> impl Iterator<Item = &'static Definition> {
    GROUPS.iter().flat_map(|(_, definitions)| *definitions)
}

type Check = Result<(), Failure>;
type Body = fn(&mut World, &Call<'_>) -> Check;

/// What a step is for. Any keyword can introduce any step; a scenario needs at
/// least one whose role is `Then`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Given,
    When,
    Then,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Takes {
    Nothing,
    Table,
    DocString,
}

#[derive(Debug)]
pub(super) struct Definition {
    pub(super) role: Role,
    /// A Cucumber Expression. Once released, a phrase stays for good.
    pub(super) phrase: &'static str,
    pub(super) help: &'static str,
    takes: Takes,
    body: Body,
}

const fn given(phrase: &'static str, help: &'static str, body: Body) -> Definition {
    Definition { role: Role::Given, phrase, help, takes: Takes::Nothing, body }
}

const fn when(phrase: &'static str, help: &'static str, body: Body) -> Definition {
    Definition { role: Role::When, ..given(phrase, help, body) }
}

const fn then(phrase: &'static str, help: &'static str, body: Body) -> Definition {
    Definition { role: Role::Then, ..given(phrase, help, body) }
}

impl Definition {
    const fn with_table(self) -> Self {
        Self { takes: Takes::Table, ..self }
    }

    const fn with_doc_string(self) -> Self {
        Self { takes: Takes::DocString, ..self }
    }

    pub(super) fn call(&self, world: &mut World, arguments: Vec<String>, step: &Step) -> Check {
        let has = match (&step.doc, step.table.is_empty()) {
            (Some(_), _) => Takes::DocString,
            (None, false) => Takes::Table,
            (None, true) => Takes::Nothing,
        };
        match self.takes {
            takes if takes == has => (self.body)(world, &Call { arguments, step }),
            Takes::Nothing => Err("This step takes no table or doc string.".into()),
            Takes::Table => Err("This step needs a table under it.".into()),
            Takes::DocString => Err("This step needs a doc string (\"\"\") under it.".into()),
        }
    }
}

/// A step as its definition receives it.
struct Call<'a> {
    arguments: Vec<String>,
    step: &'a Step,
}

impl Call<'_> {
    fn text(&self, index: usize) -> &str {
        &self.arguments[index]
    }

    fn value<T: FromStr<Err: Display>>(&self, index: usize) -> Result<T, Failure> {
        let text = self.text(index);
        Ok(text.parse().map_err(|cause| format!("{} cannot be used: {cause}", quoted(text)))?)
    }

    fn rows(&self) -> impl Iterator<Item = &[String]> {
        self.step.table.iter().map(|row| &*row.cells)
    }

    fn doc_string(&self) -> &str {
        self.step.doc.as_ref().map_or("", |doc| &doc.content)
    }
}

/// Passes if `what`, such as "The last move", is as expected.
fn same(what: &str, expected: impl Display, actual: impl Display) -> Check {
    let (expected, actual) = (expected.to_string(), actual.to_string());
    if expected == actual { Ok(()) } else { Err(Failure::differs(what, &expected, &actual)) }
}

/// Passes if `what` holds the expected words.
fn mentions(what: &str, expected: &str, actual: impl Display) -> Check {
    let actual = actual.to_string();
    if expected.trim().is_empty() {
        Err("Empty text is part of any message, so this step could not fail.".into())
    } else if actual.contains(expected) {
        Ok(())
    } else {
        Err(format!("{what} should mention \"{expected}\", but is \"{actual}\".").into())
    }
}

/// The words of `text`, with one space between them.
fn spaced(text: &str) -> String {
    crate::engine::input::tidy(text).split_whitespace().collect::<Vec<_>>().join(" ")
}
