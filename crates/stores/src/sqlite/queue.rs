//! Results that wait for the store, in a SQLite file.

use std::path::PathBuf;
use std::sync::OnceLock;

use parlour_players::{Error, GameResult, Queue};

use super::Database;
use super::store::{RESULT_COLUMNS, insert_results, read_result};

/// The file is not made until a result has to wait in it.
#[derive(Debug)]
pub(crate) struct QueueFile {
    path: PathBuf,
    file: OnceLock<Database>,
}

impl QueueFile {
    pub(crate) fn at(path: PathBuf) -> Self {
        Self { path, file: OnceLock::new() }
    }

    fn file(&self) -> Result<&Database, Error> {
        if let Some(file) = self.file.get() {
            return Ok(file);
        }
        let file = Database::open(&self.path)?;
        Ok(self.file.get_or_init(|| file))
    }
}

impl Queue for QueueFile {
    fn push(&self, results: &[GameResult]) -> Result<(), Error> {
        let insert = format!(
            "INSERT INTO waiting_results ({RESULT_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)
             ON CONFLICT DO NOTHING"
        );
        self.file()?.write(|db| insert_results(&mut db.prepare(&insert)?, results))
    }

    fn waiting(&self) -> Result<Vec<GameResult>, Error> {
        if !self.path.is_file() {
            return Ok(Vec::new());
        }
        let select = format!("SELECT {RESULT_COLUMNS} FROM waiting_results ORDER BY number");
        self.file()?.read(|db| db.prepare(&select)?.query_map([], read_result)?.collect())
    }

    fn discard(&self, results: &[GameResult]) -> Result<(), Error> {
        if !self.path.is_file() {
            return Ok(());
        }
        self.file()?.write(|db| {
            let mut delete =
                db.prepare("DELETE FROM waiting_results WHERE id = ? AND email = ?")?;
            (results.iter())
                .try_for_each(|sent| delete.execute((&sent.id, sent.email.key())).map(drop))
        })
    }
}
