//! A verification as a report.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use parlour_engine::Catalog;
use parlour_spec::document::Document;
use parlour_spec::outcome::{Edition, Outcome, Rerun, Run};
use parlour_spec::read::read;
use parlour_spec::report;
use parlour_spec::shelf::Shelf;

use super::cause::Cause;
use super::features::{DIFFERENCES, DIFFERENCES_OPENING, GENERATED};
use super::inquiry::{Fate, Sample};
use super::scenarios;

const GENERATED_README: &str = "# Generated games\n\nThese are aimed at the edges of the rules. \
    Each scenario stands for a family of games, and shows one of them.";
const CONDUCT: &str =
    "Feature: The program\n  Scenario: It starts, keeps to the protocol and plays\n";

pub(super) struct Book<'a> {
    pub(super) outcomes: Vec<Outcome<'a>>,
    /// The README of each chapter, and under no name that of the whole.
    pub(super) readmes: BTreeMap<String, String>,
    pub(super) differences: Option<&'a Document>,
    /// Why the verification failed, if it did.
    pub(super) failure: Option<&'a str>,
    pub(super) headline: String,
    pub(super) started: SystemTime,
    pub(super) rerun: &'a str,
}

impl Book<'_> {
    /// Gives the path of the page. A failure is a failed scenario too, for those who read only `junit.xml`.
    pub(super) fn write(mut self, folder: &Path) -> io::Result<PathBuf> {
        let conduct = read("program.feature".to_owned(), CONDUCT.to_owned());
        let failed = self.failure.zip(conduct.cases().next()).map(|(failure, case)| Outcome {
            failure: Some((case.line(), failure.into())),
            is_skipped: false,
            ..Outcome::skipped(case)
        });
        self.readmes.insert(GENERATED.to_owned(), GENERATED_README.to_owned());
        let listed = failed.iter().count() + self.differences.map_or(0, |own| own.cases().count());
        let run = Run {
            outcomes: failed.into_iter().chain(self.outcomes).collect(),
            undefined: Vec::new(),
            readmes: &self.readmes,
            is_on_disk: false,
            edition: Edition::Verification { headline: &self.headline, listed },
            started: self.started,
            finished: SystemTime::now(),
            seed: None,
            shelf: &Shelf::default(),
            rerun: Rerun::Whole(self.rerun),
            catalog: &Catalog::standard(),
        };
        fs::create_dir_all(folder)?;
        if let Some(differences) = self.differences {
            report::check_own(folder, DIFFERENCES, DIFFERENCES_OPENING)?;
            let path = folder.join(DIFFERENCES);
            let mut draft = parlour_files::draft_for(&path)?;
            draft.write_all(differences.source.as_bytes())?;
            draft.persist(path)?;
        }
        report::write(&run, folder)
    }
}

/// Takes an earlier run's report and differences out of `folder`.
pub(super) fn withdraw(folder: &Path) -> io::Result<()> {
    report::check_own(folder, DIFFERENCES, DIFFERENCES_OPENING)?;
    report::withdraw(folder)?;
    match fs::remove_file(folder.join(DIFFERENCES)) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}

/// The scenarios of `differences.feature`, as they go with the program.
pub(super) fn explained<'a>(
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
pub(super) fn sampled<'a>(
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
