//! Time, passed in from outside.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

/// Where a match reads the time. A match without one shows zero seconds.
#[derive(Clone)]
pub struct Clock(Arc<dyn Fn() -> Duration + Send + Sync>);

impl Clock {
    /// A clock that asks `now` for the time since any fixed moment.
    pub fn new(now: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        Self(Arc::new(now))
    }

    /// The computer's own steady clock. `wasm32-unknown-unknown` has none, and so lacks this
    /// function: give [`new`](Clock::new) the host's, such as `performance.now()`.
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    pub fn system() -> Self {
        let start = std::time::Instant::now();
        Self::new(move || start.elapsed())
    }
}

impl fmt::Debug for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Clock(..)")
    }
}

/// The time that one game has been in play.
#[derive(Clone, Debug, Default)]
pub(super) struct Stopwatch {
    clock: Option<Clock>,
    banked: Duration,
    running_since: Option<Duration>,
}

impl Stopwatch {
    fn now(&self) -> Duration {
        self.clock.as_ref().map_or(Duration::ZERO, |clock| clock.0())
    }

    pub(super) fn elapsed(&self) -> Duration {
        let lap = self.running_since.map(|since| self.now().saturating_sub(since));
        self.banked.saturating_add(lap.unwrap_or_default())
    }

    /// Shows `elapsed` from now on, and counts up from it if `running`.
    pub(super) fn set(&mut self, elapsed: Duration, running: bool) {
        self.banked = elapsed;
        self.running_since = running.then(|| self.now());
    }

    pub(super) fn run(&mut self, running: bool) {
        if running != self.running_since.is_some() {
            self.set(self.elapsed(), running);
        }
    }

    pub(super) fn set_clock(&mut self, clock: Clock) {
        let elapsed = self.elapsed();
        self.clock = Some(clock);
        self.set(elapsed, self.running_since.is_some());
    }
}
