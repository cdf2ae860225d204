//! Reading a user's text file, and writing a file whole or not at all.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

/// The text of a file of at most `mebibytes`, in UTF-8 or, with a BOM, UTF-16.
pub fn read(path: &Path, mebibytes: usize) -> io::Result<String> {
    read_with_encoding(path, mebibytes).map(|(text, _)| text)
}

/// The same, and which of those it is.
pub fn read_with_encoding(
    path: &Path,
    mebibytes: usize,
) -> io::Result<(String, &'static Encoding)> {
    match UTF_8.decode(&read_bytes(path, mebibytes)?) {
        (text, encoding, false) => Ok((text.into_owned(), encoding)),
        _ => Err(io::Error::other("the file is not Unicode text; save it as UTF-8")),
    }
}

/// A file of at most `mebibytes`, as it is.
pub fn read_bytes(path: &Path, mebibytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take((mebibytes << 20) as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > mebibytes << 20 {
        return Err(io::Error::other(format!("the file is over {mebibytes} MiB")));
    }
    Ok(bytes)
}

/// A new file beside `path`, which takes its place when it is persisted and is deleted otherwise.
pub fn draft_for(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    // Unlike a temporary file, it is to have the usual permissions, or those of the file before it.
    let draft = tempfile::Builder::new().make_in(folder_of(path), |name| File::create_new(name))?;
    if let Ok(before) = path.metadata() {
        draft.as_file().set_permissions(before.permissions())?;
    }
    Ok(draft)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref())
}
