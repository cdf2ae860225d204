//! The scores of early positions, which is where a search takes longest.
//!
//! After its header, the file holds a little-endian word of 32 bits for each position, in ascending
//! order: the position's key, and below that six bits of score. A position stands for its mirror
//! image too, and one whose mover can win at once is left out.

mod discs;
pub mod making;

use std::sync::LazyLock;

use super::position::{Position, WIDTH, each, either_way, win_after};

/// Scores are stored as distances from this.
const LOWEST: i32 = -32;
/// The built-in file saves room by leaving out positions with this many discs. Each takes its score
/// from the next move.
const DERIVED: usize = 7;
/// A key has room for no more.
pub const MOST_DISCS: usize = 10;

/// `build.rs` splits the file into its scores, and the steps from key to key.
const SCORES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/scores"));
static KEYS: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let steps = include_bytes!(concat!(env!("OUT_DIR"), "/score-keys"))
        .split_inclusive(|byte| *byte < 0x80);
    let steps =
        steps.map(|bytes| bytes.iter().rfold(0, |step, byte| step << 7 | u32::from(byte & 0x7f)));
    let keys = steps.scan(0, |key, step| {
        *key += step;
        Some(*key)
    });
    keys.collect()
});

/// The score of a position, if it is in the file that comes with the crate.
pub(super) fn bundled(position: &Position) -> Option<i32> {
    find(position, |key| match position.played() as usize {
        DERIVED => by_best_move(position, bundled),
        _ => Some(i32::from(SCORES[KEYS.binary_search(&key).ok()?]) + LOWEST),
    })
}

/// The score of a position whose mover cannot win at once, if `score` knows all that can follow.
fn by_best_move(position: &Position, score: impl Fn(&Position) -> Option<i32>) -> Option<i32> {
    children(position).try_fold(LOWEST, |best, child| Some(best.max(-score(&child)?)))
}

/// The positions one move on in which nobody has won.
fn children(&position: &Position) -> impl Iterator<Item = Position> + use<> {
    each(position.playable() & !position.chances).map(move |cell| position.after(cell))
}

fn find(position: &Position, by_key: impl Fn(u32) -> Option<i32>) -> Option<i32> {
    match position.played() {
        played if played > MOST_DISCS as i32 => None,
        played if position.winning_moves() != 0 => Some(win_after(played)),
        _ => by_key(key(position)),
    }
}

/// From the lowest bit up, column by column: for each disc a 1 and then whose it is, and a 0 on top.
fn key(position: &Position) -> u32 {
    let (mut key, mut length) = (0, 0);
    for column in &either_way(position.code()).to_le_bytes()[..WIDTH] {
        // One more than a column's code is its mover's discs, under a bit that marks its height.
        let mut discs = u32::from(column + 1);
        while discs > 1 {
            key |= (1 | (discs & 1) << 1) << length;
            (discs, length) = (discs >> 1, length + 2);
        }
        length += 1;
    }
    key
}
