//! Checks of the board against a drawing.

use cucumber::gherkin::Step;
use cucumber::then;
use parlour_engine::screen::{Cell, Layout, Tone};
use parlour_engine::{Screen, SetupError};

use super::parameters::Text;
use super::{doc_string, lacks, mentions, same_lines, table};
use crate::outcome::{Failure, Frame};
use crate::world::GameWorld;

/// The whole board, top row first, with . or nothing in an empty cell.
#[then(expr = "the grid/board should( still) be(:)")]
#[then(expr = "the grid/board should look like( this)(:)")]
#[then(expr = "the grid/board is(:)")]
#[then(expr = "the grid/board looks like( this)(:)")]
fn grid(world: &mut GameWorld, step: &Step) {
    compare(world, step, "The grid", |_| true);
}

/// The latest move or input left the board as it was.
#[then(expr = "the grid/board/word (should )be/is/(should )remain(s) unchanged")]
#[then(expr = "the grid/board/word (should )be/is/(should )stay(s) the same")]
#[then(expr = "the grid/board/word should/does/did not change")]
fn unchanged(world: &mut GameWorld) {
    let text = |screen: &Screen| drawing(screen, |cell| cell.text.clone());
    let (before, now) = (text(&world.screen_before()), text(&world.screen()));
    same_lines(world, "The board", &before, &now);
}

/// The board with only the winning cells.
#[then(expr = "the winning line should be(:)")]
fn winning_line(world: &mut GameWorld, step: &Step) {
    screen_with_lines(world);
    compare(world, step, "The winning line", |cell| cell.winning);
}

/// No cell is picked out as a winning one.
#[then(expr = "there (should )be/is no winning line")]
fn no_winning_line(world: &mut GameWorld) {
    let winning = screen_with_lines(world).rows.concat().iter().any(|cell| cell.winning);
    assert!(!winning, "There should be no winning line, but there is one.");
}

fn screen_with_lines(world: &mut GameWorld) -> Screen {
    let screen = world.screen();
    if screen.layout == Layout::Blanks { lacks(world, "winning line") } else { screen }
}

/// The board with only the cells that the last move changed.
#[then(expr = "the last move should have filled(:)")]
fn filled(world: &mut GameWorld, step: &Step) {
    assert!(!world.game().view().history.is_empty(), "No move has been played.");
    compare(world, step, "What the last move filled", |cell| cell.changed);
}

/// The board with what a click on each cell types, and . where it does nothing.
#[then(expr = "choosing each cell should play(:)")]
fn inputs(world: &mut GameWorld, step: &Step) {
    let actual =
        drawing(&screen_with_choices(world), |cell| cell.input.clone().unwrap_or_default());
    same_lines(world, "What the cells play", &drawn(step).join("\n"), &actual);
}

/// A click does nothing, anywhere on the board.
#[then(expr = "there (should )be/is no cell to choose")]
fn no_inputs(world: &mut GameWorld) {
    let open = screen_with_choices(world).rows.concat().iter().any(|cell| cell.input.is_some());
    assert!(!open, "There should be no cell to choose, but there is one.");
}

fn screen_with_choices(world: &mut GameWorld) -> Screen {
    let screen = world.screen();
    let is_typed = matches!(screen.layout, Layout::Tiles | Layout::Blanks);
    if is_typed { lacks(world, "cells to choose") } else { screen }
}

/// No game can start from this drawing.
#[then(expr = "this grid/board should be impossible(:)")]
fn impossible(world: &mut GameWorld, step: &Step) {
    refusal_of_grid(world, step);
}

/// No game can start from this drawing, and the message holds these words.
#[then(expr = "this grid/board should be impossible, because {text}(:)")]
fn impossible_because(world: &mut GameWorld, words: Text, step: &Step) {
    mentions("The cause", &words.0, refusal_of_grid(world, step)).or_fail(world);
}

/// The game in plain lines, as a pipe gets it.
#[then(expr = "the game should print as(:)")]
fn prints_as(world: &mut GameWorld, step: &Step) {
    let printed = world.game().view().to_string();
    same_lines(world, "The printed game", doc_string(step), &printed);
}

fn row_text<'a>(cells: impl Iterator<Item = &'a str>) -> String {
    let cells =
        cells.map(|cell| if cell.is_empty() { ".".to_owned() } else { cell.to_uppercase() });
    cells.collect::<Vec<_>>().join(" ")
}

