//! Accounts, results and statistics, in a SQLite file or a Google Sheet.
//!
//! [`Players`] is the way in. Every call blocks: from async code, use `spawn_blocking`.

#[cfg(feature = "cli")]
pub(crate) mod csv;
#[cfg(feature = "cli")]
mod dns;
mod email;
mod error;
mod name;
mod outbox;
#[cfg(feature = "cli")]
mod password;
mod result;
#[cfg(feature = "sheets")]
mod sheets;
mod sqlite;
mod statistics;
mod store;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
mod wins;

use std::collections::HashMap;
use std::fmt::Debug;
use std::path::Path;

#[cfg(feature = "cli")]
pub(crate) use dns::Dns;
pub(crate) use email::Email;
pub(crate) use error::Error;
pub(crate) use name::Name;
use outbox::Outbox;
#[cfg(feature = "web")]
pub(crate) use password::check_password;
pub(crate) use result::{GameResult, Outcome};
#[cfg(feature = "sheets")]
pub(crate) use sheets::Sheet;
pub(crate) use sqlite::{Database, KeptGame};
pub(crate) use statistics::{Statistics, Tally};
pub(crate) use store::{Account, Store};

/// Tells which domains can receive mail.
pub(crate) trait Domains: Debug + Send + Sync {
    /// Those of `domains` that certainly cannot, each with a sentence that says why.
    fn refused(&self, domains: &[&str]) -> HashMap<String, String>;
}

/// Everything that is remembered about the people who play.
///
/// Accounts and results go to the [`Store`]. Passwords, sessions and unfinished games stay in the
/// local [`Database`], which is also the store unless another is given.
#[derive(Debug)]
pub(crate) struct Players {
    local: Database,
    remote: Option<Box<dyn Store>>,
    outbox: Outbox,
    domains: Option<Box<dyn Domains>>,
}

impl Players {
    /// Keeps everything in the SQLite file at `path`, which is made if need be.
    pub(crate) fn open(path: &Path) -> Result<Self, Error> {
        let local = Database::open(path)?;
        // A result waits when this very file will not take it, so it has to wait beside it.
        let outbox = Outbox::at(local.beside("-waiting"));
        Ok(Self { local, remote: None, outbox, domains: None })
    }

    /// Keeps accounts and results in `store`, and the rest in the SQLite file at `local`.
    #[cfg_attr(
        not(feature = "sheets"),
        allow(dead_code, reason = "a sheet is the only other store")
    )]
    pub(crate) fn with_store(store: Box<dyn Store>, local: &Path) -> Result<Self, Error> {
        let local = Database::open(local)?;
        let outbox = Outbox::at(local.path().to_owned());
        Ok(Self { local, remote: Some(store), outbox, domains: None })
    }

    /// Asks `domains` about the email of every new account.
    pub(crate) fn checking(mut self, domains: Box<dyn Domains>) -> Self {
        self.domains = Some(domains);
        self
    }

    /// The local file: kept games, and [`Database::connect`] for the web app's own tables.
    pub(crate) fn local(&self) -> &Database {
        &self.local
    }

    /// Whether the accounts and results are in the local file too.
    pub(crate) fn is_local(&self) -> bool {
        self.remote.is_none()
    }

    fn store(&self) -> &dyn Store {
        self.remote.as_deref().unwrap_or(&self.local)
    }

    /// The account with this email, in any letter case.
    pub(crate) fn find(&self, email: &Email) -> Result<Option<Account>, Error> {
        self.store().find(email)
    }

    /// Like [`find`](Self::find), but a missing account is [`Error::Unknown`].
    pub(crate) fn account(&self, email: &Email) -> Result<Account, Error> {
        self.find(email)?.ok_or_else(|| Error::Unknown(email.clone()))
    }

    /// Every account, oldest first.
    pub(crate) fn accounts(&self) -> Result<Vec<Account>, Error> {
        self.store().accounts()
    }

    /// Makes an account, unless the email is taken or its domain gets no mail.
    pub(crate) fn sign_up(&self, name: Name, email: Email) -> Result<Account, Error> {
        let account = Account::new(name, email);
        let mut outcomes = self.sign_up_all(std::slice::from_ref(&account))?;
        outcomes.remove(0).map(|()| account)
    }

    /// Says why no account could be made with this email, and makes none.
    #[cfg(feature = "web")]
    pub(crate) fn check_free(&self, email: &Email) -> Result<(), Error> {
        match self.find(email)? {
            Some(_) => Err(Error::Taken(email.clone())),
            None => self.check_domains(&[email]).remove(0),
        }
    }

    /// Makes many accounts in one write, and tells how each fared.
    pub(crate) fn sign_up_all(&self, all: &[Account]) -> Result<Vec<Result<(), Error>>, Error> {
        let mut outcomes =
            self.check_domains(&Vec::from_iter(all.iter().map(|account| &account.email)));
        let (slots, wanted): (Vec<_>, Vec<_>) = (outcomes.iter_mut().zip(all))
            .filter(|(outcome, _)| outcome.is_ok())
            .map(|(outcome, account)| (outcome, account.clone()))
            .unzip();
        let added = self.store().add(&wanted)?;
        let mut new = Vec::new();
        for ((slot, account), added) in slots.into_iter().zip(wanted).zip(added) {
            if added {
                new.push(account.email);
            } else {
                *slot = Err(Error::Taken(account.email));
            }
        }
        if self.remote.is_some() {
            // A row deleted from a sheet by hand leaves its password here, which must not open
            // the next account with that email.
            self.local.forget(&new)?;
        }
        Ok(outcomes)
    }

    fn check_domains(&self, emails: &[&Email]) -> Vec<Result<(), Error>> {
        let mut names: Vec<_> = emails.iter().map(|email| email.domain()).collect();
        names.sort_unstable();
        names.dedup();
        let refused =
            (self.domains.as_ref()).map(|domains| domains.refused(&names)).unwrap_or_default();
        let check = |email: &&Email| match refused.get(email.domain()) {
            Some(why) => Err(Error::Invalid(why.clone())),
            None => Ok(()),
        };
        emails.iter().map(check).collect()
    }

    /// Removes an account with its results, password, sessions and kept games.
    pub(crate) fn remove(&self, email: &Email) -> Result<Account, Error> {
        let account = self.account(email)?;
        self.local.forget(std::slice::from_ref(email))?;
        self.outbox.discard(email)?;
        self.store().remove(email)?;
        Ok(account)
    }

    /// Records a finished game, one result for each account that played.
    ///
    /// A result whose id and email were recorded before changes nothing.
    ///
    /// # Errors
    /// The store did not take the results. They are kept, and go with the next `record` or
    /// [`retry`](Self::retry); the message says so.
    pub(crate) fn record(&self, results: &[GameResult]) -> Result<(), Error> {
        self.outbox.hold(results);
        if self.remote.is_some() {
            // A network can keep us waiting long enough to be killed. Should this write fail,
            // `send` tries it again and reports it.
            let _ = self.outbox.persist();
        }
        self.retry().map(drop)
    }

    /// Records the results that are waiting, and counts them.
    pub(crate) fn retry(&self) -> Result<usize, Error> {
        self.outbox.send(self.store())
    }

    /// A player's record in every game, counting results that are still waiting.
    pub(crate) fn statistics(&self, account: &Account) -> Result<Statistics, Error> {
        let mut results = self.outbox.waiting()?;
        results.retain(|result| result.email == account.email);
        let mut all = self.store().results(&account.email)?;
        all.append(&mut results);
        Ok(Statistics::of(account, &result::in_order(all)))
    }
}
