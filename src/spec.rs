//! Runs Gherkin feature files against the engine, and writes their report.
//!
//! [`Spec`] runs them. [`GameWorld`] takes steps of your own, and is an ordinary `cucumber::World`,
//! so `GameWorld::run("features")` works too.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
pub use parlour_spec::GameWorld;

use crate::Catalog;

/// `features/` is built in here, and not in the crate that runs it, so that editing a scenario
/// compiles nothing for `cargo test --test features`.
pub(crate) static BUILT_IN: LazyLock<BTreeMap<String, &str>> = LazyLock::new(|| {
    static FEATURES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/features");
    let (mut files, mut folders) = (BTreeMap::new(), vec![&FEATURES]);
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files().filter_map(|file| {
            Some((format!("features/{}", file.path().display()), file.contents_utf8()?))
        }));
    }
    files
});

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
pub struct Spec(parlour_spec::Spec);

impl Spec {
    /// The features at `path`, played on the four bundled games.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(parlour_spec::Spec::new(path).examples(&BUILT_IN))
    }

    /// Plays them on these games, so that `Given a game of …` can name your own.
    pub fn catalog(self, catalog: Catalog) -> Self {
        Self(self.0.catalog(catalog))
    }

    /// Writes `index.html`, `junit.xml`, `cucumber.json` and `messages.ndjson`
    /// into `folder`, whether the run passes or not.
    pub fn report(self, folder: impl Into<PathBuf>) -> Self {
        Self(self.0.report(folder))
    }

    /// Runs as the `main` of the test target named `target`: takes filters from
    /// the command line as `cargo test` and nextest give them, and prints the results.
    pub fn test(self, target: &str) -> ExitCode {
        self.0.test(target)
    }

    /// Runs every scenario and prints the results, whatever the command line says.
    pub fn run(self) -> ExitCode {
        self.0.run()
    }
}
