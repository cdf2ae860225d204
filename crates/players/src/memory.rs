//! A store in memory, for the room's scenarios.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Account, Email, Error, GameResult, KeptGame, LocalStore, Players, Queue, Store};

/// Its clones share what it holds, as several programs share a file.
#[derive(Clone, Debug, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

#[derive(Debug, Default)]
struct Contents {
    accounts: Vec<Account>,
    results: Vec<GameResult>,
    kept: Vec<KeptGame>,
    waiting: Vec<GameResult>,
}

impl Memory {
    /// Players who are kept here.
    pub fn players(&self) -> Players<Self> {
        Players::new(self.clone(), Box::new(self.clone()))
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn add_once(results: &mut Vec<GameResult>, new: &GameResult) {
    if !results.iter().any(|known| (&known.id, &known.email) == (&new.id, &new.email)) {
        results.push(new.clone());
    }
}

impl Store for Memory {
    fn add(&self, accounts: &[Account]) -> Result<Vec<bool>, Error> {
        let known = &mut self.contents().accounts;
        let add = |new: &Account| {
            let is_free = known.iter().all(|account| account.email != new.email);
            known.extend(is_free.then(|| new.clone()));
            is_free
        };
        Ok(accounts.iter().map(add).collect())
    }

    fn find(&self, email: &Email) -> Result<Option<Account>, Error> {
        Ok(self.contents().accounts.iter().find(|account| account.email == *email).cloned())
    }

    fn accounts(&self) -> Result<Vec<Account>, Error> {
        Ok(self.contents().accounts.clone())
    }

    fn remove(&self, email: &Email) -> Result<(), Error> {
        let mut contents = self.contents();
        contents.accounts.retain(|account| account.email != *email);
        contents.results.retain(|result| result.email != *email);
        Ok(())
    }

    fn record(&self, results: &[GameResult]) -> Result<(), Error> {
        let mut contents = self.contents();
        for result in results {
            if contents.accounts.iter().any(|account| account.email == result.email) {
                add_once(&mut contents.results, result);
            }
        }
        Ok(())
    }

    fn results(&self, email: &Email) -> Result<Vec<GameResult>, Error> {
        let mut results = self.contents().results.clone();
        results.retain(|result| result.email == *email);
        Ok(super::in_order(results))
    }
}

impl LocalStore for Memory {
    fn as_store(&self) -> &dyn Store {
        self
    }

    fn keep(&self, game: &KeptGame) -> Result<(), Error> {
        self.drop_kept(&game.id).map(|()| self.contents().kept.push(game.clone()))
    }

    fn kept(&self, most: u32) -> Result<Vec<KeptGame>, Error> {
        Ok(self.contents().kept.iter().rev().take(most as usize).cloned().collect())
    }

    fn find_kept(&self, id: &str) -> Result<Option<KeptGame>, Error> {
        Ok(self.contents().kept.iter().find(|game| game.id == id).cloned())
    }

    fn drop_kept(&self, id: &str) -> Result<(), Error> {
        self.contents().kept.retain(|game| game.id != id);
        Ok(())
    }

    fn forget(&self, emails: &[Email]) -> Result<(), Error> {
        let is_theirs =
            |game: &KeptGame| game.emails.iter().flatten().any(|own| emails.contains(own));
        self.contents().kept.retain(|game| !is_theirs(game));
        Ok(())
    }
}

impl Queue for Memory {
    fn push(&self, results: &[GameResult]) -> Result<(), Error> {
        results.iter().for_each(|result| add_once(&mut self.contents().waiting, result));
        Ok(())
    }

    fn waiting(&self) -> Result<Vec<GameResult>, Error> {
        Ok(self.contents().waiting.clone())
    }

    fn discard(&self, results: &[GameResult]) -> Result<(), Error> {
        self.contents().waiting.retain(|result| !results.contains(result));
        Ok(())
    }
}
