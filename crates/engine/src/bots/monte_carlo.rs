//! Monte Carlo tree search: plays games out at random, and more often after moves that did well.

use crate::engine::{Dice, Game, Seat, Status, cancel};

/// How strongly a move that has been tried little is favoured.
const CURIOSITY: f64 = 0.7;
/// A game that outlasts this many moves counts as drawn.
pub(super) const LONGEST_PLAYOUT: usize = 1_000;

/// A move, and how the games that began with it ended for its mover.
struct Node<M> {
    mv: M,
    games: u32,
    /// Two for a win and one for a draw.
    points: u32,
    /// The replies, once the move has been tried twice.
    replies: Vec<Self>,
}

/// The best of `moves`, after games of about `budget` moves in all.
pub(super) fn choose<G: Game>(
    game: &G,
    moves: Vec<G::Move>,
    mut budget: usize,
    dice: &mut Dice,
) -> Option<G::Move> {
    let (mut nodes, mut games) = (shuffled(moves, dice), 0);
    while budget > 0 && !cancel::is_requested() {
        let mut played = 1;
        descend(&mut nodes, games, game.clone(), dice, &mut played);
        (games, budget) = (games + 1, budget.saturating_sub(played));
    }
    nodes.into_iter().max_by_key(|node| (node.games, node.points)).map(|node| node.mv)
}

/// In an order left to chance, so that a small budget does not always try the same few.
fn shuffled<M>(mut moves: Vec<M>, dice: &mut Dice) -> Vec<Node<M>> {
    for last in (1..moves.len()).rev() {
        moves.swap(last, dice.below(last + 1));
    }
    moves.into_iter().map(|mv| Node { mv, games: 0, points: 0, replies: Vec::new() }).collect()
}

/// Plays one game on through the most promising of `nodes`, and counts its moves in `played`.
fn descend<G: Game>(
    nodes: &mut [Node<G::Move>],
    games: u32,
    mut game: G,
    dice: &mut Dice,
    played: &mut usize,
) -> Status {
    // A whole logarithm and a square root come out the same on every machine, as `ln` may not.
    let urge = f64::from((games + 1).ilog2() + 1);
    let promise = |node: &Node<G::Move>| match f64::from(node.games) {
        0.0 => f64::INFINITY,
        tried => f64::from(node.points) / (2.0 * tried) + CURIOSITY * (urge / (2.0 * tried)).sqrt(),
    };
    let best = nodes.iter_mut().max_by(|a, b| promise(a).total_cmp(&promise(b)));
    let (Status::Turn(mover), Some(node)) = (game.status(), best) else { return game.status() };
    *played += 1;
    let end = match game.play(node.mv.clone()) {
        Err(_) => Status::Lost,
        Ok(_) if node.games == 0 || *played > LONGEST_PLAYOUT => play_out(game, dice, played),
        Ok(_) => {
            if node.games == 1 {
                node.replies = shuffled(game.moves().collect(), dice);
            }
            descend(&mut node.replies, node.games, game, dice, played)
        }
    };
    (node.games, node.points) = (node.games + 1, node.points + points(end, mover));
    end
}

fn play_out<G: Game>(mut game: G, dice: &mut Dice, played: &mut usize) -> Status {
    while *played < LONGEST_PLAYOUT
        && let Some(mv) = game.random_move(dice)
        && game.play(mv).is_ok()
    {
        *played += 1;
    }
    game.status()
}

fn points(end: Status, seat: Seat) -> u32 {
    match end {
        Status::Won(winner) if winner == seat => 2,
        Status::Won(_) | Status::Lost => 0,
        Status::Drawn | Status::Turn(_) => 1,
    }
}
