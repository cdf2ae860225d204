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
use super::quota::{Quota, Usage};
use super::table::Table;
use super::throttle::Owner;
use super::token::token;
use super::{Config, Shared, now};
use crate::Catalog;
use crate::players::Database;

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
        let place = id.and_then(|Path(id)| app.hall.find(&id));
        place.map(Self).ok_or_else(Failure::no_such_match)
    }
}

#[derive(Default)]
struct Floor {
    places: HashMap<String, Arc<Place>>,
    usage: Usage,
    usage_by: HashMap<Owner, Usage>,
}

impl Floor {
    /// What the server and the table's owner would hold with it.
    fn usage_with(&self, table: &Table) -> [Usage; 2] {
        let own = self.usage_by.get(&table.ledger.owner).copied().unwrap_or_default();
        [self.usage, own].map(|usage| usage + Usage::of(table))
    }

    fn add(&mut self, place: Arc<Place>) {
        let table = place.table();
        let [all, own] = self.usage_with(&table);
        self.usage = all;
        self.usage_by.insert(table.ledger.owner.clone(), own);
        self.places.insert(place.id.clone(), place);
    }

    fn remove(&mut self, place: &Place) {
        let table = place.table();
        if self.places.remove(&place.id).is_some()
            && let Some((owner, own)) = self.usage_by.remove_entry(&table.ledger.owner)
        {
            self.usage = self.usage - Usage::of(&table);
            self.usage_by.extend(
                Some((owner, own - Usage::of(&table))).filter(|it| it.1 != Usage::default()),
            );
        }
    }
}

/// A place, held so that nothing in it changes.
type Held<'a> = (&'a Place, tokio::sync::MutexGuard<'a, bool>);

pub(super) struct Hall {
    floor: Mutex<Floor>,
    pub(super) journal: Journal,
    quota: Quota,
    /// Held while finished matches are chosen to give way to a new one, until that is stored.
    making_room: tokio::sync::Mutex<()>,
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
        let (quota, expiry_seconds) =
            (Quota::of_server(config.max_matches), config.expiry.as_secs().try_into()?);
        let hall =
            Self { floor: floor.into(), journal, quota, making_room: ().into(), expiry_seconds };
        hall.expire();
        Ok(hall)
    }

    fn floor(&self) -> MutexGuard<'_, Floor> {
        self.floor.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn places(&self) -> Vec<Arc<Place>> {
        self.floor().places.values().cloned().collect()
    }

    pub(super) fn find(&self, id: &str) -> Option<Arc<Place>> {
        self.floor().places.get(id).cloned()
    }

    /// Stores a new match. Over a quota, finished matches give way to it, but only once it is in.
    pub(super) async fn admit(&self, mut table: Table) -> Result<Arc<Place>, Failure> {
        table.game.take_events();
        let place = Place::new(token(), table);
        if self.reserve(&place, &[]).is_ok() {
            return self.store(place).await;
        }
        let (_turn, finished) =
            (self.making_room.lock().await, self.finished(&place.table().ledger.owner));
        let leaving = self.reserve(&place, &finished)?;
        let place = self.store(place).await?;
        leaving.into_iter().for_each(|held| self.dismiss(held));
        Ok(place)
    }

    async fn store(&self, place: Arc<Place>) -> Result<Arc<Place>, Failure> {
        let stored = self.journal.put(&place.id, &place.table()).await;
        stored.inspect_err(|_| self.floor().remove(&place)).map(|()| place)
    }

    /// Oldest first, and the owner's own before anybody else's.
    fn finished(&self, owner: &Owner) -> Vec<Arc<Place>> {
        let mut places = self.places();
        places.retain(|place| is_finished(&place.table()));
        places.sort_by_cached_key(|place| {
            (place.table().ledger.owner != *owner, place.table().touched)
        });
        places
    }

    /// Adds the place if it fits without some of the `spare` ones, and gives those.
    fn reserve<'a>(
        &self,
        place: &Arc<Place>,
        spare: &'a [Arc<Place>],
    ) -> Result<Vec<Held<'a>>, Failure> {
        let (mut floor, table) = (self.floor(), place.table());
        let (share, at_first) = (self.quota.share(&table.ledger.owner), floor.usage_with(&table));
        let ([mut all, mut own], mut leaving) = (at_first, Vec::new());
        for other in spare {
            let (size, is_own) =
                (Usage::of(&other.table()), other.table().ledger.owner == table.ledger.owner);
            if (self.quota.is_eased(at_first[0], all, size)
                || is_own && share.is_eased(at_first[1], own, size))
                && let Some(held) = hold_if(other, is_finished)
            {
                (all, own) = (all - size, if is_own { own - size } else { own });
                leaving.push(held);
            }
        }
        self.quota.check(all).and_then(|()| share.check(own))?;
        floor.add(place.clone());
        Ok(leaving)
    }

    pub(super) fn expire(&self) {
        let (cutoff, places) = (now().saturating_sub(self.expiry_seconds), self.places());
        let expired =
            places.iter().filter_map(|place| hold_if(place, |table| table.touched < cutoff));
        expired.for_each(|held| self.dismiss(held));
    }

    fn dismiss(&self, (place, mut open): Held<'_>) {
        *open = false;
        self.floor().remove(place);
        self.journal.delete(&place.id);
    }
}

fn is_finished(table: &Table) -> bool {
    table.game.status().is_over() && table.results().is_empty()
}

/// A match that is being changed is in use, and stays.
fn hold_if(place: &Place, unwanted: impl Fn(&Table) -> bool) -> Option<Held<'_>> {
    let open = place.open.try_lock().ok()?;
    (*open && unwanted(&place.table())).then_some((place, open))
}
