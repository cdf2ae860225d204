//! The secrets of a search and their patterns. Threads share it, since it never changes.

use std::mem;

use super::Spelling;
use super::ceilings;
use super::lexicon::Lexicon;
use super::matrix::{Finest, PatternMatrix};
use super::scoring::{Columns, Pattern};
use super::spelling::spell_some;
use crate::engine::cancel;

/// From this many secrets on, marking them again for each guess beats comparing every pair of them:
/// for all the groups, for the finest of all guesses, and for the finest of some.
const COUNTED_SINGLY: usize = 150;
const SWEPT_SINGLY: usize = 60;
const SWEPT_SINGLY_IN_A_POOL: usize = 16;

/// A secret is the number of its row.
pub(super) struct Table<'a> {
    pub(super) lexicon: &'a Lexicon,
    /// The word in each row, ascending.
    pub(super) words: &'a [u32],
    pub(super) matrix: PatternMatrix,
    /// For each secret as a guess, its pattern for every secret.
    among: Vec<Vec<Pattern>>,
    /// The groups that each guess makes of all the secrets. It makes no more of some of them.
    pub(super) groups: Vec<u8>,
}

impl<'a> Table<'a> {
    /// `None` if that is cancelled.
    pub(super) fn new(lexicon: &'a Lexicon, words: &'a [u32]) -> Option<Self> {
        let columns = Columns::new(&spell_some(&lexicon.spellings, words));
        let as_guess = |&word: &u32| {
            let mut patterns = Vec::new();
            columns.as_secrets(lexicon.spelling(word), &mut patterns);
            (!cancel::is_requested()).then_some(patterns)
        };
        let (matrix, among) = (PatternMatrix::new(lexicon, words)?, words.iter().map(as_guess));
        let mut table = Self {
            lexicon,
            words,
            matrix,
            among: among.collect::<Option<_>>()?,
            groups: Vec::new(),
        };
        let guesses: Vec<u32> = (0..lexicon.spellings.len() as u32).collect();
        table.groups = table.count_groups(&guesses, &table.secrets());
        table.matrix.cap(&table.groups);
        (!cancel::is_requested()).then_some(table)
    }

    pub(super) fn secrets(&self) -> Vec<u16> {
        (0..=u16::MAX).take(self.words.len()).collect()
    }

    /// The word in each of these rows.
    pub(super) fn words_of(&self, secrets: &[u16]) -> Vec<u32> {
        secrets.iter().map(|&secret| self.words[usize::from(secret)]).collect()
    }

    pub(super) fn spell(&self, secrets: &[u16]) -> Vec<Spelling> {
        secrets
            .iter()
            .map(|&secret| self.lexicon.spelling(self.words[usize::from(secret)]))
            .collect()
    }

    /// The ascending places of the `secrets` among `guesses`.
    pub(super) fn places(&self, secrets: &[u16], guesses: &[u32]) -> impl Iterator<Item = usize> {
        secrets.iter().flat_map(|&secret| guesses.binary_search(&self.words[usize::from(secret)]))
    }

    /// Counts the groups into which each of `guesses`, which must be ascending, splits `secrets`.
    pub(super) fn count_groups(&self, guesses: &[u32], secrets: &[u16]) -> Vec<u8> {
        match secrets.len() {
            all if all == self.words.len() && guesses.len() == self.groups.len() => {
                self.groups.clone()
            }
            ..COUNTED_SINGLY => self.matrix.count_groups(guesses, secrets),
            _ => ceilings::count_groups(self.lexicon, guesses, &self.spell(secrets)),
        }
    }

    /// The best that any of `guesses` does. The answer is no lower than `best`, and the higher that
    /// is the sooner it comes.
    pub(super) fn finest(&self, guesses: &[u32], secrets: &[u16], best: usize) -> Finest {
        let is_all = guesses.len() == self.groups.len();
        if secrets.len() < if is_all { SWEPT_SINGLY } else { SWEPT_SINGLY_IN_A_POOL } {
            return self.matrix.finest(guesses, secrets, self.places(secrets, guesses), best);
        }
        ceilings::finest(self.lexicon, guesses, &self.groups, &self.spell(secrets), best)
    }

    /// Each of `secrets` as a guess, with how many of them it fails to tell apart, up to two.
    pub(super) fn clashes(&self, secrets: &[u16]) -> impl Iterator<Item = (u32, usize)> {
        secrets.iter().map(|&row| {
            let (patterns, mut seen) = (&self.among[usize::from(row)], [false; 256]);
            let patterns = secrets.iter().map(|&secret| patterns[usize::from(secret)]);
            let clashes = patterns.filter(|&own| mem::replace(&mut seen[usize::from(own)], true));
            (self.words[usize::from(row)], clashes.take(2).count())
        })
    }
}
