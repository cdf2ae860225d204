//! A service account's access token.
//!
//! It is one signed request. A library for that would bring an HTTP client of its own, which knows
//! no proxy.

use std::sync::{Mutex, MutexGuard, PoisonError};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use jiff::Timestamp;
use rustls::SignatureScheme;
use rustls::crypto::ring::sign::any_supported_type;
use rustls::pki_types::PrivateKeyDer;
use rustls::pki_types::pem::PemObject;
use rustls::sign::Signer;
use serde_json::{Value, json};

const SCOPE: &str = "https://www.googleapis.com/auth/spreadsheets";
const GRANT: &str = "urn:ietf:params:oauth:grant-type:jwt-bearer";
/// The longest that Google allows.
const LIFETIME_SECONDS: i64 = 3600;
/// A token is replaced this long before it ends.
const MARGIN_SECONDS: i64 = 60;

pub(super) struct SignIn {
    signer: Box<dyn Signer>,
    email: Value,
    address: String,
    /// With the second until which it is used. Wall time, which goes on while a laptop sleeps.
    token: Mutex<Option<(String, i64)>>,
}

impl SignIn {
    /// From a key file.
    pub(super) fn new(key: &Value) -> Result<Self, &'static str> {
        let signer = || {
            let pem =
                PrivateKeyDer::from_pem_slice(key["private_key"].as_str()?.as_bytes()).ok()?;
            any_supported_type(&pem).ok()?.choose_scheme(&[SignatureScheme::RSA_PKCS1_SHA256])
        };
        key["client_email"].as_str().ok_or("it has no client_email")?;
        Ok(Self {
            signer: signer().ok_or("it has no RSA private_key")?,
            email: key["client_email"].clone(),
            address: key["token_uri"].as_str().unwrap_or_default().to_owned(),
            token: Mutex::default(),
        })
    }

    /// The token, if there is one that is still good.
    pub(super) fn token(&self) -> Option<String> {
        let now = Timestamp::now().as_second();
        self.kept().clone().filter(|(_, until)| now < *until).map(|(token, _)| token)
    }

    pub(super) fn request(
        &self,
        http: &reqwest::Client,
    ) -> Result<reqwest::RequestBuilder, rustls::Error> {
        let now = Timestamp::now().as_second();
        let claims = json!({ "iss": self.email, "scope": SCOPE, "aud": self.address, "iat": now, "exp": now + LIFETIME_SECONDS });
        let signed = [json!({ "alg": "RS256", "typ": "JWT" }), claims]
            .map(|part| URL_SAFE_NO_PAD.encode(part.to_string()))
            .join(".");
        let signature = URL_SAFE_NO_PAD.encode(self.signer.sign(signed.as_bytes())?);
        Ok(http
            .post(&self.address)
            .form(&[("grant_type", GRANT), ("assertion", &format!("{signed}.{signature}"))]))
    }

    /// Takes the token out of the answer to [`request`](Self::request).
    pub(super) fn keep(&self, answer: &Value) -> Option<String> {
        let token = answer["access_token"].as_str()?.to_owned();
        let seconds = answer["expires_in"].as_i64().unwrap_or_default().clamp(0, LIFETIME_SECONDS);
        *self.kept() =
            Some((token.clone(), Timestamp::now().as_second() + seconds - MARGIN_SECONDS));
        Some(token)
    }

    fn kept(&self) -> MutexGuard<'_, Option<(String, i64)>> {
        self.token.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
