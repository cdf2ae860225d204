//! Running again when a file changes.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use notify::{Event, RecursiveMode, Watcher};

use super::sources::{is_feature, split_lines};

/// An editor saves in several steps, so a run waits for this much quiet.
const QUIET: Duration = Duration::from_millis(150);

/// Calls `run` now, and after every change to what `selectors` name, until the process is ended.
pub(super) fn repeat(selectors: &[String], mut run: impl FnMut()) -> io::Result<()> {
    let real = |selector: &String| {
        let path = split_lines(selector).0;
        let named =
            |cause: io::Error| io::Error::other(format!("{path} cannot be watched: {cause}"));
        Path::new(path).canonicalize().map_err(named)
    };
    let paths: Vec<PathBuf> = selectors.iter().map(real).collect::<io::Result<_>>()?;
    let (watched, (sender, changes)) = (paths.clone(), mpsc::channel());
    let notice = move |event: notify::Result<Event>| {
        if event.is_ok_and(|event| {
            !event.kind.is_access() && event.paths.iter().any(|it| matters(it, &watched))
        }) {
            let _ = sender.send(());
        }
    };
    let mut watcher = notify::recommended_watcher(notice).map_err(io::Error::other)?;
    for path in &paths {
        // Many editors save by replacing the file, which would end a watch on the file itself.
        let watching = match path.parent().filter(|_| !path.is_dir()) {
            Some(folder) => watcher.watch(folder, RecursiveMode::NonRecursive),
            None => watcher.watch(path, RecursiveMode::Recursive),
        };
        watching.map_err(io::Error::other)?;
    }
    loop {
        run();
        writeln!(io::stderr(), "\nWatching for changes. Press Ctrl-C to stop.\n")?;
        changes.recv().map_err(io::Error::other)?;
        while changes.recv_timeout(QUIET).is_ok() {}
    }
}

/// A report that is written into a watched folder must not start another run.
fn matters(changed: &Path, watched: &[PathBuf]) -> bool {
    let is_source = is_feature(changed) || changed.ends_with("README.md");
    watched.iter().any(|path| path == changed || is_source && changed.starts_with(path))
}
