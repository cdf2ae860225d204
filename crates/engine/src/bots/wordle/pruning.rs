//! Leaves out the guesses that another guess makes needless.
//!
//! Each tile of a guess asks two questions of the secret: is it green, and is it gray? Among the
//! secrets that are left, many questions have one answer for all, or the same answers as another
//! question. A guess that cannot win, and asks nothing that some other guess does not, is never the
//! better of the two. That holds only outside hard mode, where a guess also narrows the next.

use std::collections::{HashMap, HashSet};

use super::Spelling;
use super::spelling::spell_some;
use crate::engine::cancel;
use crate::games::wordle::marks::mark;
use crate::games::wordle::{LENGTH, Mark};
use crate::words::list::NOT_A_LETTER;

/// The numbers of the questions that a guess asks, ascending.
type Asked = Vec<u32>;

/// One of each kind of `guesses`, besides the `secrets`. A letter that no secret has is always gray,
/// so even in hard mode guesses that differ only in such letters are the same.
pub(super) fn distinct(
    spellings: &[Spelling],
    guesses: impl Iterator<Item = u32>,
    secrets: &[u32],
) -> Vec<u32> {
    let mut seen: HashSet<Spelling> = spell_some(spellings, secrets).into_iter().collect();
    let mut letters: Vec<u32> = seen.iter().flatten().copied().collect();
    letters.sort_unstable();
    letters.dedup();
    let blanked =
        |letter| if letters.binary_search(&letter).is_ok() { letter } else { NOT_A_LETTER };
    guesses.filter(|&guess| seen.insert(spellings[guess as usize].map(blanked))).collect()
}

/// The guesses that are worth trying besides the `secrets`.
pub(super) fn worthwhile(spellings: &[Spelling], secrets: &[u32]) -> Vec<u32> {
    let mut questions =
        Questions { secrets: spell_some(spellings, secrets), ..Questions::default() };
    let is_secret = |guess: &u32| secrets.binary_search(guess).is_ok();
    let mut guesses: Vec<(Asked, u32)> = (0..)
        .zip(spellings)
        .take_while(|_| !cancel::is_requested())
        .map(|(at, spelling)| (questions.of(spelling), at))
        .collect();
    // Whatever makes a guess needless then comes before it.
    guesses
        .sort_by_cached_key(|(asked, guess)| (std::cmp::Reverse(asked.len()), !is_secret(guess)));

    let digest =
        |asked: &Asked| asked.iter().fold(0, |bits, question| bits | 1_u128 << (question % 128));
    let mut askers: Vec<Vec<(u128, &Asked)>> = vec![Vec::new(); questions.numbers.len()];
    let mut kept = Vec::new();
    for (asked, guess) in guesses.iter().take_while(|_| !cancel::is_requested()) {
        let bits = digest(asked);
        let covers = |(own, other): &(u128, &Asked)| {
            bits & !own == 0 && asked.iter().all(|question| other.contains(question))
        };
        let rarest = asked
            .iter()
            .map(|&question| &askers[question as usize])
            .min_by_key(|askers| askers.len());
        if is_secret(guess) || rarest.is_some_and(|others| !others.iter().any(covers)) {
            asked.iter().for_each(|&question| askers[question as usize].push((bits, asked)));
            kept.extend((!is_secret(guess)).then_some(guess));
        }
    }
    kept
}

#[derive(Default)]
struct Questions {
    secrets: Vec<Spelling>,
    /// Questions that split the secrets alike have one number.
    numbers: HashMap<Vec<bool>, u32>,
    /// What a letter asks depends only on the places that it has in the guess.
    by_letter: HashMap<(u32, u8), Asked>,
}

impl Questions {
    fn of(&mut self, guess: &Spelling) -> Asked {
        let mut asked = Vec::with_capacity(2 * LENGTH);
        for &letter in guess {
            let places = guess.iter().fold(0, |bits, &own| bits << 1 | u8::from(own == letter));
            let Self { secrets, numbers, by_letter } = self;
            let alone = guess.map(|own| if own == letter { own } else { NOT_A_LETTER });
            asked.extend(
                &*by_letter
                    .entry((letter, places))
                    .or_insert_with(|| ask(&alone, secrets, numbers)),
            );
        }
        asked.sort_unstable();
        asked.dedup();
        asked
    }
}

fn ask(guess: &Spelling, secrets: &[Spelling], numbers: &mut HashMap<Vec<bool>, u32>) -> Asked {
    let marks: Vec<Mark> = secrets.iter().flat_map(|secret| mark(guess, secret)).collect();
    let tiles = (0..LENGTH).filter(|&place| guess[place] != NOT_A_LETTER);
    let questions = tiles.flat_map(|place| [(place, Mark::Green), (place, Mark::Gray)]);
    let number = |(place, wanted): (usize, Mark)| {
        let answers = marks.iter().skip(place).step_by(LENGTH).map(|&own| own == wanted);
        let split: Vec<bool> = answers.map(|answer| answer != (marks[place] == wanted)).collect();
        let next = numbers.len() as u32;
        split.contains(&true).then(|| *numbers.entry(split).or_insert(next))
    };
    questions.filter_map(number).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Dice;

    #[test]
    fn each_guess_that_is_left_out_tells_no_more_than_one_that_is_kept() {
        let mut dice = Dice::new(1);
        for _ in 0..20 {
            let spellings: Vec<Spelling> = (0..150)
                .map(|at| [0; LENGTH].map(|_| dice.below(if at < 12 { 4 } else { 9 }) as u32))
                .collect();
            let secrets: Vec<u32> = (0..12).collect();
            let marks = |guess: &Spelling| -> Vec<Vec<Mark>> {
                spellings[..12].iter().map(|secret| mark(guess, secret).collect()).collect()
            };
            let kept = secrets.iter().copied().chain(worthwhile(&spellings, &secrets));
            let kept: Vec<_> = kept.map(|guess| marks(&spellings[guess as usize])).collect();
            assert!(kept.len() < spellings.len());
            for own in spellings.iter().map(marks) {
                let is_as_fine = |other: &Vec<Vec<Mark>>| {
                    (0..12).all(|a| (0..a).all(|b| own[a] == own[b] || other[a] != other[b]))
                };
                assert!(kept.iter().any(is_as_fine));
            }
        }
    }
}
