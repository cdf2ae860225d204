//! What a visitor can do in a match.

use std::sync::Arc;

use axum::extract::State;
use axum::extract::rejection::FormRejection;
use axum::http::HeaderMap;
use axum::response::sse::Event;
use axum::response::{Html, IntoResponse, Response};
use axum::{Extension, Form};
use parlour_engine::wording::clipped;
use parlour_play::policy::{self, Action};
use serde::Deserialize;
use unicode_segmentation::UnicodeSegmentation;

use super::match_page::{Notice, Scene};
use super::{match_path, redirect};
use crate::failure::Failure;
use crate::match_state::MatchState;
use crate::open_matches::{LiveMatch, Named};
use crate::throttle::Client;
use crate::visitor::Visitor;
use crate::workers::Lane;
use crate::{Shared, play, streams};

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Op {
    #[default]
    Play,
    Erase,
    /// On a shared screen, shows the hand of the one to move.
    Look,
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
    member: Option<String>,
}

pub(super) async fn show(Named(live): Named, visitor: Visitor, headers: HeaderMap) -> Response {
    answer(&live, visitor, &headers, Notice::None, None)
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
    let Form(Joining { name, member }) = form?;
    let (name, guest) = (visitor.name(name.as_deref()), visitor.clone());
    let own = name.clone();
    let sit = move |state: &mut MatchState| {
        guest.check_session(member.is_some())?;
        if state.involves(&guest.holders) {
            return Err(Failure::seat_taken());
        }
        state.join(guest.holder(), &own)
    };
    match play::change(&app, &live, None, sit).await {
        Ok(_) => visitor.remember_name(&name),
        // The second click of two finds the seat that the first one took.
        Err(_) if live.state().involves(&visitor.holders) => {}
        Err(failure) => {
            return Ok(answer(
                &live,
                visitor,
                &headers,
                Notice::Refused(failure, String::new()),
                None,
            ));
        }
    }
    Ok(redirect(visitor, &match_path(&live.id)))
}

pub(super) async fn submit(
    State(app): State<Shared>,
    Named(live): Named,
    Extension(client): Extension<Client>,
    visitor: Visitor,
    headers: HeaderMap,
    form: Result<Form<Submission>, FormRejection>,
) -> Result<Response, Failure> {
    let Form(mut submission) = form?;
    if submission.input.is_empty() {
        submission.input = std::mem::take(&mut submission.typed);
    }
    let typed = clipped(&submission.input, 40);
    let scripted = wants_fragment(&headers);
    let is_movers = matches!(submission.op, Op::Play | Op::Erase | Op::Look | Op::Hint);
    let held = is_movers.then_some(submission.version);
    let notice = match carry_out(&app, &live, client, &visitor, submission).await {
        Ok(Outcome::Show(notice)) => notice,
        Ok(Outcome::Opened(next)) => return Ok(redirect(visitor, &match_path(&next.id))),
        Ok(Outcome::Changed) => {
            // The statistics are one click away, and a page without scripts cannot be updated.
            play::settled(&live, !scripted).await;
            if !scripted {
                return Ok(redirect(visitor, &match_path(&live.id)));
            }
            Notice::None
        }
        Err(failure) => Notice::Refused(failure, typed),
    };
    Ok(answer(&live, visitor, &headers, notice, held))
}

enum Outcome {
    Show(Notice),
    Changed,
    Opened(Arc<LiveMatch>),
}

async fn carry_out(
    app: &Shared,
    live: &Arc<LiveMatch>,
    client: Client,
    visitor: &Visitor,
    Submission { version, op, mut input, key, .. }: Submission,
) -> Result<Outcome, Failure> {
    let (state, who) = (live.state(), visitor.holders.clone());
    if state.seat_of(&who).is_none() {
        // Only a player's page has anything to press.
        visitor.check_session(state.has_member() && !state.involves(&who))?;
        return Err(Failure::only_watching());
    }
    let is_keepsake = state.metadata.host.is_some() || policy::is_daily(&*state.game);
    match (key, op) {
        (Some(key), _) => return Ok(Outcome::Show(Notice::Draft(input + &key))),
        (_, Op::Erase) => {
            input.truncate(input.grapheme_indices(true).next_back().map_or(0, |(at, _)| at));
            return Ok(Outcome::Show(Notice::Draft(input)));
        }
        (_, Op::Look) => return Ok(Outcome::Show(Notice::None)),
        (_, Op::Hint) => {
            let hint = play::hint(app, &state, &who).await?;
            // A long search may have been overtaken by a move.
            let fresh = live.state().metadata.version == state.metadata.version;
            return Ok(Outcome::Show(if fresh { Notice::Hint(hint) } else { Notice::None }));
        }
        (_, Op::Restart) if is_keepsake => {
            state.permit(Action::Clear, &who)?;
            app.throttle.new_match(client)?;
            return play::open_sequel(app, client.owner(), state).await.map(Outcome::Opened);
        }
        _ => {}
    }
    let edit = move |state: &mut MatchState| {
        // These two mean the same whether or not their sender has seen the computer's reply.
        let is_overtaken =
            matches!(op, Op::Undo | Op::Resign) && state.replied == version.checked_add(1);
        state.check_version(state.replied.filter(|_| is_overtaken).or(Some(version)))?;
        match op {
            Op::Undo => state.undo(&who),
            Op::Resign => Ok(state.game.resign(state.permit(Action::Resign, &who)?)?),
            Op::Restart => state.end_round(&who).and_then(|()| Ok(state.game.restart()?)),
            _ => Ok(state
                .game
                .play_as(state.seat_of(&who).ok_or_else(Failure::only_watching)?, &input)?),
        }
    };
    play::change(app, live, Lane::for_lists(&state), edit).await.map(|_| Outcome::Changed)
}

/// The script asks for the part that changes alone.
fn wants_fragment(headers: &HeaderMap) -> bool {
    headers.contains_key("parlour-fragment")
}

/// `held` is the version at which the one to move had the screen. Any change may have passed it on.
fn answer(
    live: &LiveMatch,
    visitor: Visitor,
    headers: &HeaderMap,
    notice: Notice,
    held: Option<u64>,
) -> Response {
    let state = live.state();
    let scene = Scene::new(&live.id, &state, &visitor, &notice);
    let scene = if held == Some(state.metadata.version) { scene.uncovered() } else { scene };
    if wants_fragment(headers) {
        return Html(scene.fragment().into_string()).into_response();
    }
    scene.send()
}
