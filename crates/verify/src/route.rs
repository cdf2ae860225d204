//! Moves that reach a drawn board, for a program that cannot start from one.

use std::collections::HashSet;

use parlour_engine::AnyMatch;

use super::trace::{Answer, Trace};

const GRID: &str = "grid";
/// How many positions are looked at, before a board is given up.
const MOST_POSITIONS: usize = 20_000;

/// The same game from an empty board, and how many moves lead to the drawn one. `opening` is
/// parlour's answer to the set-up.
pub(super) fn by_moves(trace: &Trace, opening: &Answer) -> Option<(Trace, usize)> {
    let mut played = Trace { inputs: Vec::new(), ..trace.clone() };
    played.options.remove(GRID)?;
    let goal = Vec::from_iter(opening.screen.rows.iter().flatten().map(|cell| cell.text.as_str()));
    let route = search(played.start(true).ok()?, &goal, &mut HashSet::new())?;
    let length = route.len();
    played.inputs = route.into_iter().chain(trace.inputs.iter().cloned()).collect();
    Some((played, length))
}

fn search(
    mut game: Box<dyn AnyMatch>,
    goal: &[&str],
    seen: &mut HashSet<Vec<bool>>,
) -> Option<Vec<String>> {
    game.take_events();
    let view = game.view();
    let cells = || view.screen.rows.iter().flatten().map(|cell| cell.text.as_str());
    if cells().eq(goal.iter().copied()) {
        return Some(view.history);
    }
    let is_on_the_way = cells().zip(goal).all(|(own, wanted)| own.is_empty() || own == *wanted);
    if !is_on_the_way
        || seen.len() == MOST_POSITIONS
        || !seen.insert(cells().map(str::is_empty).collect())
    {
        return None;
    }
    game.moves().into_iter().find_map(|text| {
        let mut next = game.fork();
        next.play(&text).ok()?;
        search(next, goal, seen)
    })
}
