//! What a visitor can do in a match.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::rejection::FormRejection;
use axum::http::HeaderMap;
use axum::response::sse::Event;
use axum::response::{Html, IntoResponse, Response};
use axum::{Extension, Form};
use serde::Deserialize;
use unicode_segmentation::UnicodeSegmentation;

use super::match_page::{Notice, Scene};
use super::{match_path, redirect};
use crate::engine::Player;
use crate::engine::wording::clipped;
use crate::policy::Action;
use crate::web::failure::Failure;
use crate::web::match_state::MatchState;
use crate::web::open_matches::{LiveMatch, Named};
use crate::web::throttle::Client;
use crate::web::visitor::Visitor;
use crate::web::workers::Lane;
use crate::web::{Shared, play, streams};

/// How long an answer waits for what follows a move.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Op {
    #[default]
    Play,
    Erase,
    Hint,
    Undo,
    Resign,
    Restart,
}

#[derive(Deserialize)]
pub(super) struct Submission {
    version: u64,
    #[serde(default)]
    op: Op,
    #[serde(default)]
    input: String,
    /// A move from the text field beside a board. The button of a cell comes first.
    #[serde(default)]
    typed: String,
    /// A letter to add to the input, from a browser without scripts.
    key: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Joining {
    name: Option<String>,
}

pub(super) async fn show(Named(live): Named, visitor: Visitor, headers: HeaderMap) -> Response {
    answer(&live, visitor, &headers, Notice::None)
}

pub(super) async fn events(
    State(app): State<Shared>,
    Named(live): Named,
    Extension(client): Extension<Client>,
    visitor: Visitor,
) -> Result<Response, Failure> {
    let id = live.id.clone();
    streams::follow(&app, client, &live, move |state| {
        let drawn = Scene::new(&id, state, &visitor, &Notice::None).fragment();
        Ok(Event::default().data(drawn.into_string()))
    })
}

pub(super) async fn join(
    State(app): State<Shared>,
    Named(live): Named,
    mut visitor: Visitor,
    headers: HeaderMap,
    form: Result<Form<Joining>, FormRejection>,
) -> Result<Response, Failure> {
    let (name, guest) = (visitor.name(form?.name.as_deref()), visitor.clone());
    let player = Player::person(&name);
    let sit = move |state: &mut MatchState| {
        let seat = state.vacancy().filter(|_| !state.involves(&guest.holders));
        let seat = seat.ok_or_else(|| Failure::not_allowed("The seat is taken. You can watch."))?;
        state.metadata.seats[seat.index()] = guest.holder();
        Ok(state.game.set_player(seat, player)?)
    };
    match play::change(&app, &live, None, sit).await {
        Ok(_) => visitor.remember_name(&name),
        // The second click of two finds the seat that the first one took.
        Err(_) if live.state().involves(&visitor.holders) => {}
        Err(failure) => {
            return Ok(answer(&live, visitor, &headers, Notice::Refused(failure, String::new())));
        }
    }
    Ok(redirect(visitor, &match_path(&live.id)))
}

pub(super) async fn submit(
    State(app): State<Shared>,
    Named(live): Named,
    visitor: Visitor,
    headers: HeaderMap,
    form: Result<Form<Submission>, FormRejection>,
) -> Result<Response, Failure> {
    let Form(mut submission) = form?;
    if submission.input.is_empty() {
        submission.input = std::mem::take(&mut submission.typed);
    }
    let typed = clipped(&submission.input, 40);
    let notice = match carry_out(&app, &live, &visitor, submission).await {
        Ok(Some(notice)) => notice,
        Ok(None) => {
            // The statistics are one click away, and a page without scripts cannot be updated.
            let scripted = wants_fragment(&headers);
            let mut states = live.stored.subscribe();
            let settled = states
                .wait_for(|it| it.results().is_empty() && (scripted || !it.awaits_computer()));
            let _ = tokio::time::timeout(PATIENCE, settled).await;
            if !scripted {
                return Ok(redirect(visitor, &match_path(&live.id)));
            }
            Notice::None
        }
        Err(failure) => Notice::Refused(failure, typed),
    };
    Ok(answer(&live, visitor, &headers, notice))
}

/// Changes the match, or gives something to show.
async fn carry_out(
    app: &Shared,
    live: &Arc<LiveMatch>,
    visitor: &Visitor,
    Submission { version, op, mut input, key, .. }: Submission,
) -> Result<Option<Notice>, Failure> {
    let (state, who) = (live.state(), visitor.holders.clone());
    state.seat_of(&who).ok_or_else(Failure::only_watching)?;
    match (key, op) {
        (Some(key), _) => return Ok(Some(Notice::Draft(input + &key))),
        (_, Op::Erase) => {
            input.truncate(input.grapheme_indices(true).next_back().map_or(0, |(at, _)| at));
            return Ok(Some(Notice::Draft(input)));
        }
        (_, Op::Hint) => {
            let hint = play::hint(app, &state, &who).await?;
            // A long search may have been overtaken by a move.
            let fresh = live.state().metadata.version == state.metadata.version;
            return Ok(Some(if fresh { Notice::Hint(hint) } else { Notice::None }));
        }
        _ => {}
    }
    let edit = move |state: &mut MatchState| {
        state.check_version(Some(version))?;
        match op {
            Op::Undo => state.permit(Action::Undo, &who).and_then(|_| Ok(state.game.undo()?)),
            Op::Resign => Ok(state.game.resign(state.permit(Action::Resign, &who)?)?),
            Op::Restart => state.end_round(&who).and_then(|()| Ok(state.game.restart()?)),
            _ => Ok(state
                .game
                .play_as(state.seat_of(&who).ok_or_else(Failure::only_watching)?, &input)?),
        }
    };
    play::change(app, live, Lane::for_lists(&state), edit).await.map(|_| None)
}

/// The script asks for the part that changes alone.
fn wants_fragment(headers: &HeaderMap) -> bool {
    headers.contains_key("parlour-fragment")
}

fn answer(live: &LiveMatch, visitor: Visitor, headers: &HeaderMap, notice: Notice) -> Response {
    let state = live.state();
    let scene = Scene::new(&live.id, &state, &visitor, &notice);
    if wants_fragment(headers) {
        return Html(scene.fragment().into_string()).into_response();
    }
    let failure = if let Notice::Refused(failure, _) = &notice { Some(failure) } else { None };
    scene.page().send(visitor, failure)
}
