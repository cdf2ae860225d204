//! The JSON API, which `openapi.json` describes. The requests and replies are those of
//! `parlour engine`; this adds tokens, versions and HTTP.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{FromRequestParts, State};
use axum::http::StatusCode;
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE, LOCATION};
use axum::http::request::Parts;
use axum::response::sse::Event;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use parlour_engine::{Catalog, Seat};
use parlour_play::policy;
use parlour_protocol::{Action, NewMatch, Problem, Reply, Request, act, games, settle};
use serde::Serialize;
use serde_json::{Value, json};

use super::failure::Failure;
use super::match_state::{Holder, MatchState};
use super::open_matches::{LiveMatch, Named};
use super::throttle::{Client, Owner};
use super::token::{hash, token};
use super::workers::{Lane, blocking};
use super::{Shared, play, streams};

/// The OpenAPI document, with the catalog's games and their options in it.
fn document(catalog: &Catalog) -> String {
    let mut document: Value =
        serde_json::from_str(include_str!("openapi.json")).expect("the document is JSON");
    let members = &mut document["components"]["schemas"]["NewMatch"]["properties"];
    members["game"]["examples"] = catalog.games().map(|game| game.name).collect();
    for (key, schema) in games::schemas(catalog) {
        if members.get(&key).is_none() {
            members[key] = schema;
        }
    }
    format!("{document:#}")
}

pub(super) fn routes(catalog: &Catalog) -> Router<Shared> {
    let document = ([(CONTENT_TYPE, "application/json")], Bytes::from(document(catalog)));
    Router::new()
        .route("/api/health", get(health))
        .route("/api/openapi.json", get(document))
        .route("/api/games", get(list_games))
        .route("/api/matches", post(create))
        .route("/api/matches/{id}", get(show))
        .route("/api/matches/{id}/events", get(events))
        .route("/api/matches/{id}/moves", get(legal_moves).post(make_move))
        .route("/api/matches/{id}/hint", get(hint))
        .route("/api/matches/{id}/undo", post(undo))
        .route("/api/matches/{id}/resign", post(resign))
        .route("/api/matches/{id}/restart", post(restart))
}

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    reply: Reply,
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    tokens: Option<Vec<String>>,
}

impl Answer {
    fn new(reply: Reply, version: u64) -> Self {
        Self { reply, version, tokens: None }
    }

    fn for_viewer(state: &MatchState, viewer: Option<Seat>) -> Self {
        Self::new(
            Reply { view: Some(state.game.view_as(viewer)), ..Reply::default() },
            state.metadata.version,
        )
    }
}

type Answered = Result<Json<Answer>, Failure>;

/// A request whose bearer token holds a seat in the match that its path names.
struct Seated {
    live: Arc<LiveMatch>,
    seat: Seat,
    who: Holder,
}

impl FromRequestParts<Shared> for Seated {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Failure> {
        let Named(live) = Named::from_request_parts(parts, app).await?;
        let seated = || {
            let (scheme, token) =
                parts.headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
            let who = Holder::Token(hash(token.trim()));
            let seat = live.state().seat_of(&who)?;
            scheme.eq_ignore_ascii_case("bearer").then_some(Self { live, seat, who })
        };
        let message = "Send a token of this match, as \"Authorization: Bearer TOKEN\".";
        seated().ok_or_else(|| Failure::new(StatusCode::UNAUTHORIZED, "unauthorized", message))
    }
}

/// The body is JSON whatever its `Content-Type` says, and no body is an empty object.
fn parse(body: &[u8]) -> Result<Request<'_>, Problem> {
    let is_empty = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body).trim_ascii().is_empty();
    Request::parse(if is_empty { b"{}" } else { body })
}

/// The last member that a request can have: the version of the match that its sender saw.
fn version(mut request: Request<'_>) -> Result<Option<u64>, Problem> {
    let version = request.optional("version", "a whole number, 0 or more")?;
    request.finish().map(|()| version)
}

async fn health(State(app): State<Shared>) -> Result<StatusCode, Failure> {
    if !app.players.local().is_known_healthy() {
        blocking(move || app.players.local().probe().map_err(Failure::not_stored)).await?;
    }
    Ok(StatusCode::NO_CONTENT)
}

async fn list_games(State(app): State<Shared>) -> Response {
    Json(json!({ "games": games::list(&app.catalog) })).into_response()
}

async fn create(
    State(app): State<Shared>,
    Extension(client): Extension<Client>,
    body: Bytes,
) -> Result<Response, Failure> {
    app.throttle.new_match(client)?;
    let request = NewMatch::read(parse(&body)?, &app.catalog)?;
    let has_lists = !request.lists(&app.catalog).is_empty();
    let started = start(app.clone(), client.owner(), request);
    if has_lists { app.workers.aside(&client.owner(), started).await? } else { started.await }
}

