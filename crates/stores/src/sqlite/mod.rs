//! The SQLite file: opening it, bringing it up to date, and refusing one that is not ours.

mod backup;
mod file;
mod local;
mod queue;
mod store;
#[cfg(test)]
mod tests;

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use parlour_players::Error;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as LEAVE_LOG;
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};

use file::StoreFile;
pub(crate) use queue::QueueFile;

/// "PRLR": tells our files from other programs' databases.
const APPLICATION_ID: i32 = 0x5052_4c52;
/// A file's version is the number of these that it has had. Only ever add to the end.
const MIGRATIONS: [&str; 3] =
    [include_str!("v1.sql"), include_str!("v2.sql"), include_str!("v3.sql")];
/// How long to wait for another process's write.
const PATIENCE: Duration = Duration::from_secs(10);

/// An open store file. A write that has returned is on the disk.
#[derive(Debug)]
pub struct Database {
    connection: Mutex<Connection>,
    /// Last, because closing a file gives up every lock that the process has on it, SQLite's too.
    file: Arc<StoreFile>,
}

/// Why a file cannot be used; each reads on from the file's name.
#[derive(Clone, Debug, thiserror::Error)]
enum Fault {
    #[error("is not a parlour store. It was left as it is; choose another file with --store.")]
    Foreign,
    #[error("is damaged. It was left as it is; restore a backup, or choose another --store.")]
    Damaged,
    #[error("was written by a newer parlour (format {0}). It was left as it is; upgrade parlour.")]
    Newer(u32),
    #[error(
        "was deleted or replaced while in use, so nothing more can be saved. Start parlour again."
    )]
    Replaced,
    #[error("has become damaged, so nothing more is saved in it. Restore a backup.")]
    Spoilt,
    #[error("is being served already. Stop that server, or choose another --store.")]
    Served,
    #[error("was deleted or replaced while it was being served. Stop that server first.")]
    Usurped,
    #[error("is locked by another program. Close that and try again.")]
    Locked,
    #[error("takes no writes: {0}.")]
    Unwritable(String),
    #[error("cannot be used: {0}.")]
    Other(String),
}

impl Fault {
    fn other(cause: impl Display) -> Self {
        Self::Other(cause.to_string())
    }

    fn of(self, path: &Path) -> Error {
        match self {
            Self::Replaced | Self::Spoilt | Self::Unwritable(_) => {
                Error::Unfit { path: path.to_owned(), why: self.to_string() }
            }
            _ => Error::Store(format!("{} {self}", path.display())),
        }
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::Foreign,
            Some(ErrorCode::DatabaseCorrupt) => Self::Damaged,
            Some(ErrorCode::DatabaseBusy) => Self::Locked,
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure | ErrorCode::ReadOnly) => {
                Self::Unwritable(error.to_string())
            }
            _ => Self::other(error),
        }
    }
}

impl Database {
    /// Opens the file at `path`, making it and its folder if need be.
    pub fn open(path: &Path) -> Result<Self, Error> {
        // An absolute path is never one of SQLite's special names, such as `:memory:`.
        let full = std::path::absolute(path).map_err(|error| Fault::other(error).of(path))?;
        let connection = open_checked(&full).map_err(|fault| fault.of(path))?;
        let file = StoreFile::find(full).map_err(|error| Fault::other(error).of(path))?;
        Ok(Self { connection: Mutex::new(connection), file: Arc::new(file) })
    }

    /// A further connection to the same file.
    pub fn connect(&self) -> Result<Self, Error> {
        let connection = connect(&self.file.real).and_then(|connection| {
            configure(&connection)?;
            Ok(connection)
        });
        Ok(Self {
            connection: Mutex::new(connection.map_err(|fault| self.error(fault))?),
            file: self.file.clone(),
        })
    }

    pub fn path(&self) -> &Path {
        &self.file.path
    }

    /// The path of a file that belongs with this one.
    pub(super) fn beside(&self, suffix: &str) -> PathBuf {
        with_suffix(self.path(), suffix)
    }

    /// Takes the file for a server. Two servers would each overwrite the other's moves.
    pub fn claim(&self) -> Result<(), Error> {
        self.locked(|connection| self.file.claim(connection))
    }

