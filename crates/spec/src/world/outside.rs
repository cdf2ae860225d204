//! The clock, the domains and the store of a scenario's games room.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlour_players::{Account, Domains, Email, Error, GameResult, Memory, Store};

/// The world outside the room, which steps can change.
#[derive(Debug, Default)]
pub(crate) struct Outside {
    pub(crate) seconds: u64,
    pub(crate) missing_domains: Vec<String>,
    pub(crate) store_down: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Shared(Arc<Mutex<Outside>>);

impl Shared {
    pub(super) fn get(&self) -> MutexGuard<'_, Outside> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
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
pub(super) struct Unreliable {
    pub(super) store: Memory,
    pub(super) outside: Shared,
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
