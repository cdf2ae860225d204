//! Signing up, logging in and logging out.

use axum::extract::State;
use axum::extract::rejection::FormRejection;
use axum::http::StatusCode;
use axum::response::Response;
use axum::{Extension, Form};
use maud::html;
use serde::Deserialize;

use super::{Page, complaint, match_path, redirect};
use crate::players::{Email, Name};
use crate::web::Shared;
use crate::web::failure::Failure;
use crate::web::throttle::Client;
use crate::web::token::is_token;
use crate::web::visitor::Visitor;
use crate::web::workers::{Lane, blocking};

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Fields {
    name: String,
    email: String,
    password: String,
    /// A match's id, and never an address: a link cannot send anybody elsewhere.
    back: String,
}

type Submitted = Result<Form<Fields>, FormRejection>;

#[derive(Clone, Copy, PartialEq)]
enum Door {
    LogIn,
    SignUp,
}

impl Fields {
    fn back(&self) -> Option<&str> {
        is_token(&self.back).then_some(&self.back)
    }
}

pub(super) fn query(back: Option<&str>) -> String {
    back.map(|id| format!("?back={id}")).unwrap_or_default()
}

pub(super) async fn show_log_in(visitor: Visitor, form: Submitted) -> Result<Response, Failure> {
    Ok(page(Door::LogIn, visitor, &form?.0, None))
}

pub(super) async fn show_sign_up(visitor: Visitor, form: Submitted) -> Result<Response, Failure> {
    Ok(page(Door::SignUp, visitor, &form?.0, None))
}

pub(super) async fn log_in(
    State(app): State<Shared>,
    Extension(client): Extension<Client>,
    visitor: Visitor,
    form: Submitted,
) -> Result<Response, Failure> {
    let Form(fields) = form?;
    let session = async {
        let (email, password) = (Email::parse(&fields.email)?, fields.password.clone());
        app.throttle.log_in(client, email.key())?;
        let worker = app.clone();
        let verify = move || {
            let account = worker.players.verify_password(&email, &password)?.ok_or_else(|| {
                let message = "The email or the password is wrong.";
                Failure::new(StatusCode::UNPROCESSABLE_ENTITY, "bad-account", message)
            })?;
            worker.throttle.logged_in(client, email.key());
            worker.sessions.begin(account)
        };
        app.workers.run(Some(Lane::Passwords), &client.owner(), verify).await
    };
    Ok(enter(Door::LogIn, visitor, &fields, session.await))
}

pub(super) async fn sign_up(
    State(app): State<Shared>,
    Extension(client): Extension<Client>,
    visitor: Visitor,
    form: Submitted,
) -> Result<Response, Failure> {
    let Form(fields) = form?;
    let session = async {
        let (name, email) = (Name::parse(&fields.name)?, Email::parse(&fields.email)?);
        app.throttle.sign_up(client)?;
        let (worker, password) = (app.clone(), fields.password.clone());
        let register = move || {
            worker.sessions.begin(worker.players.sign_up_with_password(name, email, &password)?)
        };
        app.workers.run(Some(Lane::Passwords), &client.owner(), register).await
    };
    Ok(enter(Door::SignUp, visitor, &fields, session.await))
}

pub(super) async fn log_out(
    State(app): State<Shared>,
    mut visitor: Visitor,
) -> Result<Response, Failure> {
    if let Some(session) = visitor.cookies.session() {
        blocking(move || app.sessions.end(&session)).await?;
    }
    visitor.cookies.set_session(None);
    Ok(redirect(visitor, "/"))
}

fn enter(
    door: Door,
    mut visitor: Visitor,
    fields: &Fields,
    session: Result<String, Failure>,
) -> Response {
    match session {
        Ok(session) => {
            visitor.cookies.set_session(Some(&session));
            redirect(visitor, &fields.back().map_or("/".to_owned(), match_path))
        }
        Err(failure) => page(door, visitor, fields, Some(&failure)),
    }
}

fn page(door: Door, visitor: Visitor, fields: &Fields, failure: Option<&Failure>) -> Response {
    let (title, path, password) = match door {
        Door::LogIn => ("Log in", "/log-in", "current-password"),
        Door::SignUp => ("Sign up", "/sign-up", "new-password"),
    };
    let back = query(fields.back());
    let content = html! {
        form.sheet method="post" action=(path) {
            h1 { (title) }
            input type="hidden" name="back" value=[fields.back()];
            @if door == Door::SignUp {
                label.field {
                    "Name" input name="name" value=(fields.name) required autocomplete="nickname";
                }
            }
            // `type="email"` would refuse addresses that are not ASCII.
            label.field {
                "Email"
                input name="email" value=(fields.email) required inputmode="email"
                    autocomplete="username" autocapitalize="none" spellcheck="false";
            }
            label.field {
                "Password" input type="password" name="password" required autocomplete=(password);
            }
            (complaint(failure))
            button.primary { (title) }
            p.aside { @match door {
                Door::LogIn => {
                    "New here? " a href={ "/sign-up" (back) } { "Sign up" } ". If you made your "
                    "account in the terminal, or forgot your password, whoever runs this server "
                    "can set one with " code { "parlour players password" } "."
                }
                Door::SignUp => {
                    "An account keeps your statistics, and your games on every device. Other "
                    "players see only your name. Have one? "
                    a href={ "/log-in" (back) } { "Log in" } "."
                }
            } }
        }
    };
    Page { back: fields.back().map(str::to_owned), ..Page::new(title, content) }
        .send(visitor, failure)
}
