//! The four files of a report, all written from one [`Run`].

mod book;
mod chapter;
mod cover;
mod cucumber_json;
mod harmless;
mod json;
mod junit;
mod markdown;
mod messages;
mod page;
mod scenario;
mod section;
mod strip;

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

#[cfg(test)]
pub(super) use book::{FINE_PRINT, PICTURE};
use harmless::{Harmless, Spelling};

use super::outcome::Run;

type Writer = fn(&Run<'_>, &mut Harmless<BufWriter<File>>) -> io::Result<()>;

const PAGE: &str = "index.html";
/// The page comes last, so that it never speaks for files that are not there.
const FILES: [(&str, Writer, Spelling); 4] = [
    ("junit.xml", junit::write, Spelling::Text),
    ("cucumber.json", cucumber_json::write, Spelling::Json),
    ("messages.ndjson", messages::write, Spelling::Json),
    (PAGE, page::write, Spelling::Text),
];
const UNFINISHED: &str = "<!DOCTYPE html><html lang=\"en\"><meta charset=\"utf-8\"><title>No report</title>\
    <h1>No report</h1><p>The latest run is under way, or stopped before its end.</p></html>\n";

/// Takes an earlier run's report out of `folder`, so that it cannot be taken for this run's.
pub(super) fn withdraw(folder: &Path) -> io::Result<()> {
    let had_page = folder.join(PAGE).exists();
    for (name, ..) in FILES {
        match fs::remove_file(folder.join(name)) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => return Err(cause),
            _ => {}
        }
    }
    if had_page { fs::write(folder.join(PAGE), UNFINISHED) } else { Ok(()) }
}

/// Writes the report into `folder`, and gives the full path of its page. No file appears half written.
pub(super) fn write(run: &Run<'_>, folder: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    for (name, write, spelling) in FILES {
        let draft = folder.join(format!(".{name}.{}", std::process::id()));
        let mut out = Harmless::new(BufWriter::new(File::create(&draft)?), spelling);
        let written = write(run, &mut out).and_then(|()| out.flush());
        drop(out);
        written
            .and_then(|()| fs::rename(&draft, folder.join(name)))
            .inspect_err(|_| drop(fs::remove_file(&draft)))?;
    }
    Ok(fs::canonicalize(folder)?.join(PAGE))
}

pub(super) fn junit(run: &Run<'_>, out: &mut impl Write) -> io::Result<()> {
    junit::write(run, &mut Harmless::new(out, Spelling::Text))
}
