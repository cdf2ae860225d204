//! Chooses one guess from what a player can see. Every budget here counts work, not time, so the
//! same position gives the same guess on every machine, and a list of any size is answered quickly.

use super::Spelling;
use super::lexicon::Lexicon;
use super::ranking::{rank, shortlist};
use super::scoring::{Columns, Pattern};
use super::search::{IMPOSSIBLE, Search};
use super::spelling::{number_answers, spell_all, spell_some};
use super::table::Table;
use crate::engine::{Dice, Level};
use crate::games::wordle::marks::unmet;
use crate::games::wordle::{GUESSES, LENGTH, Mark, WordleView};
use crate::words::{Usage, Word};

/// How many of the words that fit the medium player thinks of.
pub(super) const MEDIUM_WORDS: usize = 8;

/// Of a longer list of guesses, a sample of this size is considered.
const CONSIDERED_GUESSES: usize = 32_768;

/// A guess is judged on at most this many secrets.
const JUDGED_SECRETS: usize = 2_048;

/// About how many guesses times secrets are marked to find the most telling guess.
const JUDGED_PAIRS: usize = 300_000;

/// The search takes on at most this many secrets, with at most this many other guesses.
const SEARCHED_SECRETS: usize = 256;
const SEARCHED_GUESSES: usize = 16_384;
const SEARCH_BUDGET: u64 = 25_000_000;

pub(super) struct Guesser<'a> {
    view: &'a WordleView,
    spellings: Vec<Spelling>,
    clues: Vec<(Spelling, [Mark; LENGTH])>,
    last_guess: Option<u32>,
    /// The answers that fit every clue or, if the host chose another word, the guesses that do.
    fitting: Vec<u32>,
}

impl<'a> Guesser<'a> {
    /// `None` once the game is over.
    pub(super) fn new(view: &'a WordleView) -> Option<Self> {
        view.status().to_move().ok()?;
        let spellings = spell_all(view.guesses());
        let (mut clues, mut last_guess) = (Vec::new(), None);
        for clue in view.clues() {
            let spelling = view.guesses().spelling(clue.word()).try_into().ok()?;
            clues.push((spelling, clue.marks().try_into().ok()?));
            last_guess = view.guesses().position(clue.word()).map(|word| word as u32);
        }
        let answers = number_answers(view.answers(), view.guesses());
        let mut fitting = those_that_fit(&clues, &spellings, &answers);
        if fitting.is_empty() && answers.len() < spellings.len() {
            let all: Vec<u32> = (0..spellings.len() as u32).collect();
            fitting = those_that_fit(&clues, &spellings, &all);
        }
        Some(Self { view, spellings, clues, last_guess, fitting })
    }

    pub(super) fn choose(&self, level: Level, dice: &mut Dice) -> Option<Word> {
        let guess = match level {
            Level::Random => None,
            _ if self.fitting.is_empty() => self.explore(),
            Level::Easy => dice.pick(&self.fitting).copied(),
            Level::Medium => {
                let few = (0..MEDIUM_WORDS).filter_map(|_| dice.pick(&self.fitting).copied());
                rank(&self.spellings, &few.collect::<Vec<_>>(), &self.sample()).first().copied()
            }
            // Only a word that fits can win now, and nothing does better with two words left.
            _ if self.view.chances() == 1 || self.fitting.len() <= 2 => Some(self.fitting[0]),
            Level::Hard => self.most_telling(&self.allowed()),
            Level::Perfect => {
                let allowed = self.allowed();
                self.search(&allowed).or_else(|| self.most_telling(&allowed))
            }
        };
        Some(self.view.guesses().words()[guess? as usize].clone())
    }

    /// The guesses that the game would accept; of a very long list, a sample.
    fn allowed(&self) -> Vec<u32> {
        let binding = if self.view.hard_mode() { &self.clues[..] } else { &[] };
        let obeys = |&word: &u32| {
            let word = &self.spellings[word as usize];
            binding.iter().rev().all(|(guess, marks)| unmet(guess, marks, word).is_none())
        };
        let mut allowed: Vec<u32> =
            spread(0..self.spellings.len() as u32, CONSIDERED_GUESSES).collect();
        allowed.extend(spread(self.fitting.iter().copied(), JUDGED_SECRETS));
        // The last guess always obeys hard mode, so something is always left.
        allowed.extend(self.last_guess);
        allowed.sort();
        allowed.dedup();
        allowed.retain(obeys);
        allowed
    }

