//! The guesses of a search, laid out for scoring.

use super::Spelling;
use super::scoring::Columns;

/// The guesses that a search may use.
pub(super) struct Lexicon {
    pub(super) spellings: Vec<Spelling>,
    /// For each, whether it has a letter twice.
    pub(super) has_repeats: Vec<bool>,
    pub(super) columns: Columns,
}

impl Lexicon {
    pub(super) fn new(spellings: Vec<Spelling>) -> Self {
        let repeats = |word: &Spelling| {
            (1..word.len()).fold(false, |any, at| any | word[..at].contains(&word[at]))
        };
        Self {
            has_repeats: spellings.iter().map(repeats).collect(),
            columns: Columns::new(&spellings),
            spellings,
        }
    }

    pub(super) fn spelling(&self, word: u32) -> Spelling {
        self.spellings[word as usize]
    }
}
