//! `parlour players import`

use std::collections::HashMap;
use std::fmt::Display;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use parlour_players::Players;
use parlour_stores::csv::{Choices, Roster};

use super::{Outcome, voice};

/// The largest file that is read: over a million players.
const LARGEST_IMPORT: u64 = 64 << 20;
/// How many lines go to stderr in one write.
const LINES_A_WRITE: usize = 256;

fn refusal(file: &Path, cause: impl Display) -> String {
    format!("{}: {cause} Nothing was imported.", file.display())
}

pub(super) fn roster(file: &Path, choices: &Choices) -> Result<Roster, String> {
    let place = file.display();
    let bytes = read(file).map_err(|error| format!("Cannot read {place}: {error}."))?;
    if bytes.trim_ascii().is_empty() {
        return Err(format!("{place} is empty."));
    }
    Roster::read(&bytes, choices).map_err(|cause| refusal(file, cause))
}

/// Adds the rows that can be used, names the others, and fails if there were any.
pub(super) fn run(
    players: &Players,
    file: &Path,
    roster: &Roster,
    out: &mut impl Write,
) -> Outcome {
    let place = file.display();
    let registered = players.accounts()?;
    let registered: HashMap<_, _> =
        registered.iter().map(|known| (known.email.key(), known)).collect();
    let (mut lines, mut new, mut unchanged, mut refused) = (vec![], vec![], 0, 0);
    for row in roster.rows() {
        let row = row.map_err(|cause| refusal(file, cause))?;
        match row.account {
            Ok(same) if registered.get(same.email.key()) == Some(&&same) => unchanged += 1,
            Ok(account) => {
                lines.push(row.line);
                new.push(account);
            }
            Err(_) => refused += 1,
        }
    }
    let outcomes = lines.into_iter().zip(players.sign_up_all(&new)?);
    let mut turned_away: HashMap<_, _> =
        outcomes.filter_map(|(line, outcome)| Some((line, outcome.err()?))).collect();
    let (added, refused) = (new.len() - turned_away.len(), refused + turned_away.len());

    let mut said = Vec::new();
    if let unused @ [_, ..] = &roster.columns.unused()[..] {
        said.push(format!(
            "{place}: only name, email and wins are read, not {}.",
            unused.join(", ")
        ));
    }
    // Bad rows are read a second time: there can be too many to keep.
    let problems = roster.rows().flatten().filter_map(|row| {
        let error = row.account.err().or_else(|| turned_away.remove(&row.line))?;
        Some(format!("{place}, line {}: {error}", row.line))
    });
    for problem in problems.take(refused) {
        said.push(problem);
        if said.len() == LINES_A_WRITE {
            voice::say(std::mem::take(&mut said).join("\n"));
        }
    }
    said.push(format!("{place}: {}.", roster.columns));
    voice::say(said.join("\n"));
    writeln!(out, "{added} added, {unchanged} already there, {refused} refused.")?;
    Ok(ExitCode::from(u8::from(refused > 0)))
}

fn read(file: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = match file.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(std::fs::File::open(file)?),
    };
    let mut bytes = Vec::new();
    if source.take(LARGEST_IMPORT + 1).read_to_end(&mut bytes)? as u64 > LARGEST_IMPORT {
        let most = LARGEST_IMPORT >> 20;
        return Err(io::Error::other(format!("it is larger than {most} MiB")));
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(io::Error::other("it is a workbook; save it as \"CSV UTF-8\""));
    }
    Ok(bytes)
}
