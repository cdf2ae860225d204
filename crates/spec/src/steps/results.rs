//! Checks of whose turn it is, and of how the game ended.

use cucumber::then;
use parlour_engine::Status;

use super::lacks;
use super::parameters::{AnyPlayer, Count, ShouldBe, State, Whose};
use crate::world::{GameWorld, Who};

/// This player is to move.
#[then(expr = "it (should )(still )(now )be/is( still)( now) the turn of {player}")]
#[then(expr = "{player} (should )(still )be/is( still) to move/play")]
#[then(expr = "{player} goes/moves/plays/is next")]
#[then(expr = "{player} should move/play/be next")]
#[then(expr = "the next/current player (should )be/is {player}")]
fn turn(world: &mut GameWorld, player: AnyPlayer) {
    whose_turn(world, ShouldBe(true), Whose(player.0));
}

/// Whether it is this player's turn.
#[then(expr = "it {should be} {whose} turn( again)/move")]
fn whose_turn(world: &mut GameWorld, is: ShouldBe, whose: Whose) {
    let (seat, view) = (world.seat(&whose.0), world.game().view());
    let (name, not) = (view.players[seat.index()].name(), if is.0 { "" } else { " not" });
    let holds = view.status == Status::Turn(seat);
    assert!(holds == is.0, "{name} should{not} be to move, but the game says: {}", view.headline);
}

/// The same, for short.
#[then(expr = "it's/it’s (still )(now ){whose} turn( again)")]
fn whose_turn_for_short(world: &mut GameWorld, whose: Whose) {
    whose_turn(world, ShouldBe(true), whose);
}

/// No move has been played, and this player is to move.
#[then(expr = "{player} should go/move/play/start first")]
fn is_first(world: &mut GameWorld, player: AnyPlayer) {
    assert!(world.game().view().history.is_empty(), "The first move has been played already.");
    turn(world, player);
}

/// This player has won.
#[then(expr = "{player} (should )have/has won( the game)")]
#[then(expr = "{player} (should )win(s)( the game)/won( the game)")]
#[then(expr = "{player} (should )be/is the winner")]
#[then(expr = "the winner (should )be/is {player}")]
#[then(expr = "the game (should )be/is won by {player}")]
fn has_won(world: &mut GameWorld, player: AnyPlayer) {
    expect_result(world, &player.0, "have won", |result| result == State::Won);
}

/// The game is won, after this many moves in all.
#[then(
    expr = "{player} (should )win(s)/(should )(have )won in {count} guess(es)/move(s)/try/tries"
)]
fn has_won_in(world: &mut GameWorld, player: AnyPlayer, moves: Count) {
    has_won(world, player);
    super::same("The number of moves", moves.0, world.game().view().history.len()).or_fail(world);
}

/// Another player has won, or the lone player has run out of chances.
#[then(expr = "{player} (should )have/has lost( the game)")]
#[then(expr = "{player} (should )lose(s)( the game)")]
fn has_lost(world: &mut GameWorld, player: AnyPlayer) {
    expect_result(world, &player.0, "have lost", |result| result == State::Lost);
}

/// The game ended because this player gave up.
#[then(expr = "{player} should have resigned")]
fn has_resigned(world: &mut GameWorld, player: AnyPlayer) {
    let (seat, view) = (world.seat(&player.0), world.game().view());
    let name = view.players[seat.index()].name();
    assert!(
        view.resigned == Some(seat),
        "{name} has not resigned. The game says: {}",
        view.headline
    );
}

/// This player has won because the other gave up.
#[then(expr = "{player} (should )win(s)/(should )(have )(has )won by resignation")]
fn has_won_by_resignation(world: &mut GameWorld, player: AnyPlayer) {
    has_won(world, player);
    assert!(world.game().view().resigned.is_some(), "The game was won, but nobody resigned.");
}

/// The game goes on, or has ended in another way than this player's win.
#[then(expr = "{player} should not have won( yet)")]
#[then(expr = "{player} has/have not won( yet)")]
#[then(expr = "{player} should/does/do not win( yet)")]
fn has_not_won(world: &mut GameWorld, player: AnyPlayer) {
    expect_result(world, &player.0, "not have won", |result| result != State::Won);
}

/// The game goes on, or has ended without a winner.
#[then(expr = "there (should )be/is no winner( yet)")]
#[then(expr = "nobody (should )have/has won( yet)")]
#[then(expr = "nobody (should )win(s)")]
#[then(expr = "no one (should )win(s)/(should )(have )(has )won( yet)")]
fn no_winner(world: &mut GameWorld) {
    state(world, ShouldBe(false), State::Won);
}

/// Where the game stands. Only a lone player's game can be lost, and only a game for two drawn.
#[then(expr = "(the )game/it {should be} {state}( yet)")]
pub(super) fn state(world: &mut GameWorld, is: ShouldBe, expected: State) {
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

/// It has ended, in whatever way.
#[then(expr = "the game (should )end(s)/(should )(have )(has )ended")]
fn has_ended(world: &mut GameWorld) {
    state(world, ShouldBe(true), State::Over);
}

/// It has not ended.
#[then(expr = "the game (should )go(es) on")]
#[then(expr = "the game should continue")]
fn goes_on(world: &mut GameWorld) {
    state(world, ShouldBe(true), State::InPlay);
}

/// It has ended with no winner.
#[then(expr = "the game (should )end(s) in/as a draw/tie")]
#[then(expr = "the result (should )be/is a draw/tie")]
#[then(expr = "it's/it’s a draw/tie")]
fn ends_drawn(world: &mut GameWorld) {
    state(world, ShouldBe(true), State::Drawn);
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
