//! How a match asks for a computer's move or a hint.

use std::fmt;
use std::str::FromStr;

use super::input::tidy;
use super::save::Save;
use super::wording::{one_of, quoted};
use super::{AnyMatch, Dice, Game, LoadError, Match, Secret, Settings, SetupError};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Level {
    /// Any legal move, in any game.
    Random,
    /// Takes a win that is one move away, and little more.
    Easy,
    /// Beats easy.
    Medium,
    /// Beats medium.
    Hard,
    /// The best that we have: it cannot be outplayed on the usual boards. Where the computer can
    /// only search, it is seated as `Hard`.
    Perfect,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Random, Self::Easy, Self::Medium, Self::Hard, Self::Perfect];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        })
    }
}

impl FromStr for Level {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let name = tidy(text);
        Self::ALL.iter().copied().find(|level| level.to_string() == name).ok_or_else(|| {
            let levels = one_of(Self::ALL);
            SetupError::new(format!("There is no level {}. Choose {levels}.", quoted(text)))
        })
    }
}

/// A suggested move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Hint {
    /// What to type.
    pub input: String,
    /// The suggestion in words, which end with its reason.
    pub message: String,
    /// In a word game, how many words of the list are still possible. `None` while some words fit
    /// but the host's secret is none of them.
    pub remaining: Option<usize>,
    /// Why, in a sentence: "Column 4 blocks three in a row."
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub reason: Option<String>,
}

impl Hint {
    /// Suggests a move.
    pub fn new(mv: impl fmt::Display) -> Self {
        Self { input: mv.to_string(), message: format!("Try {mv}."), remaining: None, reason: None }
    }

    /// Adds why, in a sentence.
    #[must_use]
    pub fn with_reason(self, reason: impl Into<String>) -> Self {
        let reason = reason.into();
        Self { message: format!("{} {reason}", self.message), reason: Some(reason), ..self }
    }

    /// Adds the number of words still possible.
    #[must_use]
    pub fn with_remaining(mut self, words: usize) -> Self {
        self.message += &match words {
            0 => " No word in the list fits.".to_owned(),
            1 => " 1 word is still possible.".to_owned(),
            _ => format!(" {words} words are still possible."),
        };
        self.remaining = Some(words);
        self
    }
}

/// A game's computer player. It is given a view, so it knows no more than a
/// person in its seat. An empty `impl` plays at random and gives no hints.
pub trait Strategy: Game {
    /// The move to play at `level`. With `None`, the match plays a random legal move.
    fn choose(view: &Self::View, level: Level, dice: &mut Dice) -> Option<Self::Move> {
        let _ = (view, level, dice);
        None
    }

    /// The same with a sentence to show beside the board, such as that a search was cut short.
    fn choose_with_remark(
        view: &Self::View,
        level: Level,
        dice: &mut Dice,
    ) -> Option<(Self::Move, Option<&'static str>)> {
        Self::choose(view, level, dice).map(|mv| (mv, None))
    }

    /// Advice for the player to move: the perfect player's move, unless overridden.
    fn hint(view: &Self::View) -> Option<Hint> {
        Self::choose(view, Level::Perfect, &mut Dice::new(0)).map(Hint::new)
    }

    /// Whether `secret` is among the words that a hint counts. If not, the match drops the count.
    fn counts_secret(view: &Self::View, secret: &Secret) -> bool {
        let _ = (view, secret);
        true
    }

    /// Another type that plays this game under these settings, where this type is made for only
    /// some. A [`Catalog`](crate::Catalog) starts and loads that one instead.
    fn variant(settings: &Settings) -> Option<Variant> {
        let _ = settings;
        None
    }
}

/// A type that plays a game, for [`Strategy::variant`].
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    pub(crate) start: fn(&Settings) -> Result<Box<dyn AnyMatch>, SetupError>,
    pub(crate) replay: fn(Save) -> Result<Box<dyn AnyMatch>, LoadError>,
}

impl Variant {
    /// The type `G`.
    pub fn of<G: Strategy>() -> Self {
        Self {
            start: |settings| Ok(Box::new(Match::<G>::start(settings)?)),
            replay: |save| Ok(Box::new(Match::<G>::replay(save)?)),
        }
    }
}
