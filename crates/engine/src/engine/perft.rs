//! Counting the sequences of moves, which is the usual check of a move generator.

use std::cell::Cell;

use super::Game;

/// Progress is told in the positions at this depth.
const SHOWN_DEPTH: u8 = 2;

pub(super) fn count<G: Game>(game: &G, depth: u8, progress: &dyn Fn(u64, u64)) -> u64 {
    let shown = if depth > SHOWN_DEPTH { SHOWN_DEPTH } else { 0 };
    let (done, parts) = (Cell::new(0), walk(game, shown, &|_| 1));
    walk(game, shown, &|game| {
        progress(done.replace(done.get() + 1), parts);
        walk(game, depth - shown, &|_| 1)
    })
}

/// Adds up `leaf` over every game that is `depth` moves on.
fn walk<G: Game>(game: &G, depth: u8, leaf: &impl Fn(&G) -> u64) -> u64 {
    if depth == 0 {
        return leaf(game);
    }
    let after = |mv| {
        let mut next = game.clone();
        next.play(mv).map_or(0, |_| walk(&next, depth - 1, leaf))
    };
    game.moves().map(after).sum()
}
