//! What stays on this computer whichever store holds the accounts.

use parlour_players::{Account, Email, Error, KeptGame, LocalStore, Store};
use rusqlite::{Connection, OptionalExtension, Row};

use super::Database;
use super::store::{insert_account, read_email};

const KEPT_COLUMNS: &str = "id, label, first_email, second_email, other_emails, save";

fn read_kept(row: &Row<'_>) -> rusqlite::Result<KeptGame> {
    let (id, label, first, second, others, save): (
        _,
        _,
        Option<String>,
        Option<String>,
        Option<String>,
        _,
    ) = row.try_into()?;
    let others = others
        .iter()
        .flat_map(|lines| lines.split('\n'))
        .map(|key| Some(key).filter(|key| !key.is_empty()));
    let keys = [first.as_deref(), second.as_deref()].into_iter().chain(others);
    let emails = keys.map(|key| key.map(read_email).transpose()).collect::<Result<_, _>>()?;
    Ok(KeptGame { id, label, emails, save })
}

impl LocalStore for Database {
    fn as_store(&self) -> &dyn Store {
        self
    }

    fn keep(&self, game: &KeptGame) -> Result<(), Error> {
        let mut keys = game.emails.iter().map(|email| email.as_ref().map(Email::key));
        let (first, second) = (keys.next().flatten(), keys.next().flatten());
        let others = Vec::from_iter(keys.map(Option::unwrap_or_default));
        let others = (!others.is_empty()).then(|| others.join("\n"));
        self.write(|db| {
            db.execute(
                "REPLACE INTO kept_games (id, label, first_email, second_email, other_emails, save)
                 VALUES (?, ?, ?, ?, ?, ?)",
                (&game.id, &game.label, first, second, &others, &game.save),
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
                "DELETE FROM kept_games WHERE ?1 IN (first_email, second_email)
                 OR instr(char(10) || other_emails || char(10), char(10) || ?1 || char(10))",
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
