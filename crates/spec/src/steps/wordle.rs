//! Checks of Wordle's colours, its share grid and its lists.

use cucumber::gherkin::Step;
use cucumber::then;
use parlour_engine::screen::{Cell, Layout, Tone};
use parlour_engine::words::{Word, WordList};
use parlour_engine::{Level, text};

use super::parameters::{Colour, Count, Marks, Nth, ShouldBe, Text};
use super::words::{colour_of, expect_colour};
use super::{Outcome, doc_string, lacks, lines, same, same_lines, screen_with, spaced};
use crate::outcome::Failure;
use crate::world::GameWorld;

/// The latest Wordle guess: G for green, Y for yellow and - for gray, or those words.
#[then(expr = "the guess (should )be/is marked( as)/coloured/colored/scored {marks}")]
#[then(expr = "the colours/colors/marks/tiles/feedback/result (should )be/are/is {marks}")]
fn marked(world: &mut GameWorld, marks: Marks) {
    let (mut row, marks) = (latest_guess(world), marks.0);
    let actual = text::marks(&row);
    if marks == actual {
        return;
    }
    let mut failure = Failure::differs("The marking", &marks, &actual);
    if marks.chars().count() == row.len() {
        for (cell, mark) in row.iter_mut().zip(marks.chars()) {
            cell.tone = match mark {
                'G' => Tone::Green,
                'Y' => Tone::Yellow,
                _ => Tone::Gray,
            };
        }
        let mut screen = world.screen();
        screen
            .rows
            .iter_mut()
            .rfind(|row| is_played(row))
            .into_iter()
            .for_each(|played| played.clone_from(&row));
        (screen.keys, screen.chances) = (Vec::new(), None);
        failure.expected = Some(Box::new(screen));
    }
    world.fail(failure)
}

/// One letter of the latest Wordle guess.
#[then(expr = "the {nth} letter/tile {should be}( marked) {colour}")]
fn tile(world: &mut GameWorld, nth: Nth, is: ShouldBe, colour: Colour) {
    let row = latest_guess(world);
    let index = nth.0.unwrap_or(row.len() - 1);
    let Some(cell) = row.get(index) else { panic!("The guess has only {} letters.", row.len()) };
    expect_colour(&format!("Letter {} of the guess", index + 1), cell, is, &colour);
}

/// Whether the latest Wordle guess is the secret.
#[then(expr = "the/my guess {should be} correct/right")]
fn is_correct(world: &mut GameWorld, is: ShouldBe) {
    let marks = text::marks(&latest_guess(world));
    assert!(marks.chars().all(|mark| mark == 'G') == is.0, "The guess is marked \"{marks}\".");
}

/// Every letter of the latest Wordle guess.
#[then(expr = "all( the)( five)/every letter(s)/tile(s) (should )be/is/are {colour}")]
fn all_tiles(world: &mut GameWorld, colour: Colour) {
    let row = latest_guess(world);
    let (all, marks) = (row.iter().all(|cell| colour_of(cell) == colour.0), text::marks(&row));
    assert!(all, "Every letter should be {}, but the guess is marked \"{marks}\".", colour.0);
}

/// What a player can post afterwards.
#[then(expr = "the share grid should be(:)")]
fn share_grid(world: &mut GameWorld, step: &Step) {
    let Some(share) = world.screen().share else { panic!("There is no share grid.") };
    same_lines(world, "The share grid", doc_string(step), &share);
}

/// There is nothing to post yet.
#[then(expr = "there (should )be/is no share grid( yet)")]
fn no_share_grid(world: &mut GameWorld) {
    if let Some(share) = world.screen().share {
        panic!("There is one:\n{share}");
    }
    // Only a finished game shows whether its kind has a share grid at all.
    let save = world.game().save();
    let mut finished = world.catalog.load(&save).unwrap_or_else(|cause| panic!("{cause}"));
    (0..10_000).take_while(|_| finished.play_computer(Level::Random).is_ok()).for_each(drop);
    if finished.view().screen.share.is_none() {
        lacks(world, "share grid, even at its end");
    }
}

/// The five-letter words that a list yields, and the count in its notice.
#[then(expr = "this list should give Wordle {text} and skip {count} line(s)(:)")]
fn list_gives(world: &mut GameWorld, words: Text, skipped: Count, step: &Step) -> Outcome {
    let list = lines(step).parse::<WordList>()?.of_length(parlour_engine::games::wordle::LENGTH);
    same(
        "The list",
        spaced(&words.0),
        list.words().iter().map(Word::as_str).collect::<Vec<_>>().join(" "),
    )
    .or_fail(world);
    same("The number of skipped lines", skipped.0, list.skipped()).or_fail(world);
    Ok(())
}

fn is_played(row: &[Cell]) -> bool {
    row.iter().any(|cell| !cell.text.is_empty())
}

fn latest_guess(world: &mut GameWorld) -> Vec<Cell> {
    if let Some(Err(refusal)) = world.answer() {
        panic!("The guess was refused, not marked: {refusal}");
    }
    let rows = screen_with(world, Layout::Tiles, "coloured tiles").rows;
    rows.into_iter()
        .rfind(|row| is_played(row))
        .unwrap_or_else(|| panic!("No guess has been played."))
}
