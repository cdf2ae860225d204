//! Seeded games that are aimed at the edges of the rules, where uniform play seldom gets.
//!
//! Generators only choose moves. The engine supplies the expected results.

mod board;
mod hangman;
mod wordle;

use parlour_engine::games::{ConnectFour, Hangman, TicTacToe, Wordle};
use parlour_engine::{Dice, Game};

use super::house::House;
use super::trace::Trace;

/// Games with one aim. A comparison ends at its first difference, so each hazard has games of its
/// own, and one fault does not hide another.
pub(super) struct Family {
    pub(super) name: &'static str,
    pub(super) traces: Vec<Trace>,
}

pub(super) fn families(house: &House, seed: u64) -> Vec<Family> {
    let dice = &mut Dice::new(seed);
    let families = match house.game {
        game if game == TicTacToe::INFO => board::families::<TicTacToe>(house, dice),
        game if game == ConnectFour::INFO => board::families::<ConnectFour>(house, dice),
        game if game == Wordle::INFO => wordle::families(house, dice),
        game if game == Hangman::INFO => hangman::families(house, dice),
        _ => None,
    };
    let families = families.into_iter().flatten().filter(|(_, traces)| !traces.is_empty());
    families.map(|(name, traces)| Family { name, traces }).collect()
}

/// Each family's name and games. `None` if the house's game cannot be had as its own type.
type Families = Option<Vec<(&'static str, Vec<Trace>)>>;

fn shuffled<T>(mut items: Vec<T>, dice: &mut Dice) -> Vec<T> {
    for last in (1..items.len()).rev() {
        items.swap(last, dice.below(last + 1));
    }
    items
}
