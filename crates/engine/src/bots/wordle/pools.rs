//! The guesses that are open in a position: all of them, or what hard mode has left.

use std::collections::HashMap;
use std::rc::Rc;

use super::lexicon::Lexicon;
use super::scoring::{PATTERNS, Pattern, marks};
use crate::games::wordle::marks::unmet;

/// Names a set of guesses. Equal sets have equal names, so a pool is a cheap part of a key.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Pool(usize);

/// The pools that one search has met.
pub(super) struct Pools<'a> {
    lexicon: &'a Lexicon,
    hard: bool,
    members: Vec<Rc<[u32]>>,
    names: HashMap<Rc<[u32]>, Pool>,
    steps: HashMap<(Pool, u32, Pattern), Pool>,
    bytes: usize,
}

impl<'a> Pools<'a> {
    /// Every word of the lexicon.
    pub(super) const ALL: Pool = Pool(0);

    pub(super) fn new(lexicon: &'a Lexicon, hard: bool) -> Self {
        let all: Rc<[u32]> = (0..).take(lexicon.spellings.len()).collect();
        Self {
            lexicon,
            hard,
            members: vec![all.clone()],
            names: HashMap::from([(all, Self::ALL)]),
            steps: HashMap::new(),
            bytes: 0,
        }
    }

    /// The guesses in `pool`, ascending.
    pub(super) fn members(&self, pool: Pool) -> Rc<[u32]> {
        self.members[pool.0].clone()
    }

    /// The memory that the pools take.
    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }

    /// The most that [`Pools::after`] costs, in the units of [`PatternMatrix::work`](super::table::PatternMatrix::work).
    pub(super) fn work(&self, pool: Pool) -> usize {
        if self.hard { self.members[0].len() / 2 + 4 * self.members[pool.0].len() } else { 0 }
    }

    /// What is left of `pool` once `guess` has got `pattern`.
    pub(super) fn after(&mut self, pool: Pool, guess: u32, pattern: Pattern) -> Pool {
        if !self.hard {
            return pool;
        }
        if let Some(&next) = self.steps.get(&(pool, guess, pattern)) {
            return next;
        }
        let (earlier, marks) = (self.lexicon.spelling(guess), marks(pattern));
        // Words that would have given `guess` the same marks have the same letters of it, in the
        // same places, so the game's rule is asked about one of each kind.
        let mut kinds = Vec::new();
        self.lexicon.columns.as_secrets(earlier, &mut kinds);
        let mut verdicts = [None; PATTERNS];
        let mut members = self.members[pool.0].to_vec();
        members.retain(|&word| {
            *verdicts[usize::from(kinds[word as usize])].get_or_insert_with(|| {
                unmet(&earlier, &marks, &self.lexicon.spelling(word)).is_none()
            })
        });
        let next = *self.names.entry(members.into()).or_insert_with_key(|members| {
            self.bytes += size_of_val(&**members);
            self.members.push(members.clone());
            Pool(self.members.len() - 1)
        });
        self.steps.insert((pool, guess, pattern), next);
        next
    }
}
