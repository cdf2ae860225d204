//! How much CPU time a hint takes, on the bundled lists and on very large ones.

use std::ops::RangeInclusive;

use cpu_time::ThreadTime;
use parlour::games::{Hangman, Wordle};
use parlour::words::WordList;
use parlour::{Dice, Level, Match, Settings, Strategy};

use crate::Outcome;

const LARGE: usize = 500_000;

pub fn run() -> Outcome {
    let lists = [
        ("bundled", Settings::new(), 200),
        ("500,000 words, 26 letters", Settings::new().words(made_up('a'..='z')?), 20),
        ("500,000 words, 1,000 letters", Settings::new().words(made_up('一'..='凧')?), 20),
    ];
    for (name, settings, games) in lists {
        measure::<Wordle>(&format!("Wordle, {name}"), &settings, games)?;
        measure::<Wordle>(&format!("hard mode, {name}"), &settings.clone().hard_mode(true), games)?;
        measure::<Hangman>(&format!("hangman, {name}"), &settings, games)?;
    }
    Ok(())
}

/// Five-letter words in which, as in a language, some letters are far commoner than others.
fn made_up(letters: RangeInclusive<char>) -> Outcome<WordList> {
    let (letters, mut dice) = (letters.collect::<Vec<_>>(), Dice::new(1));
    let mut letter = || letters[dice.below(letters.len()).min(dice.below(letters.len()))];
    let mut words = std::collections::BTreeSet::new();
    while words.len() < LARGE {
        words.insert([letter(), letter(), letter(), letter(), letter(), '\n']);
    }
    Ok(words.into_iter().flatten().collect::<String>().parse()?)
}

/// Asks for a hint before every move of games played at random and at the easy level in turn.
fn measure<G: Strategy>(name: &str, settings: &Settings, games: u64) -> Outcome {
    let mut times = Vec::new();
    for seed in 0..games {
        let mut game = Match::<G>::start(&settings.clone().seed(seed))?.game().clone();
        let (level, mut dice) = ([Level::Random, Level::Easy][seed as usize % 2], Dice::new(!seed));
        while !game.status().is_over() {
            let (view, start) = (game.view(None), ThreadTime::now());
            let hint = G::hint(&view).ok_or("no hint")?;
            times.push(start.elapsed().as_secs_f64() * 1e3);
            game.check(&game.parse(&hint.input)?)?;
            let chosen = G::choose(&view, level, &mut dice).or_else(|| game.random_move(&mut dice));
            game.play(chosen.ok_or("no move")?)?;
        }
    }
    times.sort_by(f64::total_cmp);
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    println!("{name:40} {:5} hints, median {median:5.1} ms, worst {worst:5.1} ms", times.len());
    Ok(())
}
