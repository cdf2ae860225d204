//! The computer player of Connect Four, and the exact [`Solver`] behind it.
//!
//! Easy takes a win and blocks one. Medium and hard look ahead by up to 100
//! and 20,000 positions a move. Perfect wins as soon as it can and loses as
//! late as it can; it also gives the hints. Where that would take it over 30
//! million positions, it plays the best that it has found, and says so.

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

/// A few seconds' work, and more than any position of a real game has been seen to need.
const MOST_NODES: u64 = 30_000_000;

impl Strategy for ConnectFour {
    fn choose(game: &Self, level: Level, dice: &mut Dice) -> Option<Column> {
        let position = Position::of(game);
        game.status().to_move().ok()?;
        let cell = match level {
            Level::Random => return game.random_move(dice),
            Level::Easy => levels::easy(&position, dice),
            Level::Medium => levels::MEDIUM.choose(&position, dice),
            Level::Hard => levels::HARD.choose(&position, dice),
            Level::Perfect => return Some(perfect(game, MOST_NODES)?.column),
        };
        column_at(game, column_of(cell?))
    }

    fn variant(settings: &Settings) -> Option<Variant> {
        super::any_size::variant::<Self>(settings)
    }

    fn choose_with_remark(
        game: &Self,
        level: Level,
        dice: &mut Dice,
    ) -> Option<(Column, Option<&'static str>)> {
        if level < Level::Perfect {
            return Self::choose(game, level, dice).map(|column| (column, None));
        }
        let Finding { column, is_proved } = perfect(game, MOST_NODES)?;
        let remark = "The computer's move is the best that it found, but it is not proved best.";
        Some((column, (!is_proved).then_some(remark)))
    }

    fn hint(game: &Self) -> Option<Hint> {
        hint_within(game, MOST_NODES)
    }
}

/// A move, and whether no other can be better.
struct Finding {
    column: Column,
    is_proved: bool,
}

fn perfect(game: &ConnectFour, nodes: u64) -> Option<Finding> {
    game.status().to_move().ok()?;
    let position = Position::of(game);
    let proved = SOLVER.best_cell_within(&position, nodes);
    // The search may have got as far as a move that is sure of a draw, or of a slow win.
    let cell = (proved.or_else(|| SOLVER.cell_known_not_to_lose(&position)))
        .or_else(|| levels::HARD.choose(&position, &mut Dice::new(0)))?;
    Some(Finding { column: column_at(game, column_of(cell))?, is_proved: proved.is_some() })
}

fn hint_within(game: &ConnectFour, nodes: u64) -> Option<Hint> {
    let Finding { column, is_proved } = perfect(game, nodes)?;
    let score = || SOLVER.score_within(&Position::of(game), nodes);
    let outlook = || Some(is_proved.then(score)??.cmp(&0));
    let hint = super::reasons::hint(game, column, (4, false), outlook)?;
    if is_proved {
        return Some(hint);
    }
    let reason = hint.reason.map(|reason| reason + " ").unwrap_or_default();
    Some(Hint::new(column).with_reason(reason + "It is not proved best."))
}

/// The playable column with this index, counted from 0.
fn column_at(game: &ConnectFour, index: usize) -> Option<Column> {
    game.moves().find(|column| column.number() == index + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_says_when_it_is_not_proved() {
        let mut game = ConnectFour::default();
        for column in "4 4 4 4 4 4 1 7 1 7 2 3".split(' ') {
            game.play(game.parse(column).unwrap()).unwrap();
        }
        let reason = |nodes| hint_within(&game, nodes).unwrap().reason.unwrap();
        assert!(reason(1).ends_with("It is not proved best."), "{}", reason(1));
        assert!(!reason(MOST_NODES).contains("not proved"));
    }
}
