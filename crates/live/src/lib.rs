//! `parlour spec --serve`: the rule book on this machine, with an editor in which to try each scenario.
//!
//! The server runs no step itself. It starts its own program again as workers, which it can stop,
//! so a step that never ends or aborts costs one answer.

mod board;
mod editor;
mod jobs;
mod routes;
mod worker;

use std::error::Error;
use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::thread;

use parlour_spec::command::Command;
use parlour_spec::sources::{Origin, Sources};
use parlour_spec::watch::Watcher;
use routes::Server;

/// Serves the book of `command` until the process is told to stop. In a worker, does its jobs.
pub fn serve(command: &Command<'_>, port: u16) -> Result<(), Box<dyn Error + Send + Sync>> {
    if worker::is_this_process() {
        return Ok(worker::work(|| jobs::warm_up(command), |job| jobs::run(command, job))?);
    }
    let watched = if command.origin == Origin::Disk { &command.paths[..] } else { &[] };
    let mut watcher = Watcher::new(watched, &command.harness.options.phrases)?;
    Sources::gather(command.origin, &command.paths)?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|cause| {
        format!("Cannot listen on port {port}: {cause}. Choose another --port.")
    })?;
    let server = Arc::new(Server::new());
    let follower = server.clone();
    thread::spawn(move || {
        loop {
            follower.run_book();
            watcher.wait();
        }
    });
    writeln!(io::stdout(), "Serving the rule book on http://{}", listener.local_addr()?)?;
    Ok(parlour_web::local::serve(listener, routes::router(server))?)
}
