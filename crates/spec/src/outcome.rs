//! The one model of a run, from which every output is written.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::time::{Duration, SystemTime};

use parlour_engine::Screen;
use parlour_engine::wording::printable;
use pretty_assertions::StrComparison;

use super::definitions::Definition;
use super::difference;
use super::document::{Case, Step};
use super::world::journal::Journal;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Picture {
    Board(Box<Screen>),
    /// Lines of a terminal.
    Text(String),
}

/// What a reader sees after a step, or after one move of a turn loop.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub(super) picture: Picture,
    pub(super) caption: String,
}

impl Frame {
    pub(super) fn board(screen: Screen, caption: impl Into<String>) -> Self {
        Self { picture: Picture::Board(Box::new(screen)), caption: caption.into() }
    }

    pub(super) fn text(text: impl Into<String>) -> Self {
        Self { picture: Picture::Text(text.into()), caption: String::new() }
    }
}

/// Why a step failed. Anything printable converts to one.
#[derive(Debug)]
pub struct Failure {
    pub(super) message: String,
    /// The expected and the actual text.
    pub(super) texts: Option<Box<[String; 2]>>,
    pub expected: Option<Box<Screen>>,
    pub actual: Option<Box<Screen>>,
    /// What to call the two sides, if not "Expected" and "Actual".
    pub titles: Option<Box<[String; 2]>>,
}

/// Somebody's text, with line breaks but no other control characters.
pub(super) fn safe_lines(text: &str) -> String {
    text.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

impl<T: Display> From<T> for Failure {
    fn from(message: T) -> Self {
        let message = safe_lines(&message.to_string());
        Self { message, texts: None, expected: None, actual: None, titles: None }
    }
}

impl Failure {
    /// `what` should have been `expected`.
    pub(super) fn differs(what: &str, expected: &str, actual: &str) -> Self {
        let failure = Self::from(if expected.contains('\n') || actual.contains('\n') {
            format!("{what} is not as expected.")
        } else {
            format!("{what} should be \"{expected}\", but is \"{actual}\".")
        });
        failure.comparing(expected, actual)
    }

    /// With two texts for the report to set side by side.
    pub(super) fn comparing(mut self, expected: &str, actual: &str) -> Self {
        let texts = [expected, actual].map(safe_lines);
        self.message.extend(difference::note(&texts[0], &texts[1]).map(|note| format!("\n{note}")));
        self.texts = Some(Box::new(texts));
        self
    }

    pub(super) fn titles(&self) -> [&str; 2] {
        self.titles
            .as_deref()
            .map_or(["Expected", "Actual"], |titles| titles.each_ref().map(String::as_str))
    }

    /// The cause, the difference and the boards, in colour.
    pub(super) fn in_colour(&self) -> String {
        let mut parts = vec![self.message.clone()];
        if let Some([expected, actual]) = self.texts.as_deref()
            && (expected.contains('\n') || actual.contains('\n'))
        {
            let diff =
                StrComparison::new(&format!("{expected}\n"), &format!("{actual}\n")).to_string();
            let lines = diff.split_once('\n').map_or("", |(_, lines)| lines);
            parts.push(format!("Difference (< expected, > actual):\n{}", lines.trim_end()));
        }
        for (title, board) in self.titles().into_iter().zip([&self.expected, &self.actual]) {
            let title = if self.titles.is_some() { title } else { &format!("{title} board") };
            let drawn = board.iter().map(|board| safe_lines(&board.to_string()));
            parts.extend(drawn.map(|board| format!("{title}:\n{board}")));
        }
        parts.join("\n\n")
    }

    pub(super) fn in_plain(&self) -> String {
        anstream::adapter::strip_str(&self.in_colour()).to_string()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Failed,
    /// A step after one that failed, or a scenario that is put aside.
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

#[derive(Debug)]
pub struct StepOutcome {
    pub verdict: Verdict,
    pub(super) definition: Option<&'static Definition>,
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
}

impl<'a> Outcome<'a> {
    pub fn skipped(case: Case<'a>) -> Self {
        let skipped = |step: &Step| {
            let definition = super::definitions::find(&step.text, step.role).ok();
            StepOutcome {
                verdict: Verdict::Skipped,
                definition,
                took: Duration::ZERO,
                frames: Vec::new(),
            }
        };
        let steps = case.steps().iter().map(skipped).collect();
        let started = SystemTime::now();
        Self { case, started, steps, failure: None, is_skipped: true, note: None, journal: None }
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
    pub(super) fn culprit(&self) -> Option<usize> {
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
}

/// The command that runs a scenario again.
#[derive(Clone, Copy)]
pub enum Rerun<'a> {
    /// It is given the scenario's `path:line`.
    WithPlace(&'a str),
    /// It runs them all.
    Whole(&'a str),
}

pub struct Run<'a> {
    /// In the order of the files, and of the lines in each.
    pub outcomes: Vec<Outcome<'a>>,
    pub undefined: Vec<Undefined>,
    /// The README of each folder that has one.
    pub readmes: &'a BTreeMap<String, String>,
    pub started: SystemTime,
    pub finished: SystemTime,
    /// The seed of the order, if the scenarios were shuffled.
    pub seed: Option<u64>,
    pub rerun: Rerun<'a>,
    /// Where the glossary finds its examples.
    pub built_in: Option<super::sources::BuiltIn>,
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
