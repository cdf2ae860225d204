//! Steps for both word games.

use cucumber::gherkin::Step;
use cucumber::{given, then, when};
use parlour_engine::input::tidy;
use parlour_engine::save::Save;
use parlour_engine::screen::{Cell, Layout, Tone};
use parlour_engine::wording::clipped;
use parlour_engine::words::letters;
use parlour_engine::{AnyMatch, Event, Status, text};

use super::expect::{as_shown, assert_same, lines, spaced, table};
use super::parameters::{Colour, Count, Extent, GameName, Keys, List, Person, Should, Text, Value};
use super::refusals;
use crate::world::GameWorld;

/// What stands above a column of guesses, and is none.
const HEADINGS: [&str; 6] = ["guess", "guesses", "word", "words", "letter", "letters"];

/// Starts a word game on the host's word.
#[given(expr = "a game of {game} with the secret word {text}")]
fn game_with_secret(world: &mut GameWorld, game: GameName, word: Text) {
    world.set_game(&game.0);
    world.set_option("secret", word.0);
}

/// Sets the word to be guessed.
#[given(expr = "the secret word is {value}")]
fn secret_is(world: &mut GameWorld, word: Value) {
    world.set_option("secret", word.0);
}

/// Sets it from a table that has a letter in each cell.
#[given(expr = "the letters of the secret word(:)")]
fn secret_is_spelt(world: &mut GameWorld, step: &Step) {
    world.set_option("secret", table(step).concat().concat());
}

/// Plays from these words, one a row.
#[given(expr = "the word list(:)")]
fn word_list(world: &mut GameWorld, step: &Step) {
    world.set_option("words", lines(step));
}

/// Sets Wordle's number of guesses, or how many misses lose at hangman.
#[given(expr = "I am allowed {count} chance(s)")]
fn chances_allowed(world: &mut GameWorld, chances: Count) {
    world.set(|setup| setup.change(|settings| settings.chances(chances.0)));
}

/// Guesses a word or a letter, or several in order.
#[when(expr = "{person} guess(es) {list}")]
fn guesses(world: &mut GameWorld, person: Person, list: List) {
    secret(world);
    let seat = world.mover(&person.0);
    list.0.iter().for_each(|guess| world.play(seat, guess));
}

/// Guesses what each cell of a table holds, or at Wordle the word that a row of letters spells.
#[when(expr = "{person} guess(es) each of(:)")]
fn guesses_each(world: &mut GameWorld, person: Person, step: &Step) {
    let rows = match table(step) {
        [top, rest @ ..] if !rest.is_empty() && HEADINGS.contains(&&*tidy(&top.join(" "))) => {
            assert!(
                world.game().check(&top[0]).is_err(),
                "\"{}\" could be a heading or a guess. Take a heading out, or give the guess a step \
                 of its own.",
                top[0]
            );
            rest
        }
        all => all,
    };
    let is_spelt = rows.iter().flatten().all(|cell| letters(cell).count() < 2);
    let all = match is_spelt && world.view().screen.layout == Layout::Tiles {
        true => rows.iter().map(|row| row.concat()).collect(),
        false => rows.concat(),
    };
    guesses(world, person, List(all));
}

/// Guesses the first words or letters of the list that cost a chance and do not win.
#[given(expr = "I have made {count} wrong guess(es)")]
fn guesses_wrongly(world: &mut GameWorld, count: Count) {
    secret(world);
    for _ in 0..count.0 {
        let (view, game) = (world.view(), world.game().fork());
        let is_wrong = |text: &String| {
            let mut next = game.fork();
            !view.history.contains(text)
                && next.play(text).is_ok()
                && next.view().screen.chances < view.screen.chances
                && !matches!(next.status(), Status::Won(_))
        };
        let Some(guess) = game.moves().into_iter().find(is_wrong) else {
            panic!("No wrong guess is left to make: {}", view.headline)
        };
        world.play_surely(&guess);
    }
}

