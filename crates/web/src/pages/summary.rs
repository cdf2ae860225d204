//! A match in a few words, for its own page and for the list of a visitor's matches.

use parlour_engine::wording::{capitalised, counted};
use parlour_engine::{Player, Seat, Status, UNNAMED, View};
use parlour_play::policy::{self, Company};

use crate::match_state::{Holder, MatchState};
use crate::visitor::Visitor;

/// The match as `who` sees it; people who share a screen see no hand until they ask. The engine's headline speaks to a lone player, and so would
/// mislead whoever watches one.
pub(super) fn view(state: &MatchState, who: &Holder) -> View {
    if let Some(seat) = state.seat_of(who) {
        return state.game.view_as(Some(seat).filter(|_| !state.is_guarded(who)));
    }
    let [player] = state.game.players() else { return state.game.view() };
    let (mut game, is_host) = (state.game.clone(), state.is_host(who));
    if player.name() == UNNAMED {
        let called = if is_host { "Your friend" } else { "Somebody" };
        let _ = game.set_player(Seat::FIRST, Player::person(called));
    }
    let (mut view, name) = (game.view(), game.players()[0].name());
    if let Status::Turn(_) = view.status {
        view.headline = match state.vacancy() {
            Some(_) if is_host => "Waiting for your friend to join.".to_owned(),
            Some(_) => "Join to guess the word.".to_owned(),
            None if has_word(state) => format!("{name} is guessing."),
            None => format!("{name} is playing."),
        };
    }
    view
}

pub(super) fn has_word(state: &MatchState) -> bool {
    state.game.info().settings().any(|setting| setting.secret)
}

/// "The daily word of 2027-01-31 · Hard mode"
pub(super) fn mode(state: &MatchState, who: &Holder) -> String {
    let (seats, host) = (&state.metadata.seats, &state.metadata.host);
    // Only a form's matches have a result's id, and only they are known to have drawn their word.
    let is_drawn = state.metadata.round.result.is_some();
    let way = match &state.metadata.host_name {
        _ if state.is_host(who) => Some("your word, for a friend".to_owned()),
        Some(name) => Some(format!("a word from {name}")),
        None if host.is_some() => Some("a friend's word".to_owned()),
        None if policy::is_daily(&*state.game) || state.level().is_some() => None,
        None if seats.len() == 1 => {
            (has_word(state) && is_drawn).then(|| "a random word".to_owned())
        }
        None if state.company(&seats[0]) == Company::None => Some("at one screen".to_owned()),
        None => Some("by link".to_owned()),
    };
    let replay = state.metadata.round.is_replay.then(|| "played on after its end".to_owned());
    let phrases = way.into_iter().chain(policy::mode(&*state.game)).chain(replay);
    phrases.map(|phrase| capitalised(&phrase)).collect::<Vec<_>>().join(" · ")
}

/// "deleted in 7 days", if the match is to expire.
pub(super) fn expiry(state: &MatchState, visitor: &Visitor) -> Option<String> {
    // A new match has had its first second, and its seven days must not read as six.
    let left = visitor.expiry.seconds_left(state)?;
    Some(format!(
        "deleted in {}",
        span(left.saturating_add(left / 100)).unwrap_or("under a minute".into())
    ))
}

/// Whole days, hours or minutes: "3 hours".
pub(super) fn span(seconds: i64) -> Option<String> {
    let units = [(24 * 60 * 60, "day"), (60 * 60, "hour"), (60, "minute")];
    let (length, unit) = units.into_iter().find(|(length, _)| seconds >= *length)?;
    Some(counted((seconds / length) as usize, unit))
}
