//! The computer's moves and hints.

use cucumber::{then, when};

use super::cells::typed;
use super::expect::{assert_same, spaced};
use super::parameters::{ComputerLevel, Count, Move, Text};
use super::screen::given_hint;
use super::turn_loop;
use crate::world::journal::Need;
use crate::world::{GameWorld, Who};

/// Has the computer play one move, for whoever is next.
#[when(expr = "the {level} computer moves")]
fn computer_moves(world: &mut GameWorld, level: ComputerLevel) {
    world.act(Need::Computer, |game| game.play_computer(level.0));
}

/// Has it play every move that is left, for every seat.
#[when(expr = "the {level} computer plays to the end")]
fn plays_to_the_end(world: &mut GameWorld, level: ComputerLevel) {
    turn_loop::filming(world, |world| {
        computer_moves(world, ComputerLevel(level.0));
        while !world.game().status().is_over() {
            computer_moves(world, ComputerLevel(level.0));
        }
    });
}

/// Checks the level at which the computer is seated, which may be lower than was asked for.
#[then(expr = "the computer's level should be {text}")]
fn level_is(world: &mut GameWorld, level: Text) {
    let seat = world.seat(&Who::Computer);
    let actual = world.game().players()[seat.index()].level().map(|level| level.to_string());
    assert_same("The computer's level", level.0, actual.unwrap_or_default());
}

/// Asks for a hint for whoever is next.
#[when(expr = "I ask for a hint")]
fn asks_for_hint(world: &mut GameWorld) {
    world.ask_for_hint();
}

/// Checks the move that the latest hint suggests.
#[then(expr = "the hint should be {move}")]
fn hint_is(world: &mut GameWorld, own: Move) {
    assert_same("The hint", spaced(&typed(world, own)), spaced(&given_hint(world).input));
}

/// Checks how many words the latest hint finds still possible.
#[then(expr = "the hint should count {count} possible word(s)")]
fn hint_counts(world: &mut GameWorld, words: Count) {
    let Some(left) = given_hint(world).remaining else { panic!("This hint counts no words.") };
    assert_same("The number of possible words", words.0, left);
}
