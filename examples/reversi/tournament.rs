//! How the levels of `bots::search` fare against each other at Reversi, and how long they think.
//!
//! `cargo run --release --example reversi-tournament`

mod discs;
mod game;

use std::error::Error;
use std::time::{Duration, Instant};

use parlour::{AnyMatch, Level, Match, Seat, Settings, Status};

use game::Reversi;

const GAMES: u64 = 200;

fn main() -> Result<(), Box<dyn Error>> {
    use Level::{Easy, Hard, Medium, Random};
    println!("| level | against | won | drawn | lost | its slowest move |");
    println!("| --- | --- | ---: | ---: | ---: | ---: |");
    for (level, against) in [(Easy, Random), (Medium, Random), (Medium, Easy), (Hard, Medium)] {
        let ([mut won, mut drawn, mut lost], mut slowest) = ([0; 3], Duration::ZERO);
        for seed in 0..GAMES {
            let seat = Seat::new((seed % 2) as u8);
            let mut game = Match::<Reversi>::start(&Settings::new().seed(seed))?;
            while let Status::Turn(mover) = game.status() {
                let start = Instant::now();
                game.play_computer(if mover == seat { level } else { against })?;
                slowest = slowest.max(if mover == seat { start.elapsed() } else { slowest });
            }
            match game.status() {
                Status::Won(winner) if winner == seat => won += 1,
                Status::Drawn => drawn += 1,
                _ => lost += 1,
            }
        }
        println!("| {level} | {against} | {won} | {drawn} | {lost} | {slowest:.1?} |");
    }
    Ok(())
}
