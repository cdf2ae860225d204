//! The server's addresses, and what it keeps: the latest book, and a worker for the editors.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use maud::{DOCTYPE, html};
use parlour_spec::command::ServedBook;
use parlour_spec::report::{SCRIPT, STYLE};
use serde_json::{Value, json};
use tokio::sync::watch;

use crate::jobs::{Draft, Job};
use crate::worker::{Unanswered, Worker};

const LONGEST_BOOK: Duration = Duration::from_secs(120);
const LONGEST_DRAFT: Duration = Duration::from_secs(5);
/// A draft that has run for this long gives way to a newer one.
const PATIENCE: Duration = Duration::from_millis(500);
/// Images in prose are data URLs.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; \
    connect-src 'self'; form-action 'none'; frame-ancestors 'none'; base-uri 'none'";
const FOLLOW: &str = include_str!("follow.js");

#[derive(Clone, Default)]
struct Latest {
    /// That of the latest run to give one. It is named by the time, so also across restarts.
    book: Option<(String, Arc<ServedBook>)>,
    /// Why a later run has given none.
    problem: Option<String>,
}

pub(crate) struct Server {
    latest: watch::Sender<Latest>,
    worker: Mutex<Option<Worker>>,
    /// How many runs of the book have been asked for, and how many of drafts.
    books: AtomicU64,
    drafts: AtomicU64,
}

impl Server {
    pub(crate) fn new() -> Self {
        let (latest, books, drafts) = Default::default();
        Self { latest, worker: Mutex::new(Worker::start().ok()), books, drafts }
    }

    /// Begins a run of the whole book, in place of any that is under way.
    pub(crate) fn run_book(self: &Arc<Self>) {
        let (server, number) = (self.clone(), self.books.fetch_add(1, Ordering::SeqCst) + 1);
        std::thread::spawn(move || {
            let is_newest = || server.books.load(Ordering::SeqCst) == number;
            let ran = ask(&mut None, &Job::Book, |took| is_newest() && took < LONGEST_BOOK);
            let name = format!("{:?}", SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default());
            server.latest.send_modify(|latest| match ran {
                _ if !is_newest() => {}
                Ok(book) => *latest = Latest { book: Some((name, Arc::new(book))), problem: None },
                Err(problem) => latest.problem = Some(problem),
            });
        });
    }

    fn run_draft(&self, draft: Draft) -> Result<Value, String> {
        let number = self.drafts.fetch_add(1, Ordering::SeqCst) + 1;
        let is_newest = || self.drafts.load(Ordering::SeqCst) == number;
        let mut worker = self.worker.lock().unwrap_or_else(PoisonError::into_inner);
        let is_wanted = |took| took < if is_newest() { LONGEST_DRAFT } else { PATIENCE };
        let answer = ask(&mut worker, &Job::Draft(draft), is_wanted);
        *worker = worker.take().or_else(|| Worker::start().ok());
        answer
    }
}

/// Starts a worker if there is none, and stops one that gives no answer.
fn ask<T: serde::de::DeserializeOwned>(
    slot: &mut Option<Worker>,
    job: &Job,
    is_wanted: impl Fn(Duration) -> bool,
) -> Result<T, String> {
    let started = slot.take().map_or_else(Worker::start, Ok);
    let mut worker = started.map_err(|cause| {
        format!("The runner cannot be started: {cause}. Start the server again.")
    })?;
    let answer = match worker.ask(job, is_wanted) {
        Ok(answer) => Ok(answer),
        Err(Unanswered::Refused(cause)) => Err(cause),
        Err(Unanswered::GivenUp(took)) => {
            return Err(format!(
                "The run was stopped after {:.1} seconds. A step may never end.",
                took.as_secs_f64()
            ));
        }
        Err(Unanswered::Crashed) => {
            return Err("The run crashed. The server's terminal may say why.".to_owned());
        }
    };
    *slot = Some(worker);
    answer
}

pub(crate) fn router(server: Arc<Server>) -> Router {
    let asset = |kind: &'static str, parts: &[&str]| get(([(CONTENT_TYPE, kind)], parts.concat()));
    let (style, script) = ("text/css; charset=utf-8", "text/javascript; charset=utf-8");
    let editor = [include_str!("completions.js"), include_str!("editor.js"), FOLLOW];
    Router::new()
        .route("/", get(page))
        .route("/book.css", asset(style, &[&STYLE.concat(), include_str!("editor.css")]))
        .route("/book.js", asset(script, &[&SCRIPT.concat(), &editor.concat()]))
        .route("/follow.js", asset(script, &[FOLLOW]))
        .route("/latest", get(latest))
        .route("/draft", post(draft))
        .with_state(server)
}

/// Waits for the first run.
async fn page(State(server): State<Arc<Server>>) -> Response {
    let mut changes = server.latest.subscribe();
    let latest = changes.wait_for(|latest| latest.book.is_some() || latest.problem.is_some()).await;
    let Latest { book, problem } = latest.map(|latest| latest.clone()).unwrap_or_default();
    let page = match book {
        Some((name, book)) => book.page.replacen("<body>", &format!("<body data-run=\"{name}\">"), 1),
        None => html! {
            (DOCTYPE)
            html lang="en" {
                head { meta charset="utf-8"; link rel="icon" href="data:,"; title { "No rule book" } link rel="stylesheet" href="book.css"; }
                body { pre #problem role="alert" { (problem.unwrap_or_default()) } script src="follow.js" {} }
            }
        }.0,
    };
    ([(CONTENT_SECURITY_POLICY, POLICY)], Html(page)).into_response()
}

async fn latest(State(server): State<Arc<Server>>) -> Json<Value> {
    let latest = server.latest.borrow();
    Json(json!({ "run": latest.book.as_ref().map(|(name, _)| name), "problem": latest.problem }))
}

async fn draft(State(server): State<Arc<Server>>, Json(draft): Json<Draft>) -> Response {
    let is_known = server
        .latest
        .borrow()
        .book
        .as_ref()
        .is_some_and(|(_, book)| book.paths.contains(&draft.path));
    let answer = match is_known {
        true => tokio::task::spawn_blocking(move || server.run_draft(draft))
            .await
            .unwrap_or_else(|cause| Err(cause.to_string())),
        false => {
            return (
                StatusCode::NOT_FOUND,
                Json(json!({ "message": "This feature file is not in the book." })),
            )
                .into_response();
        }
    };
    // What is wrong with a draft is an answer like any other.
    Json(answer.unwrap_or_else(|message| json!({ "message": message }))).into_response()
}
