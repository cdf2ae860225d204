//! Chooses a guess at a word of any length, by marking samples one pair at a time.

use super::guesser::{MEDIUM_WORDS, spread};
use super::spelling::number_answers;
use crate::engine::{Dice, Level};
use crate::games::wordle::WordleView;
use crate::games::wordle::marks::mark;
use crate::words::{Usage, Word};

/// The hard player thinks of this many words that fit, and as many others.
const CONSIDERED: usize = 200;
/// A guess is judged on at most this many secrets.
const JUDGED_SECRETS: usize = 300;

/// Words are their places in the list of guesses.
pub(super) struct Guesser<'a> {
    view: &'a WordleView,
    spellings: Vec<&'a [u32]>,
    /// The answers that fit every clue or, if the host chose another word, the guesses that do.
    fitting: Vec<usize>,
}

impl<'a> Guesser<'a> {
    /// `None` once the game is over.
    pub(super) fn new(view: &'a WordleView) -> Option<Self> {
        view.status().to_move().ok()?;
        let (words, spellings) =
            (view.guesses().words(), Vec::from_iter(view.guesses().spellings()));
        let clues = view
            .clues()
            .iter()
            .map(|clue| Some((spellings[view.guesses().position(clue.word())?], clue.marks())));
        let clues: Vec<_> = clues.collect::<Option<_>>()?;
        let fits = |&word: &usize| {
            clues
                .iter()
                .all(|(guess, marks)| mark(guess, spellings[word]).eq(marks.iter().copied()))
        };
        let answers = number_answers(view.answers(), view.guesses());
        let mut fitting: Vec<_> =
            answers.into_iter().map(|place| place as usize).filter(fits).collect();
        if fitting.is_empty() {
            fitting = (0..words.len()).filter(fits).collect();
        }
        Some(Self { view, spellings, fitting })
    }

    pub(super) fn choose(&self, level: Level, dice: &mut Dice) -> Option<Word> {
        let (words, fitting) = (self.view.guesses().words(), &self.fitting);
        let mut allowed: Vec<_> = spread(0..words.len(), CONSIDERED)
            .filter(|&place| self.view.allows(&words[place]))
            .collect();
        allowed.sort_by_cached_key(|&place| Usage::of(&words[place]).rarity);
        let mut allowed = allowed.into_iter();
        let guess = match level {
            Level::Random => None,
            _ if fitting.is_empty() => allowed
                .find(|&place| self.view.clues().iter().all(|clue| *clue.word() != words[place])),
            Level::Easy => dice.pick(fitting).copied(),
            Level::Medium => {
                self.most_telling((0..MEDIUM_WORDS).filter_map(|_| dice.pick(fitting).copied()))
            }
            // Only a word that fits can win now, and nothing does better with two words left.
            _ if self.view.chances() == 1 || fitting.len() <= 2 => Some(fitting[0]),
            _ => self.most_telling(spread(fitting.iter().copied(), CONSIDERED).chain(allowed)),
        };
        Some(words[guess?].clone())
    }

    /// The first of the guesses that leave the fewest words on average.
    fn most_telling(&self, guesses: impl Iterator<Item = usize>) -> Option<usize> {
        let secrets: Vec<_> = spread(self.fitting.iter().copied(), JUDGED_SECRETS).collect();
        guesses.min_by_key(|&guess| {
            let pattern = |&secret: &usize| {
                let marks = mark(self.spellings[guess], self.spellings[secret]);
                marks.fold(0, |pattern, mark| 3 * pattern + mark as u32)
            };
            let mut patterns: Vec<u32> =
                secrets.iter().filter(|secret| **secret != guess).map(pattern).collect();
            patterns.sort_unstable();
            patterns.chunk_by(u32::eq).map(|alike| alike.len().pow(2)).sum::<usize>()
        })
    }
}
