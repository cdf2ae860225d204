//! The four files of a report, all written from one [`Run`].

mod book;
mod cucumber_json;
mod json;
mod junit;
mod markdown;
mod messages;
mod page;
mod scenario;

use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use super::outcome::Run;

type Writer = fn(&Run<'_>, &mut BufWriter<File>) -> io::Result<()>;

/// Writes the report into `folder`, and gives the full path of its page.
pub(super) fn write(run: &Run<'_>, folder: &Path) -> io::Result<PathBuf> {
    let files: [(&str, Writer); 4] = [
        ("index.html", page::write),
        ("junit.xml", junit::write),
        ("cucumber.json", cucumber_json::write),
        ("messages.ndjson", messages::write),
    ];
    fs::create_dir_all(folder)?;
    for (name, write) in files {
        let mut out = BufWriter::new(File::create(folder.join(name))?);
        write(run, &mut out)?;
        out.into_inner()?;
    }
    Ok(fs::canonicalize(folder)?.join(files[0].0))
}
