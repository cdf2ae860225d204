//! Who plays, and where a game stands.

use super::Refusal;

/// A place at the table. A seat keeps its mark whoever moves first: in
/// tic-tac-toe [`Seat::FIRST`] is always X.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Seat(u8);

impl Seat {
    /// X, red, or the only player of a word game.
    pub const FIRST: Self = Self(0);
    /// O or yellow.
    pub const SECOND: Self = Self(1);

    /// The seat with this number, counting from 0.
    pub const fn new(index: u8) -> Self {
        Self(index)
    }

    /// The seat's number, counting from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The opponent in a game for two.
    #[inline]
    #[must_use]
    pub const fn other(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Where a game stands. Every game is in one of these four states, so the list
/// will not grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(tag = "status", content = "seat", rename_all = "lowercase")
)]
pub enum Status {
    /// In play, with this seat to move.
    #[cfg_attr(feature = "serde", serde(rename = "playing"))]
    Turn(Seat),
    /// Won by this seat.
    Won(Seat),
    /// Over, and nobody won.
    Drawn,
    /// A lone player ran out of chances or resigned; or one of three or more resigned, in a game
    /// that cannot [go on without them](crate::Game::leave).
    Lost,
}

impl Status {
    /// Whether the game has ended.
    #[inline]
    pub const fn is_over(self) -> bool {
        !matches!(self, Self::Turn(_))
    }

    /// The seat to move.
    ///
    /// # Errors
    /// The `game-over` refusal once the game has ended, so a game's rules can
    /// open with `self.status().to_move()?`.
    #[inline]
    pub fn to_move(self) -> Result<Seat, Refusal> {
        match self {
            Self::Turn(seat) => Ok(seat),
            _ => Err(Refusal::game_over()),
        }
    }
}
