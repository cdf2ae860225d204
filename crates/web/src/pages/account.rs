//! Signing up, logging in and logging out.

use axum::extract::State;
use axum::extract::rejection::FormRejection;
use axum::http::StatusCode;
use axum::response::Response;
use axum::{Extension, Form};
use maud::html;
use parlour_players::{Account, Email, Name};
use parlour_stores::password;
use serde::Deserialize;

use super::form::{Mistakes, name_field};
use super::{Back, Page, guest_games, redirect};
use crate::failure::Failure;
use crate::throttle::{Client, Lock};
use crate::token::token;
use crate::visitor::Visitor;
use crate::workers::{Lane, blocking};
use crate::{Shared, adoption, play, seats};

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Fields {
    name: String,
    email: String,
    password: String,
    back: Back,
}

type Submitted = Result<Form<Fields>, FormRejection>;

#[derive(Clone, Copy, PartialEq)]
enum Door {
    LogIn,
    SignUp,
}

/// The account that a form has opened.
struct Entry {
    account: Account,
    is_new: bool,
}

pub(super) async fn show_log_in(visitor: Visitor, form: Submitted) -> Result<Response, Failure> {
    Ok(page(Door::LogIn, visitor, &form?.0, &Mistakes::default()))
}

pub(super) async fn show_sign_up(visitor: Visitor, form: Submitted) -> Result<Response, Failure> {
    Ok(page(Door::SignUp, visitor, &form?.0, &Mistakes::default()))
}

pub(super) async fn log_in(
    State(app): State<Shared>,
    Extension(client): Extension<Client>,
    visitor: Visitor,
    form: Submitted,
) -> Result<Response, Failure> {
    let (Form(fields), mut mistakes) = (form?, Mistakes::default());
    let account = async {
        let email = mistakes.check("email", Email::parse(&fields.email)).ok_or(mistakes)?;
        let wrong = "The email or the password is wrong.";
        let wrong = || Failure::new(StatusCode::UNPROCESSABLE_ENTITY, "bad-account", wrong);
        let account = verify(&app, client, email, &fields.password).await?.ok_or_else(wrong)?;
        Ok(Entry { account, is_new: false })
    };
    let account = account.await;
    Ok(enter(&app, Door::LogIn, visitor, &fields, account).await)
}

pub(super) async fn sign_up(
    State(app): State<Shared>,
    Extension(client): Extension<Client>,
    visitor: Visitor,
    form: Submitted,
) -> Result<Response, Failure> {
    let Form(fields) = form?;
    let account = register(&app, client, &fields).await;
    Ok(enter(&app, Door::SignUp, visitor, &fields, account).await)
}

/// The account, if this is its password.
async fn verify(
    app: &Shared,
    client: Client,
    email: Email,
    password: &str,
) -> Result<Option<Account>, Failure> {
    let (worker, own) = (app.clone(), email.clone());
    let hash = blocking(move || Ok(worker.players.local().password_hash(&own)?)).await?;
    let (lock, worker, password) = (Lock::new(email.key(), hash), app.clone(), password.to_owned());
    app.throttle.log_in(client, &lock)?;
    let verify = move || Ok(password::verify(&worker.players, &email, &password)?);
    let account = app.workers.run(Some(Lane::Passwords), &client.owner(), verify).await?;
    Ok(account.inspect(|_| app.throttle.logged_in(client, lock)))
}

async fn register(app: &Shared, client: Client, fields: &Fields) -> Result<Entry, Mistakes> {
    let mut mistakes = Mistakes::default();
    let name = mistakes.check("name", Name::parse(&fields.name));
    let email = mistakes.check("email", Email::parse(&fields.email));
    let password = mistakes.check("password", password::check(&fields.password));
    let Some(email) = email else { return Err(mistakes) };
    app.throttle.sign_up(client)?;

    let (worker, own) = (app.clone(), email.clone());
    let whole = name.clone().zip(password.map(|()| fields.password.clone()));
    let attempt = move || {
        Ok(match whole {
            Some((name, password)) => {
                password::sign_up(&worker.players, name, own, &password).map(Some)
            }
            None => worker.players.check_free(&own).map(|()| None),
        })
    };
    match app.workers.run(Some(Lane::Passwords), &client.owner(), attempt).await? {
        Ok(account) => return Ok(Entry { account: account.ok_or(mistakes)?, is_new: true }),
        // The second click of two finds the account that the first one made.
        Err(parlour_players::Error::Taken(_))
            if mistakes.first().is_none()
                && let Some(account) = verify(app, client, email, &fields.password).await?
                && name.as_ref() == Some(&account.name) =>
        {
            return Ok(Entry { account, is_new: false });
        }
        Err(cause @ (parlour_players::Error::Taken(_) | parlour_players::Error::Invalid(_))) => {
            mistakes.add(Some("email"), cause)
        }
        Err(cause) => mistakes.add(None, cause),
    }
    Err(mistakes)
}

