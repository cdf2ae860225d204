//! The four files of a report, all written from one [`Run`].

mod book;
mod chapter;
mod cover;
mod cucumber_json;
mod escaping;
mod failure;
mod figure;
mod images;
mod json;
mod junit;
mod markdown;
mod messages;
mod ownership;
mod page;
mod scenario;
mod section;
mod strip;

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

#[cfg(test)]
pub(super) use book::{FINE_PRINT, PICTURE};
use escaping::{Escape, Escaping};
pub use figure::tally;
pub use ownership::check_own;
pub use page::{SCRIPT, STYLE};
pub use strip::tried;

use super::outcome::Run;

type Writer = fn(&Run<'_>, &mut Escaping<BufWriter<&File>>) -> io::Result<()>;

const PAGE: &str = "index.html";
/// Each file's name, and the pattern that it begins with. The page comes last, so that it never
/// speaks for files that are not there.
const FILES: [(&str, &str, Writer, Escape); 4] = [
    ("junit.xml", junit::OPENING, |run, out| junit::write(run, out), Escape::Text),
    (
        "cucumber.json",
        cucumber_json::OPENING,
        |run, out| cucumber_json::write(run, out),
        Escape::Json,
    ),
    ("messages.ndjson", messages::OPENING, |run, out| messages::write(run, out), Escape::Json),
    (PAGE, page::OPENING, |run, out| page::write(run, out), Escape::Text),
];

fn check_all_own(folder: &Path) -> io::Result<()> {
    FILES.iter().try_for_each(|(name, opening, ..)| check_own(folder, name, opening))
}

/// Takes an earlier run's report out of `folder`, so that it cannot be taken for this run's.
pub fn withdraw(folder: &Path) -> io::Result<()> {
    check_all_own(folder)?;
    let had_page = folder.join(PAGE).exists();
    for (name, ..) in FILES {
        match fs::remove_file(folder.join(name)) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => return Err(cause),
            _ => {}
        }
    }
    if had_page { fs::write(folder.join(PAGE), page::UNFINISHED) } else { Ok(()) }
}

/// Writes the report into `folder`, and gives the full path of its page. No file appears half written.
pub fn write(run: &Run<'_>, folder: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    check_all_own(folder)?;
    for (name, _, write, escape) in FILES {
        let path = folder.join(name);
        let draft = parlour_files::draft_for(&path)?;
        let mut out = Escaping::new(BufWriter::new(draft.as_file()), escape);
        write(run, &mut out).and_then(|()| out.flush())?;
        drop(out);
        draft.persist(path)?;
    }
    Ok(fs::canonicalize(folder)?.join(PAGE))
}

pub(super) fn served(run: &Run<'_>, out: &mut impl Write) -> io::Result<()> {
    page::write(run, &mut Escaping::new(out, Escape::Text))
}

pub(super) fn junit(run: &Run<'_>, out: &mut impl Write) -> io::Result<()> {
    junit::write(run, &mut Escaping::new(out, Escape::Text))
}
