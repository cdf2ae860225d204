//! Steps that speak of a cell, a row or a column. Each is counted from 1, at the top left.

use cucumber::then;
use parlour_engine::screen::{Cell, Layout};

use super::expect::assert_same;
use super::parameters::{Area, CellName, Count, Fill, Move, Piece, Pieces, Should};
use crate::evidence::Failure;
use crate::world::GameWorld;

/// Checks what one cell holds.
#[then(expr = "{cell} {should} be {piece}")]
fn cell_is(world: &mut GameWorld, name: CellName, should: Should, piece: Piece) {
    let (rows, screen) = (world.rows(), world.screen());
    let places = |y: usize| Vec::from_iter((0..rows[y].len()).map(|x| (y, x)));
    let places = Vec::from_iter((0..rows.len()).map(places));
    let (name, place) = match name.0 {
        Move::Cell { row, column } => {
            let cells = one_of(&places, "row", &row);
            let place = *one_of(cells, "column", &column);
            (format!("Row {row}, column {column}"), place)
        }
        Move::Position(number) => {
            world.rows_with(Layout::Grid, "numbered positions");
            (format!("Position {number}"), *one_of(&places.concat(), "position", &number))
        }
        Move::Typed(name) | Move::Column(name) => {
            let is_named = |&(y, x): &(usize, usize)| screen.square(y, x).as_ref() == Some(&name);
            let Some(place) = places.into_iter().flatten().find(is_named) else {
                panic!("No square of this board is named {name}.")
            };
            (format!("Square {name}"), place)
        }
    };
    expect_piece(world, &name, place, should, &piece);
}

/// Checks whether the board, a row or a column has nothing in it, or no room.
#[then(expr = "{area} {should} be {fill}")]
fn is_filled(world: &mut GameWorld, area: Area, should: Should, fill: Fill) {
    let cells = cells_of(world, &area);
    let filled = cells.iter().filter(|cell| !cell.text.is_empty()).count();
    let holds = filled == if fill.0 == "empty" { 0 } else { cells.len() };
    let (name, all) = (area.0, cells.len());
    assert!(
        holds == should.0,
        "{filled} of {all} cells are filled, but {name} {should} be {}.",
        fill.0
    );
}

/// Counts the pieces in the board, a row or a column: all, those of one player, or empty cells.
#[then(expr = "{area} should have {count} {pieces}")]
fn has_pieces(world: &mut GameWorld, area: Area, count: Count, pieces: Pieces) {
    let cells = cells_of(world, &area);
    let found = cells.iter().filter(|cell| fits(world, cell, &pieces.0).1).count();
    let kind = fits(world, &Cell::default(), &pieces.0).0;
    assert_same(&format!("The number of cells in {} that are {kind}", area.0), count.0, found);
}

/// The text of a move. If the step calls it a column or a cell, the game must have those.
pub(super) fn typed(world: &mut GameWorld, own: Move) -> String {
    let as_number =
        |word: String, all| number(&word, all).map_or(word, |number| number.to_string());
    match own {
        Move::Typed(text) => text,
        Move::Column(word) => {
            as_number(word, world.screen_with(Layout::Discs, "columns to choose").rows[0].len())
        }
        Move::Position(word) => as_number(
            word,
            world.screen_with(Layout::Grid, "positions to choose").rows.concat().len(),
        ),
        Move::Cell { row, column } => {
            let screen = world.screen_with(Layout::Grid, "cells to choose by row and column");
            let (height, width) = (screen.rows.len(), screen.rows[0].len());
            let [Some(y), Some(x)] = [number(&row, height), number(&column, width)] else {
                panic!("Give the row and the column as numbers.")
            };
            let (y, x) = (y.wrapping_sub(1), x.wrapping_sub(1));
            let text = match screen.rows.get(y).and_then(|row| row.get(x)) {
                Some(cell) => cell.input.clone().or_else(|| screen.square(y, x)),
                // Its position would be that of another cell, so the game is given what it must refuse.
                None => Some(format!("({}, {})", x.cast_signed(), y.cast_signed())),
            };
            let text = text.unwrap_or_else(|| (y * width + x + 1).to_string());
            world.game().parse(&text).unwrap_or(text)
        }
    }
}

/// The number that a word gives to one of `all` rows, columns or positions.
fn number(word: &str, all: usize) -> Option<usize> {
    match word {
        "top" | "left" => Some(1),
        "bottom" | "right" | "last" => Some(all),
        "middle" if all % 2 == 1 => Some(all / 2 + 1),
        "middle" => panic!("This board has no middle. Give a number."),
        _ => word.parse().ok().map(|Count(number)| number),
    }
}

pub(super) fn one_of<'a, T>(items: &'a [T], noun: &str, word: &str) -> &'a T {
    let item = number(word, items.len()).and_then(|number| items.get(number.checked_sub(1)?));
    item.unwrap_or_else(|| panic!("There is no {noun} {word}. They run from 1 to {}.", items.len()))
}

fn cells_of(world: &mut GameWorld, area: &Area) -> Vec<Cell> {
    let rows = world.rows();
    match area.0.replace('"', "").split_once(' ') {
        Some(("row", word)) => one_of(&rows, "row", word).clone(),
        Some(("column", word)) => {
            rows.iter().map(|row| one_of(row, "column", word).clone()).collect()
        }
        _ => rows.concat(),
    }
}

/// What the piece is called, and whether the cell holds it.
fn fits(world: &mut GameWorld, cell: &Cell, piece: &Piece) -> (&'static str, bool) {
    match piece {
        Piece::Nothing => ("empty", cell.text.is_empty()),
        Piece::Any => ("taken", !cell.text.is_empty()),
        Piece::Of(who) => {
            let seat = world.seat(who);
            let mark = world.game().info().mark(seat).unwrap_or_else(|| world.lacks("marks"));
            (mark, mark.eq_ignore_ascii_case(&cell.text))
        }
    }
}

pub(super) fn expect_piece(
    world: &mut GameWorld,
    name: &str,
    (y, x): (usize, usize),
    should: Should,
    piece: &Piece,
) {
    let screen = world.screen();
    let cell = &screen.rows[y][x];
    let (expected, holds) = fits(world, cell, piece);
    let actual = if cell.text.is_empty() { "empty" } else { &cell.text };
    if holds != should.0 {
        Failure::from(format!("{name} {should} be {expected}, but is {actual}."))
            .at(screen, (y, x))
            .raise();
    }
}
