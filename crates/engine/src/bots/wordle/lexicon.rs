//! The guesses of a search, laid out for scoring.

use super::Spelling;
use super::scoring::Columns;

/// The guesses that a search may use.
pub(super) struct Lexicon {
    pub(super) spellings: Vec<Spelling>,
    pub(super) columns: Columns,
}

impl Lexicon {
    pub(super) fn new(spellings: Vec<Spelling>) -> Self {
        Self { columns: Columns::new(&spellings), spellings }
    }

    pub(super) fn spelling(&self, word: u32) -> Spelling {
        self.spellings[word as usize]
    }
}
