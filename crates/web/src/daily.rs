//! A day's word is one game for each player.

use parlour_engine::setting::Kind;
use parlour_engine::words::WordList;
use parlour_engine::{AnyMatch, Seat};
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

/// Adds what its player did in `other`, a game of the same word, so that no guess goes uncounted.
pub(super) fn merge(own: &mut MatchState, other: &MatchState) -> Result<(), Failure> {
    if own.game.status().is_over() {
        return Ok(());
    }
    let made = own.game.view().history;
    for guess in other.game.view().history.iter().filter(|guess| !made.contains(guess)) {
        // Its rules can refuse a guess that the other's allowed, and no count would then be true.
        if !own.game.status().is_over() && own.game.play(guess).is_err() {
            own.metadata.round.result = None;
        }
    }
    // The other game has shown the word.
    if other.game.status().is_over() && !own.game.status().is_over() {
        own.game.resign(Seat::FIRST)?;
    }
    own.metadata.round.played = own.metadata.round.played.max(other.metadata.round.played);
    Ok(())
}
