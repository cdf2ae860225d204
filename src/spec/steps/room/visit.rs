//! A scenario's games room, with a store, a clock and domains of its own.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::engine::Clock;
use crate::players::{Account, Database, Domains, Email, Error, GameResult, Players, Store};
use crate::spec::outcome::Failure;
use crate::terminal::room::{Mood, Page, Room, Surroundings, plain};

/// The world outside the room, which steps can change.
#[derive(Debug, Default)]
pub(super) struct Outside {
    pub(super) seconds: u64,
    pub(super) missing_domains: Vec<String>,
    pub(super) store_down: bool,
}

#[derive(Clone, Debug, Default)]
struct Shared(Arc<Mutex<Outside>>);

impl Shared {
    fn get(&self) -> MutexGuard<'_, Outside> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Nothing is opened until a step needs it.
#[derive(Default)]
pub(in crate::spec) struct RoomWorld {
    /// What the latest lines were answered with.
    pub(super) said: String,
    outside: Shared,
    surroundings: Option<Surroundings>,
    room: Option<Room>,
    shown: Option<Page>,
    players: Option<Arc<Players>>,
    /// Last, so that it is removed after the files in it are closed.
    folder: Option<tempfile::TempDir>,
}

impl RoomWorld {
    pub(super) fn outside(&self) -> MutexGuard<'_, Outside> {
        self.outside.get()
    }

    pub(super) fn change(&mut self, change: impl Fn(&mut Surroundings)) {
        change(self.surroundings());
        if let Some(room) = &mut self.room {
            change(&mut room.surroundings);
        }
    }

    fn surroundings(&mut self) -> &mut Surroundings {
        let outside = self.outside.clone();
        self.surroundings.get_or_insert_with(|| {
            let usual = Surroundings::default();
            let clock = Clock::new(move || Duration::from_secs(outside.get().seconds));
            Surroundings { clock, settings: usual.settings.seed(0), ..usual }
        })
    }

    pub(super) fn players(&mut self) -> Result<Arc<Players>, Failure> {
        if let Some(players) = &self.players {
            return Ok(Arc::clone(players));
        }
        let folder = self.folder.take().map_or_else(tempfile::tempdir, Ok)?;
        let path = self.folder.insert(folder).path().join("players");
        let store = Unreliable { file: Database::open(&path)?, outside: self.outside.clone() };
        let players = Players::with_store(Box::new(store), &path)?;
        let players = players.checking(Box::new(self.outside.clone()));
        Ok(Arc::clone(self.players.insert(Arc::new(players))))
    }

    /// Types lines, entering the room first if need be, and gives its objection to the last one.
    pub(super) fn type_lines(&mut self, lines: &[&str]) -> Result<Option<String>, Failure> {
        let (players, surroundings) = (self.players()?, self.surroundings().clone());
        let mut said = Vec::new();
        let room = self.room.get_or_insert_with(|| Room::open(players, surroundings));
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
            room.answer(line);
            plain::catch_up(room, &mut self.shown, &mut said)?;
        }
        self.said = String::from_utf8(said)?;
        let objection = room.page().notices.into_iter().find(|it| it.mood == Mood::Problem);
        Ok(objection.map(|notice| notice.text))
    }

    /// Ends the visit as a power cut would: only what is in the store remains.
    pub(super) fn vanish(&mut self) {
        (self.room, self.shown, self.players) = (None, None, None);
    }

    pub(super) fn is_closed(&self) -> bool {
        self.room.as_ref().is_some_and(Room::is_closed)
    }
}

impl Domains for Shared {
    fn refused(&self, _: &[&str]) -> HashMap<String, String> {
        let why = |name: &String| (name.clone(), format!("The domain {name} does not exist."));
        self.get().missing_domains.iter().map(why).collect()
    }
}

/// A SQLite store that refuses results during an outage.
#[derive(Debug)]
struct Unreliable {
    file: Database,
    outside: Shared,
}

impl Store for Unreliable {
    fn add(&self, accounts: &[Account]) -> Result<Vec<bool>, Error> {
        self.file.add(accounts)
    }

    fn find(&self, email: &Email) -> Result<Option<Account>, Error> {
        self.file.find(email)
    }

    fn accounts(&self) -> Result<Vec<Account>, Error> {
        self.file.accounts()
    }

    fn remove(&self, email: &Email) -> Result<(), Error> {
        self.file.remove(email)
    }

    fn record(&self, results: &[GameResult]) -> Result<(), Error> {
        if self.outside.get().store_down {
            return Err(Error::Store("The store is out of reach.".to_owned()));
        }
        self.file.record(results)
    }

    fn results(&self, email: &Email) -> Result<Vec<GameResult>, Error> {
        self.file.results(email)
    }
}
