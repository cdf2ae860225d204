//! Who plays: logging in, signing up and guests.

use parlour_engine::input::tidy;
use parlour_players::{Account, Email, Name};

use super::{Room, Step};

const GUEST: &str = "Guest";
/// How many earlier players a menu offers, so that each has a number of one digit.
const PRESENT_SHOWN: usize = 6;

/// Somebody who has come to play.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Person {
    Member(Account),
    Guest(String),
}

impl Person {
    pub(super) fn name(&self) -> &str {
        match self {
            Self::Member(account) => account.name.as_str(),
            Self::Guest(name) => name,
        }
    }

    pub(super) fn account(&self) -> Option<&Account> {
        match self {
            Self::Member(account) => Some(account),
            Self::Guest(_) => None,
        }
    }

    /// The same on every visit. A guest is known only by name.
    pub(super) fn key(&self) -> String {
        match self {
            Self::Member(account) => account.email.key().to_owned(),
            Self::Guest(name) => format!("guest {}", tidy(name)),
        }
    }

    /// Enough to tell two people of one name apart.
    pub(super) fn description(&self) -> String {
        match self {
            Self::Member(account) => format!("{}, {}", account.name, account.email),
            Self::Guest(name) => format!("{name}, a guest"),
        }
    }
}

impl Room {
    /// Those who played earlier on this visit and have no seat at this game.
    pub(super) fn still_standing(&self) -> impl Iterator<Item = &Person> {
        let earlier = &self.present[self.present.len().saturating_sub(PRESENT_SHOWN)..];
        earlier.iter().filter(|person| !self.seated.contains(person))
    }

    pub(super) fn log_in(&mut self, text: &str) {
        let Some(email) = self.accept(Email::parse(text)) else { return };
        if self.seated.iter().filter_map(Person::account).any(|first| first.email == email) {
            return self.warn(format!(
                "{email} is playing already, and cannot take both seats. \
                 Type another email, or go back."
            ));
        }
        match self.ask(|players| players.find(&email)) {
            Some(Some(account)) => {
                self.cheer(format!("Welcome back, {}!", account.name));
                self.seat(Person::Member(account));
            }
            Some(None) => {
                self.warn(format!("No player has the email {email}."));
                self.go(Step::Unknown(email));
            }
            None => {}
        }
    }

    pub(super) fn take_name(&mut self, text: &str, email: Option<Email>) {
        let Some(name) = self.accept(Name::parse(text)) else { return };
        self.go(Step::NewEmail(name.clone()));
        if let Some(email) = email {
            self.take_email(name, email.as_str());
        }
    }

    pub(super) fn take_email(&mut self, name: Name, text: &str) {
        use parlour_players::Error::{Invalid, Taken};

        let account = self.ask(|players| match players.sign_up(name, Email::parse(text)?) {
            Err(taken @ Taken(_)) => {
                Err(Invalid(format!("{taken} Type another email, or go back and log in.")))
            }
            other => other,
        });
        if let Some(account) = account {
            self.cheer(format!("Welcome, {}! Next time, log in with your email.", account.name));
            self.seat(Person::Member(account));
        }
    }

    pub(super) fn take_guest(&mut self, text: &str) {
        let text = if text.trim().is_empty() { GUEST } else { text };
        if let Some(name) = self.accept(Name::parse(text)) {
            self.cheer(format!("Welcome, {name}!"));
            self.seat(Person::Guest(name.to_string()));
        }
    }

    pub(super) fn seat(&mut self, person: Person) {
        if self.notices.is_empty() {
            self.cheer(format!("Hello again, {}!", person.name()));
        }
        self.arrive(person.clone());
        self.seated.push(person);
        if self.seated.len() < self.seats {
            self.go(Step::Opponent);
        } else {
            self.start(None);
        }
    }

    pub(super) fn arrive(&mut self, person: Person) {
        let nameless = person == Person::Guest(GUEST.to_owned());
        if !nameless && !self.present.contains(&person) {
            self.present.push(person);
        }
    }
}
