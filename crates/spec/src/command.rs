//! One run from start to finish, for `parlour spec` and for a test target alike.

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::time::SystemTime;

use parlour_engine::Catalog;
use parlour_engine::wording::printable;

use crate::document::{Case, Document};
use crate::evidence::safe_lines;
use crate::glossary::Glossary;
use crate::harness::{Format, Harness};
use crate::outcome::{Rerun, Run};
use crate::select::{Usage, select};
use crate::shelf::Shelf;
use crate::sources::{Origin, Sources};
use crate::{annotations, console, libtest, report, run, watch};

pub struct Command<'a> {
    pub catalog: &'a Catalog,
    pub origin: Origin,
    pub paths: Vec<String>,
    /// The options, with a test target's own at their defaults for `parlour spec`.
    pub harness: Harness,
    /// The command that, given a `path:line`, runs it again.
    pub rerun: String,
}

type Failure = Box<dyn Error>;

impl Command<'_> {
    pub fn run(&self) -> ExitCode {
        if !self.harness.options.watch {
            return self.run_once();
        }
        let stopped =
            watch::repeat(&self.paths, &self.harness.options.phrases, || _ = self.run_once());
        stopped.map_or_else(|cause| fail(&cause), |()| ExitCode::SUCCESS)
    }

    fn run_once(&self) -> ExitCode {
        let stream = anstream::AutoStream::new(io::stdout().lock(), self.harness.colour());
        let mut out = BufWriter::new(stream);
        let result = self.execute(&mut out);
        match (result, printed(out.flush())) {
            (Err(cause), _) | (_, Err(cause)) => fail(&*cause),
            (Ok(passed), _) => ExitCode::from(u8::from(!passed)),
        }
    }

    fn execute(&self, out: &mut impl Write) -> Result<bool, Failure> {
        let (harness, options) = (&self.harness, &self.harness.options);
        if let Some(word) = &options.steps {
            let documents = Sources::gather(self.origin, &self.paths).map(|own| own.documents);
            let documents = documents.unwrap_or_default();
            let mut glossary =
                Glossary::new(self.catalog, &self.shelf(&documents)?, documents.iter());
            glossary.narrow(word.as_deref().unwrap_or_default())?;
            printed(if options.json { glossary.print_json(out) } else { glossary.print(out) })?;
            return Ok(true);
        }
        // `cargo test word` may be meant for another target. It leaves the report alone until a
        // scenario turns out to match.
        if !options.list && !harness.is_narrowed() {
            self.withdraw_report()?;
        }
        let started = SystemTime::now();
        let sources = Sources::gather(self.origin, &self.paths)?;
        for warning in &sources.warnings {
            writeln!(anstream::stderr(), "warning: {}, so it is left out", printable(warning))?;
        }
        let shelf = self.shelf(&sources.documents)?;
        let mut cases = select(&sources, &options.filters)?;
        let everything = options.include_ignored || harness.ignored;
        let (found, is_all_aside) =
            (cases.len(), !everything && cases.iter().all(Case::is_put_aside));
        cases.retain(|case| harness.admits(case));
        if options.list {
            printed(libtest::list(out, &cases, harness.format))?;
            return Ok(true);
        }
        if !cases.is_empty() {
            self.withdraw_report()?;
        }
        let seed = harness.shuffle(&mut cases);
        let run_options =
            run::RunOptions { fail_fast: options.fail_fast, everything, journals: false };
        let (mut outcomes, undefined) = run::run(&cases, self.catalog, &shelf, run_options)?;
        outcomes.sort_by_key(|outcome| {
            (std::ptr::from_ref(outcome.case.document), Case::line(&outcome.case))
        });
        let (readmes, finished) = (&sources.readmes, SystemTime::now());
        let run = Run {
            outcomes,
            undefined,
            readmes,
            started,
            finished,
            seed,
            rerun: Rerun::WithPlace(&self.rerun),
            shelf: &shelf,
            catalog: self.catalog,
        };
        // The report is written whether or not anybody still reads the console.
        let folder = options.report.as_ref().filter(|_| !cases.is_empty());
        let page = folder
            .map(|folder| report::write(&run, folder).map_err(|cause| unwritable(folder, &cause)));
        let shown = page.as_ref().and_then(|page| page.as_deref().ok());
        printed(match harness.format {
            Format::Json => libtest::print(out, &run, found - cases.len(), harness.report_time),
            Format::Junit => report::junit(&run, out),
            Format::Pretty | Format::Terse => {
                annotations::around(out, &run, |out| console::print(out, &run, harness.detail()))
                    .and_then(|()| console::print_totals(out, &run, shown))
            }
        })?;
        page.transpose()?;
        harness.logfile.iter().try_for_each(|path| std::fs::write(path, libtest::log(&run)))?;
        Ok(run.failures().next().is_none() && !is_all_aside)
    }

    fn shelf(&self, documents: &[Document]) -> Result<Shelf, String> {
        let (paths, added) =
            (documents.iter().map(|own| &*own.path), &self.harness.options.phrases);
        Shelf::gather(paths, self.origin == Origin::Disk, added, self.catalog).map_err(|mistakes| {
            format!("a phrase book has a mistake, so nothing was run.\n{mistakes}")
        })
    }

    fn withdraw_report(&self) -> Result<(), String> {
        let folder = self.harness.options.report.as_ref();
        folder.map_or(Ok(()), |folder| {
            report::withdraw(folder).map_err(|cause| unwritable(folder, &cause))
        })
    }
}

pub fn unwritable(folder: &std::path::Path, cause: &io::Error) -> String {
    format!("the report cannot be written in {}: {cause}", folder.display())
}

fn fail(cause: &(dyn Error + 'static)) -> ExitCode {
    // If this cannot be said either, the status still tells.
    let _ = writeln!(anstream::stderr(), "error: {}", safe_lines(&cause.to_string()));
    ExitCode::from(if cause.is::<Usage>() { 2 } else { 1 })
}

/// A reader that has seen enough, such as `head`, changes neither the report nor the verdict.
pub fn printed(result: io::Result<()>) -> Result<(), Failure> {
    match result {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("the results cannot be printed: {cause}").into())
        }
        _ => Ok(()),
    }
}
