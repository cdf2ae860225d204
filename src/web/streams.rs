//! Server-sent events: a match as it stands, and again after every change.

use std::sync::Arc;

use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};

use super::Shared;
use super::failure::Failure;
use super::hall::Place;
use super::table::Table;
use super::throttle::Client;

/// A slow reader skips to the latest table. The stream ends when the match leaves the hall.
pub(super) fn follow(
    app: &Shared,
    client: Client,
    place: &Place,
    draw: impl Fn(&Table) -> Result<Event, axum::Error> + Send + Sync + 'static,
) -> Result<Response, Failure> {
    let owner = client.owner();
    let permit = app.streams.try_take(&owner).ok_or_else(|| {
        let (all, own) = (app.streams.size, owner.share(app.streams.size));
        let message =
            format!("The server holds {all} streams at once, and {own} for your address.");
        Failure::full("too-many-streams", message)
    })?;
    let mut tables = place.stored.subscribe();
    tables.mark_changed();
    let state = (tables, Arc::new(draw), app.clone(), owner, permit);
    let events = futures::stream::unfold(state, async |mut state| {
        let (tables, draw, app, owner, _) = &mut state;
        tables.changed().await.ok()?;
        let (table, draw) = (tables.borrow_and_update().clone(), draw.clone());
        let is_large = table.ledger.list_bytes > 0;
        let drawn =
            async move { draw(&table).map(|event| event.id(table.ledger.version.to_string())) };
        let event =
            if is_large { app.workers.aside(owner, drawn).await.ok()? } else { drawn.await };
        Some((event, state))
    });
    // The header stops nginx from holding events back.
    let stream = Sse::new(events).keep_alive(KeepAlive::default());
    Ok(([("x-accel-buffering", "no")], stream).into_response())
}
