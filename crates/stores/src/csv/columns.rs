//! Which column holds the name, the email and the wins. Where that is in doubt, nothing is guessed.

use std::fmt;

use parlour_engine::wording::{excerpt, one_of};
use parlour_players::{Error, Name};

use super::{Record, invalid, is_email};

const EMAIL_HEADINGS: &str = "email emails emailaddress mail playeremail playeremails";
/// Best first.
const NAME_HEADINGS: [&str; 4] = [
    "name names",
    "player playername nickname displayname username",
    "firstname givenname",
    "fullname",
];
/// Taken for the name only when no other column could be.
const SURNAME_HEADINGS: &str = "lastname surname familyname";
/// Words that can stand beside "wins" and leave them Connect Four's.
const IDLE_WORDS: [&str; 11] =
    ["connect", "four", "games", "game", "matches", "total", "earlier", "number", "no", "of", "c"];

/// Columns that the user has named, each by its heading or its number from 1.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Choices {
    /// The column of names: its heading, or its number from 1
    #[arg(long, value_name = "COLUMN")]
    pub(super) name_column: Option<String>,
    /// The column of emails
    #[arg(long, value_name = "COLUMN")]
    pub(super) email_column: Option<String>,
    /// The column of earlier Connect Four wins, or "none"
    #[arg(long, value_name = "COLUMN")]
    pub(super) wins_column: Option<String>,
}

impl Choices {
    pub(super) fn heads_emails(&self, cell: &str) -> bool {
        is_among(cell, EMAIL_HEADINGS)
            || self.email_column.as_ref().is_some_and(|choice| is_heading(cell, choice))
    }

    fn is_header(&self, cells: &[String]) -> bool {
        let heads_names = |cell: &String| {
            NAME_HEADINGS.iter().any(|headings| is_among(cell, headings))
                && self.email_column.is_some()
                || self.name_column.as_ref().is_some_and(|choice| is_heading(cell, choice))
        };
        cells.iter().filter(|cell| !cell.is_empty()).count() > 1
            && !cells.iter().any(|cell| cell.contains('@'))
            && cells.iter().any(|cell| self.heads_emails(cell) || heads_names(cell))
    }
}

#[derive(Debug)]
pub struct Columns {
    pub(super) name: usize,
    pub(super) email: usize,
    pub(super) wins: Option<usize>,
    /// Line 0 and no cells if there is none.
    header: Record,
}

impl Columns {
    /// `sample` gives the file's first rows.
    pub(super) fn find<Rows: Iterator<Item = Record>>(
        sample: impl Fn() -> Rows,
        choices: &Choices,
    ) -> Result<Self, Error> {
        let has_email = |(_, cells): &Record| cells.iter().any(|cell| is_email(cell));
        let header =
            sample().take_while(|row| !has_email(row)).find(|(_, cells)| choices.is_header(cells));
        let mut found = Self { name: 0, email: 0, wins: None, header: header.unwrap_or_default() };
        let contents = Contents::of(sample().filter(has_email));
        let width = contents.emails.len().max(found.header.1.len());
        let chosen = |flag, choice: &Option<String>| {
            choice.as_ref().map(|choice| found.chosen(flag, choice, width)).transpose()
        };
        let (email, name) =
            (chosen("email", &choices.email_column)?, chosen("name", &choices.name_column)?);
        let wins = match choices.wins_column.as_deref() {
            Some("none") => Some(None),
            _ => chosen("wins", &choices.wins_column)?.map(Some),
        };
        found.email = email.map_or_else(|| found.find_email(&contents), Ok)?;
        found.name = name.map_or_else(|| found.find_name(&contents), Ok)?;
        if found.name == found.email {
            let column = found.label(found.name);
            return Err(invalid(format!(
                "Column {column} cannot hold both the names and the emails."
            )));
        }
        found.wins = wins.map_or_else(|| found.find_wins(&contents), Ok)?;
        // A header that was not understood may call those numbers something else.
        let unread = sample().take_while(|row| !has_email(row)).last();
        let heading =
            unread.zip(found.wins).and_then(|((_, cells), wins)| cells.get(wins).cloned());
        if let Some(heading) = heading.filter(|own| own.contains(char::is_alphabetic))
            && found.header.1.is_empty()
            && wins.is_none()
        {
            return Err(invalid(format!(
                "It is not clear whether \"{}\" heads the wins. Give the header's names with \
                 --name-column, --email-column and --wins-column.",
                excerpt(&heading)
            )));
        }
        Ok(found)
    }

