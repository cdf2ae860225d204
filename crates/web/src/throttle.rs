//! Rate limits: so many tries in a quarter of an hour.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use parlour_engine::wording::counted;

use super::failure::Failure;
use super::token::hash;

const WINDOW: Duration = Duration::from_secs(15 * 60);
const MOST_COUNTERS: usize = 100_000;

/// Where a request came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Client(IpAddr);

impl Client {
    /// One household has a whole IPv6 /64 to choose from.
    pub(super) fn at(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(six) if !six.is_loopback() => {
                Ipv6Addr::from_bits(six.to_bits() >> 64 << 64).into()
            }
            other => other,
        })
    }

    pub(super) fn owner(self) -> Owner {
        Owner(if self.0.is_loopback() {
            LOCAL.to_owned()
        } else {
            hash(self.0.to_string())[..16].to_owned()
        })
    }
}

const LOCAL: &str = "local";

/// A client, as it is named in a stored match and in quotas. The default is nobody known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub(super) struct Owner(String);

impl Owner {
    /// How much of something that the server has `all` of is for this client: a quarter. The
    /// server's own machine may be a proxy for everybody, and is trusted with the whole.
    pub(super) fn share(&self, all: usize) -> usize {
        if self.0 == LOCAL || self.0.is_empty() { all } else { all.div_ceil(4) }
    }
}

/// What is being guessed at: an account's present password. A new one starts the count afresh.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Lock(String);

impl Lock {
    pub(super) fn new(email: &str, password_hash: Option<String>) -> Self {
        Self(hash(format!("{email} {}", password_hash.unwrap_or_default())))
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Counter {
    Matches(Client),
    Passwords(Client),
    /// The tight limit is for one client, so that a stranger cannot lock a player out with it.
    AccountFrom(Lock, Client),
    Account(Lock),
}

impl Counter {
    fn limit(&self) -> (u32, &'static str) {
        match self {
            Self::Matches(_) => (300, "new matches"),
            Self::Passwords(_) | Self::Account(_) => (100, "attempts"),
            Self::AccountFrom(..) => (10, "attempts"),
        }
    }
}

#[derive(Default)]
pub(super) struct Throttle(Mutex<HashMap<Counter, (Instant, u32)>>);

impl Throttle {
    /// Programs on the server's own machine are trusted with as many as it holds.
    pub(super) fn new_match(&self, client: Client) -> Result<(), Failure> {
        if client.0.is_loopback() { Ok(()) } else { self.count(&[Counter::Matches(client)]) }
    }

    pub(super) fn sign_up(&self, client: Client) -> Result<(), Failure> {
        self.count(&[Counter::Passwords(client)])
    }

    /// Counts an attempt before its password is checked, so that many at once get no further.
    pub(super) fn log_in(&self, client: Client, lock: &Lock) -> Result<(), Failure> {
        self.count(&[
            Counter::Passwords(client),
            Counter::AccountFrom(lock.clone(), client),
            Counter::Account(lock.clone()),
        ])
    }

    pub(super) fn logged_in(&self, client: Client, lock: Lock) {
        self.counters().remove(&Counter::AccountFrom(lock, client));
    }

    pub(super) fn expire(&self) {
        self.counters().retain(|_, (since, _)| since.elapsed() < WINDOW);
    }

    fn counters(&self) -> MutexGuard<'_, HashMap<Counter, (Instant, u32)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A try that one limit refuses counts towards none.
    fn count(&self, wanted: &[Counter]) -> Result<(), Failure> {
        let mut counters = self.counters();
        for counter in wanted {
            let (limit, what) = counter.limit();
            match counters.get(counter) {
                Some((since, _)) if since.elapsed() >= WINDOW => drop(counters.remove(counter)),
                Some(&(since, tries)) if tries >= limit => return Err(too_many(what, since)),
                None if counters.len() >= MOST_COUNTERS => {
                    return Err(Failure::full("busy", "The server is busy. Try again later."));
                }
                _ => {}
            }
        }
        for counter in wanted {
            counters.entry(counter.clone()).or_insert((Instant::now(), 0)).1 += 1;
        }
        Ok(())
    }
}

fn too_many(what: &str, since: Instant) -> Failure {
    let wait = WINDOW.saturating_sub(since.elapsed()).as_secs().max(1);
    let minutes = counted(wait.div_ceil(60) as usize, "minute");
    let message = format!("Too many {what}. Try again in {minutes}.");
    Failure::new(StatusCode::TOO_MANY_REQUESTS, "too-fast", message).retry_after(wait)
}
