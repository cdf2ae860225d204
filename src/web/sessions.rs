//! Who is logged in. Every call blocks.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rusqlite::OptionalExtension;

use super::failure::Failure;
use super::now;
use super::token::{hash, token};
use crate::players::{Account, Database, Email, Players};

pub(super) const LIFETIME_SECONDS: i64 = 30 * 24 * 60 * 60;

pub(super) struct Sessions {
    file: Database,
    /// By email. A sheet cannot be asked on every request; a removed account has no sessions.
    accounts: Mutex<HashMap<String, Account>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Sessions {
    pub(super) fn new(file: Database) -> Self {
        Self { file, accounts: Mutex::default() }
    }

    /// Gives the token for the session's cookie.
    pub(super) fn begin(&self, account: Account) -> Result<String, Failure> {
        let (token, email) = (token(), account.email.key().to_owned());
        let row = (hash(&token), &email, now() + LIFETIME_SECONDS);
        self.file.write(|db| db.execute("INSERT INTO web_sessions VALUES (?, ?, ?)", row))?;
        lock(&self.accounts).insert(email, account);
        Ok(token)
    }

    pub(super) fn find(&self, players: &Players, token: &str) -> Result<Option<Account>, Failure> {
        let select = "SELECT email FROM web_sessions WHERE token_hash = ? AND expires > ?";
        let found = self
            .file
            .read(|db| db.query_one(select, (hash(token), now()), |row| row.get(0)).optional());
        let Some(email): Option<String> = found? else { return Ok(None) };
        if let Some(known) = lock(&self.accounts).get(&email) {
            return Ok(Some(known.clone()));
        }
        let account = players.find(&Email::parse(&email)?)?;
        lock(&self.accounts).extend(account.clone().map(|account| (email, account)));
        Ok(account)
    }

    pub(super) fn end(&self, token: &str) -> Result<(), Failure> {
        self.file.write(|db| {
            db.execute("DELETE FROM web_sessions WHERE token_hash = ?", [hash(token)])
        })?;
        Ok(())
    }

    /// The emails of accounts that may still hold seats although they are gone, numbered in order.
    pub(super) fn removed_accounts(&self) -> Result<Vec<(i64, String)>, Failure> {
        let select = "SELECT number, email FROM removed_accounts ORDER BY number";
        Ok(self
            .file
            .read(|db| db.prepare_cached(select)?.query_map([], |row| row.try_into())?.collect())?)
    }

    pub(super) fn forget_removed(&self, up_to: i64) -> Result<(), Failure> {
        self.file
            .write(|db| db.execute("DELETE FROM removed_accounts WHERE number <= ?", [up_to]))?;
        Ok(())
    }

    /// Also forgets the accounts, so that an edit to a sheet shows.
    pub(super) fn expire(&self) -> Result<(), Failure> {
        lock(&self.accounts).clear();
        self.file.write(|db| db.execute("DELETE FROM web_sessions WHERE expires <= ?", [now()]))?;
        Ok(())
    }
}
