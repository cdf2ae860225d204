//! Every open match, in memory and within limits.

use std::cmp::Reverse;
use std::error::Error;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use parlour_engine::{Catalog, cancel};
use parlour_stores::Database;
use tokio::sync::watch;

use super::failure::Failure;
use super::index::Index;
use super::journal::Journal;
use super::match_state::{Holder, MatchState};
use super::quota::{Quota, Usage};
use super::throttle::Owner;
use super::token::token;
use super::{Config, Expiry, Shared};

/// Where one match is played.
pub(super) struct LiveMatch {
    pub(super) id: String,
    /// The match as it is stored. Reading it never waits for a change.
    pub(super) stored: watch::Sender<Arc<MatchState>>,
    /// Held for the length of a change. False once the match has been forgotten.
    pub(super) open: tokio::sync::Mutex<bool>,
    /// Whether a task is seeing to the computer's move.
    pub(super) thinking: AtomicBool,
    /// As `open`, for a search that must not wait to know.
    is_forgotten: AtomicBool,
}

impl LiveMatch {
    fn new(id: String, state: MatchState) -> Arc<Self> {
        let stored = watch::Sender::new(Arc::new(state));
        Arc::new(Self {
            id,
            stored,
            open: true.into(),
            thinking: false.into(),
            is_forgotten: false.into(),
        })
    }

    pub(super) fn state(&self) -> Arc<MatchState> {
        self.stored.borrow().clone()
    }

    /// A search about this `version` of the match, which is cancelled if the match changes or goes.
    pub(super) fn while_at<T, S: FnOnce() -> T>(
        self: &Arc<Self>,
        version: u64,
        search: S,
    ) -> impl FnOnce() -> T + use<T, S> {
        let live = self.clone();
        let is_past = move || {
            live.is_forgotten.load(Relaxed) || live.stored.borrow().metadata.version != version
        };
        move || cancel::when(is_past, search)
    }
}

/// The match that a request's path names.
pub(super) struct Named(pub(super) Arc<LiveMatch>);

impl FromRequestParts<Shared> for Named {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Failure> {
        let id = Path::<String>::from_request_parts(parts, app).await.ok();
        let live = id.and_then(|Path(id)| app.matches.find(&id));
        live.map(Self).ok_or_else(Failure::no_such_match)
    }
}

/// A match, held so that nothing in it changes.
type Held<'a> = (&'a LiveMatch, tokio::sync::MutexGuard<'a, bool>);

pub(super) struct OpenMatches {
    index: Mutex<Index>,
    journal: Journal,
    quota: Quota,
    /// Held while finished matches are chosen to give way to a new one, until that is stored.
    making_room: tokio::sync::Mutex<()>,
    expiry: Expiry,
}

impl OpenMatches {
    pub(super) fn open(
        file: &Database,
        catalog: &Catalog,
        config: &Config,
    ) -> Result<Self, Box<dyn Error + Send + Sync>> {
        let (journal, states) = Journal::open(file, catalog)?;
        let mut index = Index::default();
        for (id, state) in states {
            index.add(LiveMatch::new(id, state));
        }
        let (quota, expiry) = (Quota::of_server(config.max_matches), config.expiry);
        let matches = Self { index: index.into(), journal, quota, making_room: ().into(), expiry };
        matches.expire();
        Ok(matches)
    }

    fn index(&self) -> MutexGuard<'_, Index> {
        self.index.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn all(&self) -> Vec<Arc<LiveMatch>> {
        self.index().all.values().cloned().collect()
    }

    /// Those that `who` plays in or set the word of, the latest first.
    pub(super) fn of(&self, who: &Holder) -> Vec<Arc<LiveMatch>> {
        let mut own = self.index().of(who);
        own.sort_by_cached_key(|live| Reverse(live.state().metadata.round.played));
        own
    }

    pub(super) fn find(&self, id: &str) -> Option<Arc<LiveMatch>> {
        self.index().all.get(id).cloned()
    }

    /// Stores a new match.
    pub(super) async fn admit(&self, mut state: MatchState) -> Result<Arc<LiveMatch>, Failure> {
        state.game.take_events();
        self.add(LiveMatch::new(token(), state), None).await
    }

