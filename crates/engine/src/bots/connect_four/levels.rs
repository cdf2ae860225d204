//! The levels below perfect. They count nodes rather than time and keep nothing
//! between moves, so a seed repeats their games exactly.

use super::choices::{Choices, LINES_THROUGH};
use super::position::{EVEN_ROWS, ODD_ROWS, Position, each, win_after};
use crate::engine::Dice;

/// One point of exact score outweighs any judgement and any whim.
const PROVEN: i32 = 10_000;
const BEYOND: i32 = 32 * PROVEN;
const THREAT: i32 = 10;
const THREAT_ON_OWN_ROW: i32 = 30;

/// A player that looks a limited way ahead.
pub(super) struct Lookahead {
    /// How many positions a move may cost.
    budget: u32,
    /// The most that chance adds to a move's worth, so that games differ.
    whim: usize,
}

pub(super) const MEDIUM: Lookahead = Lookahead { budget: 100, whim: 30 };
pub(super) const HARD: Lookahead = Lookahead { budget: 20_000, whim: 4 };

/// Wins if it can, blocks if it must, and otherwise plays anywhere.
pub(super) fn easy(position: &Position, dice: &mut Dice) -> Option<u64> {
    let playable = position.playable();
    let kinds = [position.winning_moves(), playable & position.dangers, playable];
    let moves: Vec<_> = each(kinds.into_iter().find(|&moves| moves != 0)?).collect();
    dice.pick(&moves).copied()
}

impl Lookahead {
    /// The best move of the deepest search that the budget pays for.
    pub fn choose(&self, position: &Position, dice: &mut Dice) -> Option<u64> {
        if position.winning_moves() != 0 || position.safe_moves() == 0 {
            return easy(position, dice);
        }
        let moves: Vec<_> =
            each(position.safe_moves()).map(|cell| (cell, dice.below(self.whim) as i32)).collect();
        let mut budget = self.budget;
        let mut best_at = |depth| {
            let mut best = (-BEYOND, 0);
            for &(cell, whim) in &moves {
                let window = (-BEYOND, whim - best.0);
                let worth = whim - worth(&position.after(cell), depth, window, &mut budget)?;
                if worth > best.0 {
                    best = (worth, cell);
                }
            }
            Some(best.1)
        };
        (0..position.empty_cells()).map_while(&mut best_at).last()
    }
}

/// Alpha-beta search of a position whose mover cannot win at once. `None` if
/// the budget runs out.
fn worth(
    position: &Position,
    depth: i32,
    (mut low, high): (i32, i32),
    budget: &mut u32,
) -> Option<i32> {
    *budget = budget.checked_sub(1)?;
    let moves = position.safe_moves();
    if moves == 0 {
        return Some(-win_after(position.played() + 1) * PROVEN);
    }
    if depth == 0 {
        return Some(judge(position));
    }
    let choices = Choices::new(position, moves);
    for at in choices.ranked(position) {
        low = low.max(-worth(&choices.child(position, at), depth - 1, (-high, -low), budget)?);
        if low >= high {
            break;
        }
    }
    Some(low)
}

/// A guess at how much better the mover stands than the opponent.
fn judge(position: &Position) -> i32 {
    let side = |mut discs: u64, threats: u64, began: bool| {
        let own_rows = if began { ODD_ROWS } else { EVEN_ROWS };
        let mut worth = threats.count_ones() as i32 * THREAT
            + (threats & own_rows).count_ones() as i32 * THREAT_ON_OWN_ROW;
        while discs != 0 {
            let bit = discs.trailing_zeros() as usize;
            worth += i32::from(LINES_THROUGH[bit / 8][bit % 8]);
            discs &= discs - 1;
        }
        worth
    };
    let began = position.mover_began();
    side(position.mover, position.chances, began)
        - side(position.opponent(), position.dangers, !began)
}
