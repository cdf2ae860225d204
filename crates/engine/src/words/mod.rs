//! Words and word lists, in any language.

mod bundled;
mod draw;
pub mod entries;
mod language;
mod left_out;
pub mod list;
mod reading;
mod usage;
mod word;

pub use draw::{DATE, SECRET};
pub(crate) use draw::{WORDS, bundled, is_set_by_host, secret_word, typed};
pub use language::{Language, advice_on_keys};
pub use list::WordList;
pub(crate) use reading::with_lists_read;
pub use reading::{DIGRAPHS, LANGUAGE, Reading, WORD_COLUMN};
pub(crate) use usage::Usage;
pub use word::Word;
pub use word::letters;
pub(crate) use word::{is_letter, is_sign, letters_with};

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
