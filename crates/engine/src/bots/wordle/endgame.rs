//! Hard mode with three guesses left, where most guesses lose, and working out what may follow
//! each would take most of a search.

use std::rc::Rc;

use super::lexicon::Lexicon;
use super::matrix::PatternMatrix;
use super::scoring::{Pattern, marks};
use crate::games::wordle::marks::unmet;

pub(super) const GUESSES_LEFT: usize = 3;

/// One position. Whatever may be guessed later may be guessed now, so its own table serves for all.
pub(super) struct Endgame<'a> {
    lexicon: &'a Lexicon,
    guesses: Rc<[u32]>,
    /// A row for each secret of the position, and a column for each of `guesses`.
    matrix: PatternMatrix,
    patterns: Vec<Pattern>,
    group: Vec<u16>,
}

impl<'a> Endgame<'a> {
    pub(super) fn new(
        lexicon: &'a Lexicon,
        whole: &PatternMatrix,
        guesses: Rc<[u32]>,
        secrets: &[u16],
    ) -> Self {
        let matrix = whole.part(&guesses, secrets);
        Self { lexicon, guesses, matrix, patterns: vec![0; secrets.len()], group: Vec::new() }
    }

    /// Whether `guess` can leave secrets that no allowed guess tells apart.
    pub(super) fn loses(&mut self, guess: u32) -> bool {
        let column = self.guesses.partition_point(|&own| own < guess) as u32;
        let mut sizes = [0_u16; 256];
        for (row, pattern) in (0..).zip(&mut self.patterns) {
            *pattern = self.matrix.pattern(column, row);
            sizes[usize::from(*pattern)] += 1;
        }
        // The largest group is the likeliest to be too hard.
        while let Some(&pattern) = self.patterns.iter().max_by_key(|&&own| sizes[usize::from(own)])
            && std::mem::take(&mut sizes[usize::from(pattern)]) > 2
        {
            self.group.clear();
            self.group
                .extend((0..).zip(&self.patterns).filter(|own| *own.1 == pattern).map(|own| own.0));
            let (earlier, marks) = (self.lexicon.spelling(guess), marks(pattern));
            let is_allowed = |column: usize| {
                unmet(&earlier, &marks, &self.lexicon.spelling(self.guesses[column])).is_none()
            };
            if !self.matrix.splitters(&self.group).any(is_allowed) {
                return true;
            }
        }
        false
    }
}
