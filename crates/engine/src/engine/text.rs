//! A [`Screen`] as plain lines, with no colour and nothing that relies on it.

use std::fmt;

use super::screen::{Cell, Layout, Screen, Tone};

impl fmt::Display for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = match self.layout {
            Layout::Grid if self.is_labelled() => labelled(self),
            Layout::Grid => grid(&self.rows),
            Layout::Discs => discs(self),
            Layout::Tiles => tiles(self),
            Layout::Blanks => self.rows.iter().map(|row| blanks(row)).collect(),
        };
        let others: Vec<_> = self.keys.iter().filter_map(|key| key.input.as_deref()).collect();
        if !others.is_empty() && matches!(self.layout, Layout::Grid | Layout::Discs) {
            lines.push(format!("Other moves: {}", others.join(" ")));
        }
        if !self.misses.is_empty() {
            lines.push(format!("Misses: {}", self.misses.join(" ")));
        }
        lines.extend(self.chances.map(|chances| format!("Chances left: {chances}")));
        lines.extend(self.score_line().into_iter().chain(self.caption.clone()));
        let lines: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
        f.write_str(&lines.join("\n"))
    }
}

/// A cell three characters wide, in brackets if it is part of the winning line.
fn piece(cell: &Cell, if_empty: &str) -> String {
    let text = if cell.text.is_empty() { if_empty } else { &cell.text };
    if cell.winning { format!("[{text}]") } else { format!(" {text} ") }
}

fn grid(rows: &[Vec<Cell>]) -> Vec<String> {
    let shown = |cell: &Cell| piece(cell, cell.input.as_deref().unwrap_or(" "));
    let width = rows.iter().flatten().map(|cell| shown(cell).chars().count()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for row in rows {
        if !lines.is_empty() {
            lines.push(vec!["-".repeat(width); row.len()].join("+"));
        }
        let cells = row.iter().map(|cell| format!("{:>width$}", shown(cell)));
        lines.push(cells.collect::<Vec<_>>().join("|"));
    }
    lines
}

/// With no lines between the cells. The last move is in round brackets, and where few cells can be
/// chosen those have a star.
fn labelled(screen: &Screen) -> Vec<String> {
    let margin = screen.row_labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    let starred = screen.has_few_choices();
    let shown = |cell: &Cell| match cell.changed && !cell.winning && !cell.text.is_empty() {
        true => format!("({})", cell.text),
        false => piece(cell, if starred && cell.input.is_some() { "*" } else { "." }),
    };
    let line = |label: &str, cells: String| format!("{label:>margin$} {cells}");
    let top = line("", screen.column_labels.iter().map(|label| format!("{label:^3}")).collect());
    let rows = screen.rows.iter().enumerate().map(|(y, row)| {
        line(screen.row_labels.get(y).map_or("", String::as_str), row.iter().map(shown).collect())
    });
    (!screen.column_labels.is_empty()).then_some(top).into_iter().chain(rows).collect()
}

fn discs(screen: &Screen) -> Vec<String> {
    let labels = column_names(screen).map(|label| format!("{label:^3}"));
    let rows = screen.rows.iter().map(|row| row.iter().map(|cell| piece(cell, ".")).collect());
    std::iter::once(labels.collect()).chain(rows).collect()
}

/// Each column's label, or else its number.
pub fn column_names(screen: &Screen) -> impl Iterator<Item = String> {
    let name =
        |x: usize| screen.column_labels.get(x).cloned().unwrap_or_else(|| (x + 1).to_string());
    (0..screen.rows.first().map_or(0, Vec::len)).map(name)
}

fn tiles(screen: &Screen) -> Vec<String> {
    let guesses = screen.rows.iter().filter(|row| row.iter().any(|cell| !cell.text.is_empty()));
    let mut lines: Vec<String> =
        guesses.map(|row| format!("{}   {}", blanks(row), marks(row))).collect();
    let groups = [
        ("Right place (G)", Tone::Green),
        ("Elsewhere (Y)", Tone::Yellow),
        ("Not in the word (-)", Tone::Gray),
        ("Unused", Tone::Empty),
    ];
    for (label, tone) in groups {
        let keys: Vec<Cell> = screen.keys.iter().filter(|key| key.tone == tone).cloned().collect();
        if !keys.is_empty() && screen.answer.is_none() {
            lines.push(format!("{label}: {}", blanks(&keys)));
        }
    }
    lines
}

/// `_ _ m _`
pub fn blanks(row: &[Cell]) -> String {
    let letters = row.iter().map(|cell| if cell.text.is_empty() { "_" } else { &cell.text });
    letters.collect::<Vec<_>>().join(" ")
}

/// `--Y-G`
pub fn marks(row: &[Cell]) -> String {
    let mark = |cell: &Cell| match cell.tone {
        Tone::Green => 'G',
        Tone::Yellow => 'Y',
        _ => '-',
    };
    row.iter().map(mark).collect()
}
