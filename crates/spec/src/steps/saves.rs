//! Saving and loading.

use cucumber::gherkin::Step;
use cucumber::{then, when};

use super::parameters::Text;
use super::{Outcome, doc_string, mentions, same_lines};
use crate::world::GameWorld;

/// Goes on with what the save holds.
#[when(expr = "the game is saved and loaded")]
#[when(expr = "I save and load/reload the game")]
fn save_and_load(world: &mut GameWorld) -> Outcome {
    let save = world.play().save();
    world.replace_game(world.catalog.load(&save)?);
    Ok(())
}

/// Goes on with this save.
#[when(expr = "I load the save(:)")]
fn load(world: &mut GameWorld, step: &Step) -> Outcome {
    world.replace_game(world.catalog.load(doc_string(step))?);
    world.play();
    Ok(())
}

/// The match's save, to the letter.
#[then(expr = "the save should be(:)")]
fn save_is(world: &mut GameWorld, step: &Step) {
    let save = world.game().save();
    same_lines(world, "The save", doc_string(step), save.trim_end());
}

/// The save does not load, and the message holds these words.
#[then(expr = "this save should be refused, because {text}(:)")]
fn save_is_refused(world: &mut GameWorld, words: Text, step: &Step) {
    let Err(cause) = world.catalog.load(doc_string(step)) else { panic!("The save loads.") };
    mentions("The cause", &words.0, cause).or_fail(world);
}
