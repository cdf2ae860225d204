//! `parlour verify`: another program, held to the specification and to generated games.

mod account;
mod cause;
mod circumstance;
mod compare;
mod diagnosis;
mod features;
mod generate;
mod house;
mod inquiry;
mod process;
mod program;
mod reach;
mod reply;
mod scenarios;
mod shrink;
mod summary;
mod trace;

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use cause::Cause;
use features::{DIFFERENCES, GENERATED};
pub(crate) use house::House;
use inquiry::{Fate, Inquiry, NOT_SUPPORTED, Sample};
use program::Program;

use super::command::{printed, unwritable};
use super::document::Document;
use super::outcome::{Outcome, Rerun, Run, Verdict};
use super::report;
use super::sources::Sources;
use super::transcript::Failure;
use crate::Catalog;
use crate::engine::wording::one_of;

const GENERATED_README: &str = "# Generated games\n\nThese are aimed at the edges of the rules. \
    Each scenario stands for a family of games, and shows one of them.";

pub(crate) struct Verification {
    pub(crate) houses: Vec<House>,
    /// Whether the games were asked for by name, so that the program must play each.
    pub(crate) are_named: bool,
    pub(crate) seed: u64,
    pub(crate) timeout: Duration,
    pub(crate) report: Option<PathBuf>,
    pub(crate) command: Vec<OsString>,
    /// The whole command line, for the report.
    pub(crate) rerun: String,
}

impl Verification {
    /// Prints the results, and says whether the program agrees.
    ///
    /// # Errors
    /// The program misbehaved, nothing could be compared, or the report cannot be written.
    pub(crate) fn run(&self) -> Result<bool, Failure> {
        let started = SystemTime::now();
        if let Some(folder) = &self.report {
            withdraw(folder).map_err(|cause| unwritable(folder, &cause))?;
        }
        let mut program = Program::start(&self.command, self.timeout)?;
        let Sources { documents, mut readmes, .. } = Sources::built_in();
        let mut inquiries: Vec<Inquiry<'_>> = self.houses.iter().map(Inquiry::new).collect();
        let replayed = scenarios::replay(&documents, &mut program, &mut inquiries)?;
        let samples: Vec<Vec<Sample>> =
            inquiries.iter_mut().map(|it| self.generate(&mut program, it)).collect();
        let causes = causes(&mut program, &mut inquiries, &documents);
        let has_behaved = program.misbehaviour.is_none();
        let failure = match program.finish(self.shortfall(&inquiries).filter(|_| causes.is_empty()))
        {
            Some(it) if it.is_out_of_step => return Err(it.to_string().into()),
            other => other.map(|it| it.to_string()),
        };
        let broke_off = failure.as_deref().unwrap_or_default();

        let differences =
            (!causes.is_empty()).then(|| features::differences(&causes, &documents)).transpose()?;
        let generated = self.houses.iter().zip(&samples).filter(|it| !it.1.is_empty());
        let generated = generated.map(|(house, samples)| features::generated(&house.game, samples));
        let generated = generated.collect::<Result<Vec<_>, _>>()?;
        let mut outcomes = explained(differences.as_ref(), &causes)?;
        for (mut outcome, inquiry, fate) in replayed {
            fate.befall(&mut outcome, broke_off);
            inquiries[inquiry].count(&mut outcome, has_behaved);
            outcomes.push(outcome);
        }
        outcomes.extend(sampled(&generated, samples, broke_off)?);

        readmes.insert(String::new(), summary::cover(&self.rerun, &inquiries, failure.as_deref()));
        readmes.insert(GENERATED.to_owned(), GENERATED_README.to_owned());
        let run = Run {
            outcomes,
            undefined: Vec::new(),
            readmes: &readmes,
            started,
            finished: SystemTime::now(),
            seed: None,
            rerun: Rerun::Whole(&self.rerun),
            catalog: &Catalog::standard(),
        };
        // The report is written whether or not anybody still reads the console.
        let write = |folder: &PathBuf| {
            write(&run, differences.as_ref(), folder).map_err(|it| unwritable(folder, &it))
        };
        let page = self.report.as_ref().map(write);
        let shown = page.as_ref().and_then(|page| page.as_deref().ok());
        let out = &mut anstream::stdout().lock();
        let said =
            summary::print(out, &inquiries, &causes, &documents, &run.outcomes).and_then(|()| {
                match (shown, &differences) {
                    (Some(page), Some(_)) => write!(
                        out,
                        "\nAs scenarios: {}",
                        page.with_file_name(DIFFERENCES).display()
                    )?,
                    (None, Some(_)) => writeln!(
                        out,
                        "\nWith --report DIR, these are drawn on a page and written as scenarios."
                    )?,
                    _ => {}
                }
                shown.iter().try_for_each(|page| writeln!(out, "\nReport: {}", page.display()))?;
                summary::print_verdict(out, causes.len(), failure.is_some())
            });
        printed(said).map_err(|cause| cause.to_string())?;
        page.transpose()?;
        failure.map_or(Ok(causes.is_empty()), |failure| Err(failure.into()))
    }

