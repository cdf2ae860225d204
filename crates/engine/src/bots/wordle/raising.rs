//! Rules an opener out with little work, by raising the floors of its groups in small steps.
//!
//! Each step of a group's floor costs more than the one before, since more guesses have to be
//! played out. So a little from every group is far cheaper than one group's exact cost, and the
//! next step is always taken in the group whose last step was the cheapest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::group::Group;
use super::scoring::Pattern;
use super::search::{IMPOSSIBLE, Position, Search};
use crate::games::wordle::GUESSES;

/// By how many guesses a floor is raised at a time.
const STEP: u32 = 3;
/// Before a group's first step, its work is taken to be this for each secret.
const FIRST_STEP: u64 = 5_000;
/// After a step of this much work, it pays to give the group a table of its own, and solve it.
pub(super) const PATIENCE: u64 = 20_000_000;

/// The secrets that give the opener one pattern.
struct Rising {
    pattern: Pattern,
    position: Position,
    floor: u32,
    /// The cost of the best guess that has been played out to the end.
    ceiling: u32,
    /// The other guesses, after their floors. They are listed for the first step.
    guesses: Option<BinaryHeap<Reverse<(u32, u32)>>>,
    /// The work of the last step.
    work: u64,
}

/// The cost of `opener` if it is below `limit`, else a floor that reaches `limit`. `None` if the
/// search was cut short.
pub(super) fn try_opener(
    search: &mut Search,
    opener: u32,
    limit: u32,
    patience: u64,
) -> Option<u32> {
    let (mut total, open) = search.sweep_outcomes(&search.start(GUESSES), opener, limit);
    let rising = open.into_iter().map(|(pattern, position, cost)| Rising {
        work: position.secrets.len() as u64 * FIRST_STEP,
        pattern,
        position,
        floor: cost.floor,
        ceiling: cost.guess.map_or(IMPOSSIBLE, |_| cost.floor),
        guesses: None,
    });
    let mut groups: Vec<_> = rising.collect();
    while total < limit
        && !search.is_spent()
        && let Some(group) =
            groups.iter_mut().filter(|own| own.floor < own.ceiling).min_by_key(|own| own.work)
    {
        total -= group.floor;
        if group.work < patience {
            group.step(search, limit - total);
        } else {
            group.finish(search, opener, limit - total)?;
        }
        total += group.floor;
    }
    (!search.is_spent()).then_some(total)
}

impl Rising {
    /// Raises the floor by a step, or as far as `limit`.
    fn step(&mut self, search: &mut Search, limit: u32) {
        let guesses = self
            .guesses
            .get_or_insert_with(|| search.floors(&self.position).map(Reverse).collect());
        let (target, budget) = (limit.min(self.floor + STEP), search.budget);
        while let Some(&Reverse((floor, guess))) = guesses.peek()
            && let limit = target.min(self.ceiling)
            && floor < limit
            && !search.is_spent()
        {
            guesses.pop();
            match search.try_guess(&self.position, guess, limit) {
                cost if cost < limit => self.ceiling = cost,
                floor => guesses.push(Reverse((floor, guess))),
            }
        }
        let least = guesses.peek().map_or(IMPOSSIBLE, |&Reverse((floor, _))| floor);
        (self.floor, self.work) = (least.min(self.ceiling), budget - search.budget);
    }

    /// Raises the floor to the cost, or as far as `limit`.
    fn finish(&mut self, search: &Search, opener: u32, limit: u32) -> Option<()> {
        let (table, clue) = (search.table, (opener, self.pattern));
        let secrets = &table.words_of(&self.position.secrets);
        let group = Group { lexicon: table.lexicon, clue, secrets, hard: search.pools.hard };
        self.floor = group.cost(limit.min(self.ceiling), search.stop?)?.min(self.ceiling);
        self.ceiling = self.floor;
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::super::lexicon::Lexicon;
    use super::super::spelling::spell_all;
    use super::super::table::Table;
    use super::*;
    use crate::words::WordList;

    #[test]
    fn small_steps_and_whole_groups_both_reach_the_cost_and_never_pass_it() {
        let (words, stop) = (WordList::wordle_answers(), AtomicBool::new(false));
        let some =
            words.words().iter().map(|word| word.as_str()).filter(|word| word.ends_with('y'));
        let words: WordList = Vec::from_iter(some).join("\n").parse().unwrap();
        let lexicon = Lexicon::new(spell_all(&words));
        let secrets: Vec<u32> = (0..words.words().len() as u32).filter(|at| at % 3 > 0).collect();
        let table = Table::new(&lexicon, &secrets).unwrap();
        // The largest group after fuzzy is large enough to have its guesses pruned.
        for (hard, opener) in [(false, "fuzzy"), (true, "fuzzy"), (true, "daddy")] {
            let opener = words.position(&opener.parse().unwrap()).unwrap() as u32;
            let fresh = || Search::new(&table, hard, u64::MAX).until(&stop);
            let cost = fresh().try_guess(&fresh().start(GUESSES), opener, IMPOSSIBLE);
            let floor = fresh().sweep_outcomes(&fresh().start(GUESSES), opener, IMPOSSIBLE).0;
            assert!(floor + STEP < cost && cost < IMPOSSIBLE, "{floor} {cost}");
            for patience in [0, 1_000_000, u64::MAX] {
                for limit in [cost - STEP, cost, cost + 1, IMPOSSIBLE] {
                    let found = try_opener(&mut fresh(), opener, limit, patience).unwrap();
                    assert!(
                        (limit.min(cost)..=cost).contains(&found),
                        "{patience} {limit} {found}"
                    );
                }
            }
        }
    }
}
