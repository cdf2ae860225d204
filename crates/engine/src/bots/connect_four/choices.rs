//! A position's moves, all weighed at once.
//!
//! Each loop here runs over eight lanes, one a column and one spare, without
//! branches, so that the compiler turns it into vector instructions.

use std::hint::{black_box, select_unpredictable};

use super::follow_up::{self, NOTHING};
use super::position::{
    BOARD, BOTTOM, CENTRE_FIRST, EVEN_ROWS, LANES, ODD_ROWS, Position, WIDTH, column, feet,
};

static COLUMNS: [u64; LANES] =
    [column(0), column(1), column(2), column(3), column(4), column(5), column(6), 0];

/// How many lines of four pass through each cell, by column from the bottom up.
pub(super) const LINES_THROUGH: [[u8; 6]; WIDTH] = [
    [3, 4, 5, 5, 4, 3],
    [4, 6, 8, 8, 6, 4],
    [5, 8, 11, 11, 8, 5],
    [7, 10, 13, 13, 10, 7],
    [5, 8, 11, 11, 8, 5],
    [4, 6, 8, 8, 6, 4],
    [3, 4, 5, 5, 4, 3],
];

// What speaks for trying a move early. The weights were fitted to node counts.
const THREAT: u64 = 10;
const THREAT_ON_OWN_ROW: u64 = 10;
const FORCES_A_REPLY: u64 = 30;
const STACKS_TWO_THREATS: u64 = 105;
const KEEPS_OWN_THREAT: u64 = 120;
const CLIMBS_TO_OWN_THREAT: u64 = 26;
const TAKES_EVEN_ROW: u64 = 8;
const STAYS_OFF_THEIR_DISC: u64 = 5;
const ADDS_TO_OWN_LINE: u64 = 3;
const SPOILS_THEIR_LINE: u64 = 2;

/// From a cell to the next of a line that is not upright.
const STEPS: [u32; 3] = [7, 8, 9];

/// The first cells of the lines along `step` that have some of `own` discs and none of the `others`.
#[inline(always)]
fn begun_lines(own: u64, others: u64, step: u32) -> u64 {
    let free = BOARD & !others;
    let (free, own) = (free & (free >> step), own | (own >> step));
    free & (free >> (2 * step)) & (own | (own >> (2 * step)))
}

/// The worth of each cell for its place alone, by bit; the last stands for no cell.
static PLACES: [u8; 65] = {
    let mut worth = [0; 65];
    let mut cell = 0;
    while cell < 6 * WIDTH {
        let (at, row) = (cell / 6, cell % 6);
        worth[8 * at + row] = 2 * (LINES_THROUGH[at][row] + row as u8);
        cell += 1;
    }
    worth
};

/// Some moves of one position, by column.
pub(super) struct Choices {
    /// The cell that each move takes, or 0 where there is no move.
    pub cells: [u64; LANES],
    /// The mover's threats after each.
    threats: [u64; LANES],
    /// The cell of each move that leaves the opponent no safe reply, else 0.
    traps: [u64; LANES],
}

impl Choices {
    #[inline(always)]
    pub fn new(position: &Position, moves: u64) -> Self {
        // Seeing the constants, the compiler would treat each lane apart.
        let columns = black_box(&COLUMNS);
        let mut choices = Self { cells: [0; LANES], threats: [0; LANES], traps: [0; LANES] };
        for (at, column) in columns.iter().enumerate() {
            let child = position.after(moves & column);
            choices.cells[at] = moves & column;
            choices.threats[at] = child.dangers;
            choices.traps[at] = select_unpredictable(child.safe_moves() == 0, moves & column, 0);
        }
        choices
    }

    /// The code of the position after each of `moves`, or 0 where there is none.
    #[inline(always)]
    pub fn codes(position: &Position, moves: u64) -> [u64; LANES] {
        let mut codes = [0; LANES];
        for (code, column) in codes.iter_mut().zip(black_box(&COLUMNS)) {
            *code =
                select_unpredictable(moves & column == 0, 0, position.code_after(moves & column));
        }
        codes
    }

    /// The position after the move in column `at`.
    #[inline(always)]
    pub fn child(&self, position: &Position, at: usize) -> Position {
        position.after_known(self.cells[at], self.threats[at])
    }