    fn generate(&self, program: &mut Program, inquiry: &mut Inquiry<'_>) -> Vec<Sample> {
        let families = generate::families(inquiry.house, self.seed);
        families.into_iter().filter_map(|family| inquiry.examine(program, family)).collect()
    }

    /// Why agreement so far is not enough for a pass.
    fn shortfall(&self, inquiries: &[Inquiry<'_>]) -> Option<String> {
        let untried: Vec<_> =
            inquiries.iter().filter(|it| it.moves == 0).map(|it| it.house.game.title).collect();
        let is_short = untried.len() == inquiries.len() || self.are_named && !untried.is_empty();
        is_short.then(|| {
            format!(
                "Nothing could be compared: the program answered \"unsupported\" in every game of {} that had a move. \
                 If it plays by house rules, give them with --set.",
                one_of(untried)
            )
        })
    }
}

/// In the order of `differences.feature`: those that break no one rule, then the rest by rule.
fn causes<'a>(
    program: &mut Program,
    inquiries: &mut [Inquiry<'a>],
    rules: &'a [Document],
) -> Vec<Cause<'a>> {
    let of_game =
        |it: &mut Inquiry<'a>| cause::causes(program, it.house, std::mem::take(&mut it.findings));
    let mut causes: Vec<Cause<'a>> = inquiries.iter_mut().flat_map(of_game).collect();
    causes.sort_by_cached_key(|it| {
        it.rule(rules).map(|(document, rule)| (&document.path, rule.line))
    });
    causes
}

/// The scenarios of `differences.feature`, as they go with the program.
fn explained<'a>(
    differences: Option<&'a Document>,
    causes: &[Cause<'_>],
) -> io::Result<Vec<Outcome<'a>>> {
    let cases: Vec<_> = differences.into_iter().flat_map(Document::cases).collect();
    let mut outcomes = scenarios::on_parlour(&cases)?;
    for (outcome, cause) in outcomes.iter_mut().zip(causes) {
        Fate::Differs(0, Box::new(cause.example.clone())).befall(outcome, "");
        outcome.note =
            Some([cause.seen()].into_iter().chain(cause.advice()).collect::<Vec<_>>().join(" "));
    }
    Ok(outcomes)
}

/// A scenario for each family of generated games.
fn sampled<'a>(
    generated: &'a [Document],
    samples: Vec<Vec<Sample>>,
    broke_off: &str,
) -> io::Result<Vec<Outcome<'a>>> {
    let cases: Vec<_> = generated.iter().flat_map(Document::cases).collect();
    let mut outcomes = scenarios::on_parlour(&cases)?;
    for (outcome, sample) in outcomes.iter_mut().zip(samples.into_iter().flatten()) {
        sample.fate.befall(outcome, broke_off);
        outcome.note.get_or_insert_with(|| format!("{}.", sample.count.of("game")));
    }
    Ok(outcomes)
}

impl Inquiry<'_> {
    /// Counts a scenario. Of a game that the program does not play at all, that is the one reason to give.
    fn count(&mut self, outcome: &mut Outcome<'_>, has_behaved: bool) {
        match outcome.verdict() {
            Verdict::Passed => self.scenarios.agree += 1,
            Verdict::Failed => self.scenarios.differ += 1,
            _ if has_behaved && self.generated.agree + self.generated.differ + self.moves == 0 => {
                self.scenarios.skipped += 1;
                outcome.note = Some(NOT_SUPPORTED.to_owned());
            }
            _ => self.scenarios.skipped += 1,
        }
    }
}

fn withdraw(folder: &Path) -> io::Result<()> {
    report::withdraw(folder)?;
    fs::remove_file(folder.join(DIFFERENCES))
        .or_else(|it| if it.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(it) })
}

fn write(run: &Run<'_>, differences: Option<&Document>, folder: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    differences.iter().try_for_each(|it| fs::write(folder.join(DIFFERENCES), &it.source))?;
    report::write(run, folder)
}
