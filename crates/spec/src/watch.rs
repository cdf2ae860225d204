//! Waiting for a file to change.
//!
//! This looks at the files themselves, again and again. The system's notices would be lost whenever
//! a folder is moved or replaced, and never come through a link or from a shared drive.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::sources::{files_for, split_lines};

/// The shortest pause between two looks.
const PAUSE: Duration = Duration::from_millis(100);
/// With very many files, a pause is this many times as long as a look.
const IDLENESS: u32 = 10;

/// What `selectors` name, and their phrase books.
pub struct Watcher {
    selectors: Vec<String>,
    books: Vec<PathBuf>,
    latest: u64,
}

impl Watcher {
    pub fn new(selectors: &[String], books: &[PathBuf]) -> io::Result<Self> {
        for path in selectors.iter().map(|selector| split_lines(selector).0) {
            let unwatchable =
                |cause| io::Error::other(format!("{path} cannot be watched: {cause}"));
            Path::new(path).metadata().map_err(unwatchable)?;
        }
        Ok(Self {
            selectors: selectors.into(),
            books: books.into(),
            latest: fingerprint(selectors, books),
        })
    }

    /// Returns once something has changed since the last time.
    pub fn wait(&mut self) {
        // An editor saves in several steps, so this waits until two looks agree.
        let mut has_changed = false;
        loop {
            let (started, now) = (Instant::now(), fingerprint(&self.selectors, &self.books));
            let is_still = std::mem::replace(&mut self.latest, now) == now;
            if has_changed && is_still {
                return;
            }
            has_changed |= !is_still;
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
