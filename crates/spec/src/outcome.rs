//! The one model of a run, from which every output is written.

use std::collections::BTreeMap;
use std::time::{Duration, SystemTime};

use parlour_engine::wording::printable;
use parlour_engine::{AnyMatch, Refusal, View};

use crate::document::{Case, Role, Step};
use crate::evidence::{Failure, Frame};
use crate::expression::Match;
use crate::shelf::Shelf;
use crate::world::journal::{Journal, Seen};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Failed,
    /// A step after one that failed, or a scenario that is put aside.
    #[default]
    Skipped,
    Undefined,
    Ambiguous,
}

impl Verdict {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::Skipped => "skipped",
            Self::Undefined => "undefined",
            Self::Ambiguous => "ambiguous",
        }
    }
}

/// One of the steps that a phrase stood for.
#[derive(Debug)]
pub(crate) struct Part {
    /// With its keyword.
    pub(crate) text: String,
    /// `path:line`, in a phrase book of the user's.
    pub(crate) place: Option<String>,
}

impl Part {
    pub(crate) fn of(role: Option<Role>, text: &str, place: Option<String>) -> Self {
        let keyword = role.map_or("*".to_owned(), |role| format!("{role:?}"));
        Self { text: format!("{keyword} {text}"), place }
    }
}

#[derive(Debug, Default)]
pub struct StepOutcome {
    pub verdict: Verdict,
    /// The step or phrase that the sentence fits; several, if it is ambiguous.
    pub(crate) matches: Vec<Match>,
    /// What a phrase stood for, and which of those failed.
    pub(crate) parts: Vec<Part>,
    pub(crate) part: Option<usize>,
    /// What it asked about, if it checked anything.
    pub seen: Option<Seen>,
    pub(crate) looks_at_the_board: bool,
    /// Whether its table or doc string draws the board, as the report does too.
    pub(crate) draws_the_board: bool,
    pub(super) took: Duration,
    /// Empty if the step left the last frame as it was.
    pub frames: Vec<Frame>,
}

#[derive(Debug)]
pub struct Outcome<'a> {
    pub case: Case<'a>,
    pub started: SystemTime,
    pub steps: Vec<StepOutcome>,
    /// The line at fault, and why.
    pub failure: Option<(usize, Failure)>,
    pub is_skipped: bool,
    /// Why it was skipped, or what its passing does not show.
    pub note: Option<String>,
    pub journal: Option<Box<Journal>>,
    pub ending: Option<Box<Ending>>,
}

/// The game as a scenario left it.
#[derive(Debug)]
pub struct Ending {
    pub game: Box<dyn AnyMatch>,
    /// The game as the scenario sees it.
    pub view: View,
    /// Whether the latest move was refused.
    pub was_refused: bool,
    /// That refusal, if no step has checked it.
    pub unchecked: Option<Refusal>,
}

impl<'a> Outcome<'a> {
    pub fn skipped(case: Case<'a>) -> Self {
        let steps = case.written_steps().map(|_| StepOutcome::default()).collect();
        let (started, (failure, note, journal, ending)) = (SystemTime::now(), Default::default());
        Self { case, started, steps, failure, is_skipped: true, note, journal, ending }
    }

    /// Passed, failed or skipped.
    pub fn verdict(&self) -> Verdict {
        match (&self.failure, self.is_skipped) {
            (Some(_), _) => Verdict::Failed,
            (None, true) => Verdict::Skipped,
            (None, false) => Verdict::Passed,
        }
    }

    /// The place among its steps of the one to blame for a failure.
    pub fn culprit(&self) -> Option<usize> {
        self.steps
            .iter()
            .position(|step| !matches!(step.verdict, Verdict::Passed | Verdict::Skipped))
    }

    pub(super) fn took(&self) -> Duration {
        self.steps.iter().map(|step| step.took).sum()
    }

    /// Whether it failed with no step to blame: a mistaken file, or a scenario that checks nothing.
    pub(super) fn failed_as_a_whole(&self) -> bool {
        self.failure.is_some() && self.culprit().is_none()
    }

