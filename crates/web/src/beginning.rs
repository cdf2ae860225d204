//! Beginning a visitor's match once, however often it is asked for.

use std::sync::Arc;

use parlour_play::policy;
use parlour_players::results;

use super::daily::{self, Day};
use super::failure::Failure;
use super::match_state::{Holder, MatchState};
use super::open_matches::LiveMatch;
use super::throttle::Owner;
use super::workers::Lane;
use super::{Shared, play};

pub(super) enum Begun {
    AsAsked(Arc<LiveMatch>),
    /// A day's word that is under way, or over, with other rules than were asked for.
    WithOtherRules(Arc<LiveMatch>),
}

/// Opens the match, unless `who` has it already: a day's word, or one of the same origin.
pub(super) async fn begin(app: &Shared, who: &Holder, new: MatchState) -> Result<Begun, Failure> {
    let (day, origin) = (Day::of(&*new.game), &new.metadata.origin);
    let is_same = |live: &Arc<LiveMatch>| {
        let own = live.state();
        match day {
            Some(_) => Day::of(&*own.game) == day,
            None => own.metadata.origin == *origin && !own.game.status().is_over(),
        }
    };
    let can_repeat = day.is_some() || origin.is_some();
    let _turn = if can_repeat { Some(app.beginning.lock().await) } else { None };
    if can_repeat && let Some(own) = app.matches.of(who).into_iter().find(is_same) {
        if day.is_none() || policy::has_same_rules(&*own.state().game, &*new.game) {
            return Ok(Begun::AsAsked(own));
        }
        let change_rules = move |state: &mut MatchState| {
            let may = daily::is_untouched(state);
            if may {
                state.take_game_of(&new)?;
                state.note_move();
            }
            Ok(may)
        };
        let is_changed = play::amend(app, &own, None, change_rules).await?;
        return Ok(if is_changed { Begun::AsAsked(own) } else { Begun::WithOtherRules(own) });
    }
    let live = play::open(app, new).await?;
    play::follow_up(app, &live);
    Ok(Begun::AsAsked(live))
}

/// The game that follows a day's word or a friend's. It is a match of its own, since the date and
/// the host stay with `last`. `None` if the host's word was all that there was to play.
pub(super) async fn sequel(
    app: &Shared,
    owner: &Owner,
    last: &LiveMatch,
) -> Result<Option<MatchState>, Failure> {
    let (origin, last, own) = (last.id.clone(), last.state(), owner.clone());
    let lane = Lane::for_lists(&last);
    let draw = move || {
        let mut game = last.game.clone();
        if last.is_word_exposed() || game.restart().is_err() {
            return Ok(None);
        }
        let mut next = MatchState::new(game, own, |seat| last.metadata.seats[seat.index()].clone());
        next.metadata.round.result = Some(results::new_id());
        (next.metadata.list_bytes, next.metadata.origin) = (last.metadata.list_bytes, Some(origin));
        Ok(Some(next))
    };
    app.workers.run(lane, owner, draw).await
}
