//! Liar's Dice: chance, hidden hands and two to four players, from the public API alone.
//!
//! ```sh
//! cargo run --release --example liars-dice                    # the games room
//! cargo run --release --example liars-dice serve              # in browsers
//! cargo run --example liars-dice spec examples/liars-dice     # its specification
//! ```

mod game;

use std::process::ExitCode;

use cucumber::then;
use parlour::spec::GameWorld;
use parlour::{Catalog, Game};

use game::LiarsDice;

/// Counts the dice under one player's cup.
#[then(expr = "{word} should hold {int} die/dice")]
fn holds(world: &mut GameWorld, mark: String, expected: usize) {
    let seat = LiarsDice::INFO.seat(&mark).expect("a player is A, B, C or D");
    assert_eq!(world.state::<LiarsDice>().dice(seat).len(), expected, "the dice of {mark}");
}

fn main() -> ExitCode {
    parlour::cli::run(Catalog::empty().with::<LiarsDice>())
}

#[test]
fn liars_dice_keeps_the_laws() -> Result<(), parlour::conformance::Violation> {
    parlour::conformance::check::<LiarsDice>(&parlour::Settings::new().seats(3))
}

#[test]
fn liars_dice_keeps_to_its_specification() {
    let catalog = Catalog::empty().with::<LiarsDice>();
    let outcome = parlour::spec::Spec::new("examples/liars-dice").catalog(catalog).run();
    assert_eq!(outcome, ExitCode::SUCCESS);
}
