//! What stays on this computer whichever store holds the accounts.

use rusqlite::{Connection, OptionalExtension, Row};

use super::Database;
use super::store::{RESULT_COLUMNS, insert_account, insert_results, read_result};
use crate::players::{Account, Email, Error, GameResult};

/// A game that was left before its end.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct KeptGame {
    /// The id that its results will have.
    pub(crate) id: String,
    /// What a menu calls it.
    pub(crate) label: String,
    /// The account in each seat.
    pub(crate) emails: [Option<Email>; 2],
    /// The match's own save, which holds its secret.
    pub(crate) save: String,
}

impl std::fmt::Debug for KeptGame {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (f.debug_struct("KeptGame").field("label", &self.label)).finish_non_exhaustive()
    }
}

const KEPT_COLUMNS: &str = "id, label, first_email, second_email, save";

fn read_kept(row: &Row<'_>) -> rusqlite::Result<KeptGame> {
    let (id, label, first, second, save) = row.try_into()?;
    Ok(KeptGame { id, label, emails: [first, second], save })
}

impl Database {
    /// Keeps a game, in place of an earlier state of it.
    pub(crate) fn keep(&self, game: &KeptGame) -> Result<(), Error> {
        let [first, second] = &game.emails;
        self.write(|db| {
            db.execute(
                "REPLACE INTO kept_games (id, label, first_email, second_email, save)
                 VALUES (?, ?, ?, ?, ?)",
                (&game.id, &game.label, first, second, &game.save),
            )
        })
        .map(drop)
    }

    /// The `most` games that were kept last, latest first.
    pub(crate) fn kept(&self, most: u32) -> Result<Vec<KeptGame>, Error> {
        let select = format!("SELECT {KEPT_COLUMNS} FROM kept_games ORDER BY number DESC LIMIT ?");
        self.read(|db| db.prepare_cached(&select)?.query_map([most], read_kept)?.collect())
    }

    /// The game that is kept under this id, however long ago that was.
    pub(crate) fn find_kept(&self, id: &str) -> Result<Option<KeptGame>, Error> {
        let select = format!("SELECT {KEPT_COLUMNS} FROM kept_games WHERE id = ?");
        self.read(|db| db.query_one(&select, [id], read_kept).optional())
    }

    pub(crate) fn drop_kept(&self, id: &str) -> Result<(), Error> {
        self.write(|db| db.execute("DELETE FROM kept_games WHERE id = ?", [id])).map(drop)
    }

    /// Deletes the passwords, sessions and kept games of these accounts, and leaves the web app
    /// word to take away their seats.
    pub(in crate::players) fn forget(&self, emails: &[Email]) -> Result<(), Error> {
        self.write(|db| {
            for statement in [
                "DELETE FROM passwords WHERE email = ?",
                "DELETE FROM web_sessions WHERE email = ?",
                "DELETE FROM kept_games WHERE ? IN (first_email, second_email)",
                "INSERT INTO removed_accounts (email) SELECT ? FROM web_matches LIMIT 1",
            ] {
                let mut statement = db.prepare(statement)?;
                for email in emails {
                    statement.execute([email])?;
                }
            }
            Ok(())
        })
    }

    pub(crate) fn password_hash(&self, email: &Email) -> Result<Option<String>, Error> {
        let select = "SELECT hash FROM passwords WHERE email = ?";
        self.read(|db| db.query_one(select, [email], |row| row.get(0)).optional())
    }

    pub(in crate::players) fn set_hash(&self, email: &Email, hash: &str) -> Result<(), Error> {
        self.write(|db| replace_hash(db, email, hash))
    }

    /// Adds an account and its password together, and tells whether the email was free.
    pub(in crate::players) fn add_with_hash(
        &self,
        account: &Account,
        hash: &str,
    ) -> Result<bool, Error> {
        self.write(|db| {
            let added = insert_account(db, account)?;
            if added {
                replace_hash(db, &account.email, hash)?;
            }
            Ok(added)
        })
    }

    pub(in crate::players) fn add_waiting(&self, results: &[GameResult]) -> Result<(), Error> {
        let insert = format!(
            "INSERT INTO waiting_results ({RESULT_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)
             ON CONFLICT DO NOTHING"
        );
        self.write(|db| insert_results(&mut db.prepare(&insert)?, results))
    }

    pub(in crate::players) fn waiting(&self) -> Result<Vec<GameResult>, Error> {
        let select = format!("SELECT {RESULT_COLUMNS} FROM waiting_results ORDER BY number");
        self.read(|db| db.prepare(&select)?.query_map([], read_result)?.collect())
    }

    pub(in crate::players) fn remove_waiting(&self, results: &[GameResult]) -> Result<(), Error> {
        self.write(|db| {
            let mut delete =
                db.prepare("DELETE FROM waiting_results WHERE id = ? AND email = ?")?;
            (results.iter()).try_for_each(|sent| delete.execute((&sent.id, &sent.email)).map(drop))
        })
    }
}

/// Whoever logged in with the old password is logged out.
fn replace_hash(db: &Connection, email: &Email, hash: &str) -> rusqlite::Result<()> {
    db.execute("REPLACE INTO passwords VALUES (?, ?)", (email, hash))?;
    db.execute("DELETE FROM web_sessions WHERE email = ?", [email])?;
    Ok(())
}
