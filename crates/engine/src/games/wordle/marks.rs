//! Marking a guess, and holding later guesses to those marks.

use smol_str::SmolStr;

use crate::engine::screen::Tone;
use crate::engine::wording::{capital, in_words, ordinal};
use crate::engine::{Refusal, RefusalCode};
use crate::words::{Word, WordList};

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
pub(crate) fn mark<L: PartialEq>(guess: &[L], secret: &[L]) -> impl Iterator<Item = Mark> {
    let places = 0..guess.len();
    let green =
        places.clone().fold(0_u32, |green, at| green | u32::from(guess[at] == secret[at]) << at);
    let mut used = green;
    places.clone().map(move |place| {
        if green >> place & 1 == 1 {
            return Mark::Green;
        }
        match places.clone().find(|&other| used >> other & 1 == 0 && secret[other] == guess[place])
        {
            Some(other) => {
                used |= 1 << other;
                Mark::Yellow
            }
            None => Mark::Gray,
        }
    })
}

/// The letters of a word.
pub(super) fn spell<'a>(word: &'a str, list: &WordList) -> Vec<&'a str> {
    list.letters(word).collect()
}

/// A guess that has been played, and what it told.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    pub(super) word: Word,
    pub(super) marks: Vec<Mark>,
    /// For each mark, the key that is typed and the letter that is shown.
    pub(super) keys: Box<[SmolStr]>,
    pub(super) tiles: Box<[SmolStr]>,
}

impl Clue {
    pub(crate) fn new(word: Word, marks: Vec<Mark>, list: &WordList) -> Self {
        let [keys, tiles] = [list.keys_of(word.as_str()), list.tiles(word.as_str())]
            .map(|text| list.letters(&text).map(SmolStr::from).collect());
        Self { word, marks, keys, tiles }
    }

    /// `--Y-G`
    pub(crate) fn written_marks(&self) -> String {
        self.marks.iter().map(|&mark| ['-', 'Y', 'G'][mark as usize]).collect()
    }

    /// `crane=--Y-G`
    pub fn written(&self) -> String {
        format!("{}={}", self.word, self.written_marks())
    }

    /// The word that was guessed.
    pub fn word(&self) -> &Word {
        &self.word
    }

    /// A mark for each of its letters.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Each key, with its mark.
    pub(super) fn letters(&self) -> impl Iterator<Item = (&str, Mark)> {
        self.keys.iter().map(SmolStr::as_str).zip(self.marks.iter().copied())
    }
}

/// What a clue asks of every later guess in hard mode.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Demand<L> {
    Place(L, usize),
    Count(L, usize),
}

/// The hard-mode rule: the greens of an `earlier` guess stay in place, and each
/// of its letters appears at least as often as it was green or yellow.
#[inline]
pub(crate) fn demands<L: Copy + PartialEq>(
    earlier: &[L],
    marks: &[Mark],
) -> impl Iterator<Item = Demand<L>> {
    let places = 0..earlier.len();
    let greens = places.clone().filter(|&at| marks[at] == Mark::Green);
    let counts = earlier.iter().filter_map(move |&letter| {
        let shown = |&at: &usize| earlier[at] == letter && marks[at] != Mark::Gray;
        let needed = places.clone().filter(shown).count();
        (needed > 0).then_some(Demand::Count(letter, needed))
    });
    greens.map(|at| Demand::Place(earlier[at], at)).chain(counts)
}

/// The first of those that `guess` does not meet.
#[inline]
pub(crate) fn unmet<L: Copy + PartialEq>(
    earlier: &[L],
    marks: &[Mark],
    guess: &[L],
) -> Option<Demand<L>> {
    demands(earlier, marks).find(|demand| !demand.is_met_by(guess))
}

impl<L: Copy + PartialEq> Demand<L> {
    #[inline]
    pub(crate) fn is_met_by(self, guess: &[L]) -> bool {
        match self {
            Self::Place(letter, at) => guess[at] == letter,
            Self::Count(letter, needed) => {
                guess.iter().filter(|&&own| own == letter).count() >= needed
            }
        }
    }
}

impl Demand<&str> {
    pub(super) fn refusal(self, list: &WordList) -> Refusal {
        let (Demand::Place(letter, _) | Demand::Count(letter, _)) = self;
        let capital = capital(letter, list.has_letter("ı"));
        let (need, field, number) = match self {
            Demand::Place(_, at) => {
                (format!("with {capital} as its {} letter", ordinal(at + 1)), "place", at + 1)
            }
            Demand::Count(_, 1) => (format!("that contains {capital}"), "count", 1),
            Demand::Count(_, count) => {
                (format!("with {} {capital}s", in_words(count)), "count", count)
            }
        };
        let message = format!("Hard mode uses every clue. Type a word {need}.");
        Refusal::new(RefusalCode::HardMode, message).with("letter", letter).with(field, number)
    }
}
