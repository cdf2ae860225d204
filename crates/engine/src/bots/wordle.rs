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
//! and there a hint is the hard player's.

mod any_length;
mod group;
mod guesser;
mod lexicon;
mod matrix;
mod plan;
mod pools;
mod pruning;
mod ranking;
mod scoring;
mod search;
mod solver;
mod spelling;

pub use plan::Plan;
pub use scoring::score_all;
pub use solver::{SolveError, Solver};

use std::collections::HashMap;

use crate::engine::wording::counted;
use crate::engine::{Dice, Hint, Level, Secret, Strategy};
use crate::games::wordle::marks::mark;
use crate::games::wordle::{LENGTH, Wordle, WordleView};
use crate::words::{Word, WordList};
use guesser::Guesser;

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
        let (guess, fitting) = if view.length == LENGTH {
            let guesser = Guesser::new(view)?;
            (guesser.choose(Level::Perfect, &mut Dice::new(0))?, guesser.fitting)
        } else {
            let guesser = any_length::Guesser::new(view)?;
            (
                guesser.choose(Level::Hard, &mut Dice::new(0))?,
                guesser.fitting.iter().map(|&place| place as u32).collect(),
            )
        };
        let reason = match (fitting.len(), most_left(view.guesses(), &guess, &fitting)) {
            (0, _) => "It tries letters that may help.".to_owned(),
            (_, 0) => "It is that word.".to_owned(),
            _ if view.chances() == 1 => "It is one of them.".to_owned(),
            (_, most) => format!("It leaves at most {}.", counted(most, "word")),
        };
        Some(Hint::new(guess).with_remaining(fitting.len()).with_reason(reason))
    }

    /// The other guesses are counted only once no answer fits.
    fn counts_secret(view: &WordleView, secret: &Secret) -> bool {
        let secret = Word::from_tidy(secret.reveal());
        view.answers().contains(&secret)
            || view.guesses().contains(&secret) && view.fitting(view.answers()).is_empty()
    }
}

/// How many of the `fitting` words, which are ascending places in `list`, can be left after `guess`.
fn most_left(list: &WordList, guess: &Word, fitting: &[u32]) -> usize {
    let (guess, mut fitting, mut groups) =
        (list.spelling(guess), fitting.iter().peekable(), HashMap::new());
    let secrets = (0..).zip(list.spellings()).filter(|(at, _)| fitting.next_if_eq(&at).is_some());
    for (_, secret) in secrets.filter(|(_, secret)| *secret != guess) {
        *groups
            .entry(mark(&guess, secret).fold(0, |all, mark| 3 * all + mark as u32))
            .or_default() += 1;
    }
    groups.into_values().max().unwrap_or(0)
}