async fn start(app: Shared, owner: Owner, request: NewMatch) -> Result<Response, Failure> {
    let mut tokens = Vec::new();
    let person = |_| Holder::Token(hash(tokens.push_mut(token())));
    let mut state = play::start(&app, &owner, request, person).await?;
    let lane = Lane::for_reply(&state).filter(|_| state.awaits_computer());
    let opening = move || Ok((settle(&mut *state.game, None)?, state));
    let (reply, state) = app.workers.run(lane, &owner, opening).await?;

    let (version, live) = (state.metadata.version, play::open(&app, state).await?);
    let location = [(LOCATION, format!("/api/matches/{}", live.id))];
    let reply = Reply { id: Some(live.id.clone()), ..reply };
    let answer = Answer { reply, version, tokens: Some(tokens) };
    Ok((StatusCode::CREATED, location, Json(answer)).into_response())
}

/// The seat of a request that may come without a token, from a spectator.
fn viewer(seated: Result<Seated, Failure>) -> Option<Seat> {
    seated.ok().map(|seated| seated.seat)
}

async fn show(Named(live): Named, seated: Result<Seated, Failure>) -> Json<Answer> {
    Json(Answer::for_viewer(&live.state(), viewer(seated)))
}

async fn events(
    State(app): State<Shared>,
    Extension(client): Extension<Client>,
    Named(live): Named,
    seated: Result<Seated, Failure>,
) -> Result<Response, Failure> {
    let viewer = viewer(seated);
    streams::follow(&app, client, &live, move |state| {
        Event::default().json_data(Answer::for_viewer(state, viewer))
    })
}

async fn legal_moves(Named(live): Named, seated: Result<Seated, Failure>) -> Answered {
    let state = live.state();
    let reply = Reply { moves: Some(state.game.moves_for(viewer(seated))), ..Reply::default() };
    Ok(Json(Answer::new(reply, state.metadata.version)))
}

async fn hint(State(app): State<Shared>, Seated { live, who, .. }: Seated) -> Answered {
    let (hint, version) = play::hint(&app, &live, &who).await?;
    Ok(Json(Answer::new(Reply { hint: Some(hint), ..Reply::default() }, version)))
}

async fn make_move(State(app): State<Shared>, seated: Seated, body: Bytes) -> Answered {
    let mut request = parse(&body)?;
    let input: String = request.required("input", "a string, such as \"5\"")?;
    let Seated { live, seat, .. } = seated;
    let on_arrival = live.state().metadata.version;
    edit(&app, &live, version(request)?, move |state| {
        let sent = Some((seat, input.clone()));
        let overtaken = state.metadata.version != on_arrival && state.last_input == sent;
        // Nobody had heard of the first when this copy was sent, so it is not a second move.
        if overtaken && state.game.check_as(seat, &input).is_ok() {
            return Err(Failure::stale());
        }
        state.last_input = sent.filter(|(_, input)| input.len() <= 64);
        Ok(act(&mut *state.game, Some(seat), &Action::Play { input })?)
    })
    .await
}

async fn undo(State(app): State<Shared>, seated: Seated, body: Bytes) -> Answered {
    let Seated { live, seat, who } = seated;
    edit(&app, &live, version(parse(&body)?)?, move |state| {
        state.permit(policy::Action::Undo, &who)?;
        Ok(act(&mut *state.game, Some(seat), &Action::Undo)?)
    })
    .await
}

async fn resign(State(app): State<Shared>, seated: Seated, body: Bytes) -> Answered {
    let Seated { live, seat, who } = seated;
    edit(&app, &live, version(parse(&body)?)?, move |state| {
        state.permit(policy::Action::Resign, &who)?;
        Ok(act(&mut *state.game, Some(seat), &Action::Resign)?)
    })
    .await
}

async fn restart(State(app): State<Shared>, seated: Seated, body: Bytes) -> Answered {
    let Seated { live, seat, who } = seated;
    edit(&app, &live, version(parse(&body)?)?, move |state| {
        // No list leads to the earlier rounds of a program, so only their score is kept.
        state.end_round(&who, None)?;
        Ok(act(&mut *state.game, Some(seat), &Action::Restart)?)
    })
    .await
}

/// The answer waits for the computer's reply, which is stored with the move or not at all.
async fn edit(
    app: &Shared,
    live: &Arc<LiveMatch>,
    seen: Option<u64>,
    action: impl FnOnce(&mut MatchState) -> Result<Reply, Failure> + Send + 'static,
) -> Answered {
    let state = live.state();
    let lane = Lane::for_reply(&state).or(Lane::for_lists(&state));
    let checked =
        move |state: &mut MatchState| state.check_version(seen).and_then(|()| action(state));
    let (reply, version) = play::change(app, live, lane, checked).await?;
    Ok(Json(Answer::new(reply, version)))
}
