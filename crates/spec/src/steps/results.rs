//! Checks of whose turn it is, and of how the game ended.

use cucumber::then;
use parlour_engine::save::{Entry, Save};
use parlour_engine::{Seat, Status};

use super::parameters::{AnyPlayer, OwnResult, Should, State, Whose};
use crate::world::GameWorld;
use crate::world::journal::Seen;

/// Checks whether this player is to move.
#[then(expr = "it {should} be {whose} turn")]
pub(super) fn has_turn(world: &mut GameWorld, should: Should, whose: Whose) {
    world.sees(Seen::Turn);
    let (seat, view) = (world.seat(&whose.0), world.view());
    let (name, holds) = (world.name_of(seat), view.status == Status::Turn(seat));
    assert!(holds == should.0, "{name} {should} be to move, but the game says: {}", view.headline);
}

/// Checks how the game ended for one player, who has lost as soon as they are out.
#[then(expr = "{player} {should} have {result}")]
fn has_result(world: &mut GameWorld, player: AnyPlayer, should: Should, result: OwnResult) {
    let (seat, view) = (world.seat(&player.0), world.view());
    let holds = match (result.0.as_str(), world.status()) {
        ("won", status) => status == Status::Won(seat),
        ("lost", _) if view.out.contains(&seat) => true,
        ("lost", Status::Won(winner)) => winner != seat,
        ("lost", status) => status == Status::Lost,
        _ => has_resigned(world, seat),
    };
    let (name, says) = (world.name_of(seat), view.headline);
    assert!(holds == should.0, "{name} {should} have {}, but the game says: {says}", result.0);
}

fn has_resigned(world: &mut GameWorld, seat: Seat) -> bool {
    let log = world.game().save().parse::<Save>().map(|save| save.log).unwrap_or_default();
    log.iter().any(|entry| matches!(entry, Entry::Resigned(own) if *own == seat))
}

/// Checks where the game stands; only a lone player's can be lost, and only a game for two drawn.
#[then(expr = "the game {should} be {state}")]
fn is_in_state(world: &mut GameWorld, should: Should, state: State) {
    let (status, view) = (world.status(), world.view());
    let actual = match status {
        Status::Turn(_) => "in play",
        Status::Won(_) => "won",
        Status::Drawn => "drawn",
        Status::Lost => "lost",
    };
    let holds = match (state.0.as_str(), view.players.len()) {
        (expected, _) if expected == actual => true,
        ("over", _) => status.is_over(),
        ("resigned", _) => view.resigned.is_some(),
        ("lost", 2..) if !should.0 => {
            world.lacks("lone player to lose it. Say who has won or lost")
        }
        ("drawn", 1) if !should.0 => world.lacks("draws"),
        _ => false,
    };
    assert!(
        holds == should.0,
        "The game {should} be {}, but is {actual}: {}",
        state.0,
        view.headline
    );
}
