//! Checks of the board against a drawing.

use super::{Call, Check, Definition, mentions, same, then};
use crate::engine::screen::{Cell, Tone};
use crate::engine::{Screen, SetupError};
use crate::spec::outcome::{Failure, Frame};
use crate::spec::world::World;

pub(super) const STEPS: &[Definition] = &[
    then(
        "the grid should be:",
        "The whole board, top row first, with . or nothing in an empty cell.",
        |world, call| compare(world, call, "The grid", |_| true),
    )
    .with_table(),
    then("the winning line should be:", "The board with only the winning cells.", |world, call| {
        compare(world, call, "The winning line", |cell| cell.winning)
    })
    .with_table(),
    then(
        "the last move should have filled:",
        "The board with only the cells that the last move changed.",
        |world, call| compare(world, call, "What the last move filled", |cell| cell.changed),
    )
    .with_table(),
    then(
        "choosing each cell should play:",
        "The board with what a click on each cell types, and . where it does nothing.",
        |world, call| {
            let input = |cell: &Cell| cell.input.clone().unwrap_or_default();
            let actual = drawing(&world.screen()?, input);
            same("What the cells play", drawn(call).join("\n"), actual)
        },
    )
    .with_table(),
    then(
        "this grid should be impossible:",
        "No game can start from this drawing.",
        |world, call| refusal_of_grid(world, call).map(drop),
    )
    .with_table(),
    then(
        "this grid should be impossible, because {string}:",
        "No game can start from this drawing, and the message holds these words.",
        |world, call| mentions("The cause", call.text(0), refusal_of_grid(world, call)?),
    )
    .with_table(),
    then(
        "the game should print as:",
        "The game in plain lines, as a pipe gets it.",
        |world, call| same("The printed game", call.doc_string(), world.game()?.view()),
    )
    .with_doc_string(),
];

fn row_text<'a>(cells: impl Iterator<Item = &'a str>) -> String {
    let cells =
        cells.map(|cell| if cell.is_empty() { ".".to_owned() } else { cell.to_uppercase() });
    cells.collect::<Vec<_>>().join(" ")
}

/// The rows of a step's table, as `X O .`
pub(super) fn drawn(call: &Call<'_>) -> Vec<String> {
    call.rows().map(|row| row_text(row.iter().map(String::as_str))).collect()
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
fn compare(world: &mut World, call: &Call<'_>, what: &str, counts: fn(&Cell) -> bool) -> Check {
    let mut actual = world.screen()?;
    let text = |cell: &Cell| if counts(cell) { cell.text.clone() } else { String::new() };
    let Err(mut failure) = same(what, drawn(call).join("\n"), drawing(&actual, text)) else {
        return Ok(());
    };
    let mut expected = as_screen(world, call)?;
    // Here the ring of a changed cell picks out the differences.
    for (drawn, real) in expected.rows.iter_mut().zip(&mut actual.rows) {
        for (drawn, real) in drawn.iter_mut().zip(real) {
            let differs = drawn.text.to_uppercase() != text(real).to_uppercase();
            (drawn.changed, real.changed) = (differs, differs);
        }
    }
    (failure.expected, failure.actual) = (Some(Box::new(expected)), Some(Box::new(actual)));
    Err(failure)
}

/// The step's table, drawn as the game would draw it.
fn as_screen(world: &mut World, call: &Call<'_>) -> Result<Screen, Failure> {
    let (game, layout) = (world.game()?.info(), world.screen()?.layout);
    let cell = |text: &String| match game.seat(text).map(|seat| seat.index()) {
        _ if text.is_empty() || text == "." => Cell::default(),
        Some(0) => Cell::new(text.to_uppercase(), Tone::First),
        Some(_) => Cell::new(text.to_uppercase(), Tone::Second),
        None => Cell::new(text, Tone::Plain),
    };
    Ok(Screen::new(layout, call.rows().map(|row| row.iter().map(cell).collect()).collect(), ""))
}

fn refusal_of_grid(world: &mut World, call: &Call<'_>) -> Result<SetupError, Failure> {
    let (real, grid) = (world.screen()?, as_screen(world, call)?);
    // A slip in the drawing is refused too, and must not pass for an impossible grid.
    if !grid.rows.iter().map(Vec::len).eq(real.rows.iter().map(Vec::len)) {
        return Err("This drawing is not the shape of the game's board.".into());
    }
    if let Some(cell) = grid.rows.iter().flatten().find(|cell| cell.tone == Tone::Plain) {
        return Err(format!("\"{}\" is not a mark of this game.", cell.text).into());
    }
    let mut plan = world.plan.clone();
    plan.change(|settings| settings.grid(drawn(call).join("/")));
    match plan.start(&world.catalog) {
        Ok(game) => {
            let mut failure = Failure::from("This grid is possible: a game starts from it.");
            failure.actual = Some(Box::new(game.view().screen));
            Err(failure)
        }
        Err(cause) => {
            world.show(Frame::board(grid, format!("Refused: {cause}")));
            Ok(cause)
        }
    }
}
