//! What a command says on stderr, and what that does to its exit status.

use std::fmt::Display;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static FAILED: AtomicBool = AtomicBool::new(false);

/// Says a line. If it cannot be said, the work goes on, and the command fails at its end.
pub(super) fn say(line: impl Display) {
    let written = anstream::stderr().write_all(format!("{line}\n").as_bytes());
    FAILED.fetch_or(written.is_err(), Relaxed);
}

/// Names an error after which the work goes on. The command fails at its end.
pub(super) fn error(cause: impl Display) {
    FAILED.store(true, Relaxed);
    say(format_args!("error: {cause}"));
}

pub(super) fn has_failed() -> bool {
    FAILED.load(Relaxed)
}
