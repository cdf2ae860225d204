//! How common the bundled English guesses are.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::{Word, WordList};

/// For lengths from 4, a sign for each guess in order: its rarity as a digit or, for a form in -s
/// or -ed, as a letter from a.
const SIGNS: [&str; 4] = [
    include_str!("../../data/words/wordle-4.usage"),
    include_str!("../../data/words/wordle-5.usage"),
    include_str!("../../data/words/wordle-6.usage"),
    include_str!("../../data/words/wordle-7.usage"),
];
const SHORTEST: usize = 4;
/// That of a word which the bundled lists lack.
const UNKNOWN: u8 = 6;

/// How a word is used.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Usage {
    /// 0 for a word that everybody knows.
    pub(crate) rarity: u8,
    is_inflected: bool,
}

impl Usage {
    /// What one of a game's own answers weighs.
    pub(crate) const ANSWER: u32 = 1_000;

    pub(crate) fn of(word: &Word) -> Self {
        static BY_WORD: [OnceLock<HashMap<Word, u8>>; 4] = [const { OnceLock::new() }; 4];
        let sign = word.as_str().len().checked_sub(SHORTEST).and_then(|at| {
            let (_, guesses) = WordList::wordle(at + SHORTEST)?;
            let signs = SIGNS[at].bytes().filter(u8::is_ascii_alphanumeric);
            BY_WORD[at]
                .get_or_init(|| guesses.words().iter().cloned().zip(signs).collect())
                .get(word)
        });
        match sign {
            Some(&digit @ b'0'..=b'9') => Self { rarity: digit - b'0', is_inflected: false },
            Some(letter) => Self { rarity: letter - b'a', is_inflected: true },
            None => Self { rarity: UNKNOWN, is_inflected: false },
        }
    }

    /// How likely it is as the secret, if it is not among the answers. These follow the share of
    /// each kind of word that the original game has as answers.
    pub(crate) fn weight(self) -> u32 {
        let weights = if self.is_inflected {
            [10, 5, 4, 3, 2, 1, 1]
        } else {
            [500, 500, 300, 100, 20, 15, 10]
        };
        weights[usize::from(self.rarity)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_bundled_guess_has_its_sign() {
        for (length, signs) in (SHORTEST..).zip(SIGNS) {
            let (_, guesses) = WordList::wordle(length).unwrap();
            assert_eq!(signs.lines().map(str::len).sum::<usize>(), guesses.words().len());
        }
        let weights =
            ["vegan", "fugio", "birds"].map(|word| Usage::of(&word.parse().unwrap()).weight());
        assert!(weights.is_sorted_by(|a, b| a > b), "{weights:?}");
    }
}
