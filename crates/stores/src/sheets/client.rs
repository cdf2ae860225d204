//! Requests to the Google Sheets API v4: signed in, timed out, and repeated when that can help.

use std::path::Path;
use std::time::Duration;

use parlour_engine::wording::excerpt;
use parlour_players::Error;
use reqwest::{Method, StatusCode, Url};
use serde_json::Value;
use tokio::runtime::Runtime;

use super::sign_in::SignIn;

const TIMEOUT: Duration = Duration::from_secs(20);
/// The first pause; each is twice the last, up to 128 times the first.
const PAUSE: Duration = Duration::from_millis(if cfg!(test) { 1 } else { 250 });
/// Enough that the pauses pass a minute, after which Google has refilled its quota.
const TRIES_WHEN_BUSY: u32 = 10;
const TRIES_WHEN_UNREACHABLE: u32 = 3;

/// One spreadsheet, as one service account.
pub(super) struct Client {
    /// The spreadsheet's address in the API.
    url: String,
    id: String,
    sign_in: SignIn,
    account_email: String,
    http: reqwest::Client,
    /// Present until the client is dropped.
    runtime: Option<Runtime>,
}

/// Why one try failed.
#[derive(Debug)]
pub(super) struct Failure {
    message: String,
    /// How many tries in all a failure of this kind is worth.
    tries: u32,
}

impl Failure {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self::worth(1, message.into())
    }

    fn worth(tries: u32, message: String) -> Self {
        Self { message, tries }
    }

    fn unreachable(error: &dyn std::error::Error) -> Self {
        let cause = std::iter::successors(Some(error), |error| error.source()).last();
        let message = format!("Google did not answer: {}.", cause.unwrap_or(error));
        Self::worth(TRIES_WHEN_UNREACHABLE, message)
    }
}

impl Client {
    pub(super) fn new(api: &str, id: &str, key_file: &Path) -> Result<Self, Error> {
        let bad_key = |cause: &dyn std::fmt::Display| {
            let file = key_file.display();
            Error::Store(format!("{file} cannot be used as a service account's key file: {cause}."))
        };
        let bytes = std::fs::read(key_file).map_err(|error| bad_key(&error))?;
        let (json, ..) = encoding_rs::UTF_8.decode(&bytes);
        let key: Value = serde_json::from_str(&json).map_err(|error| bad_key(&error))?;
        if !key["token_uri"].as_str().is_some_and(is_safe) {
            return Err(bad_key(&"it has no https token_uri"));
        }
        if !is_safe(api) {
            return Err(Error::Store(format!("{api} is not an https address.")));
        }
        // An error only says that the program has chosen its cryptography already.
        #[allow(deprecated, reason = "ring builds in a fraction of the time of the usual provider")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let sign_in = SignIn::new(&key).map_err(|error| bad_key(&error))?;
        let mut http = reqwest::Client::builder().timeout(TIMEOUT);
        if api.starts_with("http:") {
            http = http.no_proxy();
        }
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
        let no_client = |cause: String| Error::Store(format!("HTTPS is not available: {cause}."));
        Ok(Self {
            url: format!("{}/v4/spreadsheets/{id}", api.trim_end_matches('/')),
            id: id.to_owned(),
            sign_in,
            account_email: excerpt(key["client_email"].as_str().unwrap_or_default()),
            http: http.build().map_err(|error| no_client(error.to_string()))?,
            runtime: Some(runtime.map_err(|error| no_client(error.to_string()))?),
        })
    }

    /// Runs `job` until it works or trying again is of no use.
    ///
    /// A write can take effect and still fail, so a job starts by reading what is there.
    pub(super) fn patiently<T>(
        &self,
        mut job: impl FnMut() -> Result<T, Failure>,
    ) -> Result<T, Error> {
        let mut tried = 0;
        loop {
            let failure = match job() {
                Ok(value) => return Ok(value),
                Err(failure) => failure,
            };
            tried += 1;
            if tried >= failure.tries {
                let Self { id, .. } = self;
                return Err(Error::Store(format!("Sheet {id}: {}", failure.message)));
            }
            // The random part keeps clients that were refused together from returning together.
            let pause = PAUSE * (1 << (tried - 1).min(7));
            std::thread::sleep(pause.mul_f64(rand::random_range(0.75..1.0)));
        }
    }

