//! Reading a user's text file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The text of a file of at most `mebibytes`, in UTF-8 or, with a BOM, UTF-16.
pub(crate) fn read(path: &Path, mebibytes: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take((mebibytes << 20) as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > mebibytes << 20 {
        return Err(io::Error::other(format!("the file is over {mebibytes} MiB")));
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(io::Error::other("the file is not Unicode text; save it as UTF-8")),
    }
}
