//! The best openers of all. Each is searched only as far as it takes to show that it is worse than
//! those found so far, which for most is one sweep of their larger groups.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::lexicon::Lexicon;
use super::ranking::rank;
use super::search::{IMPOSSIBLE, Search};
use super::spelling::{number_answers, spell_all, spell_some};
use super::table::Table;
use super::threads::share_out;
use super::{SolveError, Solver};
use crate::engine::cancel;
use crate::games::wordle::GUESSES;
use crate::words::Word;

/// The table has a byte for each guess and each answer.
const LARGEST_TABLE: usize = 1 << 30;
/// A thread starts afresh after this many openers, so that its memory stays small.
const OPENERS_REMEMBERED: usize = 256;

/// The best first guesses, from [`Solver::best_openers`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Openers {
    /// Each with its fewest total guesses, best first. Those with the same total are in the list's order.
    pub best: Vec<(Word, usize)>,
    /// How many openers were ranked or ruled out.
    pub searched: usize,
    /// How many there are. Unless all were searched, there may be better ones.
    pub all: usize,
}

impl Solver {
    /// Finds the `count` best openers, with proof, unless `stop` is set first. `progress` hears what
    /// share of the openers has been searched.
    ///
    /// # Errors
    /// Lists that cannot be used, or with which no opener wins every game; or a stop before any did.
    pub fn best_openers(
        &self,
        count: usize,
        stop: &AtomicBool,
        progress: impl Fn(f64) + Sync,
    ) -> Result<Openers, SolveError> {
        self.check_sizes()?;
        let (spellings, answers) =
            (spell_all(&self.guesses), number_answers(&self.answers, &self.guesses));
        if spellings.len() * answers.len() > LARGEST_TABLE {
            return Err(SolveError::TooManyToProve);
        }
        // In the order of their promise, the best come early, and sweeps can skip the last.
        let numbers: Vec<u32> = (0..spellings.len() as u32).collect();
        let words = rank(&spellings, &numbers, &spell_some(&spellings, &answers));
        let lexicon = Lexicon::new(spell_some(&spellings, &words));
        let is_answer = |&place: &u32| answers.binary_search(&words[place as usize]).is_ok();
        let secrets: Vec<u32> = numbers.iter().copied().filter(is_answer).collect();
        let table = &Table::new(&lexicon, &secrets).ok_or(SolveError::Stopped)?;

        let (best, searched) = (&Mutex::new(BTreeSet::<(u32, u32)>::new()), &AtomicUsize::new(0));
        let (words, progress, count) = (&words, &progress, count.max(1));
        let best_so_far = move || best.lock().unwrap_or_else(PoisonError::into_inner);
        let worker = || {
            let fresh = || Search::new(table, self.hard, u64::MAX).until(stop);
            let (mut search, mut tried) = (fresh(), 0);
            move |&opener: &u32| {
                tried += 1;
                if self.hard || tried % OPENERS_REMEMBERED == 0 {
                    search = fresh();
                }
                let limit =
                    best_so_far().iter().nth(count - 1).map_or(IMPOSSIBLE, |last| last.0 + 1);
                let start = search.start(GUESSES);
                let total = search.try_guess(&start, opener, limit);
                if search.is_spent() {
                    let is_stopped = stop.load(Relaxed) || cancel::is_requested();
                    return Err(if is_stopped {
                        SolveError::Stopped
                    } else {
                        SolveError::OutOfMemory
                    });
                }
                best_so_far().extend((total < limit).then_some((total, words[opener as usize])));
                progress((searched.fetch_add(1, Relaxed) + 1) as f64 / words.len() as f64);
                Ok(())
            }
        };
        let outcome = share_out(&numbers, self.threads, worker);
        let word = |&(total, word): &(u32, u32)| {
            (self.guesses.words()[word as usize].clone(), total as usize)
        };
        let best: Vec<_> = best_so_far().iter().take(count).map(word).collect();
        match outcome {
            Ok(_) if best.is_empty() => Err(SolveError::NoOpenerAtAll),
            Err(error) if best.is_empty() || error != SolveError::Stopped => Err(error),
            _ => Ok(Openers { best, searched: searched.load(Relaxed), all: words.len() }),
        }
    }
}
