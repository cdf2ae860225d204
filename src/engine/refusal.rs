//! Why an input was not played.

use std::fmt;

/// The stable reason for a [`Refusal`], for programs to match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RefusalCode {
    /// `game-over`: the game has ended.
    GameOver,
    /// `not-your-turn`: another seat is to move.
    NotYourTurn,
    /// `empty`: nothing but white space.
    Empty,
    /// `not-a-number`: a whole number was needed.
    NotANumber,
    /// `out-of-range`: a number that names nothing on the board.
    OutOfRange,
    /// `taken`: the cell already holds a mark.
    Taken,
    /// `column-full`: the column takes no more discs.
    ColumnFull,
    /// `wrong-length`: too many or too few letters.
    WrongLength,
    /// `not-a-letter`: outside the word list's alphabet.
    NotALetter,
    /// `not-a-word`: not in the word list.
    NotAWord,
    /// `hard-mode`: the guess ignores a clue.
    HardMode,
    /// `already-guessed`: the letter was chosen before.
    AlreadyGuessed,
    /// `cannot-undo`: the game has no undo, or no move to take back.
    CannotUndo,
    /// A code of your own game, in lower case with hyphens.
    Custom(&'static str),
}

impl RefusalCode {
    /// The code as JSON and feature files spell it, such as `column-full`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::GameOver => "game-over",
            Self::NotYourTurn => "not-your-turn",
            Self::Empty => "empty",
            Self::NotANumber => "not-a-number",
            Self::OutOfRange => "out-of-range",
            Self::Taken => "taken",
            Self::ColumnFull => "column-full",
            Self::WrongLength => "wrong-length",
            Self::NotALetter => "not-a-letter",
            Self::NotAWord => "not-a-word",
            Self::HardMode => "hard-mode",
            Self::AlreadyGuessed => "already-guessed",
            Self::CannotUndo => "cannot-undo",
            Self::Custom(code) => code,
        }
    }
}

impl fmt::Display for RefusalCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// An input that was not played. It changed nothing and cost no turn.
///
/// ```
/// use parlour::{AnyMatch, Match, RefusalCode, Settings, games::ConnectFour};
///
/// let mut game = Match::<ConnectFour>::start(&Settings::new())?;
/// for _ in 0..6 {
///     game.play("4")?;
/// }
/// let refusal = game.play("4").unwrap_err();
/// assert_eq!(refusal.code(), RefusalCode::ColumnFull);
/// assert_eq!(refusal.message(), "Column 4 is full. Choose 1, 2, 3, 5, 6 or 7.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
// Boxed, so that the result of an accepted move fits in registers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(Box<(RefusalCode, String)>);

impl Refusal {
    /// A refusal whose message says what was wrong and what to type instead.
    #[cold]
    pub fn new(code: RefusalCode, message: impl Into<String>) -> Self {
        Self(Box::new((code, message.into())))
    }

    #[cold]
    pub(crate) fn game_over() -> Self {
        Self::new(RefusalCode::GameOver, "The game is over. Start a new game to play again.")
    }

    /// The reason, for programs.
    pub fn code(&self) -> RefusalCode {
        self.0.0
    }

    /// The reason and the remedy, for the player. Its wording may improve in
    /// later releases.
    pub fn message(&self) -> &str {
        &self.0.1
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl std::error::Error for Refusal {}

#[cfg(feature = "serde")]
impl serde::Serialize for Refusal {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([("code", self.code().as_str()), ("message", self.message())])
    }
}
