//! Whether the file at the store's path is still the one that was opened.
//!
//! SQLite goes on writing to a file that has been deleted or replaced, and reports success. Worse,
//! the next program to open that path would lay our write-ahead log over whatever stands there.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Instant;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::{Connection, OpenFlags};

use super::{Fault, checkpoint, with_suffix};

/// Where SQLite's header has the number that `PRAGMA schema_version` gives.
const SCHEMA_VERSION_AT: u64 = 40;
/// Somebody who adds an index raises that number too, but by less than a server's smallest step.
const SMALLEST_STEP: u32 = 64;
const SERVING: &str = "-serving";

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
    probed: Mutex<Option<Instant>>,
}

/// A file that is copied over ours keeps its identity. So a server raises the schema's version by
/// a random step, which only makes statements be prepared again, and looks for that in the file.
#[derive(Debug)]
struct Claim {
    file: File,
    /// The one that the file has, and the one that is on its way there from the log.
    stamps: [u32; 2],
    /// Locked, and tells other programs which file is being served.
    marker: File,
}

impl Claim {
    fn publish(&mut self, identity: Option<Identity>) -> Result<(), Fault> {
        let ((device, inode), [old, new]) = (identity.unwrap_or_default(), self.stamps);
        let line = format!("{device:20} {inode:20} {old:10} {new:10}\n");
        self.marker
            .rewind()
            .and_then(|()| self.marker.write_all(line.as_bytes()))
            .map_err(Fault::other)
    }
}

/// Refuses a path at which a running server's file no longer stands: its log is still there.
pub(super) fn check_not_usurped(path: &Path) -> Result<(), Fault> {
    let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let marker = with_suffix(&real, SERVING);
    let served = fs::read_to_string(&marker).unwrap_or_default();
    let served: Vec<u64> = served.split_whitespace().flat_map(str::parse).collect();
    let [device, inode, old, new] = served[..] else { return Ok(()) };
    let has_stamp = |found| is_among(found, [old as u32, new as u32]);
    let is_same = identity(&real).unwrap_or_default() == (device, inode)
        && stamp_at(&real).is_ok_and(has_stamp);
    let is_locked = |file: File| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
    if !is_same && File::open(&marker).is_ok_and(is_locked) { Err(Fault::Usurped) } else { Ok(()) }
}

/// Through SQLite, since closing the file by other means would drop this process's locks on it.
fn stamp_at(path: &Path) -> rusqlite::Result<u32> {
    let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    schema_version(&Connection::open_with_flags(format!("file:{path}?immutable=1"), flags)?)
}

fn is_among(found: u32, stamps: [u32; 2]) -> bool {
    stamps.iter().any(|stamp| found.wrapping_sub(*stamp) < SMALLEST_STEP)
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
        let (claim, fault, probed) = Default::default();
        Ok(Self { path, real, identity, log, claim, fault, probed })
    }

    fn claimed(&self) -> MutexGuard<'_, Option<Claim>> {
        self.claim.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn claim(&self, connection: &Connection) -> Result<(), Fault> {
        let take = |file: &File| match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(Fault::Served),
            taken => taken.map_err(Fault::other),
        };
        let mut opening = File::options();
        let marker = opening.create(true).write(true).open(with_suffix(&self.real, SERVING));
        let marker = marker.map_err(Fault::other)?;
        take(&marker)?;
        let mut file = File::open(&self.real).map_err(Fault::other)?;
        // This also stops a server on a hard link. Elsewhere it would get in the way of SQLite's locks.
        if cfg!(target_os = "linux") {
            take(&file)?;
        }
        let stamp = stamp_in(&mut file).map_err(Fault::other)?;
        *self.claimed() = Some(Claim { file, stamps: [stamp; 2], marker });
        self.stamp(connection)
    }

    /// Tells the file from every copy made before now.
    pub(super) fn stamp(&self, connection: &Connection) -> Result<(), Fault> {
        let latest = schema_version(connection)?;
        // On a full disk the latest stamp can be stuck in the log, and must stay the expected one.
        connection.query_one("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()))?;
        let stamp = latest.wrapping_add(rand::random_range(SMALLEST_STEP..1 << 16));
        match &mut *self.claimed() {
            Some(claim) => {
                claim.stamps = [stamp_in(&mut claim.file).map_err(Fault::other)?, stamp];
                claim.publish(self.identity)?;
            }
            None => return Ok(()),
        }
        connection.pragma_update(None, "schema_version", stamp.cast_signed())?;
        connection.query_one("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()))?;
        // A reader can hold the checkpoint up, so the file says which stamp it has.
        if let Some(claim) = &mut *self.claimed() {
            claim.stamps[0] = stamp_in(&mut claim.file).map_err(Fault::other)?;
            claim.publish(self.identity)?;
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

    /// When it last took a trial write, unless anything has failed since.
    pub(super) fn probed(&self) -> MutexGuard<'_, Option<Instant>> {
        self.probed.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_overwritten(&self) -> bool {
        self.claimed().as_mut().is_some_and(|Claim { file, stamps, .. }| {
            !stamp_in(file).is_ok_and(|found| is_among(found, *stamps))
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
