//! The web app: pages for browsers and a JSON API, over the same matches.

mod adoption;
mod api;
mod assets;
mod beginning;
mod connections;
mod daily;
mod expiry;
mod failure;
mod guard;
mod index;
mod journal;
pub mod local;
mod match_state;
mod open_matches;
mod pages;
mod play;
mod quota;
mod record;
mod results;
mod rounds;
mod seats;
mod sessions;
mod shares;
mod streams;
mod throttle;
mod token;
mod visitor;
mod workers;

use std::error::Error;
use std::net::{IpAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::StatusCode;
use parlour_engine::{Catalog, Date, SetupError};
use parlour_players::Players;
use parlour_stores::Database;
use tokio::sync::mpsc;

pub use expiry::Expiry;
pub use guard::PublicUrl;

use failure::Failure;
use match_state::MatchState;
use open_matches::{LiveMatch, OpenMatches};
use sessions::Sessions;
use shares::Shares;
use throttle::Throttle;
use workers::{Workers, blocking};

/// How long a stop waits for the threads that answer requests.
const LAST_WAIT: Duration = Duration::from_millis(500);
const SWEEP_EVERY: Duration = Duration::from_secs(60);

/// What whoever runs the server has chosen.
#[derive(Debug)]
pub struct Config {
    pub public_url: Option<PublicUrl>,
    /// The proxy whose `X-Forwarded-For` is believed.
    pub proxy: Option<IpAddr>,
    pub max_matches: usize,
    pub max_streams: usize,
    pub expiry: Expiry,
    /// The server's own date, for a browser that does not send one.
    pub today: fn() -> Result<Date, SetupError>,
}

/// Everything that requests share.
struct App {
    config: Config,
    catalog: Catalog,
    players: Players<Database>,
    matches: OpenMatches,
    sessions: Sessions,
    workers: Workers,
    throttle: Throttle,
    streams: Shares,
    /// Takes the games whose results are to be recorded.
    finished: mpsc::UnboundedSender<Finished>,
    /// Held while removed accounts lose their seats.
    releasing: tokio::sync::Mutex<()>,
    /// Held while a visitor's match is looked for and begun, so that a double click begins it once.
    beginning: tokio::sync::Mutex<()>,
}

type Shared = Arc<App>;
/// A match, and how it stood when its game ended.
type Finished = (Arc<LiveMatch>, Arc<MatchState>);

/// Serves until the process is told to stop. `ready` is called once the stored matches are back.
pub fn serve(
    listener: TcpListener,
    catalog: Catalog,
    players: Players<Database>,
    config: Config,
    ready: impl FnOnce() -> std::io::Result<()>,
) -> Result<(), Box<dyn Error + Send + Sync>> {
    let background = workers::background()?;
    let most_connections = connections::most();
    let (finished, to_record) = mpsc::unbounded_channel();
    let app = Arc::new(App {
        matches: OpenMatches::open(players.local(), &catalog, &config)?,
        sessions: Sessions::open(&players)?,
        workers: Workers::new(background.handle().clone()),
        throttle: Throttle::default(),
        // A stream is never shed, so some connections must be left for requests.
        streams: Shares::new(config.max_streams.min(most_connections * 9 / 10)),
        finished,
        releasing: ().into(),
        beginning: ().into(),
        config,
        catalog,
        players,
    });
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Runtime::new()?;
    let served: std::io::Result<()> = runtime.block_on(async {
        let (listener, stop) = (listener.try_into()?, connections::stop_signal()?);
        // A failure has been logged, and whatever depends on this tries again.
        let _ = seats::release_removed(&app).await;
        ready()?;
        for live in app.matches.all() {
            play::follow_up(&app, &live);
        }
        tokio::spawn(results::record_all(app.clone(), to_record));
        tokio::spawn(sweep(app.clone()));
        tokio::spawn(refresh_accounts(app.clone()));
        tokio::select! {
            () = connections::accept(listener, router(&app), most_connections) => {}
            () = stop => {}
        }
        Ok(())
    });
    // Whatever was acknowledged is stored, so there is no reason to wait for a search.
    runtime.shutdown_timeout(LAST_WAIT);
    background.shutdown_background();
    app.players.local().settle()?;
    Ok(served?)
}

fn router(app: &Shared) -> Router {
    let wrong_method = "This address does not take that method.";
    Router::new()
        .merge(api::routes(&app.catalog))
        .merge(pages::routes())
        .merge(assets::routes())
        .fallback(async || Failure::not_found())
        .method_not_allowed_fallback(async move || {
            Failure::new(StatusCode::METHOD_NOT_ALLOWED, "wrong-method", wrong_method)
        })
        .layer(axum::middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app.clone())
}

/// Forgets what has expired, checks the file, and sends on the results that a store did not take.
async fn sweep(app: Shared) {
    loop {
        pause(&app).await;
        app.matches.expire();
        app.throttle.expire();
        // A failure has been logged, and the next sweep tries again.
        let _ = seats::release_removed(&app).await;
        let app = app.clone();
        let _ = blocking(move || {
            app.players.local().examine()?;
            app.sessions.expire()?;
            Ok(app.players.retry()?)
        })
        .await;
    }
}

/// Apart from the sweep, since a sheet can keep it waiting.
async fn refresh_accounts(app: Shared) {
    loop {
        pause(&app).await;
        let app = app.clone();
        // A failure has been logged, and the accounts stay as they were.
        let _ = blocking(move || Ok(app.sessions.refresh(&app.players)?)).await;
    }
}

async fn pause(app: &App) {
    tokio::time::sleep(SWEEP_EVERY.min(app.config.expiry.shortest())).await;
}

/// Seconds since 1970.
fn now() -> i64 {
    now_in_milliseconds() / 1000
}

fn now_in_milliseconds() -> i64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as i64)
}
