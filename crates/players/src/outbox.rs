//! Results that the store has not taken yet.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Email, Error, GameResult, Queue, Store};

/// Holds results in a [`Queue`], or in memory for as long as that cannot be written either.
///
/// A result leaves only after the store has it. Stores pass over repeats, so a crash in between,
/// or two processes that send the same result, do no harm.
#[derive(Debug)]
pub(super) struct Outbox {
    queue: Box<dyn Queue>,
    memory: Mutex<Vec<GameResult>>,
}

impl Outbox {
    pub(super) fn new(queue: Box<dyn Queue>) -> Self {
        Self { queue, memory: Mutex::default() }
    }

    pub(super) fn hold(&self, results: &[GameResult]) {
        self.memory().extend_from_slice(results);
    }

    /// Moves what is in memory to the queue.
    pub(super) fn persist(&self) -> Result<(), Error> {
        let mut memory = self.memory();
        if !memory.is_empty() {
            self.queue.push(&memory)?;
            memory.clear();
        }
        Ok(())
    }

    pub(super) fn waiting(&self) -> Result<Vec<GameResult>, Error> {
        let memory = self.memory();
        let mut results = self.queue.waiting()?;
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
        self.queue.discard(results)
    }

    fn memory(&self) -> MutexGuard<'_, Vec<GameResult>> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
