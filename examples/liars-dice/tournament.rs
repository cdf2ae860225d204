//! How the levels of `bots::ismcts` fare against each other at Liar's Dice for two.
//!
//! `cargo run --release --example liars-dice-tournament`

mod game;
#[path = "../common/tournament.rs"]
mod tournament;

use parlour::Level::{Easy, Hard, Medium, Random};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    tournament::print::<game::LiarsDice>(&[
        (Easy, Random),
        (Medium, Random),
        (Hard, Easy),
        (Hard, Medium),
    ])
}
