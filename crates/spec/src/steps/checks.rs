//! Checks that suit every game.

use cucumber::then;
use parlour_engine::screen::Layout;
use parlour_engine::{AnyMatch, Hint};

use super::parameters::{Count, Input, Moves, Numbers, PlayerName, Text};
use super::{hangman, mentions, moves, same, spaced};
use crate::world::{GameWorld, Who};

/// The latest move played, by anyone.
#[then(expr = "the last move (should )be/is/was {input}")]
fn last_move(world: &mut GameWorld, input: Input) {
    let expected = moves::typed(world, input);
    let Some(last) = world.game().view().history.pop() else { panic!("No move has been played.") };
    same("The last move", spaced(&expected), spaced(&last)).or_fail(world);
}

/// Every move played, in order.
#[then(expr = "the moves so far (should )be/are {moves}")]
fn history(world: &mut GameWorld, moves: Moves) {
    let history = world.game().view().history.join(" ");
    same("The list of moves", spaced(&moves.0.join(" ")), spaced(&history)).or_fail(world);
}

/// This move is among those of this player.
#[then(expr = "{name} has( already) played/marked/taken/chosen {input}")]
fn has_played(world: &mut GameWorld, name: PlayerName, input: Input) {
    let text = moves::typed(world, input);
    has_played_each(world, name, Numbers(vec![text]));
}

/// It is among mine.
#[then(expr = "I have( already) played/marked/taken/chosen {input}")]
fn have_played(world: &mut GameWorld, input: Input) {
    has_played(world, PlayerName(Who::Me), input);
}

/// Each of these is among those of this player.
#[then(expr = "{name} has( already)( played)( marked)( taken) {numbers}")]
fn has_played_each(world: &mut GameWorld, player: PlayerName, moves: Numbers) {
    let (seat, game) = (world.seat(&player.0), world.game());
    let own =
        game.movers().into_iter().zip(game.view().history).filter(|&(mover, _)| mover == seat);
    let own: Vec<String> = own.map(|(_, text)| text).collect();
    let played = if own.is_empty() { "nothing".to_owned() } else { own.join(", ") };
    let holds = moves.0.iter().all(|text| own.contains(&spaced(text)));
    assert!(holds, "{} has played {played}.", game.players()[seat.index()].name());
}

/// Every move on offer, in order.
#[then(expr = "the legal moves (should )be/are {moves}")]
fn legal_moves(world: &mut GameWorld, moves: Moves) {
    let legal = world.game().moves().join(" ");
    same("The list of legal moves", spaced(&moves.0.join(" ")), spaced(&legal)).or_fail(world);
}

/// The line under the board.
#[then(expr = "the game (should )say(s) {text}")]
fn headline(world: &mut GameWorld, line: Text) {
    same("The headline", line.0, world.game().view().headline).or_fail(world);
}

/// The prompt for the next move.
#[then(expr = "the game (should )ask(s) {text}")]
fn asks(world: &mut GameWorld, prompt: Text) {
    same("The prompt", prompt.0, world.screen().prompt).or_fail(world);
}

/// These whole words are in the printed game, the latest refusal or the room's answer. Blanks, as
/// in `_ a _`, are the whole hangman word.
#[then(expr = "I (should )see {text}")]
fn sees(world: &mut GameWorld, wanted: Text) {
    let (is_there, seen) = look_for(world, &wanted.0);
    assert!(is_there, "I should see \"{}\", but I see:\n{seen}", wanted.0);
}

/// They are nowhere there.
#[then(expr = "I should/do not see {text}")]
fn does_not_see(world: &mut GameWorld, unwanted: Text) {
    let (is_there, seen) = look_for(world, &unwanted.0);
    assert!(!is_there, "I should not see \"{}\", but I see:\n{seen}", unwanted.0);
}

/// The time that the game has taken.
#[then(expr = "the clock (should )show(s) {count} second(s)")]
fn clock(world: &mut GameWorld, seconds: Count) {
    same("The clock", seconds.0, world.game().view().seconds).or_fail(world);
}

/// The move that the latest hint suggests.
#[then(expr = "the hint (should )be/is {input}")]
fn hint_is(world: &mut GameWorld, input: Input) {
    same("The hint", spaced(&moves::typed(world, input)), spaced(&hint(world).input))
        .or_fail(world);
}

/// The latest hint in words, with its reason or without.
#[then(expr = "the hint (should )say(s) {text}")]
fn hint_says(world: &mut GameWorld, sentence: Text) {
    let Hint { message, reason, .. } = hint(world);
    let short = reason.as_ref().and_then(|reason| message.strip_suffix(reason));
    if short.is_none_or(|short| short.trim_end() != sentence.0) {
        same("The hint", sentence.0, message).or_fail(world);
    }
}

/// Why the latest hint suggests its move.
#[then(expr = "the hint's reason (should )be/is {text}")]
fn hint_reason(world: &mut GameWorld, sentence: Text) {
    let Some(reason) = &hint(world).reason else { panic!("This game's hints give no reason.") };
    same("The hint's reason", sentence.0, reason).or_fail(world);
}

/// The words that are still possible.
#[then(expr = "the hint (should )count(s) {count} possible word(s)")]
fn hint_counts(world: &mut GameWorld, words: Count) {
    let Some(remaining) = hint(world).remaining else {
        panic!("This game's hints count no words.")
    };
    same("The number of possible words", words.0, remaining).or_fail(world);
}

