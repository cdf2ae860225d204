//! One run from start to finish, for `parlour spec` and for a test target alike.

use std::convert::Infallible;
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
use crate::outcome::{Edition, Rerun, Run};
use crate::run::RunOptions;
use crate::select::{Usage, select};
use crate::shelf::Shelf;
use crate::sources::{Origin, Sources};
use crate::watch::Watcher;
use crate::{annotations, console, libtest, report, run};

pub struct Command<'a> {
    pub catalog: &'a Catalog,
    pub origin: Origin,
    pub paths: Vec<String>,
    /// The options, with a test target's own at their defaults for `parlour spec`.
    pub harness: Harness,
    /// The command that, given a `path:line`, runs it again.
    pub rerun: String,
    /// The command that would serve the report.
    pub serve: Option<String>,
}

/// The page of a run, and the paths of its feature files.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct ServedBook {
    pub page: String,
    pub paths: Vec<String>,
}

type Failure = Box<dyn Error>;

impl Command<'_> {
    pub fn run(&self) -> ExitCode {
        if !self.harness.options.watch {
            return self.run_once();
        }
        let Err(cause) = self.watch();
        fail(&cause)
    }

    fn watch(&self) -> io::Result<Infallible> {
        let mut watcher = Watcher::new(&self.paths, &self.harness.options.phrases)?;
        loop {
            self.run_once();
            writeln!(io::stderr(), "\nWatching for changes. Press Ctrl-C to stop.\n")?;
            watcher.wait();
        }
    }

    /// Runs the selection for a server, and writes no file.
    pub fn book(&self) -> Result<ServedBook, Failure> {
        let (started, sources) = (SystemTime::now(), Sources::gather(self.origin, &self.paths)?);
        let shelf = self.shelf(&sources.documents)?;
        let cases = select(&sources, &self.harness.options.filters)?;
        let run = self.run_cases(&cases, &sources, &shelf, started)?;
        let mut page = Vec::new();
        report::served(&Run { edition: Edition::Served, ..run }, &mut page)?;
        Ok(ServedBook {
            page: String::from_utf8(page)?,
            paths: sources.documents.iter().map(|own| own.path.clone()).collect(),
        })
    }

    fn run_cases<'a>(
        &'a self,
        cases: &[Case<'a>],
        sources: &'a Sources,
        shelf: &'a Shelf,
        started: SystemTime,
    ) -> io::Result<Run<'a>> {
        let (fail_fast, everything) =
            (self.harness.options.fail_fast, self.harness.runs_everything());
        let run_options = RunOptions { fail_fast, everything, ..RunOptions::default() };
        let (mut outcomes, undefined) = run::run(cases, self.catalog, shelf, run_options)?;
        outcomes.sort_by_key(|outcome| {
            (std::ptr::from_ref(outcome.case.document), Case::line(&outcome.case))
        });
        Ok(Run {
            outcomes,
            undefined,
            readmes: &sources.readmes,
            is_on_disk: self.origin == Origin::Disk,
            edition: Edition::Offline(self.serve.as_deref()),
            started,
            finished: SystemTime::now(),
            seed: None,
            rerun: Rerun::WithPlace(&self.rerun),
            shelf,
            catalog: self.catalog,
        })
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
        let (found, is_all_aside) =
            (cases.len(), !harness.runs_everything() && cases.iter().all(Case::is_put_aside));
        cases.retain(|case| harness.admits(case));
        if options.list {
            printed(libtest::list(out, &cases, harness.format))?;
            return Ok(true);
        }
        if !cases.is_empty() {
            self.withdraw_report()?;
        }
        let seed = harness.shuffle(&mut cases);
        let run = Run { seed, ..self.run_cases(&cases, &sources, &shelf, started)? };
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

/// The command with which `program` serves these paths.
pub fn serving(program: &str, paths: &[String]) -> Option<String> {
    let words = [program, "spec"].into_iter().chain(paths.iter().map(String::as_str));
    shlex::try_join(words.chain(["--serve"])).ok()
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
