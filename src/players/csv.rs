//! Accounts as CSV, read as spreadsheets save it and written so that they open it safely.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io;

use super::{Account, Email, Error, Name, printable, wins};

/// A spreadsheet reads a cell that starts with one of these as a formula, or hides the character.
const SPECIAL: [char; 7] = ['=', '+', '-', '@', '\t', '\r', '\''];
/// How many rows are looked at to find the separator and the header.
const SAMPLE: usize = 100;

/// What a file holds.
#[derive(Debug)]
pub(crate) struct Table {
    pub(crate) rows: Vec<Row>,
    /// The headings of the columns that were passed over.
    pub(crate) unused: Vec<String>,
}

/// One row of a file: an account, or why it is none.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Row {
    /// The line of the file on which the row starts, from 1.
    pub(crate) line: usize,
    pub(crate) account: Result<Account, Error>,
}

/// Writes `name,email,wins`, where the wins are the earlier ones.
pub(crate) fn write(accounts: &[Account], out: impl io::Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    let plain = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    };
    (writer.write_record(["name", "email", "wins"])).map_err(plain)?;
    for account in accounts {
        let name = escape(account.name.as_str());
        let email = escape(account.email.as_str());
        (writer.write_record([&*name, &email, &account.earlier_wins.to_string()]))
            .map_err(plain)?;
    }
    writer.flush()
}

fn escape(cell: &str) -> Cow<'_, str> {
    if cell.starts_with(SPECIAL) { format!("'{cell}").into() } else { cell.into() }
}

fn unescape(cell: &str) -> &str {
    (cell.strip_prefix('\'')).filter(|rest| rest.starts_with(SPECIAL)).unwrap_or(cell)
}

/// Reads every row below the header, or every row if there is no header.
pub(crate) fn read(file: &[u8]) -> Table {
    let (text, ..) = encoding_rs::UTF_8.decode(file);
    // With one kind of line end, the reader's line numbers are an editor's.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let separator = separator(&text);
    let (skip, columns, header) = (records(&text, separator).take(SAMPLE))
        .take_while(|(_, cells)| !cells.iter().any(|cell| is_email(cell)))
        .enumerate()
        .find_map(|(index, (_, cells))| Some((index + 1, Columns::named(&cells)?, cells)))
        .unwrap_or_else(|| (0, Columns::unnamed(&text, separator), Vec::new()));
    let mut first_lines = HashMap::new();
    let mut unless_repeated = |line: usize, account: Account| {
        let key = account.email.key().to_owned();
        match *first_lines.entry(key).or_insert(line) {
            first if first == line => Ok(account),
            first => Err(invalid(format!("{} is also on line {first}.", account.email))),
        }
    };
    let rows = (records(&text, separator).skip(skip))
        .filter(|(line, cells)| !(*line == 1 && cells[0].starts_with("sep=")))
        .filter(|(_, cells)| Columns::named(cells).as_ref() != Some(&columns))
        .map(|(line, cells)| Row {
            line,
            account: (columns.account(&cells)).and_then(|found| unless_repeated(line, found)),
        });
    let used = [Some(columns.name), Some(columns.email), columns.wins];
    let unused = (header.iter().enumerate())
        .filter(|(column, heading)| !used.contains(&Some(*column)) && !heading.is_empty())
        .map(|(_, heading)| printable(heading));
    Table { rows: rows.collect(), unused: unused.collect() }
}

/// The rows that hold anything, each with its line.
fn records(text: &str, separator: u8) -> impl Iterator<Item = (usize, Vec<String>)> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    // Text in memory, in rows of any length, cannot fail to be read.
    (reader.into_records().flatten())
        .map(|record| {
            // A record's position is before the empty lines that lead up to it.
            let line = record.position().map_or(0, |at| {
                let rest = text.bytes().skip(at.byte() as usize);
                at.line() as usize + rest.take_while(|&byte| byte == b'\n').count()
            });
            (line, record.iter().map(tidy).collect::<Vec<_>>())
        })
        .filter(|(_, cells)| cells.iter().any(|cell| !cell.is_empty()))
}

