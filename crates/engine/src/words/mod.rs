//! Words and word lists, in any language.

mod bundled;
mod draw;
pub mod entries;
mod language;
mod left_out;
pub mod list;
mod word;

pub use draw::{DATE, LANGUAGE, SECRET};
pub(crate) use draw::{WORDS, bundled, in_language, secret_word, typed};
pub use language::Language;
pub use list::WordList;
pub use word::Word;
pub use word::letters;
pub(crate) use word::{is_letter, is_sign};

use crate::engine::{Date, Settings};

impl Settings {
    /// Plays the daily word of `date` (option `date`), unless a secret is set.
    pub fn date(self, date: Date) -> Self {
        self.set("date", date)
    }

    /// Sets how many guesses Wordle allows, or how many misses lose at hangman (option `chances`).
    pub fn chances(self, chances: usize) -> Self {
        self.set("chances", chances)
    }

    /// Plays a word game from your own list (option `words`).
    pub fn words(self, list: WordList) -> Self {
        self.set("words", list)
    }

    /// Sets the words that Wordle accepts as guesses besides the possible
    /// secrets (option `guesses`).
    pub fn guesses(self, list: WordList) -> Self {
        self.set("guesses", list)
    }
}
