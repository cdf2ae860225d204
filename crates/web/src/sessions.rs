//! Who is logged in. Every call blocks.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use parlour_players::{Account, Error, Players};
use parlour_stores::Database;
use rusqlite::OptionalExtension;

use super::failure::Failure;
use super::now;
use super::token::{hash, token};

pub(super) const LIFETIME_SECONDS: i64 = 30 * 24 * 60 * 60;

/// A session that is in use gets its whole lifetime back, but costs a write only this often.
const RENEWAL_SECONDS: i64 = 60 * 60;

pub(super) struct Session {
    pub(super) account: Account,
    /// Whether it has just been made to last longer, so that its cookie must too.
    pub(super) is_renewed: bool,
}

pub(super) struct Sessions {
    file: Database,
    /// Every account by its email, and when it was read. No page waits for a sheet.
    accounts: Mutex<HashMap<String, (Account, Instant)>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Sessions {
    pub(super) fn open(players: &Players<Database>) -> Result<Self, Error> {
        let sessions = Self { file: players.local().connect()?, accounts: Mutex::default() };
        sessions.refresh(players).map(|()| sessions)
    }

    /// Reads all accounts at once, so that an edit to a sheet shows. If that fails, nothing changes.
    pub(super) fn refresh(&self, players: &Players<Database>) -> Result<(), Error> {
        let started = Instant::now();
        let entry = |account: Account| (account.email.key().to_owned(), (account, started));
        let mut fresh: HashMap<_, _> = players.accounts()?.into_iter().map(entry).collect();
        let mut known = lock(&self.accounts);
        // Whoever signed up meanwhile may not be in what was read.
        fresh.extend(known.drain().filter(|(_, (_, read))| *read > started));
        *known = fresh;
        Ok(())
    }

    /// Gives the token for the session's cookie.
    pub(super) fn begin(&self, account: Account) -> Result<String, Failure> {
        let (token, email) = (token(), account.email.key().to_owned());
        let row = (hash(&token), &email, now() + LIFETIME_SECONDS);
        self.file.write(|db| db.execute("INSERT INTO web_sessions VALUES (?, ?, ?)", row))?;
        lock(&self.accounts).insert(email, (account, Instant::now()));
        Ok(token)
    }

    pub(super) fn resume(&self, token: &str) -> Result<Option<Session>, Failure> {
        let (hash, now) = (hash(token), now());
        let select = "SELECT email, expires FROM web_sessions WHERE token_hash = ? AND expires > ?";
        let found = self
            .file
            .read(|db| db.query_one(select, (&hash, now), |row| row.try_into()).optional());
        let Some((email, expires)): Option<(String, i64)> = found? else { return Ok(None) };
        let renew = "UPDATE web_sessions SET expires = ? WHERE token_hash = ?";
        // On a full disk a page can still be read.
        let is_renewed = expires < now + LIFETIME_SECONDS - RENEWAL_SECONDS
            && self.file.write(|db| db.execute(renew, (now + LIFETIME_SECONDS, &hash))).is_ok();
        let account = lock(&self.accounts).get(&email).map(|(account, _)| account.clone());
        Ok(account.map(|account| Session { account, is_renewed }))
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

    pub(super) fn expire(&self) -> Result<(), Failure> {
        self.file.write(|db| db.execute("DELETE FROM web_sessions WHERE expires <= ?", [now()]))?;
        Ok(())
    }
}
