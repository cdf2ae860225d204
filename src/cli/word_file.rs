//! A word list named on the command line.

use std::path::Path;

use crate::engine::wording::counted;
use crate::text_file;
use crate::words::WordList;
use crate::words::list::LARGEST_MIB;

/// Reads a list, keeps the words of `length` letters if that is given, and
/// says on stderr how many lines were of no use.
pub(super) fn read(path: &Path, length: Option<usize>) -> Result<WordList, String> {
    let name = path.display();
    let text = text_file::read(path, LARGEST_MIB).map_err(|cause| format!("{name}: {cause}"))?;
    let mut list: WordList = text.parse().map_err(|cause| format!("{name}: {cause}"))?;
    let mut wanted = "a word".to_owned();
    if let Some(length) = length {
        list = list.of_length(length);
        wanted += &format!(" of {length} letters");
    }
    if list.words().is_empty() {
        let advice = if length.is_some() { ". For another length, give --length" } else { "" };
        return Err(format!("{name}: no line is {wanted}{advice}"));
    }
    if list.skipped() > 0 {
        super::voice::say(format_args!(
            "{name}: skipped {}: not {wanted}",
            counted(list.skipped(), "line")
        ));
    }
    Ok(list)
}
