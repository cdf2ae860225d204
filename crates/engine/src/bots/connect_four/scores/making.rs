//! Solving every position with so many discs, and from those all that come before them.

use std::collections::{BTreeMap, HashSet};

use super::discs::discs_in;
use super::{DERIVED, LOWEST, by_best_move, children, find, key};
use crate::bots::connect_four::Solver;
use crate::bots::connect_four::book::Progress;
use crate::bots::connect_four::position::Position;

const HEADER: &[u8] = b"parlour connect-four scores, version 1\n";
const SCORE_BITS: u32 = 6;
/// The searches meet each other's positions all the time, so it pays to forget little.
const TABLE_MEBIBYTES: usize = 2_048;

/// Scores by key.
#[derive(Debug, Default)]
pub struct Scores(BTreeMap<u32, i32>);

impl Scores {
    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    pub fn read(file: &[u8]) -> Result<Self, &'static str> {
        match file.strip_prefix(HEADER).map(<[u8]>::as_chunks) {
            Some((entries, [])) => Ok(Self(entries.iter().copied().map(unpack).collect())),
            _ => Err("it is not a file of scores, version 1"),
        }
    }

    /// The file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let pack = |(key, score): (&u32, &i32)| key << SCORE_BITS | (score - LOWEST) as u32;
        HEADER.iter().copied().chain(self.0.iter().map(pack).flat_map(u32::to_le_bytes)).collect()
    }

    /// How many positions it has.
    pub fn positions(&self) -> usize {
        self.0.len()
    }

    /// Adds what is missing of every position with up to `most` discs. Calls `report` after each
    /// search, and stops if that fails.
    pub fn extend<E>(
        &mut self,
        solver: Solver,
        most: usize,
        mut report: impl FnMut(&Self, Progress) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut layers = layers(most);
        let (mut missing, solver) =
            (layers.pop().unwrap_or_default(), solver.with_table(TABLE_MEBIBYTES));
        missing.retain(|position| self.score(position).is_none());
        for (solved, position) in (1..).zip(&missing) {
            self.0.insert(key(position), solver.score_of(position));
            report(self, Progress { discs: most, solved, missing: missing.len() })?;
        }
        for position in
            layers.iter().rev().flatten().filter(|position| position.winning_moves() == 0)
        {
            let best = by_best_move(position, |child| self.score(child));
            self.0.extend(best.map(|score| (key(position), score)));
        }
        Ok(())
    }

    /// Forgets what is quick to work out: the positions with `most` discs whose score is further than
    /// `margin` from a draw, and those that take their score from the next move.
    pub fn thin(&mut self, most: usize, margin: i32) {
        self.0.retain(|&key, score| match discs_in(key) {
            discs if discs == most => score.abs() <= margin,
            discs => discs != DERIVED,
        });
    }

    fn score(&self, position: &Position) -> Option<i32> {
        find(position, |key| self.0.get(&key).copied())
    }
}

/// Every position with up to `most` discs, by their number.
fn layers(most: usize) -> Vec<Vec<Position>> {
    let mut layers = vec![vec![Position::default()]];
    for discs in 0..most {
        let mut seen = HashSet::new();
        let next = layers[discs].iter().flat_map(children).filter(|child| seen.insert(key(child)));
        layers.push(next.collect());
    }
    layers
}

fn unpack(entry: [u8; 4]) -> (u32, i32) {
    let entry = u32::from_le_bytes(entry);
    (entry >> SCORE_BITS, (entry % (1 << SCORE_BITS)) as i32 + LOWEST)
}

#[cfg(test)]
mod tests {
    use super::super::bundled;
    use super::*;

    #[test]
    fn what_is_built_in_is_the_file() {
        let file = Scores::read(&std::fs::read("data/connect-four-scores.bin").unwrap()).unwrap();
        for position in layers(9).iter().flatten().filter(|own| own.winning_moves() == 0) {
            let discs = position.played() as usize;
            assert!(discs == DERIVED || bundled(position) == file.score(position));
            assert!(discs == 9 || bundled(position).is_some());
            assert!(discs >= 8 || bundled(position) == by_best_move(position, bundled));
        }
    }
}
