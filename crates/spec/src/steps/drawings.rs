//! Checks of the board against a drawing.

use cucumber::gherkin::Step;
use cucumber::then;
use parlour_engine::Screen;
use parlour_engine::screen::{Cell, Layout, Tone};
use parlour_engine::wording::counted;

use super::expect::{assert_same, drawing, table};
use crate::evidence::{Failure, ringed};
use crate::world::GameWorld;
use crate::world::drawing::row_text;
use crate::world::journal::Seen;

/// Checks the whole board against a table or doc string, with . or nothing in an empty cell.
#[then(expr = "the board/grid should be(:)")]
fn board_is(world: &mut GameWorld, step: &Step) {
    world.sees(Seen::Board);
    compare(world, step, "The grid", |_| true);
}

/// Checks that the latest moves left the board as it was.
#[then(expr = "the board/grid should be unchanged")]
fn is_unchanged(world: &mut GameWorld) {
    world.rows();
    let text = |screen: &Screen| drawn(screen, |cell| cell.text.clone());
    let (before, now) = (world.screen_before(), world.view().screen);
    assert_same("The board", text(&before), text(&now));
}

/// Checks the board with only its winning cells.
#[then(expr = "the winning line should be(:)")]
fn winning_line_is(world: &mut GameWorld, step: &Step) {
    world.sees(Seen::InPart);
    if world.screen().layout == Layout::Blanks {
        world.lacks("winning line");
    }
    compare(world, step, "The winning line", |cell| cell.winning);
}

/// Checks the board with only the cells that the last move changed.
#[then(expr = "the last move should have filled(:)")]
fn has_filled(world: &mut GameWorld, step: &Step) {
    assert!(!world.view().history.is_empty(), "No move has been played.");
    compare(world, step, "What the last move filled", |cell| cell.changed);
}

/// Checks what a click on each cell types, with . where it does nothing.
#[then(expr = "choosing each cell should play(:)")]
fn cells_play(world: &mut GameWorld, step: &Step) {
    let screen = world.screen();
    if matches!(screen.layout, Layout::Tiles | Layout::Blanks) {
        world.lacks("cells to choose");
    }
    let rows = table(step).iter().map(|row| row_text(row.iter().map(String::as_str)));
    let actual = drawn(&screen, |cell| cell.input.clone().unwrap_or_default());
    assert_same("What the cells play", Vec::from_iter(rows).join("\n"), &actual);
}

fn drawn(screen: &Screen, text: impl Fn(&Cell) -> String) -> String {
    let width = screen.rows.iter().map(Vec::len).max().unwrap_or_default();
    let row = |row: &Vec<Cell>| {
        let mut cells: Vec<String> = row.iter().map(&text).collect();
        cells.resize(width, String::new());
        row_text(cells.iter().map(String::as_str))
    };
    screen.rows.iter().map(row).collect::<Vec<_>>().join("\n")
}

/// Compares the step's drawing with the cells that `counts` picks.
fn compare(world: &mut GameWorld, step: &Step, what: &str, counts: fn(&Cell) -> bool) {
    let actual = world.screen();
    let text = |cell: &Cell| if counts(cell) { cell.text.clone() } else { String::new() };
    let (wanted, real) = (drawing(step).on(&actual), drawn(&actual, text));
    world.notes.has_drawing = true;
    if wanted.join("\n") == real {
        return;
    }
    let expected = as_screen(world, &wanted);
    let sizes = [&expected, &actual].map(size);
    let failure = match &sizes {
        [drawn, own] if drawn != own => {
            format!("The drawing has {drawn}, but the board has {own}.").into()
        }
        _ => Failure::differs(what, &wanted.join("\n"), &real),
    };
    let is_alike = sizes[0] == sizes[1];
    let cell =
        |board: &Screen, y: usize, x: usize| board.rows[y].get(x).cloned().unwrap_or_default();
    let differs =
        |y, x| is_alike && cell(&expected, y, x).text != text(&cell(&actual, y, x)).to_uppercase();
    let [expected, actual] =
        [&expected, &actual].map(|own| Some(Box::new(ringed(own.clone(), differs))));
    Failure { expected, actual, ..failure }.raise()
}

fn size(board: &Screen) -> String {
    let width = board.rows.iter().map(Vec::len).max().unwrap_or_default();
    format!("{} and {}", counted(board.rows.len(), "row"), counted(width, "column"))
}

/// Rows such as `X O .`, as the game would draw them.
pub(super) fn as_screen(world: &mut GameWorld, rows: &[String]) -> Screen {
    let (game, layout) = (world.game().info(), world.screen().layout);
    let cell = |text: &str| match game.seat(text).map(|seat| seat.index()) {
        _ if text == "." => Cell::default(),
        Some(0) => Cell::new(text, Tone::First),
        Some(_) => Cell::new(text, Tone::Second),
        None => Cell::new(text, Tone::Plain),
    };
    Screen::new(layout, rows.iter().map(|row| row.split(' ').map(cell).collect()).collect(), "")
}
