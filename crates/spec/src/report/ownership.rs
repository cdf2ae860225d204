//! Telling parlour's files in a report's folder from somebody's own.
//!
//! A file is known by how it begins, since neither Cucumber JSON nor a released report has a place
//! for a mark.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use regex::bytes::Regex;

/// How far into a file its opening may reach.
const OPENING_BYTES: u64 = 1 << 20;

/// Refuses to go on if there is a file of this `name` that is not empty and does not begin with the
/// pattern `opening`.
pub fn check_own(folder: &Path, name: &str, opening: &str) -> io::Result<()> {
    let (path, mut start) = (folder.join(name), Vec::new());
    let is_own = match path.symlink_metadata() {
        Err(cause) if cause.kind() == ErrorKind::NotFound => true,
        Err(cause) => return Err(cause),
        Ok(found) if !found.is_file() => false,
        Ok(_) => {
            File::open(&path)?.take(OPENING_BYTES).read_to_end(&mut start)?;
            let opening = Regex::new(&format!("(?-u)^(?:{opening})")).expect("a valid pattern");
            start.is_empty() || opening.is_match(&start)
        }
    };
    let refusal =
        || format!("{name} was not written by parlour. Move it, or choose another folder");
    is_own.then_some(()).ok_or_else(|| io::Error::other(refusal()))
}
