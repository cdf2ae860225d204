//! Steps for a game in which discs stack up.

use cucumber::{given, then};
use parlour_engine::screen::{Cell, Layout};

use super::cells::{expect_piece, one_of};
use super::expect::assert_same;
use super::parameters::{Count, Piece, Should, Text};
use crate::world::GameWorld;

/// Has the players drop discs into a column in turn, until it takes no more.
#[given(expr = "column {count} is full")]
fn fills_column(world: &mut GameWorld, number: Count) {
    let room = column(world, &number).iter().filter(|cell| cell.text.is_empty()).count();
    (0..room).for_each(|_| world.play_surely(&number.0.to_string()));
}

/// Checks the disc that was dropped into a column last.
#[then(expr = "the top of column {count} {should} be {piece}")]
fn top_is(world: &mut GameWorld, number: Count, should: Should, piece: Piece) {
    let cells = column(world, &number);
    let top = cells.iter().position(|cell| !cell.text.is_empty()).unwrap_or(cells.len() - 1);
    let name = format!("The top disc of column {}", number.0);
    expect_piece(world, &name, (top, number.0 - 1), should, &piece);
}

/// Checks all the discs of a column, from the bottom up.
#[then(expr = "column {count} should be {text}")]
fn column_is(world: &mut GameWorld, number: Count, marks: Text) {
    let actual: String = column(world, &number).into_iter().rev().map(|cell| cell.text).collect();
    let expected = marks.0.to_uppercase().replace("RED", "R").replace("YELLOW", "Y");
    let what = format!("From the bottom up, column {}", number.0);
    assert_same(&what, expected.replace([' ', ','], ""), actual);
}

/// From the top down.
fn column(world: &mut GameWorld, number: &Count) -> Vec<Cell> {
    let rows = world.rows_with(Layout::Discs, "columns of discs");
    rows.iter().map(|row| one_of(row, "column", &number.0.to_string()).clone()).collect()
}