    /// With no listed word left, the guess that tries the most new letters helps a person most.
    fn explore(&self) -> Option<u32> {
        let tried: Vec<u32> = self.clues.iter().flat_map(|(guess, _)| *guess).collect();
        self.allowed().into_iter().min_by_key(|&word| {
            let word = self.spellings[word as usize];
            let wasted = |&at: &usize| tried.contains(&word[at]) || word[..at].contains(&word[at]);
            ((0..LENGTH).filter(wasted).count(), self.clues.iter().any(|clue| clue.0 == word))
        })
    }

    /// The secrets on which a guess is judged.
    fn sample(&self) -> Vec<Spelling> {
        spread(self.fitting.iter(), JUDGED_SECRETS)
            .map(|&own| self.spellings[own as usize])
            .collect()
    }

    fn most_telling(&self, allowed: &[u32]) -> Option<u32> {
        let secrets = self.sample();
        let most = JUDGED_PAIRS / secrets.len().max(64);
        let mut best = shortlist(&self.spellings, allowed, &secrets, most);
        // Letters alone undervalue a word that may win at once.
        if self.fitting.len() <= most {
            best.extend(&self.fitting);
        }
        self.sort_by_usage(&mut best);
        rank(&self.spellings, &best, &secrets).first().copied()
    }

    /// Of guesses that are equally good the first is taken: one that may win, else one that people know.
    fn sort_by_usage(&self, guesses: &mut [u32]) {
        let words = self.view.guesses().words();
        guesses.sort_by_cached_key(|guess| match self.fitting.binary_search(guess) {
            Ok(_) => (None, *guess),
            Err(_) => (Some(Usage::of(&words[*guess as usize]).rarity), *guess),
        });
    }

    /// The best guess that the budget finds of those that are sure to win in time.
    fn search(&self, allowed: &[u32]) -> Option<u32> {
        if self.fitting.len() > SEARCHED_SECRETS {
            return None;
        }
        let secrets = spell_some(&self.spellings, &self.fitting);
        let mut words = shortlist(&self.spellings, allowed, &secrets, SEARCHED_GUESSES);
        words.extend(&self.fitting);
        self.sort_by_usage(&mut words);
        words.dedup();
        let lexicon = Lexicon::new(spell_some(&self.spellings, &words));
        let secrets: Vec<u32> = (0..self.fitting.len() as u32).collect();
        let table = Table::new(&lexicon, &secrets)?;
        let mut search = Search::new(&table, self.view.hard_mode(), SEARCH_BUDGET);
        let position = search.start(self.view.chances().min(GUESSES));
        let best = search.solve(&position, IMPOSSIBLE, &|_| ());
        search.first_as_good(&position, best).map(|guess| words[guess as usize])
    }
}

/// The `words` that, as the secret, would have given every clue.
fn those_that_fit(
    clues: &[(Spelling, [Mark; LENGTH])],
    spellings: &[Spelling],
    words: &[u32],
) -> Vec<u32> {
    let (mut fitting, mut patterns) = (Vec::new(), Vec::new());
    // A batch at a time, so that the columns stay in the cache.
    for batch in words.chunks(2_048) {
        let columns = Columns::new(&spell_some(spellings, batch));
        let mut fits = vec![true; batch.len()];
        for (guess, marks) in clues {
            let seen = marks.iter().fold(0, |pattern, &mark| 3 * pattern + mark as Pattern);
            columns.as_secrets(*guess, &mut patterns);
            fits.iter_mut().zip(&patterns).for_each(|(fits, &own)| *fits &= own == seen);
        }
        fitting.extend(batch.iter().zip(fits).filter_map(|(&word, fits)| fits.then_some(word)));
    }
    fitting
}

/// At most `most` of the items, evenly spaced.
pub(super) fn spread<T>(
    items: impl ExactSizeIterator<Item = T>,
    most: usize,
) -> impl Iterator<Item = T> {
    let step = items.len().div_ceil(most).max(1);
    items.step_by(step)
}
