//! Marking a guess, and holding later guesses to those marks.

use super::LENGTH;
use crate::engine::screen::Tone;
use crate::engine::{Refusal, RefusalCode};
use crate::words::Word;

/// What one letter of a guess tells. Better news compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Mark {
    /// The secret has no more of this letter.
    Gray,
    /// The letter is elsewhere in the secret.
    Yellow,
    /// The letter is in the right place.
    Green,
}

impl Mark {
    pub(super) fn tone(self) -> Tone {
        match self {
            Self::Gray => Tone::Gray,
            Self::Yellow => Tone::Yellow,
            Self::Green => Tone::Green,
        }
    }

    pub(super) fn square(self) -> char {
        match self {
            Self::Gray => '⬛',
            Self::Yellow => '🟨',
            Self::Green => '🟩',
        }
    }
}

/// Greens are settled first; yellows then go left to right, each using up one
/// of the secret's remaining letters.
pub(crate) fn mark<L: PartialEq>(guess: &[L; LENGTH], secret: &[L; LENGTH]) -> [Mark; LENGTH] {
    let green: [bool; LENGTH] = std::array::from_fn(|place| guess[place] == secret[place]);
    let mut used = green;
    std::array::from_fn(|place| {
        if green[place] {
            return Mark::Green;
        }
        match (0..LENGTH).find(|&other| !used[other] && secret[other] == guess[place]) {
            Some(other) => {
                used[other] = true;
                Mark::Yellow
            }
            None => Mark::Gray,
        }
    })
}

/// The letters of a five-letter word.
pub(crate) fn spell(word: &str) -> [&str; LENGTH] {
    let mut letters = crate::words::letters(word);
    std::array::from_fn(|_| letters.next().unwrap_or_default())
}

/// A guess that has been played, and what it told.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    pub(super) word: Word,
    pub(super) marks: [Mark; LENGTH],
}

impl Clue {
    /// The word that was guessed.
    pub fn word(&self) -> &Word {
        &self.word
    }

    /// A mark for each of its letters.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    pub(super) fn letters(&self) -> impl Iterator<Item = (&str, Mark)> {
        self.word.letters().zip(self.marks)
    }
}

/// What a clue asks of every later guess in hard mode.
pub(crate) enum Demand<L> {
    Place(L, usize),
    Count(L, usize),
}

/// The hard-mode rule: the greens of an `earlier` guess stay in place, and each
/// of its letters appears at least as often as it was green or yellow.
pub(crate) fn unmet<L: Copy + PartialEq>(
    earlier: &[L; LENGTH],
    marks: &[Mark; LENGTH],
    guess: &[L; LENGTH],
) -> Option<Demand<L>> {
    let moved = (0..LENGTH).find(|&at| marks[at] == Mark::Green && guess[at] != earlier[at]);
    if let Some(place) = moved {
        return Some(Demand::Place(earlier[place], place));
    }
    earlier.iter().find_map(|&letter| {
        let shown = |&at: &usize| earlier[at] == letter && marks[at] != Mark::Gray;
        let needed = (0..LENGTH).filter(shown).count();
        let given = guess.iter().filter(|&&own| own == letter).count();
        (given < needed).then_some(Demand::Count(letter, needed))
    })
}

impl From<Demand<&str>> for Refusal {
    fn from(demand: Demand<&str>) -> Self {
        let need = match demand {
            Demand::Place(letter, place) => {
                let place = ["first", "second", "third", "fourth", "fifth"][place];
                format!("with {} as its {place} letter", letter.to_uppercase())
            }
            Demand::Count(letter, 1) => format!("that contains {}", letter.to_uppercase()),
            Demand::Count(letter, count) => {
                let count = ["two", "three", "four", "five"][count - 2];
                format!("with {count} {}s", letter.to_uppercase())
            }
        };
        Self::new(RefusalCode::HardMode, format!("Hard mode uses every clue. Type a word {need}."))
    }
}
