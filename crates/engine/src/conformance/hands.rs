//! The law of hands: nobody can tell apart two games that differ only in what they may not know.

use super::{LONGEST_GAME, Law, PROBES, Violation};
use crate::engine::{AnyMatch, Dice, Event, Game, Level, Match, Seat, Status, Strategy};

/// How many twins each viewer is shown at each position.
const DEALS: usize = 2;
/// How many of a position's moves are played in each.
const SAMPLE: usize = 6;
/// For how many moves two games are followed that differ in a hidden one.
const FOLLOWED: usize = 8;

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
    let same = |what: &str, first, second| same(viewer, what, first, second);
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
        // What the mover could play from another hand is refused, and must not say where it is.
        let other = played.game().redeal(None, dice).map(|other| played.with_game(other).moves());
        let others = other.iter().flatten().map(String::as_str).take(SAMPLE * SAMPLE);
        for text in tried.iter().copied().chain(PROBES).chain(others).filter(|_| is_mover) {
            compare("a refusal", &|own| format!("{:?}", own.check(text)))?;
        }
        for text in &tried {
            if let [Some(first), Some(second)] = twins.each_ref().map(|own| after(own, text)) {
                same("an event", told(&first, viewer), told(&second, viewer))?;
            }
        }
    }
    if is_mover { Ok(()) } else { hidden_moves(played, viewer, dice) }
}

/// Two moves that leave the same to be redealt must be told alike, for as long as they do.
fn hidden_moves<G: Strategy>(
    played: &Match<G>,
    viewer: Option<Seat>,
    dice: &mut Dice,
) -> Result<(), Violation> {
    let (moves, seed) = (played.moves(), dice.below(1 << 30) as u64);
    let deals = |own: &Match<G>| {
        let redealt = own.game().redeal(viewer, &mut Dice::new(seed))?;
        let deals = [own.game(), &redealt].map(|game| everything(own, game));
        (!own.status().is_over()).then_some(deals)
    };
    let are_alike = |pair: &[Match<G>; 2]| match pair.each_ref().map(deals) {
        [Some(first), Some(second)] => first[0] != second[0] && first[1] == second[1],
        _ => false,
    };
    let sample = moves.iter().step_by(moves.len().div_ceil(SAMPLE).max(1));
    let nexts = Vec::from_iter(sample.filter_map(|text| after(played, text)));
    for (place, first) in nexts.iter().enumerate() {
        for second in &nexts[..place] {
            let onward = |pair: &[Match<G>; 2]| {
                let text = dice.pick(&pair[0].moves())?.clone();
                Some([after(&pair[0], &text)?, after(&pair[1], &text)?])
            };
            let pairs = std::iter::successors(Some([first.clone(), second.clone()]), onward);
            for pair in pairs.take_while(are_alike).take(FOLLOWED) {
                let [first, second] = pair
                    .each_ref()
                    .map(|own| format!("{:?}", (own as &dyn AnyMatch).view_as(viewer).history));
                same(viewer, "the history, where Game::redeal forgets a move", first, second)?;
            }
        }
    }
    Ok(())
}

fn same(viewer: Option<Seat>, what: &str, first: String, second: String) -> Result<(), Violation> {
    Law::SecretsStayHidden.holds(first == second, || {
        let who =
            viewer.map_or("a spectator".to_owned(), |seat| format!("player {}", seat.index() + 1));
        format!("{who} can tell what is hidden by {what}: {first} and {second}")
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

/// The game itself, and all that the players know between them.
fn everything<G: Game>(played: &impl AnyMatch, game: &G) -> String {
    let views = played.seats().into_iter().map(|seat| game.view(Some(seat)));
    format!("{game:?} {:?}", Vec::from_iter(views))
}
