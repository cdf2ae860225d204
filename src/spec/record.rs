//! Adding a game that has been played to a feature file.

use std::fs::{File, OpenOptions};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use super::document::{Document, is_markdown};
use super::read::{Dialect, read};
use super::run::{self, Manner};
use super::sources::LARGEST_MIB;
use super::transcript::{Failure, Line, scenario, written};
use crate::Catalog;
use crate::engine::wording::printable;
use crate::engine::{AnyMatch, Event};

/// A feature file that is to get one more scenario.
pub(crate) struct Recording(PathBuf);

impl Recording {
    /// Refuses a file that could not take the scenario, before anybody has played in vain.
    pub(crate) fn prepare(path: &Path) -> Result<Self, String> {
        let recording = Self(path.to_owned());
        recording.open().map_err(|cause| recording.refusal(&cause))?;
        Ok(recording)
    }

    /// Adds `game`, with the refusals among its `events`, once the scenario has been seen to pass
    /// there. Gives its `path:line`.
    pub(crate) fn add(
        &self,
        catalog: &Catalog,
        game: &dyn AnyMatch,
        events: &[Event],
    ) -> Result<String, String> {
        let (name, steps) =
            scenario(catalog, game, events).map_err(|cause| self.refusal(&cause))?;
        self.append(catalog, &name, &steps).map_err(|cause| {
            let scenario = Dialect::new("en").map(|english| written(&name, &steps, english, false));
            format!(
                "{}\nHere it is instead:\n{}",
                self.refusal(&cause),
                scenario.unwrap_or_default()
            )
        })
    }

    fn refusal(&self, cause: &Failure) -> String {
        printable(&format!("the game cannot be recorded in {}: {cause}", self.0.display()))
    }

    /// The file, and what it holds unless that is nothing.
    fn open(&self) -> Result<(File, Option<Document>), Failure> {
        let file = OpenOptions::new().read(true).append(true).create(true).open(&self.0)?;
        let mut source = String::new();
        (&file).take((LARGEST_MIB << 20) as u64 + 1).read_to_string(&mut source)?;
        if source.len() > LARGEST_MIB << 20 {
            return Err(format!("it is over {LARGEST_MIB} MiB").into());
        }
        let is_blank = source.trim_start_matches('\u{feff}').trim().is_empty();
        let document = (!is_blank).then(|| read(self.0.to_string_lossy().into_owned(), source));
        match document.as_ref().and_then(|document| document.mistake.as_ref()) {
            // That it has no scenario yet is about to be mended.
            Some(mistake) if !mistake.cause.ends_with("has no scenario.") => {
                Err(format!("line {}: {}", mistake.line, mistake.cause).into())
            }
            _ => Ok((file, document)),
        }
    }

    fn append(&self, catalog: &Catalog, name: &str, steps: &[Line]) -> Result<String, Failure> {
        let ((mut file, document), path) = (self.open()?, self.0.to_string_lossy());
        let before = document.map(|document| document.source).unwrap_or_default();
        let dialect = super::read::dialect_of(before.trim_start_matches('\u{feff}'))
            .map_err(|it| it.cause)?;
        let opening = match (before.is_empty(), is_markdown(&path)) {
            (true, true) => "# Feature: Recorded games\n",
            (true, false) => "Feature: Recorded games\n",
            _ if before.ends_with('\n') => "",
            _ => "\n",
        };
        let mut added = format!("{opening}\n{}", written(name, steps, dialect, is_markdown(&path)));
        if before.contains("\r\n") {
            added = added.replace('\n', "\r\n");
        }
        // A background of the file could spoil it.
        let after = read(path.into_owned(), before + &added);
        let case = after.cases().last().ok_or("it has no scenario")?;
        let (outcomes, _) =
            run::run(&[case], catalog, Manner { everything: true, ..Manner::default() })?;
        if let Some((_, failure)) = outcomes.iter().find_map(|outcome| outcome.failure.as_ref()) {
            return Err(format!("the scenario would fail there. {}", failure.message).into());
        }
        file.write_all(added.as_bytes())?;
        Ok(printable(&case.place()))
    }
}
