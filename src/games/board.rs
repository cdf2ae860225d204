//! What the two board games have in common: advice, drawn grids and drawn cells.

use std::fmt;

use crate::engine::screen::{Cell, Tone};
use crate::engine::wording::{one_of, quoted};
use crate::engine::{Game, GameInfo, Seat, SetupError, Status};

/// The advice that ends a refusal: "Choose 1, 2 or 7."
pub(super) fn advice(game: &impl Game) -> impl fmt::Display {
    fmt::from_fn(|f| match game.status() {
        Status::Turn(_) => write!(f, "Choose {}.", one_of(game.moves())),
        _ => f.write_str("The game is over."),
    })
}

/// The rows of a drawn grid, without white space.
fn rows(grid: &str) -> impl Iterator<Item = String> {
    grid.split(['/', '\n'])
        .map(|row| row.replace(char::is_whitespace, ""))
        .filter(|row| !row.is_empty())
}

/// A drawn grid with nothing in it that does not matter.
#[cfg(feature = "cli")]
pub(crate) fn tidy_grid(grid: &str) -> String {
    rows(grid)
        .fold(String::new(), |grid, row| if grid.is_empty() { row } else { grid + "/" + &row })
}

/// Reads a drawn grid into each seat's bitboard. `bit` maps a column and a row,
/// counted from the top, to a cell's bit.
pub(super) fn read_grid(
    grid: &str,
    game: &GameInfo,
    (width, height): (usize, usize),
    bit: impl Fn(usize, usize) -> u64,
) -> Result<[u64; 2], SetupError> {
    let rows: Vec<Vec<char>> =
        rows(grid).take(height + 1).map(|row| row.chars().collect()).collect();
    if rows.len() != height || rows.iter().any(|row| row.len() != width) {
        let title = game.title;
        return Err(SetupError::new(format!("A {title} grid has {height} rows of {width} cells.")));
    }
    let mut pieces = [0; 2];
    for (y, row) in rows.iter().enumerate() {
        for (x, cell) in row.iter().enumerate().filter(|(_, cell)| **cell != '.') {
            let Some(seat) = game.seat(&cell.to_string()) else {
                let (cell, marks) = (quoted(&cell.to_string()), game.marks.join(", "));
                let message = format!("The grid holds {cell}. A cell is {marks} or \".\".");
                return Err(SetupError::new(message));
            };
            pieces[seat.index()] += bit(x, y);
        }
    }
    Ok(pieces)
}

pub(super) fn impossible(cause: impl fmt::Display) -> SetupError {
    SetupError::new(format!("No game reaches this grid: {cause}."))
}

/// Where a drawn game stands, if players taking turns could have drawn it.
/// `lines` says which seats have a winning line.
pub(super) fn status_of(
    game: &GameInfo,
    first: Seat,
    pieces: [u64; 2],
    lines: [bool; 2],
    full: bool,
) -> Result<Status, SetupError> {
    let mark = |seat: Seat| game.marks[seat.index()];
    let count = |seat: Seat| pieces[seat.index()].count_ones();
    let second = first.other();
    let to_move = match count(first).checked_sub(count(second)) {
        Some(0) => first,
        Some(1) => second,
        _ => {
            return Err(impossible(format_args!(
                "{} went first and has {}, but {} has {}",
                mark(first),
                count(first),
                mark(second),
                count(second)
            )));
        }
    };
    let last = to_move.other();
    match (lines[last.index()], lines[to_move.index()]) {
        (true, true) => Err(impossible("both players have won")),
        (false, true) => {
            Err(impossible(format_args!("{} moved after {} won", mark(last), mark(to_move))))
        }
        (true, false) => Ok(Status::Won(last)),
        (false, false) if full => Ok(Status::Drawn),
        (false, false) => Ok(Status::Turn(to_move)),
    }
}

/// The cell at `bit`, given each seat's pieces, the last move and the winning line.
pub(super) fn cell(game: &GameInfo, bit: u64, pieces: [u64; 2], last: u64, line: u64) -> Cell {
    let mut cell = match pieces.iter().position(|own| own & bit != 0) {
        Some(seat) => Cell::new(game.marks[seat], [Tone::First, Tone::Second][seat]),
        None => Cell::default(),
    };
    cell.changed = last == bit;
    cell.winning = line & bit != 0;
    cell
}
