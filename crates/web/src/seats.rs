//! Seats that are given up: a player leaves, or an account is removed.

use std::sync::Arc;

use parlour_play::policy::{self, Company};

use super::failure::{Failure, unless_gone};
use super::match_state::{Holder, MatchState};
use super::open_matches::LiveMatch;
use super::workers::blocking;
use super::{Shared, play};

/// Whether `who` can be rid of a game in play without losing it.
pub(super) fn is_free_to_leave(state: &MatchState, who: &Holder) -> bool {
    state.is_host(who) || policy::may_discard(&*state.game, state.company(who))
}

/// Takes an unfinished game off a player's list. One that is not theirs alone goes on without its
/// host, or is resigned if they have agreed to that.
pub(super) async fn discard(
    app: Shared,
    live: Arc<LiveMatch>,
    who: Holder,
    seen: Option<u64>,
    may_resign: bool,
) -> Result<(), Failure> {
    // The round that was listed has ended, and its player has not seen the next.
    let is_gone =
        move |state: &MatchState| seen.is_some_and(|seen| seen < state.metadata.round.began);
    let is_unshared = |state: &MatchState| {
        state.involves(&who)
            && !is_gone(state)
            && !state.game.status().is_over()
            && policy::may_discard(&*state.game, state.company(&who))
    };
    if app.matches.discard(&live, is_unshared).await? {
        return Ok(());
    }
    let leave = move |state: &mut MatchState| match state.involves(&who) {
        false => Err(Failure::only_watching()),
        true if is_gone(state) => Ok(()),
        true if state.is_host(&who) => {
            state.replace(&who, &Holder::GONE);
            Ok(())
        }
        true if may_resign || state.is_over_for(&who) => resign_if_in(state, &who),
        true => Err(Failure::not_allowed("To be rid of this game, you have to resign it.")),
    };
    play::amend(&app, &live, None, leave).await?;
    play::settled(&live, false).await;
    Ok(())
}

fn resign_if_in(state: &mut MatchState, who: &Holder) -> Result<(), Failure> {
    if let Some(seat) = state.seat_of(who).filter(|_| !state.is_over_for(who)) {
        state.game.resign(seat)?;
        state.note_move();
    }
    Ok(())
}

/// Takes the accounts that have been removed out of their matches. This must come before anything
/// is given to an email, which may be somebody else's by now.
pub(super) async fn release_removed(app: &Shared) -> Result<(), Failure> {
    let (_turn, worker) = (app.releasing.lock().await, app.clone());
    let removed = blocking(move || worker.sessions.removed_accounts()).await?;
    let Some(&(last, _)) = removed.last() else { return Ok(()) };
    for gone in removed.into_iter().map(|(_, email)| Holder::Account(email)) {
        // An opponent can put a round away meanwhile.
        while let matches @ [_, ..] = &app.matches.of(&gone)[..] {
            for live in matches {
                release(app, live, gone.clone()).await?;
            }
        }
    }
    let worker = app.clone();
    blocking(move || worker.sessions.forget_removed(last)).await
}

/// Deletes the match, or resigns it if somebody else is in it.
async fn release(app: &Shared, live: &Arc<LiveMatch>, gone: Holder) -> Result<(), Failure> {
    if app.matches.discard(live, |state| state.company(&gone) != Company::Remote).await? {
        return Ok(());
    }
    let leave = move |state: &mut MatchState| {
        resign_if_in(state, &gone)?;
        state.replace(&gone, &Holder::GONE);
        Ok(())
    };
    unless_gone(play::amend(app, live, None, leave).await)
}
