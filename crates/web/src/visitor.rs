//! The person behind a browser, as their cookies tell.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use parlour_players::Account;

use super::failure::Failure;
use super::match_state::Holder;
use super::sessions::LIFETIME_SECONDS;
use super::token::{hash, is_token, token};
use super::workers::blocking;
use super::{Expiry, Shared};

const GUEST: &str = "parlour-guest";
const DECLINED: &str = "parlour-declined";
const NAME: &str = "parlour-name";
const SESSION: &str = "parlour-session";

#[derive(Clone)]
pub(super) struct Visitor {
    pub(super) account: Option<Account>,
    /// Who they are in a match: the account if there is one, and otherwise the guest.
    pub(super) holder: Holder,
    /// The browser itself, whoever is logged in.
    pub(super) guest: Holder,
    /// What a link to this server begins with.
    pub(super) origin: String,
    /// How long this server keeps their matches.
    pub(super) expiry: Expiry,
    pub(super) cookies: Cookies,
}

/// A request's cookies, with the changes that go back in the response.
#[derive(Clone)]
pub(super) struct Cookies {
    pub(super) jar: CookieJar,
    secure: bool,
}

impl Cookies {
    /// The prefix keeps other subdomains from setting the cookie.
    fn full_name(&self, name: &str) -> String {
        if self.secure { format!("__Host-{name}") } else { name.to_owned() }
    }

    fn get(&self, name: &str) -> Option<String> {
        self.jar.get(&self.full_name(name)).map(|cookie| cookie.value().to_owned())
    }

    /// An empty value removes the cookie.
    fn set(&mut self, name: &str, value: &str) {
        let seconds = if value.is_empty() { 0 } else { LIFETIME_SECONDS.unsigned_abs() };
        let cookie = Cookie::build((self.full_name(name), value.to_owned()))
            .path("/")
            .http_only(true)
            .secure(self.secure)
            .same_site(SameSite::Lax)
            .max_age(std::time::Duration::from_secs(seconds).try_into().unwrap_or_default());
        self.jar = std::mem::take(&mut self.jar).add(cookie);
    }

    pub(super) fn session(&self) -> Option<String> {
        self.get(SESSION).filter(|token| is_token(token))
    }

    /// The guest's name goes, since the next guest may be somebody else.
    pub(super) fn begin_session(&mut self, token: &str) {
        self.set(SESSION, token);
        self.set(NAME, "");
        self.set(DECLINED, "");
    }

    /// Until the next log-in.
    pub(super) fn decline_guest_games(&mut self) {
        self.set(DECLINED, "yes");
    }

    pub(super) fn has_declined_guest_games(&self) -> bool {
        self.get(DECLINED).is_some_and(|value| !value.is_empty())
    }

    pub(super) fn end_session(&mut self) {
        self.set(SESSION, "");
    }
}

impl Visitor {
    /// Whether the browser still has the cookie of a session that is over.
    pub(super) fn has_lapsed(&self) -> bool {
        self.account.is_none() && self.cookies.session().is_some()
    }

    /// Stops somebody who takes themselves to be logged in from acting as a guest.
    pub(super) fn check_session(&self, form_was_a_members: bool) -> Result<(), Failure> {
        let has_ended = self.has_lapsed() || form_was_a_members && self.account.is_none();
        if has_ended { Err(Failure::logged_out()) } else { Ok(()) }
    }

    /// The account's name, else the one just typed, else the one that the guest gave last.
    pub(super) fn name(&self, typed: Option<&str>) -> String {
        match (&self.account, typed) {
            (Some(account), _) => account.name.to_string(),
            (None, Some(typed)) => typed.trim().to_owned(),
            (None, None) => self.cookies.get(NAME).unwrap_or_default(),
        }
    }

    pub(super) fn remember_name(&mut self, name: &str) {
        if self.account.is_none() {
            self.cookies.set(NAME, name);
        }
    }
}

impl FromRequestParts<Shared> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Failure> {
        let jar = CookieJar::from_headers(&parts.headers);
        let mut cookies = Cookies { jar, secure: app.config.is_secure() };
        // Every page hands the cookie out, so a form that is sent twice comes from one guest.
        let guest = cookies.get(GUEST).filter(|guest| is_token(guest)).unwrap_or_else(token);
        cookies.set(GUEST, &guest);
        let mut account = None;
        if let Some(token) = cookies.session() {
            let (app, own) = (app.clone(), token.clone());
            let session = blocking(move || app.sessions.resume(&own)).await?;
            if session.as_ref().is_some_and(|session| session.is_renewed) {
                cookies.set(SESSION, &token);
            }
            account = session.map(|session| session.account);
        }
        let guest = Holder::Token(hash(guest));
        let holder = account.as_ref().map_or_else(|| guest.clone(), Holder::of);
        let (origin, expiry) = (app.config.origin(&parts.headers), app.config.expiry);
        Ok(Self { account, holder, guest, origin, expiry, cookies })
    }
}
