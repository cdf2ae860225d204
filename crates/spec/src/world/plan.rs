//! The settings of a scenario, and who its players are.

use parlour_engine::wording::{one_of, printable, quoted};
use parlour_engine::{AnyMatch, Catalog, GameInfo, Player, Seat, Settings, SetupError};

use crate::difference;

const DEFAULT_GAME: &str = "tic-tac-toe";
const COLOURS: [(&str, &str); 2] = [("red", "R"), ("yellow", "Y")];

/// A player, as a step speaks of one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Who {
    Me,
    Computer,
    /// By name, mark or colour.
    Named(String),
}

impl Who {
    pub(crate) fn seat(&self, game: &GameInfo, players: &[Player]) -> Result<Seat, SetupError> {
        let only = |computer: bool, advice: &str| {
            let seats = game
                .seats()
                .zip(players)
                .filter(|(_, player)| player.level().is_some() == computer);
            match seats.collect::<Vec<_>>()[..] {
                [(seat, _)] => Ok(seat),
                _ => Err(SetupError::new(format!("{advice} Name {}.", known(game, players)))),
            }
        };
        let name = match self {
            Self::Me => return only(false, "It is not clear which player \"I\" am."),
            Self::Computer => return only(true, "It is not clear which player the computer is."),
            Self::Named(name) => name,
        };
        let lower = name.to_lowercase();
        let named =
            game.seats().zip(players).find(|(_, player)| player.name().to_lowercase() == lower);
        let mark = COLOURS
            .iter()
            .find(|&&(colour, _)| colour == lower)
            .map_or(name.as_str(), |&(_, mark)| mark);
        named
            .map(|(seat, _)| seat)
            .or_else(|| game.seat(name))
            .or_else(|| game.seat(mark))
            .ok_or_else(|| {
                // One letter may look like a mark.
                let is_odd = !name.is_ascii() && name.chars().count() == 1;
                let name = if is_odd { difference::named(&printable(name)) } else { quoted(name) };
                let known = known(game, players);
                SetupError::new(format!(
                    "Nobody in this game of {} is called {name}. Name {known}.",
                    game.title
                ))
            })
    }
}

fn known(game: &GameInfo, players: &[Player]) -> String {
    let names = players
        .iter()
        .map(Player::name)
        .filter(|name| !name.is_empty() && !game.marks.contains(name));
    one_of(game.marks.iter().copied().chain(names))
}

/// Players are resolved when the game starts, so that settings can come in any order.
#[derive(Clone)]
pub(crate) struct Plan {
    pub(crate) game: String,
    pub(crate) names: Vec<String>,
    /// `None` is the last seat.
    pub(crate) computers: Vec<(Option<Who>, Player)>,
    pub(crate) first: Option<Who>,
    settings: Settings,
}

impl Plan {
    pub(super) fn new() -> Self {
        Self {
            game: DEFAULT_GAME.to_owned(),
            names: Vec::new(),
            computers: Vec::new(),
            first: None,
            // A scenario must pass or fail the same way every time.
            settings: Settings::new().seed(0),
        }
    }

    pub(crate) fn change(&mut self, change: impl FnOnce(Settings) -> Settings) {
        self.settings = change(std::mem::take(&mut self.settings));
    }

    pub(crate) fn start(&self, catalog: &Catalog) -> Result<Box<dyn AnyMatch>, SetupError> {
        let game = catalog.find(&self.game)?;
        let mut people: Vec<Player> = self.names.iter().map(Player::person).collect();
        people.resize(people.len().max(game.seats().len()), Player::person(""));
        let mut players = people.clone();
        for (who, computer) in &self.computers {
            let seat = who.as_ref().map(|who| who.seat(&game, &people)).transpose()?;
            players[seat.map_or(game.seats().len() - 1, Seat::index)] = computer.clone();
        }
        let mut settings = self.settings.clone();
        if let Some(who) = &self.first {
            // A name still stands for its seat after the computer has taken it.
            let seated = if matches!(who, Who::Named(_)) { &people } else { &players };
            settings = settings.first(who.seat(&game, seated)?);
        }
        catalog.start(game.name, &settings.players(players))
    }
}
