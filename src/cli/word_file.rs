//! A word list named on the command line.

use std::path::Path;

use parlour_engine::wording::printable;
use parlour_engine::words::entries::Entries;
use parlour_engine::words::list::LARGEST_MIB;
use parlour_engine::words::{Reading, WordList};

use super::{hunspell, voice};

pub(super) fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub(super) fn entries(path: &Path, column: Option<&str>) -> Result<Entries, String> {
    let read = || -> Result<_, Box<dyn std::error::Error>> {
        Ok(match hunspell::read(path)? {
            Some(entries) => entries,
            None => Entries::of(&parlour_files::read(path, LARGEST_MIB)?, column)?,
        })
    };
    read().map_err(|cause| format!("{}: {cause}", name(path)))
}

/// Reads a list, keeps the words of `length` letters if that is given, and says on stderr how it
/// was read and what was of no use.
pub(super) fn read(
    path: &Path,
    length: Option<usize>,
    reading: &Reading,
) -> Result<WordList, String> {
    let (name, entries) = (name(path), entries(path, reading.column.as_deref())?);
    let list =
        WordList::of_entries(entries, reading).map_err(|cause| format!("{name}: {cause}"))?;
    let list = length.map_or_else(|| list.clone(), |length| list.of_length(length));
    list.notes().for_each(|note| voice::say(format_args!("{name}: {note}")));
    match length {
        Some(length) if list.words().is_empty() => {
            let script = list.script_note().map(|note| format!(". {note}")).unwrap_or_default();
            Err(format!(
                "{name}: no line is a word of {length} letters. For another length, give --length{script}"
            ))
        }
        _ => Ok(list),
    }
}
