//! Slow work, kept off the threads that answer requests.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use parlour_engine::games::{ConnectFour, TicTacToe};
use parlour_engine::{Game, Level, cancel};
use tokio::runtime::{Builder, Handle, Runtime};
use tokio::task::JoinSet;

use super::failure::Failure;
use super::match_state::MatchState;
use super::shares::{Permit, Shares};
use super::throttle::Owner;

const SEARCHES: usize = 8;
const LISTS: usize = 4;
/// Each takes 19 MiB.
const PASSWORDS: usize = 2;
/// Requests about matches with their own word lists. Each can hold megabytes.
const LARGE_REQUESTS: usize = 32;
const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// Work waits only behind other work of its own kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lane {
    /// Searches that end within milliseconds.
    Quick,
    /// The computer's best at most games, which takes up to a second.
    Slow,
    /// Perfect Connect Four, or a game between computers, which can take many seconds.
    Deep,
    /// Anything on a player's own word list.
    Lists,
    Passwords,
}

impl Lane {
    pub(super) fn of(state: &MatchState, level: Level) -> Self {
        let (game, strongest) = (state.game.info(), state.game.strongest_level());
        match (level >= strongest, strongest) {
            _ if state.metadata.list_bytes > 0 => Self::Lists,
            (_, Level::Perfect) if game == TicTacToe::INFO => Self::Quick,
            (true, Level::Perfect) if game == ConnectFour::INFO => Self::Deep,
            // With nobody else to wait for, one request plays a whole game.
            _ if state.game.players().len() > 1
                && state.game.players().iter().all(|player| player.level().is_some()) =>
            {
                Self::Deep
            }
            (true, _) => Self::Slow,
            (false, _) => Self::Quick,
        }
    }

    /// The lane for any change to a match with word lists of its own.
    pub(super) fn for_lists(state: &MatchState) -> Option<Self> {
        (state.metadata.list_bytes > 0).then_some(Self::Lists)
    }

    /// The lane for a change after which the match's computer, if any, moves.
    pub(super) fn for_reply(state: &MatchState) -> Option<Self> {
        state.level().map(|level| Self::of(state, level))
    }
}

/// Threads that get only the processor time which the others leave.
pub(super) fn background() -> io::Result<Runtime> {
    // Elsewhere, `nice` would slow the whole process.
    let give_way = || {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(19);
    };
    Builder::new_multi_thread().worker_threads(1).on_thread_start(give_way).enable_time().build()
}

pub(super) struct Workers {
    lanes: [Shares; 5],
    large_requests: Shares,
    background: Handle,
}

impl Workers {
    pub(super) fn new(background: Handle) -> Self {
        let lanes = [SEARCHES, SEARCHES, SEARCHES, LISTS, PASSWORDS].map(Shares::new);
        Self { lanes, large_requests: Shares::new(LARGE_REQUESTS), background }
    }

    /// Runs `job` on a thread once its lane has room, or at once and in place if it has no lane.
    /// Its searches are cancelled once nobody waits for it, as when a client has hung up.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        lane: Option<Lane>,
        owner: &Owner,
        job: impl FnOnce() -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let Some(lane) = lane else { return job() };
        let permit = wait(&self.lanes[lane as usize], owner).await?;
        let waiting = Arc::new(());
        let waiter = Arc::downgrade(&waiting);
        // The thread keeps the permit, since other work than a search runs to its end.
        let job = move || {
            let _permit = permit;
            cancel::when(move || waiter.strong_count() == 0, job)
        };
        match lane {
            Lane::Quick | Lane::Passwords => blocking(job).await,
            _ => self.background.spawn_blocking(job).await.map_err(Failure::internal)?,
        }
    }

    /// Does all of a request in the background. With a large word list, even drawing a match or
    /// writing its answer takes long enough to hold others up.
    pub(super) async fn aside<T: Send + 'static>(
        &self,
        owner: &Owner,
        request: impl Future<Output = T> + Send + 'static,
    ) -> Result<T, Failure> {
        let permit = wait(&self.large_requests, owner).await?;
        let request = async move {
            let _permit = permit;
            request.await
        };
        // A set ends its tasks when it is dropped.
        let mut task = JoinSet::new();
        task.spawn_on(request, &self.background);
        task.join_next()
            .await
            .ok_or_else(|| Failure::internal("A request was lost."))?
            .map_err(Failure::internal)
    }
}

async fn wait(shares: &Shares, owner: &Owner) -> Result<Permit, Failure> {
    let permit = tokio::time::timeout(LONGEST_WAIT, shares.take(owner)).await.ok().flatten();
    permit.ok_or_else(|| Failure::full("busy", "The server is busy. Try again in a moment."))
}

pub(super) async fn blocking<T: Send + 'static>(
    job: impl FnOnce() -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    tokio::task::spawn_blocking(job).await.map_err(Failure::internal)?
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, mpsc};

    use super::*;

    #[tokio::test]
    async fn a_full_lane_holds_up_its_own_kind_only() {
        let workers = Arc::new(Workers::new(Handle::current()));
        let (started, mut running) = tokio::sync::mpsc::unbounded_channel();
        let mut releases = Vec::new();
        for _ in 0..=SEARCHES {
            let (workers, started) = (workers.clone(), started.clone());
            let (release, released) = mpsc::channel::<()>();
            releases.push(release);
            let search = move || Ok((started.send(()), released.recv()));
            tokio::spawn(
                async move { workers.run(Some(Lane::Deep), &Owner::default(), search).await },
            );
        }
        for _ in 0..SEARCHES {
            running.recv().await;
        }
        assert_eq!(
            workers.run(Some(Lane::Quick), &Owner::default(), || Ok("moved")).await.unwrap(),
            "moved"
        );
        assert!(running.is_empty(), "one search too many began");
        releases.clear();
        assert_eq!(running.recv().await, Some(()));
    }

    #[tokio::test]
    async fn a_search_is_cancelled_once_nobody_waits_for_it() {
        let workers = Workers::new(Handle::current());
        let (has_begun, begun) = tokio::sync::oneshot::channel();
        let ((has_left, left), (tell, told)) = (mpsc::channel(), mpsc::channel());
        let search = move || {
            has_begun.send(cancel::is_requested()).unwrap();
            left.recv().unwrap();
            Ok(tell.send(cancel::is_requested()).is_ok())
        };
        let owner = Owner::default();
        let is_cancelled_at_first = tokio::select! {
            _ = workers.run(Some(Lane::Quick), &owner, search) => unreachable!(),
            said = begun => said.unwrap(),
        };
        has_left.send(()).unwrap();
        assert_eq!((is_cancelled_at_first, told.recv().unwrap()), (false, true));
    }
}