    /// Whether [`probe`](Self::probe) has passed within the last second, and nothing has failed since.
    pub fn is_known_healthy(&self) -> bool {
        self.file.probed().is_some_and(|when| when.elapsed() < Duration::from_secs(1))
    }

    /// Finds out whether the file takes writes, by one that is larger than a move or a log-in and
    /// leaves nothing behind.
    pub fn probe(&self) -> Result<(), Error> {
        self.write(|db| {
            db.execute_batch(
                "INSERT INTO web_matches VALUES ('', randomblob(32768), 0);
                 DELETE FROM web_matches WHERE id = ''",
            )
        })?;
        *self.file.probed() = Some(Instant::now());
        Ok(())
    }

    /// Checks the whole file afresh, as a program that runs for long should from time to time.
    pub fn examine(&self) -> Result<(), Error> {
        self.locked(|connection| {
            self.file.check(connection)?;
            // A connection of its own reads the disk, and not what an old one remembers.
            check_whole(&connect(&self.file.real)?)?;
            self.file.stamp(connection)
        })
    }

    /// Moves everything from the write-ahead log into the file, so that a copy of that alone is whole.
    pub fn settle(&self) -> Result<(), Error> {
        self.locked(|connection| {
            self.file.check(connection)?;
            check_whole(connection)?;
            checkpoint(connection)
        })
    }

    pub fn read<T>(
        &self,
        job: impl FnOnce(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        self.locked(|connection| Ok(job(connection)?))
    }

    /// Does all of `job` or none of it.
    pub fn write<T>(
        &self,
        job: impl FnOnce(&Transaction) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        self.locked(|connection| {
            self.file.check(connection)?;
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let value = job(&transaction)?;
            transaction.commit()?;
            // The file may have gone while we waited for the disk.
            self.file.check(connection)?;
            Ok(value)
        })
    }

    fn locked<T>(&self, job: impl FnOnce(&mut Connection) -> Result<T, Fault>) -> Result<T, Error> {
        let mut connection = self.connection.lock().unwrap_or_else(PoisonError::into_inner);
        job(&mut connection).inspect_err(|_| *self.file.probed() = None).map_err(
            |fault| match fault {
                Fault::Damaged | Fault::Foreign => self.error(self.file.condemn(&connection)),
                fault => self.error(fault),
            },
        )
    }

    fn error(&self, fault: Fault) -> Error {
        fault.of(self.path())
    }
}

/// Closing the last connection folds the log into the file, which must not happen to one that is
/// damaged or is no longer ours.
impl Drop for Database {
    fn drop(&mut self) {
        let connection = self.connection.get_mut().unwrap_or_else(PoisonError::into_inner);
        let _ = connection.set_db_config(LEAVE_LOG, self.file.check(connection).is_err());
    }
}

fn checkpoint(connection: &Connection) -> Result<(), Fault> {
    let is_blocked =
        connection.query_one("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
    if is_blocked { Err(Fault::Locked) } else { Ok(()) }
}

fn check_whole(connection: &Connection) -> Result<(), Fault> {
    let verdict: String = connection.query_one("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(Fault::Damaged) }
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

/// On macOS a plain sync stops at the drive's cache; `fullfsync` goes through it.
fn configure(connection: &Connection) -> rusqlite::Result<()> {
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;",
    )
}

fn open_checked(path: &Path) -> Result<Connection, Fault> {
    file::check_not_usurped(path)?;
    match path.metadata() {
        // SQLite would take a file of one byte for an empty one, and write over it.
        Ok(found) if !found.is_file() || found.len() == 1 => return Err(Fault::Foreign),
        Ok(_) => {}
        Err(_) => std::fs::create_dir_all(path.parent().unwrap_or(path)).map_err(Fault::other)?,
    }
    let mut connection = connect(path)?;
    // Closing would fold a write-ahead log into the file, which must not happen to one we refuse.
    let real = path.canonicalize().map_err(Fault::other)?;
    connection.set_db_config(LEAVE_LOG, with_suffix(&real, "-wal").exists())?;
    let found = version(&connection)?;
    check_whole(&connection)?;
    connection.set_db_config(LEAVE_LOG, false)?;
    configure(&connection)?;
    if found < MIGRATIONS.len() {
        migrate(&mut connection, path)?;
    }
    use_write_ahead_log(&connection)?;
    // A first read makes the log.
    version(&connection)?;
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
