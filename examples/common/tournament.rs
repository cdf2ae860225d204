//! Seeded games between two levels, which take turns to begin.

use std::error::Error;
use std::time::{Duration, Instant};

use parlour::{AnyMatch, Level, Match, Seat, Settings, Status, Strategy};

const GAMES: u64 = 200;

/// Prints a table, with a row for each level and its opponent.
pub fn print<G: Strategy>(pairs: &[(Level, Level)]) -> Result<(), Box<dyn Error>> {
    println!("| level | against | won | drawn | lost | its slowest move |");
    println!("| --- | --- | ---: | ---: | ---: | ---: |");
    for &(level, against) in pairs {
        let ([mut won, mut drawn, mut lost], mut slowest) = ([0; 3], Duration::ZERO);
        for seed in 0..GAMES {
            let seat = Seat::new((seed % 2) as u8);
            let mut game = Match::<G>::start(&Settings::new().seed(seed))?;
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
