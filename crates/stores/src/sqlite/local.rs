//! What stays on this computer whichever store holds the accounts.

use parlour_players::{Account, Email, Error, KeptGame, LocalStore, Store};
use rusqlite::{Connection, OptionalExtension, Row};

use super::Database;
use super::store::{insert_account, read_email};

const KEPT_COLUMNS: &str = "id, label, first_email, second_email, save";

fn read_kept(row: &Row<'_>) -> rusqlite::Result<KeptGame> {
    let email = |key: Option<String>| key.as_deref().map(read_email).transpose();
    let (id, label, first, second, save) = row.try_into()?;
    Ok(KeptGame { id, label, emails: [email(first)?, email(second)?], save })
}

impl LocalStore for Database {
    fn as_store(&self) -> &dyn Store {
        self
    }

    fn keep(&self, game: &KeptGame) -> Result<(), Error> {
        let [first, second] = game.emails.each_ref().map(|email| email.as_ref().map(Email::key));
        self.write(|db| {
            db.execute(
                "REPLACE INTO kept_games (id, label, first_email, second_email, save)
                 VALUES (?, ?, ?, ?, ?)",
                (&game.id, &game.label, first, second, &game.save),
            )
        })
        .map(drop)
    }

    fn kept(&self, most: u32) -> Result<Vec<KeptGame>, Error> {
        let select = format!("SELECT {KEPT_COLUMNS} FROM kept_games ORDER BY number DESC LIMIT ?");
        self.read(|db| db.prepare_cached(&select)?.query_map([most], read_kept)?.collect())
    }

    fn find_kept(&self, id: &str) -> Result<Option<KeptGame>, Error> {
        let select = format!("SELECT {KEPT_COLUMNS} FROM kept_games WHERE id = ?");
        self.read(|db| db.query_one(&select, [id], read_kept).optional())
    }

    fn drop_kept(&self, id: &str) -> Result<(), Error> {
        self.write(|db| db.execute("DELETE FROM kept_games WHERE id = ?", [id])).map(drop)
    }

    /// Deletes the passwords, sessions and kept games of these accounts, and leaves the web app
    /// word to take away their seats.
    fn forget(&self, emails: &[Email]) -> Result<(), Error> {
        self.write(|db| {
            for statement in [
                "DELETE FROM passwords WHERE email = ?",
                "DELETE FROM web_sessions WHERE email = ?",
                "DELETE FROM kept_games WHERE ? IN (first_email, second_email)",
                "INSERT INTO removed_accounts (email) SELECT ? FROM web_matches LIMIT 1",
            ] {
                let mut statement = db.prepare(statement)?;
                for email in emails {
                    statement.execute([email.key()])?;
                }
            }
            Ok(())
        })
    }
}

impl Database {
    pub fn password_hash(&self, email: &Email) -> Result<Option<String>, Error> {
        let select = "SELECT hash FROM passwords WHERE email = ?";
        self.read(|db| db.query_one(select, [email.key()], |row| row.get(0)).optional())
    }

    pub(crate) fn set_hash(&self, email: &Email, hash: &str) -> Result<(), Error> {
        self.write(|db| replace_hash(db, email, hash))
    }

    /// Adds an account and its password together, and tells whether the email was free.
    pub(crate) fn add_with_hash(&self, account: &Account, hash: &str) -> Result<bool, Error> {
        self.write(|db| {
            let added = insert_account(db, account)?;
            if added {
                replace_hash(db, &account.email, hash)?;
            }
            Ok(added)
        })
    }
}

/// Whoever logged in with the old password is logged out.
fn replace_hash(db: &Connection, email: &Email, hash: &str) -> rusqlite::Result<()> {
    db.execute("REPLACE INTO passwords VALUES (?, ?)", (email.key(), hash))?;
    db.execute("DELETE FROM web_sessions WHERE email = ?", [email.key()])?;
    Ok(())
}
