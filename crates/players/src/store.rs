//! What every store of accounts and results can do.

use std::fmt::Debug;

use super::{Email, Error, GameResult, Name};

/// A registered player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub name: Name,
    pub email: Email,
    /// Connect Four wins from before the account was kept here.
    pub earlier_wins: u32,
}

impl Account {
    pub fn new(name: Name, email: Email) -> Self {
        Self { name, email, earlier_wins: 0 }
    }
}

/// A place for accounts and results. Calls block, and any of them can be repeated after a failure.
pub trait Store: Debug + Send + Sync {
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

/// A game that was left before its end.
#[derive(Clone, PartialEq, Eq)]
pub struct KeptGame {
    /// The id that its results will have.
    pub id: String,
    /// What a menu calls it.
    pub label: String,
    /// The account in each seat.
    pub emails: Vec<Option<Email>>,
    /// The match's own save, which holds its secret.
    pub save: String,
}

impl std::fmt::Debug for KeptGame {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (f.debug_struct("KeptGame").field("label", &self.label)).finish_non_exhaustive()
    }
}

/// What stays on this computer, whichever store has the accounts.
pub trait LocalStore: Store {
    /// Itself. A `Players<dyn LocalStore>` cannot coerce it.
    fn as_store(&self) -> &dyn Store;

    /// Keeps a game, in place of an earlier state of it.
    fn keep(&self, game: &KeptGame) -> Result<(), Error>;

    /// The `most` games that were kept last, latest first.
    fn kept(&self, most: u32) -> Result<Vec<KeptGame>, Error>;

    /// The game that is kept under this id, however long ago that was.
    fn find_kept(&self, id: &str) -> Result<Option<KeptGame>, Error>;

    fn drop_kept(&self, id: &str) -> Result<(), Error>;

    /// Deletes all that it has of these accounts, but for the accounts themselves and their results.
    fn forget(&self, emails: &[Email]) -> Result<(), Error>;
}

/// A place where results outlast the program while they wait for the store.
pub trait Queue: Debug + Send + Sync {
    /// Passes over those that it has.
    fn push(&self, results: &[GameResult]) -> Result<(), Error>;

    /// Oldest first.
    fn waiting(&self) -> Result<Vec<GameResult>, Error>;

    fn discard(&self, results: &[GameResult]) -> Result<(), Error>;
}
