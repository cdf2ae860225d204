//! Several threads on one position.
//!
//! All of them run the same search on the same table. They spread out by
//! announcing the positions that they are inside, and the first to finish
//! stops the rest.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::search::Search;
use super::table::Table;

const CLAIM_BITS: u32 = 12;

pub(super) struct Team {
    /// Only advice: a claim that is overwritten costs some repeated work.
    claims: Box<[AtomicU64]>,
    done: AtomicBool,
}

impl Team {
    /// Runs `job` on `threads` threads, and returns its result and all their nodes.
    pub fn run<T: Send>(
        table: &Table,
        threads: usize,
        job: impl Fn(&mut Search<'_>) -> Option<T> + Sync,
    ) -> (Option<T>, u64) {
        let claims = (0..1 << CLAIM_BITS).map(|_| AtomicU64::new(0)).collect();
        let team = Self { claims, done: AtomicBool::new(false) };
        let work = |member| {
            let mut search = Search::in_team(table, &team, member);
            let result = job(&mut search);
            team.done.store(true, Relaxed);
            (result, search.nodes)
        };
        std::thread::scope(|scope| {
            // If the system has no more threads to give, fewer do the job.
            let spawn =
                |member| std::thread::Builder::new().spawn_scoped(scope, move || work(member)).ok();
            let others: Vec<_> = (1..threads).map_while(spawn).collect();
            others.into_iter().fold(work(0), |(result, nodes), other| {
                let other = other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                (result.or(other.0), nodes + other.1)
            })
        })
    }

    pub fn is_done(&self) -> bool {
        self.done.load(Relaxed)
    }

    /// Announces work on the position with this tag, until the claim is dropped.
    pub fn claim(&self, tag: u64) -> Claim<'_> {
        self.place(tag).store(tag, Relaxed);
        Claim(self.place(tag))
    }

    pub fn is_claimed(&self, tag: u64) -> bool {
        self.place(tag).load(Relaxed) == tag
    }

    fn place(&self, tag: u64) -> &AtomicU64 {
        &self.claims[(tag >> (u64::BITS - CLAIM_BITS)) as usize]
    }
}

pub(super) struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
