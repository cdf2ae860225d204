//! How a game ended for one player.

use std::collections::HashSet;
use std::time::UNIX_EPOCH;

use parlour_engine::Date;

use super::Email;

/// The end of a game, from one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Drawn,
    Lost,
}

impl Outcome {
    /// The word that the stores hold.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Drawn => "drawn",
            Self::Lost => "lost",
        }
    }

    pub fn parse(word: &str) -> Option<Self> {
        [Self::Won, Self::Drawn, Self::Lost]
            .into_iter()
            .find(|outcome| outcome.as_str().eq_ignore_ascii_case(word))
    }
}

/// One account's part in one finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// Names the game that was played. An account has at most one result with an id.
    pub id: String,
    pub email: Email,
    /// The game's name in the catalog, such as `connect-four`.
    pub game: String,
    pub outcome: Outcome,
    /// The guesses used, in a game whose statistics chart them (Wordle).
    pub guesses: Option<u32>,
    /// In seconds since 1970.
    pub finished: i64,
}

impl GameResult {
    /// The id of a day's word.
    pub(crate) fn daily_id(game: &str, day: &str) -> String {
        format!("daily-{game}-{day}")
    }

    /// The id by which repeats are known. Stores also hold a day's word as `GAME DATE EMAIL`.
    fn identity(&self) -> String {
        match self.id.splitn(3, ' ').collect::<Vec<_>>()[..] {
            [game, day, _] if game == self.game && day.parse::<Date>().is_ok() => {
                Self::daily_id(game, day)
            }
            _ => self.id.clone(),
        }
    }

    /// A game that has just ended.
    pub fn new(id: &str, email: &Email, game: &str, outcome: Outcome) -> Self {
        Self {
            id: id.to_owned(),
            email: email.clone(),
            game: game.to_owned(),
            outcome,
            guesses: None,
            finished: UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs().cast_signed()),
        }
    }
}

/// One player's results, oldest first, keeping the first of those that share an id.
pub fn in_order(mut results: Vec<GameResult>) -> Vec<GameResult> {
    let mut seen = HashSet::new();
    results.retain(|result| seen.insert(result.identity()));
    results.sort_by_key(|result| result.finished);
    results
}
