//! Games of hangman.

use parlour_engine::games::Hangman;
use parlour_engine::games::hangman::HangmanView;
use parlour_engine::words::Word;
use parlour_engine::{Dice, Game};

use super::{Families, shuffled};
use crate::house::House;
use crate::trace::{CHANCES, SECRET, Trace};

/// How many words of a list, and letters of an alphabet, are looked at.
const WORDS: usize = 2_000;
const LETTERS: usize = 100;
/// How many secrets each way of ending is played with.
const SECRETS: usize = 4;
const RANDOM_GAMES: usize = 50;

/// A secret, and the keys that hit and miss it.
struct Puzzle {
    setup: Trace,
    secret: String,
    hits: Vec<String>,
    misses: Vec<String>,
    chances: usize,
    /// How many of its letters stand in it more than once.
    repeats: usize,
}

impl Puzzle {
    fn new(setup: Trace, view: &HangmanView, dice: &mut Dice) -> Option<Self> {
        let secret = setup.secret()?.to_owned();
        let chances = setup.start(true).ok()?.view().screen.chances?;
        let keys = view.keys_of(&secret);
        let first_places =
            keys.iter().enumerate().filter(|(place, key)| !keys[..*place].contains(key));
        let hits: Vec<String> = first_places.map(|(_, key)| key.to_string()).collect();
        let others =
            view.words().keyboard().into_iter().filter(|key| !hits.iter().any(|hit| hit == key));
        let misses = shuffled(others.take(LETTERS).map(str::to_owned).collect(), dice);
        Some(Self {
            setup,
            secret,
            repeats: keys.len() - hits.len(),
            hits: shuffled(hits, dice),
            misses,
            chances,
        })
    }

    fn trace(&self, parts: &[&[String]]) -> Trace {
        Trace { inputs: parts.concat(), ..self.setup.clone() }
    }

    /// As many misses as lose, but for `spared`.
    fn losing(&self, spared: usize) -> &[String] {
        &self.misses[..(self.chances - spared).min(self.misses.len())]
    }

    /// After `before`, a win with the last chance and a loss.
    fn endings(&self, before: &[String]) -> [Trace; 2] {
        let fresh = |keys: &[String]| {
            keys.iter().filter(|key| !before.contains(key)).cloned().collect::<Vec<_>>()
        };
        [
            self.trace(&[before, &fresh(self.losing(1)), &fresh(&self.hits)]),
            self.trace(&[before, &fresh(self.losing(0))]),
        ]
    }
}

pub(super) fn families(house: &House, dice: &mut Dice) -> Families {
    let view = &Hangman::new(&house.settings).ok()?.view(None);
    let listed = shuffled(view.words().words().iter().map(Word::as_str).collect(), dice);
    let mut words = house.setup.secret().map_or(listed, |secret| vec![secret]);
    words.truncate(WORDS);
    let any: Vec<&str> = words.iter().copied().cycle().take(RANDOM_GAMES).collect();
    // A short word makes a short game.
    words.sort_by_key(|word| word.len());
    let puzzle = |word: &str, dice: &mut Dice| Puzzle::new(house.with(SECRET, word), view, dice);

    let mut each_letter = Vec::new();
    for key in view.words().keyboard().into_iter().take(LETTERS) {
        let has_letter = |word: &&&str| view.keys_of(word).iter().any(|own| own.as_str() == key);
        for word in words
            .iter()
            .find(has_letter)
            .into_iter()
            .chain(words.iter().find(|word| !has_letter(word)))
        {
            each_letter.push(Trace { inputs: vec![key.to_owned()], ..house.with(SECRET, word) });
        }
    }

    let mut repeated = Vec::new();
    for repeats in 1..=3 {
        let repeats_in = |word: &&&str| {
            let keys = view.keys_of(word);
            keys.len() - std::collections::BTreeSet::from_iter(&keys).len() == repeats
        };
        let puzzles =
            words.iter().filter(repeats_in).take(SECRETS).filter_map(|word| puzzle(word, dice));
        repeated.extend(puzzles.map(|puzzle| puzzle.trace(&[&puzzle.hits])));
    }

    let short: Vec<Puzzle> =
        words.iter().take(SECRETS * 3).filter_map(|word| puzzle(word, dice)).collect();
    let mut short: Vec<&Puzzle> =
        short.iter().filter(|puzzle| puzzle.hits.len() > 1 && !puzzle.misses.is_empty()).collect();
    short.sort_by_key(|puzzle| puzzle.repeats);
    let (mut endings, mut again, mut junk, mut late, mut other_chances, mut whole) =
        <(Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>)>::default();
    for chosen in short.into_iter().take(SECRETS) {
        let (hit, miss, secret) =
            (&chosen.hits[..1], &chosen.misses[..1], std::slice::from_ref(&chosen.secret));
        endings.extend(chosen.endings(&[]));
        endings.extend([
            chosen.trace(&[&chosen.hits]),
            chosen.trace(&[&chosen.hits[1..], chosen.losing(0)]),
        ]);
        again.extend([hit, miss].into_iter().flat_map(|key| chosen.endings(&[key, key].concat())));
        for text in ["", " ", "1", "?", &[hit, miss].concat().concat(), &chosen.secret] {
            junk.extend(
                chosen
                    .endings(&[text.to_owned()])
                    .into_iter()
                    .filter(|_| !view.allows_whole_word() || text.len() < 2),
            );
        }
        late.extend([
            chosen.trace(&[&chosen.hits, miss]),
            chosen.trace(&[chosen.losing(0), hit]),
            chosen.trace(&[chosen.losing(0), &chosen.misses[chosen.misses.len() - 1..]]),
        ]);
        for chances in [1, 2, 10].into_iter().filter(|_| !house.fixes(CHANCES)) {
            let other =
                Puzzle::new(house.adding(chosen.setup.clone(), CHANCES, chances), view, dice);
            other_chances.extend(other.iter().flat_map(|other| other.endings(&[])));
        }
        if view.allows_whole_word() {
            let wrong = [chosen.misses[0].repeat(chosen.hits.len() + chosen.repeats)];
            whole.extend([
                chosen.trace(&[secret]),
                chosen.trace(&[chosen.losing(1), secret]),
                chosen.trace(&[chosen.losing(1), &wrong]),
            ]);
            whole.push(chosen.trace(&[&wrong, &wrong, hit, secret]));
        }
    }

    let mut random = Vec::new();
    for word in any {
        let Some(chosen) = puzzle(word, dice) else { continue };
        // All but one hit and all but one chance, and then a key that ends the game.
        let mut keys = shuffled([&chosen.hits[1..], chosen.losing(1)].concat(), dice);
        keys.extend(
            dice.pick(&[chosen.hits.first(), chosen.losing(0).last()])
                .and_then(|guess| guess.cloned()),
        );
        random.push(chosen.trace(&[&keys]));
    }
    Some(vec![
        ("Each letter, right and wrong", each_letter),
        ("Words with repeated letters", repeated),
        ("A win with the last chance, and a loss", endings),
        ("The same letter again, and more play", again),
        ("Text that is no letter, and more play", junk),
        ("Letters after the end", late),
        ("Other numbers of chances", other_chances),
        ("Whole words", whole),
        ("Random games", random),
    ])
}
