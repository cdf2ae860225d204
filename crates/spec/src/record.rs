//! Adding a game that has been played to a feature file.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use parlour_engine::wording::printable;
use parlour_engine::{AnyMatch, Catalog, Event};

use super::document::is_markdown;
use super::read::{Dialect, read};
use super::run::{self, RunOptions};
use super::shelf::Shelf;
use super::sources::LARGEST_MIB;
use super::transcript::{Failure, Line, scenario, written};

/// A feature file that is to get one more scenario.
pub struct Recording(PathBuf);

impl Recording {
    /// Refuses a file that could not take the scenario, before anybody has played in vain.
    pub fn prepare(path: &Path) -> Result<Self, String> {
        let recording = Self(path.to_owned());
        let check = || {
            recording.contents()?;
            parlour_files::draft_for(&recording.target()?)?;
            Ok(())
        };
        check().map_err(|cause| recording.refusal(&cause))?;
        Ok(recording)
    }

    /// Adds `game`, with the refusals among its `events`, once the scenario has been seen to pass
    /// there. Gives its `path:line`.
    pub fn add(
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

    /// The file itself, wherever a link leads. One that exists must be open to writing.
    fn target(&self) -> io::Result<PathBuf> {
        match File::options().append(true).open(&self.0) {
            Err(cause) if cause.kind() == ErrorKind::NotFound && !self.0.is_symlink() => {
                Ok(self.0.clone())
            }
            opened => opened.and_then(|_| self.0.canonicalize()),
        }
    }

    /// What the file holds, if a scenario can follow that.
    fn contents(&self) -> Result<(String, &'static Encoding), Failure> {
        if self.0.metadata().is_ok_and(|found| !found.is_file()) {
            return Err("it is not a file".into());
        }
        let (text, encoding) = match parlour_files::read_with_encoding(&self.0, LARGEST_MIB) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => (String::new(), UTF_8),
            contents => contents?,
        };
        match read(self.0.to_string_lossy().into_owned(), text.clone()).mistake {
            // That it has no scenario yet is about to be mended.
            Some(mistake) if !text.trim().is_empty() && !mistake.lacks_scenario => {
                Err(format!("line {}: {}", mistake.line, mistake.cause).into())
            }
            _ => Ok((text, encoding)),
        }
    }

    fn append(&self, catalog: &Catalog, name: &str, steps: &[Line]) -> Result<String, Failure> {
        let (target, path) = (self.target()?, self.0.to_string_lossy());
        // Games that end together take turns, wherever a folder can be locked.
        let _turn =
            File::open(parlour_files::folder_of(&target)).inspect(|folder| _ = folder.lock());
        let (before, encoding) = self.contents()?;
        let dialect = super::read::dialect_of(&before).map_err(|mistake| mistake.cause)?;
        let opening = match (before.trim().is_empty(), is_markdown(&path)) {
            (true, true) => "# Feature: Recorded games\n",
            (true, false) => "Feature: Recorded games\n",
            _ if before.ends_with('\n') => "",
            _ => "\n",
        };
        let mut added = format!("{opening}\n{}", written(name, steps, dialect, is_markdown(&path)));
        if before.contains("\r\n") {
            added = added.replace('\n', "\r\n");
        }
        // A background or a phrase book could spoil it.
        let after = read(path.into_owned(), before + &added);
        let case = after.cases().last().ok_or("it has no scenario")?;
        let shelf = Shelf::gather([&*after.path].into_iter(), true, &[], catalog)?;
        let everything = RunOptions { everything: true, ..RunOptions::default() };
        let (outcomes, _) = run::run(&[case], catalog, &shelf, everything)?;
        if let Some((_, failure)) = outcomes.iter().find_map(|outcome| outcome.failure.as_ref()) {
            return Err(format!("the scenario would fail there. {}", failure.message).into());
        }
        let mut draft = parlour_files::draft_for(&target)?;
        if target.exists() {
            io::copy(&mut File::open(&target)?, draft.as_file_mut())?;
        }
        draft.as_file().write_all(&encoded(&added, encoding))?;
        draft.as_file().sync_all()?;
        draft.persist(&target)?;
        Ok(printable(&case.place()))
    }
}

/// `encoding_rs` reads UTF-16, but does not write it.
fn encoded(text: &str, encoding: &Encoding) -> Vec<u8> {
    match encoding {
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    }
}
