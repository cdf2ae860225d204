//! A match as it is stored: one JSON object with a format number, the metadata and the save.

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use parlour_engine::{AnyMatch, Catalog, Clock};
use serde::{Deserialize, Serialize};

use super::match_state::{Holder, MatchState, Metadata};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Record<L> {
    format: u32,
    #[serde(rename = "ledger")]
    metadata: L,
    save: String,
}

#[derive(Deserialize)]
struct Header {
    format: u32,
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
    let Header { format } = serde_json::from_str(text)?;
    if format != FORMAT {
        return Err(format!("It is in format {format}. Upgrade parlour.").into());
    }
    let Record::<Metadata> { metadata, save, .. } = serde_json::from_str(text)?;
    let mut game = catalog.load(&save)?;
    if [metadata.seats.len(), metadata.wins.len()] != [game.players().len(); 2] {
        return Err("Its seats are not those of its game.".into());
    }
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