    /// Whether a row is a title, the header or a repeat of it, or a note of the separator.
    pub(super) fn is_above_data(&self, line: usize, cells: &[String]) -> bool {
        let repeats = |column: &usize| {
            cells
                .get(*column)
                .zip(self.header.1.get(*column))
                .is_some_and(|(own, top)| is_heading(own, top))
        };
        line <= self.header.0
            || [self.name, self.email].iter().all(repeats)
            || line == 1 && cells[0].starts_with("sep=")
    }

    /// The headings of the columns that are passed over.
    pub fn unused(&self) -> Vec<String> {
        let used = [Some(self.name), Some(self.email), self.wins];
        let unused = self
            .headed(|heading| !heading.is_empty())
            .into_iter()
            .filter(|column| !used.contains(&Some(*column)));
        unused.map(|column| excerpt(&self.header.1[column])).collect()
    }

    fn headed(&self, fits: impl Fn(&str) -> bool) -> Vec<usize> {
        (0..self.header.1.len()).filter(|&column| fits(&self.header.1[column])).collect()
    }

    fn chosen(&self, flag: &str, choice: &str, width: usize) -> Result<usize, Error> {
        let numbered =
            choice.trim().parse::<usize>().ok().filter(|number| (1..=width).contains(number));
        let headed = self.headed(|heading| is_heading(heading, choice));
        self.only(flag, &numbered.map_or(headed, |number| vec![number - 1]))?.ok_or_else(|| {
            let known = one_of((0..width.min(20)).map(|column| self.label(column)));
            invalid(format!(
                "--{flag}-column: there is no column \"{}\". Choose column {known}.",
                excerpt(choice)
            ))
        })
    }

    /// The one candidate, if there is any.
    fn only(&self, what: &str, candidates: &[usize]) -> Result<Option<usize>, Error> {
        if candidates.len() > 1 {
            Err(self.doubt(what, candidates))
        } else {
            Ok(candidates.first().copied())
        }
    }

    fn doubt(&self, what: &str, candidates: &[usize]) -> Error {
        let labels = one_of(candidates.iter().take(20).map(|&column| self.label(column)));
        invalid(format!(
            "It is not clear whether column {labels} holds the {what}. Say which does with --{what}-column."
        ))
    }

    fn label(&self, column: usize) -> String {
        match self.header.1.get(column).filter(|heading| !heading.is_empty()) {
            Some(heading) => format!("{} ({})", column + 1, excerpt(heading)),
            None => (column + 1).to_string(),
        }
    }

    fn find_email(&self, contents: &Contents) -> Result<usize, Error> {
        let headed = self.headed(|heading| is_among(heading, EMAIL_HEADINGS));
        let candidates = if headed.is_empty() { contents.mostly(&contents.emails) } else { headed };
        Ok(self.only("email", &candidates)?.unwrap_or(1))
    }

