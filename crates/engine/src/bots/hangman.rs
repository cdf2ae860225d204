//! Hangman's computer player. A hint is the perfect player's letter.
//!
//! | level | chooses |
//! | --- | --- |
//! | easy | any letter that some word that fits has |
//! | medium | a letter of one word that fits, so common letters come up more often |
//! | hard | the letter that the most words that fit have |
//! | perfect | the letter that wins the most games when each is played out as hard would |
//!
//! Where the whole word may be guessed, each names it once only one word fits.

use std::cmp::Reverse;

use crate::engine::{Dice, Hint, Level, Secret, Strategy};
use crate::games::hangman::{Hangman, HangmanView, Letter};
use crate::words::Word;
use crate::words::list::NOT_A_LETTER;

/// Letters are counted in at most this many words.
const SAMPLE: usize = 10_000;

/// How many places of words the perfect player may look at while playing games out.
const BUDGET: usize = 500_000;

/// A word's letters, as places in the list's alphabet.
type Spelling<'a> = &'a [u32];

impl Strategy for Hangman {
    fn choose(view: &HangmanView, level: Level, dice: &mut Dice) -> Option<Letter> {
        Guesser::new(view)?.choose(level, dice)
    }

    fn hint(view: &HangmanView) -> Option<Hint> {
        let mut guesser = Guesser::new(view)?;
        let letter = guesser.choose(Level::Perfect, &mut Dice::new(0))?;
        let (fitting, number) =
            (&guesser.fitting, guesser.alphabet.binary_search(&letter.as_str()).ok());
        let having = fitting
            .iter()
            .filter(|word| number.is_some_and(|place| word.contains(&(place as u32))));
        let reason = match (fitting.len(), having.count()) {
            (0, _) if view.words().words().is_empty() => "It has not been tried.".to_owned(),
            (0, _) => "It is the commonest letter left.".to_owned(),
            (1, 0) => "It is that word.".to_owned(),
            (1, _) => "It is in that word.".to_owned(),
            (_, having) => format!("It is in {having} of them."),
        };
        Some(Hint::new(letter).with_remaining(fitting.len()).with_reason(reason))
    }

    fn counts_secret(view: &HangmanView, secret: &Secret) -> bool {
        view.words().contains(&Word::from_tidy(secret.reveal()))
    }
}

struct Guesser<'a> {
    view: &'a HangmanView,
    alphabet: Vec<&'a str>,
    /// For each letter of the alphabet, whether it has been chosen.
    tried: Vec<bool>,
    fitting: Vec<Spelling<'a>>,
    /// The word that fits, if there is just one.
    only: Option<&'a Word>,
    budget: usize,
}

/// How some games went, in all. Better compares less.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Tally {
    lost: usize,
    misses: usize,
}

impl<'a> Guesser<'a> {
    /// `None` once the game is over.
    fn new(view: &'a HangmanView) -> Option<Self> {
        view.status().to_move().ok()?;
        let alphabet: Vec<&str> = view.words().alphabet().collect();
        let number =
            |letter: &str| alphabet.binary_search(&letter).map_or(NOT_A_LETTER, |at| at as u32);
        let mut tried = vec![false; alphabet.len()];
        let (tried_words, tried_letters): (Vec<_>, Vec<_>) =
            view.guessed().iter().partition(|guess| guess.is_word);
        let tried_words: Vec<_> =
            tried_words.iter().map(|guess| view.keys_of(guess.as_str())).collect();
        for letter in tried_letters {
            tried[number(letter.as_str()) as usize] = true;
        }
        let shown: Vec<Option<u32>> =
            view.pattern().map(|place| Some(number(&view.words().keys_of(place?)))).collect();
        let fits = |(word, spelling): &(&Word, Spelling)| {
            let place_fits = |(shown, &letter): (&Option<u32>, &u32)| match *shown {
                Some(shown) => shown == letter,
                None => tried.get(letter as usize) == Some(&false),
            };
            spelling.len() == shown.len()
                && shown.iter().zip(*spelling).all(place_fits)
                && (!spelling.contains(&NOT_A_LETTER) || has_same_signs(view, word))
                && (tried_words.is_empty() || !tried_words.contains(&view.keys_of(word.as_str())))
        };
        let words = view.words().words().iter().zip(view.words().spellings());
        let (words, fitting): (Vec<&Word>, _) = words.filter(fits).unzip();
        let only = words.first().copied().filter(|_| words.len() == 1);
        Some(Self { view, alphabet, tried, fitting, only, budget: BUDGET })
    }

