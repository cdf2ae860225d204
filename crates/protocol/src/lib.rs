//! JSON requests and replies, shared by `parlour engine`, `parlour referee` and the HTTP API.

pub mod games;
mod json_lines;
mod new_match;
pub mod referee;
mod request;
pub mod session;

use std::collections::BTreeMap;

use parlour_engine::{
    AnyMatch, Event, Field, Hint, Level, LoadError, Refusal, Seat, SetupError, View,
};
use serde::Serialize;

pub use new_match::NewMatch;
pub use new_match::Seated;
pub use request::Request;

/// The work that the computer may do for one request. Each move counts as `MOVE_WORK`, and one
/// more for each key of the keyboard that its event shows.
const WORK: usize = 200_000;
const MOVE_WORK: usize = 500;

/// Why a request was not carried out: a refusal's code, or one of the protocol's own.
#[derive(Debug, Serialize)]
pub struct Problem {
    pub code: &'static str,
    pub message: String,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    fields: BTreeMap<&'static str, Field>,
    /// For a form, which puts it in a player's words.
    #[serde(skip)]
    pub setup: Option<Box<SetupError>>,
}

impl Problem {
    pub fn new(code: &'static str, message: impl ToString) -> Self {
        Self { code, message: message.to_string(), fields: BTreeMap::new(), setup: None }
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let fields = refusal.fields().map(|(name, value)| (name, value.clone())).collect();
        Self { fields, ..Self::new(refusal.code().as_str(), refusal) }
    }
}

impl From<SetupError> for Problem {
    fn from(error: SetupError) -> Self {
        Self { setup: Some(error.clone().into()), ..Self::new("bad-setup", error) }
    }
}

impl From<LoadError> for Problem {
    fn from(error: LoadError) -> Self {
        Self::new("bad-save", error)
    }
}

/// Something asked of an open match.
#[derive(Debug)]
pub enum Action {
    Play { input: String },
    Check { input: String },
    View,
    Moves,
    Hint,
    Computer { level: Option<Level> },
    Undo,
    Resign,
    Restart,
    Save,
}

/// The members of a successful reply; those that do not apply are left out.
#[derive(Debug, Default, Serialize)]
pub struct Reply {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub events: Option<Vec<Event>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<View>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<Hint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub save: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub games: Option<Vec<serde_json::Value>>,
}

/// Lets the computer take its turns, then reports all that has happened.
///
/// # Errors
/// Its turns are more work than one request may start. The match is then left part of the way.
pub fn settle(game: &mut dyn AnyMatch, seat: Option<Seat>) -> Result<Reply, Problem> {
    let (mut moves, mut most) = (0, None);
    while let Some(level) =
        game.status().to_move().ok().and_then(|seat| game.players()[seat.index()].level())
    {
        let most = *most.get_or_insert_with(|| WORK / (MOVE_WORK + game.view().screen.keys.len()));
        if moves == most {
            let message = format!(
                "With this many letters, the computer makes at most {most} moves for one request. \
                 Give it fewer chances, or a list with fewer letters."
            );
            return Err(Problem::new("bad-setup", message));
        }
        game.play_computer(level)?;
        moves += 1;
    }
    let events = Some(game.take_events_for(seat));
    Ok(Reply { events, view: Some(game.view_as(seat)), ..Reply::default() })
}

/// Carries out an action for `seat`, or for whoever is to move.
pub fn act(game: &mut dyn AnyMatch, seat: Option<Seat>, action: &Action) -> Result<Reply, Problem> {
    // A reply tells of its own request only, not of a refusal before it.
    game.take_events();
    let nothing = Reply::default();
    match (action, seat) {
        (Action::Play { input }, Some(seat)) => game.play_as(seat, input)?,
        (Action::Play { input }, None) => game.play(input)?,
        (Action::Computer { level }, _) => game.play_computer(level.unwrap_or(Level::Perfect))?,
        (Action::Undo, _) => game.undo()?,
        (Action::Resign, _) => game.resign(seat.unwrap_or(game.acting_seat()))?,
        (Action::Restart, _) => game.restart()?,
        (Action::Check { input }, None) => return Ok(game.check(input).map(|()| nothing)?),
        (Action::Check { input }, Some(seat)) => {
            return Ok(game.check_as(seat, input).map(|()| nothing)?);
        }
        (Action::View, _) => return Ok(Reply { view: Some(game.view_as(seat)), ..nothing }),
        (Action::Moves, None) => return Ok(Reply { moves: Some(game.moves()), ..nothing }),
        (Action::Moves, _) => return Ok(Reply { moves: Some(game.moves_for(seat)), ..nothing }),
        (Action::Save, _) => return Ok(Reply { save: Some(game.save()), ..nothing }),
        (Action::Hint, _) => {
            let mover = game.status().to_move()?;
            if seat.is_some_and(|seat| seat != mover) && game.is_private() {
                return Err(Problem::new("not-your-turn", "A hint is for the player to move."));
            }
            return Ok(Reply { hint: game.hint(), ..nothing });
        }
    }
    settle(game, seat)
}
