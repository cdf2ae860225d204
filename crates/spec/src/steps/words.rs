//! Steps for both word games.

use cucumber::{given, then, when};
use parlour_engine::input::tidy;
use parlour_engine::save::Save;
use parlour_engine::screen::{Cell, Layout, Tone};
use parlour_engine::wording::clipped;
use parlour_engine::{AnyMatch, Status, text};

use super::parameters::{Colour, Count, Guesses, Letters, Moves, ShouldBe, Text};
use super::{as_shown, lacks, moves, same, spaced};
use crate::world::GameWorld;

/// Guesses a word or a letter, or several in order. A refusal of the last does not fail this step.
#[when(expr = "I( try to) guess {guesses}( again)")]
#[when(expr = "the player guesses {guesses}( again)")]
fn guess(world: &mut GameWorld, mut guesses: Guesses) {
    let last = guesses.0.pop().unwrap_or_default();
    guessed(world, guesses);
    world.attempt(|game| game.play(&last));
}

/// Guesses the first words or letters of the list that cost a chance and do not win.
#[given(expr = "I have( already) made/used {count} wrong/incorrect guess(es)")]
#[when(expr = "I make {count}( more) wrong/incorrect guess(es)")]
fn guess_wrongly(world: &mut GameWorld, count: Count) {
    secret(world);
    for _ in 0..count.0 {
        let (chances, history) = (world.screen().chances, world.game().view().history);
        let save = world.game().save();
        let game = world.catalog.load(&save).unwrap_or_else(|cause| panic!("{cause}"));
        let is_wrong = |text: &String| {
            let mut next: Box<dyn AnyMatch> = game.clone();
            !history.contains(text)
                && next.play(text).is_ok()
                && next.view().screen.chances < chances
                && !matches!(next.status(), Status::Won(_))
        };
        let Some(guess) = game.moves().into_iter().find(is_wrong) else {
            panic!("No wrong guess is left to make: {}", game.view().headline)
        };
        moves::moves_played(world, Moves(vec![guess]));
    }
}

/// Guesses wrongly until this many chances are left.
#[given(
    expr = "I (still )have( only) {count} chance(s)/guess(es)/life/lives/try/tries/attempt(s) left/remaining"
)]
fn use_up_chances(world: &mut GameWorld, left: Count) {
    let chances = world.screen().chances.unwrap_or_default();
    guess_wrongly(world, Count(chances.saturating_sub(left.0)));
    chances_left(world, left);
}

/// Guesses in order. Fails if one is refused.
#[given(expr = "I have( already) guessed {guesses}")]
fn guessed(world: &mut GameWorld, guesses: Guesses) {
    secret(world);
    moves::moves_played(world, Moves(guesses.0));
}

/// Each of these has been played.
#[then(expr = "I have( already) guessed {guesses}")]
fn has_guessed(world: &mut GameWorld, guesses: Guesses) {
    secret(world);
    let history = world.game().view().history;
    for guess in guesses.0.iter().map(|guess| as_shown(world, guess)) {
        assert!(history.contains(&guess), "\"{guess}\" has not been played.");
    }
}

/// How many guesses have neither won nor found a letter.
#[then(expr = "I have( already) made/used {count} wrong/incorrect guess(es)")]
fn wrong_guesses(world: &mut GameWorld, count: Count) {
    secret(world);
    let view = world.game().view();
    let wrong = match view.screen.layout {
        Layout::Blanks => view.screen.misses.len(),
        _ => view.history.len() - usize::from(matches!(view.status, Status::Won(_))),
    };
    same("The number of wrong guesses", count.0, wrong).or_fail(world);
}

/// The best colour that each of these letters has had; unused if it has not been tried.
#[then(expr = "the key(s)/letter(s) {guesses} {should be}( marked) {colour}")]
fn key(world: &mut GameWorld, letters: Guesses, is: ShouldBe, colour: Colour) {
    let keys = keys(world);
    for letter in letters.0.iter().map(|letter| as_shown(world, letter)) {
        let Some(key) = keys.iter().find(|key| key.text == letter) else {
            panic!("The keyboard has no key \"{letter}\".")
        };
        expect_colour(&format!("The key \"{letter}\""), key, is, &colour);
    }
}

/// The same, for short.
#[then(expr = "(the ){text} {should be}( marked) {colour}")]
fn quoted_key(world: &mut GameWorld, letter: Text, is: ShouldBe, colour: Colour) {
    key(world, Guesses(vec![letter.0]), is, colour);
}

/// Every key, in order.
#[then(expr = "the keyboard (should )be/is {text}")]
fn keyboard(world: &mut GameWorld, letters: Text) {
    same("The keyboard", spaced(&letters.0), text::blanks(&keys(world))).or_fail(world);
}

