//! Tic-tac-toe is small enough to search to its end.

use super::look_ahead::Outlook;
use crate::engine::{Dice, Game, Hint, Level, Settings, Strategy, Variant};
use crate::games::tic_tac_toe::{Position, TicTacToe};

impl Strategy for TicTacToe {
    /// With games played out as well, even easy could hardly be beaten.
    fn choose(game: &Self, level: Level, dice: &mut Dice) -> Option<Position> {
        match level {
            Level::Random => game.random_move(dice),
            _ => Outlook::of(game, level)?.pick(level, dice),
        }
    }

    fn variant(settings: &Settings) -> Option<Variant> {
        super::any_size::variant::<Self>(settings)
    }

    fn hint(game: &Self) -> Option<Hint> {
        let outlook = Outlook::of(game, Level::Perfect)?;
        super::reasons::hint(game, *outlook.best.first()?, (3, false), || {
            Some(outlook.score.cmp(&0))
        })
    }
}
