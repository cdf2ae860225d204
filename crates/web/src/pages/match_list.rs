//! A visitor's matches, and being rid of one.

use axum::Form;
use axum::extract::State;
use axum::extract::rejection::FormRejection;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::wording::{all_of, capitalised, counted};
use serde::Deserialize;

use super::match_page::{Notice, Scene};
use super::{form, match_path, redirect, summary};
use crate::failure::Failure;
use crate::match_state::MatchState;
use crate::open_matches::Named;
use crate::visitor::Visitor;
use crate::{Shared, now, play, seats};

const UNFINISHED_A_PAGE: usize = 100;
const FINISHED_SHOWN: usize = 20;

/// The unfinished matches but for the latest `skipped`, and then the latest results.
pub(super) fn lists(app: &Shared, visitor: &Visitor, skipped: usize) -> Markup {
    let own = app.matches.of(&visitor.holder).into_iter().map(|live| (live.state(), live));
    let (finished, unfinished): (Vec<_>, Vec<_>) =
        own.partition(|(state, _)| state.is_over_for(&visitor.holder));
    // The games of a page can have been finished or discarded since.
    let skipped =
        skipped.min(unfinished.len().saturating_sub(1) / UNFINISHED_A_PAGE * UNFINISHED_A_PAGE);
    let (unfinished, next) = (&unfinished[skipped..], skipped + UNFINISHED_A_PAGE);
    html! {
        @if !unfinished.is_empty() {
            section.matches.resume #resume {
                h2 { "Carry on" }
                ul { @for (state, live) in unfinished.iter().take(UNFINISHED_A_PAGE) {
                    li { (link(&live.id, state, visitor)) (discard_button(&live.id, state, visitor)) }
                } }
                @if unfinished.len() > UNFINISHED_A_PAGE {
                    a.button rel="next" href={ "/?after=" (next) } { "Older games" }
                }
            }
        }
        @if !finished.is_empty() {
            section.matches #finished {
                h2 { "Finished" }
                ul { @for (state, live) in finished.iter().take(FINISHED_SHOWN) {
                    li { (link(&live.id, state, visitor)) }
                } }
            }
        }
    }
}

pub(super) fn link(id: &str, state: &MatchState, visitor: &Visitor) -> Markup {
    let view = summary::view(state, &visitor.holder);
    let names: Vec<_> = state.seats().map(|(seat, _)| state.game.name_of(seat)).collect();
    let moves = match view.history.last() {
        Some(last) => format!(
            "{}, the last {}",
            counted(view.history.len(), "move"),
            view.screen.located(last)
        ),
        None => "No move yet".to_owned(),
    };
    let mode = summary::mode(state, &visitor.holder);
    html! {
        a href=(match_path(id)) {
            b { (capitalised(state.game.info().title)) } " "
            @if names.len() > 1 { span { (all_of(&names)) } " " }
            em { (view.headline) } " "
            small {
                @if !mode.is_empty() { (mode) " · " }
                (moves) " · " (ago(now() - state.metadata.round.time()))
                @if let Some(expiry) = summary::expiry(state, visitor) { " · " (expiry) }
            }
        }
    }
}

fn ago(seconds: i64) -> String {
    summary::span(seconds).map_or_else(|| "Just now".to_owned(), |span| format!("{span} ago"))
}

fn discard_button(id: &str, state: &MatchState, visitor: &Visitor) -> Markup {
    html! {
        form method="post" action={ (match_path(id)) "/discard" } data-in-place {
            (form::member(visitor))
            input type="hidden" name="version" value=(state.metadata.version);
            details.confirm {
                summary.button { "Discard" }
                @if seats::is_free_to_leave(state, &visitor.holder) {
                    button { "Yes, discard it" }
                } @else {
                    button name="resign" { "Yes, resign and lose" }
                }
            }
        }
    }
}

#[derive(Deserialize)]
pub(super) struct Discarding {
    member: Option<String>,
    resign: Option<String>,
    version: Option<u64>,
}

pub(super) async fn discard(
    State(app): State<Shared>,
    named: Result<Named, Failure>,
    visitor: Visitor,
    form: Result<Form<Discarding>, FormRejection>,
) -> Result<Response, Failure> {
    let Form(Discarding { member, resign, version }) = form?;
    // The second click of two finds no match.
    if let Ok(Named(live)) = named {
        let discarded = async {
            visitor.check_session(member.is_some())?;
            let who = visitor.holder.clone();
            play::uninterrupted(seats::discard(
                app.clone(),
                live.clone(),
                who,
                version,
                resign.is_some(),
            ))
            .await
        };
        if let Err(failure) = discarded.await {
            let notice = Notice::Refused(failure, String::new());
            return Ok(Scene::new(&app, &live.id, live.state(), &visitor, &notice).send());
        }
    }
    Ok(redirect(visitor, "/#resume"))
}
