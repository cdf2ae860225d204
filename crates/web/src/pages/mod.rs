//! The pages. Each is drawn on the server and works as plain forms; the script only adds to them.

mod account;
mod back;
mod board;
mod choices;
mod form;
mod guest_games;
mod home;
mod match_list;
mod match_page;
mod options;
mod review;
mod seat;
mod setup;
mod statistics;
mod summary;

use axum::Router;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use maud::{DOCTYPE, Markup, html};

use back::Back;

use super::Shared;
use super::assets::{ICON, SCRIPT, STYLE};
use super::failure::{Failure, LOGGED_OUT};
use super::visitor::Visitor;

pub(super) fn routes() -> Router<Shared> {
    Router::new()
        .route("/", get(home::show))
        .route("/play/{game}", get(setup::show).post(setup::start))
        .route("/match/{id}", get(seat::show).post(seat::submit))
        .route("/match/{id}/events", get(seat::events))
        .route("/match/{id}/review", get(review::show))
        .route("/match/{id}/join", post(seat::join))
        .route("/match/{id}/discard", post(match_list::discard))
        .route("/log-in", get(account::show_log_in).post(account::log_in))
        .route("/sign-up", get(account::show_sign_up).post(account::sign_up))
        .route(guest_games::PATH, get(guest_games::ask).post(guest_games::answer))
        .route("/log-out", post(account::log_out))
        .route("/statistics", get(statistics::show))
}

struct Page {
    title: String,
    content: Markup,
    /// Where to come back to after logging in.
    back: Back,
    /// Where a browser without scripts looks again, while somebody else is to move.
    refresh: Option<String>,
}

impl Page {
    fn new(title: &str, content: Markup) -> Self {
        Self { title: format!("{title} · Parlour"), content, back: Back::default(), refresh: None }
    }

    /// The page, with the status of the failure that it explains, if any.
    fn send(&self, mut visitor: Visitor, failure: Option<&Failure>) -> Response {
        let is_told = failure.is_some_and(|failure| failure.problem.code == LOGGED_OUT);
        let banner = html! {
            @if visitor.has_lapsed() && !is_told { p.banner role="alert" { (explain(&Failure::logged_out(), &self.back)) } }
        };
        let body = Html(self.document(self.navigation(&visitor), banner));
        if visitor.has_lapsed() {
            visitor.cookies.end_session();
        }
        let body = (visitor.cookies.jar, body);
        match failure {
            Some(failure) => failure.with_body(body),
            None => body.into_response(),
        }
    }

    fn document(&self, navigation: Markup, banner: Markup) -> String {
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
                        (navigation)
                    }
                    (banner)
                    main { (self.content) }
                    p #connection role="alert" {}
                }
            }
        };
        markup.into_string()
    }

    fn navigation(&self, visitor: &Visitor) -> Markup {
        html! {
            nav aria-label="Account" {
                @if let Some(account) = &visitor.account {
                    bdi.who { (account.name) }
                    a href="/statistics" { "Statistics" }
                    form method="post" action="/log-out" { button.link { "Log out" } }
                } @else {
                    a href=(self.back.through("/log-in")) { "Log in" }
                    a href=(self.back.through("/sign-up")) { "Sign up" }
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
    Page::new(title, content).document(html! {}, html! {})
}

fn redirect(visitor: Visitor, path: &str) -> Response {
    (visitor.cookies.jar, Redirect::to(path)).into_response()
}

fn match_path(id: &str) -> String {
    format!("/match/{id}")
}

/// A failure's message, with the way on if that is to log in.
fn explain(failure: &Failure, back: &Back) -> Markup {
    html! {
        (failure.problem.message)
        @if failure.problem.code == LOGGED_OUT {
            " " a href=(back.through("/log-in")) { "Log in" } " to carry on."
        }
    }
}
