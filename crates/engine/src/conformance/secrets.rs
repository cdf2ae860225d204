//! The law of secrets: nothing may tell a player more than the board does.

use super::{GAMES, LONGEST_GAME, Law, PROBES, Violation};
use crate::engine::screen::Cell;
use crate::engine::{AnyMatch, Dice, Match, Status, Strategy};

/// How many moves are tried in search of one that both secrets answer alike.
const TRIES: usize = 40;

/// The feedback that a player is meant to have.
fn board(played: &impl AnyMatch) -> (Status, Vec<Vec<Cell>>) {
    (played.status(), played.view().screen.rows)
}

pub(super) fn compare<G: Strategy>(matches: &[Match<G>]) -> Result<(), Violation> {
    let boards: Vec<_> = matches.iter().map(board).collect();
    let pairs = (0..matches.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    let differ =
        |&(a, b): &(usize, usize)| matches[a].game().secret() != matches[b].game().secret();
    let pairs: Vec<_> = pairs.filter(differ).collect();
    let twins: Vec<_> = pairs.iter().filter(|&&(a, b)| boards[a] == boards[b]).collect();
    Law::SecretsStayHidden.holds(pairs.is_empty() || !twins.is_empty(), || {
        "every secret has its own opening board, so the board gives it away".into()
    })?;
    let mut twins = twins.into_iter().zip(0..GAMES);
    twins.try_for_each(|(&(a, b), seed)| follow([matches[a].clone(), matches[b].clone()], seed))
}

/// Plays two matches in step for as long as their boards agree.
fn follow<G: Strategy>(mut twins: [Match<G>; 2], seed: u64) -> Result<(), Violation> {
    let mut dice = Dice::new(seed);
    for _ in 0..LONGEST_GAME {
        let [first, second] = twins.each_ref().map(all_that_shows);
        for ((what, first), (_, second)) in first.iter().zip(&second) {
            let kept = Law::SecretsStayHidden.holds(first == second, || {
                format!(
                    "two secrets give the same board, but differ in {what}: {first} and {second}"
                )
            });
            kept.map_err(|violation| violation.after(&twins[0]))?;
        }
        let moves = twins[0].moves();
        let next = (0..TRIES).find_map(|_| {
            let (text, mut next) = (dice.pick(&moves)?, twins.clone());
            let seat = next[0].status().to_move().ok()?;
            for twin in &mut next {
                twin.set_player(seat, "".into()).ok()?;
                twin.play(text).ok()?;
            }
            (board(&next[0]) == board(&next[1]) && !next[0].status().is_over()).then_some(next)
        });
        let Some(next) = next else { break };
        twins = next;
    }
    Ok(())
}

fn all_that_shows<G: Strategy>(played: &Match<G>) -> [(&'static str, String); 5] {
    let game = played.game();
    let viewers = G::INFO.seats().map(Some).chain([None]);
    let views: Vec<_> = viewers.map(|viewer| game.view(viewer)).collect();
    [
        ("their views", format!("{views:?} {:?}", played.view())),
        ("their events", format!("{:?}", played.clone().take_events())),
        ("their refusals", format!("{:?}", PROBES.map(|text| played.check(text)))),
        ("their legal moves", played.moves().join(" ")),
        ("their Debug output", format!("{played:?}")),
    ]
}
