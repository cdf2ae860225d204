//! The moves of the two usual boards as numbers.

use parlour::Game;
use parlour::games::connect_four::Column;
use parlour::games::tic_tac_toe::Position;
use parlour::games::{ConnectFour, TicTacToe};

/// A board game of the usual size, which has a type of its own.
pub(crate) trait Board: Game<Move: Copy + Send + Sync> + Default {
    fn action(mv: Self::Move) -> usize;

    /// The cell that a move has filled, counted row by row from the top left.
    fn cell(mv: Self::Move, effect: Self::Effect) -> usize;

    /// Whether this cell is the last that its action can fill.
    fn is_last(cell: usize) -> bool;
}

impl Board for TicTacToe {
    fn action(position: Position) -> usize {
        position.number() - 1
    }

    fn cell(position: Position, (): ()) -> usize {
        Self::action(position)
    }

    fn is_last(_: usize) -> bool {
        true
    }
}

impl Board for ConnectFour {
    fn action(column: Column) -> usize {
        column.number() - 1
    }

    fn cell(column: Column, row_from_bottom: usize) -> usize {
        (5 - row_from_bottom) * 7 + Self::action(column)
    }

    fn is_last(cell: usize) -> bool {
        cell < 7
    }
}
