//! A board as a scenario draws it: in a table or a doc string, with headings or without.

use parlour_engine::Screen;
use parlour_engine::screen::{Cell, Layout};
use unicode_segmentation::UnicodeSegmentation;

#[derive(Clone)]
pub(crate) enum Drawing {
    Table(Vec<Vec<String>>),
    Lines(String),
}

impl Drawing {
    /// Its rows as `X O .`, read as a picture of this board.
    pub(crate) fn on(&self, board: &Screen) -> Vec<String> {
        let width = board.rows.iter().map(Vec::len).max().unwrap_or_default();
        let mut rows = match self {
            Self::Table(rows) => rows.clone(),
            Self::Lines(text) => cut_into_cells(text, width),
        };
        take_off_headings(&mut rows, width, board.rows.len());
        let row = |(y, row): (usize, &Vec<String>)| {
            row_text(row.iter().enumerate().map(|(x, text)| {
                let cell = board.rows.get(y).and_then(|row| row.get(x));
                let is_its_number =
                    |cell: &Cell| board.layout == Layout::Grid && cell.input.as_ref() == Some(text);
                let is_blank = |cell| text == "_" || text == "-" || is_its_number(cell);
                let empty = cell.filter(|cell| cell.text.is_empty());
                if empty.is_some_and(is_blank) { "" } else { text.as_str() }
            }))
        };
        rows.iter().enumerate().map(row).collect()
    }
}

pub(crate) fn row_text<'a>(cells: impl Iterator<Item = &'a str>) -> String {
    let cells =
        cells.map(|cell| if cell.is_empty() { ".".to_owned() } else { cell.to_uppercase() });
    cells.collect::<Vec<_>>().join(" ")
}

/// Bars divide the cells of a line, or else spaces do, or else each sign is one.
fn cut_into_cells(text: &str, width: usize) -> Vec<Vec<String>> {
    // Without bars, as many dashes as the board is wide are an empty row.
    let dashes = Some("-".repeat(width)).filter(|_| !text.contains('|'));
    let is_ruled = |line: &str| {
        let is_drawn = line.contains("--") || line.contains(['+', '=']);
        is_drawn && line.chars().all(|c| "-+=| ".contains(c)) && Some(line) != dashes.as_deref()
    };
    let cut = |line: &str| -> Vec<String> {
        let cells: Vec<&str> = match line {
            _ if line.contains('|') => line.split('|').map(str::trim).collect(),
            _ if line.contains(char::is_whitespace) => line.split_whitespace().collect(),
            _ => line.graphemes(true).collect(),
        };
        let inner = match &cells[..] {
            ["", inner @ .., ""] if inner.len() >= width => inner,
            all => all,
        };
        inner.iter().map(|&cell| cell.to_owned()).collect()
    };
    text.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !is_ruled(line))
        .map(cut)
        .collect()
}

/// Only a row or column that the board has no room for can be headings, and only if it counts.
fn take_off_headings(rows: &mut Vec<Vec<String>>, width: usize, height: usize) {
    let heads = |row: &[String]| {
        let labels = &row[usize::from(row.len() == width + 1 && row[0].is_empty())..];
        labels.len() == width && counts(labels.iter())
    };
    if rows.len() == height + 1
        && let Some(place) = [0, height].into_iter().find(|&place| heads(&rows[place]))
    {
        rows.remove(place);
    }
    if rows.iter().all(|row| row.len() == width + 1) {
        let labels = || rows.iter().map(|row| &row[0]);
        if counts(labels()) || counts(labels().rev()) {
            rows.iter_mut().for_each(|row| _ = row.remove(0));
        }
    }
}

/// Whether these are 1, 2, 3, or 0, 1, 2, or a, b, c, and so on.
fn counts<'a>(labels: impl Iterator<Item = &'a String>) -> bool {
    let labels: Vec<String> = labels.map(|label| label.to_lowercase()).collect();
    let from = |start: usize| (start..).zip(&labels).all(|(n, label)| n.to_string() == *label);
    from(0) || from(1) || ('a'..).zip(&labels).all(|(letter, label)| letter.to_string() == *label)
}
