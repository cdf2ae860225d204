//! Settings. They apply in any order before the first move.

use cucumber::gherkin::Step;
use cucumber::given;
use parlour_engine::wording::quoted;
use parlour_engine::{Level, Player, Settings};

use super::parameters::{
    AnyPlayer, ComputerLevel, Count, GameName, How, Letters, PlayerName, Text, Title,
};
use super::{Outcome, drawings, lines};
use crate::world::GameWorld;

/// Chooses the game. A scenario that names none plays tic-tac-toe. After a move has been played,
/// this starts another game.
#[given(expr = "(I start )a( new) game of {game}{how}")]
fn game_of(world: &mut GameWorld, game: GameName, how: How) -> Outcome {
    let unquoted =
        [" between ", " with ", " played by "].iter().any(|joint| game.0.contains(joint));
    if unquoted && let Err(cause) = world.catalog.find(&game.0) {
        let form = "between \"Jim\" and \"Bob\", or with the secret word \"crane\"";
        return Err(format!("{cause} Names and words go in quotes: {form}.").into());
    }
    let plan = world.setup_game(&game.0);
    if let Some(level) = how.computer {
        plan.computers.push((None, Player::computer(level.parse()?)));
    }
    if how.hard_mode {
        plan.change(|settings| settings.hard_mode(true));
    }
    for (key, value) in how.options {
        plan.change(|settings| settings.set(key, value));
    }
    Ok(())
}

/// The same, for the four bundled games.
#[given(expr = "(I start )a( new) {title} game{how}")]
#[given(expr = "a(n)( new)( empty) {title} board{how}")]
#[given(expr = "I/we am/are playing( a game of) {title}{how}")]
fn titled_game(world: &mut GameWorld, title: Title, how: How) -> Outcome {
    game_of(world, GameName(title.0), how)
}

/// Starts the scenario's game afresh, without the settings of one that has been played.
#[given(expr = "(I start )a(n)( new)( empty) game/board/grid")]
fn new_game(world: &mut GameWorld) {
    let game = world.plan.game.clone();
    world.setup_game(&game);
}

/// Seats two people. The first has X or R.
#[given(expr = "(I start )a( new) game of {game} between {text} and {text}")]
fn game_between(world: &mut GameWorld, game: GameName, first: Text, second: Text) {
    world.setup_game(&game.0).names = vec![first.0, second.0];
}

/// Seats three people.
#[given(expr = "(I start )a( new) game of {game} between {text}, {text} and {text}")]
fn game_between_three(world: &mut GameWorld, game: GameName, a: Text, b: Text, c: Text) {
    world.setup_game(&game.0).names = vec![a.0, b.0, c.0];
}

/// Seats one person.
#[given(expr = "(I start )a( new) game of {game} played by {text}")]
fn game_played_by(world: &mut GameWorld, game: GameName, name: Text) {
    world.setup_game(&game.0).names = vec![name.0];
}

/// Starts a word game on the host's word.
#[given(
    expr = "(I start )a( new) game of {game}{how} with( the)( secret)/where( the)( secret) word( is)/secret( is)/answer( is) {text}{how}"
)]
fn game_with_secret(
    world: &mut GameWorld,
    game: GameName,
    how: How,
    word: Text,
    more: How,
) -> Outcome {
    game_of(world, GameName(game.0.clone()), how)?;
    secret(world, Letters(word.0));
    game_of(world, game, more)
}

/// The same, for Wordle and hangman.
#[given(
    expr = "(I start )a( new) {title} game{how} with( the)( secret)/where( the)( secret) word( is)/secret( is)/answer( is) {text}{how}"
)]
#[given(
    expr = "I am playing {title}{how} with( the)( secret)/and( the)( secret) word( is)/secret( is)/answer( is) {text}{how}"
)]
fn titled_game_with_secret(
    world: &mut GameWorld,
    title: Title,
    how: How,
    word: Text,
    more: How,
) -> Outcome {
    game_with_secret(world, GameName(title.0), how, word, more)
}

