//! Recording the results of finished games.

use std::sync::Arc;

use tokio::sync::mpsc::UnboundedReceiver;

use super::failure::log;
use super::match_state::{Holder, MatchState};
use super::open_matches::LiveMatch;
use super::workers::blocking;
use super::{Finished, Shared, seats};

pub(super) async fn record_all(app: Shared, mut games: UnboundedReceiver<Finished>) {
    while let Some((live, finished)) = games.recv().await {
        tokio::spawn(record(app.clone(), live, finished));
    }
}

/// A round is marked as recorded only once the store has its result, so a crash loses none.
async fn record(app: Shared, live: Arc<LiveMatch>, finished: Arc<MatchState>) {
    // Somebody else may have signed up since with the email of an account that played here.
    if seats::release_removed(&app).await.is_err() {
        return;
    }
    let (mut results, worker, latest) = (finished.results(), app.clone(), live.state());
    results.retain(|result| latest.involves(&Holder::Account(result.email.key().to_owned())));
    if !*live.open.lock().await {
        return;
    }
    match blocking(move || Ok(worker.players.record(&results))).await {
        Ok(Ok(())) => {}
        Ok(Err(waiting)) => return log(waiting),
        Err(_) => return,
    }
    // Nothing that a player sees changes, so the version stays.
    let open = live.open.lock().await;
    let mut state = MatchState::clone(&live.state());
    let is_same = |state: &MatchState| {
        (&state.metadata.round.result, &state.metadata.seats)
            == (&finished.metadata.round.result, &finished.metadata.seats)
    };
    if *open && is_same(&state) {
        state.metadata.round.is_recorded = true;
        // A failure has been logged, and the next start records it again.
        let _ = app.matches.update(&live, state).await;
    }
}
