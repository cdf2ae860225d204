//! What the two board games have in common: their options, advice, drawn grids and drawn cells.

use std::fmt;

use super::pieces::LONGEST_SIDE;
use crate::engine::screen::{Cell, Tone};
use crate::engine::setting::{Kind, Setting};
use crate::engine::wording::{one_of, quoted};
use crate::engine::{Field, Game, GameInfo, Refusal, Seat, Settings, SetupError, Status};

/// Advice lists no more moves than this.
const MOST_ADVISED: usize = 15;
const SIDE: Kind = Kind::Number { min: 3, max: LONGEST_SIDE };

pub(super) const GRID: Setting =
    Setting::new("grid", "Starting board", Kind::Grid).with_help("Start from a drawn board");

/// The options `width`, `height` and `line`, with a game's defaults.
pub(super) const fn size_settings([width, height, line]: [&'static str; 3]) -> [Setting; 3] {
    [
        Setting::new("width", "Width", SIDE).with_help("How many columns").with_default(width),
        Setting::new("height", "Height", SIDE).with_help("How many rows").with_default(height),
        Setting::new("line", "In a row", SIDE)
            .with_help("How many in a row win")
            .with_default(line),
    ]
}

/// A board's width and height, and how many in a row win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) line: usize,
}

impl Size {
    pub(super) fn read(settings: &Settings, described: &[Setting; 3]) -> Result<Self, SetupError> {
        let [width, height, line] = described.map(|setting| settings.read::<usize>(&setting));
        let (width, height, line) = (width?, height?, line?);
        if line > width.max(height) {
            return Err(described[2].refusal(format_args!(
                "{line} in a row do not fit on a board of {width} by {height}. \
                 Choose a shorter line or a larger board."
            )));
        }
        Ok(Self { width, height, line })
    }

    /// Whether the settings leave the size as it usually is.
    pub(super) fn is_usual(
        settings: &Settings,
        described: &[Setting; 3],
    ) -> Result<bool, SetupError> {
        let is_given = described.iter().any(|setting| settings.has(setting.key));
        Ok(!is_given
            || Self::read(settings, described)? == Self::read(&Settings::new(), described)?)
    }

    /// Refuses another size, for a type whose bitboards hold only the usual one.
    pub(super) fn check_usual(
        settings: &Settings,
        described: &[Setting; 3],
    ) -> Result<(), SetupError> {
        let message = "This type holds only the usual board. For another size, start the game \
                       from a Catalog, or as an AnySize of this type.";
        Self::is_usual(settings, described)?.then_some(()).ok_or_else(|| SetupError::new(message))
    }

    #[inline]
    pub(crate) fn cells(self) -> usize {
        self.width * self.height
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
pub(crate) fn tidy_grid(grid: &str) -> String {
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
