//! Checks of how the latest input was answered.

use cucumber::gherkin::Step;
use cucumber::then;
use parlour_engine::screen::Layout;
use parlour_engine::words::letters;
use parlour_engine::{Event, Refusal};

use super::parameters::{Code, ShouldBe, Text};
use super::{mentions, same, same_lines, table};
use crate::outcome::Failure;
use crate::world::GameWorld;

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
fn refused_as(world: &mut GameWorld, reason: Code) {
    let refusal = refusal(world);
    let (expected, actual) = (reason.code, refusal.code().as_str());
    if expected != actual {
        let cause = format!("The refusal should be \"{expected}\", but is \"{actual}\": {refusal}");
        world.fail(Failure::from(cause).comparing(&expected, actual));
    }
    // One code stands for both, and only the input tells which it was.
    if reason.words.ends_with("short") || reason.words.ends_with("long") {
        let screen = world.screen();
        let needed = if screen.layout == Layout::Tiles { screen.rows[0].len() } else { 1 };
        let input = world.story().events.iter().rev().find_map(|event| match event {
            Event::Input { text, .. } => Some(letters(text.trim()).count()),
            _ => None,
        });
        let is_short = input.is_some_and(|length| length < needed);
        assert!(
            is_short == reason.words.ends_with("short"),
            "It is the other way round: {refusal}"
        );
    }
}

/// The same; or, in quotes, a part of the message.
#[then(expr = "the/my/that move/guess/letter/word (should )be/is refused/rejected because {code}")]
#[then(expr = "I (should )be/am told( that) {code}")]
fn refused_because(world: &mut GameWorld, reason: Code) {
    let says_so = reason.words.is_empty() && reason.code.contains(' ');
    if says_so { refusal_mentions(world, Text(reason.code)) } else { refused_as(world, reason) }
}

/// The whole message of that refusal.
#[then(expr = "the refusal( message)/error( message)/message (should )say(s) {text}")]
#[then(expr = "the( refusal)( error) message (should )be/is {text}")]
fn refusal_says(world: &mut GameWorld, message: Text) {
    same("The refusal", message.0, refusal(world)).or_fail(world);
}

/// A part of that message.
#[then(expr = "the refusal/error/message (should )mention(s)/(should )contain(s) {text}")]
fn refusal_mentions(world: &mut GameWorld, words: Text) {
    mentions("The refusal", &words.0, refusal(world)).or_fail(world);
}

/// All the facts that it gives a program: a name and its value in each row. A list has spaces
/// between its items.
#[then(expr = "the refusal should carry(:)")]
fn refusal_carries(world: &mut GameWorld, step: &Step) {
    let mut expected: Vec<_> = table(step).iter().map(|row| row.join(": ")).collect();
    let refusal = refusal(world);
    let mut actual: Vec<_> =
        refusal.fields().map(|(name, value)| format!("{name}: {value}")).collect();
    expected.sort();
    actual.sort();
    same_lines(world, "What the refusal carries", &expected.join("\n"), &actual.join("\n"));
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
