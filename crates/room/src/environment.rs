//! What the room takes from the world outside.

use std::fmt;
use std::sync::Arc;

use parlour_engine::{Catalog, Clock, Date, Settings, SetupError};

/// A date and the time of day, as the player's own clock has them.
#[derive(Clone, Copy, Debug)]
pub struct LocalTime {
    pub date: Date,
    pub hour: u8,
    pub minute: u8,
}

impl fmt::Display for LocalTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:02}:{:02}", self.date, self.hour, self.minute)
    }
}

#[derive(Clone)]
pub struct Environment {
    pub catalog: Catalog,
    pub clock: Clock,
    /// Says which day's word is today's, and when a game was left.
    pub now: Arc<dyn Fn() -> Result<LocalTime, SetupError> + Send + Sync>,
    /// What every new game starts from.
    pub settings: Settings,
}

impl Environment {
    /// The four games and a toss for who starts, at the time that `now` gives.
    pub fn new(now: impl Fn() -> Result<LocalTime, SetupError> + Send + Sync + 'static) -> Self {
        let settings = Settings::new().random_first();
        Self { catalog: Catalog::standard(), clock: Clock::system(), now: Arc::new(now), settings }
    }

    /// The same where it is always noon on one day, as in a scenario.
    pub fn on(date: Date) -> Self {
        Self::new(move || Ok(LocalTime { date, hour: 12, minute: 0 }))
    }
}
