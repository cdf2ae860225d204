//! Settings. They apply in any order before the first move.

use super::{Call, Check, Definition, board, given};
use crate::engine::{Level, Player, Settings};
use crate::spec::world::World;

pub(super) const STEPS: &[Definition] = &[
    given(
        "a game of {game}",
        "Chooses tic-tac-toe, Connect Four, Wordle or hangman. A scenario that names no game \
         plays tic-tac-toe. After a move has been played, this starts another game.",
        |world, call| world.setup_game(call.text(0)).map(drop),
    ),
    given(
        "a game of {game} between {string} and {string}",
        "Seats two people. The first has X or R.",
        |world, call| {
            world.setup_game(call.text(0))?.names = call.arguments[1..].to_vec();
            Ok(())
        },
    ),
    given("a game of {game} played by {string}", "Seats one person.", |world, call| {
        world.setup_game(call.text(0))?.names = call.arguments[1..].to_vec();
        Ok(())
    }),
    given(
        "a game of {game} with the secret word {string}",
        "Starts a word game on the host's word.",
        |world, call| {
            world.setup_game(call.text(0))?;
            set(world, |settings| settings.secret(call.text(1)))
        },
    ),
    given("{string} goes first", "Chooses the first mover, by name or mark.", |world, call| {
        world.setup()?.first = Some(call.text(0).to_owned());
        Ok(())
    }),
    given(
        "the first mover is drawn at random",
        "Leaves the first move to the seed.",
        |world, _| set(world, Settings::random_first),
    ),
    given("the computer plays {string}", "Gives a mark to the perfect player.", |world, call| {
        seat_computer(world, call, Level::Perfect)
    }),
    given(
        "the {word} computer plays {string}",
        "Gives a mark to the computer at a level: random, easy, medium, hard or perfect.",
        |world, call| seat_computer(world, call, call.value(0)?),
    ),
    given(
        "the seed is {int}",
        "Fixes everything left to chance. Without this step the seed is 0.",
        |world, call| {
            let seed = call.value(0)?;
            set(world, |settings| settings.seed(seed))
        },
    ),
    given(
        "the grid:",
        "Starts from a drawn board, top row first, with . or nothing in an empty cell.",
        |world, call| set(world, |settings| settings.grid(board::drawn(call).join("/"))),
    )
    .with_table(),
    given("hard mode is on", "Makes Wordle guesses use every clue.", |world, _| {
        set(world, |settings| settings.hard_mode(true))
    }),
    given("the word list:", "Plays from these words, one a row.", |world, call| {
        set(world, |settings| settings.set("words", lines(call)))
    })
    .with_table(),
    given(
        "the other guesses:",
        "Lets these words be guessed at Wordle, though none is ever the secret.",
        |world, call| set(world, |settings| settings.set("guesses", lines(call))),
    )
    .with_table(),
    given("the date is {string}", "Plays the daily word of that date.", |world, call| {
        let date = call.value(0)?;
        set(world, |settings| settings.date(date))
    }),
    given(
        "I am allowed {int} chance(s)",
        "Sets how many misses lose at hangman.",
        |world, call| {
            let chances = call.value(0)?;
            set(world, |settings| settings.chances(chances))
        },
    ),
    given(
        "the option {string} is {string}",
        "Sets any option by its key, also one of your own game.",
        |world, call| set(world, |settings| settings.set(call.text(0), call.text(1).to_owned())),
    ),
];

fn set(world: &mut World, change: impl FnOnce(Settings) -> Settings) -> Check {
    world.setup()?.change(change);
    Ok(())
}

fn seat_computer(world: &mut World, call: &Call<'_>, level: Level) -> Check {
    let who = call.arguments.last().cloned().unwrap_or_default();
    world.setup()?.computers.push((who, Player::computer(level)));
    Ok(())
}

/// A table's cells, one a line.
pub(super) fn lines(call: &Call<'_>) -> String {
    call.rows().map(|row| row.join("\n")).collect::<Vec<_>>().join("\n")
}
