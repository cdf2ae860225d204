//! Writes matches to the store's file. Whatever arrives during one commit shares the next, so
//! many moves wait for the disk together.

use std::error::Error;
use std::fs::{File, TryLockError};
use std::sync::mpsc;

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use super::failure::{Failure, log};
use super::record;
use super::table::Table;
use crate::Catalog;
use crate::players::Database;

enum Entry {
    Put { id: String, state: String, touched: i64, stored: oneshot::Sender<()> },
    Delete { id: String },
}

pub(super) struct Journal {
    entries: mpsc::Sender<Entry>,
    _lock: File,
}

type Opened = (Journal, Vec<(String, Table)>);

impl Journal {
    /// Takes over the file's matches. One that cannot be read is reported and left in the file.
    pub(super) fn open(
        file: &Database,
        catalog: &Catalog,
    ) -> Result<Opened, Box<dyn Error + Send + Sync>> {
        let (_lock, connection) = (lock(file)?, file.connect()?);
        let mut tables = Vec::new();
        {
            let mut select = connection.prepare("SELECT id, state, touched FROM web_matches")?;
            for row in select.query_map([], |row| <(String, String, i64)>::try_from(row))? {
                let (id, state, touched) = row?;
                match record::read(catalog, &state, touched) {
                    Ok(table) => tables.push((id, table)),
                    Err(cause) => log(format!("Match {id} is kept, but cannot be read. {cause}")),
                }
            }
        }
        let (entries, waiting) = mpsc::channel();
        std::thread::Builder::new().spawn(move || write_all(connection, &waiting))?;
        Ok((Self { entries, _lock }, tables))
    }

    /// Returns once the table is on the disk.
    pub(super) async fn put(&self, id: &str, table: &Table) -> Result<(), Failure> {
        let state = record::write(table).map_err(Failure::internal)?;
        let (stored, receipt) = oneshot::channel();
        let entry = Entry::Put { id: id.to_owned(), state, touched: table.touched, stored };
        // An entry that is dropped unwritten, here or later, closes the receipt.
        let _ = self.entries.send(entry);
        receipt.await.map_err(|_| {
            Failure::full("not-stored", "The server could not store that, so nothing changed.")
        })
    }

    pub(super) fn delete(&self, id: &str) {
        let _ = self.entries.send(Entry::Delete { id: id.to_owned() });
    }
}

/// Two servers on one file would each overwrite the other's moves.
fn lock(file: &Database) -> Result<File, String> {
    let mut path = file.path().as_os_str().to_owned();
    path.push("-serving");
    let unusable = |cause| format!("{} cannot be used: {cause}.", path.display());
    let lock = File::create(&path).map_err(unusable)?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::Error(cause)) => Err(unusable(cause)),
        Err(TryLockError::WouldBlock) => Err(format!(
            "{} is being served already. Stop that server, or choose another --store.",
            file.path().display()
        )),
    }
}

fn write_all(mut connection: Connection, waiting: &mpsc::Receiver<Entry>) {
    while let Ok(first) = waiting.recv() {
        let batch: Vec<Entry> = std::iter::once(first).chain(waiting.try_iter()).collect();
        if let Err(cause) = commit(&mut connection, &batch) {
            log(format!("Matches could not be stored: {cause}."));
            continue;
        }
        for entry in batch {
            if let Entry::Put { stored, .. } = entry {
                let _ = stored.send(());
            }
        }
    }
}

fn commit(connection: &mut Connection, batch: &[Entry]) -> rusqlite::Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    {
        let mut delete = transaction.prepare_cached("DELETE FROM web_matches WHERE id = ?")?;
        let mut put = transaction.prepare_cached(
            "INSERT INTO web_matches VALUES (?1, ?2, ?3)
             ON CONFLICT (id) DO UPDATE SET state = ?2, touched = ?3",
        )?;
        for entry in batch {
            match entry {
                Entry::Put { id, state, touched, .. } => put.execute((id, state, touched))?,
                Entry::Delete { id } => delete.execute([id])?,
            };
        }
    }
    transaction.commit()
}
