//! What a player can be sure of by always answering in the opponent's column.
//!
//! Pair the empty cells of each column, one above the other. Whenever the
//! opponent takes a lower cell, the follower takes the upper one. A playable
//! cell left without a partner is answered with another such cell, and all of
//! those are counted as the opponent's. If the opponent cannot make a line
//! even so, the follower does not lose.

use super::position::{BOARD, BOTTOM, EVEN_ROWS, ODD_ROWS, Position, feet, has_line};

/// Below every real score: following up promises nothing.
pub(super) const NOTHING: i64 = -32;

/// A score that the player who has just moved is sure to reach. `began` says
/// whether that player moved first in the game.
#[inline(always)]
pub(super) fn promise(position: &Position, began: bool) -> i64 {
    let follower = position.opponent();
    let covered = BOARD & !position.filled & !position.playable();
    let claimed = if began { first_players_rows(position.dangers & covered) } else { EVEN_ROWS };
    let claimed = claimed & covered;

    // The game ends on a claimed threat, so nothing from there upwards is played.
    let ends = (position.dangers & claimed) | (BOTTOM << 7);
    let reached = (ends - BOTTOM) & !ends;
    let discs_spared = i64::from((EVEN_ROWS & !reached).count_ones());

    if has_line(BOARD & reached & !follower & !claimed) {
        NOTHING
    } else {
        discs_spared.max(i64::from(has_line(follower | claimed)))
    }
}

/// The first player faces an odd number of empty cells, so they do not pair
/// up, unless a threat on an odd row keeps the top of its column out of play.
/// Then that column's odd rows can be claimed, and the even rows elsewhere.
#[inline(always)]
fn first_players_rows(threats: u64) -> u64 {
    let odd = threats & ODD_ROWS;
    let foot = feet(odd & odd.wrapping_neg());
    if odd == 0 { 0 } else { EVEN_ROWS ^ ((foot << 6) - foot) }
}
