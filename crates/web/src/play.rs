//! Changing a match: one change at a time, stored before anybody sees it.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use parlour_engine::setting::Kind;
use parlour_engine::{Hint, Level, Seat};
use parlour_play::policy;
use parlour_protocol::{Action, NewMatch, act};

use super::failure::Failure;
use super::match_state::{Holder, MatchState};
use super::open_matches::LiveMatch;
use super::throttle::Owner;
use super::workers::Lane;
use super::{Shared, now};

/// Lets a person's piece land before the computer's follows it.
const PAUSE: Duration = Duration::from_millis(350);
/// Own guesses without own answers make a copy of the bundled answers.
const BUNDLED_LIST_BYTES: usize = 20 << 10;
const PATIENCE: Duration = Duration::from_secs(2);
const RETRY_AFTER: Duration = Duration::from_secs(2);

/// Runs to the end even if the client hangs up, which would otherwise leave the file and the
/// memory at odds.
pub(super) async fn uninterrupted<T: Send + 'static>(
    work: impl Future<Output = Result<T, Failure>> + Send + 'static,
) -> Result<T, Failure> {
    tokio::spawn(work).await.map_err(Failure::internal)?
}

/// Starts a match, and seats `people` in the seats that the computer leaves.
pub(super) async fn start(
    app: &Shared,
    owner: &Owner,
    request: NewMatch,
    people: impl FnMut(Seat) -> Holder,
) -> Result<MatchState, Failure> {
    let catalog = app.catalog.clone();
    let (lists, game) = (request.lists(&catalog), catalog.find(&request.game)?);
    let (has_lists, answers) =
        (!lists.is_empty(), game.settings().find(|setting| setting.kind == Kind::List));
    let copies_bundled = has_lists && answers.is_some_and(|setting| setting.key != lists[0].0);
    let list_bytes =
        request.list_bytes(&catalog) + usize::from(copies_bundled) * BUNDLED_LIST_BYTES;
    let start = move || Ok(request.start(&catalog)?);
    let game = app.workers.run(has_lists.then_some(Lane::Lists), owner, start).await?;
    let mut state = MatchState::new(game, owner.clone(), people);
    state.metadata.list_bytes = list_bytes;
    Ok(state)
}

pub(super) async fn open(app: &Shared, state: MatchState) -> Result<Arc<LiveMatch>, Failure> {
    let app = app.clone();
    uninterrupted(async move { app.matches.admit(state).await }).await
}

/// Plays in a match: an [`amend`] after which the game has moved on. Tells the new version too.
pub(super) async fn change<T: Send + 'static>(
    app: &Shared,
    live: &Arc<LiveMatch>,
    lane: Option<Lane>,
    edit: impl FnOnce(&mut MatchState) -> Result<T, Failure> + Send + 'static,
) -> Result<(T, u64), Failure> {
    let play = |state: &mut MatchState| {
        let value = edit(state)?;
        state.note_move();
        Ok((value, state.metadata.version))
    };
    amend(app, live, lane, play).await
}

/// Lets `edit` work on a copy of the match. If it fails, or the copy cannot be stored, nothing has
/// changed. An edit in which the computer thinks needs a `lane`.
pub(super) async fn amend<T: Send + 'static>(
    app: &Shared,
    live: &Arc<LiveMatch>,
    lane: Option<Lane>,
    edit: impl FnOnce(&mut MatchState) -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    let (app, live) = (app.clone(), live.clone());
    uninterrupted(async move {
        let open = live.open.lock().await;
        if !*open {
            return Err(Failure::no_such_match());
        }
        let (mut state, stored) = (MatchState::clone(&live.state()), live.state());
        let job = move || edit(&mut state).map(|value| (value, state));
        let (value, mut state) = app.workers.run(lane, &stored.metadata.owner, job).await?;
        state.game.take_events();
        state.touched = now();
        let ended = app.matches.update(&live, state).await?;
        drop(open);
        ended.iter().chain([&live]).for_each(|live| follow_up(&app, live));
        Ok(value)
    })
    .await
}

/// The hint for the match as it stands, and its version. A search that a move overtakes is `stale`.
pub(super) async fn hint(
    app: &Shared,
    live: &Arc<LiveMatch>,
    who: &Holder,
) -> Result<(Hint, u64), Failure> {
    let state = live.state();
    let (seat, version) = (state.permit(policy::Action::Hint, who)?, state.metadata.version);
    let (mut game, lane) = (state.game.clone(), Lane::of(&state, Level::Perfect));
    game.status().to_move()?;
    let job = live.while_at(version, move || Ok(act(&mut *game, Some(seat), &Action::Hint)?.hint));
    let hint = app.workers.run(Some(lane), &state.metadata.owner, job).await?;
    app.matches
        .find(&live.id)
        .ok_or_else(Failure::no_such_match)?
        .state()
        .check_version(Some(version))?;
    Ok((hint.ok_or_else(|| Failure::not_allowed("There is no hint for this."))?, version))
}

/// Starts what a stored match still needs: the computer's move, or its results recorded.
pub(super) fn follow_up(app: &Shared, live: &Arc<LiveMatch>) {
    let state = live.state();
    if state.awaits_computer() && !live.thinking.swap(true, SeqCst) {
        tokio::spawn(think(app.clone(), live.clone()));
    }
    if !state.results().is_empty() {
        // Only a server that is stopping has nobody listening, and it records these at its next start.
        let _ = app.finished.send((live.clone(), state));
    }
}

/// Waits a little for what follows a change: its results, and if asked the computer's move.
pub(super) async fn settled(live: &LiveMatch, with_reply: bool) {
    let mut states = live.stored.subscribe();
    let settled = states
        .wait_for(|state| state.results().is_empty() && !(with_reply && state.awaits_computer()));
    let _ = tokio::time::timeout(PATIENCE, settled).await;
}

/// Thinks on a copy, so that a person can undo or start again in the meantime.
async fn think(app: Shared, live: Arc<LiveMatch>) {
    let state = live.state();
    if let Some(level) = state.level().filter(|_| state.awaits_computer()) {
        let (mut game, seen) = (state.game.clone(), state.metadata.version);
        let job = live.while_at(seen, move || {
            game.advance();
            Ok(game)
        });
        let search = app.workers.run(Some(Lane::of(&state, level)), &state.metadata.owner, job);
        let moved = match tokio::join!(search, tokio::time::sleep(PAUSE)).0 {
            Ok(game) => {
                let adopt = move |state: &mut MatchState| {
                    state.check_version(Some(seen))?;
                    (state.game, state.replied) = (game, Some(seen + 1));
                    Ok(())
                };
                change(&app, &live, None, adopt).await.map(drop)
            }
            Err(busy) => Err(busy),
        };
        if moved.is_err_and(|failure| failure.status.is_server_error()) {
            tokio::time::sleep(RETRY_AFTER).await;
        }
    }
    live.thinking.store(false, SeqCst);
    if *live.open.lock().await && live.state().awaits_computer() {
        follow_up(&app, &live);
    }
}
