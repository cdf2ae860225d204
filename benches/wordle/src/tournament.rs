//! Every level plays every bundled secret, with seeded dice.

use std::collections::HashMap;

use parlour::games::{Hangman, Wordle};
use parlour::words::WordList;
use parlour::{Dice, Level, Match, Settings, Status, Strategy};

use crate::Outcome;

pub fn run() -> Outcome {
    let answers = WordList::wordle_answers();
    play::<Wordle>("Wordle", &Settings::new(), &answers)?;
    play::<Wordle>("hard mode", &Settings::new().hard_mode(true), &answers)?;
    play::<Hangman>("hangman", &Settings::new(), &WordList::hangman())
}

fn play<G: Strategy>(name: &str, settings: &Settings, secrets: &WordList) -> Outcome {
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Perfect] {
        let (mut won, mut moves, mut chances) = (0, 0, 0);
        // The top two levels roll no dice, so a position need only be thought about once.
        let mut known = HashMap::new();
        for (seed, secret) in (0..).zip(secrets.words()) {
            let mut game =
                Match::<G>::start(&settings.clone().secret(secret.as_str()))?.game().clone();
            let mut dice = Dice::new(seed);
            while !game.status().is_over() {
                let view = game.view(None);
                let mut choose = || G::choose(&view, level, &mut dice);
                let chosen = match level {
                    Level::Easy | Level::Medium => choose(),
                    _ => known.entry(format!("{view:?}")).or_insert_with(choose).clone(),
                };
                game.play(chosen.ok_or("no move")?)?;
                moves += 1;
            }
            won += usize::from(matches!(game.status(), Status::Won(_)));
            chances += G::screen(&game.view(None)).chances.unwrap_or(0);
        }
        let games = secrets.words().len();
        let mean = |sum: usize| sum as f64 / games as f64;
        println!(
            "{name:10} {level:8} won {won} of {games} ({:.2}%), {moves} moves ({:.3} a game), {:.3} chances left",
            100.0 * mean(won),
            mean(moves),
            mean(chances)
        );
    }
    Ok(())
}
