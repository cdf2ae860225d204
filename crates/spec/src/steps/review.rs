//! Checks of a game's review.

use cucumber::gherkin::Step;
use cucumber::then;
use parlour_engine::bots::review::{Review, SCOPE};

use super::expect::{assert_same, table};
use crate::world::GameWorld;
use crate::world::journal::Need;

/// Checks the game so far beside best play, with a row of headings and then a row for each move.
#[then(expr = "the review should be(:)")]
fn review_is(world: &mut GameWorld, step: &Step) {
    world.needs(Need::Computer);
    let (headings, rows) = Review::of(world.game()).unwrap_or_else(|| panic!("{SCOPE}")).table();
    let rows = rows.into_iter().map(|(_, cells)| cells.join(" | "));
    let actual: Vec<_> = std::iter::once(headings.join(" | ")).chain(rows).collect();
    let expected: Vec<_> = table(step).iter().map(|cells| cells.join(" | ")).collect();
    assert_same("The review", expected.join("\n"), actual.join("\n"));
}
