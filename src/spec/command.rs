//! One run from start to finish, for `parlour spec` and for a test target alike.

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::SystemTime;

use super::document::Case;
use super::outcome::{Run, failures};
use super::select::{Filters, select};
use super::sources::{Origin, Sources};
use super::{console, glossary, report, runner};
use crate::Catalog;
use crate::engine::input::printable;

/// The options that both command lines have.
#[derive(Clone, Debug, Default, clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    pub(super) filters: Filters,
    /// Write index.html, junit.xml, cucumber.json and messages.ndjson into this folder
    #[arg(long, value_name = "DIR")]
    pub(super) report: Option<PathBuf>,
    /// List the selected scenarios without running them
    #[arg(long)]
    pub(super) list: bool,
    /// Print every step phrase, with an example
    #[arg(long)]
    pub(super) steps: bool,
    /// Stop at the first failure
    #[arg(long)]
    pub(super) fail_fast: bool,
    /// Name every scenario as it passes
    #[arg(long, short)]
    pub(super) verbose: bool,
}

pub(super) struct Command<'a> {
    pub(super) catalog: &'a Catalog,
    pub(super) origin: Origin,
    pub(super) paths: Vec<String>,
    pub(super) options: Options,
    /// The command that, given a `path:line`, runs it again.
    pub(super) rerun: String,
    /// Cargo hands `cargo test word` to every test target, so this last filter,
    /// alone of all, may leave nothing to run.
    pub(super) admits: &'a dyn Fn(&str) -> bool,
}

/// The name of a case for `cargo test` and nextest.
fn test_name(case: &Case<'_>) -> String {
    printable(format!("{} {}", case.place(), case.name()).trim_end())
}

impl Command<'_> {
    pub(super) fn run(&self) -> ExitCode {
        let mut out = BufWriter::new(anstream::stdout().lock());
        let result = self.execute(&mut out);
        match (result, out.flush()) {
            (Ok(true), _) => ExitCode::SUCCESS,
            (Ok(false), _) => ExitCode::FAILURE,
            (Err(cause), _) => {
                anstream::eprintln!("error: {}", printable(&cause.to_string()));
                ExitCode::FAILURE
            }
        }
    }

    fn execute(&self, out: &mut impl Write) -> Result<bool, Box<dyn Error>> {
        if self.options.steps {
            return Ok(printed(glossary::print(out)).map(|()| true)?);
        }
        let started = SystemTime::now();
        let sources = Sources::gather(self.origin, &self.paths)?;
        let mut cases = select(&sources, &self.options.filters)?;
        cases.retain(|case| (self.admits)(&test_name(case)));
        if self.options.list {
            printed(cases.iter().try_for_each(|case| writeln!(out, "{}: test", test_name(case))))?;
            return Ok(true);
        }
        let outcomes = runner::run(&cases, self.catalog, self.options.fail_fast)?;
        let (readmes, finished) = (&sources.readmes, SystemTime::now());
        let run = Run { outcomes, readmes, started, finished, rerun: &self.rerun };
        printed(console::print(out, &run, self.options.verbose))?;
        if let Some(folder) = self.options.report.as_ref().filter(|_| !cases.is_empty()) {
            let page = report::write(&run, folder).map_err(|cause| {
                format!("the report cannot be written in {}: {cause}", folder.display())
            })?;
            printed(writeln!(out, "\nReport: {}", page.display()))?;
        }
        let failed = failures(&run.outcomes);
        printed(writeln!(out, "\n{} passed, {failed} failed", run.outcomes.len() - failed))?;
        Ok(failed == 0)
    }
}

/// A reader that has seen enough, such as `head`, changes neither the report nor the verdict.
fn printed(result: io::Result<()>) -> io::Result<()> {
    result.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}

/// `parlour spec`
#[cfg(feature = "cli")]
#[derive(clap::Args)]
pub(crate) struct SpecArgs {
    /// Feature files, folders or FILE:LINE [default: the built-in specification]
    #[arg(value_name = "PATH")]
    paths: Vec<String>,
    /// Look the paths up in the built-in specification
    #[arg(long)]
    built_in: bool,
    #[command(flatten)]
    options: Options,
}

#[cfg(feature = "cli")]
impl SpecArgs {
    pub(crate) fn run(self) -> ExitCode {
        let Self { mut paths, built_in, options } = self;
        let (origin, rerun) = match built_in || paths.is_empty() {
            true => (Origin::BuiltIn, "parlour spec --built-in".to_owned()),
            false => (Origin::Disk, "parlour spec".to_owned()),
        };
        if paths.is_empty() {
            paths.push(super::sources::BUILT_IN_FOLDER.to_owned());
        }
        let catalog = &Catalog::standard();
        Command { catalog, origin, paths, options, rerun, admits: &|_| true }.run()
    }
}
