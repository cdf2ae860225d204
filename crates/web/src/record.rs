//! A match as it is stored: one JSON object with a format number, the metadata and the save.

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use parlour_engine::{AnyMatch, Catalog, Clock};
use serde::{Deserialize, Serialize};

use super::match_state::{Holder, MatchState, Metadata};
use super::rounds::{Previous, Round};
use super::throttle::Owner;

const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Record<L> {
    format: u32,
    #[serde(rename = "match", alias = "ledger")]
    metadata: L,
    save: String,
}

#[derive(Deserialize)]
struct Header {
    format: u32,
}

/// The metadata of format 1, where a match had one round and a score.
#[derive(Deserialize)]
struct Format1 {
    version: u64,
    seats: Vec<Holder>,
    host: Option<Holder>,
    host_name: Option<String>,
    /// The id of the result until it is recorded, and then `recorded` has it.
    result: Option<String>,
    recorded: Option<String>,
    last_headline: Option<String>,
    wins: Vec<u32>,
    list_bytes: usize,
    #[serde(default)]
    owner: Owner,
}

impl Format1 {
    fn migrated(self, touched: i64) -> Metadata {
        let Self { version, seats, host, host_name, list_bytes, owner, .. } = self;
        let previous = |headline| Previous { id: None, headline, watched_by: Vec::new() };
        let round = Round {
            played: touched.saturating_mul(1000),
            is_recorded: self.result.is_none(),
            result: self.result.or(self.recorded),
            score: self.wins,
            previous: self.last_headline.map(previous),
            ..Round::default()
        };
        Metadata { version, seats, host, host_name, round, origin: None, list_bytes, owner }
    }
}

pub(super) fn write(state: &MatchState) -> serde_json::Result<String> {
    serde_json::to_string(&Record {
        format: FORMAT,
        metadata: &state.metadata,
        save: state.game.save(),
    })
}

pub(super) fn read(
    catalog: &Catalog,
    text: &str,
    touched: i64,
) -> Result<MatchState, Box<dyn Error>> {
    let (mut metadata, save) = match serde_json::from_str::<Header>(text)?.format {
        1 => serde_json::from_str::<Record<Format1>>(text)
            .map(|old| (old.metadata.migrated(touched), old.save))?,
        FORMAT => serde_json::from_str::<Record<Metadata>>(text)
            .map(|record| (record.metadata, record.save))?,
        newer => return Err(format!("It is in format {newer}. Upgrade parlour.").into()),
    };
    // Whatever the machine's clock has done, no move was made after its match was stored.
    let stored = touched.saturating_mul(1000).saturating_add(999);
    metadata.round.played = metadata.round.played.min(stored);
    let mut game = catalog.load(&save)?;
    if [metadata.seats.len(), metadata.round.score.len()] != [game.players().len(); 2] {
        return Err("Its seats are not those of its game.".into());
    }
    // In format 1, a board game of an account's lacks a result only if it was opened again after its end.
    let is_members = metadata.seats.iter().any(|holder| matches!(holder, Holder::Account(_)));
    let is_reopened = is_members && game.info().undo && !game.status().is_over();
    metadata.round.is_replay |= is_reopened && metadata.round.result.is_none();
    game.take_events();
    if !metadata.seats.contains(&Holder::Vacant) {
        resume_clock(&mut *game, super::now().saturating_sub(touched).try_into().unwrap_or(0));
    }
    Ok(MatchState::with(game, metadata, touched))
}

/// A saved match's clock rests, but its players' did not: the time away counts.
fn resume_clock(game: &mut dyn AnyMatch, seconds_away: u64) {
    let seconds = Arc::new(AtomicU64::new(0));
    let read = seconds.clone();
    game.set_clock(Clock::new(move || Duration::from_secs(read.load(Relaxed))));
    seconds.store(seconds_away, Relaxed);
    game.set_clock(Clock::system());
}
