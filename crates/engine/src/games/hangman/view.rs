//! What the guesser knows, and how it is laid out.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::Letter;
use crate::engine::screen::{Cell, Tone};
use crate::engine::{Seat, Status};
use crate::words::{Word, WordList};

/// A game of hangman without its secret, until it ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HangmanView {
    pub(super) list: WordList,
    pub(super) pattern: Vec<Option<String>>,
    pub(super) guessed: Vec<Letter>,
    pub(super) misses: Vec<Letter>,
    pub(super) chances: usize,
    pub(crate) whole_word: bool,
    /// Once this is known, the game is over.
    pub(super) answer: Option<String>,
}

impl HangmanView {
    /// Each place of the word: its letter, space, hyphen or apostrophe, or `None` for a blank.
    pub fn pattern(&self) -> impl ExactSizeIterator<Item = Option<&str>> {
        self.pattern.iter().map(Option::as_deref)
    }

    /// Every guess so far, right or wrong, in order.
    pub fn guessed(&self) -> &[Letter] {
        &self.guessed
    }

    /// The wrong guesses, in order.
    pub fn misses(&self) -> &[Letter] {
        &self.misses
    }

    /// How many more misses lose the game.
    pub fn chances(&self) -> usize {
        self.chances
    }

    /// Whether the word may be guessed at once.
    pub fn allows_whole_word(&self) -> bool {
        self.whole_word
    }

    /// The words from which secrets are drawn. A host's secret may be another.
    pub fn words(&self) -> &WordList {
        &self.list
    }

    /// The key that reveals a letter of the word: its own, else that of the
    /// plain letter under its accent.
    pub(crate) fn key_for(&self, letter: &str) -> Option<Letter> {
        let plain: String = match self.list.language() {
            Some(_) => self.list.keys_of(letter).into(),
            None => letter.nfd().take(1).collect(),
        };
        [letter, &plain]
            .into_iter()
            .find(|key| self.list.has_letter(key))
            .map(Letter::from_alphabet)
    }

    pub(crate) fn status(&self) -> Status {
        if self.pattern.iter().all(Option::is_some) {
            Status::Won(Seat::FIRST)
        } else if self.chances == 0 || self.answer.is_some() {
            Status::Lost
        } else {
            Status::Turn(Seat::FIRST)
        }
    }

    pub(super) fn place(&self, shown: Option<&str>, answer: Option<&str>) -> Cell {
        match (shown, answer) {
            (Some(shown), _) => {
                let mut cell = Cell::new(shown, Tone::Plain);
                if let Some(key) = self.key_for(shown) {
                    cell.tone = Tone::Green;
                    let is_found = |last: &Letter| last.is_word && !self.misses.contains(last);
                    cell.changed =
                        self.guessed.last().is_some_and(|last| *last == key || is_found(last));
                }
                cell
            }
            (None, Some(missed)) => Cell::new(missed, Tone::Gray),
            (None, None) => Cell::default(),
        }
    }

    /// A letter as its key, and a word as the list spells it, with a letter for each key.
    pub(crate) fn plain(&self, guess: &str) -> Letter {
        let list = &self.list;
        match list.keys_of(guess) {
            key if list.letters(&key).count() == 1 => Letter::from_alphabet(&key),
            _ => {
                let text =
                    Word::from_tidy(&list.tiles(list.respelt(Word::from_tidy(guess)).as_str()));
                Letter { text, is_word: true }
            }
        }
    }

    /// The keys that spell a word. Two words with the same keys are the same guess.
    pub fn keys_of(&self, word: &str) -> Vec<Letter> {
        self.list
            .letters(&self.list.tiles(word))
            .filter_map(|letter| self.key_for(letter))
            .collect()
    }

    /// In one pass, since an alphabet can have thousands of letters.
    pub(super) fn keys(&self) -> Vec<Cell> {
        let guessed = self.guessed.iter().map(|letter| (letter.as_str(), Tone::Green));
        let misses = self.misses.iter().map(|letter| (letter.as_str(), Tone::Gray));
        let (tones, is_over): (HashMap<_, _>, _) =
            (guessed.chain(misses).collect(), self.status().is_over());
        let key = |text: &str| {
            let mut key = Cell::new(text, tones.get(text).copied().unwrap_or_default());
            key.input = (key.tone == Tone::Empty && !is_over).then(|| text.to_owned());
            key
        };
        self.list.keyboard().into_iter().map(key).collect()
    }
}
