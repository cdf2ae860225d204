//! The policy of play, for every front end: what a seat may do besides moving, what a player's
//! choice of options means, and when a result counts.

mod help;
mod house_rules;
#[cfg(feature = "sqlite")]
pub(crate) mod results;

pub(crate) use help::{about, help, levels};
pub(crate) use house_rules::HouseRules;

use crate::engine::{AnyMatch, Seat};

/// What a player can do besides moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Hint,
    Undo,
    /// Starts the next game with the same players and house rules. A game that is cleared before
    /// its end counts as no game.
    Clear,
    /// Ends the game as a loss.
    Resign,
}

/// Who else has a stake in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Company {
    /// Nobody but the computer and those at the same screen.
    None,
    /// Somebody elsewhere.
    Remote,
    /// Somebody who has been invited and has not come yet.
    Awaited,
}

impl Action {
    /// Whether the person in `seat` may try this, or else why not. The match can still refuse it.
    pub(crate) fn permit(
        self,
        game: &dyn AnyMatch,
        seat: Seat,
        company: Company,
    ) -> Result<(), &'static str> {
        let (to_move, is_alone) = (game.status().to_move().ok(), company == Company::None);
        match self {
            Self::Hint if to_move.is_some_and(|it| it != seat) => {
                Err("A hint is for the player to move.")
            }
            Self::Undo if !is_alone => {
                Err("A move cannot be taken back in a match against somebody else.")
            }
            Self::Clear if to_move.is_some() && !is_alone => {
                Err("Finish this game before starting the next.")
            }
            Self::Resign if company == Company::Awaited => {
                Err("Nobody has joined yet, so there is nobody to resign to.")
            }
            _ => Ok(()),
        }
    }
}

/// What to show the person in `seat` while the game is in play. A hint stays on show between turns.
pub(crate) fn offered(game: &dyn AnyMatch, seat: Seat, company: Company) -> Vec<Action> {
    let is_permitted = |action: Action| action.permit(game, seat, company).is_ok();
    // Clearing the word of the day would only bring another word, which is not what was chosen.
    let is_daily = game.info().date_setting().is_some_and(|date| game.settings().has(date.key));
    let is_person = game.players().get(seat.index()).is_some_and(|it| it.level().is_none());
    let actions = [
        (Action::Hint, true),
        (Action::Undo, game.info().undo && is_permitted(Action::Undo)),
        (Action::Clear, !is_daily && is_permitted(Action::Clear)),
        (Action::Resign, is_person && is_permitted(Action::Resign)),
    ];
    actions.into_iter().filter_map(|(action, is_on)| is_on.then_some(action)).collect()
}
