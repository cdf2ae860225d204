//! The laws of moves and saves.

use std::collections::HashSet;

use super::{LONGEST_GAME, Law, PROBES, Violation};
use crate::engine::{AnyMatch, Dice, Game, Level, Match, RefusalCode, Strategy};

/// How many of a position's legal moves are tried.
const SAMPLE: usize = 24;

pub(super) fn play_out<G: Strategy>(mut played: Match<G>, seed: u64) -> Result<(), Violation> {
    let mut dice = Dice::new(seed);
    // Moves that were legal earlier are the likeliest to be mishandled now.
    let mut candidates: Vec<G::Move> = Vec::new();
    for _ in 0..LONGEST_GAME {
        let game = played.game();
        let legal: Vec<G::Move> = game.moves().collect();
        let sample = legal.iter().step_by(legal.len().div_ceil(SAMPLE).max(1)).cloned();
        let chosen = game
            .status()
            .to_move()
            .ok()
            .and_then(|seat| G::choose(&game.view(Some(seat)), Level::Easy, &mut dice));
        let chosen: Vec<G::Move> = chosen.into_iter().chain(game.random_move(&mut dice)).collect();
        let typed = PROBES.iter().filter_map(|text| game.parse(text).ok());
        for mv in sample.chain(typed).chain(chosen.clone()) {
            if !candidates.contains(&mv) {
                candidates.push(mv);
            }
        }
        let kept = position(game, &legal, &chosen, &candidates).and_then(|()| save(&played));
        kept.map_err(|violation| violation.after(&played))?;
        if played.play_computer(Level::Random).is_err() {
            break;
        }
    }
    Ok(())
}

fn position<G: Game>(
    game: &G,
    legal: &[G::Move],
    chosen: &[G::Move],
    candidates: &[G::Move],
) -> Result<(), Violation> {
    let over = game.status().is_over();
    Law::FinishedRefusesAll.holds(!over || legal.is_empty(), || "it still lists moves".into())?;
    Law::MovesAgree
        .holds(over || !legal.is_empty(), || "it is in play but lists no move".into())?;
    // A guess at a whole secret word cannot be listed: there is no end of them.
    let longest = legal.iter().map(|mv| mv.to_string().chars().count()).max().unwrap_or(0);
    let is_whole = |text: &str| {
        game.secret().is_some() && text.chars().filter(|c| c.is_alphabetic()).count() > longest
    };
    for mv in chosen {
        Law::MovesAgree.holds(
            legal.contains(mv) || is_whole(&mv.to_string()) && game.check(mv).is_ok(),
            || format!("the computer chose {mv}, which is not listed"),
        )?;
    }
    let state = |game: &G| format!("{game:?} {:?}", game.view(None));
    let (listed, before): (HashSet<String>, _) =
        (legal.iter().map(ToString::to_string).collect(), state(game));
    for mv in candidates {
        let (text, mut after) = (mv.to_string(), game.clone());
        let (checked, played) = (game.check(mv), after.play(mv.clone()).map(drop));
        if over {
            let refused = [&checked, &played]
                .map(|outcome| outcome.as_ref().err().map(|refusal| refusal.code()));
            Law::FinishedRefusesAll.holds(refused == [Some(RefusalCode::GameOver); 2], || {
                format!("{mv} gives {checked:?} when checked and {played:?} when played")
            })?;
        }
        let (is_listed, is_secret) = (
            listed.contains(&text),
            game.secret().is_some_and(|secret| secret.reveal() == text) || is_whole(&text),
        );
        Law::MovesAgree.holds(checked == played && (is_listed == checked.is_ok() || is_secret), || {
            format!("{mv} gives {checked:?} when checked and {played:?} when played; listed: {is_listed}")
        })?;
        Law::RefusalChangesNothing.holds(played.is_ok() || state(&after) == before, || {
            format!("refusing {mv} changed {before} into {}", state(&after))
        })?;
        let is_played = is_listed || chosen.contains(mv);
        Law::MovesRoundTrip.holds(!is_played || game.parse(&text).as_ref() == Ok(mv), || {
            format!("{mv:?} prints as {text:?}, which parses as {:?}", game.parse(&text))
        })?;
    }
    Ok(())
}

fn save<G: Strategy>(played: &Match<G>) -> Result<(), Violation> {
    let save = played.save();
    let loaded = Match::<G>::load(&save).map_err(|cause| Law::SavesRoundTrip.broken(cause))?;
    let state = |game: &Match<G>| (format!("{:?}", game.game()), game.view(), game.save());
    Law::SavesRoundTrip.holds(state(&loaded) == state(played), || {
        format!("{:?} was saved, but {:?} was loaded", played.game(), loaded.game())
    })
}
