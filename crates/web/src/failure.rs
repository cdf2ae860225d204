//! Why a request failed, with its HTTP status.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::Write;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::rejection::FormRejection;
use axum::http::header::{RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use parlour_engine::{Refusal, SetupError};
use parlour_protocol::Problem;

pub(super) const LOGGED_OUT: &str = "logged-out";

/// It is sent as JSON; outside the API, the guard redraws it as a page.
#[derive(Debug)]
pub(super) struct Failure {
    pub(super) status: StatusCode,
    pub(super) problem: Problem,
    retry_after: Option<u64>,
}

/// A failure's message, attached to its response.
#[derive(Clone)]
pub(super) struct Explanation(pub(super) String);

impl Failure {
    pub(super) fn new(status: StatusCode, code: &'static str, message: impl ToString) -> Self {
        Self { status, problem: Problem::new(code, message), retry_after: None }
    }

    pub(super) fn retry_after(self, seconds: u64) -> Self {
        Self { retry_after: Some(seconds), ..self }
    }

    pub(super) fn not_found() -> Self {
        Self::new(StatusCode::NOT_FOUND, "not-found", "There is nothing at this address.")
    }

    pub(super) fn no_such_match() -> Self {
        let message = "There is no such match. It may have expired; start a new one.";
        Self::new(StatusCode::NOT_FOUND, "no-such-match", message)
    }

    pub(super) fn bad_request(message: impl ToString) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad-request", message)
    }

    pub(super) fn not_allowed(message: &str) -> Self {
        Self::new(StatusCode::FORBIDDEN, "not-allowed", message)
    }

    pub(super) fn only_watching() -> Self {
        Self::not_allowed("You are watching this match, so you cannot move in it.")
    }

    pub(super) fn seat_taken() -> Self {
        Self::not_allowed("The seat is taken. You can watch.")
    }

    pub(super) fn logged_out() -> Self {
        Self::new(StatusCode::FORBIDDEN, LOGGED_OUT, "Your session has ended.")
    }

    pub(super) fn stale() -> Self {
        let message = "The game had already moved on, so nothing more was done.";
        Self::new(StatusCode::CONFLICT, "stale", message)
    }

    /// A limit that all clients share has been reached.
    pub(super) fn full(code: &'static str, message: impl ToString) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, code, message).retry_after(10)
    }

    /// A write that the store did not take.
    pub(super) fn not_stored(error: parlour_players::Error) -> Self {
        log(&error);
        match error {
            parlour_players::Error::Unfit { why, .. } => {
                Self::full("not-stored", format!("The server's store {why}"))
            }
            _ => Self::full("not-stored", "The server could not store that, so nothing changed."),
        }
    }

    /// The cause can name a file or a sheet, so only the log has it.
    pub(super) fn internal(cause: impl Display) -> Self {
        log(cause);
        let message = "The server could not do that. Try again in a moment.";
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "server-error", message)
    }
}

/// For work on many matches, any of which can expire at any moment.
pub(super) fn unless_gone<T>(outcome: Result<T, Failure>) -> Result<(), Failure> {
    match outcome {
        Err(failure) if failure.problem.code != "no-such-match" => Err(failure),
        _ => Ok(()),
    }
}

/// Tells whoever runs the server, but once only of a trouble that goes on. A closed stderr must not
/// fail a request.
pub(super) fn log(message: impl Display) {
    const QUIET: Duration = Duration::from_secs(300);
    const REMEMBERED: usize = 16;
    static RECENT: Mutex<VecDeque<(String, Instant)>> = Mutex::new(VecDeque::new());
    let (message, mut recent) =
        (message.to_string(), RECENT.lock().unwrap_or_else(PoisonError::into_inner));
    let before =
        recent.iter().position(|(said, _)| *said == message).and_then(|place| recent.remove(place));
    recent.push_front((message.clone(), Instant::now()));
    recent.truncate(REMEMBERED);
    drop(recent);
    if before.is_none_or(|(_, when)| when.elapsed() > QUIET) {
        let _ = writeln!(std::io::stderr(), "warning: {message}");
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        let status = match problem.code {
            "bad-request" => StatusCode::BAD_REQUEST,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        Self { status, problem, retry_after: None }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Problem::from(refusal).into()
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        Problem::from(error).into()
    }
}

impl From<FormRejection> for Failure {
    fn from(_: FormRejection) -> Self {
        Self::bad_request("The form cannot be read. Load its page afresh, and try again.")
    }
}

impl From<parlour_players::Error> for Failure {
    fn from(error: parlour_players::Error) -> Self {
        match error {
            parlour_players::Error::Invalid(_) | parlour_players::Error::Taken(_) => {
                Problem::new("bad-account", error).into()
            }
            parlour_players::Error::Unfit { .. } => Self::not_stored(error),
            _ => Self::internal(error),
        }
    }
}

impl Failure {
    /// Sends `body` with this failure's status and headers.
    pub(super) fn with_body(&self, body: impl IntoResponse) -> Response {
        let mut response = (self.status, body).into_response();
        if let Some(seconds) = self.retry_after {
            response.headers_mut().insert(RETRY_AFTER, seconds.into());
        }
        if self.status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let mut response = self.with_body(Json(&self.problem));
        response.extensions_mut().insert(Explanation(self.problem.message));
        response
    }
}
