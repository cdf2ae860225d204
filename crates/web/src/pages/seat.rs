//! What a visitor can do in a match.

use std::sync::Arc;

use axum::extract::rejection::FormRejection;
use axum::extract::{RawQuery, State};
use axum::http::HeaderMap;
use axum::response::sse::Event;
use axum::response::{Html, IntoResponse, Response};
use axum::{Extension, Form};
use parlour_engine::wording::clipped;
use parlour_play::policy::{self, Action};
use serde::Deserialize;

use super::board::LONGEST_MOVE;
use super::match_page::{Notice, Scene};
use super::{match_path, redirect};
use crate::beginning::{self, Begun};
use crate::failure::Failure;
use crate::match_state::{Holder, MatchState};
use crate::open_matches::{LiveMatch, Named};
use crate::throttle::Client;
use crate::visitor::Visitor;
use crate::workers::Lane;
use crate::{Shared, play, streams};

/// The query of a link to a day's word that could not be given the rules that were asked for.
const RULES_KEPT: &str = "rules-kept";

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
    member: Option<String>,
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

pub(super) fn path_to(begun: &Begun) -> String {
    match begun {
        Begun::AsAsked(live) => match_path(&live.id),
        Begun::WithOtherRules(live) => format!("{}?{RULES_KEPT}", match_path(&live.id)),
    }
}

pub(super) async fn show(
    State(app): State<Shared>,
    Named(live): Named,
    RawQuery(query): RawQuery,
    visitor: Visitor,
    headers: HeaderMap,
) -> Response {
    let is_told = query.is_some_and(|query| query == RULES_KEPT);
    let notice = if is_told { Notice::RulesKept } else { Notice::None };
    answer(&app, &live, visitor, &headers, notice, None)
}