/// Sets the word to be guessed.
#[given(expr = "the( secret)( hidden) word/secret/answer is {letters}")]
fn secret(world: &mut GameWorld, word: Letters) {
    set(world, |settings| settings.secret(word.0));
}

/// Says which player "I" am in checks such as "I win". Without it, I am the only person, or else
/// the player for whom I first moved.
#[given(expr = "I am( playing as) {name}")]
fn i_am(world: &mut GameWorld, name: PlayerName) {
    world.me = Some(name.0);
}

/// Chooses the first mover.
#[given(expr = "{player} go(es)/move(s)/play(s)/start(s) first")]
fn first_mover(world: &mut GameWorld, player: AnyPlayer) {
    world.setup().first = Some(player.0);
}

/// Leaves the first move to the seed.
#[given(expr = "the first mover is drawn at random")]
fn random_first_mover(world: &mut GameWorld) {
    set(world, Settings::random_first);
}

/// Gives a seat to the perfect player. It moves when a step says so.
#[given(expr = "the computer plays( as)/is {name}")]
fn perfect_computer(world: &mut GameWorld, name: PlayerName) {
    computer(world, ComputerLevel(Level::Perfect), name);
}

/// Gives a seat to the computer at a level.
#[given(expr = "the {level} computer plays( as)/is {name}")]
fn computer(world: &mut GameWorld, level: ComputerLevel, name: PlayerName) {
    world.setup().computers.push((Some(name.0), Player::computer(level.0)));
}

/// Fixes everything left to chance. Without this step the seed is 0.
#[given(expr = "the seed is {int}")]
fn seed_is(world: &mut GameWorld, seed: String) -> Outcome {
    let seed =
        seed.parse().map_err(|cause| format!("{} cannot be used: {cause}", quoted(&seed)))?;
    set(world, |settings| settings.seed(seed));
    Ok(())
}

/// Starts from a drawn board, top row first, with . or nothing in an empty cell.
#[given(expr = "the( following) grid(:)/board(:)")]
#[given(expr = "the grid/board is(:)")]
#[given(expr = "the grid/board looks like( this)(:)")]
fn grid(world: &mut GameWorld, step: &Step) {
    world.setup();
    let rows = drawings::drawn_on(world.board().as_ref(), step);
    set(world, |settings| settings.grid(rows.join("/")));
}

/// Makes Wordle guesses use every clue.
#[given(expr = "hard mode is( turned)( switched) on/enabled")]
fn hard_mode(world: &mut GameWorld) {
    set(world, |settings| settings.hard_mode(true));
}

/// Plays from these words, one a row.
#[given(expr = "the word list( is)(:)")]
fn word_list(world: &mut GameWorld, step: &Step) {
    set(world, |settings| settings.set("words", lines(step)));
}

/// Lets these words be guessed at Wordle, though none is ever the secret.
#[given(expr = "the other guesses(:)")]
fn other_guesses(world: &mut GameWorld, step: &Step) {
    set(world, |settings| settings.set("guesses", lines(step)));
}

/// Plays the daily word of that date.
#[given(expr = "the date is {letters}")]
fn date_is(world: &mut GameWorld, date: Letters) -> Outcome {
    let date = date.0.parse()?;
    set(world, |settings| settings.date(date));
    Ok(())
}

/// Sets Wordle's number of guesses, or how many misses lose at hangman.
#[given(expr = "I am allowed {count} chance(s)/guess(es)/life/lives")]
#[given(expr = "I( only)( still) have( only) {count} chance(s)/guess(es)/life/lives")]
fn chances_allowed(world: &mut GameWorld, chances: Count) {
    set(world, |settings| settings.chances(chances.0));
}

pub(super) fn set(world: &mut GameWorld, change: impl FnOnce(Settings) -> Settings) {
    world.setup().change(change);
}
