//! Accounts and results in SQLite.

use parlour_players::{Account, Email, Error, GameResult, Name, Outcome, Store};
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, OptionalExtension, Row, Statement, params};

use super::Database;

const ACCOUNTS: &str = "SELECT name, email_as_typed, earlier_wins FROM players";
pub(super) const RESULT_COLUMNS: &str = "id, email, game, outcome, guesses, finished";

impl Store for Database {
    fn add(&self, accounts: &[Account]) -> Result<Vec<bool>, Error> {
        self.write(|db| accounts.iter().map(|new| insert_account(db, new)).collect())
    }

    fn find(&self, email: &Email) -> Result<Option<Account>, Error> {
        self.read(|db| {
            db.prepare_cached(&format!("{ACCOUNTS} WHERE email = ?"))?
                .query_one([email.key()], read_account)
                .optional()
        })
    }

    fn accounts(&self) -> Result<Vec<Account>, Error> {
        self.read(|db| {
            db.prepare(&format!("{ACCOUNTS} ORDER BY number"))?
                .query_map([], read_account)?
                .collect()
        })
    }

    fn remove(&self, email: &Email) -> Result<(), Error> {
        self.write(|db| db.execute("DELETE FROM players WHERE email = ?", [email.key()])).map(drop)
    }

    fn record(&self, results: &[GameResult]) -> Result<(), Error> {
        let insert = format!(
            "INSERT INTO results ({RESULT_COLUMNS})
             SELECT ?1, ?2, ?3, ?4, ?5, ?6 FROM players WHERE email = ?2
             ON CONFLICT DO NOTHING"
        );
        self.write(|db| insert_results(&mut *db.prepare_cached(&insert)?, results))
    }

    fn results(&self, email: &Email) -> Result<Vec<GameResult>, Error> {
        self.read(|db| {
            db.prepare_cached(&format!(
                "SELECT {RESULT_COLUMNS} FROM results WHERE email = ? ORDER BY finished, number"
            ))?
            .query_map([email.key()], read_result)?
            .collect()
        })
    }
}

/// Whether the account was new.
pub(super) fn insert_account(db: &Connection, account: &Account) -> rusqlite::Result<bool> {
    let mut insert = db.prepare_cached(
        "INSERT INTO players (email, email_as_typed, name, earlier_wins) VALUES (?, ?, ?, ?)
         ON CONFLICT DO NOTHING",
    )?;
    let Account { name, email, earlier_wins } = account;
    Ok(insert.execute((email.key(), email.as_str(), name.as_str(), earlier_wins))? == 1)
}

fn read_account(row: &Row) -> rusqlite::Result<Account> {
    Ok(Account {
        name: Name::stored(row.get_ref(0)?.as_str()?),
        email: read_email(row.get_ref(1)?.as_str()?)?,
        earlier_wins: row.get(2)?,
    })
}

/// Runs `insert`, which takes [`RESULT_COLUMNS`], for each result.
pub(super) fn insert_results(
    insert: &mut Statement,
    results: &[GameResult],
) -> rusqlite::Result<()> {
    for result in results {
        insert.execute(params![
            result.id,
            result.email.key(),
            result.game,
            result.outcome.as_str(),
            result.guesses,
            result.finished,
        ])?;
    }
    Ok(())
}

pub(super) fn read_result(row: &Row) -> rusqlite::Result<GameResult> {
    Ok(GameResult {
        id: row.get(0)?,
        email: read_email(row.get_ref(1)?.as_str()?)?,
        game: row.get(2)?,
        outcome: Outcome::parse(row.get_ref(3)?.as_str()?).ok_or(FromSqlError::InvalidType)?,
        guesses: row.get(4)?,
        finished: row.get(5)?,
    })
}

/// Every `email` column holds an [`Email::key`].
pub(super) fn read_email(key: &str) -> rusqlite::Result<Email> {
    Ok(Email::parse(key).map_err(FromSqlError::other)?)
}