    /// Whether some move leaves the opponent no safe reply.
    #[inline(always)]
    pub fn traps(&self) -> bool {
        self.traps.iter().fold(0, |any, cell| any | cell) != 0
    }

    /// Whether some move leaves the opponent no such trap.
    #[inline(always)]
    pub fn escapes(&self, position: &Position) -> bool {
        for at in CENTRE_FIRST {
            let child = self.child(position, at);
            if self.cells[at] != 0 && !Self::new(&child, child.safe_moves()).traps() {
                return true;
            }
        }
        false
    }

    /// The best score that a move makes sure of, if the mover then only follows up.
    #[inline(always)]
    pub fn promise(&self, position: &Position) -> i32 {
        // Two copies of the loop, so that neither has to ask who began.
        if position.mover_began() {
            self.promise_as::<true>(position)
        } else {
            self.promise_as::<false>(position)
        }
    }

    #[inline(always)]
    fn promise_as<const BEGAN: bool>(&self, position: &Position) -> i32 {
        let mut best = NOTHING;
        for at in 0..LANES {
            let promise = follow_up::promise(&self.child(position, at), BEGAN);
            best = best.max(if self.cells[at] == 0 { NOTHING } else { promise });
        }
        best as i32
    }

    /// The moves, likeliest to be best first.
    #[inline(always)]
    pub fn ranked(&self, position: &Position) -> Queue {
        let own_rows = if position.mover_began() { ODD_ROWS } else { EVEN_ROWS };
        let playable = position.playable();
        let by_column = feet(playable & !(position.chances >> 1)) * KEEPS_OWN_THREAT
            + feet(position.chances) * CLIMBS_TO_OWN_THREAT
            + feet(playable & EVEN_ROWS) * TAKES_EVEN_ROW
            + feet(playable & !(position.opponent() << 1)) * STAYS_OFF_THEIR_DISC;
        // A threat just above one of the opponent's never comes into play.
        let useful = BOARD & !(position.dangers << 1);

        let mut worth = [0; LANES];
        for (at, worth) in worth.iter_mut().enumerate() {
            let threats = self.threats[at] & useful;
            let next = (position.filled | self.cells[at]) + BOTTOM;
            let lasting = threats & !next;
            *worth = u64::from(lasting.count_ones()) * THREAT
                + u64::from((lasting & own_rows).count_ones()) * THREAT_ON_OWN_ROW
                + u64::from(threats & next != 0) * FORCES_A_REPLY
                + u64::from(threats & (threats >> 1) != 0) * STACKS_TWO_THREATS;
            for step in STEPS {
                let own = begun_lines(position.mover, position.opponent(), step);
                let theirs = begun_lines(position.opponent(), position.mover, step);
                let starts = self.cells[at] | (self.cells[at] >> step);
                let starts = starts | (starts >> (2 * step));
                *worth += u64::from((starts & own).count_ones()) * ADDS_TO_OWN_LINE
                    + u64::from((starts & theirs).count_ones()) * SPOILS_THEIR_LINE;
            }
        }
        let mut ranks = [0; LANES];
        for (at, rank) in ranks.iter_mut().enumerate() {
            let place = PLACES[self.cells[at].trailing_zeros() as usize];
            let worth =
                worth[at] as u16 + u16::from(place) + u16::from((by_column >> (8 * at)) as u8);
            *rank = if self.cells[at] == 0 { 0 } else { Queue::FRESH | (worth << 3) | at as u16 };
        }
        Queue(ranks)
    }
}

/// Columns waiting to be tried, best first. Most searches need only the first,
/// so nothing is sorted. A rank ends in its column's three bits; 0 is no move.
pub(super) struct Queue([u16; LANES]);

impl Queue {
    const FRESH: u16 = 1 << 15;

    #[inline(always)]
    pub fn remove_if(&mut self, at: usize, unwanted: bool) {
        self.0[at] &= u16::from(unwanted).wrapping_sub(1);
    }

    /// Puts a column that was just taken behind all others.
    #[inline(always)]
    pub fn put_off(&mut self, at: usize) {
        self.0[at] = (1 << 3) | at as u16;
    }
}

impl Iterator for Queue {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let mut best = 0;
        for rank in self.0 {
            best = best.max(rank);
        }
        self.0[usize::from(best) % LANES] = 0;
        (best != 0).then_some(usize::from(best) % LANES)
    }
}
