//! What searches have proved, shared between threads without locks.
//!
//! An entry is one atomic word that identifies its position exactly, so a race
//! can lose a fact but never make one up.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::position::{LANES, WIDTH, either_way};

/// The first entry keeps what took the most work, and the second what came last.
type Bucket = [AtomicU64; 2];

/// Short searches are most of all searches and are soon of no use. They get a
/// part of their own, small enough for the processor's cache.
const NEAR_BUCKETS: usize = 1 << 16;
/// Each thread of a team has its own such part, up to this many: what one
/// writes would otherwise keep leaving the other's cache.
const NEAR_PARTS: usize = 4;
const NEAR_HORIZON: i32 = 14;

// An entry, from the top: 44 bits of hash, then the work, upper and lower bound.
// The hash has 56 bits, and the choice of bucket implies the 12 left out.
const IMPLIED_BITS: u32 = 12;
const FACT_BITS: u32 = 20;
const FIELD: u64 = 0b11_1111;
/// Bounds are stored as distances from this, so that zeroes say nothing.
const BEYOND: i32 = 32;

/// The least and the most that a position's score can be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub low: i32,
    pub high: i32,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { low: -BEYOND, high: BEYOND };

    /// The bound that tells whether the score reaches `target`, if either does.
    #[inline(always)]
    pub fn decide(self, target: i32) -> Option<i32> {
        if self.low >= target { Some(self.low) } else { (self.high < target).then_some(self.high) }
    }

    /// Adds the result of a search for `target`.
    #[inline(always)]
    pub fn narrowed(self, target: i32, result: i32) -> Self {
        if result >= target { Self { low: result, ..self } } else { Self { high: result, ..self } }
    }
}

pub(super) struct Transpositions(Box<[Bucket]>);

impl Transpositions {
    /// An empty table. The system supplies its memory as it is first used.
    #[allow(unsafe_code)]
    pub fn new(mebibytes: usize) -> Self {
        let count = (mebibytes << 20) / size_of::<Bucket>();
        // SAFETY: zero bytes are a valid `AtomicU64`. Writing the zeroes here
        // would make the smallest search pay for the whole table.
        let buckets: Box<[Bucket]> = unsafe { Box::new_zeroed_slice(count).assume_init() };
        ask_for_huge_pages(&buckets[NEAR_PARTS * NEAR_BUCKETS..]);
        Self(buckets)
    }

    pub fn clear(&self) {
        self.0.iter().flatten().for_each(|entry| entry.store(0, Relaxed));
    }

    /// The part for searches by a team's `member` that look `horizon` moves ahead.
    #[inline(always)]
    pub fn part(&self, member: usize, horizon: i32) -> Part<'_> {
        let (near, far) = self.0.split_at(NEAR_PARTS * NEAR_BUCKETS);
        let near = &near[member % NEAR_PARTS * NEAR_BUCKETS..][..NEAR_BUCKETS];
        Part(if horizon <= NEAR_HORIZON { near } else { far })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Part<'a>(&'a [Bucket]);

impl<'a> Part<'a> {
    /// Where the position with this code, or its mirror image, is kept.
    #[inline(always)]
    pub fn slot(self, code: u64) -> Slot<'a> {
        let (index, tag) = self.place(code);
        Slot { bucket: &self.0[index as usize], tag }
    }

    /// The same for several positions, whose entries start to arrive from memory.
    #[inline(always)]
    pub fn slots(self, codes: [u64; LANES]) -> Slots<'a> {
        let mut slots = Slots { part: self, indexes: [0; LANES], tags: [0; LANES] };
        for (at, code) in codes.into_iter().enumerate() {
            (slots.indexes[at], slots.tags[at]) = self.place(code);
        }
        for at in 0..WIDTH {
            slots.at(at).prefetch();
        }
        slots
    }

    /// A code's bucket and tag.
    #[inline(always)]
    fn place(self, code: u64) -> (u64, u64) {
        // Multiplying by an odd number mixes the 56 bits and loses none.
        let hash = either_way(code).wrapping_mul(0x9e37_79b9_7f4a_7c15 << 8);
        (((hash >> 32) * u64::from(self.0.len() as u32)) >> 32, hash << IMPLIED_BITS)
    }
}

/// The slots of a position's children, by column.
pub(super) struct Slots<'a> {
    part: Part<'a>,
    indexes: [u64; LANES],
    tags: [u64; LANES],
}

impl<'a> Slots<'a> {
    #[inline(always)]
    pub fn at(&self, at: usize) -> Slot<'a> {
        Slot { bucket: &self.part.0[self.indexes[at] as usize], tag: self.tags[at] }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Slot<'a> {
    bucket: &'a Bucket,
    tag: u64,
}

impl Slot<'_> {
    /// A well-mixed number that almost no other position has.
    #[inline(always)]
    pub fn tag(self) -> u64 {
        self.tag
    }

    #[inline(always)]
    fn owns(self, entry: u64) -> bool {
        (entry ^ self.tag) >> FACT_BITS == 0
    }

    /// Starts fetching the slot from memory, which takes longer than weighing all moves.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn prefetch(self) {
        // SAFETY: every x86-64 processor has the instruction, and it changes nothing.
        #[cfg(target_arch = "x86_64")]
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(self.bucket.as_ptr().cast());
        }
    }

    #[inline(always)]
    pub fn read(self) -> Bounds {
        let (kept, last) = (self.bucket[0].load(Relaxed), self.bucket[1].load(Relaxed));
        let entry = select_unpredictable(self.owns(last), last, 0);
        let entry = select_unpredictable(self.owns(kept), kept, entry);
        Bounds {
            low: (entry & FIELD) as i32 - BEYOND,
            high: BEYOND - ((entry >> 6) & FIELD) as i32,
        }
    }

    /// Records bounds that took `nodes` to prove.
    #[inline(always)]
    pub fn write(self, bounds: Bounds, nodes: u64) {
        let work = u64::from((nodes | 1).ilog2());
        let facts = (work << 12) | (((BEYOND - bounds.high) << 6) | (bounds.low + BEYOND)) as u64;
        let kept = self.bucket[0].load(Relaxed);
        let keep = !self.owns(kept) & (work < (kept >> 12) & FIELD);
        self.bucket[usize::from(keep)].store(self.tag | facts, Relaxed);
    }
}

/// With small pages, nearly every look-up also misses the address cache.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn ask_for_huge_pages(buckets: &[Bucket]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = buckets.as_ptr().cast::<libc::c_void>().cast_mut();
    let skip = start.addr().next_multiple_of(HUGE_PAGE) - start.addr();
    let length = (size_of_val(buckets) - skip) / HUGE_PAGE * HUGE_PAGE;
    // SAFETY: the range lies inside `buckets`, and this advice leaves its contents
    // as they are. If it is refused, the table is only slower.
    unsafe { libc::madvise(start.wrapping_byte_add(skip), length, libc::MADV_HUGEPAGE) };
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages(_: &[Bucket]) {}