    fn find_name(&self, contents: &Contents) -> Result<usize, Error> {
        let beside_email = self.email.checked_sub(1).unwrap_or(1);
        if self.header.1.is_empty() {
            return Ok(self
                .only("name", &contents.mostly(&contents.names))?
                .unwrap_or(beside_email));
        }
        // Beside a heading such as "Vorname", "Name" can be the surname.
        let is_known = |heading: &str| {
            NAME_HEADINGS.iter().chain([&SURNAME_HEADINGS]).any(|known| is_among(heading, known))
        };
        let rivals = self.headed(|heading| letters(heading).contains("name") && !is_known(heading));
        for headings in NAME_HEADINGS {
            let mut candidates = self.headed(|heading| is_among(heading, headings));
            if headings == NAME_HEADINGS[0] && !candidates.is_empty() {
                candidates.extend(&rivals);
            }
            if let Some(column) = self.only("name", &candidates)? {
                return Ok(column);
            }
        }
        match contents.mostly(&contents.names)[..] {
            [only]
                if self
                    .header
                    .1
                    .get(only)
                    .is_some_and(|heading| is_among(heading, SURNAME_HEADINGS)) =>
            {
                Ok(only)
            }
            [] => Err(self.doubt("name", &[beside_email])),
            ref candidates => Err(self.doubt("name", candidates)),
        }
    }

    /// Without a header, they follow the name and the email.
    fn find_wins(&self, contents: &Contents) -> Result<Option<usize>, Error> {
        if self.header.1.is_empty() {
            let next = self.name.max(self.email) + 1;
            let is_taken = [&contents.names, &contents.emails]
                .iter()
                .any(|tally| contents.mostly(tally).contains(&next));
            return Ok(Some(next)
                .filter(|_| !is_taken && (next < contents.emails.len() || contents.may_go_on)));
        }
        let headed = |words: &[&str]| {
            self.headed(|heading| {
                let rest = words.iter().find_map(|word| {
                    letters(heading).split_once(word).map(|(a, b)| [a, b].concat())
                });
                rest.is_some_and(|rest| {
                    IDLE_WORDS.iter().fold(rest, |rest, word| rest.replace(word, "")).is_empty()
                })
            })
        };
        let wins = self.only("wins", &headed(&["wins", "won"]))?;
        wins.map_or_else(|| self.only("wins", &headed(&["score"])), |wins| Ok(Some(wins)))
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "names are from column {}, emails from column {}",
            self.label(self.name),
            self.label(self.email)
        )?;
        match self.wins {
            Some(wins) => write!(f, ", and Connect Four wins from column {}", self.label(wins)),
            None => write!(f, ", and no wins were read"),
        }
    }
}

/// In how many rows each column holds an email, and something that could be a name.
#[derive(Default)]
struct Contents {
    rows: usize,
    emails: Vec<usize>,
    names: Vec<usize>,
    /// Whether the sample may not be the whole file.
    may_go_on: bool,
}

impl Contents {
    fn of(rows: impl Iterator<Item = Record>) -> Self {
        let mut contents = Self::default();
        for (line, cells) in rows {
            let width = cells.len().max(contents.emails.len());
            contents.emails.resize(width, 0);
            contents.names.resize(width, 0);
            for (column, cell) in cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
                contents.emails[column] += usize::from(is_email(cell));
                contents.names[column] += usize::from(Name::parse(cell).is_ok());
            }
            (contents.rows, contents.may_go_on) = (contents.rows + 1, line >= super::SAMPLE / 2);
        }
        contents
    }

    /// The columns that count in at least half of the rows.
    fn mostly(&self, counts: &[usize]) -> Vec<usize> {
        (0..counts.len()).filter(|&column| 2 * counts[column] >= self.rows).collect()
    }
}

/// A heading's letters in lower case, so that "E-mail address" is "emailaddress".
fn letters(heading: &str) -> String {
    heading.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect()
}

fn is_among(cell: &str, headings: &str) -> bool {
    let own = letters(cell);
    !cell.contains('@') && headings.split(' ').any(|heading| heading == own)
}

fn is_heading(cell: &str, heading: &str) -> bool {
    !cell.is_empty()
        && cell.to_lowercase() == heading.trim().to_lowercase()
        && cell.parse::<usize>().is_err()
}
