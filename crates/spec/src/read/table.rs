//! One row of a table.

use std::sync::Arc;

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
