//! Runs Gherkin feature files against the engine, and writes their report.
//!
//! [`Spec`] runs them. [`GameWorld`] takes steps of your own, and is an ordinary
//! [`cucumber::World`], so `GameWorld::run("features")` works too.

mod advice;
mod annotations;
pub mod command;
pub mod completion;
pub mod console;
mod definitions;
pub mod difference;
pub mod document;
pub mod evidence;
mod expression;
mod glossary;
pub mod harness;
mod libtest;
mod lookup;
pub mod outcome;
mod perform;
mod phrases;
pub mod read;
mod record;
pub mod report;
pub mod run;
mod select;
pub mod shelf;
pub mod sources;
mod steps;
#[cfg(test)]
mod tests;
pub mod transcript;
pub mod watch;
pub mod world;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use command::Command;
use harness::{Harness, Options};
use parlour_engine::Catalog;
pub use record::Recording;
pub use world::GameWorld;

/// A folder or file of features, to be run on parlour's steps and your own.
///
/// A test target with `harness = false` needs no more than this:
///
/// ```no_run
/// # mod parlour { pub use parlour_spec as spec; }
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
        // The command knows no game or step of this program's own.
        let is_ours = self.catalog.is_standard()
            && definitions::DEFINITIONS.iter().all(|step| step.topic.is_some());
        let serve = command::serving("parlour", &paths).filter(|_| is_ours);
        let origin = sources::Origin::Disk;
        Command { catalog: &self.catalog, origin, paths, harness, rerun, serve }.run()
    }
}

/// Reads `source` as a feature file and expands its outlines, for the fuzzer.
pub fn lint(source: &str) -> usize {
    let documents =
        ["a.feature", "a.feature.md"].map(|path| read::read(path.to_owned(), source.to_owned()));
    documents
        .iter()
        .flat_map(document::Document::cases)
        .flat_map(|case| case.steps())
        .map(|step| step.attachment().len())
        .sum()
}

/// Reads `book` as a phrase book, proofreads it and tries it on `sentence`, for the fuzzer.
pub fn lint_phrases(book: &str, sentence: &str) -> usize {
    let Ok(book) = phrases::read("a.phrases", book) else { return 0 };
    let (books, catalog) = ([std::sync::Arc::new(book)], Catalog::standard());
    let found = lookup::meaning(sentence, world::Mood::Own, &books, &catalog);
    shelf::proofread(&books[0], &books, &catalog).len() + usize::from(found.is_ok())
}
