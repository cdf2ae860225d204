//! The exact solver: splits the answers by the opener, and searches each group on its own.

use std::cmp::Reverse;
use std::fmt;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use super::group::{Group, Outcome};
use super::guesser::spread;
use super::lexicon::Lexicon;
use super::plan::{Plan, Tree};
use super::ranking::rank;
use super::scoring::{Columns, PATTERNS, Pattern, WIN, marks};
use super::spelling::{number_answers, spell_all, spell_some};
use super::threads::share_out;
use crate::engine::cancel;
use crate::engine::wording::counted;
use crate::games::wordle::{GUESSES, LENGTH, Mark};
use crate::words::{Word, WordList};

/// How many openers are tried when none is given.
const OPENERS: usize = 10;

/// With more answers than this, a plan cannot be finished in a moment, so one is drafted first.
const DRAFTED_FROM: usize = 4_000;

const MOST_ANSWERS: usize = 20_000;
const MOST_GUESSES: usize = 100_000;

/// Finds by search the fewest guesses, summed over all answers, that win every game in time.
///
/// ```
/// # use parlour_engine as parlour;
/// use parlour::bots::wordle::Solver;
///
/// let answers = "batch\ncatch\nlatch\nmatch".parse()?;
/// let plan = Solver::new(&answers, &"climb".parse()?).solve(|_| ())?;
/// assert_eq!((plan.opener().as_str(), plan.total()), ("climb", 8));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Solver {
    pub(super) answers: WordList,
    pub(super) guesses: WordList,
    pub(super) opener: Option<Word>,
    pub(super) hard: bool,
    pub(super) threads: usize,
}

impl Solver {
    /// A solver for the five-letter words of these lists. An answer can always be guessed.
    pub fn new(answers: &WordList, guesses: &WordList) -> Self {
        let (answers, guesses) = (answers.of_length(LENGTH), guesses.union(answers));
        Self { answers, guesses: guesses.of_length(LENGTH), opener: None, hard: false, threads: 1 }
    }

    /// Fixes the first guess. Without one, the solver takes the best of the ten openers that split
    /// the answers most finely. A strong opener takes under a second, a very weak one far longer.
    pub fn opener(self, opener: Word) -> Self {
        Self { opener: Some(opener), ..self }
    }

    /// Makes every guess use every clue.
    pub fn hard_mode(self, hard: bool) -> Self {
        Self { hard, ..self }
    }

    /// Searches on up to this many threads, and no more than there are cores: further ones would
    /// only make it slow to stop. The plan is the same for any number.
    #[cfg(feature = "threads")]
    pub fn threads(self, threads: std::num::NonZeroUsize) -> Self {
        let cores = std::thread::available_parallelism().unwrap_or(threads);
        Self { threads: threads.min(cores).get(), ..self }
    }

    /// Finds the best plan, and plays it against every answer. `progress` hears roughly what share
    /// of the work is done, from 0 to 1.
    ///
    /// # Errors
    /// Lists or an opener that cannot be used, or answers that cannot all be found in time.
    pub fn solve(&self, progress: impl Fn(f64) + Sync) -> Result<Plan, SolveError> {
        self.solve_until(&AtomicBool::new(false), progress)
    }

    /// The same, but once `stop` is set it gives the best plan that it can soon find. To end that
    /// too, [cancel](crate::cancel) it: a plan that is ready by then is still given.
    pub fn solve_until(
        &self,
        stop: &AtomicBool,
        progress: impl Fn(f64) + Sync,
    ) -> Result<Plan, SolveError> {
        let plans = self.plans(stop, progress)?;
        let is_cut_short = is_stopped(stop);
        let best = plans.into_iter().min_by_key(|plan| (plan.total(), Reverse(plan.lower_bound())));
        let mut best =
            best.ok_or(if is_cut_short { SolveError::Stopped } else { SolveError::NoOpener })?;
        best.is_cut_short = is_cut_short;
        Ok(best)
    }

