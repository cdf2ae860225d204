//! Stopping a long search at a time limit, or on Ctrl-C.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use parlour_engine::cancel;
use signal_hook::consts::SIGINT;

/// How long a search that has been stopped may take to finish what it has.
const GRACE: Duration = Duration::from_millis(1_200);

/// Once it has stopped the search, Ctrl-C ends the program.
pub(super) struct Stopper {
    stop: Arc<AtomicBool>,
    is_grace_over: Arc<AtomicBool>,
}

impl Stopper {
    pub(super) fn start(limit: Option<Duration>) -> io::Result<Self> {
        let stop = Arc::new(AtomicBool::new(limit == Some(Duration::ZERO)));
        let is_grace_over = Arc::<AtomicBool>::default();
        signal_hook::flag::register_conditional_default(SIGINT, stop.clone())?;
        signal_hook::flag::register(SIGINT, stop.clone())?;
        let (started, stopper) =
            (Instant::now(), Self { stop: stop.clone(), is_grace_over: is_grace_over.clone() });
        std::thread::spawn(move || {
            while !stop.load(Relaxed) && limit.is_none_or(|limit| started.elapsed() < limit) {
                std::thread::sleep(Duration::from_millis(20));
            }
            stop.store(true, Relaxed);
            std::thread::sleep(GRACE);
            is_grace_over.store(true, Relaxed);
        });
        Ok(stopper)
    }

    pub(super) fn within_grace<T>(self, search: impl FnOnce(&AtomicBool) -> T) -> T {
        cancel::when(move || self.is_grace_over.load(Relaxed), || search(&self.stop))
    }
}
