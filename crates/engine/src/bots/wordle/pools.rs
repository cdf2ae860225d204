//! The guesses that are open in a position: all of them, or what hard mode has left.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::lexicon::Lexicon;
use super::scoring::{Pattern, marks};
use crate::games::wordle::marks::{Demand, demands};

/// Names a set of guesses. Equal sets have equal names, so a pool is a cheap part of a key.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Pool(usize);

/// A bit for each word of the lexicon.
type Bits = Rc<[u64]>;

/// The pools that one search has met.
pub(super) struct Pools<'a> {
    lexicon: &'a Lexicon,
    pub(super) hard: bool,
    /// Each pool, and once they have been asked for, its members.
    sets: Vec<(Bits, OnceCell<Rc<[u32]>>)>,
    names: HashMap<Bits, Pool>,
    /// The words that meet each demand.
    meeting: HashMap<Demand<u32>, Bits>,
    bytes: usize,
}

impl<'a> Pools<'a> {
    /// Every word of the lexicon.
    pub(super) const ALL: Pool = Pool(0);

    pub(super) fn new(lexicon: &'a Lexicon, hard: bool) -> Self {
        let all = those(lexicon, |_| true);
        let (sets, names) =
            (vec![(all.clone(), OnceCell::new())], HashMap::from([(all, Self::ALL)]));
        Self { lexicon, hard, sets, names, meeting: HashMap::new(), bytes: 0 }
    }

    /// The guesses in `pool`, ascending.
    pub(super) fn members(&self, pool: Pool) -> Rc<[u32]> {
        let (bits, members) = &self.sets[pool.0];
        let list = || {
            let mut members = Vec::with_capacity(size(bits));
            for (first, mut bits) in (0..).step_by(64).zip(bits.iter().copied()) {
                while bits != 0 {
                    members.push(first + bits.trailing_zeros());
                    bits &= bits - 1;
                }
            }
            members.into()
        };
        members.get_or_init(list).clone()
    }

    /// The most memory that the pools take.
    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }

    /// The most that [`Pools::after`] costs, in the units of [`PatternMatrix::work`](super::matrix::PatternMatrix::work).
    pub(super) fn work(&self) -> usize {
        if self.hard { self.lexicon.spellings.len() / 2 } else { 0 }
    }

    /// What is left of `pool` once `guess` has got `pattern`.
    pub(super) fn after(&mut self, pool: Pool, guess: u32, pattern: Pattern) -> Pool {
        if !self.hard {
            return pool;
        }
        let (lexicon, mut left) = (self.lexicon, self.sets[pool.0].0.to_vec());
        for demand in demands(&lexicon.spelling(guess), &marks(pattern)) {
            let meeting = self
                .meeting
                .entry(demand)
                .or_insert_with(|| those(lexicon, |word| demand.is_met_by(word)));
            left.iter_mut().zip(meeting.iter()).for_each(|(own, others)| *own &= others);
        }
        *self.names.entry(left.into()).or_insert_with_key(|bits| {
            self.bytes += size_of_val(&**bits) + size(bits) * size_of::<u32>();
            self.sets.push((bits.clone(), OnceCell::new()));
            Pool(self.sets.len() - 1)
        })
    }
}

fn those(lexicon: &Lexicon, is_wanted: impl Fn(&[u32]) -> bool) -> Bits {
    let bits = |words: &[_]| {
        words.iter().rfold(0, |bits, word: &super::Spelling| bits << 1 | u64::from(is_wanted(word)))
    };
    lexicon.spellings.chunks(64).map(bits).collect()
}

fn size(bits: &[u64]) -> usize {
    bits.iter().map(|bits| bits.count_ones() as usize).sum()
}
