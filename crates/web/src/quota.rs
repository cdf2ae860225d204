//! How much of the server's matches and word lists everybody, and one client, may hold.

use std::ops::{Add, Sub};

use super::failure::Failure;
use super::match_state::MatchState;
use super::throttle::Owner;

/// Own word lists, as they were sent. In memory they take up to fifteen times this.
const LISTS_MIB: usize = 32;
const ONE_CLIENTS_LISTS_MIB: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Usage {
    matches: usize,
    list_bytes: usize,
}

impl Usage {
    pub(super) fn of(state: &MatchState) -> Self {
        Self { matches: 1, list_bytes: state.metadata.list_bytes }
    }
}

impl Add for Usage {
    type Output = Self;

    fn add(self, more: Self) -> Self {
        Self { matches: self.matches + more.matches, list_bytes: self.list_bytes + more.list_bytes }
    }
}

impl Sub for Usage {
    type Output = Self;

    fn sub(self, less: Self) -> Self {
        Self { matches: self.matches - less.matches, list_bytes: self.list_bytes - less.list_bytes }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Quota {
    matches: usize,
    lists_mib: usize,
    holder: &'static str,
}

impl Quota {
    pub(super) fn of_server(matches: usize) -> Self {
        Self { matches, lists_mib: LISTS_MIB, holder: "The server" }
    }

    pub(super) fn share(self, owner: &Owner) -> Self {
        Self {
            matches: owner.share(self.matches),
            lists_mib: ONE_CLIENTS_LISTS_MIB,
            holder: "Your address",
        }
    }

    pub(super) fn check(self, usage: Usage) -> Result<(), Failure> {
        let held = if usage.matches > self.matches {
            format!("has {} matches open", self.matches)
        } else if usage.list_bytes > self.lists_mib << 20 {
            format!("holds {} MiB of word lists", self.lists_mib)
        } else {
            return Ok(());
        };
        let message =
            format!("{} {held}, its limit. Finish a match, or try again later.", self.holder);
        Err(Failure::full("too-many-matches", message))
    }

    /// Whether dropping a match helps a `usage` that was `at_first` over the quota. Once there are
    /// too many, a tenth of them go, so that this is seldom needed.
    pub(super) fn is_eased(self, at_first: Usage, usage: Usage, dropped: Usage) -> bool {
        at_first.matches > self.matches && usage.matches > self.matches - self.matches / 10
            || usage.list_bytes > self.lists_mib << 20 && dropped.list_bytes > 0
    }
}