    fn choose(&mut self, level: Level, dice: &mut Dice) -> Option<Letter> {
        let letter = match level {
            Level::Random => None,
            _ if let Some(word) = self.only.filter(|_| self.view.whole_word) => {
                return Some(self.view.plain(word.as_str()));
            }
            _ if self.fitting.is_empty() => self.commonest_in_list(),
            Level::Easy => dice.pick(&self.ranked(&self.fitting)).copied(),
            Level::Medium => {
                let word = *dice.pick(&self.fitting)?;
                dice.pick(&self.ranked(&[word])).copied()
            }
            Level::Hard => self.ranked(&self.fitting).first().copied(),
            Level::Perfect => self.look_ahead(),
        };
        Some(Letter::from_alphabet(self.alphabet[letter? as usize]))
    }

    /// For a host's word from outside the list, the language is the only guide.
    fn commonest_in_list(&self) -> Option<u32> {
        let list = self.view.words();
        let words: Vec<_> =
            list.spellings().step_by(list.words().len().div_ceil(SAMPLE).max(1)).collect();
        let untried = || self.tried.iter().position(|tried| !tried).map(|at| at as u32);
        self.ranked(&words).first().copied().or_else(untried)
    }

    /// The untried letters of `words`, those that most words have first.
    fn ranked(&self, words: &[Spelling]) -> Vec<u32> {
        let mut letters = Vec::new();
        for word in words.iter().step_by(words.len().div_ceil(SAMPLE).max(1)) {
            for (place, &letter) in word.iter().enumerate() {
                let untried = self.tried.get(letter as usize) == Some(&false);
                if untried && !word[..place].contains(&letter) {
                    letters.push(letter);
                }
            }
        }
        letters.sort_unstable();
        let mut runs: Vec<&[u32]> = letters.chunk_by(u32::eq).collect();
        runs.sort_by_key(|run| Reverse(run.len()));
        runs.iter().map(|run| run[0]).collect()
    }

    /// Plays out the commonest letters, as many as the budget allows, and takes the best.
    fn look_ahead(&mut self) -> Option<u32> {
        let (words, chances) = (self.fitting.clone(), self.view.chances());
        let letters = self.ranked(&words);
        let play_out = |&letter: &u32| Some((self.play_out(&words, letter, chances)?, letter));
        let best = letters.iter().map_while(play_out).min_by_key(|&(tally, _)| tally);
        best.map(|(_, letter)| letter).or(letters.first().copied())
    }

    /// Plays `letter` against each of `words`, and then always the commonest letter.
    /// `None` if the budget runs out.
    fn play_out(&mut self, words: &[Spelling], letter: u32, chances: usize) -> Option<Tally> {
        self.budget = self.budget.checked_sub(words.len() * words[0].len())?;
        // Past 64 places, which only a Korean phrase can have, the first go unseen.
        let places =
            |word: Spelling| word.iter().fold(0, |bits, &own| bits << 1 | u64::from(own == letter));
        let mut words = words.to_vec();
        words.sort_by_cached_key(|word| places(word));
        self.tried[letter as usize] = true;
        let mut groups = words.chunk_by(|a, b| places(a) == places(b));
        let tally = groups.try_fold(Tally::default(), |sum, group| {
            let missed = usize::from(places(group[0]) == 0);
            let rest = match chances - missed {
                0 => Tally { lost: group.len(), misses: 0 },
                _ if group.len() == 1 => Tally::default(),
                left => self.play_out(group, *self.ranked(group).first()?, left)?,
            };
            let misses = sum.misses + rest.misses + missed * group.len();
            Some(Tally { lost: sum.lost + rest.lost, misses })
        });
        self.tried[letter as usize] = false;
        tally
    }
}

/// Spellings do not tell a space from a hyphen, but the text does.
fn has_same_signs(view: &HangmanView, word: &Word) -> bool {
    let keys = view.words().keys_of(word.as_str());
    let mut places = view.pattern().zip(view.words().letters(&keys));
    places.all(|(shown, own)| shown.is_none_or(|shown| view.words().keys_of(shown) == own))
}
