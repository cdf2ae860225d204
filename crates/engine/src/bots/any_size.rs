//! The computer player of both board games, on any board but the usual one.
//!
//! Every level takes a win and blocks one. Otherwise easy plays any promising move, medium looks
//! two moves ahead, and hard as far as its budget of work reaches. None is perfect.

mod stretches;

use std::cmp::Reverse;

use crate::engine::{Dice, Game, Hint, Level, Seat, Settings, Status, Strategy, Variant, cancel};
use crate::games::{AnySize, Placing};
use stretches::{COMPLETES, Stretches};

/// How many of a position's moves are looked into.
const BREADTH: usize = 10;
/// How many cells may be looked at or brought up to date for one move.
const BUDGET: usize = 4_000_000;
/// A win scores this, and one more for each move by which it falls short of the horizon.
const WIN: i32 = 1 << 28;
const DECIDED: i32 = WIN / 2;

/// The type for a board that is not of the usual size.
pub(super) fn variant<G: Placing>(settings: &Settings) -> Option<Variant> {
    (!G::is_usual(settings)).then(Variant::of::<AnySize<G>>)
}

impl<G: Placing> Strategy for AnySize<G> {
    fn choose(game: &Self, level: Level, dice: &mut Dice) -> Option<usize> {
        let mover = game.status().to_move().ok()?;
        let (deepest, whim) = match level {
            Level::Random => return game.random_move(dice),
            Level::Easy => (0, 0),
            Level::Medium => (2, 30),
            Level::Hard | Level::Perfect => (game.size().cells(), 3),
        };
        let mut search = Search { stretches: Stretches::of(game), budget: BUDGET };
        let (choices, is_forced) = search.choices(game, mover);
        let mut best = dice.pick(&choices)?.number;
        let whims: Vec<_> = choices.iter().map(|_| dice.below(whim) as i32).collect();
        for depth in (1..=deepest).take_while(|_| !is_forced && !cancel::is_requested()) {
            let Some((score, number)) = search.best(game, &choices, &whims, depth) else { break };
            // Against a loss that it has only just seen, the move that held out longest stands.
            if score > -DECIDED || depth == 1 {
                best = number;
            }
            if score.abs() > DECIDED {
                break;
            }
        }
        Some(best)
    }

    fn hint(game: &Self) -> Option<Hint> {
        super::reasons::hint(
            game,
            Self::choose(game, Level::Hard, &mut Dice::new(0))?,
            (game.size().line, game.size().is_exact),
            || None,
        )
    }
}

#[derive(Clone, Copy)]
struct Choice {
    number: usize,
    cell: usize,
    mover: Seat,
}

struct Search {
    stretches: Stretches,
    budget: usize,
}

impl Search {
    /// The promising moves, best first, and whether they are wins or blocks that cannot wait.
    fn choices<G: Placing>(&mut self, game: &AnySize<G>, mover: Seat) -> (Vec<Choice>, bool) {
        let choice = |number| {
            let (x, y) = game.landing(number)?;
            Some(Choice { number, cell: y * game.size().width + x, mover })
        };
        let mut choices: Vec<Choice> = game.moves().filter_map(choice).collect();
        self.budget = self.budget.saturating_sub(choices.len());
        let gain = |choice: &Choice, seat| self.stretches.gain(choice.cell, seat);
        let size = game.size();
        for seat in [mover, mover.other()] {
            // With an exact line, a stretch can be completed and not win.
            let wins = |choice: &&Choice| {
                gain(choice, seat) >= COMPLETES
                    && game.wins_at(seat, choice.cell % size.width, choice.cell / size.width)
            };
            if let Some(urgent) = choices.iter().find(wins) {
                return (vec![*urgent], true);
            }
        }
        let rank = |choice: &Choice| {
            let (x, y) = (choice.cell % size.width, choice.cell / size.width);
            let off_centre = (2 * x + 1).abs_diff(size.width) + (2 * y + 1).abs_diff(size.height);
            let worth = gain(choice, mover) % COMPLETES + gain(choice, mover.other()) % COMPLETES;
            (Reverse(worth), off_centre, choice.number)
        };
        choices.sort_by_cached_key(rank);
        choices.truncate(BREADTH);
        (choices, false)
    }

    /// The best score and its move. `None` if the budget runs out.
    fn best<G: Placing>(
        &mut self,
        game: &AnySize<G>,
        choices: &[Choice],
        whims: &[i32],
        depth: usize,
    ) -> Option<(i32, usize)> {
        let mut best = (-2 * WIN, 0);
        for (&choice, whim) in choices.iter().zip(whims) {
            let score = whim + self.score(game, choice, depth - 1, (best.0 - whim, 2 * WIN))?;
            if score > best.0 {
                best = (score, choice.number);
            }
        }
        Some(best)
    }

    /// What a move is worth to its mover, exact only between `low` and `high`.
    fn score<G: Placing>(
        &mut self,
        game: &AnySize<G>,
        choice: Choice,
        depth: usize,
        (low, mut high): (i32, i32),
    ) -> Option<i32> {
        let mut next = game.clone();
        next.play(choice.number).ok()?;
        let replier = match next.status() {
            Status::Turn(seat) => seat,
            Status::Won(_) => return Some(WIN + depth as i32),
            _ => return Some(0),
        };
        // Once the budget has run out, the stretches are of no more use and need not be put back.
        let work = self.stretches.change(choice.cell, choice.mover, 1);
        self.budget = self.budget.checked_sub(2 * work + 1)?;
        let (replies, is_forced) = self.choices(&next, replier);
        if depth == 0 && !is_forced {
            high = -self.stretches.lead(replier);
        } else {
            // A forced reply costs no depth, so that a chain of threats is seen to its end.
            let depth = depth - usize::from(!is_forced);
            for reply in replies {
                high = high.min(-self.score(&next, reply, depth, (-high, -low))?);
                if high <= low {
                    break;
                }
            }
        }
        self.stretches.change(choice.cell, choice.mover, -1);
        Some(high)
    }
}
