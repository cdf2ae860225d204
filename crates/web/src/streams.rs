//! Server-sent events: a match as it stands, and again after every change.

use std::sync::Arc;

use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};

use super::Shared;
use super::failure::Failure;
use super::match_state::MatchState;
use super::open_matches::LiveMatch;
use super::throttle::Client;

/// A slow reader skips to the latest state. The stream ends when the match is forgotten.
pub(super) fn follow(
    app: &Shared,
    client: Client,
    live: &LiveMatch,
    draw: impl Fn(&Arc<MatchState>) -> Result<Event, axum::Error> + Send + Sync + 'static,
) -> Result<Response, Failure> {
    let owner = client.owner();
    let permit = app.streams.try_take(&owner).ok_or_else(|| {
        let (all, own) = (app.streams.size, owner.share(app.streams.size));
        let message =
            format!("The server holds {all} streams at once, and {own} for your address.");
        Failure::full("too-many-streams", message)
    })?;
    let mut states = live.stored.subscribe();
    states.mark_changed();
    let reader = (states, Arc::new(draw), app.clone(), owner, permit);
    let events = futures::stream::unfold(reader, async |mut reader| {
        let (states, draw, app, owner, _) = &mut reader;
        states.changed().await.ok()?;
        let (state, draw) = (states.borrow_and_update().clone(), draw.clone());
        let is_large = state.metadata.list_bytes > 0;
        let drawn =
            async move { draw(&state).map(|event| event.id(state.metadata.version.to_string())) };
        let event =
            if is_large { app.workers.aside(owner, drawn).await.ok()? } else { drawn.await };
        Some((event, reader))
    });
    // The header stops nginx from holding events back.
    let stream = Sse::new(events).keep_alive(KeepAlive::default());
    Ok(([("x-accel-buffering", "no")], stream).into_response())
}
