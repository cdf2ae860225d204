//! Steps that speak of one cell or one column of a board game.

use cucumber::{given, then, when};
use parlour_engine::screen::{Cell, Layout};

use super::parameters::{CellName, Count, Input, Moves, Piece, PlayerName, ShouldBe, Text};
use super::{lacks, moves, same, screen_with};
use crate::world::GameWorld;

/// Drops a disc as whoever is to move. A refusal does not fail this step.
#[when(
    expr = "I( try to) drop/put/place/play a/another/my disc/piece/counter/token {input}( again)"
)]
#[when(expr = "I( try to) drop {input}( again)")]
fn drop_disc(world: &mut GameWorld, column: Input) {
    moves::play(world, Input { is_column: column.is_column.or(Some(true)), ..column });
}

/// Drops a disc as one player, in turn or not. A refusal does not fail this step.
#[when(
    expr = "{name}( tries to) drop(s)/put(s)/place(s)/play(s) a/another/their disc/piece/counter/token {input}( again)"
)]
#[when(expr = "{name}( tries to) drop(s) {input}( again)")]
fn drop_disc_as(world: &mut GameWorld, name: PlayerName, column: Input) {
    moves::play_as(world, name, Input { is_column: column.is_column.or(Some(true)), ..column });
}

/// Marks a position as whoever is to move. A refusal does not fail this step.
#[when(expr = "I( try to) place/put a/my mark {input}")]
fn place_mark(world: &mut GameWorld, input: Input) {
    moves::play(world, Input { is_column: input.is_column.or(Some(false)), ..input });
}

/// Marks a position as one player, in turn or not. A refusal does not fail this step.
#[when(expr = "{name}( tries to) place(s)/put(s) a/their mark {input}")]
#[when(expr = "I place/put (an )(a ){name} {input}")]
fn place_mark_as(world: &mut GameWorld, name: PlayerName, input: Input) {
    moves::play_as(world, name, Input { is_column: input.is_column.or(Some(false)), ..input });
}

/// The players drop discs into it in turn until it takes no more.
#[given(expr = "column {count} is full")]
fn fill_column(world: &mut GameWorld, number: Count) {
    let free = column(world, &number).iter().filter(|cell| cell.text.is_empty()).count();
    moves::moves_played(world, Moves(vec![number.0.to_string(); free]));
}

/// What one cell holds. Positions run from 1, row by row from the top left.
#[then(expr = "{cell} {should be}( marked)( by) {piece}")]
fn position_is(world: &mut GameWorld, cell: CellName, is: ShouldBe, piece: Piece) {
    let (screen, text) =
        (screen_with(world, Layout::Grid, "numbered positions"), moves::typed(world, cell.0));
    if text.starts_with(char::is_alphabetic) {
        let mut places = screen
            .rows
            .iter()
            .enumerate()
            .flat_map(|(y, row)| row.iter().enumerate().map(move |(x, cell)| (y, x, cell)));
        let Some((.., cell)) =
            places.find(|&(y, x, _)| screen.square(y, x).as_ref() == Some(&text))
        else {
            panic!("No square of this board is named {text}.")
        };
        return expect_piece(world, &format!("Square {text}"), cell, is, piece);
    }
    let (cells, number) = (screen.rows.concat(), Count(text.parse().unwrap_or_default()));
    expect_piece(
        world,
        &format!("Position {}", number.0),
        numbered(&cells, "position", &number),
        is,
        piece,
    );
}

/// The same, in other words.
#[then(expr = "{cell} should( still) hold/contain/show/have {piece}")]
#[then(expr = "{cell}( still) holds/contains/shows/has {piece}")]
fn position_holds(world: &mut GameWorld, cell: CellName, piece: Piece) {
    position_is(world, cell, ShouldBe(true), piece);
}

/// How many cells are empty.
#[then(
    expr = "there (should )be/are/is {count} empty/free/open cell(s)( left)/square(s)( left)/position(s)( left)"
)]
fn empty_cells(world: &mut GameWorld, count: Count) {
    same(
        "The number of empty cells",
        count.0,
        cells(world).iter().filter(|cell| cell.text.is_empty()).count(),
    )
    .or_fail(world);
}

/// How many cells are filled.
#[then(expr = "there (should )be/are/is {count} disc(s)/mark(s)/piece(s) on the board/grid")]
#[then(
    expr = "the board/grid (should )have/has/(should )contain(s) {count} disc(s)/mark(s)/piece(s)"
)]
fn filled_cells(world: &mut GameWorld, count: Count) {
    same(
        "The number of filled cells",
        count.0,
        cells(world).iter().filter(|cell| !cell.text.is_empty()).count(),
    )
    .or_fail(world);
}

/// The column takes another disc.
#[then(expr = "column {count} should( still) not be full")]
#[then(expr = "column {count} is( still) not full")]
fn column_has_room(world: &mut GameWorld, number: Count) {
    assert!(
        column(world, &number).iter().any(|cell| cell.text.is_empty()),
        "Column {} is full.",
        number.0
    );
}

/// The latest disc is in the lowest cell of this column.
#[then(
    expr = "the/my disc (should )land(s)/(should )fall(s)/(should )be/is at/in/to/on the bottom( row) of column {count}"
)]
fn landed(world: &mut GameWorld, number: Count) {
    if world.answer().is_some() {
        super::refusals::accepted(world);
    }
    let is_there = column(world, &number).first().is_some_and(|cell| cell.changed);
    assert!(is_there, "The latest disc is not at the bottom of column {}.", number.0);
}

