//! The law of hands: nobody can tell apart two games that differ only in what they may not know.

use super::{LONGEST_GAME, Law, PROBES, Violation};
use crate::engine::{AnyMatch, Dice, Event, Game, Level, Match, Seat, Status, Strategy};

/// How many twins each viewer is shown at each position.
const DEALS: usize = 2;
/// How many of a position's moves are played in each.
const SAMPLE: usize = 6;

pub(super) fn follow<G: Strategy>(mut played: Match<G>, seed: u64) -> Result<(), Violation> {
    let mut dice = Dice::new(seed);
    for seat in played.seats() {
        played.set_player(seat, "".into()).map_err(|cause| Law::Starts.broken(cause))?;
    }
    for _ in 0..LONGEST_GAME {
        played.take_events();
        let mut viewers = played.seats().into_iter().map(Some).chain([None]);
        viewers
            .try_for_each(|viewer| position(&played, viewer, &mut dice))
            .map_err(|violation| violation.after(&played))?;
        if played.play_computer(Level::Random).is_err() {
            break;
        }
    }
    Ok(())
}

fn position<G: Strategy>(
    played: &Match<G>,
    viewer: Option<Seat>,
    dice: &mut Dice,
) -> Result<(), Violation> {
    let who =
        viewer.map_or("a spectator".to_owned(), |seat| format!("player {}", seat.index() + 1));
    let same = |what: &str, first: String, second: String| {
        Law::SecretsStayHidden.holds(first == second, || {
            format!("{who} can tell what is hidden by {what}: {first} and {second}")
        })
    };
    let is_mover = viewer.map(Status::Turn) == Some(played.status());
    for _ in 0..DEALS {
        let Some(twin) = played.game().redeal(viewer, dice) else {
            let is_unchecked = played.is_private()
                && played.game().secret().is_none()
                && !played.status().is_over();
            return Law::SecretsStayHidden.holds(!is_unchecked || viewer.is_some(), || {
                "players keep something from each other, but Game::redeal does not say what".into()
            });
        };
        let twins = [played.clone(), played.with_game(twin)];
        let compare = |what: &str, told: &dyn Fn(&Match<G>) -> String| {
            same(what, told(&twins[0]), told(&twins[1]))
        };
        compare("the view", &|own| {
            format!("{:?} {:?}", own.game().view(viewer), (own as &dyn AnyMatch).view_as(viewer))
        })?;
        compare("the legal moves", &|own| own.moves_for(viewer).join(" "))?;
        let moves = played.moves();
        let tried =
            Vec::from_iter((0..SAMPLE).filter_map(|_| dice.pick(&moves)).map(String::as_str));
        for text in tried.iter().chain(&PROBES).filter(|_| is_mover) {
            compare("a refusal", &|own| format!("{:?}", own.check(text)))?;
        }
        for text in &tried {
            if let [Some(first), Some(second)] = twins.each_ref().map(|own| after(own, text)) {
                same("an event", told(&first, viewer), told(&second, viewer))?;
            }
        }
    }
    // Two moves that leave the same to be redealt must be told alike.
    let (moves, seed) = (played.moves(), dice.below(1 << 30) as u64);
    let nexts = moves
        .iter()
        .step_by(moves.len().div_ceil(SAMPLE).max(1))
        .filter_map(|text| after(played, text));
    let nexts = Vec::from_iter(nexts.filter(|_| !is_mover).filter_map(|next| {
        let redealt = everything(&next, &next.game().redeal(viewer, &mut Dice::new(seed))?);
        Some((everything(&next, next.game()), redealt, told(&next, viewer)))
    }));
    nexts.iter().try_for_each(|(real, redealt, first)| {
        let mut alike = nexts.iter().filter(|other| other.0 != *real && other.1 == *redealt);
        alike.try_for_each(|(.., second)| same("the history", first.clone(), second.clone()))
    })
}

fn after<G: Strategy>(played: &Match<G>, text: &str) -> Option<Match<G>> {
    let mut next = played.clone();
    next.play(text).ok().map(|()| next)
}

/// What the viewer is told of the latest move. Its board may rightly show what the move reveals.
fn told(played: &impl AnyMatch, viewer: Option<Seat>) -> String {
    let mut events = played.events_for(viewer);
    events.retain(|event| matches!(event, Event::Input { .. } | Event::Played { .. }));
    format!("{events:?}")
}

/// All that the players know between them.
fn everything<G: Game>(played: &impl AnyMatch, game: &G) -> String {
    played.seats().into_iter().map(|seat| format!("{:?}", game.view(Some(seat)))).collect()
}
