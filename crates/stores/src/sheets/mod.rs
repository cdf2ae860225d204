//! Accounts and results in a Google Sheet.
//!
//! The API has no transactions and no conditional writes. So rows are only appended or blanked,
//! repeats are dropped when reading, and the first row with an email owns it.

mod client;
#[cfg(test)]
pub(super) mod fake;
mod rows;
mod sign_in;
#[cfg(test)]
pub(super) mod tests;

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use client::{Client, Failure};
use parlour_players::{Account, Email, Error, GameResult, Store, in_order};
use rows::{PLAYERS, RESULTS, Worksheet};
use serde_json::{Value, json};

/// Keeps a request under the 2 MB that Google recommends.
const ROWS_A_REQUEST: usize = 2000;

/// A spreadsheet with the worksheets `Players` and `Results`.
#[derive(Debug)]
pub struct Sheet {
    client: Client,
    /// The number by which the API knows each worksheet, by title.
    ids: HashMap<&'static str, i64>,
    /// Keeps this process's own writes from racing each other.
    writing: Mutex<()>,
}

impl Sheet {
    /// Where the real API is.
    pub const API: &str = "https://sheets.googleapis.com";

    /// The id in `sheets:ID` or in a sheet's address as a browser shows it.
    pub fn id_in(location: &str) -> Option<&str> {
        let id = location.strip_prefix("sheets:").or_else(|| {
            let path = location.strip_prefix("https://docs.google.com/spreadsheets/")?;
            path.split(['/', '?', '#']).skip_while(|part| *part != "d").nth(1)
        })?;
        let fits = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
        (!id.is_empty() && id.chars().all(fits)).then_some(id)
    }

    /// Opens a spreadsheet, and adds whichever worksheet it lacks.
    pub fn open(api: &str, id: &str, key_file: &Path) -> Result<Self, Error> {
        let client = Client::new(api, id, key_file)?;
        let find = || {
            let about = client.get("", &[("fields", "sheets.properties(sheetId,title)")])?;
            let id_of = |title: &'static str| {
                let mut all = about["sheets"].as_array()?.iter().map(|sheet| &sheet["properties"]);
                let found = all.find(|sheet| {
                    sheet["title"].as_str().is_some_and(|own| own.eq_ignore_ascii_case(title))
                })?;
                Some((title, found["sheetId"].as_i64().unwrap_or_default()))
            };
            Ok([PLAYERS, RESULTS]
                .iter()
                .filter_map(|sheet| id_of(sheet.title))
                .collect::<HashMap<_, _>>())
        };
        let ids = client.patiently(|| {
            let ids = find()?;
            let requests: Vec<_> =
                ([PLAYERS, RESULTS].iter().filter(|sheet| !ids.contains_key(sheet.title)))
                    .map(|missing| json!({"addSheet": {"properties": {"title": missing.title}}}))
                    .collect();
            if requests.is_empty() {
                return Ok(ids);
            }
            client.post(":batchUpdate", &json!({ "requests": requests }))?;
            find()
        })?;
        Ok(Self { client, ids, writing: Mutex::default() })
    }

    fn writing(&self) -> MutexGuard<'_, ()> {
        self.writing.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The rows of each worksheet, in one request.
    fn read<const N: usize>(&self, sheets: [Worksheet; N]) -> Result<[Vec<Value>; N], Failure> {
        let ranges = sheets.map(Worksheet::range);
        let mut query = vec![("valueRenderOption", "UNFORMATTED_VALUE")];
        query.extend(ranges.iter().map(|range| ("ranges", range.as_str())));
        let mut reply = self.client.get("/values:batchGet", &query)?;
        if reply["valueRanges"].as_array().map(Vec::len) != Some(N) {
            return Err(Failure::new("Google's answer lacks the rows asked for."));
        }
        Ok(std::array::from_fn(|index| match reply["valueRanges"][index].get_mut("values") {
            Some(Value::Array(rows)) => std::mem::take(rows),
            _ => Vec::new(),
        }))
    }

    /// Adds `new` below the rows that were `found`, under a header if there were none.
    fn append(
        &self,
        sheet: Worksheet,
        found: &[Value],
        mut new: Vec<Value>,
    ) -> Result<(), Failure> {
        if found.is_empty() && !new.is_empty() {
            new.insert(0, json!(sheet.header));
        }
        let id = self
            .ids
            .get(sheet.title)
            .ok_or_else(|| Failure::new("A worksheet has been deleted."))?;
        // `values.append` would start at the first column of whatever it takes for a table.
        // This starts at column A, below the last row that has anything in it.
        new.chunks(ROWS_A_REQUEST).try_for_each(|rows| {
            let rows: Value = rows.iter().map(rows::as_cells).collect();
            let append = json!({ "sheetId": id, "rows": rows, "fields": "userEnteredValue" });
            self.client.post(":batchUpdate", &json!({ "requests": [{ "appendCells": append }] }))
        })
    }
}

