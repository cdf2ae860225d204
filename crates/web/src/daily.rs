//! A day's word is one game for each player.

use parlour_engine::setting::Kind;
use parlour_engine::words::WordList;
use parlour_engine::{AnyMatch, Seat};
use parlour_play::policy;
use parlour_players::results;

use super::failure::Failure;
use super::match_state::MatchState;

/// What decides a day's word. Two games with the same have the same word, whatever their other rules.
#[derive(PartialEq)]
pub(super) struct Day {
    game: &'static str,
    day: String,
    /// A game's first list is the one that its secrets come from.
    answers: Option<WordList>,
}

impl Day {
    pub(super) fn of(game: &dyn AnyMatch) -> Option<Self> {
        let (info, settings) = (game.info(), game.settings());
        let day = results::day(&info, settings)?;
        let list = info.settings().find(|setting| setting.kind == Kind::List);
        let answers = list.and_then(|list| settings.read_given(&list).ok()?);
        Some(Self { game: info.name, day, answers })
    }
}

/// Whether its player knows nothing of the word yet.
pub(super) fn is_untouched(state: &MatchState) -> bool {
    state.game.movers().is_empty() && !state.game.status().is_over()
}

/// What becomes of a guest's game of a word that their account has begun too.
pub(super) enum Fate {
    /// The account's game has all of it that matters.
    Merged,
    /// It stays a game of its own, which does not count.
    Apart,
}

/// Makes one game of `own` and `other`, which are of the same word, if that can be done truthfully.
pub(super) fn merge(own: &mut MatchState, other: &MatchState) -> Result<Fate, Failure> {
    let has_ended = |state: &MatchState| state.game.status().is_over();
    if is_untouched(other) || has_ended(own) {
        return Ok(if has_ended(other) { Fate::Apart } else { Fate::Merged });
    }
    if is_untouched(own) {
        own.take_game_of(other)?;
    } else if let Some(both) = with_guesses_of(own.game.clone(), &*other.game) {
        own.game = both;
    } else {
        own.metadata.round.result = None;
        return Ok(Fate::Apart);
    }
    own.metadata.round.played = own.metadata.round.played.max(other.metadata.round.played);
    Ok(Fate::Merged)
}

/// `None` if their rules differ, or hard mode refuses a guess that was made without the other's clues.
fn with_guesses_of(mut game: Box<dyn AnyMatch>, other: &dyn AnyMatch) -> Option<Box<dyn AnyMatch>> {
    let (made, others) = (game.view().history, other.view());
    policy::has_same_rules(&*game, other).then_some(())?;
    for guess in others.history.iter().filter(|guess| !made.contains(guess)) {
        if !game.status().is_over() {
            game.play(guess).ok()?;
        }
    }
    if others.status.is_over() && !game.status().is_over() {
        game.resign(Seat::FIRST).ok()?;
    }
    Some(game)
}
