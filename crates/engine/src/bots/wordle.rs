//! Wordle's computer player, an exact [`Solver`], and [bulk scoring](score_all).
//!
//! | level | guesses |
//! | --- | --- |
//! | easy | any word that fits the clues |
//! | medium | the most telling of a few words that fit |
//! | hard | the most telling word, whether it fits or not |
//! | perfect | the word that leads to the fewest guesses, as far as a fixed amount of search can tell |
//!
//! A hint is the perfect player's guess. Words of other lengths than five have no perfect player,
//! and there a hint is the hard player's. If somebody has chosen the secret, a hint also weighs the
//! accepted words that are no answers.

mod any_length;
mod ceilings;
mod endgame;
mod families;
mod group;
mod guesser;
mod lexicon;
mod matrix;
mod openers;
mod plan;
mod pools;
mod pruning;
mod raising;
mod ranking;
mod scoring;
mod search;
mod solver;
mod spelling;
mod table;
mod threads;
mod weighing;

pub use openers::Openers;
pub use plan::Plan;
pub use scoring::score_all;
pub use solver::{SolveError, Solver};

use std::collections::HashMap;

use crate::engine::wording::{all_of, counted};
use crate::engine::{Dice, Hint, Level, Secret, Strategy};
use crate::games::wordle::marks::mark;
use crate::games::wordle::{LENGTH, Wordle, WordleView};
use crate::words::{Word, WordList};
use guesser::Guesser;

/// Of the other words that fit, a hint names all up to this many, and otherwise the likeliest three.
const OTHERS_NAMED: usize = 8;

/// A word's letters, as places in an alphabet.
type Spelling = [u32; LENGTH];

impl Strategy for Wordle {
    fn choose(view: &WordleView, level: Level, dice: &mut Dice) -> Option<Word> {
        if view.length != LENGTH {
            return any_length::Guesser::new(view)?.choose(level, dice);
        }
        Guesser::new(view)?.choose(level, dice)
    }

    fn hint(view: &WordleView) -> Option<Hint> {
        view.status().to_move().ok()?;
        let (answers, others) = (view.fitting(view.answers()), view.others());
        let guess = if others.is_empty() || answers.len() > weighing::MOST_ANSWERS {
            Self::choose(view, Level::Perfect, &mut Dice::new(0))?
        } else {
            weighing::choose(view, &answers, &others)?
        };
        let fitting = [&answers[..], &others].concat();
        let reason = match (fitting.len(), most_left(view.guesses(), &guess, &fitting)) {
            (0, _) => "It tries letters that may help.".to_owned(),
            (_, 0) => "It is that word.".to_owned(),
            _ if view.chances() == 1 => "It is one of them.".to_owned(),
            (_, most) => format!("It leaves at most {}.", counted(most, "word")),
        };
        let count = if answers.is_empty() { others.len() } else { answers.len() };
        let reason = reason + &tell_of(&others, !answers.is_empty());
        Some(Hint::new(guess).with_remaining(count).with_reason(reason))
    }

    fn counts_secret(view: &WordleView, secret: &Secret) -> bool {
        view.guesses().contains(&Word::from_tidy(secret.reveal()))
    }
}

/// What a hint says of the words that fit and are no answers.
fn tell_of(others: &[&Word], beside_answers: bool) -> String {
    let named = match others.len() {
        0 => return String::new(),
        1..=OTHERS_NAMED => format!(": {}", all_of(others)),
        _ => format!(", such as {}", all_of(&others[..3])),
    };
    match others.len() {
        1 if beside_answers => format!(" 1 less likely word fits too{named}."),
        1 => String::new(),
        count if beside_answers => format!(" {count} less likely words fit too{named}."),
        _ => format!(" No usual answer fits, but other words do{named}."),
    }
}

/// How many of the `fitting` words can be left after `guess`.
fn most_left(list: &WordList, guess: &Word, fitting: &[&Word]) -> usize {
    let (guess, mut groups) = (list.spelling(guess), HashMap::new());
    for secret in fitting.iter().map(|word| list.spelling(word)).filter(|secret| *secret != guess) {
        let pattern = mark(&guess, &secret).fold(0, |all, mark| 3 * all + mark as u32);
        *groups.entry(pattern).or_default() += 1;
    }
    groups.into_values().max().unwrap_or(0)
}
