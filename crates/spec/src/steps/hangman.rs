//! Checks of hangman's word and its misses.

use cucumber::then;
use parlour_engine::screen::{Cell, Layout};
use parlour_engine::{text, words};

use super::expect::{as_shown, assert_same, spaced};
use super::parameters::{List, Should, Text};
use crate::world::GameWorld;

/// Checks the word as it shows, with _ or - for a blank.
#[then(expr = "the word should read {text}")]
fn word_reads(world: &mut GameWorld, blanks: Text) {
    if let Some((expected, actual)) = misreading(world, &blanks.0) {
        assert_same("The word", expected, actual);
    }
}

/// Checks whether each of these letters shows in the word.
#[then(expr = "the letter(s) {list} {should} be revealed")]
fn letters_show(world: &mut GameWorld, letters: List, should: Should) {
    let cells = cells(world);
    for letter in letters.0.iter().map(|letter| as_shown(world, letter)) {
        let is_letter =
            words::letters(&letter).count() == 1 && letter.starts_with(char::is_alphabetic);
        assert!(is_letter, "\"{letter}\" is not one letter. Give each its own quotes.");
        let (shows, word) = (cells.iter().any(|cell| cell.text == letter), text::blanks(&cells));
        assert!(
            shows == should.0,
            "\"{letter}\" {should} be revealed, but the word is \"{word}\"."
        );
    }
}

/// Checks the wrong guesses, in the order that they were made.
#[then(expr = "the misses should be {list}")]
fn misses_are(world: &mut GameWorld, letters: List) {
    let misses = world.screen_with(Layout::Blanks, "list of misses").misses.join(" ");
    assert_same("The list of misses", spaced(&letters.0.join(" ").replace(',', " ")), misses);
}

/// The blanks as written and the word as it stands, if they differ.
pub(super) fn misreading(world: &mut GameWorld, blanks: &str) -> Option<(String, String)> {
    let actual = text::blanks(&cells(world));
    let words =
        blanks.split("  ").map(|word| as_shown(world, word)).filter(|word| !word.is_empty());
    let expected = words.collect::<Vec<_>>().join("   ");
    // `__m_` reads the same as `_ _ m _`.
    let close = actual.split("   ").map(|word| word.replace(' ', "")).collect::<Vec<_>>().join(" ");
    // A dash is a blank where no underscore is.
    let fits =
        [&actual, &close].iter().any(|form| [form, &form.replace('_', "-")].contains(&&expected));
    (!fits).then_some((expected, actual))
}

fn cells(world: &mut GameWorld) -> Vec<Cell> {
    world.rows_with(Layout::Blanks, "blanks to fill").concat()
}
