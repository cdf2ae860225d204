//! A scenario's games room, with a store, a clock and domains of its own.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use parlour_engine::{Catalog, Clock, Refusal};
use parlour_players::{Account, Domains, Email, Error, GameResult, Memory, Players, Store};
use parlour_room::{Environment, Mood, Page, Room, plain};

/// Unless a step gives another, so that a scenario goes the same way on any day.
const USUAL_DATE: &str = "2027-01-01";

/// The world outside the room, which steps can change.
#[derive(Debug, Default)]
pub(crate) struct Outside {
    pub(crate) seconds: u64,
    pub(crate) missing_domains: Vec<String>,
    pub(crate) store_down: bool,
}

#[derive(Clone, Debug, Default)]
struct Shared(Arc<Mutex<Outside>>);

impl Shared {
    fn get(&self) -> MutexGuard<'_, Outside> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The room is not entered until a step needs it.
#[derive(Default)]
pub(crate) struct RoomVisit {
    /// What the latest lines were answered with.
    pub(crate) said: String,
    /// How the game answered the latest line, if that was a move or was refused as one.
    pub(super) answer: Option<Result<(), Refusal>>,
    /// The save of the game that was played last.
    last_game: Option<String>,
    catalog: Catalog,
    outside: Shared,
    environment: Option<Environment>,
    room: Option<Room>,
    shown: Option<Page>,
    store: Memory,
}

impl RoomVisit {
    pub(super) fn with(catalog: Catalog) -> Self {
        Self { catalog, ..Self::default() }
    }

    pub(crate) fn outside(&self) -> MutexGuard<'_, Outside> {
        self.outside.get()
    }

    pub(crate) fn change(&mut self, change: impl Fn(&mut Environment)) {
        change(self.environment());
        if let Some(room) = &mut self.room {
            change(&mut room.environment);
        }
    }

    fn environment(&mut self) -> &mut Environment {
        let (outside, catalog) = (self.outside.clone(), &self.catalog);
        self.environment.get_or_insert_with(|| {
            let usual = Environment::on(USUAL_DATE.parse().expect("a valid date"));
            let clock = Clock::new(move || Duration::from_secs(outside.get().seconds));
            Environment {
                catalog: catalog.clone(),
                clock,
                settings: usual.settings.seed(0),
                ..usual
            }
        })
    }

    pub(crate) fn players(&self) -> Arc<Players> {
        let remote = Unreliable { store: self.store.clone(), outside: self.outside.clone() };
        let players = self.store.players().with_remote(Box::new(remote));
        Arc::new(players.checking(Box::new(self.outside.clone())))
    }

    /// Types lines, entering the room first if need be, and gives its objection to the last one.
    pub(crate) fn type_lines(
        &mut self,
        lines: &[&str],
    ) -> Result<Option<String>, Box<dyn std::error::Error>> {
        let (players, environment) = (self.players(), self.environment().clone());
        let mut said = Vec::new();
        let room = self.room.get_or_insert_with(|| Room::open(players, environment));
        if self.shown.is_none() {
            plain::catch_up(room, &mut self.shown, &mut said)?;
        }
        if !lines.is_empty() {
            said.clear();
        }
        for line in lines {
            if room.is_closed() {
                return Err("The room has been left. Come back before typing more.".into());
            }
            let verdict = room.game().filter(|_| room.is_playing()).map(|game| game.check(line));
            room.answer(line);
            // A line that is no move can still be a command.
            let told = |refusal: &Refusal| {
                room.page().notices.iter().any(|notice| notice.text == refusal.message())
            };
            self.answer = verdict.filter(|verdict| verdict.as_ref().err().is_none_or(told));
            plain::catch_up(room, &mut self.shown, &mut said)?;
            self.last_game = room.game().map(|game| game.save()).or(self.last_game.take());
        }
        self.said = String::from_utf8(said)?;
        let objection = room.page().notices.into_iter().find(|notice| notice.mood == Mood::Problem);
        Ok(objection.map(|notice| notice.text))
    }

    /// Ends the visit as a power cut would: only what is in the store remains.
    pub(crate) fn vanish(&mut self) {
        (self.room, self.shown) = (None, None);
    }

    pub(crate) fn pass_time(&mut self, seconds: u64) {
        let later = self.outside().seconds.saturating_add(seconds);
        self.outside().seconds = later;
        let game = self.room.as_ref().and_then(Room::game);
        self.last_game = game.map(|game| game.save()).or(self.last_game.take());
    }

    pub(super) fn last_game(&self) -> Option<&str> {
        self.last_game.as_deref()
    }

    pub(crate) fn has_been_entered(&self) -> bool {
        self.room.is_some()
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.room.as_ref().is_some_and(Room::is_closed)
    }
}

impl Domains for Shared {
    fn refused(&self, _: &[&str]) -> HashMap<String, String> {
        let why = |name: &String| (name.clone(), format!("The domain {name} does not exist."));
        self.get().missing_domains.iter().map(why).collect()
    }
}

/// A store that refuses results during an outage.
#[derive(Debug)]
struct Unreliable {
    store: Memory,
    outside: Shared,
}

impl Store for Unreliable {
    fn add(&self, accounts: &[Account]) -> Result<Vec<bool>, Error> {
        self.store.add(accounts)
    }

    fn find(&self, email: &Email) -> Result<Option<Account>, Error> {
        self.store.find(email)
    }

    fn accounts(&self) -> Result<Vec<Account>, Error> {
        self.store.accounts()
    }

    fn remove(&self, email: &Email) -> Result<(), Error> {
        self.store.remove(email)
    }

    fn record(&self, results: &[GameResult]) -> Result<(), Error> {
        if self.outside.get().store_down {
            return Err(Error::Store("The store is out of reach.".to_owned()));
        }
        self.store.record(results)
    }

    fn results(&self, email: &Email) -> Result<Vec<GameResult>, Error> {
        self.store.results(email)
    }
}
