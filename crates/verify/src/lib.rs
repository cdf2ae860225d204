//! `parlour verify`: another program, held to the specification and to generated games.

mod account;
mod book;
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
mod route;
mod scenarios;
mod shrink;
mod summary;
mod trace;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use parlour_engine::wording::{all_of, one_of};
use parlour_spec::command::{printed, unwritable};
use parlour_spec::sources::{BuiltIn, Sources};
use parlour_spec::transcript::Failure;

use book::Book;
use cause::Cause;
use compare::{Comparison, Difference, compare};
pub use house::House;
use inquiry::{Inquiry, Sample};
use program::Program;

pub struct Verification {
    pub specification: BuiltIn,
    pub houses: Vec<House>,
    /// Whether the games were asked for by name, so that the program must play each.
    pub are_named: bool,
    pub seed: u64,
    pub timeout: Duration,
    pub report: Option<PathBuf>,
    pub command: Vec<OsString>,
    /// The whole command line, for the report.
    pub rerun: String,
}

impl Verification {
    /// Prints the results, and says whether the program agrees.
    ///
    /// # Errors
    /// The program misbehaved, nothing could be compared, or the report cannot be written.
    pub fn run(&self) -> Result<bool, Failure> {
        let started = SystemTime::now();
        if let Some(folder) = &self.report {
            book::withdraw(folder).map_err(|cause| unwritable(folder, &cause))?;
        }
        let mut program = match Program::start(&self.command, self.timeout) {
            Ok(program) => program,
            Err(cause) => return self.give_up(cause, started),
        };
        let Sources { documents, mut readmes, .. } = Sources::built_in(self.specification);
        let mut inquiries: Vec<Inquiry<'_>> = self.houses.iter().map(Inquiry::new).collect();
        let replayed = scenarios::replay(&documents, &mut program, &mut inquiries)?;
        let samples: Vec<Vec<Sample>> =
            inquiries.iter_mut().map(|inquiry| self.generate(&mut program, inquiry)).collect();
        let causes: Vec<Cause<'_>> = inquiries
            .iter_mut()
            .flat_map(|inquiry| {
                cause::causes(&mut program, inquiry.house, std::mem::take(&mut inquiry.findings))
            })
            .collect();
        let has_behaved = program.misbehaviour.is_none();
        let shortfall = self.shortfall(&inquiries).filter(|_| causes.is_empty());
        let failure = match program.finish(shortfall) {
            Some(fault) if fault.is_out_of_step => return self.give_up(fault.to_string(), started),
            other => other.map(|misbehaviour| misbehaviour.to_string()),
        };
        let mut causes =
            cause::confirmed(causes, |difference| !has_behaved || self.shows_afresh(difference));
        // As `differences.feature` needs them: those that break no one rule, then the rest by rule.
        causes.sort_by_cached_key(|cause| {
            cause.rule(&documents).map(|(file, rule)| (&file.path, rule.line))
        });

        let differences =
            (!causes.is_empty()).then(|| features::differences(&causes, &documents)).transpose()?;
        let generated = self.houses.iter().zip(&samples).filter(|(_, samples)| !samples.is_empty());
        let generated = generated.map(|(house, samples)| features::generated(&house.game, samples));
        let generated = generated.collect::<Result<Vec<_>, _>>()?;
        let (differences, broke_off) =
            (differences.as_ref(), failure.as_deref().unwrap_or_default());
        let mut outcomes = book::explained(differences, &causes)?;
        for (mut outcome, inquiry, fate) in replayed {
            fate.befall(&mut outcome, broke_off);
            inquiries[inquiry].count(&mut outcome, has_behaved);
            outcomes.push(outcome);
        }
        let (out, skipped) = (&mut anstream::stdout().lock(), summary::skipped(&outcomes));
        let said = summary::print(out, &inquiries, &causes, &documents, &skipped);
        readmes.insert(String::new(), summary::cover(&self.rerun, &inquiries, &skipped));
        outcomes.extend(book::sampled(&generated, samples, broke_off)?);
        let page = self.write(Book {
            outcomes,
            readmes,
            differences,
            failure: failure.as_deref(),
            headline: summary::headline(causes.len(), failure.is_some()),
            started,
            rerun: &self.rerun,
        })?;
        let said = said.and_then(|()| {
            summary::print_end(out, page.as_deref(), causes.len(), failure.is_some())
        });
        printed(said).map_err(|cause| cause.to_string())?;
        failure.map_or(Ok(causes.is_empty()), |failure| Err(failure.into()))
    }

    /// Fails, with a report that holds nothing but the cause.
    fn give_up(&self, cause: String, started: SystemTime) -> Result<bool, Failure> {
        let readmes = BTreeMap::from([(String::new(), summary::cover(&self.rerun, &[], &[]))]);
        let (outcomes, failure) = (Vec::new(), Some(cause.as_str()));
        self.write(Book {
            outcomes,
            readmes,
            differences: None,
            headline: summary::headline(0, true),
            failure,
            started,
            rerun: &self.rerun,
        })?;
        Err(cause.into())
    }

    fn write(&self, book: Book<'_>) -> Result<Option<PathBuf>, String> {
        self.report
            .as_ref()
            .map(|folder| book.write(folder).map_err(|cause| unwritable(folder, &cause)))
            .transpose()
    }

    /// Whether a difference shows, for all that can be told, in the first game that the program plays.
    fn shows_afresh(&self, difference: &Difference) -> bool {
        let Ok(mut program) = Program::start(&self.command, self.timeout) else { return true };
        let comparison = compare(&mut program, &difference.trace, difference.ours.clone());
        program.finish(None);
        !matches!(comparison, Comparison::Agrees(_))
    }

    fn generate(&self, program: &mut Program, inquiry: &mut Inquiry<'_>) -> Vec<Sample> {
        let families = generate::families(inquiry.house, self.seed);
        families.into_iter().filter_map(|family| inquiry.examine(program, family)).collect()
    }

    /// Why agreement so far is not enough for a pass.
    fn shortfall(&self, inquiries: &[Inquiry<'_>]) -> Option<String> {
        let untried: Vec<_> = inquiries
            .iter()
            .filter(|inquiry| inquiry.moves == 0)
            .map(|inquiry| inquiry.house.game.title)
            .collect();
        let is_short = untried.len() == inquiries.len() || self.are_named && !untried.is_empty();
        let advice = match self.houses.iter().any(House::has_rules) {
            true => {
                "House rules are sent as members of each `new`, so its adapter must accept them."
            }
            false => "If it plays only by house rules, give them with --set.",
        };
        let unseen = inquiries.iter().filter_map(|inquiry| {
            let endings = Some(inquiry.unseen_endings()).filter(|endings| !endings.is_empty())?;
            Some(format!(
                "Never compared: in {}, {}. The program answered \"unsupported\" before the end of \
                 every such game, and agreement needs each way of ending.",
                inquiry.house.game.title,
                all_of(endings)
            ))
        });
        let nothing = is_short.then(|| {
            format!(
                "Nothing could be compared: the program answered \"unsupported\" in every game of {} \
                 that had a move. {advice}",
                one_of(untried)
            )
        });
        nothing.into_iter().chain(unseen).reduce(|lines, line| format!("{lines}\n{line}"))
    }
}
