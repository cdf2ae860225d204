//! Searches that Ctrl-C can stop.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use parlour::cancel;
use pyo3::prelude::*;

/// Asking takes the GIL, which another thread may hold.
const ASK_EVERY: Duration = Duration::from_millis(50);

/// Does `search` without the GIL. If a signal's handler raises meanwhile, so does this.
pub(crate) fn interruptible<T: Send>(
    py: Python<'_>,
    search: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    let watch = Arc::new(Mutex::new((Instant::now(), Ok(()))));
    let own = watch.clone();
    let is_interrupted = move || {
        let (asked, outcome) = &mut *own.lock().unwrap_or_else(PoisonError::into_inner);
        if outcome.is_ok() && asked.elapsed() > ASK_EVERY {
            *outcome = Python::attach(|py| py.check_signals());
            *asked = Instant::now();
        }
        outcome.is_err()
    };
    let found = py.detach(|| cancel::when(is_interrupted, search));
    let (_, outcome) = &mut *watch.lock().unwrap_or_else(PoisonError::into_inner);
    std::mem::replace(outcome, Ok(())).map(|()| found)
}
