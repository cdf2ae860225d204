//! How long a match lasts without a change.

use std::time::Duration;

use super::match_state::MatchState;

#[derive(Clone, Copy, Debug)]
pub struct Expiry {
    pub guests: Duration,
    /// For a match in which an account plays or has set the word. `None` is for ever.
    pub accounts: Option<Duration>,
}

impl Expiry {
    /// The seconds until a match is deleted, if it ever is.
    pub(super) fn seconds_left(self, state: &MatchState) -> Option<i64> {
        let lifetime = if state.has_member() { self.accounts? } else { self.guests };
        let lifetime = i64::try_from(lifetime.as_secs()).unwrap_or(i64::MAX);
        Some(lifetime.saturating_sub(super::now() - state.touched))
    }

    pub(super) fn shortest(self) -> Duration {
        self.accounts.map_or(self.guests, |accounts| accounts.min(self.guests))
    }
}
