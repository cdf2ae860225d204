//! The specification on cucumber's own parser, runner and writer, with nothing of ours but the world.
#![cfg(feature = "spec")]

use cucumber::writer::{Basic, Coloring, Stats, Verbosity};
use cucumber::{World as _, WriterExt as _, cli};
use parlour::spec::GameWorld;

/// How many steps passed, and how many did not.
fn run(path: &'static str) -> (usize, usize) {
    let writer = Basic::raw(std::io::sink(), Coloring::Never, Verbosity::Default);
    let cucumber = GameWorld::cucumber().with_writer(writer.summarized().assert_normalized());
    let run = cucumber.with_cli(cli::Opts::<_, _, _, cli::Empty>::default()).run(path);
    let writer = futures::executor::block_on(run);
    let steps = writer.steps_stats();
    (steps.passed, steps.failed + steps.skipped + Stats::<GameWorld>::parsing_errors(&writer))
}

#[test]
fn every_step_of_the_specification_passes_and_a_false_one_fails() {
    let (passed, others) = run("features");
    assert!(passed > 1_000 && others == 0, "{passed} passed, {others} did not");
    assert!(run("tests/interop/failing/words").1 > 0);
}

#[test]
fn our_other_wordings_are_understood_too() {
    let (passed, others) = run("tests/scenarios");
    assert!(passed > 500 && others == 0, "{passed} passed, {others} did not");
}
