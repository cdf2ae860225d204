//! Accepting connections, with the limits that `axum::serve` does not set.

use std::collections::HashMap;
use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::ConnectInfo;
use axum::http::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{AbortHandle, Id, JoinSet};

use super::failure::log;

const MOST_CONNECTIONS: usize = 10_000;
/// File descriptors that are left for the store, name servers and a sheet.
const RESERVE: usize = 48;
const LARGEST_HEAD: usize = 64 << 10;
/// How long a connection may take to send a request's head, or rest between requests.
const HEAD_DEADLINE: Duration = Duration::from_secs(30);
const LINGER: Duration = Duration::from_secs(2);
/// A connection that is younger than this, or was answered less long ago, is not taken for idle.
const GRACE: Duration = Duration::from_millis(100);

/// How many connections the process has file descriptors for.
pub(super) fn most() -> usize {
    #[cfg(unix)]
    if let Some(limit) = rustix::process::getrlimit(rustix::process::Resource::Nofile).current {
        let limit = usize::try_from(limit).unwrap_or(usize::MAX);
        return limit.saturating_sub(RESERVE).max(limit / 4).min(MOST_CONNECTIONS);
    }
    MOST_CONNECTIONS
}

/// Since when a connection has been idle; `None` while it is being answered. One whose request has
/// not all arrived is idle.
#[derive(Clone)]
pub(super) struct Activity(Arc<Mutex<Option<Instant>>>);

impl Activity {
    fn idle_since(&self) -> MutexGuard<'_, Option<Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn set_busy(&self, is_busy: bool) {
        *self.idle_since() = (!is_busy).then(Instant::now);
    }
}

#[derive(Default)]
struct Open {
    tasks: JoinSet<()>,
    each: HashMap<Id, (Activity, AbortHandle)>,
}

impl Open {
    fn forget_closed(&mut self) {
        while let Some(ended) = self.tasks.try_join_next_with_id() {
            self.each.remove(&ended.map_or_else(|aborted| aborted.id(), |(id, ())| id));
        }
    }

    /// Closes those that have been idle longest: up to a quarter, so that this is seldom needed.
    async fn shed(&mut self) {
        let idle = |(activity, task): &(Activity, AbortHandle)| {
            Some((activity.idle_since().filter(|since| since.elapsed() > GRACE)?, task.clone()))
        };
        let mut idle: Vec<_> = self.each.values().filter_map(idle).collect();
        idle.sort_by_key(|(since, _)| *since);
        idle.iter().take(self.each.len().div_ceil(4)).for_each(|(_, task)| task.abort());
        tokio::time::sleep(GRACE / 10).await;
        self.forget_closed();
    }
}

pub(super) async fn accept(listener: TcpListener, router: Router, most: usize) {
    let mut open = Open::default();
    loop {
        let accepted = listener.accept().await;
        open.forget_closed();
        let is_full = match accepted {
            Ok((stream, peer)) => {
                let activity = Activity(Arc::new(Mutex::new(Some(Instant::now()))));
                let task = open.tasks.spawn(serve(stream, peer, router.clone(), activity.clone()));
                open.each.insert(task.id(), (activity, task));
                open.each.len() > most
            }
            // A client that gave up while it waited; anything else is a lack of descriptors or memory.
            Err(cause) => !matches!(
                cause.kind(),
                io::ErrorKind::ConnectionAborted | io::ErrorKind::ConnectionReset
            ),
        };
        if is_full {
            log(format_args!(
                "Connections have reached their limit of {most}, or file descriptors have run out \
                 (see ulimit -n). Idle connections are being closed."
            ));
            open.shed().await;
        }
        while open.each.len() > most {
            open.shed().await;
        }
    }
}

/// An error here is one client's broken connection, and there is nobody to tell.
async fn serve(mut stream: TcpStream, peer: SocketAddr, router: Router, activity: Activity) {
    let (router, shared) = (TowerToHyperService::new(router), activity.clone());
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        request.extensions_mut().insert(shared.clone());
        router.call(request)
    });
    let _ = stream.set_nodelay(true);
    let _ = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_DEADLINE)
        .max_header_size(LARGEST_HEAD)
        .serve_connection(TokioIo::new(&mut stream), service)
        .await;
    activity.set_busy(false);
    // Closing on unread bytes resets the connection, and the client would never see why its request
    // was refused.
    let _ =
        tokio::time::timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
}

/// Listens from now on for Ctrl-C, or a service manager's request to stop.
#[cfg(unix)]
pub(super) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// Listens for Ctrl-C.
#[cfg(not(unix))]
pub(super) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
