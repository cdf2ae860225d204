//! Information-set Monte Carlo tree search: one tree of moves, grown over many deals that all fit
//! what the mover knows.

use std::collections::BTreeMap;

use super::monte_carlo::LONGEST_PLAYOUT;
use crate::engine::{Dice, Game, Level, Seat, Status, cancel};

/// How strongly a move that has been tried little is favoured.
const CURIOSITY: f64 = 0.15;
/// In a position, what a move has done anywhere counts as this many games.
const HEARSAY: f64 = 8.0;
/// Beyond the tree, one move in this many is drawn at random. The rest are those that have done best.
const WHIM: usize = 5;

/// Chooses a move in a game with hidden hands, chance or any number of players.
///
/// `game` is the game as its mover sees it, with anything in the places that they cannot see. For
/// each game that it plays out, the search has [`Game::redeal`] fill those in, so it never reads them.
///
/// | level | plays out, in moves |
/// | --- | --- |
/// | easy | 100 |
/// | medium | 3,000 |
/// | hard | 60,000 |
///
/// The limits count work and not time, so the same dice give the same move on every machine. It is
/// never perfect, so have [`Game::strongest_level`] give `Level::Hard`.
pub fn ismcts<G: Game>(game: &G, level: Level, dice: &mut Dice) -> Option<G::Move> {
    ismcts_until(game, level, dice, |_, _| None)
}

/// The same, but a game is played out only until `worth` says what it is worth to each seat, from
/// 0 to 1. In a long game of many rounds, judging the present round plays far better.
pub fn ismcts_until<G: Game>(
    game: &G,
    level: Level,
    dice: &mut Dice,
    worth: impl Fn(&G, Seat) -> Option<f64>,
) -> Option<G::Move> {
    let mover = game.status().to_move().ok()?;
    let mut budget: usize = match level {
        Level::Random => return game.random_move(dice),
        Level::Easy => 100,
        Level::Medium => 3_000,
        Level::Hard | Level::Perfect => 60_000,
    };
    let (mut root, mut records) = (Node::default(), Records(Vec::new()));
    while budget > 0 && !cancel::is_requested() {
        let mut deal = game.redeal(Some(mover), dice).unwrap_or_else(|| game.clone());
        let line = play_out(&mut deal, (&root, mover), &mut records, dice, &worth);
        let mut node = Some(&mut root);
        for &place in &line {
            let Record { mover, tally, .. } = &mut records.0[place];
            let points = points(&deal, *mover, &worth).unwrap_or(0.5);
            tally.add(points);
            // Each game adds one position to the tree.
            node = node.map(|node| node.replies.entry(place).or_default()).and_then(|node| {
                node.tally.add(points);
                (node.tally.games > 1).then_some(node)
            });
        }
        root.tally.games += 1;
        budget = budget.saturating_sub(line.len() + 1);
    }
    let (place, _) = root.replies.into_iter().max_by_key(|(_, node)| node.tally.games)?;
    Some(records.0.swap_remove(place).mv)
}

/// Plays one deal, by the tree as far as it goes, and gives the places of its moves in `records`.
fn play_out<G: Game>(
    game: &mut G,
    (root, me): (&Node, Seat),
    records: &mut Records<G::Move>,
    dice: &mut Dice,
    worth: impl Fn(&G, Seat) -> Option<f64>,
) -> Vec<usize> {
    let (mut line, mut node) = (Vec::new(), Some(root));
    while let Status::Turn(mover) = game.status()
        && line.len() < LONGEST_PLAYOUT
        && (line.is_empty() || points(game, mover, &worth).is_none())
    {
        let places = records.places(mover, game.moves());
        // The tree's replies are fitted to my own hand, which the others cannot see.
        let guide = node.filter(|_| mover == me || dice.below(2) == 0);
        let promise = |&place: &usize| {
            let usual = records.0[place].tally.mean(1.0, 0.5);
            (guide.map_or(usual, |node| node.promise(place, usual)), place)
        };
        // Moves that promise the same are taken from a random one on.
        let (before, after) = places.split_at(dice.below(places.len()));
        let count = if guide.is_none() && dice.below(WHIM) == 0 { 1 } else { places.len() };
        let choices = after.iter().chain(before).take(count).map(promise);
        let Some((_, place)) = choices.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
        if game.play(records.0[place].mv.clone()).is_err() {
            break;
        }
        game.chance(dice);
        line.push(place);
        node = node.and_then(|node| node.replies.get(&place));
    }
    line
}

/// What a game is worth to a seat, once it has been played far enough to tell.
fn points<G: Game>(game: &G, seat: Seat, worth: impl Fn(&G, Seat) -> Option<f64>) -> Option<f64> {
    match game.status() {
        Status::Turn(_) => worth(game, seat),
        Status::Won(winner) => Some(f64::from(winner == seat)),
        Status::Drawn if !game.is_out(seat) => Some(0.5),
        _ => Some(0.0),
    }
}

/// How some games ended for a move's mover.
#[derive(Clone, Copy, Default)]
struct Tally {
    games: u32,
    points: f64,
}

impl Tally {
    fn add(&mut self, points: f64) {
        (self.games, self.points) = (self.games + 1, self.points + points);
    }

    /// As if there had also been `games` with this `mean`.
    fn mean(self, games: f64, mean: f64) -> f64 {
        (self.points + games * mean) / (f64::from(self.games) + games)
    }
}

/// A move in its position, with the replies to it by their places in the records.
#[derive(Default)]
struct Node {
    tally: Tally,
    replies: BTreeMap<usize, Self>,
}

impl Node {
    /// How much a reply deserves another game.
    fn promise(&self, place: usize, usual: f64) -> f64 {
        let tally = self.replies.get(&place).map(|reply| reply.tally).unwrap_or_default();
        // A whole logarithm and a square root come out the same on every machine, as `ln` may not.
        let urge = f64::from((self.tally.games + 1).ilog2()) / f64::from(tally.games + 1);
        tally.mean(HEARSAY, usual) + CURIOSITY * urge.sqrt()
    }
}

/// How a move has done in any position.
struct Record<M> {
    mover: Seat,
    mv: M,
    tally: Tally,
}

struct Records<M>(Vec<Record<M>>);

impl<M: PartialEq> Records<M> {
    /// Where these moves are, once the new ones have been added.
    fn places(&mut self, mover: Seat, moves: impl Iterator<Item = M>) -> Vec<usize> {
        let mut next = 0;
        let place = |mv| {
            // Moves are mostly listed in one order, so the search goes on from the last one found.
            let is_it = |&place: &usize| self.0[place].mover == mover && self.0[place].mv == mv;
            let place = (next..self.0.len()).chain(0..next).find(is_it).unwrap_or_else(|| {
                self.0.push(Record { mover, mv, tally: Tally::default() });
                self.0.len() - 1
            });
            next = place + 1;
            place
        };
        moves.map(place).collect()
    }
}
