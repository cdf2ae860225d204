//! What every request passes on its way in, and every response on its way out.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;
use std::time::Duration;

use axum::Extension;
use axum::body::Body;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::header::{self, AsHeaderName};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use futures::StreamExt;
use hyper::body::Body as _;
use parlour_engine::wording::quoted;
use percent_encoding::percent_decode_str;

use super::connections::Activity;
use super::failure::{Explanation, Failure};
use super::throttle::Client;
use super::{Config, Shared, pages};

const LARGEST_BODY_KIB: usize = 256;
const BODY_DEADLINE: Duration = Duration::from_secs(10);
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'";

/// The address under which players reach the server, as browsers write it in `Origin`.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    origin: String,
    host: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let advice = "give a scheme and a host with no path, such as https://games.example.org";
        let uri: Uri = text.trim().to_lowercase().parse().map_err(|_| advice)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("http") => ("http", 80),
            Some("https") => ("https", 443),
            _ => return Err(advice),
        };
        let host = uri.host().filter(|_| uri.path() == "/" && uri.query().is_none());
        let host = host.ok_or(advice)?.to_owned();
        let port = uri.port_u16().filter(|&port| port != usual_port);
        let port = port.map(|port| format!(":{port}")).unwrap_or_default();
        Ok(Self { origin: format!("{scheme}://{host}{port}"), host })
    }
}

impl Config {
    pub(super) fn is_secure(&self) -> bool {
        self.public_url.as_ref().is_some_and(PublicUrl::is_secure)
    }

    /// What a link for somebody else begins with.
    pub(super) fn origin(&self, headers: &HeaderMap) -> String {
        origin(self.public_url.as_ref(), headers)
    }
}

impl PublicUrl {
    fn is_secure(&self) -> bool {
        self.origin.starts_with("https:")
    }
}

fn origin(public: Option<&PublicUrl>, headers: &HeaderMap) -> String {
    match public {
        Some(url) => url.origin.clone(),
        None => format!("http://{}", text(headers, header::HOST).unwrap_or("localhost")),
    }
}

/// A header that is not ASCII reads as empty, which no check accepts.
fn text(headers: &HeaderMap, name: impl AsHeaderName) -> Option<&str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

pub(super) async fn guard(
    State(app): State<Shared>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Extension(activity): Extension<Activity>,
    request: Request,
    next: Next,
) -> Response {
    let for_people = !request.uri().path().starts_with("/api/");
    let answer =
        async {
            let (request, client) = admit(&app.config, peer.ip(), request).await?;
            activity.set_busy(true);
            let mut named =
                request.uri().path().split('/').take(4).filter_map(|part| {
                    app.matches.find(&percent_decode_str(part).decode_utf8_lossy())
                });
            match named.next().is_some_and(|live| live.state().metadata.list_bytes > 0) {
                true => app.workers.aside(&client.owner(), next.run(request)).await,
                false => Ok(next.run(request).await),
            }
        };
    let mut response = answer.await.into_response();
    activity.set_busy(text(response.headers(), header::CONTENT_TYPE) == Some("text/event-stream"));
    if for_people && let Some(Explanation(message)) = response.extensions_mut().remove() {
        let html = HeaderValue::from_static("text/html; charset=utf-8");
        *response.body_mut() = pages::error(response.status(), &message).into();
        response.headers_mut().insert(header::CONTENT_TYPE, html);
        response.headers_mut().remove(header::CONTENT_LENGTH);
    }
    protected(response)
}

/// With the headers that keep other sites away from it, unless it has its own.
pub(super) fn protected(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

async fn admit(
    config: &Config,
    peer: IpAddr,
    request: Request,
) -> Result<(Request, Client), Failure> {
    let (mut parts, body) = request.into_parts();
    let public = config.public_url.as_ref();
    check_host(public, &parts.headers, "Use its IP address, or start it with --public-url.")?;
    if !parts.method.is_safe() {
        check_site(public, &parts.headers)?;
    }
    let client = client(config, peer, &parts.headers);
    parts.extensions.insert(client);
    Ok((Request::from_parts(parts, read_in_time(body).await?), client))
}

pub(super) async fn read_in_time(body: Body) -> Result<Body, Failure> {
    let bytes = tokio::time::timeout(BODY_DEADLINE, read(body)).await.map_err(|_| {
        Failure::new(StatusCode::REQUEST_TIMEOUT, "too-slow", "The request took too long to send.")
    })?;
    bytes.map(Body::from)
}

/// Another site can point its own name at this machine, and its scripts would then count as ours.
pub(super) fn check_host(
    public: Option<&PublicUrl>,
    headers: &HeaderMap,
    advice: &str,
) -> Result<(), Failure> {
    let Some(named) = text(headers, header::HOST) else { return Ok(()) };
    let host = named
        .parse()
        .map(|authority: Authority| authority.host().to_lowercase())
        .unwrap_or_default();
    if host == "localhost"
        || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
        || public.is_some_and(|url| url.host == host)
    {
        return Ok(());
    }
    let message = format!("This server does not answer to the name {}. {advice}", quoted(named));
    Err(Failure::new(StatusCode::FORBIDDEN, "unknown-host", message))
}

/// Browsers say where a post comes from. Other clients say nothing, and carry nobody's cookies.
pub(super) fn check_site(public: Option<&PublicUrl>, headers: &HeaderMap) -> Result<(), Failure> {
    let own = origin(public, headers);
    let ours = |origin: &str| {
        origin == own
            || (!public.is_some_and(PublicUrl::is_secure)
                && origin.strip_prefix("http://") == text(headers, header::HOST))
    };
    if text(headers, header::ORIGIN).is_none_or(ours)
        && matches!(text(headers, "sec-fetch-site"), None | Some("same-origin" | "none"))
    {
        return Ok(());
    }
    let message = format!("Only pages of {own} can post to this server.");
    Err(Failure::new(StatusCode::FORBIDDEN, "cross-site", message))
}

/// The proxy adds the last address to the header; a client can write any before it.
fn client(config: &Config, peer: IpAddr, headers: &HeaderMap) -> Client {
    let forwarded = || {
        let line = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
        // Some proxies add the client's port, and then put an IPv6 address in brackets.
        let address = line.rsplit(',').next()?.trim();
        let with_port = address.parse().map(|address: SocketAddr| address.ip());
        with_port.or_else(|_| address.trim_matches(['[', ']']).parse()).ok()
    };
    let through_proxy = config.proxy == Some(peer.to_canonical());
    Client::at(through_proxy.then(forwarded).flatten().unwrap_or(peer))
}

async fn read(body: Body) -> Result<Vec<u8>, Failure> {
    let (declared, mut chunks) = (body.size_hint().lower(), body.into_data_stream());
    let mut bytes = Vec::new();
    while declared.max(bytes.len() as u64) <= (LARGEST_BODY_KIB << 10) as u64 {
        let Some(chunk) = chunks.next().await else { return Ok(bytes) };
        bytes
            .extend_from_slice(&chunk.map_err(|_| Failure::bad_request("The request broke off."))?);
    }
    let message = format!("A request is at most {LARGEST_BODY_KIB} KiB.");
    Err(Failure::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large", message))
}
