//! How the levels of `bots::search` fare against each other at Reversi, and how long they think.
//!
//! `cargo run --release --example reversi-tournament`

mod discs;
mod game;
#[path = "../common/tournament.rs"]
mod tournament;

use parlour::Level::{Easy, Hard, Medium, Random};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    tournament::print::<game::Reversi>(&[
        (Easy, Random),
        (Medium, Random),
        (Medium, Easy),
        (Hard, Medium),
    ])
}