/// The keys that cannot be pressed.
#[then(expr = "the disabled keys (should )be/are {text}")]
fn disabled_keys(world: &mut GameWorld, letters: Text) {
    let mut keys = keys(world);
    keys.retain(|key| key.input.is_none());
    same("The list of disabled keys", spaced(&letters.0), text::blanks(&keys)).or_fail(world);
}

/// Guesses in Wordle, misses in hangman.
#[then(
    expr = "I (still )have( only) {count} chance(s)/guess(es)/life/lives/try/tries/attempt(s) left/remaining"
)]
#[then(
    expr = "I should (still )have( only) {count} chance(s)/guess(es)/life/lives/try/tries/attempt(s) left/remaining"
)]
#[then(
    expr = "there (should )(still )be/are/is {count} chance(s)/guess(es)/life/lives left/remaining"
)]
#[then(expr = "I( only)( still) have( only) {count} chance(s)/guess(es)/life/lives")]
#[then(expr = "I should( still) have {count} chance(s)/guess(es)/life/lives")]
fn chances_left(world: &mut GameWorld, count: Count) {
    let chances = world.screen().chances.unwrap_or_else(|| lacks(world, "chances to count"));
    same("The number of chances", count.0, chances).or_fail(world);
}

/// The latest input cost one chance.
#[then(expr = "I (should )lose/use( up) a/one chance/guess/life/try/attempt")]
fn lost_a_chance(world: &mut GameWorld) {
    same("The number of chances lost", 1, chances_lost(world)).or_fail(world);
}

/// The latest input cost none.
#[then(expr = "I should/do not lose/use( up) a/any chance(s)/guess(es)/life/lives/try/attempt")]
#[then(expr = "it should/does not cost( me)/use( up) a chance/guess/life/try/attempt")]
fn lost_no_chance(world: &mut GameWorld) {
    same("The number of chances lost", 0, chances_lost(world)).or_fail(world);
}

/// The secret, whether it shows yet or not.
#[then(expr = "the( secret)( hidden) word/secret/answer is {letters}")]
fn secret_is(world: &mut GameWorld, word: Letters) {
    same("The secret", as_shown(world, &word.0), secret(world)).or_fail(world);
}

/// The same, in other words.
#[then(expr = "the secret( word)/answer should be {text}")]
fn secret_should_be(world: &mut GameWorld, word: Text) {
    secret_is(world, Letters(word.0));
}

/// Whether the game shows its secret, as it does at its end.
#[then(expr = "the( secret) answer/word/secret {should be} shown/revealed( to me)")]
fn answer_shows(world: &mut GameWorld, is: ShouldBe) {
    secret(world);
    let view = world.game().view();
    let (holds, not) = (view.screen.answer.is_some(), if is.0 { "" } else { " not" });
    assert!(
        holds == is.0,
        "The whole secret should{not} be shown. The game says: {}",
        view.headline
    );
}

/// The secret of a finished game.
#[then(expr = "the( secret) answer/word/secret (should )be/is shown/revealed as {letters}")]
fn answer(world: &mut GameWorld, word: Letters) {
    let Some(answer) = world.screen().answer else { panic!("The answer is not shown.") };
    same("The answer", as_shown(world, &word.0), answer).or_fail(world);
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
    let seen = tidy(&seen);
    if let Some(at) = seen.find(&word) {
        let around = &seen[seen.floor_char_boundary(at.saturating_sub(60))..];
        panic!("\"{word}\" shows, in: …{}", clipped(around, 140));
    }
}

fn secret(world: &mut GameWorld) -> String {
    let save = world.game().save().parse::<Save>();
    let secret = save.iter().flat_map(Save::options).find(|(key, _)| *key == "secret");
    secret.map_or_else(|| lacks(world, "secret to guess"), |(_, word)| word)
}

fn chances_lost(world: &mut GameWorld) -> usize {
    let chances = world.screen_before().chances.zip(world.screen().chances);
    chances.map_or_else(
        || lacks(world, "chances to count"),
        |(before, now)| before.saturating_sub(now),
    )
}

pub(super) fn expect_colour(what: &str, cell: &Cell, is: ShouldBe, colour: &Colour) {
    let (not, actual) = (if is.0 { "" } else { " not" }, colour_of(cell));
    assert!((colour.0 == actual) == is.0, "{what} should{not} be {}, but is {actual}.", colour.0);
}

fn keys(world: &mut GameWorld) -> Vec<Cell> {
    Some(world.screen().keys)
        .filter(|keys| !keys.is_empty())
        .unwrap_or_else(|| lacks(world, "keyboard"))
}

pub(super) fn colour_of(cell: &Cell) -> &'static str {
    match cell.tone {
        Tone::Green => "green",
        Tone::Yellow => "yellow",
        Tone::Gray => "gray",
        _ => "unused",
    }
}
