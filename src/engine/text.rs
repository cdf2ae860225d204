//! A [`Screen`] as plain lines, with no colour and nothing that relies on it.

use std::fmt;

use super::screen::{Cell, Layout, Screen, Tone};

impl fmt::Display for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = match self.layout {
            Layout::Grid => grid(&self.rows),
            Layout::Discs => discs(&self.rows),
            Layout::Tiles => tiles(self),
            Layout::Blanks => self.rows.iter().map(|row| blanks(row)).collect(),
        };
        if !self.misses.is_empty() {
            lines.push(format!("Misses: {}", self.misses.join(" ")));
        }
        lines.extend(self.chances.map(|chances| format!("Chances left: {chances}")));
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
    let mut lines = Vec::new();
    for row in rows {
        if !lines.is_empty() {
            lines.push(vec!["---"; row.len()].join("+"));
        }
        let cells = row.iter().map(|cell| piece(cell, cell.input.as_deref().unwrap_or(" ")));
        lines.push(cells.collect::<Vec<_>>().join("|"));
    }
    lines
}

fn discs(rows: &[Vec<Cell>]) -> Vec<String> {
    let numbers = (1..=rows.first().map_or(0, Vec::len)).map(|number| format!("{number:^3}"));
    let rows = rows.iter().map(|row| row.iter().map(|cell| piece(cell, ".")).collect());
    std::iter::once(numbers.collect()).chain(rows).collect()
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
pub(crate) fn blanks(row: &[Cell]) -> String {
    let letters = row.iter().map(|cell| if cell.text.is_empty() { "_" } else { &cell.text });
    letters.collect::<Vec<_>>().join(" ")
}

/// `--Y-G`
pub(crate) fn marks(row: &[Cell]) -> String {
    let mark = |cell: &Cell| match cell.tone {
        Tone::Green => 'G',
        Tone::Yellow => 'Y',
        _ => '-',
    };
    row.iter().map(mark).collect()
}
