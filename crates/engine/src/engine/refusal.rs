//! Why an input was not played.

use std::fmt;

use super::wording::{ECHO, clipped};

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
/// # use parlour_engine as parlour;
/// use parlour::{AnyMatch, Match, RefusalCode, Settings, games::ConnectFour};
///
/// let mut game = Match::<ConnectFour>::start(&Settings::new())?;
/// for _ in 0..6 {
///     game.play("4")?;
/// }
/// let refusal = game.play("4").unwrap_err();
/// assert_eq!(refusal.code(), RefusalCode::ColumnFull);
/// assert_eq!(refusal.message(), "Column 4 is full. Choose 1, 2, 3, 5, 6 or 7.");
/// assert_eq!(refusal.field("legal").unwrap().to_string(), "1 2 3 5 6 7");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
// Boxed, so that the result of an accepted move fits in registers.
#[derive(Clone, Debug)]
pub struct Refusal(Box<(RefusalCode, String, Fields)>);

type Fields = Vec<(&'static str, Field)>;

/// A fact that a [`Refusal`] states, for a program that words or translates it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
#[non_exhaustive]
pub enum Field {
    /// A letter, a word, a name or what was typed.
    Text(String),
    /// A count, a limit or a place.
    Number(usize),
    /// Moves, as they would be typed.
    List(Vec<String>),
}

impl From<&str> for Field {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Field {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<usize> for Field {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl<T: fmt::Display> FromIterator<T> for Field {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(|item| item.to_string()).collect())
    }
}

/// A list prints with a space between its items.
impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::List(items) => items.join(" ").fmt(f),
        }
    }
}

impl Refusal {
    /// A refusal whose message says what was wrong and what to type instead.
    #[cold]
    pub fn new(code: RefusalCode, message: impl Into<String>) -> Self {
        Self(Box::new((code, message.into(), Vec::new())))
    }

    /// Adds a fact that the message states, in place of any with its name.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Field>) -> Self {
        self.0.2.retain(|(own, _)| *own != name);
        self.0.2.push((name, value.into()));
        self
    }

    /// Adds what was typed, as much of it as a message repeats.
    pub(crate) fn with_input(self, text: &str) -> Self {
        self.with("input", clipped(text, ECHO))
    }

    #[cold]
    pub(crate) fn game_over() -> Self {
        Self::new(RefusalCode::GameOver, "The game is over. Start a new game to play again.")
    }

    /// The fact with this name, such as `legal` or `letter`. Names stay, though wording changes.
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields().find(|(own, _)| *own == name).map(|(_, value)| value)
    }

    /// Every fact that the message states, by name.
    pub fn fields(&self) -> impl ExactSizeIterator<Item = (&'static str, &Field)> {
        self.0.2.iter().map(|(name, value)| (*name, value))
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

/// The fields only repeat the message, so they are not compared.
impl PartialEq for Refusal {
    fn eq(&self, other: &Self) -> bool {
        (self.code(), self.message()) == (other.code(), other.message())
    }
}

impl Eq for Refusal {}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl std::error::Error for Refusal {}

#[cfg(feature = "serde")]
impl serde::Serialize for Refusal {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;

        let fields: std::collections::BTreeMap<_, _> = self.fields().collect();
        let mut map = serializer.serialize_map(Some(2 + usize::from(!fields.is_empty())))?;
        map.serialize_entry("code", self.code().as_str())?;
        map.serialize_entry("message", self.message())?;
        if !fields.is_empty() {
            map.serialize_entry("fields", &fields)?;
        }
        map.end()
    }
}
