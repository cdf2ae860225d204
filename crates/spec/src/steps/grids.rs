//! Starting a game from a drawing.

use cucumber::gherkin::Step;
use cucumber::{given, then};
use parlour_engine::screen::Tone;

use super::drawings::as_screen;
use super::expect::{assert_mentions, drawing};
use super::parameters::Text;
use crate::evidence::{Failure, Frame};
use crate::world::GameWorld;
use crate::world::journal::Need;

/// Starts from a board that is drawn in a table or doc string, with . or nothing in an empty cell.
#[given(expr = "the board:/grid:")]
fn starts_from(world: &mut GameWorld, step: &Step) {
    world.prepare().drawing = Some(drawing(step));
    world.notes.has_drawing = true;
}

/// Checks that no game can start from this drawing, and that the message holds these words.
#[then(expr = "this board/grid should be impossible, because {text}(:)")]
fn is_impossible(world: &mut GameWorld, words: Text, step: &Step) {
    world.needs(Need::BadSetup);
    if !world.game().info().options.contains(&"grid") {
        world.lacks("grid to start from");
    }
    let (real, mut setup) = (world.screen(), world.setup().clone());
    let grid = as_screen(world, &setup.drawing.insert(drawing(step)).on(&real));
    // A slip in the drawing is refused too, and must not pass for an impossible grid.
    let is_shaped = grid.rows.iter().map(Vec::len).eq(real.rows.iter().map(Vec::len));
    assert!(is_shaped, "This drawing is not the shape of the game's board.");
    if let Some(cell) = grid.rows.iter().flatten().find(|cell| cell.tone == Tone::Plain) {
        panic!("\"{}\" is not a mark of this game.", cell.text);
    }
    match setup.start(&world.catalog) {
        Ok(game) => {
            let mut failure = Failure::from("This grid is possible: a game starts from it.");
            failure.actual = Some(Box::new(game.view().screen));
            failure.raise()
        }
        Err(cause) => {
            world.notes.has_drawing = true;
            world.show(Frame::board(grid, format!("Refused: {cause}")));
            assert_mentions("The cause", &words.0, cause);
        }
    }
}
