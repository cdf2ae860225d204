//! A computer player for any game with nothing hidden.

use super::look_ahead::Outlook;
use super::monte_carlo;
use crate::engine::{Dice, Game, Level};

/// Chooses a move in a two-player game with nothing hidden and no chance. For any other, there is
/// [`ismcts`](super::ismcts).
///
/// It first tries every line of play a little way ahead, and so wins as soon as it sees how and
/// loses as late as it can. Among the moves that this leaves, Monte Carlo tree search picks the one
/// that does best in games played out with `dice`.
///
/// | level | sees ahead | plays out, in moves |
/// | --- | --- | --- |
/// | easy | 1 move | 1,200 |
/// | medium | 2 moves | 12,000 |
/// | hard | 4 moves, within 100,000 positions | 120,000 |
/// | perfect | to the end, within five million positions | 120,000 |
///
/// All limits count work and not time, so the same dice give the same move on every machine. Where
/// perfect sees to the end, it takes the first of the best [`Game::moves`]. A game that is too deep
/// for that should say so in [`Game::strongest_level`].
///
/// ```
/// # use parlour_engine as parlour;
/// use parlour::{Dice, Level, Seat, bots, games::TicTacToe};
///
/// let game = TicTacToe::from_grid("XX./OO./...", Seat::FIRST)?;
/// let winning = bots::search(&game, Level::Easy, &mut Dice::new(1));
/// assert_eq!(winning.map(|position| position.number()), Some(3));
/// # Ok::<(), parlour::SetupError>(())
/// ```
pub fn search<G: Game>(game: &G, level: Level, dice: &mut Dice) -> Option<G::Move> {
    let level = level.min(game.strongest_level());
    let budget = match level {
        Level::Random => return game.random_move(dice),
        Level::Easy => 1_200,
        Level::Medium => 12_000,
        Level::Hard | Level::Perfect => 120_000,
    };
    let outlook = Outlook::of(game, level)?;
    if outlook.is_settled || outlook.best.len() == 1 {
        return outlook.pick(level, dice);
    }
    monte_carlo::choose(game, outlook.best, budget, dice)
}