    /// A plan for each opener that was tried and has one.
    pub(super) fn plans(
        &self,
        stop: &AtomicBool,
        progress: impl Fn(f64) + Sync,
    ) -> Result<Vec<Plan>, SolveError> {
        self.check_sizes()?;
        let lexicon = Lexicon::new(spell_all(&self.guesses));
        let answers = number_answers(&self.answers, &self.guesses);
        let openers = self.openers(&lexicon, &answers)?;
        let (mut plans, at_once) = (Vec::new(), AtomicBool::new(true));
        let draft = (answers.len() > DRAFTED_FROM).then_some((openers[0], &at_once));
        let searches: Vec<_> =
            draft.into_iter().chain(openers.iter().map(|&own| (own, stop))).collect();
        for (tried, &(opener, stop)) in searches.iter().enumerate() {
            if is_stopped(stop) && !plans.is_empty() {
                break;
            }
            let progress = |share| progress((tried as f64 + share) / searches.len() as f64);
            match self.open_with(opener, &lexicon, &answers, stop, &progress) {
                Ok(tree) => plans.push(
                    Plan::replay(&tree, &self.answers, &self.guesses, self.hard)
                        .map_err(SolveError::Replay)?,
                ),
                Err(SolveError::Stopped) => {}
                Err(SolveError::NoStrategy { .. }) if self.opener.is_none() => {}
                Err(error) => return Err(error),
            }
        }
        progress(1.0);
        Ok(plans)
    }

    pub(super) fn check_sizes(&self) -> Result<(), SolveError> {
        match (self.answers.words().len(), self.guesses.words().len()) {
            (0, _) => Err(SolveError::NoAnswers),
            (..=MOST_ANSWERS, ..=MOST_GUESSES) => Ok(()),
            _ => Err(SolveError::TooManyWords),
        }
    }

    fn openers(&self, lexicon: &Lexicon, answers: &[u32]) -> Result<Vec<u32>, SolveError> {
        let Some(opener) = &self.opener else {
            let all: Vec<u32> = (0..lexicon.spellings.len() as u32).collect();
            let sample: Vec<u32> = spread(answers.iter().copied(), DRAFTED_FROM).collect();
            let ranked = rank(&lexicon.spellings, &all, &spell_some(&lexicon.spellings, &sample));
            return Ok(ranked.into_iter().take(OPENERS).collect());
        };
        let number = self.guesses.position(opener);
        Ok(vec![number.ok_or_else(|| SolveError::UnknownOpener(opener.clone()))? as u32])
    }

    fn open_with(
        &self,
        opener: u32,
        lexicon: &Lexicon,
        answers: &[u32],
        stop: &AtomicBool,
        progress: &(impl Fn(f64) + Sync),
    ) -> Result<(Tree, usize), SolveError> {
        let groups = groups(opener, lexicon, answers);
        // A group's work is taken to be the square of its size.
        let weight = |secrets: &[u32]| secrets.len().pow(2);
        let whole: usize = groups.iter().map(|(_, secrets)| weight(secrets)).sum();
        let done = AtomicUsize::new(0);
        let solve = |&(pattern, ref secrets): &(Pattern, Vec<u32>)| {
            let counted = std::cell::Cell::new(0);
            let report = |share: f64| {
                let now = (share * weight(secrets) as f64) as usize;
                let more = now.saturating_sub(counted.get());
                counted.set(counted.get() + more);
                progress((done.fetch_add(more, Relaxed) + more) as f64 / whole as f64);
            };
            let outcome = Group { lexicon, clue: (opener, pattern), secrets, hard: self.hard }
                .solve(stop, &report);
            report(1.0);
            match outcome {
                Outcome::Found(tree, floor) => Ok(((pattern, tree), floor as usize)),
                Outcome::OutOfMemory => Err(SolveError::OutOfMemory),
                Outcome::Unknown => Err(SolveError::Stopped),
                Outcome::Impossible => Err(SolveError::NoStrategy {
                    opener: self.guesses.words()[opener as usize].clone(),
                    marks: marks(pattern).to_vec(),
                    answers: secrets.len(),
                }),
            }
        };
        let (next, floors): (_, Vec<usize>) =
            share_out(&groups, self.threads, || &solve)?.into_iter().unzip();
        Ok((Tree::new(opener, next), answers.len() + floors.iter().sum::<usize>()))
    }
}

