//! Which positions a book needs.

use std::collections::BTreeSet;

use super::{Book, Entry, Opening};
use crate::bots::connect_four::Solver;
use crate::bots::connect_four::position::{WIDTH, column, column_of};

impl Opening {
    /// `None` if the column is full or the move wins.
    fn after(&self, at: usize) -> Option<Self> {
        let cell = self.position.playable() & !self.position.chances & column(at);
        (cell != 0).then(|| Self {
            moves: format!("{}{}", self.moves, at + 1),
            position: self.position.after(cell),
        })
    }
}

impl Book {
    /// How many positions the book holds.
    pub fn positions(&self) -> usize {
        self.0.len()
    }

    /// Adds what is missing of every position with up to `all` discs, and of
    /// those with up to `depth` that a player who follows the book can meet.
    /// Calls `report` before each number of discs and after each new entry, and
    /// stops if that fails.
    pub fn extend<E>(
        &mut self,
        solver: &Solver,
        all: usize,
        depth: usize,
        mut report: impl FnMut(&Self, Progress) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut every = vec![Opening::default()];
        // The positions in which the book's player is to move, and is to wait.
        let (mut moving, mut waiting) = (every.clone(), every.clone());
        for discs in 0..=all.max(depth) {
            let wanted = if discs <= all { &every } else { &moving };
            let missing: Vec<_> =
                wanted.iter().filter(|o| !self.0.contains_key(&o.key())).collect();
            report(self, Progress { discs, solved: 0, missing: missing.len() })?;
            for (index, &opening) in missing.iter().enumerate() {
                let (score, cell) = solver.solve(&opening.position);
                let entry = Entry { opening: opening.clone(), score, column: column_of(cell) };
                self.0.insert(opening.key(), entry);
                report(self, Progress { discs, solved: index + 1, missing: missing.len() })?;
            }
            let answer =
                |opening: &Opening| opening.after(column_of(self.look_up(&opening.position)?.1));
            (moving, waiting) = (replies(&waiting), moving.iter().filter_map(answer).collect());
            if discs < all {
                every = replies(&every);
            }
        }
        Ok(())
    }
}

/// The distinct positions one move on from `openings`.
fn replies(openings: &[Opening]) -> Vec<Opening> {
    let mut seen = BTreeSet::new();
    let next = openings.iter().flat_map(|opening| (0..WIDTH).filter_map(|at| opening.after(at)));
    next.filter(|opening| seen.insert(opening.key())).collect()
}

/// How far [`Book::extend`] has come with the positions of one number of discs.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// The number of discs in the positions that are being solved.
    pub discs: usize,
    /// How many of those have been.
    pub solved: usize,
    /// How many of them the book lacked.
    pub missing: usize,
}
