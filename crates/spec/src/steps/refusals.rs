//! Checks of how the latest moves were answered. Each speaks of all the moves of one step.

use cucumber::gherkin::Step;
use cucumber::then;
use parlour_engine::Refusal;

use super::expect::{assert_same, table};
use super::parameters::{Should, Text};
use crate::evidence::Failure;
use crate::world::GameWorld;

/// Checks whether the latest move was played or refused.
#[then(expr = "the move {should} be accepted")]
pub(super) fn is_accepted(world: &mut GameWorld, should: Should) {
    if !should.0 {
        refusals(world);
    } else if let Some(refusal) = world.answers().into_iter().find_map(Result::err) {
        panic!("The move was refused as \"{}\": {refusal}", refusal.code());
    }
}

/// Checks that it was refused with this code.
#[then(expr = "the move should be refused as {text}")]
pub(super) fn is_refused_as(world: &mut GameWorld, code: Text) {
    for refusal in refusals(world) {
        let (expected, actual) = (&code.0, refusal.code().as_str());
        if expected != actual {
            let cause =
                format!("The refusal should be \"{expected}\", but is \"{actual}\": {refusal}");
            Failure::from(cause).comparing(expected, actual).raise();
        }
    }
}

/// Checks all the facts that the refusal gives a program, with a name and its value in each row.
#[then(expr = "the refusal should carry(:)")]
fn refusal_carries(world: &mut GameWorld, step: &Step) {
    let mut expected: Vec<_> = table(step).iter().map(|row| row.join(": ")).collect();
    let refusal = world.refusal();
    let mut actual =
        Vec::from_iter(refusal.fields().map(|(name, value)| format!("{name}: {value}")));
    expected.sort();
    actual.sort();
    assert_same("What the refusal carries", expected.join("\n"), actual.join("\n"));
}

fn refusals(world: &mut GameWorld) -> Vec<Refusal> {
    let answers = world.answers();
    let (moves, refusals) =
        (answers.len(), Vec::from_iter(answers.into_iter().filter_map(Result::err)));
    assert!(!refusals.is_empty(), "The move was accepted, not refused.");
    assert!(
        refusals.len() == moves,
        "Only {} of that step's {moves} moves was refused. Give that move a step of its own.",
        refusals.len()
    );
    world.has_checked_refusal();
    refusals
}
