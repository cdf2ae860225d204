//! Tic-tac-toe is small enough to search to its end.

use super::look_ahead::Outlook;
use crate::engine::{Dice, Game, Level, Strategy};
use crate::games::tic_tac_toe::{Position, TicTacToe};

impl Strategy for TicTacToe {
    /// With games played out as well, even easy could hardly be beaten.
    fn choose(game: &Self, level: Level, dice: &mut Dice) -> Option<Position> {
        match level {
            Level::Random => game.random_move(dice),
            _ => Outlook::of(game, level)?.pick(level, dice),
        }
    }
}
