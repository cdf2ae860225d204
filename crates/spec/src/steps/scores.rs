//! Checks of a game that keeps a score.

use cucumber::then;

use super::expect::assert_same;
use super::parameters::Count;
use crate::world::GameWorld;

/// Checks two counts, in the order that the game shows them.
#[then(expr = "the score should be {count} to {count}")]
fn score_is(world: &mut GameWorld, first: Count, second: Count) {
    let points = Vec::from_iter(world.screen().score.iter().map(|score| score.points.to_string()));
    if points.is_empty() {
        world.lacks("score");
    }
    assert_same("The score", format!("{} to {}", first.0, second.0), points.join(" to "));
}
