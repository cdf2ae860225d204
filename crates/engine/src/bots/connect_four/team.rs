//! Several threads on one position.
//!
//! All of them run the same search on the same table. They spread out by
//! announcing the positions that they are inside, and the first to finish
//! stops the rest.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

const CLAIM_BITS: u32 = 12;

pub(super) struct Team {
    /// Only advice: a claim that is overwritten costs some repeated work.
    claims: Box<[AtomicU64]>,
    done: AtomicBool,
}

impl Team {
    pub fn new() -> Self {
        let claims = (0..1 << CLAIM_BITS).map(|_| AtomicU64::new(0)).collect();
        Self { claims, done: AtomicBool::new(false) }
    }

    pub fn finish(&self) {
        self.done.store(true, Relaxed);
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
