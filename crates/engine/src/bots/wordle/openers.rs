//! The best openers of all. Each is searched only as far as it takes to show that it is worse than
//! those found so far, which for most is one sweep of their larger groups.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, PoisonError};

use super::lexicon::Lexicon;
use super::raising::{PATIENCE, try_opener};
use super::ranking::rank;
use super::search::{IMPOSSIBLE, Search};
use super::solver::is_stopped;
use super::spelling::{number_answers, spell_all, spell_some};
use super::table::Table;
use super::threads::share_out;
use super::{Plan, SolveError, Solver};
use crate::words::Word;

/// The table has a byte for each guess and each answer.
const LARGEST_TABLE: usize = 1 << 30;
/// A thread starts afresh after this many openers, so that its memory stays small.
const OPENERS_REMEMBERED: usize = 256;

/// The best first guesses, from [`Solver::best_openers`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Openers {
    /// Each with its fewest total guesses, best first. Those with the same total are in the list's
    /// order. After a stop they are only the best so far.
    pub best: Vec<(Word, usize)>,
    /// The plan of the first.
    pub plan: Plan,
    /// How many openers were ranked or ruled out.
    pub searched: usize,
    /// How many there are. Unless all were searched, there may be better ones.
    pub all: usize,
}

/// What has been found so far.
struct Ranking {
    /// Openers, as places in the list, after their fewest total guesses.
    totals: BTreeSet<(u32, u32)>,
    plans: Vec<Plan>,
    searched: usize,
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
        let (all, count) = (self.guesses.words().len(), count.max(1));
        if all * self.answers.words().len() > LARGEST_TABLE {
            return Err(SolveError::TooManyToProve);
        }
        // The promising openers come first, since they are too close to the best to be ruled out.
        let plans = Self { opener: None, ..self.clone() }.plans(stop, |_| ())?;
        let key = |plan: &Plan| {
            let opener = self.guesses.position(plan.opener())?;
            Some((plan.total() as u32, opener as u32))
        };
        let proved = plans.iter().filter(|plan| plan.lower_bound() == plan.total());
        let totals: BTreeSet<_> = proved.filter_map(key).collect();
        let ranking = Mutex::new(Ranking { searched: totals.len(), totals, plans });

        let outcome = self.rank_the_rest(&ranking, count, stop, &progress);
        let Ranking { mut totals, plans, searched } =
            ranking.into_inner().unwrap_or_else(PoisonError::into_inner);
        let word = |(total, word)| (self.guesses.words()[word as usize].clone(), total as usize);
        // A plan that a stop left without its proof is ranked by what it achieves.
        totals.extend(plans.iter().filter_map(key));
        let mut seen = HashSet::new();
        let best =
            totals.into_iter().filter(|own| seen.insert(own.1)).take(count).map(word).collect();
        let plan = plans.into_iter().min_by_key(|plan| (key(plan), Reverse(plan.lower_bound())));
        match (outcome, plan) {
            (Ok(()), None) => Err(SolveError::NoOpenerAtAll),
            (Ok(()) | Err(SolveError::Stopped), Some(mut plan)) => {
                plan.is_cut_short = searched < all;
                Ok(Openers { best, plan, searched, all })
            }
            (Err(error), _) => Err(error),
        }
    }

    fn rank_the_rest(
        &self,
        ranking: &Mutex<Ranking>,
        count: usize,
        stop: &AtomicBool,
        progress: &(impl Fn(f64) + Sync),
    ) -> Result<(), SolveError> {
        let cut_short =
            || if is_stopped(stop) { SolveError::Stopped } else { SolveError::OutOfMemory };
        if is_stopped(stop) {
            return Err(SolveError::Stopped);
        }
        let (spellings, answers) =
            (spell_all(&self.guesses), number_answers(&self.answers, &self.guesses));
        // In the order of their promise, the best come early, and sweeps can skip the last.
        let numbers = 0..spellings.len() as u32;
        let words =
            &rank(&spellings, &Vec::from_iter(numbers.clone()), &spell_some(&spellings, &answers));
        let lexicon = Lexicon::new(spell_some(&spellings, words));
        let is_answer = |&place: &u32| answers.binary_search(&words[place as usize]).is_ok();
        let secrets: Vec<u32> = numbers.clone().filter(is_answer).collect();
        let table = &Table::new(&lexicon, &secrets).ok_or(SolveError::Stopped)?;

        let so_far = move || ranking.lock().unwrap_or_else(PoisonError::into_inner);
        let done: HashSet<u32> = so_far().totals.iter().map(|&(_, word)| word).collect();
        let rest: Vec<u32> = numbers.filter(|&at| !done.contains(&words[at as usize])).collect();
        let worker = || {
            let fresh = || Search::new(table, self.hard, u64::MAX).until(stop);
            let (mut search, mut tried) = (fresh(), 0);
            move |&opener: &u32| {
                tried += 1;
                if self.hard || tried % OPENERS_REMEMBERED == 0 {
                    search = fresh();
                }
                let limit = so_far().totals.iter().nth(count - 1).map_or(IMPOSSIBLE, |it| it.0 + 1);
                let total = try_opener(&mut search, opener, limit, PATIENCE);
                let entry = (total.ok_or_else(cut_short)?, words[opener as usize]);
                let leads = entry.0 < limit && so_far().totals.first().is_none_or(|it| entry < *it);
                let mut plans = Vec::new();
                if leads {
                    let opener = self.guesses.words()[entry.1 as usize].clone();
                    plans = self.clone().opener(opener).plans(stop, |_| ())?;
                }
                let mut ranking = so_far();
                ranking.plans.append(&mut plans);
                if is_stopped(stop) {
                    return Err(SolveError::Stopped);
                }
                ranking.totals.extend((entry.0 < limit).then_some(entry));
                ranking.searched += 1;
                progress(ranking.searched as f64 / words.len() as f64);
                Ok(())
            }
        };
        share_out(&rest, self.threads, worker).map(drop)
    }
}
