//! A request for a new match.

use parlour_engine::setting::{Kind, Setting};
use parlour_engine::{AnyMatch, Catalog, Clock, Level, Player, Settings};
use parlour_play::policy::HouseRules;
use serde::Deserialize;

use super::{Problem, Request};

/// The largest list in a request, in MiB. Its save must fit in a request too.
const LARGEST_LIST_MIB: usize = 4;
const NUMBER: &str = "a whole number, 0 or more";

#[derive(Default)]
pub struct NewMatch {
    pub game: String,
    pub players: Vec<Seated>,
    /// A mark, or `random`.
    pub first: Option<String>,
    pub seed: Option<u64>,
    pub rules: HouseRules,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Seated {
    Person(String),
    Computer { computer: Level },
}

/// The value of an option that its game has not described.
#[derive(Deserialize)]
#[serde(untagged)]
enum Scalar {
    Text(String),
    Number(serde_json::Number),
    Flag(bool),
}

impl NewMatch {
    pub fn read(mut request: Request<'_>, catalog: &Catalog) -> Result<Self, Problem> {
        let players = "an array of names and computers, as in [\"Jim\", {\"computer\":\"easy\"}], whose level is random, easy, medium, hard or perfect";
        let mut new = Self {
            game: request.required("game", "a game's name")?,
            players: request.optional("players", players)?.unwrap_or_default(),
            first: request.optional("first", "a mark or \"random\"")?,
            seed: request.optional("seed", NUMBER)?,
            rules: HouseRules::default(),
        };
        // Another game's option is read too, so that this game can say which it takes.
        let own = catalog.find(&new.game).ok();
        for (key, uses) in parlour_play::options::all(catalog) {
            let (_, setting) =
                uses.iter().find(|&&(game, _)| Some(game) == own).unwrap_or(&uses[0]);
            if let Some(value) = value(&mut request, setting)? {
                new.rules.set(key, value);
            }
        }
        request.finish().map(|()| new)
    }

    /// The request's word lists, each with its key.
    pub fn lists(&self, catalog: &Catalog) -> Vec<(&'static str, &str)> {
        catalog.find(&self.game).map(|game| self.rules.lists(&game)).unwrap_or_default()
    }

    pub fn list_bytes(&self, catalog: &Catalog) -> usize {
        self.lists(catalog).iter().map(|(_, list)| list.len()).sum()
    }

    /// The match, with its clock running and the computer yet to move.
    pub fn start(&self, catalog: &Catalog) -> Result<Box<dyn AnyMatch>, Problem> {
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
        if self.list_bytes(catalog) > LARGEST_LIST_MIB << 20 {
            let message = format!("A match's word lists are at most {LARGEST_LIST_MIB} MiB.");
            return Err(Problem::new("too-large", message));
        }
        let mut started = catalog.start(game.name, &self.rules.apply(&game, settings)?)?;
        started.set_clock(Clock::system());
        Ok(started)
    }
}

/// An option's member as text. A flag that is off is as good as absent.
fn value(request: &mut Request<'_>, setting: &Setting) -> Result<Option<String>, Problem> {
    let key = setting.key;
    Ok(match setting.kind {
        Kind::Flag => {
            request.optional(key, "true or false")?.filter(|on: &bool| *on).map(|on| on.to_string())
        }
        Kind::Number { .. } => {
            request.optional(key, NUMBER)?.map(|number: usize| number.to_string())
        }
        Kind::List => request.lines(key)?,
        Kind::Date => request.optional(key, "a string such as \"2027-01-31\"")?,
        Kind::Grid => request.optional(key, "a string such as \"X../.O./...\"")?,
        Kind::Choice(_) | Kind::Word => request.optional(key, "a string")?,
        _ => {
            request.optional(key, "a string, a number, true or false")?.map(|scalar| match scalar {
                Scalar::Text(text) => text,
                Scalar::Number(number) => number.to_string(),
                Scalar::Flag(flag) => flag.to_string(),
            })
        }
    })
}
