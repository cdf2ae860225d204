//! Sharing jobs out between threads.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use crate::engine::cancel;

/// Does the jobs on `threads` threads, and gives what doing them in order would. Each thread has a
/// `worker` of its own.
pub(super) fn share_out<J: Sync, T: Send, E: Send, W: FnMut(&J) -> Result<T, E>>(
    jobs: &[J],
    threads: usize,
    worker: impl Fn() -> W + Sync,
) -> Result<Vec<T>, E> {
    if threads.min(jobs.len()) < 2 {
        return jobs.iter().map(worker()).collect();
    }
    // The jobs are begun in order, so the largest is not left for last. A failure ends the queue.
    let (next, results) = (AtomicUsize::new(0), Mutex::new(BTreeMap::new()));
    let take_jobs = || {
        let mut work = worker();
        while let at = next.fetch_add(1, Relaxed)
            && let Some(job) = jobs.get(at)
        {
            let result = work(job).inspect_err(|_| next.store(jobs.len(), Relaxed));
            results.lock().unwrap_or_else(PoisonError::into_inner).insert(at, result);
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..threads.min(jobs.len()) {
            let is_cancelled = cancel::inherited();
            // If the system refuses a thread, the others do its share.
            drop(
                std::thread::Builder::new()
                    .spawn_scoped(scope, || cancel::when(is_cancelled, take_jobs)),
            );
        }
        take_jobs();
    });
    results.into_inner().unwrap_or_else(PoisonError::into_inner).into_values().collect()
}
