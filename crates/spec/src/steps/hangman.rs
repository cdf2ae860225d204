//! Checks of hangman's word and its misses.

use cucumber::then;
use parlour_engine::screen::Layout;
use parlour_engine::text;

use super::parameters::{Count, Guesses, ShouldBe, State, Text};
use super::{as_shown, results, same, screen_with, spaced};
use crate::world::GameWorld;

/// The hangman word, with _ for a blank, and a wider gap between two words.
#[then(expr = "the word should( still) read/show( as)/be {text}")]
#[then(expr = "the word (should )look(s) like {text}")]
#[then(expr = "the displayed/masked/revealed word (should )be/is {text}")]
#[then(expr = "the word reads/shows {text}")]
fn word_reads(world: &mut GameWorld, blanks: Text) {
    if let Some((expected, actual)) = misreading(world, &blanks) {
        same("The word", expected, actual).or_fail(world);
    }
}

/// Whether each of these letters shows in the word.
#[then(expr = "the letter(s) {guesses} {should be} revealed/shown")]
fn letters_show(world: &mut GameWorld, letters: Guesses, is: ShouldBe) {
    let cells = screen_with(world, Layout::Blanks, "blanks to fill").rows.concat();
    let (word, not) = (text::blanks(&cells), if is.0 { "" } else { " not" });
    for letter in letters.0.iter().map(|letter| as_shown(world, letter)) {
        let shows = cells.iter().any(|cell| cell.text == letter);
        assert!(shows == is.0, "\"{letter}\" should{not} be revealed, but the word is \"{word}\".");
    }
}

/// The blanks as written and the word as it stands, if they differ.
pub(super) fn misreading(world: &mut GameWorld, blanks: &Text) -> Option<(String, String)> {
    let actual = text::blanks(&screen_with(world, Layout::Blanks, "blanks to fill").rows.concat());
    let words =
        blanks.0.split("  ").map(|word| as_shown(world, word)).filter(|word| !word.is_empty());
    let expected = words.collect::<Vec<_>>().join("   ");
    // `__m_` reads the same as `_ _ m _`.
    let close = actual.split("   ").map(|word| word.replace(' ', "")).collect::<Vec<_>>().join(" ");
    (expected != actual && expected != close).then_some((expected, actual))
}

/// The wrong letters, in the order guessed.
#[then(expr = "the misses (should )be/are {guesses}")]
#[then(expr = "the wrong/missed letters/guesses (should )be/are {guesses}")]
fn misses(world: &mut GameWorld, letters: Guesses) {
    let misses = screen_with(world, Layout::Blanks, "list of misses").misses.join(" ");
    same("The list of misses", spaced(&letters.0.join(" ").replace(',', " ")), misses)
        .or_fail(world);
}

/// This letter is among the misses.
#[then(expr = "{text} (should )be/is a miss")]
#[then(expr = "the misses (should )include(s) {text}")]
fn is_a_miss(world: &mut GameWorld, letter: Text) {
    let misses = screen_with(world, Layout::Blanks, "list of misses").misses;
    assert!(
        misses.contains(&spaced(&letter.0)),
        "\"{}\" is not among the misses: {}",
        letter.0,
        misses.join(" ")
    );
}

/// How many wrong letters have been tried.
#[then(expr = "I should( still) have {count} miss(es)")]
#[then(expr = "I should( still) have {count} wrong/incorrect guess(es)")]
#[then(expr = "there (should )be/are/is {count} miss(es)")]
fn miss_count(world: &mut GameWorld, count: Count) {
    same(
        "The number of misses",
        count.0,
        screen_with(world, Layout::Blanks, "list of misses").misses.len(),
    )
    .or_fail(world);
}

/// How many letters of the word are still hidden.
#[then(expr = "I (should )see {count} blank(s)")]
#[then(expr = "there (should )be/are/is {count} blank(s)( left)")]
fn blank_count(world: &mut GameWorld, count: Count) {
    let cells = screen_with(world, Layout::Blanks, "blanks to fill").rows.concat();
    same("The number of blanks", count.0, cells.iter().filter(|cell| cell.text.is_empty()).count())
        .or_fail(world);
}

/// Whether the game of hangman is lost.
#[then(expr = "(the )man/I {should be} hanged")]
fn hanged(world: &mut GameWorld, is: ShouldBe) {
    screen_with(world, Layout::Blanks, "gallows");
    results::state(world, is, State::Lost);
}