pub(super) async fn events(
    State(app): State<Shared>,
    Named(live): Named,
    Extension(client): Extension<Client>,
    visitor: Visitor,
) -> Result<Response, Failure> {
    let (id, worker, cookies) = (live.id.clone(), app.clone(), visitor.cookies.jar.clone());
    let stream = streams::follow(&app, client, &live, move |state| {
        let drawn = Scene::new(&worker, &id, state.clone(), &visitor, &Notice::None).fragment();
        Ok(Event::default().data(drawn.into_string()))
    });
    Ok((cookies, stream).into_response())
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
        if state.involves(&guest.holder) {
            return Err(Failure::seat_taken());
        }
        state.join(guest.holder, &own)
    };
    match play::change(&app, &live, None, sit).await {
        Ok(_) => visitor.remember_name(&name),
        // The second click of two finds the seat that the first one took.
        Err(_) if live.state().involves(&visitor.holder) => {}
        Err(failure) => {
            let notice = Notice::Refused(failure, String::new());
            return Ok(answer(&app, &live, visitor, &headers, notice, None));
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
    let typed = clipped(&submission.input, LONGEST_MOVE);
    let scripted = wants_fragment(&headers);
    let is_movers = matches!(submission.op, Op::Play | Op::Erase | Op::Look | Op::Hint);
    let held = is_movers.then_some(submission.version);
    let notice = match carry_out(&app, &live, client, &visitor, submission).await {
        Ok(Outcome::Show(notice)) => notice,
        Ok(Outcome::Leave(path)) => return Ok(redirect(visitor, &path)),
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
    Ok(answer(&app, &live, visitor, &headers, notice, held))
}

enum Outcome {
    Show(Notice),
    Changed,
    /// For the page with this path.
    Leave(String),
}

async fn carry_out(
    app: &Shared,
    live: &Arc<LiveMatch>,
    client: Client,
    visitor: &Visitor,
    Submission { version, member, op, mut input, key, .. }: Submission,
) -> Result<Outcome, Failure> {
    let (state, who) = (live.state(), visitor.holder.clone());
    if state.seat_of(&who).is_none() {
        visitor.check_session(member.is_some())?;
        return Err(Failure::only_watching());
    }
    let is_keepsake = state.metadata.host.is_some() || policy::is_daily(&*state.game);
    match (key, op) {
        (Some(key), _) => return Ok(Outcome::Show(Notice::Draft(input + &key))),
        (_, Op::Erase) => {
            let last = state.game.view().screen.letters(&input).last().map_or(0, |last| last.len());
            input.truncate(input.len() - last);
            return Ok(Outcome::Show(Notice::Draft(input)));
        }
        (_, Op::Look) => return Ok(Outcome::Show(Notice::None)),
        (_, Op::Hint) => {
            return match play::hint(app, live, &who).await {
                Err(overtaken) if overtaken.problem.code == "stale" => {
                    Ok(Outcome::Show(Notice::None))
                }
                hint => Ok(Outcome::Show(Notice::Hint(hint?.0))),
            };
        }
        (_, Op::Restart) if is_keepsake => {
            state.permit(Action::Clear, &who)?;
            app.throttle.new_match(client)?;
            return Ok(Outcome::Leave(
                match beginning::sequel(app, &client.owner(), live).await? {
                    Some(next) => path_to(&beginning::begin(app, &who, next).await?),
                    None => format!("/play/{}", state.game.info().name),
                },
            ));
        }
        _ => {}
    }
    let id = live.id.clone();
    let edit = move |state: &mut MatchState| {
        state.check_is_on_table()?;
        let is_done = is_done(state, op, version, &who);
        state.catch_up(&who);
        if is_done {
            return Ok(());
        }
        state.check_version(Some(version).filter(|_| needs_latest(state, op, version, &who)))?;
        match op {
            Op::Undo => state.undo(&who, &id)?,
            Op::Resign => state.game.resign(state.permit(Action::Resign, &who)?)?,
            Op::Restart => {
                let kept = state.put_away(&id);
                state.end_round(&who, kept)?;
                state.game.restart()?;
            }
            _ => state
                .game
                .play_as(state.seat_of(&who).ok_or_else(Failure::only_watching)?, &input)?,
        }
        state.note_move();
        Ok(())
    };
    play::amend(app, live, Lane::for_lists(&state), edit).await.map(|()| Outcome::Changed)
}

/// Whether what `who` asks for, from a page of version `seen`, has come about already.
fn is_done(state: &MatchState, op: Op, seen: u64, who: &Holder) -> bool {
    let is_of_earlier_round = seen < state.metadata.round.began;
    match op {
        Op::Restart => is_of_earlier_round || state.is_behind(who),
        Op::Resign => is_of_earlier_round || state.is_over_for(who),
        _ => false,
    }
}

/// Whether it could mean something else if the match has changed since.
fn needs_latest(state: &MatchState, op: Op, seen: u64, who: &Holder) -> bool {
    match op {
        Op::Restart => !state.game.status().is_over(),
        // At one screen, whoever is to move resigns.
        Op::Resign => state.is_shared_by(who),
        // It takes back the same move whether or not the computer has replied to it.
        Op::Undo => {
            state.replied != Some(state.metadata.version) || state.replied != seen.checked_add(1)
        }
        _ => true,
    }
}

/// The script asks for the part that changes alone.
fn wants_fragment(headers: &HeaderMap) -> bool {
    headers.contains_key("parlour-fragment")
}

/// `held` is the version at which the one to move had the screen. Any change may have passed it on.
fn answer(
    app: &Shared,
    live: &LiveMatch,
    visitor: Visitor,
    headers: &HeaderMap,
    notice: Notice,
    held: Option<u64>,
) -> Response {
    let state = live.state();
    let is_held = held == Some(state.metadata.version);
    let scene = Scene::new(app, &live.id, state, &visitor, &notice);
    let scene = if is_held { scene.uncovered() } else { scene };
    if wants_fragment(headers) {
        return (visitor.cookies.jar.clone(), Html(scene.fragment().into_string())).into_response();
    }
    scene.send()
}
