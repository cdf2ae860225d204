//! What the two board games have in common: advice, drawn grids and drawn cells.

use std::fmt;

use crate::engine::screen::{Cell, Tone};
use crate::engine::setting::{Kind, Setting};
use crate::engine::wording::{one_of, quoted};
use crate::engine::{Field, Game, GameInfo, Refusal, Seat, Settings, SetupError, Status};

/// Advice lists no more moves than this.
const MOST_ADVISED: usize = 15;

pub(super) const GRID: Setting =
    Setting::new("grid", "Starting board", Kind::Grid).with_help("Start from a drawn board");

impl Settings {
    /// Starts a board game from a drawn grid (option `grid`): rows from the top,
    /// split by `/` or line breaks, with `.` in an empty cell.
    pub fn grid(self, grid: impl Into<String>) -> Self {
        self.set(GRID.key, grid.into())
    }
}

/// The advice that ends a refusal: "Choose 1, 2 or 7."
pub(super) fn advice(game: &impl Game) -> impl fmt::Display {
    fmt::from_fn(|f| match (game.status(), game.moves().nth(MOST_ADVISED)) {
        (Status::Turn(_), None) => write!(f, "Choose {}.", one_of(game.moves())),
        (Status::Turn(_), Some(_)) => f.write_str("Choose any empty position."),
        _ => f.write_str("The game is over."),
    })
}

/// Adds that advice as the field `legal`.
pub(super) fn with_legal(game: &impl Game, refusal: Refusal) -> Refusal {
    refusal.with("legal", game.moves().collect::<Field>())
}

/// The rows of a drawn grid, without white space.
fn rows(grid: &str) -> impl Iterator<Item = String> {
    grid.split(['/', '\n'])
        .map(|row| row.replace(char::is_whitespace, ""))
        .filter(|row| !row.is_empty())
}

/// A drawn grid with nothing in it that does not matter.
pub fn tidy_grid(grid: &str) -> String {
    rows(grid)
        .fold(String::new(), |grid, row| if grid.is_empty() { row } else { grid + "/" + &row })
}

/// A piece of a drawn grid: whose it is, its column, and its row from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub(super) seat: Seat,
    pub(super) x: usize,
    pub(super) y: usize,
}

/// Reads a drawn grid as its pieces, row by row from the top.
pub(super) fn read_grid(
    grid: &str,
    game: &GameInfo,
    (width, height): (usize, usize),
) -> Result<Vec<Piece>, SetupError> {
    let rows: Vec<Vec<char>> =
        rows(grid).take(height + 1).map(|row| row.chars().collect()).collect();
    if rows.len() != height || rows.iter().any(|row| row.len() != width) {
        let message = format!("A {} grid has {height} rows of {width} cells.", game.title);
        let options = "options \"width\" and \"height\"";
        return Err(SetupError::new(message).of("grid").or_change("size", options));
    }
    let mut pieces = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, cell) in row.iter().enumerate().filter(|(_, cell)| **cell != '.') {
            let Some(seat) = game.seat(&cell.to_string()) else {
                let (cell, marks) = (quoted(&cell.to_string()), game.marks.join(", "));
                let message = format!("The grid holds {cell}. A cell is {marks} or \".\".");
                return Err(SetupError::new(message).of("grid"));
            };
            pieces.push(Piece { seat, x, y });
        }
    }
    Ok(pieces)
}

/// Each seat's pieces as a bitboard. `bit` maps a column and a row to a cell's bit.
pub(super) fn bitboards(pieces: &[Piece], bit: impl Fn(usize, usize) -> u64) -> [u64; 2] {
    let mut boards = [0; 2];
    pieces.iter().for_each(|&Piece { seat, x, y }| boards[seat.index()] += bit(x, y));
    boards
}

pub(super) fn impossible(cause: impl fmt::Display) -> SetupError {
    SetupError::new(format!("No game reaches this grid: {cause}.")).of("grid")
}

/// Where a drawn game stands, if players taking turns could have drawn it.
/// `lines` says which seats have a winning line.
pub(super) fn status_of(
    game: &GameInfo,
    first: Seat,
    pieces: &[Piece],
    lines: [bool; 2],
    full: bool,
) -> Result<Status, SetupError> {
    let mark = |seat: Seat| game.marks[seat.index()];
    let count = |seat: Seat| pieces.iter().filter(|piece| piece.seat == seat).count();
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
    let owner = pieces.iter().position(|own| own & bit != 0);
    let mut cell = piece(game, owner.map(|seat| Seat::new(seat as u8)));
    cell.changed = last == bit;
    cell.winning = line & bit != 0;
    cell
}

pub(super) fn piece(game: &GameInfo, owner: Option<Seat>) -> Cell {
    let piece = |seat: usize| Cell::new(game.marks[seat], [Tone::First, Tone::Second][seat]);
    owner.map(Seat::index).map_or_else(Cell::default, piece)
}
