//! The score of every early position, which is where a search takes longest.
//!
//! After its header, the file holds a little-endian word of 32 bits for each position, in ascending
//! order: the position's key, and below that six bits of score. A position stands for its mirror
//! image too, and one whose mover can win at once is left out.

#[cfg(feature = "cli")]
pub(crate) mod making;

use super::position::{Position, WIDTH, either_way, win_after};

const HEADER: &[u8] = b"parlour connect-four scores, version 1\n";
const SCORE_BITS: u32 = 6;
/// Scores are stored as distances from this.
const LOWEST: i32 = -32;
/// A key has room for no more.
pub(crate) const MOST_DISCS: usize = 10;

/// The score of a position, if it is in the file that comes with the crate.
pub(super) fn bundled(position: &Position) -> Option<i32> {
    let file = include_bytes!("../../../data/connect-four-scores.bin");
    let entries = file.get(HEADER.len()..)?.as_chunks().0;
    find(position, |key| {
        let at = entries.binary_search_by_key(&key, |entry| unpack(*entry).0).ok()?;
        Some(unpack(entries[at]).1)
    })
}

fn find(position: &Position, by_key: impl Fn(u32) -> Option<i32>) -> Option<i32> {
    match position.played() {
        played if played > MOST_DISCS as i32 => None,
        played if position.winning_moves() != 0 => Some(win_after(played)),
        _ => by_key(key(position)),
    }
}

fn unpack(entry: [u8; 4]) -> (u32, i32) {
    let entry = u32::from_le_bytes(entry);
    (entry >> SCORE_BITS, (entry % (1 << SCORE_BITS)) as i32 + LOWEST)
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
