//! A game's options. They apply in any order before the first move.

use cucumber::gherkin::Step;
use cucumber::given;

use super::parameters::{Count, Letters, Text};
use super::setup::set;
use crate::world::GameWorld;

/// Sets any option by its key, also one of your own game.
#[given(expr = "the option {text} is {letters}")]
fn option(world: &mut GameWorld, key: Text, value: Letters) {
    set(world, |settings| settings.set(&key.0, value.0));
}

/// Sets several options: a key and its value in each row.
#[given(expr = "the house rules( are)(:)")]
fn house_rules(world: &mut GameWorld, step: &Step) {
    for row in super::table(step) {
        let [key, value] = &row[..] else {
            panic!("Give each row two cells: a key and its value.")
        };
        set(world, |settings| settings.set(key, value.clone()));
    }
}

/// Sets the options "width" and "height".
#[given(expr = "the board/grid is {count} by/x {count}")]
#[given(expr = "the board/grid is {count} wide and {count} high/tall")]
#[given(expr = "the board/grid has {count} columns and {count} rows")]
fn size(world: &mut GameWorld, columns: Count, rows: Count) {
    width(world, columns);
    height(world, rows);
}

/// Sets how many columns the board has.
#[given(expr = "the( board)( grid) width is {count}")]
fn width(world: &mut GameWorld, columns: Count) {
    set(world, |settings| settings.set("width", columns.0));
}

/// Sets how many rows it has.
#[given(expr = "the( board)( grid) height is {count}")]
fn height(world: &mut GameWorld, rows: Count) {
    set(world, |settings| settings.set("height", rows.0));
}

/// Sets the option "line".
#[given(expr = "{count} in a row/line win(s)")]
fn line(world: &mut GameWorld, pieces: Count) {
    set(world, |settings| settings.set("line", pieces.0));
}

/// Sets how many letters Wordle's word has.
#[given(expr = "the( word) length is {count}")]
fn length(world: &mut GameWorld, letters: Count) {
    set(world, |settings| settings.set("length", letters.0));
}

/// Sets hangman's option "whole-word".
#[given(expr = "whole-word guesses/guessing are/is allowed/on")]
#[given(expr = "the whole word may/can be guessed")]
fn whole_word(world: &mut GameWorld) {
    set(world, |settings| settings.set("whole-word", true));
}
