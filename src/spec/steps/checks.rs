//! Checks that suit every game.

use cucumber::then;

use super::parameters::{AnyPlayer, Code, Count, Input, Moves, ShouldBe, State, Text, Whose};
use super::{lacks, mentions, moves, same, spaced, words};
use crate::engine::screen::Layout;
use crate::engine::{AnyMatch, Hint, Refusal, Status};
use crate::spec::world::{GameWorld, Who};

/// Whether the latest input was played.
#[then(expr = "the/my/that move/guess/letter/word {should be} accepted/allowed/valid/legal")]
fn is_accepted(world: &mut GameWorld, is: ShouldBe) {
    if is.0 { accepted(world) } else { drop(refusal(world)) }
}

/// Whether the latest input was refused, for whatever reason.
#[then(expr = "the/my/that move/guess/letter/word {should be} refused/rejected/invalid/illegal")]
fn is_refused(world: &mut GameWorld, is: ShouldBe) {
    is_accepted(world, ShouldBe(!is.0));
}

/// The latest input was refused with this code.
#[then(expr = "the/my/that move/guess/letter/word (should )be/is refused/rejected as/with {code}")]
fn refused_as(world: &mut GameWorld, code: Code) {
    let refusal = refusal(world);
    let (expected, actual) = (code.0, refusal.code().as_str());
    assert!(
        expected == actual,
        "The refusal should be \"{expected}\", but is \"{actual}\": {refusal}"
    );
}

/// The whole message of that refusal.
#[then(expr = "the refusal( message)/error( message)/message (should )say(s) {text}")]
#[then(expr = "the( refusal)( error) message (should )be/is {text}")]
fn refusal_says(world: &mut GameWorld, message: Text) {
    same("The refusal", message.0, refusal(world));
}

/// A part of that message.
#[then(expr = "the refusal/error/message (should )mention(s)/(should )contain(s) {text}")]
fn refusal_mentions(world: &mut GameWorld, words: Text) {
    mentions("The refusal", &words.0, refusal(world));
}

/// The latest move played, by anyone.
#[then(expr = "the last move (should )be/is/was {input}")]
fn last_move(world: &mut GameWorld, input: Input) {
    let expected = moves::typed(world, input);
    let Some(last) = world.game().view().history.pop() else { panic!("No move has been played.") };
    same("The last move", spaced(&expected), spaced(&last));
}

/// Every move played, in order.
#[then(expr = "the moves so far (should )be/are {moves}")]
fn history(world: &mut GameWorld, moves: Moves) {
    let history = world.game().view().history.join(" ");
    same("The list of moves", spaced(&moves.0.join(" ")), spaced(&history));
}

/// Every move on offer, in order.
#[then(expr = "the legal moves (should )be/are {moves}")]
fn legal_moves(world: &mut GameWorld, moves: Moves) {
    let legal = world.game().moves().join(" ");
    same("The list of legal moves", spaced(&moves.0.join(" ")), spaced(&legal));
}

/// This player is to move.
#[then(expr = "it (should )(still )(now )be/is( still)( now) the turn of {player}")]
#[then(expr = "{player} (should )(still )be/is( still) to move/play")]
fn turn(world: &mut GameWorld, player: AnyPlayer) {
    let (seat, view) = (world.seat(&player.0), world.game().view());
    let name = view.players[seat.index()].name();
    assert!(
        view.status == Status::Turn(seat),
        "{name} should be to move, but the game says: {}",
        view.headline
    );
}

/// The same, in other words.
#[then(expr = "it (should )(still )(now )be/is( still)( now) {whose} turn( again)/move")]
fn whose_turn(world: &mut GameWorld, whose: Whose) {
    turn(world, AnyPlayer(whose.0));
}

/// This player has won.
#[then(expr = "{player} (should )have/has won( the game)")]
#[then(expr = "{player} (should )win(s)( the game)/won( the game)")]
#[then(expr = "{player} (should )be/is the winner")]
#[then(expr = "the winner (should )be/is {player}")]
fn has_won(world: &mut GameWorld, player: AnyPlayer) {
    expect_result(world, &player.0, "have won", |result| result == State::Won);
}

/// Another player has won, or the lone player has run out of chances.
#[then(expr = "{player} (should )have/has lost( the game)")]
#[then(expr = "{player} (should )lose(s)( the game)")]
fn has_lost(world: &mut GameWorld, player: AnyPlayer) {
    expect_result(world, &player.0, "have lost", |result| result == State::Lost);
}

/// The game goes on, or has ended in another way than this player's win.
#[then(expr = "{player} should not (have )won( yet)/win( yet)")]
fn has_not_won(world: &mut GameWorld, player: AnyPlayer) {
    expect_result(world, &player.0, "not have won", |result| result != State::Won);
}

/// The game goes on, or has ended without a winner.
#[then(expr = "there (should )be/is no winner( yet)")]
#[then(expr = "nobody (should )have/has won( yet)")]
fn no_winner(world: &mut GameWorld) {
    state(world, ShouldBe(false), State::Won);
}