/// Guesses wrongly until this many chances are left.
#[given(expr = "I have {count} chance(s) left")]
fn uses_up_chances(world: &mut GameWorld, left: Count) {
    let spare = chances(world).saturating_sub(left.0);
    guesses_wrongly(world, Count(spare));
    has_chances_left(world, left);
}

/// Checks the guesses that are left in Wordle, or the misses in hangman.
#[then(expr = "I should have {count} chance(s) left")]
fn has_chances_left(world: &mut GameWorld, count: Count) {
    assert_same("The number of chances", count.0, chances(world));
}

/// Checks how many chances the latest moves cost.
#[then(expr = "I should lose {count} chance(s)")]
fn loses_chances(world: &mut GameWorld, count: Count) {
    assert_same("The number of chances lost", count.0, chances_lost(world));
}

/// Counts the guesses that have neither won nor found a letter of the hangman word.
#[then(expr = "I should have made {count} wrong guess(es)")]
fn has_guessed_wrongly(world: &mut GameWorld, count: Count) {
    secret(world);
    let view = world.view();
    let wrong = match view.screen.layout {
        Layout::Blanks => view.screen.misses.len(),
        _ => view.history.len() - usize::from(matches!(view.status, Status::Won(_))),
    };
    assert_same("The number of wrong guesses", count.0, wrong);
}

/// Checks whether the latest guesses were right: the Wordle secret, or letters of the hangman word.
#[then(expr = "the guess {should} be correct")]
fn is_correct(world: &mut GameWorld, should: Should) {
    refusals::is_accepted(world, Should(true));
    let all = world.answers().len();
    let right = match world.screen().layout {
        Layout::Blanks => all.saturating_sub(chances_lost(world)),
        Layout::Tiles => usize::from(matches!(world.status(), Status::Won(_))),
        _ => world.lacks("secret to guess"),
    };
    let holds = right == if should.0 { all } else { 0 };
    let found = match (all, right) {
        (1, 0) => "it is wrong".to_owned(),
        (1, _) => "it is right".to_owned(),
        _ => format!("{right} of that step's {all} are right"),
    };
    assert!(holds, "The guess {should} be correct, but {found}.");
}

/// Checks that the latest guess was refused for having too few letters, or too many.
#[then(expr = "the guess should be too {extent}")]
fn has_wrong_length(world: &mut GameWorld, extent: Extent) {
    refusals::is_refused_as(world, Text("wrong-length".to_owned()));
    let screen = world.screen();
    let needed = if screen.layout == Layout::Tiles { screen.rows[0].len() } else { 1 };
    let is_short = world.story().events.iter().rev().find_map(|event| match event {
        Event::Input { text, .. } => Some(letters(text.trim()).count() < needed),
        _ => None,
    });
    let holds = is_short == Some(extent.0 == "short");
    assert!(holds, "It is the other way round: {}", world.refusal());
}

/// Checks the best colour that each of these letters has had, or that it is unused.
#[then(expr = "the key(s) {list} {should} be {colour}")]
fn keys_are(world: &mut GameWorld, letters: List, should: Should, colour: Colour) {
    let keys = keys(world);
    for letter in letters.0.iter().map(|letter| as_shown(world, letter)) {
        let Some(key) = keys.iter().find(|key| key.text == letter) else {
            panic!("The keyboard has no key \"{letter}\".")
        };
        if let Some(cause) = miscoloured(&format!("The key \"{letter}\""), key, should, &colour) {
            panic!("{cause}");
        }
    }
}

/// Checks every key in order, or those that cannot be pressed.
#[then(expr = "the {keys} should be {text}")]
fn keyboard_is(world: &mut GameWorld, which: Keys, letters: Text) {
    let mut keys = keys(world);
    keys.retain(|key| which.0 == "keyboard" || key.input.is_none());
    let what = if which.0 == "keyboard" { "The keyboard" } else { "The list of disabled keys" };
    assert_same(what, spaced(&letters.0), text::blanks(&keys));
}

