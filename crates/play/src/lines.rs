//! Reading lines of bounded length.

use std::io::{self, BufRead, Read};

/// A line without its end, cut off at the limit.
pub struct Line {
    pub text: String,
    pub too_long: bool,
}

/// The next line, or `None` at the end of input. Whatever follows the first
/// `limit` bytes is skipped unread, so no line can fill memory.
pub fn read_line(input: &mut impl BufRead, limit: usize) -> io::Result<Option<Line>> {
    let line = read_start(input, limit)?;
    if line.as_ref().is_some_and(|line| line.too_long) {
        input.skip_until(b'\n')?;
    }
    Ok(line)
}

/// The same, but the rest of a long line is left in `input`, since it may never end.
pub fn read_start(input: &mut impl BufRead, limit: usize) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(limit as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let too_long = bytes.len() > limit && !bytes.ends_with(b"\n");
    let text = String::from_utf8_lossy(&bytes).trim_end_matches(['\r', '\n']).to_owned();
    Ok(Some(Line { text, too_long }))
}
