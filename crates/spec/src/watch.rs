//! Running again when a file changes.
//!
//! This looks at the files themselves, again and again. The system's notices would be lost whenever
//! a folder is moved or replaced, and never come through a link or from a shared drive.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::sources::{files_for, split_lines};

/// The shortest pause between two looks.
const PAUSE: Duration = Duration::from_millis(100);
/// With very many files, a pause is this many times as long as a look.
const IDLENESS: u32 = 10;

/// Calls `run` now, and after every change to what `selectors` name or to a phrase book,
/// until the process is ended.
pub(super) fn repeat(
    selectors: &[String],
    books: &[PathBuf],
    mut run: impl FnMut(),
) -> io::Result<()> {
    for path in selectors.iter().map(|selector| split_lines(selector).0) {
        let unwatchable = |cause| io::Error::other(format!("{path} cannot be watched: {cause}"));
        Path::new(path).metadata().map_err(unwatchable)?;
    }
    let mut latest = fingerprint(selectors, books);
    loop {
        let ran = latest;
        run();
        writeln!(io::stderr(), "\nWatching for changes. Press Ctrl-C to stop.\n")?;
        // An editor saves in several steps, so a run waits until two looks agree.
        let mut has_changed = false;
        loop {
            let started = Instant::now();
            let before = std::mem::replace(&mut latest, fingerprint(selectors, books));
            has_changed |= latest != ran;
            if has_changed && latest == before {
                break;
            }
            std::thread::sleep(PAUSE.max(started.elapsed() * IDLENESS));
        }
    }
}

/// Stands for everything that a run would read.
fn fingerprint(selectors: &[String], books: &[PathBuf]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for file in files_for(selectors).iter().chain(books) {
        let found = file.metadata().ok();
        (&file, found.as_ref().map(|found| (found.len(), found.modified().ok()))).hash(&mut hasher);
        // A file that is moved into place keeps its time.
        #[cfg(unix)]
        found.as_ref().map(std::os::unix::fs::MetadataExt::ino).hash(&mut hasher);
    }
    hasher.finish()
}
