//! Every open match, in memory and within limits.

use std::collections::HashMap;
use std::error::Error;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use tokio::sync::watch;

use super::failure::Failure;
use super::journal::Journal;
use super::table::Table;
use super::token::token;
use super::{Config, Shared, now};
use crate::Catalog;
use crate::players::Database;

/// The own word lists of all matches together. In memory they take about ten times this.
const LISTS_MIB: usize = 8;

/// Where one match is played.
pub(super) struct Place {
    pub(super) id: String,
    /// The table as it is stored. Reading it never waits for a change.
    pub(super) stored: watch::Sender<Arc<Table>>,
    /// Held for the length of a change. False once the match has left the hall.
    pub(super) open: tokio::sync::Mutex<bool>,
    /// Whether a task is seeing to the computer's move.
    pub(super) thinking: AtomicBool,
}

impl Place {
    fn new(id: String, table: Table) -> Arc<Self> {
        let stored = watch::Sender::new(Arc::new(table));
        Arc::new(Self { id, stored, open: true.into(), thinking: false.into() })
    }

    pub(super) fn table(&self) -> Arc<Table> {
        self.stored.borrow().clone()
    }
}

/// The place that a request's path names.
pub(super) struct Named(pub(super) Arc<Place>);

impl FromRequestParts<Shared> for Named {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Failure> {
        let id = Path::<String>::from_request_parts(parts, app).await.ok();
        let place = id.and_then(|Path(id)| app.hall.floor().places.get(&id).cloned());
        place.map(Self).ok_or_else(Failure::no_such_match)
    }
}

#[derive(Default)]
struct Floor {
    places: HashMap<String, Arc<Place>>,
    list_bytes: usize,
}

impl Floor {
    fn add(&mut self, place: Arc<Place>) {
        self.list_bytes += place.table().ledger.list_bytes;
        self.places.insert(place.id.clone(), place);
    }

    fn remove(&mut self, place: &Place) {
        if self.places.remove(&place.id).is_some() {
            self.list_bytes -= place.table().ledger.list_bytes;
        }
    }
}

pub(super) struct Hall {
    floor: Mutex<Floor>,
    pub(super) journal: Journal,
    capacity: usize,
    expiry_seconds: i64,
}

impl Hall {
    pub(super) fn open(
        file: &Database,
        catalog: &Catalog,
        config: &Config,
    ) -> Result<Self, Box<dyn Error + Send + Sync>> {
        let (journal, tables) = Journal::open(file, catalog)?;
        let mut floor = Floor::default();
        for (id, table) in tables {
            floor.add(Place::new(id, table));
        }
        let (capacity, expiry_seconds) = (config.max_matches, config.expiry.as_secs().try_into()?);
        let hall = Self { floor: floor.into(), journal, capacity, expiry_seconds };
        hall.expire();
        Ok(hall)
    }

    fn floor(&self) -> MutexGuard<'_, Floor> {
        self.floor.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn places(&self) -> Vec<Arc<Place>> {
        self.floor().places.values().cloned().collect()
    }

    /// Stores a new match. In a full hall, finished matches give way to it.
    pub(super) async fn admit(&self, mut table: Table) -> Result<Arc<Place>, Failure> {
        table.game.take_events();
        let place = Place::new(token(), table);
        if self.reserve(&place).is_err() {
            self.clear_finished(place.table().ledger.list_bytes > 0);
            self.reserve(&place)?;
        }
        let stored = self.journal.put(&place.id, &place.table()).await;
        stored.inspect_err(|_| self.floor().remove(&place))?;
        Ok(place)
    }

    fn reserve(&self, place: &Arc<Place>) -> Result<(), Failure> {
        let mut floor = self.floor();
        let limit = if floor.places.len() >= self.capacity {
            format!("The server has {} matches open", self.capacity)
        } else if floor.list_bytes + place.table().ledger.list_bytes > LISTS_MIB << 20 {
            format!("The server holds {LISTS_MIB} MiB of players' word lists")
        } else {
            floor.add(place.clone());
            return Ok(());
        };
        Err(Failure::full("too-many-matches", format!("{limit}, its limit. Try again later.")))
    }

    /// Drops the oldest finished matches: a tenth of the hall, so that this is seldom needed.
    fn clear_finished(&self, own_lists_first: bool) {
        let finished = |table: &Table| table.game.status().is_over() && table.results().is_empty();
        let mut places = self.places();
        places.retain(|place| finished(&place.table()));
        places.sort_by_cached_key(|place| {
            let table = place.table();
            (own_lists_first && table.ledger.list_bytes == 0, table.touched)
        });
        for place in places.iter().take(self.capacity.div_ceil(10)) {
            self.drop_if(place, finished);
        }
    }

    pub(super) fn expire(&self) {
        let cutoff = now().saturating_sub(self.expiry_seconds);
        for place in self.places() {
            self.drop_if(&place, |table| table.touched < cutoff);
        }
    }

    /// A match that is being changed is in use, and stays.
    fn drop_if(&self, place: &Place, unwanted: impl Fn(&Table) -> bool) {
        if let Ok(mut open) = place.open.try_lock()
            && unwanted(&place.table())
        {
            *open = false;
            self.floor().remove(place);
            self.journal.delete(&place.id);
        }
    }
}