pub(super) async fn log_out(
    State(app): State<Shared>,
    mut visitor: Visitor,
) -> Result<Response, Failure> {
    if let Some(session) = visitor.cookies.session() {
        blocking(move || app.sessions.end(&session)).await?;
    }
    visitor.cookies.end_session();
    Ok(redirect(visitor, "/"))
}

/// A new account takes the games of the browser's guest. Any other is asked whether they are its own.
async fn enter(
    app: &Shared,
    door: Door,
    mut visitor: Visitor,
    fields: &Fields,
    entry: Result<Entry, Mistakes>,
) -> Response {
    let (worker, guest, earlier) = (app.clone(), visitor.guest.clone(), visitor.cookies.session());
    let begin = async move |Entry { account, is_new }| {
        seats::release_removed(&worker).await?;
        if is_new {
            adoption::adopt(&worker, &guest, &account).await?;
        }
        let must_ask = !adoption::on_offer(&worker, &guest, &account).is_empty();
        let replace = move || {
            earlier.map_or(Ok(()), |earlier| worker.sessions.end(&earlier))?;
            worker.sessions.begin(account)
        };
        Ok((blocking(replace).await?, must_ask))
    };
    let session = async { Ok(play::uninterrupted(begin(entry?)).await?) };
    match session.await {
        Ok((session, must_ask)) => {
            visitor.cookies.begin_session(&session);
            match must_ask {
                true => redirect(visitor, &fields.back.through(guest_games::PATH)),
                false => redirect(visitor, &fields.back.path(&app.catalog)),
            }
        }
        Err(mistakes) => page(door, visitor, fields, &mistakes),
    }
}

fn page(door: Door, visitor: Visitor, fields: &Fields, mistakes: &Mistakes) -> Response {
    let (title, path, password) = match door {
        Door::LogIn => ("Log in", "/log-in", "current-password"),
        Door::SignUp => ("Sign up", "/sign-up", "new-password"),
    };
    let back = &fields.back;
    let content = html! {
        // A browser would name one mistake at a time.
        form.sheet #account method="post" action=(path) novalidate data-in-place {
            h1 { (title) }
            // On Back, a browser refills a form whose first fields have the names that it remembers.
            input type="hidden" name=(token());
            input type="hidden" name="back" value=(back.name());
            @if door == Door::SignUp { (name_field("name", "Name", &fields.name, mistakes)) }
            // `type="email"` would refuse addresses that are not ASCII.
            label.field {
                "Email"
                input name="email" value=(fields.email) required inputmode="email"
                    autocomplete="username" autocapitalize="none" spellcheck="false"
                    aria-invalid=[mistakes.invalid("email")] aria-describedby=[mistakes.id("email")];
                (mistakes.note("email"))
            }
            label.field {
                "Password"
                input type="password" name="password" required autocomplete=(password)
                    aria-invalid=[mistakes.invalid("password")] aria-describedby=[mistakes.id("password")];
                (mistakes.note("password"))
            }
            (mistakes.others(back))
            button.primary { (title) }
            p.aside { @match door {
                Door::LogIn => {
                    "New here? " a href=(back.through("/sign-up")) { "Sign up" } ". If you made your "
                    "account in the terminal, or forgot your password, whoever runs this server "
                    "can set one with " code { "parlour players password" } "."
                }
                Door::SignUp => {
                    "An account keeps your statistics, and your games on every device. It takes "
                    "over those played in this browser as a guest. Other players see only your "
                    "name. Have one? "
                    a href=(back.through("/log-in")) { "Log in" } "."
                }
            } }
        }
    };
    Page { back: back.clone(), ..Page::new(title, content) }.send(visitor, mistakes.first())
}
