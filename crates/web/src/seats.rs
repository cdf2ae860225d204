//! Seats that change hands: a guest logs in, a player leaves, an account is removed.

use std::slice::from_ref;
use std::sync::Arc;

use futures::future::try_join_all;
use parlour_engine::Player;
use parlour_play::policy::{self, Company};
use parlour_players::Account;

use super::failure::Failure;
use super::match_state::{Holder, MatchState};
use super::open_matches::LiveMatch;
use super::workers::blocking;
use super::{Shared, play};

/// Gives a guest's matches to an account, but for those in which it is their opponent.
pub(super) async fn adopt(app: &Shared, guest: &Holder, account: &Account) -> Result<(), Failure> {
    let member = Holder::of(account);
    let mut matches = app.matches.of(from_ref(guest));
    matches.retain(|live| !live.state().involves(from_ref(&member)));
    let adopted = matches.iter().map(async |live| {
        let (guest, member, name) = (guest.clone(), member.clone(), account.name.to_string());
        let take_over = move |state: &mut MatchState| {
            let first = state.metadata.seats.iter().position(|holder| *holder == guest);
            match state.game.seats().into_iter().find(|seat| Some(seat.index()) == first) {
                Some(seat) => state.game.set_player(seat, Player::person(name))?,
                None if state.is_host(from_ref(&guest)) => state.metadata.host_name = Some(name),
                None => {}
            }
            state.replace(&guest, &member);
            state.metadata.result = state.metadata.result.take().or(state.metadata.recorded.take());
            Ok(())
        };
        unless_gone(play::change(app, live, None, take_over).await)?;
        play::settled(live, false).await;
        Ok(())
    });
    try_join_all(adopted).await.map(drop)
}

/// Whether `who` can be rid of a game in play without losing it.
pub(super) fn is_free_to_leave(state: &MatchState, who: &[Holder]) -> bool {
    state.is_host(who) || policy::may_discard(&*state.game, state.company(who))
}

/// Takes an unfinished game off a player's list. One that is not theirs alone goes on without its
/// host, or is resigned if they have agreed to that.
pub(super) async fn discard(
    app: Shared,
    live: Arc<LiveMatch>,
    who: Vec<Holder>,
    may_resign: bool,
) -> Result<(), Failure> {
    let is_unshared = |state: &MatchState| {
        state.involves(&who)
            && !state.game.status().is_over()
            && policy::may_discard(&*state.game, state.company(&who))
    };
    if app.matches.discard(&live, is_unshared).await? {
        return Ok(());
    }
    let leave = move |state: &mut MatchState| match state.seat_of(&who) {
        _ if state.is_host(&who) => {
            state.metadata.host = Some(Holder::GONE);
            Ok(())
        }
        None => Err(Failure::only_watching()),
        Some(_) if state.is_over_for(&who) => Ok(()),
        Some(seat) if may_resign => Ok(state.game.resign(seat)?),
        Some(_) => Err(Failure::not_allowed("To be rid of this game, you have to resign it.")),
    };
    play::change(&app, &live, None, leave).await?;
    play::settled(&live, false).await;
    Ok(())
}

/// Takes the accounts that have been removed out of their matches. This must come before anything
/// is given to an email, which may be somebody else's by now.
pub(super) async fn release_removed(app: &Shared) -> Result<(), Failure> {
    let (_turn, worker) = (app.releasing.lock().await, app.clone());
    let removed = blocking(move || worker.sessions.removed_accounts()).await?;
    let Some(&(last, _)) = removed.last() else { return Ok(()) };
    let gone: Vec<_> = removed.into_iter().map(|(_, email)| Holder::Account(email)).collect();
    for live in app.matches.of(&gone) {
        while let Some(holder) = live.state().identity(&gone)
            && release(app, &live, holder.clone()).await?
        {}
    }
    let worker = app.clone();
    blocking(move || worker.sessions.forget_removed(last)).await
}

/// Deletes the match, or resigns it if somebody else is in it. Tells whether it is still there.
async fn release(app: &Shared, live: &Arc<LiveMatch>, gone: Holder) -> Result<bool, Failure> {
    let who = [gone];
    if app.matches.discard(live, |state| state.company(&who) != Company::Remote).await? {
        return Ok(false);
    }
    let leave = move |state: &mut MatchState| {
        if let Some(seat) = state.seat_of(&who).filter(|_| !state.is_over_for(&who)) {
            state.game.resign(seat)?;
        }
        state.replace(&who[0], &Holder::GONE);
        Ok(())
    };
    unless_gone(play::change(app, live, None, leave).await).map(|()| true)
}

/// A match can expire at any moment.
fn unless_gone<T>(outcome: Result<T, Failure>) -> Result<(), Failure> {
    match outcome {
        Err(failure) if failure.problem.code != "no-such-match" => Err(failure),
        _ => Ok(()),
    }
}
