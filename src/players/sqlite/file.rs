//! Whether the file at the store's path is still the one that was opened.
//!
//! SQLite goes on writing to a file that has been deleted or replaced, and reports success. Worse,
//! the next program to open that path would lay our write-ahead log over whatever stands there.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use rusqlite::Connection;

use super::{Fault, checkpoint, with_suffix};

/// Where SQLite's header has the number that `PRAGMA schema_version` gives.
const SCHEMA_VERSION_AT: u64 = 40;
/// Somebody who adds an index raises that number too, but by less than a server's smallest step.
const SMALLEST_STEP: u32 = 64;

#[derive(Debug)]
pub(super) struct StoreFile {
    /// As it was given, and with links followed.
    pub(super) path: PathBuf,
    pub(super) real: PathBuf,
    identity: Option<Identity>,
    log: Option<Identity>,
    claim: Mutex<Option<Claim>>,
    /// Once the file has been found wanting, it stays so.
    fault: OnceLock<Fault>,
}

/// A file that is copied over ours keeps its identity. So a server raises the schema's version by
/// a random step, which only makes statements be prepared again, and looks for that in the file.
#[derive(Debug)]
struct Claim {
    file: File,
    /// The one that the file has, and the one that is on its way there from the log.
    stamps: [u32; 2],
    _lock: File,
}

type Identity = (u64, u64);

#[cfg(unix)]
fn identity(path: &Path) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;

    path.metadata().ok().map(|found| (found.dev(), found.ino()))
}

/// Windows lets nobody delete or rename a file that SQLite has open.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<Identity> {
    None
}

impl StoreFile {
    pub(super) fn find(path: PathBuf) -> io::Result<Self> {
        let real = path.canonicalize()?;
        let (identity, log) = (identity(&real), identity(&with_suffix(&real, "-wal")));
        Ok(Self { path, real, identity, log, claim: Mutex::default(), fault: OnceLock::new() })
    }

    fn claimed(&self) -> MutexGuard<'_, Option<Claim>> {
        self.claim.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn claim(&self, connection: &Connection) -> Result<(), Fault> {
        let take = |file: &File| match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(Fault::Served),
            taken => taken.map_err(Fault::other),
        };
        let lock = File::create(with_suffix(&self.real, "-serving")).map_err(Fault::other)?;
        take(&lock)?;
        let mut file = File::open(&self.real).map_err(Fault::other)?;
        // This also stops a server on a hard link. Elsewhere it would get in the way of SQLite's locks.
        if cfg!(target_os = "linux") {
            take(&file)?;
        }
        let stamp = stamp_in(&mut file).map_err(Fault::other)?;
        *self.claimed() = Some(Claim { file, stamps: [stamp; 2], _lock: lock });
        self.stamp(connection)
    }

    /// Tells the file from every copy made before now.
    pub(super) fn stamp(&self, connection: &Connection) -> Result<(), Fault> {
        let stamp =
            schema_version(connection)?.wrapping_add(rand::random_range(SMALLEST_STEP..1 << 16));
        match &mut *self.claimed() {
            Some(claim) => claim.stamps[1] = stamp,
            None => return Ok(()),
        }
        connection.pragma_update(None, "schema_version", stamp.cast_signed())?;
        connection.query_one("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()))?;
        // A reader can hold the checkpoint up, so the file says which stamp it has.
        if let Some(claim) = &mut *self.claimed() {
            claim.stamps[0] = stamp_in(&mut claim.file).map_err(Fault::other)?;
        }
        Ok(())
    }

    pub(super) fn check(&self, connection: &Connection) -> Result<(), Fault> {
        if let Some(fault) = self.fault.get() {
            return Err(fault.clone());
        }
        let log = with_suffix(&self.real, "-wal");
        let is_overwritten = self.is_overwritten();
        if !is_overwritten && (identity(&self.path), identity(&log)) == (self.identity, self.log) {
            return Ok(());
        }
        let part = || {
            // A file that was only moved gets all that is its own, and the path keeps none of it.
            let is_emptied = !is_overwritten && checkpoint(connection).is_ok();
            if identity(&log) == self.log
                && (is_overwritten || identity(&self.real) != self.identity)
            {
                let kept = with_suffix(&self.real, "-orphaned-wal");
                let _ = if is_emptied { fs::remove_file(&log) } else { fs::rename(&log, kept) };
                let _ = fs::remove_file(with_suffix(&self.real, "-shm"));
            }
            Fault::Replaced
        };
        Err(self.fault.get_or_init(part).clone())
    }

    fn is_overwritten(&self) -> bool {
        self.claimed().as_mut().is_some_and(|Claim { file, stamps, .. }| {
            !stamp_in(file)
                .is_ok_and(|found| stamps.iter().any(|it| found.wrapping_sub(*it) < SMALLEST_STEP))
        })
    }

    /// Ends all writing to a file in which damage has been met. Gives the reason.
    pub(super) fn condemn(&self, connection: &Connection) -> Fault {
        let _ = self.check(connection);
        self.fault.get_or_init(|| Fault::Spoilt).clone()
    }
}

fn schema_version(connection: &Connection) -> rusqlite::Result<u32> {
    connection.pragma_query_value(None, "schema_version", |row| row.get(0)).map(i32::cast_unsigned)
}

fn stamp_in(file: &mut File) -> io::Result<u32> {
    let mut bytes = [0; 4];
    file.seek(SeekFrom::Start(SCHEMA_VERSION_AT))?;
    file.read_exact(&mut bytes)?;
    Ok(u32::from_be_bytes(bytes))
}
