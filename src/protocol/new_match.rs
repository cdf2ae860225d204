//! A request for a new match.

use std::fmt::Display;
use std::str::FromStr;

use serde::Deserialize;

use super::{Problem, Request};
use crate::Catalog;
use crate::engine::{AnyMatch, Clock, Date, Level, Player, Settings};
use crate::games::tidy_grid;
use crate::words::{Word, WordList};

/// The largest list in a request, in MiB. Its save must fit in a request too.
const LARGEST_LIST_MIB: usize = 4;
/// In bytes. A letter can carry any number of accents, so a count of letters is no bound.
const LONGEST_SECRET: usize = 2_048;

#[derive(Default)]
pub(crate) struct NewMatch {
    pub(crate) game: String,
    pub(crate) players: Vec<Seated>,
    /// A mark, or `random`.
    pub(crate) first: Option<String>,
    pub(crate) seed: Option<u64>,
    pub(crate) secret: Option<String>,
    pub(crate) date: Option<String>,
    pub(crate) hard: Option<bool>,
    pub(crate) chances: Option<usize>,
    pub(crate) grid: Option<String>,
    /// A word a line.
    pub(crate) words: Option<String>,
    pub(crate) guesses: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub(crate) enum Seated {
    Person(String),
    Computer { computer: Level },
}

impl NewMatch {
    pub(crate) fn read(mut request: Request<'_>) -> Result<Self, Problem> {
        let (text, number) = ("a string", "a whole number, 0 or more");
        let players = "an array of names and computers, as in [\"Jim\", {\"computer\":\"easy\"}], whose level is random, easy, medium, hard or perfect";
        let new = Self {
            game: request.required("game", "a game's name")?,
            players: request.optional("players", players)?.unwrap_or_default(),
            first: request.optional("first", "a mark or \"random\"")?,
            seed: request.optional("seed", number)?,
            secret: request.optional("secret", text)?,
            date: request.optional("date", "a string such as \"2027-01-31\"")?,
            hard: request.optional("hard", "true or false")?,
            chances: request.optional("chances", number)?,
            grid: request.optional("grid", "a string such as \"X../.O./...\"")?,
            words: request.lines("words")?,
            guesses: request.lines("guesses")?,
        };
        request.finish().map(|()| new)
    }

    pub(crate) fn lists(&self) -> impl Iterator<Item = &str> {
        self.words.iter().chain(&self.guesses).map(String::as_str)
    }

    /// The match, with its clock running and the computer yet to move.
    pub(crate) fn start(&self, catalog: &Catalog) -> Result<Box<dyn AnyMatch>, Problem> {
        let game = catalog.find(&self.game)?;
        let mut settings =
            Settings::new().players(self.players.iter().map(|seated| match seated {
                Seated::Person(name) => Player::person(name),
                Seated::Computer { computer } => Player::computer(*computer),
            }));
        if let Some(first) = &self.first {
            settings = settings.first_by_mark(&game, first)?;
        }
        if let Some(seed) = self.seed {
            settings = settings.seed(seed);
        }
        if self.lists().map(str::len).sum::<usize>() > LARGEST_LIST_MIB << 20 {
            let message = format!("A match's word lists are at most {LARGEST_LIST_MIB} MiB.");
            return Err(Problem::new("too-large", message));
        }
        if self.secret.as_ref().is_some_and(|secret| secret.trim().len() > LONGEST_SECRET) {
            return Err(Problem::new(
                "bad-setup",
                format!("A secret is at most {LONGEST_SECRET} bytes."),
            ));
        }
        settings = with::<Word>(settings, "secret", self.secret.as_deref());
        settings = with::<Date>(settings, "date", self.date.as_deref());
        settings = with::<String>(settings, "grid", self.grid.as_deref().map(tidy_grid).as_deref());
        settings = with::<WordList>(settings, "words", self.words.as_deref());
        settings = with::<WordList>(settings, "guesses", self.guesses.as_deref());
        if self.hard == Some(true) {
            settings = settings.hard_mode(true);
        }
        if let Some(chances) = self.chances {
            settings = settings.chances(chances);
        }
        let mut started = catalog.start(game.name, &settings)?;
        started.set_clock(Clock::system());
        Ok(started)
    }
}

/// Sets an option as parsed, so that the match keeps and saves nothing else of what was sent. Text
/// that does not parse is passed on for the game to refuse.
fn with<T: FromStr + Display + Send + Sync + 'static>(
    settings: Settings,
    key: &str,
    text: Option<&str>,
) -> Settings {
    match text.map(|text| (text, text.parse::<T>())) {
        Some((_, Ok(value))) => settings.set(key, value),
        Some((text, Err(_))) => settings.set(key, text.to_owned()),
        None => settings,
    }
}
