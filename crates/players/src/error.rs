//! What can go wrong, in sentences that a player can be shown.

use super::Email;

/// Why an account, a result or a store was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A name, email, domain or password that will not do; typing another one helps.
    #[error("{0}")]
    Invalid(String),
    /// The email has an account already.
    #[error("{0} is already registered.")]
    Taken(Email),
    /// The email has no account.
    #[error("No player has the email {0}.")]
    Unknown(Email),
    /// The store failed. The message can name a file or a sheet, so it is for whoever runs it.
    #[error("{0}")]
    Store(String),
    /// The store's file takes no writes. The sentence names no path.
    #[error("{} {why}", path.display())]
    Unfit { path: std::path::PathBuf, why: String },
}