/// Checks whether the game shows its secret, as it does at its end.
#[then(expr = "the answer {should} be shown")]
fn answer_shows(world: &mut GameWorld, should: Should) {
    secret(world);
    let holds = world.screen().answer.is_some() == should.0;
    assert!(holds, "The whole secret {should} be shown. The game says: {}", world.view().headline);
}

/// Checks the secret that a finished game shows.
#[then(expr = "the answer should be shown as {value}")]
fn answer_is(world: &mut GameWorld, word: Value) {
    let Some(answer) = world.screen().answer else { panic!("The answer is not shown.") };
    assert_same("The answer", as_shown(world, &word.0), answer);
}

/// Checks that this is the secret, and that no view, event, refusal or debugging output has it.
#[then(expr = "nothing should give away {value}")]
fn keeps_secret(world: &mut GameWorld, word: Value) {
    let (word, secret) = (tidy(&word.0), tidy(&secret(world)));
    assert!(
        word == secret,
        "\"{word}\" is not the secret, so hiding it proves nothing. The secret is \"{secret}\"."
    );
    let told = format!("{:?} {:?}", world.story().events.clone(), world.latest_refusal());
    world.has_checked_refusal();
    let seen = tidy(&(printed(world.game()) + &told));
    if let Some(at) = seen.find(&word).filter(|_| !is_our_wording(world, &word)) {
        let around = &seen[seen.floor_char_boundary(at.saturating_sub(60))..];
        panic!("\"{word}\" shows, in: …{}", clipped(around, 140));
    }
}

fn printed(game: &dyn AnyMatch) -> String {
    format!("{game:?} {:?} {}", game.view(), game.view())
}

/// A secret such as "game" shows in any match. It is kept if a match on another word has it too
/// from the start, and keeps its own through the same moves.
fn is_our_wording(world: &mut GameWorld, secret: &str) -> bool {
    let other: String = secret.chars().skip(1).chain(secret.chars().take(1)).collect();
    let (mut setup, view) = (world.setup().clone(), world.view());
    setup.change(|settings| settings.secret(&other));
    setup.start(&world.catalog).is_ok_and(|mut twin| {
        let has_it_too = tidy(&printed(&*twin)).contains(secret);
        view.history.iter().for_each(|text| _ = twin.play(text));
        let told = format!("{:?}", twin.take_events()) + &printed(&*twin);
        has_it_too && !view.status.is_over() && !tidy(&told).contains(&other)
    })
}

fn secret(world: &mut GameWorld) -> String {
    let save = world.game().save().parse::<Save>();
    let secret = save.iter().flat_map(Save::options).find(|(key, _)| *key == "secret");
    secret.map_or_else(|| world.lacks("secret to guess"), |(_, word)| word)
}

fn chances(world: &mut GameWorld) -> usize {
    world.screen().chances.unwrap_or_else(|| world.lacks("chances to count"))
}

fn chances_lost(world: &mut GameWorld) -> usize {
    let now = chances(world);
    world.screen_before().chances.unwrap_or_default().saturating_sub(now)
}

fn keys(world: &mut GameWorld) -> Vec<Cell> {
    Some(world.screen().keys)
        .filter(|keys| !keys.is_empty())
        .unwrap_or_else(|| world.lacks("keyboard"))
}

/// What to say, if the colour is not as it should be.
pub(super) fn miscoloured(
    what: &str,
    cell: &Cell,
    should: Should,
    colour: &Colour,
) -> Option<String> {
    let actual = match cell.tone {
        Tone::Green => "green",
        Tone::Yellow => "yellow",
        Tone::Gray => "gray",
        _ => "unused",
    };
    ((colour.0 == actual) != should.0)
        .then(|| format!("{what} {should} be {}, but is {actual}.", colour.0))
}
