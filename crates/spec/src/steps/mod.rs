//! The step definitions. A step fails by panicking, and its doc comment is its entry in the glossary.

mod board;
mod checks;
mod drawings;
mod hangman;
mod house_rules;
mod moves;
pub(super) mod parameters;
mod refusals;
mod results;
mod review;
mod room;
mod saves;
mod setup;
mod turn_loop;
mod wordle;
mod words;

use std::fmt::Display;
use std::path::Path;

use cucumber::gherkin::Step;
use parlour_engine::Screen;
use parlour_engine::screen::Layout;
use parlour_engine::words::{LANGUAGE, Language};
use unicode_normalization::UnicodeNormalization;

use super::difference;
use super::outcome::Failure;
use super::world::GameWorld;

/// Which scenarios a step can be suggested to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    AnyGame,
    Board,
    Words,
    Room,
}

/// The steps of one file, under one heading of the glossary.
#[derive(Debug)]
pub struct Group {
    pub(super) title: &'static str,
    pub subject: Subject,
    file: &'static str,
    pub(super) source: &'static str,
}

macro_rules! group {
    ($file:literal, $subject:ident, $title:literal) => {
        Group {
            title: $title,
            subject: Subject::$subject,
            file: $file,
            source: include_str!($file),
        }
    };
}

pub(super) static GROUPS: [Group; 15] = [
    group!("setup.rs", AnyGame, "Setting a game up"),
    group!("house_rules.rs", AnyGame, "House rules"),
    group!("moves.rs", AnyGame, "Playing"),
    group!("refusals.rs", AnyGame, "Accepted and refused"),
    group!("results.rs", AnyGame, "Turns and results"),
    group!("checks.rs", AnyGame, "Checking any game"),
    group!("drawings.rs", AnyGame, "Checking against a drawing"),
    group!("board.rs", Board, "Board games"),
    group!("words.rs", Words, "Word games"),
    group!("wordle.rs", Words, "Wordle"),
    group!("hangman.rs", Words, "Hangman"),
    group!("review.rs", AnyGame, "Reviews"),
    group!("saves.rs", AnyGame, "Saves"),
    group!("turn_loop.rs", AnyGame, "The turn loop"),
    group!("room.rs", Room, "The games room"),
];

impl Group {
    /// The group of the source file at `path`, if that is one of ours.
    pub(super) fn at(path: &str) -> Option<&'static Self> {
        GROUPS.iter().find(|group| Path::new(file!()).with_file_name(group.file) == Path::new(path))
    }

    /// Whether its checks speak of what a picture of the board shows.
    pub(super) fn looks_at_the_board(&self) -> bool {
        matches!(self.subject, Subject::Board | Subject::Words) || self.file == "drawings.rs"
    }

    pub(super) fn path(&self) -> String {
        format!("crates/spec/src/steps/{}", self.file)
    }
}

impl PartialEq for Group {
    fn eq(&self, other: &Self) -> bool {
        self.file == other.file
    }
}

/// For a step whose errors are already sentences.
type Outcome = Result<(), Box<dyn std::error::Error>>;

fn table(step: &Step) -> &[Vec<String>] {
    let Some(table) = &step.table else { panic!("This step needs a table under it.") };
    assert!(step.docstring.is_none(), "This step takes a table, but no doc string.");
    &table.rows
}

/// A table's cells, one a line.
fn lines(step: &Step) -> String {
    table(step).concat().join("\n")
}

/// Cucumber hands over all that stands between the quotes, the rest of their own lines included.
fn doc_string(step: &Step) -> &str {
    let Some(text) = &step.docstring else {
        panic!("This step needs a doc string (\"\"\") under it.")
    };
    assert!(step.table.is_none(), "This step takes a doc string, but no table.");
    let content = text.split_once('\n').map_or("", |(_, content)| content);
    content.strip_suffix('\n').unwrap_or(content)
}

/// How two texts compared. They are mostly read from the world, so it cannot be borrowed until then.
#[must_use]
struct Comparison(Option<Failure>);

impl Comparison {
    fn or_fail(self, world: &mut GameWorld) {
        if let Some(failure) = self.0 {
            world.fail(failure);
        }
    }
}

/// Whether `what`, such as "The last move", is as expected.
fn same(what: &str, expected: impl Display, actual: impl Display) -> Comparison {
    let (expected, actual) = (expected.to_string(), actual.to_string());
    Comparison((expected != actual).then(|| Failure::differs(what, &expected, &actual)))
}

/// The same for several lines, whose difference the report shows. Nobody can see a space at the end
/// of a line, so that is no difference.
fn same_lines(world: &mut GameWorld, what: &str, expected: &str, actual: &str) {
    if !expected.split('\n').map(str::trim_end).eq(actual.split('\n').map(str::trim_end)) {
        world.fail(Failure::differs(what, expected, actual));
    }
}

/// Whether `what` holds the expected words.
fn mentions(what: &str, expected: &str, actual: impl Display) -> Comparison {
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

/// Fails a step that speaks of something, such as a "keyboard", that this game does not have.
fn lacks(world: &mut GameWorld, what: &str) -> ! {
    panic!("A game of {} has no {what}.", world.game().info().title)
}

/// The screen of a game that has this layout, and so has `what`.
fn screen_with(world: &mut GameWorld, layout: Layout, what: &str) -> Screen {
    Some(world.screen())
        .filter(|screen| screen.layout == layout)
        .unwrap_or_else(|| lacks(world, what))
}

/// The words of `text`, with one space between them.
fn spaced(text: &str) -> String {
    parlour_engine::input::tidy(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Words of a step as the game would show them. In a language, small letters are held to their spelling.
fn as_shown(world: &mut GameWorld, text: &str) -> String {
    match world.game().settings().read_given::<Language>(&LANGUAGE).ok().flatten() {
        None => spaced(text),
        Some(language) if text.contains(char::is_uppercase) => language.lower(text),
        Some(_) => text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect(),
    }
}
