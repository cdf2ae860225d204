//! Sets of squares, a bit each, and the rows that a disc traps.

/// Bit `8 * y + x` is the square in column `x` and row `y`.
pub type Discs = u64;

const FIRST_COLUMN: Discs = 0x0101_0101_0101_0101;
const DIRECTIONS: [(i32, i32); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];

/// One square, or none if it is off the largest board.
pub fn at(x: usize, y: usize) -> Discs {
    if x < 8 && y < 8 { 1 << (8 * y + x) } else { 0 }
}

/// Every square of a board with this side.
pub fn board(size: usize) -> Discs {
    (FIRST_COLUMN >> (8 * (8 - size))) * ((1 << size) - 1)
}

/// The column and row of each square, row by row.
pub fn each(mut discs: Discs) -> impl Iterator<Item = (usize, usize)> {
    std::iter::from_fn(move || {
        let bit = (discs != 0).then(|| discs.trailing_zeros() as usize)?;
        discs &= discs - 1;
        Some((bit % 8, bit / 8))
    })
}

/// Moves every square one step, dropping those that leave the board.
fn step(discs: Discs, (across, down): (i32, i32)) -> Discs {
    let moved = if down < 0 { discs >> 8 } else { discs << (8 * down) };
    match across {
        0 => moved,
        1 => (moved << 1) & !FIRST_COLUMN,
        _ => (moved & !FIRST_COLUMN) >> 1,
    }
}

/// The unbroken rows of `other` that lead away from `start` in one direction.
fn rows(start: Discs, other: Discs, direction: (i32, i32)) -> Discs {
    (0..6).fold(0, |row, _| row | (step(start | row, direction) & other))
}

/// The empty squares from which a row of `other` leads to one of `own`.
pub fn flanking(own: Discs, other: Discs) -> Discs {
    let beyond = DIRECTIONS.map(|direction| step(rows(own, other, direction), direction));
    beyond.into_iter().fold(0, |all, squares| all | squares) & !(own | other)
}

/// The discs of `other` that lie between `placed` and one of `own`.
pub fn flanked(placed: Discs, own: Discs, other: Discs) -> Discs {
    DIRECTIONS.into_iter().fold(0, |turned, direction| {
        let row = rows(placed, other, direction);
        if step(row, direction) & own == 0 { turned } else { turned | row }
    })
}
