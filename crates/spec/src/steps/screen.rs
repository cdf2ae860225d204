//! Checks of the words that a game shows.

use cucumber::gherkin::Step;
use cucumber::then;
use parlour_engine::screen::{Cell, Layout};
use parlour_engine::{Hint, Level};

use super::expect::{assert_mentions, assert_same, doc_string, spaced};
use super::hangman;
use super::parameters::{Count, Message, Offer, Should, Text};
use crate::difference;
use crate::evidence::Failure;
use crate::world::GameWorld;
use crate::world::journal::{Need, Seen};

/// Checks a whole message, such as the line under the board or the latest refusal.
#[then(expr = "the {message} should say {text}")]
fn says(world: &mut GameWorld, message: Message, text: Text) {
    let actual = text_of(world, &message);
    // A hint's advice can be checked without the reason that follows it.
    let reason = (message.0 == "hint").then(|| given_hint(world).reason).flatten();
    if reason.is_none_or(|reason| actual != format!("{} {reason}", text.0)) {
        assert_same(&format!("The {}", message.0), text.0, actual);
    }
}

/// Checks a part of such a message, or the code of a refusal.
#[then(expr = "the {message} should mention {text}")]
fn mentions_words(world: &mut GameWorld, message: Message, words: Text) {
    if message.0 != "refusal" || world.refusal().code().as_str() != words.0 {
        assert_mentions(&format!("The {}", message.0), &words.0, text_of(world, &message));
    }
}

/// Looks for these whole words in the printed game, the latest refusal and the room's answer, and where
/// players keep secrets, in what I am told of the moves since my own.
#[then(expr = "I {should} see {text}")]
fn sees(world: &mut GameWorld, should: Should, wanted: Text) {
    let text = wanted.0.trim();
    assert!(!text.is_empty(), "Empty text is part of any screen, so this step could not fail.");
    let (mut seen, mut is_on_board) = (world.rooms_answer().to_owned(), false);
    if world.board().is_some() || seen.is_empty() {
        let view = world.view();
        assert!(
            world.viewer().is_some() || !world.game().is_private(),
            "The players do not all see the same. Say who I am, with: Given I am …"
        );
        seen += &view.to_string();
        seen.extend(world.moves_told().iter().map(|text| format!("\nPlayed: {text}")));
        if view.screen.layout == Layout::Blanks && text.contains('_') {
            return sees_blanks(world, should, text, &seen);
        }
        // A word on a board is printed with gaps.
        let spelt = |row: &Vec<Cell>| String::from_iter(row.iter().map(|cell| &*cell.text));
        is_on_board = view.screen.rows.iter().any(|row| spelt(row) == spaced(text));
    }
    if let Some(refusal) = world.latest_refusal().filter(|_| world.is_told_of_refusal()) {
        seen += &format!("\n{refusal}");
        if has_words(refusal.message(), text) && !has_words(&world.view().to_string(), text) {
            world.has_checked_refusal();
        }
    }
    if (is_on_board || has_words(&seen, text)) != should.0 {
        let line = seen.lines().find(|line| has_words(line, text)).unwrap_or(text);
        let texts = match should.0 {
            true => [text.to_owned(), difference::likest(text, &seen).unwrap_or_default()],
            false => [line.replace(text, ""), line.to_owned()],
        };
        unseen(should, text, &seen).comparing(&texts[0], &texts[1]).raise();
    }
}

fn sees_blanks(world: &mut GameWorld, should: Should, blanks: &str, seen: &str) {
    let misreading = hangman::misreading(world, blanks);
    let is_part = misreading.is_some() && seen.replace(' ', "").contains(&blanks.replace(' ', ""));
    assert!(!is_part, "Blanks stand for the whole word, so give them all. I see:\n{seen}");
    if misreading.is_none() != should.0 {
        let (expected, actual) = misreading.unwrap_or((String::new(), blanks.to_owned()));
        unseen(should, blanks, seen).comparing(&expected, &actual).raise();
    }
}

fn unseen(should: Should, text: &str, seen: &str) -> Failure {
    format!("I {should} see \"{text}\", but I see:\n{seen}").into()
}

/// Checks the game in plain lines, as a pipe gets it.
#[then(expr = "the game should print as(:)")]
fn prints_as(world: &mut GameWorld, step: &Step) {
    world.screen();
    assert_same("The printed game", doc_string(step), world.view().to_string());
}

/// Checks that the game does not offer this now, though it can.
#[then(expr = "there should be no {offer}")]
fn is_not_offered(world: &mut GameWorld, offer: Offer) {
    let screen = world.screen();
    let any = |test: fn(&Cell) -> bool| screen.rows.iter().flatten().any(test).then(String::new);
    let found = match (offer.0.as_str(), screen.layout) {
        ("hint", _) => world.hint().map(|hint| hint.message),
        ("winning line", Layout::Grid | Layout::Discs | Layout::Tiles) => {
            world.sees(Seen::InPart);
            any(|cell| cell.winning)
        }
        ("cell to choose", Layout::Grid | Layout::Discs) => any(|cell| cell.input.is_some()),
        ("share grid", _) if ends_with_share_grid(world) => screen.share,
        (what, _) => world.lacks(what),
    };
    if let Some(found) = found {
        panic!("There should be no {}, but there is one. {found}", offer.0);
    }
}

/// Checks the time that the game has taken.
#[then(expr = "the clock should show {count} second(s)")]
fn clock_shows(world: &mut GameWorld, seconds: Count) {
    assert_same("The clock", seconds.0, world.view().seconds);
}

/// Checks that the settings are refused, in a message that holds these words.
#[then(expr = "the game should not start, because {text}")]
fn does_not_start(world: &mut GameWorld, words: Text) {
    world.needs(Need::BadSetup);
    let Err(cause) = world.setup().start(&world.catalog) else { panic!("The game starts.") };
    assert_mentions("The cause", &words.0, cause);
}

fn text_of(world: &mut GameWorld, message: &Message) -> String {
    match message.0.as_str() {
        "refusal" => world.refusal().to_string(),
        "prompt" => world.view().screen.prompt,
        "caption" => world.view().screen.caption.unwrap_or_default(),
        "hint" => given_hint(world).message,
        "hint's reason" => {
            given_hint(world).reason.unwrap_or_else(|| world.lacks("reasons for hints"))
        }
        "help" => parlour_play::policy::help(world.game()),
        "save" => super::saves::save(world),
        _ => world.view().headline,
    }
}

pub(super) fn given_hint(world: &GameWorld) -> Hint {
    world.hint().unwrap_or_else(|| panic!("No hint was given."))
}

fn ends_with_share_grid(world: &mut GameWorld) -> bool {
    let mut game = world.game().fork();
    (0..10_000).take_while(|_| game.play_computer(Level::Random).is_ok()).for_each(drop);
    game.view().screen.share.is_some()
}

/// Whether `words` stand in `text`, and not inside longer ones.
fn has_words(text: &str, words: &str) -> bool {
    let join = |a: Option<char>, b: Option<char>| {
        [a, b].iter().all(|c| c.is_some_and(char::is_alphanumeric))
    };
    text.match_indices(words).any(|(at, _)| {
        !join(words.chars().next(), text[..at].chars().last())
            && !join(words.chars().last(), text[at + words.len()..].chars().next())
    })
}
