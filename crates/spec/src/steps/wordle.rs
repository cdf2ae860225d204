//! Steps for Wordle: its colours, its share grid and its lists.

use cucumber::gherkin::Step;
use cucumber::{given, then};
use parlour_engine::screen::{Cell, Layout, Tone};
use parlour_engine::text;
use parlour_engine::words::{Word, WordList};

use super::Outcome;
use super::cells::one_of;
use super::expect::{as_shown, assert_same, doc_string, lines, spaced, table};
use super::parameters::{Colour, Count, List, Marks, Should, Text, Tile};
use super::words::miscoloured;
use crate::evidence::{Failure, ringed};
use crate::world::GameWorld;

/// Makes every guess use the clues so far.
#[given(expr = "hard mode is on")]
fn hard_mode(world: &mut GameWorld) {
    world.set(|setup| setup.change(|settings| settings.hard_mode(true)));
}

/// Lets these words be guessed, though none is ever the secret.
#[given(expr = "the other guesses(:)")]
fn other_guesses(world: &mut GameWorld, step: &Step) {
    world.set_option("guesses", lines(step));
}

/// Checks the colours of the latest guess: G for green, Y for yellow and - for gray.
#[then(expr = "the guess should be marked {marks}")]
fn is_marked(world: &mut GameWorld, marks: Marks) {
    latest_guess(world);
    expect_marks(world, &[marks.0]);
}

/// Checks the colours of every guess so far, with a row for each.
#[then(expr = "the guesses should be marked(:)")]
fn are_marked(world: &mut GameWorld, step: &Step) -> Outcome {
    let rows = table(step).iter().map(|row| row.join(" ").parse().map(|Marks(marks)| marks));
    let (rows, made) = (rows.collect::<Result<Vec<_>, _>>()?, guesses(world).len());
    assert_same("The number of guesses", rows.len(), made);
    expect_marks(world, &rows);
    Ok(())
}

/// Checks the colour of one place in the latest guess, or of all.
#[then(expr = "{tile} {should} be {colour}")]
fn tile_is(world: &mut GameWorld, tile: Tile, should: Should, colour: Colour) {
    let row = latest_guess(world);
    let places = Vec::from_iter(0..row.len());
    let places = match tile.0.strip_prefix("letter ") {
        Some(number) => std::slice::from_ref(one_of(&places, "letter", number)),
        None => &places,
    };
    places.iter().for_each(|&x| expect_tile(world, x, should, &colour));
}

/// Checks the colour of these letters, wherever they stand in the latest guess.
#[then(expr = "the letter(s) {list} {should} be {colour}")]
fn letters_are(world: &mut GameWorld, letters: List, should: Should, colour: Colour) {
    let row = latest_guess(world);
    for letter in &letters.0 {
        let letter = as_shown(world, letter);
        let mut places = (0..row.len()).filter(|&x| row[x].text == letter).peekable();
        let advice = format!("For the keyboard, write: the key \"{letter}\"");
        assert!(places.peek().is_some(), "The latest guess has no \"{letter}\". {advice}");
        places.for_each(|x| expect_tile(world, x, should, &colour));
    }
}

/// Checks what a player can post after the game.
#[then(expr = "the share grid should be(:)")]
fn share_grid_is(world: &mut GameWorld, step: &Step) {
    let Some(share) = world.screen().share else { panic!("There is no share grid.") };
    assert_same("The share grid", doc_string(step), &share);
}

/// Checks the five-letter words that a list yields, and the count in its notice.
#[then(expr = "this list should give Wordle {text} and skip {count} line(s)(:)")]
fn list_gives(_world: &mut GameWorld, words: Text, skipped: Count, step: &Step) -> Outcome {
    let list = lines(step).parse::<WordList>()?.of_length(parlour_engine::games::wordle::LENGTH);
    let found = Vec::from_iter(list.words().iter().map(Word::as_str)).join(" ");
    assert_same("The list", spaced(&words.0), found);
    assert_same("The number of skipped lines", skipped.0, list.skipped());
    Ok(())
}

/// Compares the colours of the latest guesses, and rings the tiles that differ.
fn expect_marks(world: &mut GameWorld, marks: &[String]) {
    if let Some(sign) = marks.concat().chars().find(|sign| !"GY-".contains(*sign)) {
        panic!("\"{sign}\" is no mark. Write G for green, Y for yellow and - for gray.");
    }
    let (rows, mut actual) = (guesses(world), world.screen());
    let first = rows.len() - marks.len();
    let real = Vec::from_iter(rows[first..].iter().map(|row| text::marks(row)));
    if marks == real {
        return;
    }
    let failure = Failure::differs("The marking", &marks.join("\n"), &real.join("\n"));
    if marks.iter().any(|row| row.len() != rows[0].len()) {
        failure.raise();
    }
    (actual.keys, actual.chances) = (Vec::new(), None);
    let mut expected = actual.clone();
    for (cell, mark) in expected.rows[first..].iter_mut().flatten().zip(marks.concat().chars()) {
        cell.tone = match mark {
            'G' => Tone::Green,
            'Y' => Tone::Yellow,
            _ => Tone::Gray,
        };
    }
    let differs = |y: usize, x: usize| expected.rows[y][x].tone != actual.rows[y][x].tone;
    let [expected, actual] =
        [&expected, &actual].map(|own| Some(Box::new(ringed(own.clone(), differs))));
    Failure { expected, actual, ..failure }.raise()
}

fn expect_tile(world: &mut GameWorld, x: usize, should: Should, colour: &Colour) {
    let (y, screen) = (guesses(world).len() - 1, world.screen());
    let what = format!("In the latest guess, the letter \"{}\"", screen.rows[y][x].text);
    if let Some(cause) = miscoloured(&what, &screen.rows[y][x], should, colour) {
        Failure::from(cause).at(screen, (y, x)).raise();
    }
}

fn guesses(world: &mut GameWorld) -> Vec<Vec<Cell>> {
    let mut rows =
        world.rows_with(Layout::Tiles, "coloured tiles. For the keyboard, write \"the key\"");
    rows.retain(|row| row.iter().any(|cell| !cell.text.is_empty()));
    rows
}

fn latest_guess(world: &mut GameWorld) -> Vec<Cell> {
    if let Some(refusal) = world.latest_refusal() {
        panic!("The guess was refused, not marked: {refusal}");
    }
    guesses(world).pop().unwrap_or_else(|| panic!("No guess has been played."))
}
