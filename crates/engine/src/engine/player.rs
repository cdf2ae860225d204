//! Who sits in a seat.

use super::wording::{is_unprintable, quoted};
use super::{GameInfo, Level, Seat, SetupError};

/// The longest name, in characters.
const LONGEST_NAME: usize = 64;
/// What a lone player without a name is called.
pub const UNNAMED: &str = "You";

/// A person or the computer. A name converts to a person.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Player {
    name: String,
    level: Option<Level>,
}

impl Player {
    /// A person. One with an empty name goes by the seat's mark, or "You" if alone.
    pub fn person(name: impl AsRef<str>) -> Self {
        Self { name: name.as_ref().trim().to_owned(), level: None }
    }

    /// The computer, playing at `level`.
    pub fn computer(level: Level) -> Self {
        Self { name: "Computer".to_owned(), level: Some(level) }
    }

    /// The name that results use.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How well the computer plays; `None` for a person.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// A computer does not claim more than it can do.
    pub(super) fn at_most(self, strongest: Level) -> Self {
        Self { level: self.level.map(|level| level.min(strongest)), ..self }
    }

    /// Says whether a match would seat a player of this name.
    ///
    /// # Errors
    /// A name that is too long, or cannot be shown.
    pub fn check_name(&self) -> Result<(), SetupError> {
        if self.name.chars().count() > LONGEST_NAME || self.name.contains(is_unprintable) {
            return Err(SetupError::new(format!(
                "The name {} cannot be used. A name is one line of at most {LONGEST_NAME} characters.",
                quoted(&self.name)
            )));
        }
        Ok(())
    }

    /// The player as they will appear in `seat`.
    pub(super) fn seated(mut self, game: &GameInfo, seat: Seat) -> Result<Self, SetupError> {
        self.check_name()?;
        if self.name.is_empty() {
            self.name = game.mark(seat).unwrap_or(UNNAMED).to_owned();
        }
        Ok(self)
    }
}

/// A player's name, with their mark where there are several others or one has the same name.
pub(super) fn name_of(game: &GameInfo, players: &[Player], seat: Seat) -> String {
    let name = players.get(seat.index()).map_or("Nobody", Player::name);
    let namesakes = players.iter().filter(|other| other.name.to_lowercase() == name.to_lowercase());
    match game.mark(seat).filter(|mark| *mark != name) {
        Some(mark) if players.len() > 2 || namesakes.count() > 1 => format!("{name} ({mark})"),
        _ => name.to_owned(),
    }
}

/// Refuses a seat that a match for `count` players lacks.
pub(super) fn check_seat(game: &GameInfo, count: usize, seat: Seat) -> Result<(), SetupError> {
    if seat.index() < count {
        return Ok(());
    }
    let (title, number) = (game.title, seat.index() + 1);
    let size = if count < game.seats().len() { format!(" for {count}") } else { String::new() };
    Err(SetupError::new(format!("A game of {title}{size} has no seat for player {number}.")))
}

impl From<&str> for Player {
    fn from(name: &str) -> Self {
        Self::person(name)
    }
}

impl From<String> for Player {
    fn from(name: String) -> Self {
        Self::person(name)
    }
}
