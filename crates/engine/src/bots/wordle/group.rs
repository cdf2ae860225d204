//! The best play for the answers that give the opener one pattern.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::lexicon::Lexicon;
use super::plan::Tree;
use super::pruning::{distinct, worthwhile};
use super::ranking::rank;
use super::scoring::{Pattern, marks};
use super::search::{IMPOSSIBLE, Search};
use super::spelling::spell_some;
use super::table::Table;
use crate::engine::cancel;
use crate::games::wordle::GUESSES;
use crate::games::wordle::marks::demands;

/// With fewer answers, the search is over sooner than the guesses could be pruned.
const PRUNED_FROM: usize = 100;
/// Once told to stop, a search may still do this much work, which proves most small groups.
const LAST_WORK: u64 = 30_000_000;
/// For a plan without a proof: how many guesses are tried in each position, and the work allowed.
const HASTY: [(usize, u64); 3] = [(2, 1 << 30), (8, 1 << 30), (64, 1 << 31)];

pub(super) struct Group<'a> {
    pub(super) lexicon: &'a Lexicon,
    pub(super) clue: (u32, Pattern),
    pub(super) secrets: &'a [u32],
    pub(super) hard: bool,
}

pub(super) enum Outcome {
    /// A plan, and a number of guesses that no plan is below. It is its own if that is proved.
    Found(Tree, u32),
    Impossible,
    OutOfMemory,
    /// Stopped before any plan was found.
    Unknown,
}

impl Group<'_> {
    pub(super) fn solve(&self, stop: &AtomicBool, report: &dyn Fn(f64)) -> Outcome {
        let outcome =
            self.with_table(|table, words| match (self.search(table, stop, report), words) {
                (Outcome::Found(tree, floor), Some(words)) => {
                    Outcome::Found(tree.renumbered(words), floor)
                }
                (other, _) => other,
            });
        outcome.unwrap_or(Outcome::Unknown)
    }

    /// The fewest guesses if that is below `limit`, else a floor that reaches `limit`. `None` if the
    /// search was cut short.
    pub(super) fn cost(&self, limit: u32, stop: &AtomicBool) -> Option<u32> {
        self.with_table(|table, _| {
            let mut search = Search::new(table, self.hard, u64::MAX).until(stop);
            let cost = search.solve(&search.start(GUESSES - 1), limit, &|_| ());
            (!search.is_spent()).then_some(cost.floor)
        })?
    }

    /// Gives `work` a table of the guesses that are worth trying, and unless that is all of them, their
    /// numbers in the lexicon. `None` if that is cancelled.
    fn with_table<T>(&self, work: impl FnOnce(&Table, Option<&[u32]>) -> T) -> Option<T> {
        let (spellings, is_large) = (&self.lexicon.spellings, self.secrets.len() >= PRUNED_FROM);
        let others = match self.hard {
            // Of two secrets, one is the best guess.
            _ if self.secrets.len() <= 2 => Vec::new(),
            true => distinct(spellings, self.allowed(), self.secrets),
            false if is_large => worthwhile(spellings, self.secrets),
            false => return Some(work(&Table::new(self.lexicon, self.secrets)?, None)),
        };
        // With the secrets first and the telling guesses next, a sweep soon has a mark that the rest miss early.
        let others = if is_large {
            rank(spellings, &others, &spell_some(spellings, self.secrets))
        } else {
            others
        };
        let words = [self.secrets, &others].concat();
        let secrets: Vec<u32> = (0..self.secrets.len() as u32).collect();
        let lexicon = Lexicon::new(spell_some(spellings, &words));
        Some(work(&Table::new(&lexicon, &secrets)?, Some(&words)))
    }

    /// The guesses that hard mode allows after the opener.
    fn allowed(&self) -> impl Iterator<Item = u32> {
        let demands: Vec<_> =
            demands(&self.lexicon.spelling(self.clue.0), &marks(self.clue.1)).collect();
        let words = (0..).zip(&self.lexicon.spellings);
        words
            .filter(move |(_, word)| demands.iter().all(|own| own.is_met_by(&word[..])))
            .map(|(at, _)| at)
    }

    fn search(&self, table: &Table, stop: &AtomicBool, report: &dyn Fn(f64)) -> Outcome {
        let never = AtomicBool::new(false);
        let (budget, stopper) =
            if stop.load(Relaxed) { (LAST_WORK, &never) } else { (u64::MAX, stop) };
        let mut search = Search::new(table, self.hard, budget).until(stopper);
        let position = search.start(GUESSES - 1);
        let floor = search.estimate(&position).floor;
        let cost = search.solve(&position, IMPOSSIBLE, report).floor;
        let tree = Tree::grow(&mut search, &position);
        match tree {
            _ if cancel::is_requested() => Outcome::Unknown,
            _ if search.is_spent() && !stop.load(Relaxed) => Outcome::OutOfMemory,
            _ if search.is_spent() => {
                let plans = tree.map(|tree| (cost, tree)).into_iter().chain(self.hasty(table));
                plans
                    .min_by_key(|&(total, _)| total)
                    .map_or(Outcome::Unknown, |(_, plan)| Outcome::Found(plan, floor))
            }
            Some(tree) => Outcome::Found(tree, cost),
            None => Outcome::Impossible,
        }
    }

    fn hasty(&self, table: &Table) -> Option<(u32, Tree)> {
        HASTY.into_iter().find_map(|(width, budget)| {
            let mut search = Search::new(table, self.hard, budget).narrowed(width);
            let position = search.start(GUESSES - 1);
            let total = search.solve(&position, IMPOSSIBLE, &|_| ()).floor;
            Some((total, Tree::grow(&mut search, &position)?))
        })
    }
}