/// Where the game stands. Only a lone player's game can be lost, and only a game for two drawn.
#[then(expr = "(the )game/it {should be} {state}( yet)")]
fn state(world: &mut GameWorld, is: ShouldBe, expected: State) {
    let (view, alone) = (world.game().view(), world.game().players().len() == 1);
    let actual = match view.status {
        Status::Turn(_) => State::InPlay,
        Status::Won(_) => State::Won,
        Status::Drawn => State::Drawn,
        Status::Lost => State::Lost,
    };
    let holds = expected == actual || (expected == State::Over && view.status.is_over());
    match (holds, expected, alone) {
        (false, State::Lost, false) if !is.0 => {
            lacks(world, "lone player to lose it. Say who has won or lost")
        }
        (false, State::Drawn, true) if !is.0 => lacks(world, "draws"),
        _ => {}
    }
    let [expected, actual] = [expected, actual].map(|state| match state {
        State::InPlay => "in play",
        State::Over => "over",
        State::Won => "won",
        State::Lost => "lost",
        State::Drawn => "drawn",
    });
    let not = if is.0 { "" } else { " not" };
    assert!(
        holds == is.0,
        "The game should{not} be {expected}, but is {actual}: {}",
        view.headline
    );
}

/// It has ended with no winner.
#[then(expr = "the game (should )end(s) in/as a draw/tie")]
fn ends_drawn(world: &mut GameWorld) {
    state(world, ShouldBe(true), State::Drawn);
}

/// The line under the board.
#[then(expr = "the game (should )say(s) {text}")]
fn headline(world: &mut GameWorld, line: Text) {
    same("The headline", line.0, world.game().view().headline);
}

/// The prompt for the next move.
#[then(expr = "the game (should )ask(s) {text}")]
fn asks(world: &mut GameWorld, prompt: Text) {
    same("The prompt", prompt.0, world.screen().prompt);
}

/// These whole words are in the printed game, the latest refusal or the room's answer. Blanks, as
/// in `_ a _`, are the whole hangman word.
#[then(expr = "I (should )see {text}")]
fn sees(world: &mut GameWorld, wanted: Text) {
    let mut seen = world.room.said.clone();
    if world.board().is_some() || seen.is_empty() {
        if wanted.0.contains('_') && world.screen().layout == Layout::Blanks {
            return words::word_reads(world, wanted);
        }
        let refusal = world.answer().and_then(Result::err).map(|it| format!("\n{it}"));
        seen += &format!("{}{}", world.game().view(), refusal.unwrap_or_default());
    }
    let text = wanted.0.trim();
    assert!(!text.is_empty(), "Empty text is part of any screen, so this step could not fail.");
    let in_word = |edge: Option<char>, next: Option<char>| {
        [edge, next].iter().all(|c| c.is_some_and(char::is_alphanumeric))
    };
    let is_whole = |(at, _): (usize, &str)| {
        !in_word(text.chars().next(), seen[..at].chars().last())
            && !in_word(text.chars().last(), seen[at + text.len()..].chars().next())
    };
    assert!(seen.match_indices(text).any(is_whole), "I should see \"{text}\", but I see:\n{seen}");
}

/// The time that the game has taken.
#[then(expr = "the clock (should )show(s) {count} second(s)")]
fn clock(world: &mut GameWorld, seconds: Count) {
    same("The clock", seconds.0, world.game().view().seconds);
}

/// The move that the latest hint suggests.
#[then(expr = "the hint (should )be/is {input}")]
fn hint_is(world: &mut GameWorld, input: Input) {
    same("The hint", spaced(&moves::typed(world, input)), spaced(&hint(world).input));
}

/// The latest hint as a sentence.
#[then(expr = "the hint (should )say(s) {text}")]
fn hint_says(world: &mut GameWorld, sentence: Text) {
    same("The hint", sentence.0, &hint(world).message);
}

/// The words that are still possible.
#[then(expr = "the hint (should )count(s) {count} possible word(s)")]
fn hint_counts(world: &mut GameWorld, words: Count) {
    let Some(remaining) = hint(world).remaining else {
        panic!("This game's hints count no words.")
    };
    same("The number of possible words", words.0, remaining);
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
    same("The number of ways", expected.0, ways);
}

/// The settings are refused, in a message that holds these words.
#[then(expr = "the game should not start, because {text}")]
fn does_not_start(world: &mut GameWorld, words: Text) {
    let Err(cause) = world.plan.start(&world.catalog) else { panic!("The game starts.") };
    mentions("The cause", &words.0, cause);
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

fn asked_hint(world: &GameWorld) -> Option<&Hint> {
    world.hint.as_ref().unwrap_or_else(|| panic!("No step has asked for a hint.")).as_ref()
}

fn hint(world: &GameWorld) -> &Hint {
    asked_hint(world).unwrap_or_else(|| panic!("No hint was given."))
}

fn answer(world: &mut GameWorld) -> Result<(), Refusal> {
    world.answer().unwrap_or_else(|| panic!("No move has been tried."))
}

pub(super) fn accepted(world: &mut GameWorld) {
    if let Err(refusal) = answer(world) {
        panic!("The move was refused as \"{}\": {refusal}", refusal.code());
    }
}

fn refusal(world: &mut GameWorld) -> Refusal {
    answer(world).err().unwrap_or_else(|| panic!("The move was accepted, not refused."))
}

/// Passes if how the game stands for one player is as `wanted`.
fn expect_result(world: &mut GameWorld, who: &Who, should: &str, wanted: fn(State) -> bool) {
    let (seat, view) = (world.seat(who), world.game().view());
    let result = match view.status {
        Status::Turn(_) => State::InPlay,
        Status::Won(winner) if winner == seat => State::Won,
        Status::Won(_) | Status::Lost => State::Lost,
        Status::Drawn => State::Drawn,
    };
    let name = view.players[seat.index()].name();
    assert!(wanted(result), "{name} should {should}, but the game says: {}", view.headline);
}
