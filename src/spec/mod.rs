//! Runs Gherkin feature files against the engine, and writes their report.
//!
//! [`Spec`] runs them. [`GameWorld`] takes steps of your own, and is an ordinary
//! [`cucumber::World`], so `GameWorld::run("features")` works too.

mod annotations;
mod command;
mod console;
mod definitions;
mod difference;
mod document;
mod glossary;
mod harness;
mod libtest;
mod outcome;
mod read;
#[cfg(feature = "cli")]
mod record;
mod report;
mod run;
mod select;
mod sources;
mod steps;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
mod transcript;
#[cfg(feature = "cli")]
mod verify;
mod watch;
mod world;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
#[cfg(feature = "cli")]
pub(crate) use command::SpecArgs;
use command::{Command, Options};
use harness::Harness;
#[cfg(feature = "cli")]
pub(crate) use record::Recording;
#[cfg(feature = "cli")]
pub(crate) use verify::{House, Verification};
pub use world::GameWorld;

use crate::Catalog;

/// A folder or file of features, to be run on parlour's steps and your own.
///
/// A test target with `harness = false` needs no more than this:
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     parlour::spec::Spec::new("features").report("target/rule-book").test("features")
/// }
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Spec {
    path: PathBuf,
    catalog: Catalog,
    report: Option<PathBuf>,
}

impl Spec {
    /// The features at `path`, played on the four bundled games.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), catalog: Catalog::standard(), report: None }
    }

    /// Plays them on these games, so that `Given a game of …` can name your own.
    pub fn catalog(self, catalog: Catalog) -> Self {
        Self { catalog, ..self }
    }

    /// Writes `index.html`, `junit.xml`, `cucumber.json` and `messages.ndjson`
    /// into `folder`, whether the run passes or not.
    pub fn report(self, folder: impl Into<PathBuf>) -> Self {
        Self { report: Some(folder.into()), ..self }
    }

    /// Runs as the `main` of the test target named `target`: takes filters from
    /// the command line as `cargo test` and nextest give them, and prints the results.
    pub fn test(self, target: &str) -> ExitCode {
        let mut harness = Harness::parse();
        // Under nextest each process runs one scenario, and would leave a report of one.
        if std::env::var_os("NEXTEST").is_none() {
            harness.options.report = harness.options.report.or(self.report.clone());
        }
        self.execute(harness, format!("cargo test --test {target} --"))
    }

    /// Runs every scenario and prints the results, whatever the command line says.
    pub fn run(self) -> ExitCode {
        let harness = Harness::with(Options { report: self.report.clone(), ..Options::default() });
        self.execute(harness, "the scenario at".to_owned())
    }

    fn execute(&self, harness: Harness, rerun: String) -> ExitCode {
        let mut paths = harness.paths();
        if paths.is_empty() {
            paths.push(self.path.to_string_lossy().into_owned());
        }
        Command { catalog: &self.catalog, origin: sources::Origin::Disk, paths, harness, rerun }
            .run()
    }
}

/// Reads `source` as a feature file and expands its outlines, for the fuzzer.
#[cfg(fuzzing)]
#[doc(hidden)]
pub fn lint(source: &str) -> usize {
    let documents =
        ["a.feature", "a.feature.md"].map(|path| read::read(path.to_owned(), source.to_owned()));
    documents
        .iter()
        .flat_map(document::Document::cases)
        .flat_map(|case| case.steps())
        .map(|step| glossary::attachment(&step).len())
        .sum()
}
