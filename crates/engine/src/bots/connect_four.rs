//! The computer player of Connect Four, and the exact [`Solver`] behind it.
//!
//! Easy takes a win and blocks one. Medium and hard look ahead by up to 100
//! and 20,000 positions a move. Perfect wins as soon as it can and loses as
//! late as it can; it also gives the hints.

pub mod book;
mod choices;
mod follow_up;
mod levels;
mod position;
pub mod scores;
mod search;
mod solver;
mod team;
mod transpositions;

pub use solver::Solver;

use crate::engine::{Dice, Game, Hint, Level, Settings, Strategy, Variant};
use crate::games::connect_four::{Column, ConnectFour};
use position::{Position, column_of};

/// All matches share one solver, so that their number does not add to its memory.
pub(super) static SOLVER: Solver = Solver::new();

impl Strategy for ConnectFour {
    fn choose(game: &Self, level: Level, dice: &mut Dice) -> Option<Column> {
        let position = Position::of(game);
        game.status().to_move().ok()?;
        let cell = match level {
            Level::Random => return game.random_move(dice),
            Level::Easy => levels::easy(&position, dice),
            Level::Medium => levels::MEDIUM.choose(&position, dice),
            Level::Hard => levels::HARD.choose(&position, dice),
            Level::Perfect => return SOLVER.best_move(game),
        };
        column_at(game, column_of(cell?))
    }

    fn variant(settings: &Settings) -> Option<Variant> {
        super::any_size::variant::<Self>(settings)
    }

    fn hint(game: &Self) -> Option<Hint> {
        super::reasons::hint(game, SOLVER.best_move(game)?, (4, false), || {
            Some(SOLVER.score(game).cmp(&0))
        })
    }
}

/// The playable column with this index, counted from 0.
fn column_at(game: &ConnectFour, index: usize) -> Option<Column> {
    game.moves().find(|column| column.number() == index + 1)
}