/// The rows of a step's table, as `X O .`
fn drawn(step: &Step) -> Vec<String> {
    table(step).iter().map(|row| row_text(row.iter().map(String::as_str))).collect()
}

/// The same, where an empty cell of `board` may also be drawn as `_`, as `-` or by its number.
pub(super) fn drawn_on(board: Option<&Screen>, step: &Step) -> Vec<String> {
    let row = |(y, row): (usize, &Vec<String>)| {
        row_text(row.iter().enumerate().map(|(x, text)| {
            let empty = board
                .and_then(|screen| screen.rows.get(y)?.get(x))
                .filter(|cell| cell.text.is_empty());
            let is_blank =
                |cell: &Cell| text == "_" || text == "-" || cell.input.as_ref() == Some(text);
            if empty.is_some_and(is_blank) { "" } else { text.as_str() }
        }))
    };
    table(step).iter().enumerate().map(row).collect()
}

fn drawing(screen: &Screen, text: impl Fn(&Cell) -> String) -> String {
    let width = screen.rows.iter().map(Vec::len).max().unwrap_or_default();
    let row = |row: &Vec<Cell>| {
        let mut cells: Vec<String> = row.iter().map(&text).collect();
        cells.resize(width, String::new());
        row_text(cells.iter().map(String::as_str))
    };
    screen.rows.iter().map(row).collect::<Vec<_>>().join("\n")
}

/// Compares the step's table with the cells that `counts` picks.
fn compare(world: &mut GameWorld, step: &Step, what: &str, counts: fn(&Cell) -> bool) {
    let mut actual = world.screen();
    let text = |cell: &Cell| if counts(cell) { cell.text.clone() } else { String::new() };
    let (wanted, real) = (drawn_on(Some(&actual), step).join("\n"), drawing(&actual, text));
    if wanted == real {
        return;
    }
    let mut failure = Failure::differs(what, &wanted, &real);
    let mut expected = as_screen(world, step);
    // Here the ring of a changed cell picks out the differences.
    for (drawn, real) in expected.rows.iter_mut().zip(&mut actual.rows) {
        for (drawn, real) in drawn.iter_mut().zip(real) {
            let differs = drawn.text.to_uppercase() != text(real).to_uppercase();
            (drawn.changed, real.changed) = (differs, differs);
        }
    }
    (failure.expected, failure.actual) = (Some(Box::new(expected)), Some(Box::new(actual)));
    world.fail(failure)
}

/// The step's table, drawn as the game would draw it.
fn as_screen(world: &mut GameWorld, step: &Step) -> Screen {
    let (game, layout) = (world.game().info(), world.screen().layout);
    let cell = |text: &String| match game.seat(text).map(|seat| seat.index()) {
        _ if text.is_empty() || text == "." => Cell::default(),
        Some(0) => Cell::new(text.to_uppercase(), Tone::First),
        Some(_) => Cell::new(text.to_uppercase(), Tone::Second),
        None => Cell::new(text, Tone::Plain),
    };
    Screen::new(layout, table(step).iter().map(|row| row.iter().map(cell).collect()).collect(), "")
}

fn refusal_of_grid(world: &mut GameWorld, step: &Step) -> SetupError {
    if !world.game().info().options.contains(&"grid") {
        lacks(world, "grid to start from");
    }
    let (real, grid) = (world.screen(), as_screen(world, step));
    // A slip in the drawing is refused too, and must not pass for an impossible grid.
    if !grid.rows.iter().map(Vec::len).eq(real.rows.iter().map(Vec::len)) {
        panic!("This drawing is not the shape of the game's board.");
    }
    if let Some(cell) = grid.rows.iter().flatten().find(|cell| cell.tone == Tone::Plain) {
        panic!("\"{}\" is not a mark of this game.", cell.text);
    }
    let mut plan = world.plan.clone();
    plan.change(|settings| settings.grid(drawn(step).join("/")));
    match plan.start(&world.catalog) {
        Ok(game) => {
            let mut failure = Failure::from("This grid is possible: a game starts from it.");
            failure.actual = Some(Box::new(game.view().screen));
            world.fail(failure)
        }
        Err(cause) => {
            world.show(Frame::board(grid, format!("Refused: {cause}")));
            cause
        }
    }
}
