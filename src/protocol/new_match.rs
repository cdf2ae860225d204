//! A request for a new match.

use serde::Deserialize;

use super::Problem;
use crate::Catalog;
use crate::engine::{AnyMatch, Clock, Level, Player, Settings};

/// The largest list in a request, in MiB. Its save must fit in a request too.
const LARGEST_LIST_MIB: usize = 4;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewMatch {
    pub(crate) game: String,
    #[serde(default)]
    pub(crate) players: Vec<Seated>,
    /// A mark, or `random`.
    pub(crate) first: Option<String>,
    pub(crate) seed: Option<u64>,
    pub(crate) secret: Option<String>,
    pub(crate) date: Option<String>,
    pub(crate) hard: Option<bool>,
    pub(crate) chances: Option<usize>,
    pub(crate) grid: Option<String>,
    pub(crate) words: Option<Vec<String>>,
    pub(crate) guesses: Option<Vec<String>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = r#"a player is a name, or a level such as {"computer":"easy"}"#)]
pub(crate) enum Seated {
    Person(String),
    Computer { computer: Level },
}

impl NewMatch {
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
        let options = [
            ("secret", self.secret.clone()),
            ("date", self.date.clone()),
            ("hard", self.hard.filter(|&on| on).map(|on| on.to_string())),
            ("chances", self.chances.map(|chances| chances.to_string())),
            ("grid", self.grid.clone()),
            ("words", self.words.as_ref().map(|words| words.join("\n"))),
            ("guesses", self.guesses.as_ref().map(|words| words.join("\n"))),
        ];
        let options: Vec<_> =
            options.into_iter().filter_map(|(key, it)| Some((key, it?))).collect();
        if options.iter().map(|(_, value)| value.len()).sum::<usize>() > LARGEST_LIST_MIB << 20 {
            let message = format!("A match's word lists are at most {LARGEST_LIST_MIB} MiB.");
            return Err(Problem::new("too-large", message));
        }
        for (key, value) in options {
            settings = settings.set(key, value);
        }
        let mut started = catalog.start(game.name, &settings)?;
        started.set_clock(Clock::system());
        Ok(started)
    }
}
