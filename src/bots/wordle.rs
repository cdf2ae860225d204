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
mod guesser;
mod lexicon;
mod matrix;
mod plan;
mod pools;
mod ranking;
mod scoring;
mod search;
mod solver;
mod spelling;

pub use plan::Plan;
pub use scoring::score_all;
pub use solver::{SolveError, Solver};

use crate::engine::{Dice, Hint, Level, Secret, Strategy};
use crate::games::wordle::{LENGTH, Wordle, WordleView};
use crate::words::Word;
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
        if view.length != LENGTH {
            let guesser = any_length::Guesser::new(view)?;
            let guess = guesser.choose(Level::Hard, &mut Dice::new(0))?;
            return Some(Hint::new(guess).with_remaining(guesser.remaining()));
        }
        let guesser = Guesser::new(view)?;
        let guess = guesser.choose(Level::Perfect, &mut Dice::new(0))?;
        Some(Hint::new(guess).with_remaining(guesser.remaining()))
    }

    /// The other guesses are counted only once no answer fits.
    fn counts_secret(view: &WordleView, secret: &Secret) -> bool {
        let secret = Word::from_tidy(secret.reveal());
        view.answers().contains(&secret)
            || view.guesses().contains(&secret)
                && !view.answers().words().iter().any(|it| view.fits(it))
    }
}
