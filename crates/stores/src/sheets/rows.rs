//! The layout of the two worksheets.

use parlour_engine::wording::excerpt;
use parlour_players::{Account, Email, GameResult, Name, Outcome};
use serde_json::{Value, json};

use super::client::Failure;
use crate::wins;

/// The version of a `Results` row, which is its last cell.
const FORMAT: u32 = 1;

/// A worksheet whose second column holds emails.
#[derive(Clone, Copy, Debug)]
pub(super) struct Worksheet {
    pub(super) title: &'static str,
    pub(super) header: &'static [&'static str],
    pub(super) last_column: char,
}

pub(super) const PLAYERS: Worksheet =
    Worksheet { title: "Players", header: &["name", "email", "wins"], last_column: 'C' };

pub(super) const RESULTS: Worksheet = Worksheet {
    title: "Results",
    header: &["id", "email", "game", "outcome", "guesses", "finished", "format"],
    last_column: 'G',
};

impl Worksheet {
    pub(super) fn range(self) -> String {
        format!("'{}'!A:{}", self.title, self.last_column)
    }

    /// The range of the row at `index`, counted from 0.
    pub(super) fn row(self, index: usize) -> String {
        format!("'{}'!A{row}:{}{row}", self.title, self.last_column, row = index + 1)
    }
}

/// A cell as text. The API leaves out the empty cells at the end of a row.
fn cell(row: &Value, column: usize) -> String {
    match &row[column] {
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_owned(),
        other => other.to_string(),
    }
}

/// A row as `appendCells` takes it. Text stays text, even if it looks like a formula.
pub(super) fn as_cells(row: &Value) -> Value {
    let cell = |value: &Value| match value {
        Value::Number(_) => json!({ "userEnteredValue": { "numberValue": value } }),
        _ if value == "" => json!({}),
        _ => json!({ "userEnteredValue": { "stringValue": value } }),
    };
    json!({ "values": row.as_array().into_iter().flatten().map(cell).collect::<Value>() })
}

/// Whom a row is about. Headers, titles, notes and empty rows are about nobody.
pub(super) fn owner(row: &Value) -> Option<Email> {
    Email::parse(&cell(row, 1)).ok()
}

pub(super) fn account(row: &Value) -> Option<Account> {
    let name = cell(row, 0);
    Some(Account {
        email: owner(row)?,
        name: Name::stored(if name.is_empty() { "Player" } else { &name }),
        // A dash or a remark in somebody's own sheet should not lock a player out.
        earlier_wins: wins::parse(&cell(row, 2)).unwrap_or(0),
    })
}

pub(super) fn from_account(account: &Account) -> Value {
    json!([account.name.as_str(), account.email.as_str(), account.earlier_wins])
}

pub(super) fn results(rows: &[Value]) -> Result<Vec<GameResult>, Failure> {
    let format = |row: &Value| cell(row, 6).parse::<u32>().ok().filter(|_| owner(row).is_some());
    match rows.iter().filter_map(format).max() {
        Some(newer) if newer > FORMAT => Err(Failure::new(format!(
            "Results was written by a newer parlour (format {newer}). Upgrade parlour."
        ))),
        _ => Ok(rows.iter().filter_map(result).collect()),
    }
}

fn result(row: &Value) -> Option<GameResult> {
    Some(GameResult {
        id: cell(row, 0),
        email: owner(row)?,
        game: excerpt(&cell(row, 2)),
        outcome: Outcome::parse(&cell(row, 3))?,
        guesses: cell(row, 4).parse().ok(),
        finished: cell(row, 5).parse::<jiff::Timestamp>().ok()?.as_second(),
    })
}

pub(super) fn from_result(result: &GameResult) -> Value {
    let guesses = result.guesses.map_or(json!(""), Value::from);
    let (email, outcome) = (result.email.key(), result.outcome.as_str());
    let finished = jiff::Timestamp::from_second(result.finished).unwrap_or_default().to_string();
    json!([result.id, email, result.game, outcome, guesses, finished, FORMAT])
}
