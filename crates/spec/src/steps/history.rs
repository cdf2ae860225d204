//! Checks of the moves that have been played, and of those that can be.

use cucumber::then;
use parlour_engine::AnyMatch;

use super::cells::typed;
use super::expect::{as_shown, assert_same, spaced};
use super::parameters::{AnyPlayer, Count, Move, Moves};
use crate::world::GameWorld;
use crate::world::journal::Need;

const MOST_WAYS: usize = 100_000;
const MOST_MOVES: usize = 100;

/// Checks the latest move that anyone has played.
#[then(expr = "the last move should be {move}")]
fn last_move_is(world: &mut GameWorld, own: Move) {
    let Some(last) = world.history().pop() else { panic!("No move has been played.") };
    assert_same("The last move", spaced(&typed(world, own)), spaced(&last));
}

/// Checks every move that has been played, in order.
#[then(expr = "the moves so far should be {moves}")]
fn moves_are(world: &mut GameWorld, moves: Moves) {
    let history = world.history().join(" ");
    assert_same("The list of moves", spaced(&moves.0.join(" ")), spaced(&history));
}

/// Checks how many moves have been played in all.
#[then(expr = "there should have been {count} move(s)")]
fn moves_number(world: &mut GameWorld, count: Count) {
    assert_same("The number of moves", count.0, world.history().len());
}

/// Checks that this move is among those of this player.
#[then(expr = "{player} should have played/guessed {move}")]
fn has_played(world: &mut GameWorld, player: AnyPlayer, own: Move) {
    let (seat, text) = (world.seat(&player.0), typed(world, own));
    let all = world.game().movers().into_iter().zip(world.history());
    let played = Vec::from_iter(all.filter(|&(mover, _)| mover == seat).map(|(_, text)| text));
    let list = if played.is_empty() { "none".to_owned() } else { played.join(", ") };
    assert!(played.contains(&as_shown(world, &text)), "That player's moves are: {list}.");
}

/// Checks who played or tried the latest move.
#[then(expr = "{player} should have made the last move")]
fn made_last_move(world: &mut GameWorld, player: AnyPlayer) {
    for seat in world.latest_movers() {
        assert!(world.is(&player.0, seat), "The last move was {}'s.", world.name_of(seat));
    }
}

/// Checks every move on offer, in order.
#[then(expr = "the legal moves should be {moves}")]
fn legal_moves_are(world: &mut GameWorld, moves: Moves) {
    world.game();
    let viewer = world.viewer();
    let game = world.game();
    let legal = viewer.map_or_else(|| game.moves(), |seat| game.moves_for(Some(seat))).join(" ");
    assert_same("The list of legal moves", spaced(&moves.0.join(" ")), spaced(&legal));
}

/// Counts the sequences of legal moves from here, up to 100,000.
#[then(expr = "there should be {count} way(s) to play the next {count} move(s)")]
fn ways_number(world: &mut GameWorld, expected: Count, moves: Count) {
    assert!(moves.0 <= MOST_MOVES, "Ways are counted for at most {MOST_MOVES} moves.");
    world.needs(Need::Questions);
    let game = world.game().fork();
    // Each length in turn: past the end of a game there are no ways at all, however many lead there.
    let longer = |ways, length| if ways > 0 { count_ways(game.fork(), length) } else { 0 };
    assert_same("The number of ways", expected.0, (1..=moves.0).fold(1, longer));
}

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
