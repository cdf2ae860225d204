//! Trying every line of play, as far ahead as a level looks.

use crate::engine::{Dice, Game, Level, Seat, Status, cancel};

/// How many positions one move may cost. Nodes, not time, so that a seed repeats.
const BUDGET: u64 = 100_000;
const PERFECT_BUDGET: u64 = 5_000_000;
/// How many positions pass between looks at whether the search is still needed.
const CHECK_EVERY: u64 = 1_024;
const DEEPEST: i32 = 100;
/// A win in `n` moves scores `WIN - n`, so sooner wins and later losses are better.
const WIN: i32 = 1_000;

/// The moves that look best.
pub(super) struct Outlook<M> {
    pub(super) best: Vec<M>,
    /// Whether they lead to a known result, so that looking further would tell no more.
    pub(super) is_settled: bool,
    /// Above 0 if they win, and below it if they lose.
    pub(super) score: i32,
}

impl<M: Clone> Outlook<M> {
    /// `None` once the game is over.
    pub(super) fn of<G: Game<Move = M>>(game: &G, level: Level) -> Option<Self> {
        let me = game.status().to_move().ok()?;
        let (deepest, budget) = match level {
            Level::Random => (0, 0),
            Level::Easy => (1, BUDGET),
            Level::Medium => (2, BUDGET),
            Level::Hard => (4, BUDGET),
            Level::Perfect => (DEEPEST, PERFECT_BUDGET),
        };
        let mut search = Search { me, horizon: 0, nodes: 0, budget, cut_short: true };
        let mut outlook = Self { best: game.moves().collect(), is_settled: false, score: 0 };
        while !outlook.is_settled && search.horizon < deepest {
            search.horizon += 1;
            search.cut_short = false;
            let Some((score, best)) = search.best_moves(game) else { break };
            outlook = Self { best, score, is_settled: score != 0 || !search.cut_short };
        }
        Some(outlook)
    }

    /// Perfect takes the first of the best moves, and the other levels any.
    pub(super) fn pick(&self, level: Level, dice: &mut Dice) -> Option<M> {
        if level == Level::Perfect { self.best.first() } else { dice.pick(&self.best) }.cloned()
    }
}

struct Search {
    me: Seat,
    horizon: i32,
    nodes: u64,
    budget: u64,
    /// Whether any line stopped at the horizon rather than at the game's end.
    cut_short: bool,
}

impl Search {
    /// The best score and every move that has it; `None` if the budget ran out.
    fn best_moves<G: Game>(&mut self, game: &G) -> Option<(i32, Vec<G::Move>)> {
        let (mut best, mut moves) = (-WIN, Vec::new());
        for mv in game.moves() {
            let Some(next) = after(game, mv.clone()) else { continue };
            let score = self.score(&next, 1, best - 1, WIN)?;
            if score > best {
                (best, moves) = (score, Vec::new());
            }
            if score == best {
                moves.push(mv);
            }
        }
        Some((best, moves))
    }

    /// Minimax from `me`'s side, exact only between `low` and `high`.
    fn score<G: Game>(&mut self, game: &G, depth: i32, mut low: i32, mut high: i32) -> Option<i32> {
        self.nodes += 1;
        let mine = match game.status() {
            _ if self.nodes > self.budget => return None,
            _ if self.nodes.is_multiple_of(CHECK_EVERY) && cancel::is_requested() => return None,
            Status::Won(seat) if seat == self.me => return Some(WIN - depth),
            Status::Won(_) | Status::Lost => return Some(depth - WIN),
            Status::Drawn => return Some(0),
            Status::Turn(_) if depth == self.horizon => {
                self.cut_short = true;
                return Some(0);
            }
            Status::Turn(seat) => seat == self.me,
        };
        for next in game.moves().filter_map(|mv| after(game, mv)) {
            let score = self.score(&next, depth + 1, low, high)?;
            if mine {
                low = low.max(score);
            } else {
                high = high.min(score);
            }
            if low >= high {
                break;
            }
        }
        Some(if mine { low } else { high })
    }
}

fn after<G: Game>(game: &G, mv: G::Move) -> Option<G> {
    let mut next = game.clone();
    next.play(mv).ok().map(|_| next)
}
