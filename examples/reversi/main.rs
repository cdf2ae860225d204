//! Reversi, with every front end that parlour has, from the public API alone.
//!
//! ```sh
//! cargo run --release --example reversi                  # the games room
//! cargo run --release --example reversi serve            # in a browser
//! cargo run --example reversi spec examples/reversi      # its specification
//! ```

mod discs;
mod game;

use std::process::ExitCode;

use parlour::Catalog;

use game::Reversi;

fn main() -> ExitCode {
    parlour::cli::run(Catalog::empty().with::<Reversi>())
}

#[test]
fn reversi_keeps_the_laws() -> Result<(), parlour::conformance::Violation> {
    parlour::conformance::check::<Reversi>(&parlour::Settings::new().set("size", 6))
}

#[test]
fn reversi_keeps_to_its_specification() {
    let catalog = Catalog::empty().with::<Reversi>();
    let outcome = parlour::spec::Spec::new("examples/reversi").catalog(catalog).run();
    assert_eq!(outcome, ExitCode::SUCCESS);
}
