//! Saving and loading.

use cucumber::gherkin::Step;
use cucumber::{then, when};

use super::Outcome;
use super::expect::{assert_mentions, assert_same, doc_string};
use super::parameters::Text;
use crate::world::GameWorld;
use crate::world::journal::Need;

/// Saves the game, and goes on with what the save holds.
#[when(expr = "the game is saved and loaded")]
fn saves_and_loads(world: &mut GameWorld) -> Outcome {
    let save = world.play_with(Need::Saves).save();
    world.replace_game(world.catalog.load(&save)?);
    Ok(())
}

/// Goes on with this save.
#[when(expr = "I load the save(:)")]
fn loads(world: &mut GameWorld, step: &Step) -> Outcome {
    world.replace_game(world.catalog.load(doc_string(step))?);
    world.play_with(Need::Saves);
    Ok(())
}

/// Checks the game's save, to the letter.
#[then(expr = "the save should be(:)")]
fn save_is(world: &mut GameWorld, step: &Step) {
    assert_same("The save", doc_string(step), save(world).trim_end());
}

/// Checks that this save does not load, and that the message holds these words.
#[then(expr = "this save should be refused, because {text}(:)")]
fn is_refused(world: &mut GameWorld, words: Text, step: &Step) {
    expect_refusal(world, doc_string(step), &words);
}

/// Checks the same of the game's own save, once some text in it has been changed.
#[then(expr = "a save with {text} for {text} should be refused, because {text}")]
fn is_refused_if_changed(world: &mut GameWorld, new: Text, old: Text, words: Text) {
    let save = save(world);
    assert_mentions("The save", &old.0, &save);
    expect_refusal(world, &save.replace(&old.0, &new.0), &words);
}

pub(super) fn save(world: &mut GameWorld) -> String {
    world.needs(Need::Saves);
    world.game().save()
}

fn expect_refusal(world: &mut GameWorld, save: &str, words: &Text) {
    world.needs(Need::Saves);
    let Err(cause) = world.catalog.load(save) else { panic!("The save loads.") };
    assert_mentions("The cause", &words.0, cause);
}
