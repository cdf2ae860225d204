//! The board as the searches see it.
//!
//! A set of cells is a `u64` with a byte for each column, bottom row lowest.
//! So one addition works on all columns at once, and swapping bytes mirrors
//! the board. Everything is inlined, so that it is compiled anew for the
//! instruction set that the search picks at run time.

use crate::games::ConnectFour;

pub(super) const WIDTH: usize = 7;
/// The columns and one spare, which fill a vector.
pub(super) const LANES: usize = 8;
pub(super) const CENTRE_FIRST: [usize; WIDTH] = [3, 2, 4, 1, 5, 0, 6];
const CELLS: i32 = 42;
pub(super) const BOTTOM: u64 = 0x0001_0101_0101_0101;
pub(super) const BOARD: u64 = BOTTOM * 0b11_1111;
/// Rows 1, 3 and 5, which fall to the first player when the board fills up.
pub(super) const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
/// Rows 2, 4 and 6, which fall to the second player.
pub(super) const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;

/// The cells of a column, counted from 0.
#[inline(always)]
pub(super) const fn column(index: usize) -> u64 {
    0b11_1111 << (8 * index)
}

/// The column in which a cell lies.
#[inline(always)]
pub(super) const fn column_of(cell: u64) -> usize {
    cell.trailing_zeros() as usize / 8
}

/// The bottom cell of every column that holds one of `cells`.
#[inline(always)]
pub(super) const fn feet(cells: u64) -> u64 {
    ((cells + BOTTOM * 0x7f) >> 7) & BOTTOM
}

/// The cells, on the board or off it, that would give `discs` four in a line.
#[inline(always)]
const fn completions(discs: u64) -> u64 {
    #[inline(always)]
    const fn along(discs: u64, step: u32) -> u64 {
        let (behind, ahead) = (discs << step, discs >> step);
        (behind & (discs << (2 * step)) & ((discs << (3 * step)) | ahead))
            | (ahead & (discs >> (2 * step)) & ((discs >> (3 * step)) | behind))
    }
    let upwards = (discs << 1) & (discs << 2) & (discs << 3);
    upwards | along(discs, 7) | along(discs, 8) | along(discs, 9)
}

/// Whether four of `cells` are in a line.
#[inline(always)]
pub(super) const fn has_line(cells: u64) -> bool {
    #[inline(always)]
    const fn along(cells: u64, step: u32) -> u64 {
        let pairs = cells & (cells >> step);
        pairs & (pairs >> (2 * step))
    }
    along(cells, 1) | along(cells, 7) | along(cells, 8) | along(cells, 9) != 0
}

/// The score of winning with the next disc when `played` are on the board.
#[inline(always)]
pub(super) const fn win_after(played: i32) -> i32 {
    (CELLS + 1 - played) / 2
}

/// A position that nobody has won yet.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Position {
    /// The discs of the player to move.
    pub mover: u64,
    pub filled: u64,
    /// The empty cells where the mover would complete a line.
    pub chances: u64,
    /// The empty cells where the opponent would.
    pub dangers: u64,
}

impl Position {
    /// The position of a game that nobody has won.
    pub fn of(game: &ConnectFour) -> Self {
        let widen =
            |cells: u64| (0..WIDTH).map(|at| ((cells >> (7 * at)) << (8 * at)) & column(at)).sum();
        let (mover, filled) = game.bitboards();
        let (mover, filled): (u64, u64) = (widen(mover), widen(filled));
        let threats = |discs| completions(discs) & BOARD & !filled;
        Self { mover, filled, chances: threats(mover), dangers: threats(mover ^ filled) }
    }

    /// The position once the mover has taken `cell`.
    #[inline(always)]
    pub const fn after(&self, cell: u64) -> Self {
        self.after_known(cell, completions(self.mover | cell) & BOARD & !(self.filled | cell))
    }

    /// As [`Self::after`], given the threats that the mover then has.
    #[inline(always)]
    pub const fn after_known(&self, cell: u64, threats: u64) -> Self {
        Self {
            mover: self.opponent(),
            filled: self.filled | cell,
            chances: self.dangers & !cell,
            dangers: threats,
        }
    }

    #[inline(always)]
    pub const fn opponent(&self) -> u64 {
        self.mover ^ self.filled
    }

    #[inline(always)]
    pub const fn played(&self) -> i32 {
        self.filled.count_ones() as i32
    }

    #[inline(always)]
    pub const fn empty_cells(&self) -> i32 {
        CELLS - self.played()
    }

    /// Whether the mover is the player who began.
    #[inline(always)]
    pub const fn mover_began(&self) -> bool {
        self.played() & 1 == 0
    }

    /// The lowest empty cell of each column.
    #[inline(always)]
    pub const fn playable(&self) -> u64 {
        (self.filled + BOTTOM) & BOARD
    }

    #[inline(always)]
    pub const fn winning_moves(&self) -> u64 {
        self.playable() & self.chances
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub const fn safe_moves(&self) -> u64 {
        let blocks = self.playable() & self.dangers;
        let moves = if blocks == 0 { self.playable() } else { blocks };
        if is_single(blocks) { moves & !(self.dangers >> 1) } else { 0 }
    }

    /// A 56-bit number that only this position has.
    #[inline(always)]
    pub const fn code(&self) -> u64 {
        self.mover + self.filled
    }

    /// The code of [`Self::after`], without the work of finding threats.
    #[inline(always)]
    pub const fn code_after(&self, cell: u64) -> u64 {
        self.opponent() + self.filled + cell
    }
}

/// Whether `cells` are at most one.
#[inline(always)]
pub(super) const fn is_single(cells: u64) -> bool {
    cells & cells.wrapping_sub(1) == 0
}

/// The smaller of a position's code and its mirror image's.
#[inline(always)]
pub(super) fn either_way(code: u64) -> u64 {
    code.min(code.swap_bytes() >> 8)
}

/// Each of `cells` alone, centre columns first. A column may hold only one.
pub(super) fn each(cells: u64) -> impl Iterator<Item = u64> {
    CENTRE_FIRST.into_iter().map(move |at| cells & column(at)).filter(|&cell| cell != 0)
}
