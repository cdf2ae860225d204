//! Writes matches to the store's file. Whatever arrives during one commit shares the next, so
//! many moves wait for the disk together.

use std::error::Error;
use std::sync::mpsc;

use parlour_engine::Catalog;
use parlour_stores::Database;
use rusqlite::Transaction;
use tokio::sync::oneshot;

use super::failure::{Failure, log};
use super::match_state::MatchState;
use super::record;

/// A match's id, with its record and when it last changed; `None` deletes it.
type Row = (String, Option<(String, i64)>);

/// Rows that are written together or not at all.
struct Entry {
    rows: Vec<Row>,
    stored: oneshot::Sender<Result<(), parlour_players::Error>>,
}

pub(super) struct Journal {
    entries: mpsc::Sender<Entry>,
}

type Opened = (Journal, Vec<(String, MatchState)>);

impl Journal {
    /// Takes over the file's matches. One that cannot be read is reported and left in the file.
    pub(super) fn open(
        file: &Database,
        catalog: &Catalog,
    ) -> Result<Opened, Box<dyn Error + Send + Sync>> {
        file.claim()?;
        let (file, mut states) = (file.connect()?, Vec::new());
        file.read(|db| {
            let mut select = db.prepare("SELECT id, state, touched FROM web_matches")?;
            for row in select.query_map([], |row| <(String, String, i64)>::try_from(row))? {
                let (id, stored, touched) = row?;
                match record::read(catalog, &stored, touched) {
                    Ok(state) => states.push((id, state)),
                    Err(cause) => log(format!("Match {id} is kept, but cannot be read. {cause}")),
                }
            }
            Ok(())
        })?;
        let (entries, waiting) = mpsc::channel();
        std::thread::Builder::new().spawn(move || write_all(&file, &waiting))?;
        Ok((Self { entries }, states))
    }

    /// Returns once the matches, each with its id, are on the disk.
    pub(super) async fn put(&self, matches: &[(&str, &MatchState)]) -> Result<(), Failure> {
        let row = |&(id, state): &(&str, &MatchState)| {
            Ok((id.to_owned(), Some((record::write(state)?, state.touched))))
        };
        let rows: serde_json::Result<_> = matches.iter().map(row).collect();
        self.send(rows.map_err(Failure::internal)?).await
    }

    /// The match is deleted whether or not the caller waits for that.
    pub(super) fn delete(&self, id: &str) -> impl Future<Output = Result<(), Failure>> + use<> {
        self.send(vec![(id.to_owned(), None)])
    }

    fn send(&self, rows: Vec<Row>) -> impl Future<Output = Result<(), Failure>> + use<> {
        let (stored, receipt) = oneshot::channel();
        // An entry that is dropped unwritten, here or later, closes the receipt.
        let _ = self.entries.send(Entry { rows, stored });
        async move {
            let unwritten =
                |_| Err(parlour_players::Error::Store("A write was dropped.".to_owned()));
            receipt.await.unwrap_or_else(unwritten).map_err(Failure::not_stored)
        }
    }
}

fn write_all(file: &Database, waiting: &mpsc::Receiver<Entry>) {
    while let Ok(first) = waiting.recv() {
        let batch: Vec<Entry> = std::iter::once(first).chain(waiting.try_iter()).collect();
        let outcome = file.write(|db| write(db, &batch)).inspect_err(|cause| log(cause));
        for entry in batch {
            let _ = entry.stored.send(outcome.clone());
        }
    }
}

fn write(db: &Transaction<'_>, batch: &[Entry]) -> rusqlite::Result<()> {
    let mut delete = db.prepare_cached("DELETE FROM web_matches WHERE id = ?")?;
    let mut put = db.prepare_cached(
        "INSERT INTO web_matches VALUES (?1, ?2, ?3)
         ON CONFLICT (id) DO UPDATE SET state = ?2, touched = ?3",
    )?;
    for (id, row) in batch.iter().flat_map(|entry| &entry.rows) {
        match row {
            Some((state, touched)) => put.execute((id, state, touched))?,
            None => delete.execute([id])?,
        };
    }
    Ok(())
}
