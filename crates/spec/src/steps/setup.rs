//! Settings. They apply in any order before the first move, and under `Then` they are checked.

use cucumber::gherkin::Step;
use cucumber::given;
use parlour_engine::{Player, Settings, Status};

use super::expect::table;
use super::parameters::{
    AnyPlayer, ComputerLevel, Count, GameName, List, Moves, Person, Should, Size, Text, Value,
    Whose,
};
use super::{Outcome, results};
use crate::world::GameWorld;
use crate::world::journal::Need;

/// Chooses the game, or starts another once a move has been played.
#[given(expr = "a game of {game}")]
fn game_of(world: &mut GameWorld, game: GameName) {
    world.set_game(&game.0);
}

/// Chooses the game, and names its players in the order of their marks.
#[given(expr = "a game of {game} between/for {list}")]
fn game_between(world: &mut GameWorld, game: GameName, names: List) {
    world.set_game(&game.0);
    world.set(|setup| setup.names = names.0);
}

/// Starts the same game afresh on an empty board, without the settings of one that has been played.
#[given(expr = "a new game")]
fn new_game(world: &mut GameWorld) {
    world.set_same_game();
    world.prepare().drawing = None;
}

/// Says which player "I" am, so that I move and see as that player only.
#[given(expr = "I am {person}")]
fn i_am(world: &mut GameWorld, person: Person) {
    world.set_me(person.0);
}

/// Chooses the first mover.
#[given(expr = "{player} go(es) first")]
fn goes_first(world: &mut GameWorld, player: AnyPlayer) {
    world.set(|setup| setup.first = Some(player.0));
}

/// Has this player go first, unless play has begun, and makes sure that it is their turn.
#[given(expr = "it is {whose} turn")]
fn is_turn(world: &mut GameWorld, whose: Whose) {
    let seat = world.seat(&whose.0);
    if !world.has_begun() && world.game().status() != Status::Turn(seat) {
        goes_first(world, AnyPlayer(whose.0.clone()));
    }
    results::has_turn(world, Should(true), whose);
}

/// Leaves the first move to the seed.
#[given(expr = "the first mover is drawn at random")]
fn random_first_mover(world: &mut GameWorld) {
    world.needs(Need::Chance);
    world.prepare().change(Settings::random_first);
}

/// Gives a seat to the computer, which moves when a step says so.
#[given(expr = "the {level} computer plays as {person}")]
fn computer_plays(world: &mut GameWorld, level: ComputerLevel, seat: Person) {
    world.set(|setup| setup.computers.push((seat.0, Player::computer(level.0))));
}

/// Fixes everything that is left to chance, which otherwise follows the seed 0.
#[given(expr = "the seed is {value}")]
fn seed_is(world: &mut GameWorld, seed: Value) -> Outcome {
    let number = seed.0.parse().map_err(|cause| format!("This seed cannot be used: {cause}."))?;
    world.needs(Need::Chance);
    world.set(|setup| setup.change(|settings| settings.seed(number)));
    Ok(())
}

/// Says what the dice show next, from the first deal on if no move has been made.
#[given(expr = "the next rolls are {moves}")]
fn rolls_are(world: &mut GameWorld, rolls: Moves) -> Outcome {
    let number = |roll: &String| {
        roll.parse().map_err(|_| format!("A roll is a number, and not \"{roll}\"."))
    };
    world.give_rolls(rolls.0.iter().map(number).collect::<Result<_, _>>()?);
    Ok(())
}

/// Sets any option by its key, also one of your own game.
#[given(expr = "the option {text} is {value}")]
fn option_is(world: &mut GameWorld, key: Text, value: Value) {
    world.set_option(&key.0, value.0);
}

/// Sets the size of the board, how many in a row win, or the number of letters in Wordle's word.
#[given(expr = "the {size} is {count}")]
fn size_is(world: &mut GameWorld, size: Size, number: Count) {
    world.set_option(&size.0, number.0.to_string());
}

/// Sets several options, with a key and its value in each row.
#[given(expr = "the house rules(:)")]
fn house_rules(world: &mut GameWorld, step: &Step) {
    for row in table(step) {
        let [key, value] = &row[..] else {
            panic!("Give each row two cells: a key and its value.")
        };
        world.set_option(key, value.clone());
    }
}
