//! Checks of a game's review.

use cucumber::gherkin::Step;
use cucumber::then;
use parlour_engine::bots::review::{Review, SCOPE};

use super::{same_lines, table};
use crate::world::GameWorld;

/// The game so far beside best play: a row of headings, then a row for each move.
#[then(expr = "the review should be(:)")]
fn review(world: &mut GameWorld, step: &Step) {
    let (headings, rows) = Review::of(world.game()).unwrap_or_else(|| panic!("{SCOPE}")).table();
    let rows = rows.into_iter().map(|(_, cells)| cells.join(" | "));
    let actual: Vec<_> = std::iter::once(headings.join(" | ")).chain(rows).collect();
    let expected: Vec<_> = table(step).iter().map(|cells| cells.join(" | ")).collect();
    same_lines(world, "The review", &expected.join("\n"), &actual.join("\n"));
}