/// After a separator and a space, the reader leaves quotes in place.
fn tidy(cell: &str) -> String {
    let cell = cell.trim();
    let unquoted = (cell.strip_prefix('"')).and_then(|rest| rest.strip_suffix('"'));
    unescape(unquoted.unwrap_or(cell).trim()).to_owned()
}

/// The separator that sets the most emails apart; a comma when none does better.
fn separator(text: &str) -> u8 {
    let emails = |separator: &u8| {
        (records(text, *separator).take(SAMPLE))
            .filter(|(_, cells)| {
                cells.len() > 1 && cells.iter().any(|cell| is_email(cell) || names_email(cell))
            })
            .count()
    };
    (b"|\t;,".iter().copied().max_by_key(emails)).unwrap_or(b',')
}

fn is_email(cell: &str) -> bool {
    Email::parse(cell).is_ok()
}

/// A heading's letters in lower case, so that "E-mail address" is "emailaddress".
fn heading(cell: &str) -> String {
    (cell.chars().filter(|c| c.is_alphabetic() || *c == '@')).flat_map(char::to_lowercase).collect()
}

fn names_email(cell: &str) -> bool {
    let heading = heading(cell);
    let heading = heading.strip_prefix("player").unwrap_or(&heading);
    matches!(heading, "email" | "emails" | "emailaddress" | "mail")
}

fn invalid(message: impl Into<String>) -> Error {
    Error::Invalid(message.into())
}

/// Where the name, the email and the wins are.
#[derive(Debug, PartialEq, Eq)]
struct Columns {
    name: usize,
    email: usize,
    wins: Option<usize>,
}

impl Columns {
    /// The columns of a header row, which has at least a heading for the email and one more.
    fn named(cells: &[String]) -> Option<Self> {
        let email = cells.iter().position(|cell| names_email(cell))?;
        if cells.iter().any(|cell| cell.contains('@')) {
            return None;
        }
        let headings: Vec<_> = cells.iter().map(|cell| heading(cell)).collect();
        let find = |fits: &dyn Fn(&str) -> bool| {
            (0..cells.len()).find(|&column| column != email && fits(&headings[column]))
        };
        let name = find(&|heading| heading == "name")
            .or_else(|| find(&|heading| heading.ends_with("name") || heading == "player"))
            .or_else(|| find(&|heading| !heading.is_empty()))?;
        let wins = find(&|heading| heading == "wins")
            .or_else(|| find(&|heading| heading.contains("wins") || heading.ends_with("won")))
            .or_else(|| find(&|heading| heading == "score"));
        Some(Self { name, email, wins })
    }

    /// Without a header the name is just before the email, or after one that comes first.
    fn unnamed(text: &str, separator: u8) -> Self {
        let email = (records(text, separator).take(SAMPLE))
            .find_map(|(_, cells)| cells.iter().position(|cell| is_email(cell)))
            .unwrap_or(1);
        let name = email.checked_sub(1).unwrap_or(1);
        let wins = Some(name.max(email) + 1);
        Self { name, email, wins }
    }

    fn account(&self, cells: &[String]) -> Result<Account, Error> {
        if (cells.iter()).any(|cell| cell.lines().skip(1).any(|line| self.is_row(line))) {
            return Err(invalid(
                "A quotation mark is not closed, so the rows after it were read as part of it.",
            ));
        }
        let cell = |column: usize| cells.get(column).map_or("", String::as_str);
        if [self.name, self.email].map(cell).concat().contains('\u{fffd}') {
            return Err(invalid("The text is not UTF-8. Save the file as \"CSV UTF-8\"."));
        }
        Ok(Account {
            email: Email::parse(cell(self.email))?,
            name: Name::parse(cell(self.name))?,
            earlier_wins: wins::parse(self.wins.map_or("", cell))?,
        })
    }

    /// Whether a line inside a cell has an email where a row would.
    fn is_row(&self, line: &str) -> bool {
        (line.split([',', ';', '\t', '|']).nth(self.email)).is_some_and(is_email)
    }
}

#[cfg(test)]
mod tests;
