//! A guest's games become an account's.

use std::sync::Arc;

use futures::future::try_join_all;
use parlour_engine::Player;
use parlour_players::Account;

use super::daily::{self, Day, Fate};
use super::failure::{Failure, unless_gone};
use super::match_state::{Holder, MatchState};
use super::open_matches::LiveMatch;
use super::workers::Lane;
use super::{Shared, play};

/// A guest's matches, the latest first, but for those in which the account is their opponent.
pub(super) fn on_offer(app: &Shared, guest: &Holder, account: &Account) -> Vec<Arc<LiveMatch>> {
    let (mut matches, member) = (app.matches.of(guest), Holder::of(account));
    matches.retain(|live| !live.state().involves(&member));
    matches
}

/// Gives them to the account. A day's word that it has begun too becomes part of its game: for each
/// of those, this gives the id that is gone and the one that takes its place.
pub(super) async fn adopt(
    app: &Shared,
    guest: &Holder,
    account: &Account,
) -> Result<Vec<(String, String)>, Failure> {
    let days: Vec<_> = (app.matches.of(&Holder::of(account)).into_iter())
        .filter_map(|live| Some((Day::of(&*live.state().game)?, live)))
        .collect();
    let take = async |live: &Arc<LiveMatch>| {
        let day = Day::of(&*live.state().game);
        let own = days.iter().find(|(own, _)| Some(own) == day.as_ref()).map(|(_, own)| own);
        match own {
            Some(own) if let Fate::Merged = merge(app, own, live).await? => {
                app.matches.discard(live, |_| true).await.map(|_| Some(own.id.clone()))
            }
            _ => hand_over(app, live, guest, account, own.is_none()).await.map(|()| None),
        }
    };
    let mut matches = on_offer(app, guest, account);
    matches.reverse();
    // Results that end in the same second are in the order in which they were recorded.
    let time = |live: &Arc<LiveMatch>| live.state().metadata.round.time();
    let in_order = matches.chunk_by(|a, b| time(a) == time(b)).map(async |together| {
        let mut merged = Vec::new();
        for live in together {
            merged.extend(take(live).await?.map(|own| (live.id.clone(), own)));
        }
        Ok(merged)
    });
    try_join_all(in_order).await.map(|merged: Vec<Vec<_>>| merged.concat())
}

async fn hand_over(
    app: &Shared,
    live: &Arc<LiveMatch>,
    guest: &Holder,
    account: &Account,
    counts: bool,
) -> Result<(), Failure> {
    let (guest, member, name) = (guest.clone(), Holder::of(account), account.name.to_string());
    let take_over = move |state: &mut MatchState| {
        let first = state.seats().find(|(_, holder)| **holder == guest).map(|(seat, _)| seat);
        match first {
            Some(seat) => state.game.set_player(seat, Player::person(name))?,
            None if state.is_host(&guest) => state.metadata.host_name = Some(name),
            None => {}
        }
        state.replace(&guest, &member);
        state.metadata.round.is_recorded = false;
        state.metadata.round.result.take_if(|_| !counts);
        Ok(())
    };
    unless_gone(play::amend(app, live, None, take_over).await)?;
    play::settled(live, false).await;
    Ok(())
}

async fn merge(app: &Shared, own: &Arc<LiveMatch>, other: &LiveMatch) -> Result<Fate, Failure> {
    let (lane, played) = (Lane::for_lists(&own.state()), other.state());
    let add = move |state: &mut MatchState| {
        state.metadata.version += 1;
        daily::merge(state, &played)
    };
    let fate = play::amend(app, own, lane, add).await?;
    play::settled(own, false).await;
    Ok(fate)
}