/// The first account with each email.
fn accounts_in(rows: &[Value]) -> Vec<Account> {
    let mut seen = HashSet::new();
    (rows.iter().filter_map(rows::account))
        .filter(|account| seen.insert(account.email.key().to_owned()))
        .collect()
}

fn emails_in(rows: &[Value]) -> HashSet<String> {
    (rows.iter().filter_map(rows::owner)).map(|email| email.key().to_owned()).collect()
}

impl Store for Sheet {
    fn add(&self, accounts: &[Account]) -> Result<Vec<bool>, Error> {
        let _writing = self.writing();
        // Outlives a try, because a row of ours can arrive although its reply does not.
        let mut sent = vec![false; accounts.len()];
        self.client.patiently(|| {
            let [found] = self.read([PLAYERS])?;
            let mut taken = emails_in(&found);
            let mut new = Vec::new();
            for (account, sent) in accounts.iter().zip(&mut sent) {
                if taken.insert(account.email.key().to_owned()) {
                    new.push(rows::from_account(account));
                    *sent = true;
                }
            }
            self.append(PLAYERS, &found, new)
        })?;
        if !sent.contains(&true) {
            return Ok(sent);
        }
        // Somebody else may have appended the same email between our read and our write.
        let winners = self.accounts()?;
        let winners: HashMap<_, _> = winners.iter().map(|won| (won.email.key(), won)).collect();
        let won = |account: &Account| winners.get(account.email.key()) == Some(&account);
        Ok((accounts.iter().zip(sent)).map(|(account, sent)| sent && won(account)).collect())
    }

    fn find(&self, email: &Email) -> Result<Option<Account>, Error> {
        Ok((self.accounts()?.into_iter()).find(|account| account.email == *email))
    }

    fn accounts(&self) -> Result<Vec<Account>, Error> {
        let [found] = self.client.patiently(|| self.read([PLAYERS]))?;
        Ok(accounts_in(&found))
    }

    /// Blanks the rows. Deleting them would renumber the rest under anyone else who is removing.
    fn remove(&self, email: &Email) -> Result<(), Error> {
        let _writing = self.writing();
        self.client.patiently(|| {
            let sheets = [PLAYERS, RESULTS];
            let mut ranges = Vec::new();
            for (sheet, found) in sheets.iter().zip(self.read(sheets)?) {
                let theirs = |index: &usize| rows::owner(&found[*index]).as_ref() == Some(email);
                ranges.extend((0..found.len()).filter(theirs).map(|index| sheet.row(index)));
            }
            if ranges.is_empty() {
                return Ok(());
            }
            (self.client).post("/values:batchClear", &json!({ "ranges": ranges }))
        })
    }

    fn record(&self, results: &[GameResult]) -> Result<(), Error> {
        let _writing = self.writing();
        self.client.patiently(|| {
            let [players, found] = self.read([PLAYERS, RESULTS])?;
            let registered = emails_in(&players);
            let key = |result: &GameResult| (result.id.clone(), result.email.key().to_owned());
            let mut recorded: HashSet<_> = rows::results(&found)?.iter().map(key).collect();
            let new = (results.iter())
                .filter(|new| registered.contains(new.email.key()) && recorded.insert(key(new)))
                .map(rows::from_result);
            self.append(RESULTS, &found, new.collect())
        })
    }

    fn results(&self, email: &Email) -> Result<Vec<GameResult>, Error> {
        let mut results = self.client.patiently(|| {
            let [found] = self.read([RESULTS])?;
            rows::results(&found)
        })?;
        results.retain(|result| result.email == *email);
        Ok(in_order(results))
    }
}
