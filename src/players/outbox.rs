//! Results that the store has not taken yet.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::{Database, Email, Error, GameResult, Store};

/// Holds results in a SQLite file, or in memory for as long as that cannot be written either.
///
/// A result leaves only after the store has it. Stores pass over repeats, so a crash in between,
/// or two processes that send the same result, do no harm.
#[derive(Debug)]
pub(super) struct Outbox {
    path: PathBuf,
    file: OnceLock<Database>,
    memory: Mutex<Vec<GameResult>>,
}

impl Outbox {
    /// The file is not made until a result has to wait in it.
    pub(super) fn at(path: PathBuf) -> Self {
        Self { path, file: OnceLock::new(), memory: Mutex::default() }
    }

    pub(super) fn hold(&self, results: &[GameResult]) {
        self.memory().extend_from_slice(results);
    }

    /// Moves what is in memory to the file.
    pub(super) fn persist(&self) -> Result<(), Error> {
        let mut memory = self.memory();
        if !memory.is_empty() {
            self.file()?.add_waiting(&memory)?;
            memory.clear();
        }
        Ok(())
    }

    pub(super) fn waiting(&self) -> Result<Vec<GameResult>, Error> {
        let memory = self.memory();
        let mut results = match self.existing_file()? {
            Some(file) => file.waiting()?,
            None => Vec::new(),
        };
        results.extend_from_slice(&memory);
        Ok(results)
    }

    /// Hands everything to `store`, and counts it.
    pub(super) fn send(&self, store: &dyn Store) -> Result<usize, Error> {
        let sent = self.waiting().and_then(|results| {
            if !results.is_empty() {
                store.record(&results)?;
                self.remove(&results)?;
            }
            Ok(results.len())
        });
        sent.map_err(|cause| {
            let fate = match self.persist() {
                Ok(()) => "It is kept, and will be tried again.",
                Err(_) => "It will be tried again, but is lost if parlour ends first.",
            };
            Error::Store(format!("A result could not be saved. {fate} {cause}"))
        })
    }

    /// Drops the results of an account that is being removed.
    pub(super) fn discard(&self, email: &Email) -> Result<(), Error> {
        let mut results = self.waiting()?;
        results.retain(|result| result.email == *email);
        self.remove(&results)
    }

    fn remove(&self, results: &[GameResult]) -> Result<(), Error> {
        self.memory().retain(|held| !results.contains(held));
        match self.existing_file()? {
            Some(file) => file.remove_waiting(results),
            None => Ok(()),
        }
    }

    fn memory(&self) -> MutexGuard<'_, Vec<GameResult>> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn existing_file(&self) -> Result<Option<&Database>, Error> {
        self.path.is_file().then(|| self.file()).transpose()
    }

    fn file(&self) -> Result<&Database, Error> {
        if let Some(file) = self.file.get() {
            return Ok(file);
        }
        let file = Database::open(&self.path)?;
        Ok(self.file.get_or_init(|| file))
    }
}
