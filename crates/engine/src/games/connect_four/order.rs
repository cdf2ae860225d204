//! Whether players who take turns can have stacked the discs of a drawn board.
//!
//! No quick rule tells: it is the problem of shuffling strings into one that alternates, which is
//! NP-hard. So this searches, and a position is how many discs of each column have been dropped.

use std::collections::HashSet;

use crate::engine::{Seat, SetupError};
use crate::games::board::{Piece, impossible};

/// More than the usual board has, so there the search always comes to an end.
const MOST_POSITIONS: usize = 1_000_000;

/// Refuses discs that no order of turns gives. If the game is won, one of the `winning` discs must
/// come last. The caller has checked the counts, and that no disc floats.
pub(super) fn check(discs: &[Piece], first: Seat, winning: &[Piece]) -> Result<(), SetupError> {
    let mut positions = 0;
    let mut without = |last: Option<&Piece>| {
        let mut columns = vec![Vec::new(); discs.iter().map(|disc| disc.x + 1).max().unwrap_or(0)];
        // Discs are listed from the top, so the next to be dropped is at the end of its column.
        for disc in discs.iter().filter(|disc| Some(*disc) != last) {
            columns[disc.x].push(disc.seat);
        }
        Search { columns, dead_ends: HashSet::new(), positions: &mut positions }.completes(first)
    };
    let is_reached = match winning {
        [] => without(None),
        _ => winning.iter().any(|last| without(Some(last))),
    };
    match is_reached {
        true => Ok(()),
        false if positions <= MOST_POSITIONS => {
            Err(impossible("no order of turns stacks the discs so"))
        }
        false => Err(SetupError::new(
            "No order of turns that stacks these discs was found in 1,000,000 positions. If there \
             is one, start from an earlier board and play its moves.",
        )
        .of("grid")),
    }
}

struct Search<'a> {
    /// The discs that are still to be dropped.
    columns: Vec<Vec<Seat>>,
    dead_ends: HashSet<u64>,
    positions: &'a mut usize,
}

impl Search<'_> {
    fn completes(&mut self, mover: Seat) -> bool {
        let key = self.columns.iter().fold(0, |key, column| key << 4 | column.len() as u64);
        if key == 0 {
            return true;
        }
        if *self.positions > MOST_POSITIONS || !self.dead_ends.insert(key) {
            return false;
        }
        *self.positions += 1;
        let mut choices: Vec<usize> =
            (0..self.columns.len()).filter(|&x| self.columns[x].last() == Some(&mover)).collect();
        choices.sort_by_cached_key(|&x| std::cmp::Reverse(urgency(&self.columns[x])));
        choices.into_iter().any(|x| {
            self.columns[x].pop();
            let completes = self.completes(mover.other());
            self.columns[x].push(mover);
            completes
        })
    }
}

/// Two discs of one colour in a row need a move elsewhere between them. A column with many such
/// pairs goes first, while there are still moves elsewhere.
fn urgency(column: &[Seat]) -> (usize, usize) {
    (column.windows(2).filter(|pair| pair[0] == pair[1]).count(), column.len())
}
