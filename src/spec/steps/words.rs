//! Steps for Wordle and hangman.

use cucumber::gherkin::Step;
use cucumber::{given, then, when};

use super::parameters::{Colour, Count, Guesses, Letters, Marks, Moves, Nth, Text};
use super::{Outcome, doc_string, lacks, lines, moves, same, same_lines, screen_with, spaced};
use crate::engine::input::tidy;
use crate::engine::save::Save;
use crate::engine::screen::{Cell, Layout, Tone};
use crate::engine::{Level, text};
use crate::spec::outcome::Failure;
use crate::spec::world::GameWorld;
use crate::words::{Word, WordList};

/// Guesses a word or a letter, or several in order. A refusal of the last does not fail this step.
#[when(expr = "I( try to) guess {guesses}( again)")]
#[when(expr = "the player guesses {guesses}( again)")]
fn guess(world: &mut GameWorld, mut guesses: Guesses) {
    let last = guesses.0.pop().unwrap_or_default();
    guessed(world, guesses);
    world.attempt(|game| game.play(&last));
}

/// Guesses in order. Fails if one is refused.
#[given(expr = "I have( already) guessed {guesses}")]
fn guessed(world: &mut GameWorld, guesses: Guesses) {
    secret(world);
    moves::moves_played(world, Moves(guesses.0));
}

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
            .rfind(|it| is_played(it))
            .into_iter()
            .for_each(|it| it.clone_from(&row));
        (screen.keys, screen.chances) = (Vec::new(), None);
        failure.expected = Some(Box::new(screen));
    }
    world.fail(failure)
}

/// One letter of the latest Wordle guess.
#[then(expr = "the {nth} letter/tile (should )be( marked)/is( marked) {colour}")]
fn tile(world: &mut GameWorld, nth: Nth, colour: Colour) {
    let row = latest_guess(world);
    let index = nth.0.unwrap_or(row.len() - 1);
    let Some(cell) = row.get(index) else { panic!("The guess has only {} letters.", row.len()) };
    same(&format!("Letter {} of the guess", index + 1), colour.0, colour_of(cell));
}

/// Every letter of the latest Wordle guess.
#[then(expr = "all( the)( five)/every letter(s)/tile(s) (should )be/is/are {colour}")]
fn all_tiles(world: &mut GameWorld, colour: Colour) {
    let row = latest_guess(world);
    let (all, marks) = (row.iter().all(|cell| colour_of(cell) == colour.0), text::marks(&row));
    assert!(all, "Every letter should be {}, but the guess is marked \"{marks}\".", colour.0);
}

/// The best colour that a letter has had; unused if it has not been tried.
#[then(expr = "the key/letter {letters} (should )be( marked)/is( marked) {colour}")]
fn key(world: &mut GameWorld, letter: Letters, colour: Colour) {
    let letter = tidy(&letter.0);
    let Some(key) = keys(world).into_iter().find(|key| key.text == letter) else {
        panic!("The keyboard has no key \"{letter}\".")
    };
    same(&format!("The key \"{letter}\""), colour.0, colour_of(&key));
}

/// Every key, in order.
#[then(expr = "the keyboard (should )be/is {text}")]
fn keyboard(world: &mut GameWorld, letters: Text) {
    same("The keyboard", spaced(&letters.0), text::blanks(&keys(world)));
}

/// The keys that cannot be pressed.
#[then(expr = "the disabled keys (should )be/are {text}")]
fn disabled_keys(world: &mut GameWorld, letters: Text) {
    let mut keys = keys(world);
    keys.retain(|key| key.input.is_none());
    same("The list of disabled keys", spaced(&letters.0), text::blanks(&keys));
}

/// The hangman word, with _ for a blank, and a wider gap between two words.
#[then(expr = "the word should( still) read/show( as)/be {text}")]
#[then(expr = "the word reads/shows {text}")]
pub(super) fn word_reads(world: &mut GameWorld, blanks: Text) {
    let actual = text::blanks(&screen_with(world, Layout::Blanks, "blanks to fill").rows.concat());
    let words = blanks.0.split("  ").map(spaced).filter(|word| !word.is_empty());
    let expected = words.collect::<Vec<_>>().join("   ");
    // `__m_` reads the same as `_ _ m _`.
    if expected != actual.split("   ").map(|it| it.replace(' ', "")).collect::<Vec<_>>().join(" ") {
        same("The word", expected, actual);
    }
}

/// The wrong letters, in the order guessed.
#[then(expr = "the misses (should )be/are {text}")]
#[then(expr = "the wrong/missed letters/guesses (should )be/are {text}")]
fn misses(world: &mut GameWorld, letters: Text) {
    let misses = screen_with(world, Layout::Blanks, "list of misses").misses.join(" ");
    same("The list of misses", spaced(&letters.0.replace(',', " ")), misses);
}

/// Guesses in Wordle, misses in hangman.
#[then(
    expr = "I (should )(still )have {count} chance(s)/guess(es)/life/lives/try/tries/attempt(s) left/remaining"
)]
#[then(expr = "I should( still) have {count} chance(s)/guess(es)/life/lives")]
fn chances_left(world: &mut GameWorld, count: Count) {
    let chances = world.screen().chances.unwrap_or_else(|| lacks(world, "chances to count"));
    same("The number of chances", count.0, chances);
}

/// The secret of a finished game.
#[then(expr = "the( secret) answer/word/secret (should )be/is shown/revealed as {letters}")]
fn answer(world: &mut GameWorld, word: Letters) {
    let Some(answer) = world.screen().answer else { panic!("The answer is not shown.") };
    same("The answer", tidy(&word.0), answer);
}

/// The word is the secret, and is in no view, event, refusal or debugging output of the match.
#[then(expr = "nothing should give away {letters}")]
fn kept_secret(world: &mut GameWorld, word: Letters) {
    let (word, secret) = (tidy(&word.0), tidy(&secret(world)));
    assert!(
        word == secret,
        "\"{word}\" is not the secret, so hiding it proves nothing. The secret is \"{secret}\"."
    );
    let (answer, events) = (world.answer(), world.story().events.clone());
    let game = world.game();
    let seen = format!("{game:?} {:?} {} {events:?} {answer:?}", game.view(), game.view());
    assert!(!seen.to_lowercase().contains(&word), "\"{word}\" shows in: {seen}");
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
fn list_gives(_world: &mut GameWorld, words: Text, skipped: Count, step: &Step) -> Outcome {
    let list = lines(step).parse::<WordList>()?.of_length(crate::games::wordle::LENGTH);
    same(
        "The list",
        spaced(&words.0),
        list.words().iter().map(Word::as_str).collect::<Vec<_>>().join(" "),
    );
    same("The number of skipped lines", skipped.0, list.skipped());
    Ok(())
}

fn secret(world: &mut GameWorld) -> String {
    let save = world.game().save().parse::<Save>();
    let secret = save.iter().flat_map(Save::options).find(|(key, _)| *key == "secret");
    secret.map_or_else(|| lacks(world, "secret to guess"), |(_, word)| word)
}

fn keys(world: &mut GameWorld) -> Vec<Cell> {
    Some(world.screen().keys)
        .filter(|keys| !keys.is_empty())
        .unwrap_or_else(|| lacks(world, "keyboard"))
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

fn colour_of(cell: &Cell) -> &'static str {
    match cell.tone {
        Tone::Green => "green",
        Tone::Yellow => "yellow",
        Tone::Gray => "gray",
        _ => "unused",
    }
}
