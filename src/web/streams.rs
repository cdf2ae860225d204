//! Server-sent events: a match as it stands, and again after every change.

use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};

use super::Shared;
use super::failure::Failure;
use super::hall::Place;
use super::table::Table;

/// A slow reader skips to the latest table. The stream ends when the match leaves the hall.
pub(super) fn follow(
    app: &Shared,
    place: &Place,
    draw: impl Fn(&Table) -> Result<Event, axum::Error> + Send + 'static,
) -> Result<Response, Failure> {
    let permit = app.streams.clone().try_acquire_owned().map_err(|_| {
        let limit = app.config.max_streams;
        Failure::full(
            "too-many-streams",
            format!("The server has {limit} streams open, its limit."),
        )
    })?;
    let mut tables = place.stored.subscribe();
    tables.mark_changed();
    let events = futures::stream::unfold((tables, draw, permit), async |mut state| {
        let (tables, draw, _) = &mut state;
        tables.changed().await.ok()?;
        let table = tables.borrow_and_update().clone();
        Some((draw(&table).map(|event| event.id(table.ledger.version.to_string())), state))
    });
    // The header stops nginx from holding events back.
    let stream = Sse::new(events).keep_alive(KeepAlive::default());
    Ok(([("x-accel-buffering", "no")], stream).into_response())
}
