//! Passwords for the web app, where an email alone proves nothing.
//!
//! Each hash takes 19 MiB and some tens of milliseconds: a server should limit how many run at once.

use std::sync::{Mutex, PoisonError};

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use parlour_players::{Account, Email, Error, Name, Players};
use unicode_normalization::UnicodeNormalization;

use super::Database;

const SHORTEST: usize = 8;
const LONGEST: usize = 128;

/// Makes an account that has a password from the start.
///
/// In SQLite that is one transaction. With a sheet the row comes first, so that a sign-up
/// which loses the email to another never sets a password.
pub fn sign_up(
    players: &Players<Database>,
    name: Name,
    email: Email,
    password: &str,
) -> Result<Account, Error> {
    let hash = hash(password)?;
    if !players.is_local() {
        // The second click of two must not find the row without its password.
        static BOTH_WRITES: Mutex<()> = Mutex::new(());
        let _held = BOTH_WRITES.lock().unwrap_or_else(PoisonError::into_inner);
        let account = players.sign_up(name, email)?;
        players.local().set_hash(&account.email, &hash)?;
        return Ok(account);
    }
    let account = Account::new(name, email);
    players.check_domains(&[&account.email]).remove(0)?;
    if players.local().add_with_hash(&account, &hash)? {
        Ok(account)
    } else {
        Err(Error::Taken(account.email))
    }
}

/// Gives an account a password, or a new one, and ends its sessions.
pub fn set(players: &Players<Database>, email: &Email, password: &str) -> Result<(), Error> {
    players.account(email)?;
    players.local().set_hash(email, &hash(password)?)
}

/// The account, if it exists, has a password, and this is it.
pub fn verify(
    players: &Players<Database>,
    email: &Email,
    password: &str,
) -> Result<Option<Account>, Error> {
    let Some(stored) = players.local().password_hash(email)? else {
        // The same work either way, so that the time taken does not tell who has an account.
        let _ = std::hint::black_box(Argon2::default().hash_password(&bytes(password)));
        return Ok(None);
    };
    let stored = PasswordHash::new(&stored)
        .map_err(|error| Error::Store(format!("A stored password is damaged: {error}.")))?;
    match Argon2::default().verify_password(&bytes(password), &stored) {
        Ok(()) => players.find(email),
        Err(_) => Ok(None),
    }
}

pub fn check(password: &str) -> Result<(), Error> {
    if (SHORTEST..=LONGEST).contains(&password.chars().count()) {
        return Ok(());
    }
    Err(Error::Invalid(format!("A password is {SHORTEST} to {LONGEST} characters long.")))
}

fn hash(password: &str) -> Result<String, Error> {
    check(password)?;
    match Argon2::default().hash_password(&bytes(password)) {
        Ok(hash) => Ok(hash.to_string()),
        Err(error) => Err(Error::Store(format!("The password could not be hashed: {error}."))),
    }
}

/// A phone and a terminal can send the same accented letter as different characters.
fn bytes(password: &str) -> Vec<u8> {
    password.nfkc().collect::<String>().into_bytes()
}
