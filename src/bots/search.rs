//! Looking ahead in any two-player game with nothing hidden.

use crate::engine::{Dice, Game, Level, Seat, Status};

/// How many positions one move may cost. Nodes, not time, so that a seed repeats.
const BUDGET: u64 = 5_000_000;
const DEEPEST: i32 = 100;
/// A win in `n` moves scores `WIN - n`, so sooner wins and later losses are better.
const WIN: i32 = 1_000;

/// Chooses a move in a two-player game with nothing hidden, by looking ahead.
///
/// Easy sees a win in one move, medium also the reply, and hard four moves;
/// these break ties with `dice`. Perfect looks to the end of the game, as far
/// as five million positions reach: it wins as soon as it can, loses as late
/// as it can, and takes the first of [`Game::moves`] on a tie.
///
/// ```
/// use parlour::{Dice, Level, Seat, bots, games::TicTacToe};
///
/// let game = TicTacToe::from_grid("XX./OO./...", Seat::FIRST)?;
/// let winning = bots::search(&game, Level::Easy, &mut Dice::new(1));
/// assert_eq!(winning.map(|position| position.number()), Some(3));
/// # Ok::<(), parlour::SetupError>(())
/// ```
pub fn search<G: Game>(game: &G, level: Level, dice: &mut Dice) -> Option<G::Move> {
    let me = game.status().to_move().ok()?;
    let deepest = match level {
        Level::Random => return game.random_move(dice),
        Level::Easy => 1,
        Level::Medium => 2,
        Level::Hard => 4,
        Level::Perfect => DEEPEST,
    };
    let mut search = Search { me, horizon: 0, nodes: 0, cut_short: true };
    let mut best: Vec<G::Move> = game.moves().collect();
    while search.cut_short && search.horizon < deepest {
        search.horizon += 1;
        search.cut_short = false;
        let Some((score, moves)) = search.best_moves(game) else { break };
        best = moves;
        if score != 0 {
            break;
        }
    }
    match level {
        Level::Perfect => best.first().cloned(),
        _ => dice.pick(&best).cloned(),
    }
}

struct Search {
    me: Seat,
    horizon: i32,
    nodes: u64,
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
            _ if self.nodes > BUDGET => return None,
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