/// The latest request for a hint got none.
#[then(expr = "there (should )be/is no hint")]
fn no_hint(world: &mut GameWorld) {
    if let Some(hint) = asked_hint(world) {
        panic!("There is a hint: {}", hint.message);
    }
}

/// Counts the sequences of legal moves: up to 100,000 of them, and of each shorter length too.
#[then(expr = "there (should )be/are {count} way(s) to play the next {count} move(s)")]
fn ways(world: &mut GameWorld, expected: Count, moves: Count) {
    assert!(moves.0 <= MOST_MOVES, "Ways are counted for at most {MOST_MOVES} moves.");
    let save = world.game().save();
    let game = world.catalog.load(&save).unwrap_or_else(|cause| panic!("{cause}"));
    // Each length in turn: past the end of a game there are no ways at all, however many lead there.
    let mut ways = 1;
    for length in 1..=moves.0 {
        if ways > 0 {
            ways = count_ways(game.clone(), length);
        }
    }
    same("The number of ways", expected.0, ways).or_fail(world);
}

/// The settings are refused, in a message that holds these words.
#[then(expr = "the game should not start, because {text}")]
fn does_not_start(world: &mut GameWorld, words: Text) {
    let Err(cause) = world.plan.start(&world.catalog) else { panic!("The game starts.") };
    mentions("The cause", &words.0, cause).or_fail(world);
}

const MOST_WAYS: usize = 100_000;
const MOST_MOVES: usize = 100;

fn count_ways(mut game: Box<dyn AnyMatch>, moves: usize) -> usize {
    game.take_events();
    if moves == 1 {
        return game.moves().len();
    }
    game.moves().iter().fold(0, |sum, text| {
        let mut next = game.clone();
        next.play(text).unwrap_or_else(|refusal| panic!("{refusal}"));
        let sum = sum + count_ways(next, moves - 1);
        assert!(sum <= MOST_WAYS, "There are over {MOST_WAYS} ways. Count fewer moves.");
        sum
    })
}

/// Whether `text` stands, as whole words, in what a player sees; and all of that.
fn look_for(world: &mut GameWorld, text: &str) -> (bool, String) {
    let (text, mut seen) = (text.trim(), world.room.said.clone());
    assert!(!text.is_empty(), "Empty text is part of any screen, so this step could not fail.");
    if text.contains('_') && world.board().is_some_and(|screen| screen.layout == Layout::Blanks) {
        let is_the_word = hangman::misreading(world, &Text(text.to_owned())).is_none();
        return (is_the_word, world.game().view().to_string());
    }
    let mut spelt = Vec::new();
    if world.board().is_some() || seen.is_empty() {
        let (refusal, view) = (world.answer().and_then(Result::err), world.game().view());
        seen +=
            &format!("{view}{}", refusal.map(|refusal| format!("\n{refusal}")).unwrap_or_default());
        // A word on the board is printed with spaces between its letters.
        spelt.extend(
            view.screen
                .rows
                .iter()
                .map(|row| row.iter().map(|cell| cell.text.as_str()).collect::<String>()),
        );
    }
    let in_word = |edge: Option<char>, next: Option<char>| {
        [edge, next].iter().all(|c| c.is_some_and(char::is_alphanumeric))
    };
    let is_whole = |(at, _): (usize, &str)| {
        !in_word(text.chars().next(), seen[..at].chars().last())
            && !in_word(text.chars().last(), seen[at + text.len()..].chars().next())
    };
    (seen.match_indices(text).any(is_whole) || spelt.contains(&spaced(text)), seen)
}

fn asked_hint(world: &GameWorld) -> Option<&Hint> {
    world.hint.as_ref().unwrap_or_else(|| panic!("No step has asked for a hint.")).as_ref()
}

fn hint(world: &GameWorld) -> &Hint {
    asked_hint(world).unwrap_or_else(|| panic!("No hint was given."))
}

/// The line that goes with the board.
#[then(expr = "the caption should be {text}")]
fn caption_is(world: &mut GameWorld, caption: Text) {
    same("The caption", caption.0, world.screen().caption.unwrap_or_default()).or_fail(world);
}

/// The level at which the computer is seated, which may be lower than was asked for.
#[then(expr = "the computer's level should be {text}")]
fn computers_level(world: &mut GameWorld, level: Text) {
    let seat = world.seat(&Who::Computer);
    let actual = world.game().players()[seat.index()].level().map(|level| level.to_string());
    same("The computer's level", level.0, actual.unwrap_or_default()).or_fail(world);
}

/// What the help screen says of this match.
#[then(expr = "the help should mention {text}")]
fn help_mentions(world: &mut GameWorld, words: Text) {
    mentions("The help", &words.0, parlour_play::policy::help(world.game())).or_fail(world);
}

/// In a game that keeps two counts, in the order that it shows them.
#[then(expr = "the score (should )be/is {count} to {count}")]
fn score(world: &mut GameWorld, first: Count, second: Count) {
    let points: Vec<_> =
        world.screen().score.iter().map(|score| score.points.to_string()).collect();
    if points.is_empty() {
        super::lacks(world, "score");
    }
    same("The score", format!("{} to {}", first.0, second.0), points.join(" to ")).or_fail(world);
}
