//! The Wordle solver against a search that tries everything.

use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::AtomicBool;

use parlour::bots::wordle::{SolveError, Solver};
use parlour::games::Wordle;
use parlour::games::wordle::Mark;
use parlour::words::{Word, WordList};
use parlour::{Dice, Game, Settings};

use super::{game, list, made_up};

/// Tries every guess everywhere. It learns the marks and what is legal from the real game.
struct PlainSearch {
    /// For a guess and a secret: the marks, and a bit for each word that may be guessed next.
    results: Vec<Vec<(Vec<Mark>, u64)>>,
}

impl PlainSearch {
    fn new(settings: &Settings, answers: &WordList) -> Self {
        let start = |secret: &Word| game::<Wordle>(settings, secret.as_str(), "");
        let games: Vec<_> = answers.words().iter().map(start).collect();
        let words: Vec<Word> = games[0].moves().collect();
        let row = |guess: &Word| {
            let mut legal = HashMap::new();
            let result = |game: &Wordle| {
                let mut game = game.clone();
                let marks = game.play(guess.clone()).unwrap().marks().to_vec();
                let bit = |(at, word)| u64::from(game.check(word).is_ok()) << at;
                let bits = || words.iter().enumerate().map(bit).sum();
                (marks.clone(), *legal.entry(marks).or_insert_with(bits))
            };
            games.iter().map(result).collect()
        };
        Self { results: words.iter().map(row).collect() }
    }

    fn after(&self, guess: usize, secrets: &[usize], legal: u64, left: usize) -> Option<usize> {
        let mut groups = BTreeMap::<_, Vec<usize>>::new();
        for &secret in secrets {
            groups.entry(&self.results[guess][secret]).or_default().push(secret);
        }
        let cost = |((marks, next), group): (&(Vec<Mark>, u64), Vec<usize>)| match group.len() {
            _ if marks == &[Mark::Green; 5] => Some(0),
            _ if left == 1 => None,
            1 => Some(1),
            // A guess that tells nothing is never needed, unless it is the opener.
            size if size == secrets.len() && left < 6 => None,
            _ => (0..self.results.len())
                .filter(|guess| (legal & next) >> guess & 1 == 1)
                .filter_map(|guess| self.after(guess, &group, legal & next, left - 1))
                .min(),
        };
        Some(secrets.len() + groups.into_iter().map(cost).sum::<Option<usize>>()?)
    }
}

#[test]
fn the_solver_agrees_with_plain_search_on_totals_and_on_what_is_impossible() {
    let (mut solved, mut impossible, mut harder) = (0, 0, 0);
    for seed in 0..90 {
        let mut dice = Dice::new(seed);
        let (count, places) = match seed % 3 {
            0 => (16, ["abc"; 5]),
            1 => (14, ["bcdfg", "a", "bch", "e", "ez"]),
            _ => (16, ["bcdfghijk", "a", "a", "e", "e"]),
        };
        let answers = made_up(count, places, &mut dice);
        let others = made_up(seed as usize % 4 + 1, ["abcdefg"; 5], &mut dice);
        let words = list(&format!("{answers}{others}"));
        let opener = dice.below(words.words().len());
        let totals = [false, true].map(|hard| {
            let settings = Settings::new().words(words.clone()).hard_mode(hard);
            let secrets: Vec<usize> = (0..answers.words().len()).collect();
            let expected = PlainSearch::new(&settings, &answers).after(opener, &secrets, !0, 6);
            let solver = Solver::new(&answers, &others).opener(words.words()[opener].clone());
            match solver.hard_mode(hard).solve(|_| ()) {
                Ok(plan) => assert_eq!(Some(plan.total()), expected, "seed {seed}, hard {hard}"),
                Err(SolveError::NoStrategy { .. }) => assert_eq!(None, expected, "seed {seed}"),
                Err(error) => panic!("seed {seed}: {error}"),
            }
            expected
        });
        solved += totals.iter().flatten().count();
        impossible += totals.iter().filter(|total| total.is_none()).count();
        harder += usize::from(totals[0] != totals[1]);
    }
    assert!(solved > 100 && impossible > 10 && harder > 10, "{solved} {impossible} {harder}");
}

#[test]
fn the_best_openers_are_those_of_plain_search() {
    for seed in 0..12 {
        let mut dice = Dice::new(seed);
        let places =
            [["abc"; 5], ["bcdfg", "a", "bch", "e", "ez"], ["bcdfghijk", "a", "a", "e", "e"]];
        let answers = made_up(14, places[seed as usize % 3], &mut dice);
        let others = made_up(4, ["abcdefg"; 5], &mut dice);
        let (words, hard) = (list(&format!("{answers}{others}")), seed % 2 == 1);
        let settings = Settings::new().words(words.clone()).hard_mode(hard);
        let plain = PlainSearch::new(&settings, &answers);
        let secrets: Vec<usize> = (0..answers.words().len()).collect();
        let total =
            |(at, word): (_, &Word)| Some((word.clone(), plain.after(at, &secrets, !0, 6)?));
        let mut expected: Vec<_> = words.words().iter().enumerate().filter_map(total).collect();
        expected.sort_by_key(|(_, total)| *total);
        for count in 1..=words.words().len() + 1 {
            let solver = Solver::new(&answers, &others).hard_mode(hard);
            let best = match solver.best_openers(count, &AtomicBool::new(false), |_| ()) {
                Err(SolveError::NoOpenerAtAll) => Vec::new(),
                found => found.unwrap().best,
            };
            assert_eq!(best, expected[..count.min(expected.len())], "seed {seed}");
        }
    }
}
