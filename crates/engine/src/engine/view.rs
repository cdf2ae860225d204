//! What a match tells the outside.

use std::fmt;

use super::player::name_of;
use super::{GameInfo, Player, Refusal, Screen, Seat, Status};

/// A copy of a match as a player or spectator may see it. It prints as the
/// board with the headline under it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct View {
    /// The game's [name](GameInfo::name).
    pub game: String,
    /// Whose turn it is, or how the game ended.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub status: Status,
    /// The status in words: "Jim (X) to move." or "Jim won!"
    pub headline: String,
    /// The players, in seat order.
    pub players: Vec<Player>,
    /// The moves played so far, as they would be typed. One that the viewer may not see has
    /// [other words](crate::Sight).
    pub history: Vec<String>,
    /// Whole seconds in play, by the match's [`Clock`](crate::Clock).
    pub seconds: u64,
    /// The board.
    pub screen: Screen,
    /// Who resigned, if the game ended that way.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub resigned: Option<Seat>,
    /// Who has been knocked out, or has resigned from a game that went on.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub out: Vec<Seat>,
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.screen, self.headline)
    }
}

pub(super) fn headline(
    game: &GameInfo,
    status: Status,
    resigned: Option<Seat>,
    players: &[Player],
    screen: &Screen,
) -> String {
    let name = |seat| name_of(game, players, seat);
    let line = match status {
        Status::Turn(seat) => match game.mark(seat).zip(players.get(seat.index())) {
            Some((mark, own)) if mark != own.name() => format!("{} ({mark}) to move.", own.name()),
            Some((mark, _)) => format!("{mark} to move."),
            None => "Your turn.".to_owned(),
        },
        Status::Won(seat) => format!("{} won!", name(seat)),
        Status::Drawn => "It's a draw.".to_owned(),
        Status::Lost => format!("{} lost.", name(Seat::FIRST)),
    };
    let line = match (resigned, status) {
        (Some(seat), Status::Won(_)) => format!("{} resigned. {line}", name(seat)),
        (Some(seat), _) => format!("{} resigned.", name(seat)),
        (None, _) => line,
    };
    match &screen.answer {
        Some(answer) => format!("{line} The answer was \"{answer}\"."),
        None => line,
    }
}

/// Something that happened in a match. A move gives `Input` (from a person),
/// `Played`, `Shown`, then `Turn` or `Ended`; a refusal gives `Input`, `Refused`
/// and, if the game goes on, `Turn`. Where players keep something from each other, only they are told
/// what they typed and why it was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "event", rename_all = "lowercase")
)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "programs match on `Shown` and its unboxed screen")]
pub enum Event {
    /// The board is shown: once at the start, and after every change.
    #[non_exhaustive]
    Shown {
        /// The board as the viewer sees it.
        screen: Screen,
    },
    /// A player is to move.
    #[non_exhaustive]
    Turn {
        /// Who.
        seat: Seat,
    },
    /// A person provided input.
    #[non_exhaustive]
    Input {
        /// Who.
        seat: Seat,
        /// What they typed, up to 200 characters of it.
        text: String,
    },
    /// The input was refused.
    #[non_exhaustive]
    Refused {
        /// Whose input.
        seat: Seat,
        /// Why.
        #[cfg_attr(feature = "serde", serde(flatten))]
        refusal: Refusal,
    },
    /// A move was played.
    #[non_exhaustive]
    Played {
        /// By whom.
        seat: Seat,
        /// The move, as it would be typed, or [what the viewer is told of it](crate::Sight).
        text: String,
    },
    /// A sealed move is shown, after the `Played` of the move that opens it.
    #[non_exhaustive]
    Revealed {
        /// Whose it was.
        seat: Seat,
        /// The move.
        text: String,
    },
    /// Moves were taken back.
    #[non_exhaustive]
    Undone {
        /// How many.
        moves: usize,
    },
    /// A player gave up. `Shown` follows, and `Ended` unless the others go on.
    #[non_exhaustive]
    Resigned {
        /// Who.
        seat: Seat,
    },
    /// The game ended.
    #[non_exhaustive]
    Ended {
        /// How.
        #[cfg_attr(feature = "serde", serde(flatten))]
        status: Status,
    },
}
