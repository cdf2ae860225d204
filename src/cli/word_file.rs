//! A word list named on the command line.

use std::path::Path;

use parlour_engine::wording::printable;
use parlour_engine::words::list::LARGEST_MIB;
use parlour_engine::words::{Language, WordList};

/// Reads a list, keeps the words of `length` letters if that is given, and
/// says on stderr what was of no use.
pub(super) fn read(
    path: &Path,
    length: Option<usize>,
    language: Option<Language>,
) -> Result<WordList, String> {
    let name = printable(&path.to_string_lossy());
    let text =
        parlour_files::read(path, LARGEST_MIB).map_err(|cause| format!("{name}: {cause}"))?;
    let mut list = WordList::read(&text, language).map_err(|cause| format!("{name}: {cause}"))?;
    let mut wanted = "a word".to_owned();
    if let Some(length) = length {
        list = list.of_length(length);
        wanted += &format!(" of {length} letters");
    }
    if list.words().is_empty() {
        let advice = if length.is_some() { ". For another length, give --length" } else { "" };
        list.notes().for_each(|note| super::voice::say(format_args!("{name}: {note}")));
        let script = list.script_note().map(|note| format!(". {note}")).unwrap_or_default();
        return Err(format!("{name}: no line is {wanted}{advice}{script}"));
    }
    list.notes().for_each(|note| super::voice::say(format_args!("{name}: {note}")));
    Ok(list)
}
