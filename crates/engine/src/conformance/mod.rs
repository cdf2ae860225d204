//! The laws that every game must keep, as one call for your tests.
//!
//! ```
//! # use parlour_engine as parlour;
//! use parlour::{Settings, conformance, games::TicTacToe};
//!
//! conformance::check::<TicTacToe>(&Settings::new()).unwrap();
//! ```

mod hands;
mod moves;
mod secrets;

use std::fmt;

use crate::engine::save::{Entry, Save};
use crate::engine::{AnyMatch, Match, Settings, Strategy};

/// Typed at every position: moves of many games, and text that is a move of none.
const PROBES: [&str; 16] =
    ["", " ", "0", "1", "2", "3", "7", "9", "10", "-1", "a", "z", "é", "a1", "zzzzz", "\u{1b}[0m"];
const GAMES: u64 = 12;
/// A game that outlasts this many moves is left there.
const LONGEST_GAME: usize = 1_000;

/// Something that every game must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Law {
    /// The game starts from the given settings.
    Starts,
    /// `moves`, `check` and `play` agree, and the computer plays only legal moves.
    MovesAgree,
    /// A refusal changes nothing.
    RefusalChangesNothing,
    /// A finished game refuses every move as `game-over`.
    FinishedRefusesAll,
    /// A move's printed form parses back to it.
    MovesRoundTrip,
    /// A save loads as the match that it was.
    SavesRoundTrip,
    /// Two secrets that give the same board cannot be told apart in views,
    /// events, refusals or `Debug` output. Nor can a seat tell a game from
    /// one that is [redealt](crate::Game::redeal) for it.
    SecretsStayHidden,
}

/// A law that a game broke, with the moves that show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    law: Law,
    detail: String,
}

impl Violation {
    /// The law that was broken.
    pub fn law(&self) -> Law {
        self.law
    }

    fn after(self, game: &impl AnyMatch) -> Self {
        let log = game.save().parse::<Save>().map(|save| save.log).unwrap_or_default();
        let text = |entry| if let Entry::Move(text) = entry { Some(text) } else { None };
        let moves = Vec::from_iter(log.into_iter().filter_map(text));
        let detail = format!("after the moves {moves:?}, {}", self.detail);
        Self { detail, ..self }
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is broken: {}", self.law, self.detail)
    }
}

impl std::error::Error for Violation {}

impl Law {
    fn broken(self, detail: impl fmt::Display) -> Violation {
        Violation { law: self, detail: detail.to_string() }
    }

    fn holds(self, kept: bool, detail: impl FnOnce() -> String) -> Result<(), Violation> {
        if kept { Ok(()) } else { Err(self.broken(detail())) }
    }
}

/// Plays seeded games from `settings`, and tests every [`Law`] at every position.
/// Leave the secret unset, so that there are several to compare.
///
/// # Errors
/// The first law that the game breaks.
pub fn check<G: Strategy>(settings: &Settings) -> Result<(), Violation> {
    let start = |seed| {
        Match::<G>::start(&settings.clone().seed(seed)).map_err(|cause| Law::Starts.broken(cause))
    };
    (0..GAMES).try_for_each(|seed| moves::play_out(start(seed)?, seed))?;
    (0..GAMES).try_for_each(|seed| hands::follow(start(seed)?, seed))?;
    secrets::compare(&(0..4 * GAMES).map(start).collect::<Result<Vec<_>, _>>()?)
}
