//! Serving other pages than the web app's, to a browser on this machine, behind the same guard.

use std::io;
use std::net::TcpListener;

use axum::Router;
use axum::extract::Request;
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};

use super::failure::Failure;
use super::{LAST_WAIT, connections, guard};

/// Serves `router` until the process is told to stop.
pub fn serve(listener: TcpListener, router: Router) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let guarded = async |request: Request, next: Next| {
        guard::protected(admit(request, next).await.into_response())
    };
    let (router, runtime) =
        (router.layer(middleware::from_fn(guarded)), tokio::runtime::Runtime::new()?);
    let served = runtime.block_on(async {
        tokio::select! {
            () = connections::accept(listener.try_into()?, router, connections::most()) => {}
            () = connections::stop_signal()? => {}
        }
        Ok(())
    });
    runtime.shutdown_timeout(LAST_WAIT);
    served
}

/// Another site may link to a page, and do nothing else.
async fn admit(request: Request, next: Next) -> Result<Response, Failure> {
    let (parts, body) = request.into_parts();
    guard::check_host(None, &parts.headers, "Use 127.0.0.1.")?;
    let is_visit = parts.headers.get("sec-fetch-dest").is_some_and(|place| place == "document");
    if !(is_visit && parts.method.is_safe()) {
        guard::check_site(None, &parts.headers)?;
    }
    Ok(next.run(Request::from_parts(parts, guard::read_in_time(body).await?)).await)
}
