//! Slow work, kept off the threads that answer requests.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

use super::failure::Failure;
use super::table::Table;
use crate::engine::{Game, Level};
use crate::games::TicTacToe;

const SEARCHES: usize = 8;
/// Each takes 19 MiB.
const PASSWORDS: usize = 2;
const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// Work waits only behind other work of its own kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lane {
    /// Searches that end within milliseconds.
    Quick,
    /// Searches that can take seconds.
    Deep,
    Passwords,
}

impl Lane {
    pub(super) fn of(table: &Table, level: Level) -> Self {
        let small = table.game.info().name == TicTacToe::INFO.name;
        if small || level < Level::Perfect { Self::Quick } else { Self::Deep }
    }

    /// The lane for a change after which the table's computer, if any, moves.
    pub(super) fn for_reply(table: &Table) -> Option<Self> {
        table.level().map(|level| Self::of(table, level))
    }
}

pub(super) struct Workers([Arc<Semaphore>; 3]);

impl Workers {
    pub(super) fn new() -> Self {
        Self([SEARCHES, SEARCHES, PASSWORDS].map(|width| Arc::new(Semaphore::new(width))))
    }

    /// Runs `job` on a thread once its lane has room, or at once and in place if it has no lane.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        lane: Option<Lane>,
        job: impl FnOnce() -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let Some(lane) = lane else { return job() };
        let room = self.0[lane as usize].clone().acquire_owned();
        let Ok(permit) = tokio::time::timeout(LONGEST_WAIT, room).await else {
            return Err(Failure::full("busy", "The server is busy. Try again in a moment."));
        };
        blocking(move || {
            // The thread keeps the permit, since a client that hangs up does not stop it.
            let _permit = permit;
            job()
        })
        .await
    }
}

pub(super) async fn blocking<T: Send + 'static>(
    job: impl FnOnce() -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    tokio::task::spawn_blocking(job).await.map_err(Failure::internal)?
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[tokio::test]
    async fn a_full_lane_holds_up_its_own_kind_only() {
        let workers = Arc::new(Workers::new());
        let (started, mut running) = tokio::sync::mpsc::unbounded_channel();
        let mut releases = Vec::new();
        for _ in 0..=SEARCHES {
            let (workers, started) = (workers.clone(), started.clone());
            let (release, released) = mpsc::channel::<()>();
            releases.push(release);
            let search = move || Ok((started.send(()), released.recv()));
            tokio::spawn(async move { workers.run(Some(Lane::Deep), search).await });
        }
        for _ in 0..SEARCHES {
            running.recv().await;
        }
        assert_eq!(workers.run(Some(Lane::Quick), || Ok("moved")).await.unwrap(), "moved");
        assert!(running.is_empty(), "one search too many began");
        releases.clear();
        assert_eq!(running.recv().await, Some(()));
    }
}
