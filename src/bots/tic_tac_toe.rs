//! Tic-tac-toe is small enough to search to its end.

use crate::engine::{Dice, Level, Strategy};
use crate::games::tic_tac_toe::{Position, TicTacToe};

impl Strategy for TicTacToe {
    fn choose(game: &Self, level: Level, dice: &mut Dice) -> Option<Position> {
        super::search(game, level, dice)
    }
}
