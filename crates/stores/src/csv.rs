//! Accounts as CSV, read as spreadsheets save it and written so that they open it safely.

mod columns;

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::HashMap;
use std::io;
use std::rc::Rc;

use parlour_players::{Account, Email, Error, Name};

pub use columns::Choices;
use columns::Columns;

use super::wins;

/// A spreadsheet reads a cell that starts with one of these as a formula, or hides the character.
const SPECIAL: [char; 7] = ['=', '+', '-', '@', '\t', '\r', '\''];
/// How many rows are looked at to find the separator and the columns.
const SAMPLE: usize = 100;
/// Enough for the widest row that a spreadsheet can have.
const LONGEST_ROW_KIB: usize = 256;

/// A file whose separator and columns have been found.
#[derive(Debug)]
pub struct Roster {
    text: String,
    separator: u8,
    pub columns: Columns,
}

/// One row of a file: an account, or why it is none.
#[derive(Debug, PartialEq, Eq)]
pub struct Row {
    /// The line of the file on which the row starts, from 1.
    pub line: usize,
    pub account: Result<Account, Error>,
}

/// Writes `name,email,wins`, where the wins are the earlier ones.
pub fn write(accounts: &[Account], out: impl io::Write) -> io::Result<()> {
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

impl Roster {
    /// # Errors
    /// It is in doubt which column is which.
    pub fn read(file: &[u8], choices: &Choices) -> Result<Self, Error> {
        let (text, ..) = encoding_rs::UTF_8.decode(file);
        // With one kind of line end, the reader's line numbers are an editor's.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let separator = separator(&text, choices);
        let sample = || records(&text, separator).take(SAMPLE).map_while(Result::ok);
        Ok(Self { columns: Columns::find(sample, choices)?, text, separator })
    }

    /// Every row below the header, read as it is asked for. A row that is too long ends them with an error.
    pub fn rows(&self) -> impl Iterator<Item = Result<Row, Error>> {
        let mut first_lines = HashMap::new();
        let mut unless_repeated = move |line: usize, account: Account| {
            let key = account.email.key().to_owned();
            match *first_lines.entry(key).or_insert(line) {
                first if first == line => Ok(account),
                first => Err(invalid(format!("{} is also on line {first}.", account.email))),
            }
        };
        let is_data = |(line, cells): &Record| !self.columns.is_above_data(*line, cells);
        let rows = records(&self.text, self.separator)
            .filter(move |record| record.as_ref().map_or(true, is_data));
        rows.map(move |record| {
            let (line, cells) = record?;
            Ok(Row {
                line,
                account: self
                    .account(&cells, line == 1)
                    .and_then(|found| unless_repeated(line, found)),
            })
        })
    }

    fn account(&self, cells: &[String], may_be_header: bool) -> Result<Account, Error> {
        let Columns { name, email, wins, .. } = self.columns;
        let is_row =
            |line: &str| line.split([',', ';', '\t', '|']).nth(email).is_some_and(is_email);
        if cells.iter().any(|cell| cell.lines().skip(1).any(is_row)) {
            return Err(invalid(
                "A quotation mark is not closed, so the rows after it were read as part of it.",
            ));
        }
        let cell = |column: usize| cells.get(column).map_or("", String::as_str);
        if [name, email].map(cell).concat().contains('\u{fffd}') {
            return Err(invalid("The text is not UTF-8. Save the file as \"CSV UTF-8\"."));
        }
        Ok(Account {
            email: Email::parse(cell(email)).map_err(|cause| match may_be_header {
                true => invalid(format!(
                    "{cause} If this row is the header, give that heading with --email-column."
                )),
                false => cause,
            })?,
            name: Name::parse(cell(name))?,
            earlier_wins: wins::parse(wins.map_or("", cell))?,
        })
    }
}

/// The line on which a row starts, and its cells.
type Record = (usize, Vec<String>);

/// Text that fails to be read once too much of it has gone into one row.
struct Rationed<'a>(&'a [u8], Rc<Cell<usize>>);

impl io::Read for Rationed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.0.read(buffer)?;
        // Empty lines between rows cost nothing.
        self.1.update(|used| used + buffer[..read].iter().filter(|&&byte| byte != b'\n').count());
        if self.1.get() > LONGEST_ROW_KIB << 10 {
            Err(io::ErrorKind::FileTooLarge.into())
        } else {
            Ok(read)
        }
    }
}

/// The rows that hold anything.
fn records(text: &str, separator: u8) -> impl Iterator<Item = Result<Record, Error>> {
    let used = Rc::new(Cell::new(0));
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(Rationed(text.as_bytes(), used.clone()));
    let mut record = csv::StringRecord::new();
    let next = move || {
        let at = reader.position().clone();
        used.set(0);
        let read = reader.read_record(&mut record);
        // A record's position is before the empty lines that lead up to it.
        let empty_lines = text.bytes().skip(at.byte() as usize).take_while(|&byte| byte == b'\n');
        let line = at.line() as usize + empty_lines.count();
        let too_long = |_| {
            invalid(format!(
                "The row on line {line} is over {LONGEST_ROW_KIB} KiB. Perhaps a quotation mark is not closed."
            ))
        };
        read.map(|more| more.then(|| (line, record.iter().map(tidy).collect())))
            .map_err(too_long)
            .transpose()
    };
    let holds_anything = |(_, cells): &Record| cells.iter().any(|cell| !cell.is_empty());
    std::iter::from_fn(next).filter(move |record| record.as_ref().map_or(true, holds_anything))
}

/// After a separator and a space, the reader leaves quotes in place.
fn tidy(cell: &str) -> String {
    let cell = cell.trim();
    let unquoted = (cell.strip_prefix('"')).and_then(|rest| rest.strip_suffix('"'));
    unescape(unquoted.unwrap_or(cell).trim()).to_owned()
}

/// The separator that sets the most emails apart; a comma when none does better.
fn separator(text: &str, choices: &Choices) -> u8 {
    let emails = |separator: &u8| {
        (records(text, *separator).take(SAMPLE).map_while(Result::ok))
            .filter(|(_, cells)| {
                cells.len() > 1
                    && cells.iter().any(|cell| is_email(cell) || choices.heads_emails(cell))
            })
            .count()
    };
    (b"|\t;,".iter().copied().max_by_key(emails)).unwrap_or(b',')
}

fn is_email(cell: &str) -> bool {
    Email::parse(cell).is_ok()
}

fn invalid(message: impl Into<String>) -> Error {
    Error::Invalid(message.into())
}

#[cfg(test)]
mod tests;