    /// Stores a change to a match, which the caller holds open, and then shows it. Gives the round
    /// that the change has put away.
    pub(super) async fn update(
        &self,
        live: &LiveMatch,
        mut state: MatchState,
    ) -> Result<Option<Arc<LiveMatch>>, Failure> {
        let before = live.state();
        if state.metadata.list_bytes > before.metadata.list_bytes {
            let [all, own] =
                self.index().usage_with(&state).map(|usage| usage - Usage::of(&before));
            self.quota
                .check(all)
                .and_then(|()| self.quota.share(&state.metadata.owner).check(own))?;
        }
        let ended = state.ended.take().map(|(id, round)| LiveMatch::new(id, *round));
        let changed = (&*live.id, &state);
        let ended = match ended {
            Some(round) => Some(self.add(round, Some(changed)).await?),
            None => self.journal.put(&[changed]).await.map(|()| None)?,
        };
        let is_as_indexed =
            before.holders().eq(state.holders()) && Usage::of(&before) == Usage::of(&state);
        live.stored.send_replace(Arc::new(state));
        if !is_as_indexed {
            self.index().renew(live, &before);
        }
        Ok(ended)
    }

    /// Stores `live`, in one write with the `changed` match that it is a round of. Over a quota,
    /// finished matches give way to it, but only once it is in.
    async fn add(
        &self,
        live: Arc<LiveMatch>,
        changed: Option<(&str, &MatchState)>,
    ) -> Result<Arc<LiveMatch>, Failure> {
        let state = live.state();
        let store = async || {
            let rows = Vec::from_iter(changed.into_iter().chain([(&*live.id, &*state)]));
            let stored = self.journal.put(&rows).await;
            stored.inspect_err(|_| self.index().remove(&live)).map(|()| live.clone())
        };
        if self.reserve(&live, &[], true).is_ok() {
            return store().await;
        }
        let (_turn, finished) =
            (self.making_room.lock().await, self.finished(&state.metadata.owner));
        // A full server must not stop those who are playing. Their round is the next to give way.
        let leaving = self.reserve(&live, &finished, changed.is_none())?;
        let live = store().await?;
        leaving.into_iter().for_each(|held| self.dismiss(held));
        Ok(live)
    }

    /// Oldest first: the owner's own, then guests', then accounts'.
    fn finished(&self, owner: &Owner) -> Vec<Arc<LiveMatch>> {
        let mut all = self.all();
        all.retain(|live| is_finished(&live.state()));
        all.sort_by_cached_key(|live| {
            let state = live.state();
            (state.metadata.owner != *owner, state.has_member(), state.metadata.round.played)
        });
        all
    }

    /// Adds the match, and gives those of the `spare` ones that are to make room for it.
    fn reserve<'a>(
        &self,
        live: &Arc<LiveMatch>,
        spare: &'a [Arc<LiveMatch>],
        must_fit: bool,
    ) -> Result<Vec<Held<'a>>, Failure> {
        let (mut index, state) = (self.index(), live.state());
        let (share, at_first) = (self.quota.share(&state.metadata.owner), index.usage_with(&state));
        let ([mut all, mut own], mut leaving) = (at_first, Vec::new());
        for other in spare {
            let (size, is_own) =
                (Usage::of(&other.state()), other.state().metadata.owner == state.metadata.owner);
            if (self.quota.is_eased(at_first[0], all, size)
                || is_own && share.is_eased(at_first[1], own, size))
                && let Some(held) = hold_if(other, is_finished)
            {
                (all, own) = (all - size, if is_own { own - size } else { own });
                leaving.push(held);
            }
        }
        if must_fit {
            self.quota.check(all).and_then(|()| share.check(own))?;
        }
        index.add(live.clone());
        Ok(leaving)
    }

    pub(super) fn expire(&self) {
        // A result that has yet to be recorded holds its match back.
        let is_expired = |state: &MatchState| {
            self.expiry.seconds_left(state).is_some_and(|left| left < 0)
                && state.results().is_empty()
        };
        let all = self.all();
        all.iter().filter_map(|live| hold_if(live, is_expired)).for_each(|held| self.dismiss(held));
    }

    fn dismiss(&self, (live, mut open): Held<'_>) {
        self.forget(live, &mut open);
        drop(self.journal.delete(&live.id));
    }

    fn forget(&self, live: &LiveMatch, open: &mut bool) {
        *open = false;
        live.is_forgotten.store(true, Relaxed);
        self.index().remove(live);
    }

    /// Forgets a match for good, if it is still `unwanted` once no change is under way.
    pub(super) async fn discard(
        &self,
        live: &LiveMatch,
        unwanted: impl Fn(&MatchState) -> bool,
    ) -> Result<bool, Failure> {
        let mut open = live.open.lock().await;
        if *open && unwanted(&live.state()) {
            self.journal.delete(&live.id).await?;
            self.forget(live, &mut open);
        }
        Ok(!*open)
    }
}

fn is_finished(state: &MatchState) -> bool {
    state.game.status().is_over() && state.results().is_empty()
}

/// A match that is being changed is in use, and stays.
fn hold_if(live: &LiveMatch, unwanted: impl Fn(&MatchState) -> bool) -> Option<Held<'_>> {
    let open = live.open.try_lock().ok()?;
    (*open && unwanted(&live.state())).then_some((live, open))
}
