//! Where players are kept: a SQLite file or a Google Sheet. Also their passwords, the check of an
//! email's domain, and CSV.

pub mod csv;
mod dns;
pub mod password;
#[cfg(feature = "sheets")]
mod sheets;
mod sqlite;
#[cfg(test)]
mod tests;
mod wins;

use std::path::Path;

use parlour_players::{Error, Players, Store};

pub use dns::Dns;
#[cfg(feature = "sheets")]
pub use sheets::Sheet;
pub use sqlite::Database;
use sqlite::QueueFile;

/// Keeps everything in the SQLite file at `path`, which is made if need be.
pub fn open(path: &Path) -> Result<Players<Database>, Error> {
    let local = Database::open(path)?;
    // A result waits when this very file will not take it, so it has to wait beside it.
    let queue = QueueFile::at(local.beside("-waiting"));
    Ok(Players::new(local, Box::new(queue)))
}

/// Keeps accounts and results in `store`, and the rest in the SQLite file at `local`.
pub fn open_remote(store: Box<dyn Store>, local: &Path) -> Result<Players<Database>, Error> {
    let local = Database::open(local)?;
    let queue = QueueFile::at(local.path().to_owned());
    Ok(Players::new(local, Box::new(queue)).with_remote(store))
}
