//! The policy of play, for every front end: what a seat may do besides moving, and what a
//! player's choice of options means.

mod help;
mod house_rules;
pub mod secret;
pub mod sharing;

use parlour_engine::wording::one_of;
use parlour_engine::{AnyMatch, GameInfo, Seat, SetupError};

pub use help::{about, help, list_notes, mode};
pub use house_rules::HouseRules;

/// What a player can do besides moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Hint,
    Undo,
    /// Starts the next game with the same players and house rules. A game that is cleared before
    /// its end counts as no game.
    Clear,
    /// Loses the game.
    Resign,
}

/// Who else has a stake in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    /// Nobody but the computer and those at the same screen.
    None,
    /// Somebody elsewhere.
    Remote,
    /// Somebody who has been invited and has not come yet.
    Awaited,
}

impl Action {
    /// Whether the person in `seat` may try this, or else why not. The match can still refuse it.
    pub fn permit(
        self,
        game: &dyn AnyMatch,
        seat: Seat,
        company: Company,
    ) -> Result<(), &'static str> {
        let (to_move, is_alone) = (game.status().to_move().ok(), company == Company::None);
        match self {
            Self::Hint if to_move.is_some_and(|other| other != seat) => {
                Err("A hint is for the player to move.")
            }
            Self::Undo if !is_alone => {
                Err("A move cannot be taken back in a match against somebody else.")
            }
            Self::Clear if to_move.is_some() && is_daily(game) => {
                Err("A day's word cannot be cleared. Finish it, or resign.")
            }
            Self::Clear => permit_restart(game, company),
            Self::Resign if company == Company::Awaited => {
                Err("Nobody has joined yet, so there is nobody to resign to.")
            }
            _ => Ok(()),
        }
    }
}

/// Whether another game may take this one's place. A program may ask that of a day's word too.
pub fn permit_restart(game: &dyn AnyMatch, company: Company) -> Result<(), &'static str> {
    let is_free = game.status().is_over() || company == Company::None;
    is_free.then_some(()).ok_or("Finish this game before starting the next.")
}

/// A number of players that somebody has asked for, if the game takes it.
pub fn check_players(game: &GameInfo, count: usize) -> Result<usize, SetupError> {
    let refusal = || {
        SetupError::new(format!(
            "A game of {} is for {}, and not {count}.",
            game.title,
            one_of(game.players())
        ))
    };
    game.players().contains(&count).then_some(count).ok_or_else(refusal)
}

pub fn is_daily(game: &dyn AnyMatch) -> bool {
    game.info().date_setting().is_some_and(|date| game.settings().has(date.key))
}

/// Whether two matches of one game have the same options, whatever their secrets.
pub fn has_same_rules(one: &dyn AnyMatch, other: &dyn AnyMatch) -> bool {
    one.info().settings().filter(|setting| !setting.secret).all(|setting| {
        let [one, other] = [one, other].map(|game| game.settings().read::<String>(&setting).ok());
        one == other
    })
}

/// Whether the game can be thrown away as no game. From any other, the way out is to resign.
pub fn may_discard(game: &dyn AnyMatch, company: Company) -> bool {
    company != Company::Remote && !is_daily(game)
}

/// Whether there is a move of a person's to take back.
pub fn can_undo(game: &dyn AnyMatch, company: Company) -> bool {
    Action::Undo.permit(game, game.acting_seat(), company).is_ok() && game.fork().undo().is_ok()
}

/// What to show the person in `seat` while the game is in play. A hint stays on show between turns.
pub fn offered(game: &dyn AnyMatch, seat: Seat, company: Company) -> Vec<Action> {
    let is_permitted = |action: Action| action.permit(game, seat, company).is_ok();
    let is_person = game.players().get(seat.index()).is_some_and(|player| player.level().is_none());
    let is_in = !game.is_out(seat);
    let actions = [
        (Action::Hint, is_in),
        (Action::Undo, game.info().undo && is_permitted(Action::Undo)),
        (Action::Clear, is_permitted(Action::Clear)),
        (Action::Resign, is_person && is_in && is_permitted(Action::Resign)),
    ];
    actions.into_iter().filter_map(|(action, is_on)| is_on.then_some(action)).collect()
}
