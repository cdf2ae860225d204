//! A game that is played elsewhere, by the same rules, and is known only by its clues.

use super::{Clue, Mark, WordleView};
use crate::words::{Word, WordList};

/// A guess as that game marked it. There must be a mark for each letter.
pub fn clue(view: &WordleView, guess: Word, marks: Vec<Mark>) -> Clue {
    Clue::new(guess, marks, &view.guesses)
}

/// What is known after these clues. Their words may be guessed, listed or not, and
/// the secret may be any guess.
pub fn after(opening: WordleView, clues: Vec<Clue>) -> WordleView {
    let words = clues.iter().map(|clue| clue.word().clone());
    let guesses = WordList::of_words(words, opening.guesses.language()).union(&opening.guesses);
    WordleView {
        guesses,
        is_open: true,
        allowed: opening.allowed.max(clues.len() + 1),
        clues,
        ..opening
    }
}
