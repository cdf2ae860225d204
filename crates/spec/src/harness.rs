//! The command lines of `parlour spec`, and of a test target as cargo and nextest call it.
//!
//! `libtest-mimic` would not do: it has no `--shuffle` or `--report-time`, takes one filter and no
//! flags of ours, and runs the tests itself, which is cucumber's job here.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use parlour_engine::Dice;

use super::console::Detail;
use super::document::Case;
use super::select::Filters;

/// The options that both command lines have.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct Options {
    #[command(flatten)]
    pub(super) filters: Filters,
    /// Write index.html, junit.xml, cucumber.json and messages.ndjson into this folder
    #[arg(long, value_name = "DIR")]
    pub(super) report: Option<PathBuf>,
    /// List the selected scenarios without running them
    #[arg(long)]
    pub(super) list: bool,
    /// Add a phrase book that serves every feature file
    #[arg(long, value_name = "FILE")]
    pub phrases: Vec<PathBuf>,
    /// Print the glossary of steps, or only those that have this word
    #[arg(long, value_name = "WORD")]
    pub(super) steps: Option<Option<String>>,
    /// With --steps, print them as JSON
    #[arg(long, requires = "steps")]
    pub(super) json: bool,
    /// Run again whenever a file changes
    #[arg(long, conflicts_with_all = ["list", "steps"])]
    pub watch: bool,
    /// Run the scenarios tagged @skip or @wip too
    #[arg(long)]
    pub(super) include_ignored: bool,
    /// Stop at the first failure
    #[arg(long)]
    pub(super) fail_fast: bool,
    /// Name every scenario, and show what each phrase stood for
    #[arg(long, short)]
    pub(super) verbose: bool,
}

/// Runs the feature files. Takes the usual arguments of a Rust test, too.
#[derive(Debug, Default, clap::Parser)]
#[command(args_override_self = true)]
pub struct Harness {
    /// A feature file, a folder, FILE:LINE, or a word of a scenario's path or name
    #[arg(value_name = "FILTER")]
    filters: Vec<String>,
    #[command(flatten)]
    pub options: Options,
    /// Take each filter as a whole name, as --list prints it
    #[arg(long)]
    exact: bool,
    /// Leave out scenarios whose path or name holds this
    #[arg(long, value_name = "FILTER")]
    skip: Vec<String>,
    /// Run only the scenarios tagged @skip or @wip
    #[arg(long)]
    pub(super) ignored: bool,
    /// When to use colour
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    color: clap::ColorChoice,
    /// How to print the results
    #[arg(long, default_value = "pretty")]
    pub(super) format: Format,
    /// The same as --format terse
    #[arg(long, short)]
    quiet: bool,
    /// Show how long each scenario took
    #[arg(long)]
    pub(super) report_time: bool,
    /// Run the scenarios in a random order
    #[arg(long)]
    shuffle: bool,
    /// Run them in the order of this seed
    #[arg(long, value_name = "SEED")]
    shuffle_seed: Option<u64>,
    /// Also write each scenario's verdict and name to this file
    #[arg(long, value_name = "PATH")]
    pub(super) logfile: Option<PathBuf>,
    #[command(flatten)]
    _accepted: Accepted,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
pub(super) enum Format {
    /// A line for each file
    #[default]
    Pretty,
    /// Only failures and totals
    Terse,
    /// The events of Rust's own test harness
    Json,
    /// JUnit XML
    Junit,
}

/// What the standard harness takes and a run of scenarios has no use for.
#[derive(Debug, Default, clap::Args)]
struct Accepted {
    #[arg(long, hide = true, action = clap::ArgAction::Count)]
    #[arg(aliases = ["no-capture", "show-output", "test", "bench", "ensure-time"])]
    #[arg(aliases = ["exclude-should-panic", "force-run-in-process"])]
    nocapture: u8,
    #[arg(long, hide = true, short = 'Z')]
    test_threads: Vec<String>,
}

fn is_path(filter: &str) -> bool {
    filter.contains(['/', '\\']) || filter.contains(".feature")
}

impl Harness {
    pub fn with(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    /// The paths to read; none means all.
    pub(super) fn paths(&self) -> Vec<String> {
        if !self.exact {
            return self.filters.iter().filter(|filter| is_path(filter)).cloned().collect();
        }
        // Nextest starts a process for each name, so read only the file that has it.
        let file = |name: &String| {
            let ends =
                [".feature:", ".feature.md:"].map(|end| Some(name.find(end)? + end.len() - 1));
            Some(name[..ends.into_iter().flatten().min()?].to_owned())
        };
        self.filters.iter().map(file).collect::<Option<_>>().unwrap_or_default()
    }

    fn words(&self) -> impl Iterator<Item = &String> {
        self.filters.iter().filter(|filter| self.exact || !is_path(filter))
    }

    /// Cargo hands these filters to every test target, so they alone may leave nothing to run.
    pub(super) fn is_narrowed(&self) -> bool {
        self.ignored || !self.skip.is_empty() || self.words().next().is_some()
    }

    pub(super) fn runs_everything(&self) -> bool {
        self.options.include_ignored || self.ignored
    }

    pub(super) fn admits(&self, case: &Case<'_>) -> bool {
        let matches = |filter: &String| match self.exact {
            true => case.test_name() == *filter,
            false => case.test_name().to_lowercase().contains(&filter.to_lowercase()),
        };
        (!self.ignored || case.is_put_aside())
            && !self.skip.iter().any(matches)
            && (self.words().next().is_none() || self.words().any(matches))
    }

    /// Shuffles the cases if that was asked for, and gives the seed.
    pub(super) fn shuffle(&self, cases: &mut [Case<'_>]) -> Option<u64> {
        let seed =
            self.shuffle_seed.or_else(|| self.shuffle.then(|| RandomState::new().hash_one(())))?;
        let mut dice = Dice::new(seed);
        (1..cases.len()).rev().for_each(|last| cases.swap(last, dice.below(last + 1)));
        Some(seed)
    }

    pub(super) fn colour(&self) -> anstream::ColorChoice {
        match self.color {
            clap::ColorChoice::Auto => anstream::ColorChoice::Auto,
            clap::ColorChoice::Always => anstream::ColorChoice::Always,
            clap::ColorChoice::Never => anstream::ColorChoice::Never,
        }
    }

    pub(super) fn detail(&self) -> Detail {
        match (self.report_time, self.options.verbose, self.quiet || self.format == Format::Terse) {
            (true, ..) => Detail::Times,
            (_, true, _) => Detail::Scenarios,
            (.., true) => Detail::Failures,
            _ => Detail::Files,
        }
    }
}
