//! Changing a match: one change at a time, stored before anybody sees it.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use super::failure::{Failure, log};
use super::hall::Place;
use super::table::Table;
use super::workers::{Lane, blocking};
use super::{Shared, now};
use crate::engine::{Hint, Level, Seat};
use crate::protocol::{Action, act};

/// Lets a person's piece land before the computer's follows it.
const PAUSE: Duration = Duration::from_millis(350);
const RETRY_AFTER: Duration = Duration::from_secs(2);

/// Runs to the end even if the client hangs up, which would otherwise leave the file and the
/// memory at odds.
async fn uninterrupted<T: Send + 'static>(
    work: impl Future<Output = Result<T, Failure>> + Send + 'static,
) -> Result<T, Failure> {
    tokio::spawn(work).await.map_err(Failure::internal)?
}

pub(super) async fn open(app: &Shared, table: Table) -> Result<Arc<Place>, Failure> {
    let app = app.clone();
    uninterrupted(async move { app.hall.admit(table).await }).await
}

/// Lets `edit` work on a copy of the table, and tells the new version. If it fails, or the copy
/// cannot be stored, nothing has changed. An edit in which the computer thinks needs a `lane`.
pub(super) async fn change<T: Send + 'static>(
    app: &Shared,
    place: &Arc<Place>,
    lane: Option<Lane>,
    edit: impl FnOnce(&mut Table) -> Result<T, Failure> + Send + 'static,
) -> Result<(T, u64), Failure> {
    let (app, place) = (app.clone(), place.clone());
    uninterrupted(async move {
        let open = place.open.lock().await;
        if !*open {
            return Err(Failure::no_such_match());
        }
        let (mut table, stored) = (Table::clone(&place.table()), place.table());
        let job = move || edit(&mut table).map(|value| (value, table));
        let (value, mut table) = app.workers.run(lane, &stored.ledger.owner, job).await?;
        table.game.take_events();
        table.touched = now();
        table.ledger.version += 1;
        app.hall.journal.put(&place.id, &table).await?;
        let version = table.ledger.version;
        place.stored.send_replace(Arc::new(table));
        drop(open);
        follow_up(&app, &place);
        Ok((value, version))
    })
    .await
}

pub(super) async fn hint(app: &Shared, table: &Table, seat: Seat) -> Result<Hint, Failure> {
    let (mut game, lane) = (table.game.clone(), Lane::of(table, Level::Perfect));
    if game.status().to_move()? != seat {
        return Err(Failure::not_allowed("A hint is for the player to move."));
    }
    let job = move || Ok(act(&mut *game, Some(seat), &Action::Hint)?.hint);
    let hint = app.workers.run(Some(lane), &table.ledger.owner, job).await?;
    hint.ok_or_else(|| Failure::not_allowed("There is no hint for this."))
}

/// Starts what a stored table still needs: the computer's move, or its results recorded.
pub(super) fn follow_up(app: &Shared, place: &Arc<Place>) {
    let table = place.table();
    if table.awaits_computer() && !place.thinking.swap(true, SeqCst) {
        tokio::spawn(think(app.clone(), place.clone()));
    }
    if !table.results().is_empty() {
        tokio::spawn(record(app.clone(), place.clone(), table));
    }
}

/// Thinks on a copy, so that a person can undo or start again in the meantime.
async fn think(app: Shared, place: Arc<Place>) {
    let table = place.table();
    if let Some(level) = table.level().filter(|_| table.awaits_computer()) {
        let (mut game, seen) = (table.game.clone(), table.ledger.version);
        let job = move || {
            game.advance();
            Ok(game)
        };
        let search = app.workers.run(Some(Lane::of(&table, level)), &table.ledger.owner, job);
        let moved = match tokio::join!(search, tokio::time::sleep(PAUSE)).0 {
            Ok(game) => {
                let adopt = move |table: &mut Table| {
                    table.check_version(Some(seen)).map(|()| table.game = game)
                };
                change(&app, &place, None, adopt).await.map(drop)
            }
            Err(busy) => Err(busy),
        };
        if moved.is_err_and(|failure| failure.status.is_server_error()) {
            tokio::time::sleep(RETRY_AFTER).await;
        }
    }
    place.thinking.store(false, SeqCst);
    if *place.open.lock().await && place.table().awaits_computer() {
        follow_up(&app, &place);
    }
}

/// The table keeps its result's id until the store has the result, so a crash loses none.
async fn record(app: Shared, place: Arc<Place>, finished: Arc<Table>) {
    let (results, worker) = (finished.results(), app.clone());
    match blocking(move || Ok(worker.players.record(&results))).await {
        Ok(Ok(())) => {}
        Ok(Err(waiting)) => return log(waiting),
        Err(_) => return,
    }
    // Nothing that a player sees changes, so the version stays.
    let open = place.open.lock().await;
    let mut table = Table::clone(&place.table());
    if *open && table.ledger.result == finished.ledger.result {
        table.ledger.result = None;
        if app.hall.journal.put(&place.id, &table).await.is_ok() {
            place.stored.send_replace(Arc::new(table));
        }
    }
}
