//! The law of secrets: nothing may tell a player more than the board does.

use super::{GAMES, LONGEST_GAME, Law, PROBES, Violation};
use crate::engine::screen::Cell;
use crate::engine::{AnyMatch, Dice, Match, Seat, Status, Strategy};

/// How many moves are tried in search of one that both secrets answer alike.
const TRIES: usize = 40;

/// The feedback that a viewer is meant to have.
fn board(played: &dyn AnyMatch, viewer: Option<Seat>) -> (Status, Vec<Vec<Cell>>) {
    (played.status(), played.view_as(viewer).screen.rows)
}

/// A player may see their own part of the secret, so each viewer has twins of their own.
pub(super) fn compare<G: Strategy>(matches: &[Match<G>]) -> Result<(), Violation> {
    let pairs = (0..matches.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    let differ =
        |&(a, b): &(usize, usize)| matches[a].game().secret() != matches[b].game().secret();
    let pairs: Vec<_> = pairs.filter(differ).collect();
    let seats = matches.iter().take(1).flat_map(AnyMatch::seats);
    let is_shared = matches.iter().all(|own| own.players().len() > 1);
    [None].into_iter().chain(seats.map(Some)).try_for_each(|viewer| {
        // A lone player has no more right to the secret than a spectator.
        let sees = viewer.filter(|_| is_shared);
        let boards: Vec<_> = matches.iter().map(|own| board(own, sees)).collect();
        let twins: Vec<_> = pairs.iter().filter(|&&(a, b)| boards[a] == boards[b]).collect();
        Law::SecretsStayHidden
            .holds(pairs.is_empty() || !twins.is_empty() || sees.is_some(), || {
                "every secret has its own opening board, so the board gives it away".into()
            })?;
        let mut twins = twins.into_iter().zip(0..GAMES);
        twins.try_for_each(|(&(a, b), seed)| {
            follow([matches[a].clone(), matches[b].clone()], viewer, sees, seed)
        })
    })
}

/// Plays two matches in step, for as long as they show the same board to the one who `sees`.
fn follow<G: Strategy>(
    mut twins: [Match<G>; 2],
    viewer: Option<Seat>,
    sees: Option<Seat>,
    seed: u64,
) -> Result<(), Violation> {
    let mut dice = Dice::new(seed);
    for _ in 0..LONGEST_GAME {
        let [first, second] = twins.each_ref().map(|own| all_that_shows(own, viewer));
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
            next.iter_mut().for_each(|twin| drop(twin.take_events()));
            for twin in &mut next {
                twin.set_player(seat, "".into()).ok()?;
                twin.play(text).ok()?;
            }
            (board(&next[0], sees) == board(&next[1], sees) && !next[0].status().is_over())
                .then_some(next)
        });
        let Some(next) = next else { break };
        twins = next;
    }
    Ok(())
}

fn all_that_shows<G: Strategy>(
    played: &Match<G>,
    viewer: Option<Seat>,
) -> [(&'static str, String); 5] {
    let view = (played as &dyn AnyMatch).view_as(viewer);
    let refusals = viewer.map(|seat| PROBES.map(|text| played.check_as(seat, text)));
    [
        ("their views", format!("{:?} {view:?}", played.game().view(viewer))),
        ("their events", format!("{:?}", played.events_for(viewer))),
        ("their refusals", format!("{refusals:?}")),
        ("their legal moves", played.moves_for(viewer).join(" ")),
        ("their Debug output", format!("{played:?}")),
    ]
}