/// The column takes no more discs.
#[then(expr = "column {count} should be full")]
#[then(expr = "column {count} is full")]
fn column_is_full(world: &mut GameWorld, number: Count) {
    let height = column(world, &number).len();
    column_holds(world, number, Count(height));
}

/// Whether no disc has been dropped into it.
#[then(expr = "column {count} {should be} empty")]
fn column_is_empty(world: &mut GameWorld, number: Count, is: ShouldBe) {
    bottom_of_column(world, number, is, Piece::Nothing);
}

/// How many discs one column holds.
#[then(expr = "column {count} should( still) hold/contain/have {count} disc(s)/piece(s)")]
#[then(expr = "column {count}( still) holds/contains/has {count} disc(s)/piece(s)")]
fn column_holds(world: &mut GameWorld, number: Count, count: Count) {
    let what = format!("The number of discs in column {}", number.0);
    same(&what, count.0, discs(world, &number).len()).or_fail(world);
}

/// The discs of one column, from the bottom up.
#[then(expr = "column {count} should be/hold/contain {text}")]
fn column_is(world: &mut GameWorld, number: Count, marks: Text) {
    let actual: Vec<String> = discs(world, &number).into_iter().map(|cell| cell.text).collect();
    let words = marks.0.to_uppercase().replace("RED", "R").replace("YELLOW", "Y");
    let expected: Vec<String> =
        words.chars().filter(|c| !" ,".contains(*c)).map(String::from).collect();
    same(&format!("From the bottom up, column {}", number.0), expected.join(" "), actual.join(" "))
        .or_fail(world);
}

/// What the lowest cell of a column holds.
#[then(expr = "the bottom( disc)( cell)( row) of/in column {count} {should be} {piece}")]
fn bottom_of_column(world: &mut GameWorld, number: Count, is: ShouldBe, piece: Piece) {
    let cell = discs(world, &number).first().cloned().unwrap_or_default();
    expect_piece(world, &format!("The bottom of column {}", number.0), &cell, is, piece);
}

/// The same, in other words.
#[then(expr = "column {count} (should )have/has {piece} at the bottom")]
#[then(
    expr = "the bottom( cell)( row) of column {count} (should )hold(s)/(should )contain(s)/(should )have {piece}"
)]
fn bottom_holds(world: &mut GameWorld, number: Count, piece: Piece) {
    bottom_of_column(world, number, ShouldBe(true), piece);
}

/// The disc that was dropped into a column last.
#[then(expr = "the top( disc) of/in column {count} {should be} {piece}")]
fn top_of_column(world: &mut GameWorld, number: Count, is: ShouldBe, piece: Piece) {
    let cell = discs(world, &number).pop().unwrap_or_default();
    expect_piece(world, &format!("The top disc of column {}", number.0), &cell, is, piece);
}

/// Whether nothing at all is on the board.
#[then(expr = "the grid/board {should be} empty")]
fn board_is_empty(world: &mut GameWorld, is: ShouldBe) {
    let filled = world.screen().rows.concat().iter().filter(|cell| !cell.text.is_empty()).count();
    let not = if is.0 { "" } else { " not" };
    assert!(
        (filled == 0) == is.0,
        "The board should{not} be empty, but {filled} of its cells are filled."
    );
}

/// Whether every cell is filled.
#[then(expr = "the grid/board {should be} full")]
fn board_is_full(world: &mut GameWorld, is: ShouldBe) {
    let empty = world.screen().rows.concat().iter().filter(|cell| cell.text.is_empty()).count();
    let not = if is.0 { "" } else { " not" };
    assert!(
        (empty == 0) == is.0,
        "The board should{not} be full, but {empty} of its cells are empty."
    );
}

fn cells(world: &mut GameWorld) -> Vec<Cell> {
    let screen = world.screen();
    if matches!(screen.layout, Layout::Tiles | Layout::Blanks) {
        lacks(world, "board of pieces");
    }
    screen.rows.concat()
}

fn numbered<'a, T>(items: &'a [T], noun: &str, number: &Count) -> &'a T {
    let item = number.0.checked_sub(1).and_then(|index| items.get(index));
    item.unwrap_or_else(|| {
        panic!("There is no {noun} {}. They run from 1 to {}.", number.0, items.len())
    })
}

/// From the bottom up.
fn column(world: &mut GameWorld, number: &Count) -> Vec<Cell> {
    let rows = screen_with(world, Layout::Discs, "columns of discs").rows;
    rows.iter().rev().map(|row| numbered(row, "column", number).clone()).collect()
}

fn discs(world: &mut GameWorld, number: &Count) -> Vec<Cell> {
    column(world, number).into_iter().filter(|cell| !cell.text.is_empty()).collect()
}

fn expect_piece(world: &mut GameWorld, place: &str, cell: &Cell, is: ShouldBe, piece: Piece) {
    let actual = if cell.text.is_empty() { "empty" } else { &cell.text };
    let (expected, holds) = match piece {
        Piece::Nothing => ("empty", cell.text.is_empty()),
        Piece::Any => ("taken", !cell.text.is_empty()),
        Piece::Of(who) => {
            let seat = world.seat(&who);
            let mark = world.game().info().mark(seat).unwrap_or_default();
            (mark, mark.eq_ignore_ascii_case(actual))
        }
    };
    let not = if is.0 { "" } else { " not" };
    assert!(holds == is.0, "{place} should{not} be {expected}, but is {actual}.");
}
