//! Words that differ in one place, such as batch, catch and hatch, are why most lost games are lost.
//!
//! A guess tells apart the members whose own letters it tries, and leaves all the others in one
//! group. So if it splits a family into `k` groups, it is rid of `k - 1` members, and the guesses
//! before the last must be rid of all but one.

use super::table::Table;
use crate::games::wordle::LENGTH;

/// Those of `guesses` that leave time to get through each family among `secrets`, if the later
/// guesses are among them too.
pub(super) fn hopeful(table: &Table, guesses: &[u32], secrets: &[u16], left: usize) -> Vec<u32> {
    let mut is_hopeful = vec![true; guesses.len()];
    // A family with no more members than there are guesses can be tried one by one.
    for family in families(table, secrets, left + 1) {
        let groups = table.count_groups(guesses, &family);
        let most = groups.iter().max().map_or(0, |&most| usize::from(most).saturating_sub(1));
        let needed = family.len().saturating_sub(left.saturating_sub(2) * most);
        if needed > most + 1 {
            return Vec::new();
        }
        for (is_hopeful, groups) in is_hopeful.iter_mut().zip(groups) {
            *is_hopeful &= usize::from(groups) >= needed;
        }
    }
    guesses.iter().zip(is_hopeful).filter_map(|(&guess, is)| is.then_some(guess)).collect()
}

/// The families with at least `least` members, largest first.
fn families(table: &Table, secrets: &[u16], least: usize) -> Vec<Vec<u16>> {
    let (mut families, spellings) = (Vec::<Vec<u16>>::new(), table.spell(secrets));
    for place in 0..LENGTH {
        let mut members: Vec<_> = spellings.iter().copied().zip(secrets).collect();
        members.iter_mut().for_each(|(spelling, _)| spelling[place] = 0);
        members.sort_unstable();
        let large = members.chunk_by(|a, b| a.0 == b.0).filter(|family| family.len() >= least);
        families.extend(large.map(|family| family.iter().map(|&(_, &secret)| secret).collect()));
    }
    families.sort_by_key(|family| std::cmp::Reverse(family.len()));
    families
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::super::lexicon::Lexicon;
    use super::super::search::{IMPOSSIBLE, Search};
    use super::*;
    use crate::engine::Dice;

    #[test]
    fn a_search_without_the_hopeless_guesses_finds_the_same_cost() {
        let (mut dice, stop, mut close_calls) = (Dice::new(1), AtomicBool::new(false), 0);
        for _ in 0..60 {
            let mut word = |letters: [usize; LENGTH]| letters.map(|own| dice.below(own) as u32);
            let mut spellings: Vec<_> = (0..12).map(|_| word([12, 2, 1, 1, 1])).collect();
            spellings.sort_unstable();
            spellings.dedup();
            let secrets: Vec<u32> = (0..spellings.len() as u32).collect();
            spellings.extend((0..12).map(|_| word([12, 12, 12, 1, 12]).map(|own| own + 1)));
            let lexicon = Lexicon::new(spellings);
            let table = Table::new(&lexicon, &secrets).unwrap();
            for left in 2..6 {
                let whole = || Search::new(&table, true, u64::MAX);
                let [expected, found] = [whole(), whole().until(&stop)].map(|mut search| {
                    search.solve(&search.start(left), IMPOSSIBLE, &|_| ()).floor.min(IMPOSSIBLE)
                });
                assert_eq!(found, expected);
                let all = Vec::from_iter(0..lexicon.spellings.len() as u32);
                let is_thinned = hopeful(&table, &all, &table.secrets(), left) != all;
                close_calls += usize::from(is_thinned && found < IMPOSSIBLE);
            }
        }
        assert!(close_calls > 10, "{close_calls}");
    }

    #[test]
    fn a_guess_leaves_at_most_one_group_of_a_family_with_several_members() {
        let word = |number: u32| [0, 1, 2, 3, 4].map(|place| number / 4_u32.pow(place) % 4);
        let lexicon = Lexicon::new((0..1_024).map(word).collect());
        let words: Vec<u32> = (0..1_024).collect();
        let table = Table::new(&lexicon, &words).unwrap();
        let families = families(&table, &table.secrets(), 4);
        assert_eq!(families.len(), LENGTH * 256);
        for family in families.iter().step_by(3) {
            for &guess in &words {
                let mut marks = [0, 1, 2, 3].map(|at| table.matrix.pattern(guess, family[at]));
                marks.sort_unstable();
                assert!(marks.chunk_by(u8::eq).filter(|group| group.len() > 1).count() <= 1);
            }
        }
    }
}
