//! The pieces on a board of any size, and the lines that they make.

use super::size::Size;
use crate::engine::Seat;

/// The steps to a neighbour: across, down, and along both diagonals.
pub const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// One seat's pieces four times over: by row, by column and by each diagonal. A win is then a run
/// of bits in one of the four lines through a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Lines {
    rows: [u16; 16],
    columns: [u16; 16],
    falling: [u16; 32],
    rising: [u16; 32],
}

impl Lines {
    /// The four lines through a cell, side by side.
    #[inline]
    fn through(&self, x: usize, y: usize) -> u64 {
        u64::from(self.rows[y % 16])
            | u64::from(self.columns[x % 16]) << 16
            | u64::from(self.falling[(15 + x - y) % 32]) << 32
            | u64::from(self.rising[(x + y) % 32]) << 48
    }

    #[inline]
    fn add(&mut self, x: usize, y: usize) {
        self.rows[y % 16] |= 1 << x;
        self.columns[x % 16] |= 1 << y;
        self.falling[(15 + x - y) % 32] |= 1 << x;
        self.rising[(x + y) % 32] |= 1 << x;
    }
}

/// The bits at which a run of `length` begins.
#[inline]
fn runs(mut bits: u64, length: usize) -> u64 {
    let mut found = 1;
    while 2 * found < length {
        bits &= bits >> found;
        found *= 2;
    }
    bits & bits >> (length - found)
}

/// The bits at which a winning line begins.
#[inline]
fn wins(bits: u64, size: Size) -> u64 {
    match runs(bits, size.line) {
        starts if starts != 0 && size.is_exact => starts & !(bits << 1) & !(bits >> size.line),
        starts => starts,
    }
}

/// Cells are named by their column `x` and their row `y`, from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pieces {
    pub(super) size: Size,
    seats: [Lines; 2],
    pub(super) count: usize,
}

impl Pieces {
    #[inline]
    pub(super) fn none(size: Size) -> Self {
        Self { size, seats: Default::default(), count: 0 }
    }

    /// Puts a piece in an empty cell, and tells whether a winning line now passes that way.
    #[inline]
    pub(super) fn put(&mut self, seat: Seat, x: usize, y: usize) -> bool {
        let lines = &mut self.seats[seat.index() % 2];
        lines.add(x, y);
        self.count += 1;
        wins(lines.through(x, y), self.size) != 0
    }

    pub(super) fn owner(&self, x: usize, y: usize) -> Option<Seat> {
        [Seat::FIRST, Seat::SECOND]
            .into_iter()
            .find(|seat| self.seats[seat.index()].rows[y] >> x & 1 == 1)
    }

    /// The empty cells of a row, with column `x` as bit `x`.
    #[inline]
    pub(super) fn empty_in_row(&self, y: usize) -> u16 {
        !(self.seats[0].rows[y % 16] | self.seats[1].rows[y % 16]) & ((1 << self.size.width) - 1)
    }

    /// The filled cells of a column, with row `y` as bit `y`.
    #[inline]
    pub(super) fn filled_in_column(&self, x: usize) -> u16 {
        self.seats[0].columns[x % 16] | self.seats[1].columns[x % 16]
    }

    /// Whether the piece in a cell is part of a winning line.
    pub(super) fn is_in_line(&self, x: usize, y: usize) -> bool {
        let Some(owner) = self.owner(x, y) else { return false };
        let starts = wins(self.seats[owner.index()].through(x, y), self.size);
        let in_line = (0..self.size.line).fold(0, |cells, along| cells | starts << along);
        in_line & (1 << x | 1 << y << 16 | 1 << x << 32 | 1 << x << 48) != 0
    }
}

/// The places of the bits that are set, lowest first.
#[inline]
pub(super) fn places(mut bits: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
