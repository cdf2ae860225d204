//! A seeded tournament between the levels, which also times the perfect player.

use std::time::{Duration, Instant};

use parlour::bots::connect_four::Solver;
use parlour::games::ConnectFour;
use parlour::{Dice, Game, Level, Seat, Status, Strategy};

use crate::Outcome;

/// The stronger level, the weaker, and how many games they play. They take turns to begin.
const PAIRINGS: [(Level, Level, usize); 7] = [
    (Level::Easy, Level::Random, 200),
    (Level::Medium, Level::Easy, 200),
    (Level::Hard, Level::Medium, 200),
    (Level::Perfect, Level::Hard, 100),
    (Level::Perfect, Level::Medium, 100),
    (Level::Perfect, Level::Easy, 100),
    (Level::Perfect, Level::Random, 100),
];

/// Plays one game, adding the time of each perfect move to `answers`. Only the
/// first seat may be perfect, and it must do as well as any position promised.
fn play(levels: [Level; 2], seed: u64, answers: &mut Vec<Duration>) -> Outcome<Status> {
    let first = Seat::new((seed % 2) as u8);
    let (mut game, mut dice, mut met) = (ConnectFour::new(first), Dice::new(seed), Vec::new());
    while let Status::Turn(seat) = game.status() {
        let (level, start) = (levels[seat.index()], Instant::now());
        let column = ConnectFour::choose(&game, level, &mut dice).ok_or("no move was chosen")?;
        if level == Level::Perfect {
            answers.push(start.elapsed());
            met.push(game);
        }
        game.play(column)?;
    }
    let result = match game.status() {
        Status::Won(Seat::FIRST) => return Ok(game.status()),
        Status::Won(_) => -1,
        _ => 0,
    };
    // A solver of its own, so that checking makes no later answer quicker.
    let referee = Solver::new();
    if met.iter().any(|position| referee.score(position).signum() > result) {
        return Err(format!("perfect gave away game {seed} of {levels:?}").into());
    }
    Ok(game.status())
}

pub fn tournament() -> Outcome {
    println!("| level | against | won | drawn | lost |\n| --- | --- | ---: | ---: | ---: |");
    let (mut answers, mut seeds) = (Vec::new(), 0..);
    for (stronger, weaker, games) in PAIRINGS {
        let (mut won, mut drawn, mut lost) = (0, 0, 0);
        for seed in seeds.by_ref().take(games) {
            match play([stronger, weaker], seed, &mut answers)? {
                Status::Won(Seat::FIRST) => won += 1,
                Status::Won(_) => lost += 1,
                _ => drawn += 1,
            }
        }
        println!("| {stronger} | {weaker} | {won} | {drawn} | {lost} |");
    }

    answers.sort();
    let slowest_of = |percent: usize| answers[(answers.len() * percent).div_ceil(100) - 1];
    let quick = answers.partition_point(|answer| answer.as_secs() < 1);
    println!("\n| perfect moves | within 1 s | median | 95% | 99% | worst |");
    println!("| ---: | ---: | ---: | ---: | ---: | ---: |");
    let times = [50, 95, 99, 100].map(|percent| format!("{:.1?}", slowest_of(percent)));
    let share = 100.0 * quick as f64 / answers.len() as f64;
    println!("| {} | {share:.1}% | {} |", answers.len(), times.join(" | "));
    Ok(())
}