pub(super) fn is_stopped(stop: &AtomicBool) -> bool {
    stop.load(Relaxed) || cancel::is_requested()
}

/// The answers that give `opener` each pattern but the win, largest group first.
fn groups(opener: u32, lexicon: &Lexicon, answers: &[u32]) -> Vec<(Pattern, Vec<u32>)> {
    let mut patterns = Vec::new();
    let secrets = Columns::new(&spell_some(&lexicon.spellings, answers));
    secrets.as_secrets(lexicon.spelling(opener), &mut patterns);
    let mut groups = vec![Vec::new(); PATTERNS];
    for (pattern, &answer) in patterns.into_iter().zip(answers) {
        groups[usize::from(pattern)].push(answer);
    }
    let mut groups: Vec<_> = (0..WIN).zip(groups).filter(|(_, own)| !own.is_empty()).collect();
    groups.sort_by_key(|(_, secrets)| Reverse(secrets.len()));
    groups
}

/// Why a [`Solver`] has no plan.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// No answer has five letters.
    NoAnswers,
    /// There are over 20,000 answers or 100,000 guesses.
    TooManyWords,
    /// The opener is in neither list.
    UnknownOpener(Word),
    /// It is proven that no play wins every game after this opener.
    #[non_exhaustive]
    NoStrategy {
        /// The first guess.
        opener: Word,
        /// Marks for it after which some answer cannot be found in time.
        marks: Vec<Mark>,
        /// How many answers give those marks.
        answers: usize,
    },
    /// No opener was given, and none of those tried wins every game.
    NoOpener,
    /// It is proven that no opener wins every game.
    NoOpenerAtAll,
    /// The table for a proof would be over 1 GiB.
    TooManyToProve,
    /// A search in hard mode outgrew 1 GiB.
    OutOfMemory,
    /// The search was stopped before it had a way to win every game.
    Stopped,
    /// The real game refused or beat the plan with this answer, which is a fault in the solver.
    Replay(Word),
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoAnswers => f.write_str("The list of answers has no word of five letters."),
            Self::TooManyWords => write!(
                f,
                "The solver takes at most {MOST_ANSWERS} answers and {MOST_GUESSES} guesses."
            ),
            Self::UnknownOpener(opener) => write!(
                f,
                "The opener \"{opener}\" is not a five-letter word of either list. Choose another."
            ),
            Self::NoStrategy { opener, marks, answers } => {
                let marks: String =
                    marks.iter().map(|&own| ['-', 'Y', 'G'][own as usize]).collect();
                write!(
                    f,
                    "No strategy that opens with \"{opener}\" wins every game in {GUESSES} guesses: \
                     after the marks {marks}, {} fit and no play is sure to find the right one \
                     in time. Try another opener.",
                    counted(*answers, "answer")
                )
            }
            Self::NoOpener => write!(
                f,
                "No strategy wins every game in {GUESSES} guesses with any of the most promising \
                 openers ({OPENERS} at most were tried). Try them all with --prove, or add words to the guesses."
            ),
            Self::NoOpenerAtAll => write!(f, "No strategy wins every game in {GUESSES} guesses, with any opener. Add words to the guesses."),
            Self::TooManyToProve => f.write_str("To prove the best opener, the answers times the guesses must be under 1,073,741,824."),
            Self::Stopped => f.write_str("The search was stopped before it had a strategy that wins every game. Give it more time to find one, if there is one."),
            Self::OutOfMemory => f.write_str("The search outgrew 1 GiB. Try a stronger opener."),
            Self::Replay(answer) => write!(
                f,
                "The plan failed in a real game against \"{answer}\". Please report this fault."
            ),
        }
    }
}

impl std::error::Error for SolveError {}