    pub(super) fn get(&self, path: &str, query: &[(&str, &str)]) -> Result<Value, Failure> {
        self.send(self.request(Method::GET, path).query(query))
    }

    pub(super) fn post(&self, path: &str, body: &Value) -> Result<(), Failure> {
        self.send(self.request(Method::POST, path).json(body)).map(drop)
    }

    fn request(&self, method: Method, path: &str) -> reqwest::RequestBuilder {
        self.http.request(method, format!("{}{path}", self.url))
    }

    fn send(&self, request: reqwest::RequestBuilder) -> Result<Value, Failure> {
        let runtime = self.runtime.as_ref().expect("only `drop` takes it");
        runtime.block_on(async {
            let token = match self.sign_in.token() {
                Some(token) => token,
                None => self.fetch_token().await?,
            };
            let (status, body) = exchange(request.bearer_auth(token)).await?;
            if status.is_success() { Ok(body) } else { Err(self.refusal(status, &body)) }
        })
    }

    async fn fetch_token(&self) -> Result<String, Failure> {
        let failed = |cause: &str| {
            Failure::new(format!(
                "Signing in as {} failed ({}). Check this computer's clock, and that the key has not \
                 been deleted.",
                self.account_email,
                excerpt(cause)
            ))
        };
        let request =
            self.sign_in.request(&self.http).map_err(|cause| failed(&cause.to_string()))?;
        let (status, body) = exchange(request).await?;
        if status == StatusCode::TOO_MANY_REQUESTS || status.is_server_error() {
            return Err(self.refusal(status, &body));
        }
        self.sign_in
            .keep(&body)
            .ok_or_else(|| failed(body["error_description"].as_str().unwrap_or(status.as_str())))
    }

    fn refusal(&self, status: StatusCode, body: &Value) -> Failure {
        let said = body["error"]["message"].as_str().unwrap_or_default();
        let said = format!("Google answered {status}. {}", said.replace(char::is_control, " "));
        let said = said.trim_end();
        match status.as_u16() {
            429 | 500.. => Failure::worth(TRIES_WHEN_BUSY, format!("{said} Try again later.")),
            403 => Failure::new(format!(
                "{said} Share the sheet with {} as an editor, and enable the Sheets API.",
                self.account_email
            )),
            404 => Failure::new(format!("{said} Check the sheet's address.")),
            _ => Failure::new(said),
        }
    }
}

/// The body of a refusal need not be JSON.
async fn exchange(request: reqwest::RequestBuilder) -> Result<(StatusCode, Value), Failure> {
    let reply = request.send().await.map_err(|error| Failure::unreachable(&error))?;
    match (reply.status(), reply.json::<Value>().await) {
        (status, Err(error)) if status.is_success() => Err(Failure::unreachable(&error)),
        (status, body) => Ok((status, body.unwrap_or_default())),
    }
}

/// Whether credentials may be sent to an address: it is encrypted, or on this computer.
fn is_safe(address: &str) -> bool {
    Url::parse(address).is_ok_and(|url| {
        url.as_str().trim_end_matches('/') == address.trim_end_matches('/')
            && match url.scheme() {
                "https" => true,
                "http" => matches!(url.host_str(), Some("127.0.0.1" | "[::1]")),
                _ => false,
            }
    })
}

impl Drop for Client {
    fn drop(&mut self) {
        // A runtime's own `drop` waits, which panics inside the web app's runtime.
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}

/// Leaves the key out.
impl std::fmt::Debug for Client {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (f.debug_struct("Client").field("url", &self.url)).finish_non_exhaustive()
    }
}
