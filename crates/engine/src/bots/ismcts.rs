//! Information-set Monte Carlo tree search: one tree of moves, grown over many deals that all fit
//! what the mover knows.

use super::monte_carlo::{LONGEST_PLAYOUT, play_out, points, promise};
use crate::engine::{Dice, Game, Level, Seat, Status};

/// A move, and how the games in which it was played ended for its mover.
struct Node<M> {
    mover: Seat,
    mv: M,
    /// In how many deals it could have been played, and in how many it was.
    offers: u32,
    games: u32,
    points: u32,
    replies: Vec<Self>,
}

/// Chooses a move in a game with hidden hands, chance or any number of players.
///
/// `game` is the game as its mover sees it, with anything in the places that they cannot see. For
/// each game that it plays out, the search has [`Game::redeal`] fill those in, so it never reads them.
///
/// | level | plays out, in moves |
/// | --- | --- |
/// | easy | 600 |
/// | medium | 20,000 |
/// | hard | 200,000 |
///
/// The limits count work and not time, so the same dice give the same move on every machine. It is
/// never perfect, so have [`Game::strongest_level`] give `Level::Hard`.
pub fn ismcts<G: Game>(game: &G, level: Level, dice: &mut Dice) -> Option<G::Move> {
    let mover = game.status().to_move().ok()?;
    let mut budget: usize = match level {
        Level::Random => return game.random_move(dice),
        Level::Easy => 600,
        Level::Medium => 20_000,
        Level::Hard | Level::Perfect => 200_000,
    };
    let mut nodes = Vec::new();
    while budget > 0 {
        let (deal, mut played) =
            (game.redeal(Some(mover), dice).unwrap_or_else(|| game.clone()), 1);
        descend(&mut nodes, deal, dice, &mut played);
        budget = budget.saturating_sub(played);
    }
    nodes.into_iter().max_by_key(|node| (node.games, node.points)).map(|node| node.mv)
}

/// Plays one deal on through the most promising of the moves that it allows, and counts them in `played`.
fn descend<G: Game>(
    nodes: &mut Vec<Node<G::Move>>,
    mut game: G,
    dice: &mut Dice,
    played: &mut usize,
) -> Status {
    let Status::Turn(mover) = game.status() else { return game.status() };
    let (mut untried, mut best, mut next) = (Vec::new(), None, 0);
    for mv in game.moves() {
        // Deals mostly list their moves in one order, so the search goes on from the last one found.
        let mut places = (next..nodes.len()).chain(0..next);
        let Some(place) =
            places.find(|&place| nodes[place].mover == mover && nodes[place].mv == mv)
        else {
            untried.push(mv);
            continue;
        };
        let node = &mut nodes[place];
        (node.offers, next) = (node.offers + 1, place + 1);
        let own = promise(node.points, node.games, node.offers);
        best = best.filter(|&(_, most)| most >= own).or(Some((place, own)));
    }
    let place = match (dice.pick(&untried), best) {
        (Some(mv), _) => {
            nodes.push(Node {
                mover,
                mv: mv.clone(),
                offers: 1,
                games: 0,
                points: 0,
                replies: Vec::new(),
            });
            nodes.len() - 1
        }
        (None, Some((place, _))) => place,
        (None, None) => return game.status(),
    };
    let node = &mut nodes[place];
    *played += 1;
    let end = match game.play(node.mv.clone()).map(|_| game.chance(dice)) {
        Err(_) => Status::Lost,
        Ok(()) if node.games == 0 || *played > LONGEST_PLAYOUT => play_out(game, dice, played),
        Ok(()) => descend(&mut node.replies, game, dice, played),
    };
    (node.games, node.points) = (node.games + 1, node.points + points(end, mover));
    end
}
