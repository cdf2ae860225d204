//! Accounts, results and statistics, wherever they are stored.
//!
//! [`Players`] is the way in. Every call blocks: from async code, use `spawn_blocking`.

mod email;
mod error;
mod memory;
mod name;
mod outbox;
mod result;
pub mod results;
mod statistics;
mod store;

use std::collections::HashMap;
use std::fmt::Debug;

pub use email::Email;
pub use error::Error;
pub use memory::Memory;
pub use name::Name;
use outbox::Outbox;
pub use result::{GameResult, Outcome, in_order};
pub use statistics::{Statistics, Tally};
pub use store::{Account, KeptGame, LocalStore, Queue, Store};

/// Tells which domains can receive mail.
pub trait Domains: Debug + Send + Sync {
    /// Those of `domains` that certainly cannot, each with a sentence that says why.
    fn refused(&self, domains: &[&str]) -> HashMap<String, String>;
}

/// Everything that is remembered about the people who play.
///
/// Unfinished games stay in the [`LocalStore`], which also has the accounts and results unless a
/// remote [`Store`] is given.
#[derive(Debug)]
pub struct Players<L: ?Sized = dyn LocalStore> {
    remote: Option<Box<dyn Store>>,
    outbox: Outbox,
    domains: Option<Box<dyn Domains>>,
    local: L,
}

impl<L: LocalStore> Players<L> {
    /// Keeps everything in `local`. A result that the store does not take waits in `queue`.
    pub fn new(local: L, queue: Box<dyn Queue>) -> Self {
        Self { local, remote: None, outbox: Outbox::new(queue), domains: None }
    }

    /// Keeps accounts and results in `store` instead.
    pub fn with_remote(self, store: Box<dyn Store>) -> Self {
        Self { remote: Some(store), ..self }
    }

    /// Asks `domains` about the email of every new account.
    pub fn checking(self, domains: Box<dyn Domains>) -> Self {
        Self { domains: Some(domains), ..self }
    }
}

impl<L: LocalStore + ?Sized> Players<L> {
    pub fn local(&self) -> &L {
        &self.local
    }

    /// Whether the accounts and results are in the local store too.
    pub fn is_local(&self) -> bool {
        self.remote.is_none()
    }

    /// Whichever has the accounts and results.
    pub fn store(&self) -> &dyn Store {
        self.remote.as_deref().unwrap_or(self.local.as_store())
    }

    /// The account with this email, in any letter case.
    pub fn find(&self, email: &Email) -> Result<Option<Account>, Error> {
        self.store().find(email)
    }

    /// Like [`find`](Self::find), but a missing account is [`Error::Unknown`].
    pub fn account(&self, email: &Email) -> Result<Account, Error> {
        self.find(email)?.ok_or_else(|| Error::Unknown(email.clone()))
    }

    /// Every account, oldest first.
    pub fn accounts(&self) -> Result<Vec<Account>, Error> {
        self.store().accounts()
    }

    /// Makes an account, unless the email is taken or its domain gets no mail.
    pub fn sign_up(&self, name: Name, email: Email) -> Result<Account, Error> {
        let account = Account::new(name, email);
        let mut outcomes = self.sign_up_all(std::slice::from_ref(&account))?;
        outcomes.remove(0).map(|()| account)
    }

    /// Says why no account could be made with this email, and makes none.
    pub fn check_free(&self, email: &Email) -> Result<(), Error> {
        match self.find(email)? {
            Some(_) => Err(Error::Taken(email.clone())),
            None => self.check_domains(&[email]).remove(0),
        }
    }

    /// Makes many accounts in one write, and tells how each fared.
    pub fn sign_up_all(&self, all: &[Account]) -> Result<Vec<Result<(), Error>>, Error> {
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

    /// For each email, whether its domain gets mail.
    pub fn check_domains(&self, emails: &[&Email]) -> Vec<Result<(), Error>> {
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
    pub fn remove(&self, email: &Email) -> Result<Account, Error> {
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
    pub fn record(&self, results: &[GameResult]) -> Result<(), Error> {
        self.outbox.hold(results);
        if self.remote.is_some() {
            // A network can keep us waiting long enough to be killed. Should this write fail,
            // `send` tries it again and reports it.
            let _ = self.outbox.persist();
        }
        self.retry().map(drop)
    }

    /// Records the results that are waiting, and counts them.
    pub fn retry(&self) -> Result<usize, Error> {
        self.outbox.send(self.store())
    }

    /// A player's record in every game, counting results that are still waiting.
    pub fn statistics(&self, account: &Account) -> Result<Statistics, Error> {
        let mut results = self.outbox.waiting()?;
        results.retain(|result| result.email == account.email);
        let mut all = self.store().results(&account.email)?;
        all.append(&mut results);
        Ok(Statistics::of(account, &result::in_order(all)))
    }
}
