//! Steps that act on the match.

use cucumber::{given, when};

use super::Outcome;
use super::cells::typed;
use super::parameters::{Count, Move, Moves, Person, Text};
use crate::world::journal::Need;
use crate::world::{GameWorld, Who};

/// Plays a move, whose refusal fails the scenario unless a step goes on to check it.
#[when(expr = "{person} play(s) {move}")]
fn plays(world: &mut GameWorld, person: Person, own: Move) {
    let (seat, text) = (world.mover(&person.0), typed(world, own));
    world.play(seat, &text);
}

/// Tries a move, which may be refused.
#[when(expr = "{person} tries/try to play {move}")]
fn tries(world: &mut GameWorld, person: Person, own: Move) {
    let (seat, text) = (world.mover(&person.0), typed(world, own));
    _ = world.try_to_play(seat, &text);
}

/// Plays moves in order, each for whoever is next, and fails if one is refused.
#[given(expr = "the moves {moves} have been played")]
#[when(expr = "the moves {moves} are played")]
fn moves_played(world: &mut GameWorld, moves: Moves) {
    moves.0.iter().for_each(|text| world.play_surely(text));
}

/// Plays a move as soon as that player's turn comes, and fails if it is refused.
#[given(expr = "{person} has/have played/guessed {move}")]
fn has_played(world: &mut GameWorld, person: Person, own: Move) {
    world.play_in_turn(|world| (world.mover(&person.0), typed(world, own)));
}

/// Has a move accepted or refused without playing it.
#[when(expr = "I ask whether I may play {move}")]
fn asks(world: &mut GameWorld, own: Move) {
    let (seat, text) = (world.mover(&Who::Me), typed(world, own));
    world.needs(Need::Questions);
    _ = world.attempt(|game| game.check_as(seat, &text));
    world.story().start_here();
}

/// Takes a move back, which is accepted or refused as a move is.
#[when(expr = "I undo")]
fn undoes(world: &mut GameWorld) {
    world.act(Need::TakingBack, |game| game.undo());
}

/// Gives up, in turn or not, which is accepted or refused as a move is.
#[when(expr = "{person} resign(s)")]
fn resigns(world: &mut GameWorld, person: Person) {
    let seat = world.resigner(&person.0);
    world.act(Need::TakingBack, |game| game.resign(seat));
}

/// Abandons the game for a new one with the same settings, as Clear and Play again do.
#[when(expr = "I restart/clear the game")]
fn restarts(world: &mut GameWorld) -> Outcome {
    world.assert_refusal_was_checked();
    Ok(world.play_with(Need::TakingBack).restart()?)
}

/// Moves the clock on.
#[when(expr = "{count} second(s) pass(es)")]
fn time_passes(world: &mut GameWorld, seconds: Count) {
    world.pass_time(seconds.0 as u64);
}

/// Seats a person in mid-game.
#[when(expr = "{text} takes the seat of {person}")]
fn takes_seat(world: &mut GameWorld, name: Text, person: Person) -> Outcome {
    let seat = world.seat(&person.0);
    Ok(world.play_with(Need::Questions).set_player(seat, name.0.into())?)
}