    /// The failure with its place, as plain text.
    pub fn explanation(&self) -> Option<String> {
        let (line, failure) = self.failure.as_ref()?;
        Some(format!("{}:{line}: {}", printable(&self.case.document.path), failure.in_plain()))
    }
}

/// A step that no definition matches.
pub struct Undefined {
    pub(super) path: String,
    pub(super) step: Step,
    pub(super) advice: String,
    /// To paste into a phrase book.
    pub(super) phrase: String,
}

/// The command that runs a scenario again.
#[derive(Clone, Copy)]
pub enum Rerun<'a> {
    /// It is given the scenario's `path:line`.
    WithPlace(&'a str),
    /// It runs them all.
    Whole(&'a str),
}

/// What a run's page is for.
#[derive(Clone, Copy)]
pub enum Edition<'a> {
    /// One file, which names the command that would serve it, if there is one.
    Offline(Option<&'a str>),
    /// It links to its styles and scripts, and holds the text of each scenario.
    Served,
    /// One file about another program. Only its first `listed` outcomes are differences of their own.
    Verification { headline: &'a str, listed: usize },
}

pub struct Run<'a> {
    /// In the order of the files, and of the lines in each.
    pub outcomes: Vec<Outcome<'a>>,
    pub undefined: Vec<Undefined>,
    /// The README of each folder that has one.
    pub readmes: &'a BTreeMap<String, String>,
    /// Whether the paths are those of files, beside which there may be images.
    pub is_on_disk: bool,
    pub edition: Edition<'a>,
    pub started: SystemTime,
    pub finished: SystemTime,
    /// The seed of the order, if the scenarios were shuffled.
    pub seed: Option<u64>,
    pub rerun: Rerun<'a>,
    pub shelf: &'a Shelf,
    pub catalog: &'a parlour_engine::Catalog,
}

impl<'a> Run<'a> {
    pub(super) fn by_document(&self) -> impl Iterator<Item = &[Outcome<'a>]> {
        self.outcomes.chunk_by(|a, b| std::ptr::eq(a.case.document, b.case.document))
    }

    /// Each scenario that failed, the line at fault, and why.
    pub(super) fn failures(&self) -> impl Iterator<Item = (&Outcome<'a>, usize, &Failure)> {
        self.outcomes
            .iter()
            .filter_map(|outcome| outcome.failure.as_ref().map(|(line, why)| (outcome, *line, why)))
    }

    pub(super) fn took(&self) -> Duration {
        self.finished.duration_since(self.started).unwrap_or_default()
    }

    pub(super) fn rerun(&self, case: &Case<'_>) -> String {
        let place = printable(&case.place());
        // A path that begins with a hyphen would be read as an option.
        let place = if place.starts_with('-') { format!("./{place}") } else { place };
        let flag = if case.is_put_aside() { " --include-ignored" } else { "" };
        match self.rerun {
            Rerun::WithPlace(command) => {
                format!("{command} {}{flag}", shlex::try_quote(&place).unwrap_or_default())
            }
            Rerun::Whole(command) => command.to_owned(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Totals {
    pub(super) passed: usize,
    pub(super) failed: usize,
    pub(super) skipped: usize,
}

impl Totals {
    pub(super) fn of(outcomes: &[Outcome<'_>]) -> Self {
        let count =
            |verdict| outcomes.iter().filter(|outcome| outcome.verdict() == verdict).count();
        Self {
            passed: count(Verdict::Passed),
            failed: count(Verdict::Failed),
            skipped: count(Verdict::Skipped),
        }
    }

    /// Failed if any did, and skipped if none ran.
    pub(super) fn verdict(self) -> Verdict {
        match self {
            Self { failed: 1.., .. } => Verdict::Failed,
            Self { passed: 0, .. } => Verdict::Skipped,
            _ => Verdict::Passed,
        }
    }
}
