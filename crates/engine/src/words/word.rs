//! What a letter and a word are.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use crate::engine::SetupError;
use crate::engine::input::tidy;

/// The longest word or phrase, in characters as a reader counts them.
const LONGEST: usize = 64;

/// A word or short phrase in lower case and composed form, so that it is the
/// same word however it was typed.
///
/// ```
/// # use parlour_engine as parlour;
/// use parlour::words::Word;
///
/// let word: Word = "BA\u{308}REN".parse()?;
/// assert_eq!(word.as_str(), "bären");
/// assert_eq!(word.letters().count(), 5);
/// # Ok::<(), parlour::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Word(Arc<str>);

impl Word {
    /// Wraps text that is already tidy.
    pub(crate) fn from_tidy(text: &str) -> Self {
        Self(text.into())
    }

    /// The word as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The letters, a grapheme each, without spaces, hyphens and apostrophes.
    pub fn letters(&self) -> impl Iterator<Item = &str> {
        letters(&self.0).filter(|grapheme| is_letter(grapheme))
    }
}

/// Splits text where a reader would: an accent stays with its letter.
pub fn letters(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true)
}

/// The same, but each of the `digraphs` is one letter. Where several fit, the longest is meant.
pub(crate) fn letters_with<'a, D: AsRef<str>>(
    mut text: &'a str,
    digraphs: &[D],
) -> impl Iterator<Item = &'a str> {
    std::iter::from_fn(move || {
        let lengths =
            digraphs.iter().map(AsRef::as_ref).filter(|own| text.starts_with(own)).map(str::len);
        let least = lengths.max().unwrap_or(1);
        let mut ends = text.grapheme_indices(true).map(|(at, letter)| at + letter.len());
        let (letter, rest) = text.split_at(ends.find(|&end| end >= least)?);
        text = rest;
        Some(letter)
    })
}

pub(crate) fn is_letter(grapheme: &str) -> bool {
    grapheme.starts_with(char::is_alphabetic)
}

/// Whether it can stand between the letters of a word or phrase.
pub(crate) fn is_sign(grapheme: &str) -> bool {
    matches!(grapheme, " " | "-" | "'" | "’")
}

impl FromStr for Word {
    type Err = SetupError;

    /// The error does not repeat the text, which may be a secret.
    fn from_str(text: &str) -> Result<Self, SetupError> {
        let text = tidy(text);
        let (mut length, mut any_letter, mut any_other) = (0, false, false);
        for grapheme in letters(&text) {
            length += 1;
            if is_letter(grapheme) {
                any_letter = true;
            } else if !is_sign(grapheme) {
                any_other = true;
            }
        }
        if length > LONGEST || !any_letter || any_other {
            return Err(SetupError::new(format!(
                "A word is 1 to {LONGEST} letters, with no sign but a space, hyphen or apostrophe."
            )));
        }
        Ok(Self::from_tidy(&text))
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
