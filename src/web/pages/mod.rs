//! The pages. Each is drawn on the server and works as plain forms; the script only adds to them.

mod account;
mod board;
mod home;
mod match_page;
mod options;
mod seat;
mod setup;
mod statistics;

use axum::Router;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use maud::{DOCTYPE, Markup, html};

use super::Shared;
use super::assets::{ICON, SCRIPT, STYLE};
use super::failure::Failure;
use super::visitor::Visitor;

pub(super) fn routes() -> Router<Shared> {
    Router::new()
        .route("/", get(home::show))
        .route("/play/{game}", get(setup::show).post(setup::start))
        .route("/match/{id}", get(seat::show).post(seat::submit))
        .route("/match/{id}/events", get(seat::events))
        .route("/match/{id}/join", post(seat::join))
        .route("/log-in", get(account::show_log_in).post(account::log_in))
        .route("/sign-up", get(account::show_sign_up).post(account::sign_up))
        .route("/log-out", post(account::log_out))
        .route("/statistics", get(statistics::show))
}

struct Page {
    title: String,
    content: Markup,
    /// The match to come back to after logging in.
    back: Option<String>,
    /// Where a browser without scripts looks again, while somebody else is to move.
    refresh: Option<String>,
}

impl Page {
    fn new(title: &str, content: Markup) -> Self {
        Self { title: format!("{title} · Parlour"), content, back: None, refresh: None }
    }

    /// The page, with the status of the failure that it explains, if any.
    fn send(&self, visitor: Visitor, failure: Option<&Failure>) -> Response {
        let body = Html(self.document(Some(&visitor)));
        let body = (visitor.cookies.jar, body);
        match failure {
            Some(failure) => failure.with_body(body),
            None => body.into_response(),
        }
    }

    fn document(&self, visitor: Option<&Visitor>) -> String {
        let markup = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) }
                    link rel="icon" href=(ICON.path);
                    link rel="stylesheet" href=(STYLE.path);
                    script type="module" src=(SCRIPT.path) {}
                    @if let Some(path) = &self.refresh {
                        noscript { meta http-equiv="refresh" content={ "4; url=" (path) }; }
                    }
                }
                body {
                    header {
                        a.brand href="/" { img src=(ICON.path) alt="" width="26" height="26"; "Parlour" }
                        @if let Some(visitor) = visitor { (self.navigation(visitor)) }
                    }
                    main { (self.content) }
                }
            }
        };
        markup.into_string()
    }

    fn navigation(&self, visitor: &Visitor) -> Markup {
        let back = account::query(self.back.as_deref());
        html! {
            nav aria-label="Account" {
                @if let Some(account) = &visitor.account {
                    bdi.who { (account.name) }
                    a href="/statistics" { "Statistics" }
                    form method="post" action="/log-out" { button.link { "Log out" } }
                } @else {
                    a href={ "/log-in" (back) } { "Log in" }
                    a href={ "/sign-up" (back) } { "Sign up" }
                }
            }
        }
    }
}

pub(super) fn error(status: StatusCode, message: &str) -> String {
    let title = if status == StatusCode::NOT_FOUND { "Not found" } else { "That did not work" };
    let content = html! {
        section.sheet {
            h1 { (title) }
            p { (message) }
            a.button.primary href="/" { "Back to the games" }
        }
    };
    Page::new(title, content).document(None)
}

fn redirect(visitor: Visitor, path: &str) -> Response {
    (visitor.cookies.jar, Redirect::to(path)).into_response()
}

fn match_path(id: &str) -> String {
    format!("/match/{id}")
}

/// What went wrong with a form, above its button.
fn complaint(failure: Option<&Failure>) -> Markup {
    html! { @if let Some(failure) = failure { p.refusal role="alert" { (failure.problem.message) } } }
}

fn name_field(field: &str, label: &str, value: &str) -> Markup {
    let kind = if field == "name" { "nickname" } else { "off" };
    html! {
        label.field { (label) input name=(field) value=(value) maxlength="64" autocomplete=(kind); }
    }
}
