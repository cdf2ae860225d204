//! The SQLite file: opening it, bringing it up to date, and refusing one that is not ours.

mod local;
mod store;
#[cfg(test)]
mod tests;

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as LEAVE_LOG;
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};

pub(crate) use local::KeptGame;

use super::Error;

/// "PRLR": tells our files from other programs' databases.
const APPLICATION_ID: i32 = 0x5052_4c52;
/// A file's version is the number of these that it has had. Only ever add to the end.
const MIGRATIONS: [&str; 1] = [include_str!("v1.sql")];
/// How long to wait for another process's write.
const PATIENCE: Duration = Duration::from_secs(10);

/// An open store file. A write that has returned is on the disk.
#[derive(Debug)]
pub(crate) struct Database {
    path: PathBuf,
    connection: Mutex<Connection>,
}

/// Why a file cannot be used; each reads on from the file's name.
#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("is not a parlour store. It was left as it is; choose another file with --store.")]
    Foreign,
    #[error("is damaged. It was left as it is; restore a backup, or choose another --store.")]
    Damaged,
    #[error("was written by a newer parlour (format {0}). It was left as it is; upgrade parlour.")]
    Newer(u32),
    #[error("is locked by another program. Close that and try again.")]
    Locked,
    #[error("cannot be used: {0}.")]
    Other(String),
}

impl Fault {
    fn other(cause: impl Display) -> Self {
        Self::Other(cause.to_string())
    }

    fn of(self, path: &Path) -> Error {
        Error::Store(format!("{} {self}", path.display()))
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::Foreign,
            Some(ErrorCode::DatabaseCorrupt) => Self::Damaged,
            Some(ErrorCode::DatabaseBusy) => Self::Locked,
            _ => Self::other(error),
        }
    }
}

impl Database {
    /// Opens the file at `path`, making it and its folder if need be.
    pub(crate) fn open(path: &Path) -> Result<Self, Error> {
        // An absolute path is never one of SQLite's special names, such as `:memory:`.
        let full = std::path::absolute(path).map_err(|error| Fault::other(error).of(path))?;
        let connection = open_checked(&full).map_err(|fault| fault.of(path))?;
        Ok(Self { path: full, connection: Mutex::new(connection) })
    }

    /// A further connection to the same file, in WAL mode with `synchronous = FULL`.
    pub(crate) fn connect(&self) -> Result<Connection, Error> {
        let connection = connect(&self.path).and_then(|connection| {
            configure(&connection)?;
            Ok(connection)
        });
        connection.map_err(|fault| fault.of(&self.path))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// The path of a file that belongs with this one.
    pub(super) fn beside(&self, suffix: &str) -> PathBuf {
        with_suffix(&self.path, suffix)
    }

    fn read<T>(
        &self,
        job: impl FnOnce(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        let mut connection = (self.connection.lock()).unwrap_or_else(PoisonError::into_inner);
        job(&mut connection).map_err(|error| Fault::from(error).of(&self.path))
    }

    /// Does all of `job` or none of it.
    fn write<T>(&self, job: impl FnOnce(&Transaction) -> rusqlite::Result<T>) -> Result<T, Error> {
        self.read(|connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let value = job(&transaction)?;
            transaction.commit()?;
            Ok(value)
        })
    }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn connect(path: &Path) -> Result<Connection, Fault> {
    let flags = OpenFlags::default().difference(OpenFlags::SQLITE_OPEN_URI);
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(PATIENCE)?;
    Ok(connection)
}

fn configure(connection: &Connection) -> rusqlite::Result<()> {
    connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
}

fn open_checked(path: &Path) -> Result<Connection, Fault> {
    match path.metadata() {
        // SQLite would take a file of one byte for an empty one, and write over it.
        Ok(found) if !found.is_file() || found.len() == 1 => return Err(Fault::Foreign),
        Ok(_) => {}
        Err(_) => std::fs::create_dir_all(path.parent().unwrap_or(path)).map_err(Fault::other)?,
    }
    let mut connection = connect(path)?;
    // Closing would fold a write-ahead log into the file, which must not happen to one we refuse.
    connection.set_db_config(LEAVE_LOG, with_suffix(path, "-wal").exists())?;
    let found = version(&connection)?;
    if connection.query_one("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
        return Err(Fault::Damaged);
    }
    connection.set_db_config(LEAVE_LOG, false)?;
    configure(&connection)?;
    if found < MIGRATIONS.len() {
        migrate(&mut connection, path)?;
    }
    use_write_ahead_log(&connection)?;
    Ok(connection)
}

/// The version of our file, or 0 for an empty one.
fn version(connection: &Connection) -> Result<usize, Fault> {
    let (owner, version, tables): (i32, i32, u32) = connection.query_one(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match (owner, version.cast_unsigned(), tables) {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, known, _) if known as usize <= MIGRATIONS.len() => Ok(known as usize),
        (APPLICATION_ID, newer, _) => Err(Fault::Newer(newer)),
        _ => Err(Fault::Foreign),
    }
}

fn migrate(connection: &mut Connection, path: &Path) -> Result<(), Fault> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Read again under the lock: another process may have been here in the meantime.
    let found = version(&transaction)?;
    if found == 0 {
        make_private(path);
    }
    for migration in &MIGRATIONS[found..] {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    Ok(transaction.commit()?)
}

/// The file holds emails and password hashes. A file system without permissions is no error.
fn make_private(path: &Path) {
    #[cfg(unix)]
    let _ = std::fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o600));
    #[cfg(not(unix))]
    let _ = path;
}

/// SQLite does not wait for the lock that this change needs, so we do.
fn use_write_ahead_log(connection: &Connection) -> Result<(), Fault> {
    let started = Instant::now();
    loop {
        let changed = connection.pragma_update(None, "journal_mode", "wal");
        match changed.map_err(Fault::from) {
            Err(Fault::Locked) if started.elapsed() < PATIENCE => {
                std::thread::sleep(Duration::from_millis(5));
            }
            outcome => return outcome,
        }
    }
}
