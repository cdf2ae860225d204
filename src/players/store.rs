//! What every store of accounts and results can do.

use std::fmt::Debug;

use super::{Email, Error, GameResult, Name};

/// A registered player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Account {
    pub(crate) name: Name,
    pub(crate) email: Email,
    /// Connect Four wins from before the account was kept here.
    pub(crate) earlier_wins: u32,
}

impl Account {
    pub(crate) fn new(name: Name, email: Email) -> Self {
        Self { name, email, earlier_wins: 0 }
    }
}

/// A place for accounts and results. Calls block, and any of them can be repeated after a failure.
pub(crate) trait Store: Debug + Send + Sync {
    /// Adds the accounts whose emails are free, and tells for each whether it was added.
    fn add(&self, accounts: &[Account]) -> Result<Vec<bool>, Error>;

    /// The account with this email.
    fn find(&self, email: &Email) -> Result<Option<Account>, Error>;

    /// Every account, oldest first.
    fn accounts(&self) -> Result<Vec<Account>, Error>;

    /// Removes an account and its results, if there is one.
    fn remove(&self, email: &Email) -> Result<(), Error>;

    /// Records results, passing over those already recorded and those whose account is gone.
    fn record(&self, results: &[GameResult]) -> Result<(), Error>;

    /// An account's results, oldest first.
    fn results(&self, email: &Email) -> Result<Vec<GameResult>, Error>;
}
