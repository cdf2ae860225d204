//! The rows of a table.

use std::collections::BTreeMap;
use std::sync::Arc;

use parlour_engine::wording::counted;

use crate::document::{Mistake, Row};

pub(crate) fn row(line: usize, text: &str) -> Result<Row, Mistake> {
    let cells =
        cells(text).ok_or_else(|| Mistake::at(line, "This table row does not end with a |."))?;
    Ok(Row { line, cells })
}

/// The cells of a line that begins with `|`. `None` if anything but a comment follows the last `|`.
pub(super) fn cells(row: &str) -> Option<Arc<[String]>> {
    let (mut cells, mut cell) = (Vec::new(), String::new());
    let mut chars = row.chars().skip(1).peekable();
    while let Some(c) = chars.next() {
        match c {
            '|' => cells.push(std::mem::take(&mut cell).trim_matches([' ', '\t']).to_owned()),
            // A backslash that escapes nothing is a backslash.
            '\\' => cell.push(match chars.next_if(|next| matches!(next, 'n' | '|' | '\\')) {
                Some('n') => '\n',
                escaped => escaped.unwrap_or(c),
            }),
            _ => cell.push(c),
        }
    }
    let rest = cell.trim();
    (!cells.is_empty() && (rest.is_empty() || rest.starts_with('#'))).then(|| cells.into())
}

/// Blames the first row that is not as wide as most, the top row breaking ties.
pub(crate) fn even_rows(table: &[Row]) -> Result<(), Mistake> {
    let mut counts = BTreeMap::new();
    for row in table {
        *counts.entry(row.cells.len()).or_insert(0) += 1;
    }
    let widths = table.iter().rev().map(|row| row.cells.len());
    let usual = widths.max_by_key(|width| counts[width]).unwrap_or_default();
    table.iter().find(|row| row.cells.len() != usual).map_or(Ok(()), |row| {
        let cells = counted(row.cells.len(), "cell");
        Err(Mistake::at(row.line, format!("This row has {cells}, but its table has {usual}.")))
    })
}
