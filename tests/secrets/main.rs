//! Games with chance, hands, sealed moves and several players, in every place that shows a game.
//! `tests/browser/hands.py` has the web app.

#![cfg(all(feature = "cli", feature = "spec"))]

mod cards;
mod chance;
#[path = "../../examples/reversi/discs.rs"]
mod discs;
mod leaks;
#[path = "../../examples/liars-dice/game.rs"]
mod liars_dice;
mod players;
#[path = "../../examples/reversi/game.rs"]
mod reversi;
mod screens;
mod sealed;
mod steps;
mod throws;

use parlour::{AnyMatch, Catalog, Match, Seat, Settings};

use liars_dice::LiarsDice;

const A: Seat = Seat::FIRST;
const B: Seat = Seat::SECOND;
const C: Seat = Seat::new(2);

fn catalog() -> Catalog {
    Catalog::empty().with::<LiarsDice>().with::<throws::Throws>()
}

/// Liar's Dice, in which each player's dice all show one face: 1 for A, 2 for B and so on.
fn dealt(players: usize) -> Settings {
    Settings::new().seed(7).seats(players).rolls((1..=players).flat_map(|face| [face; 5]))
}

fn after(settings: &Settings, moves: &str) -> Match<LiarsDice> {
    let mut game = Match::start(settings).unwrap();
    moves.split_whitespace().for_each(|text| game.play(text).unwrap());
    game
}

fn why_not_undone(game: &mut dyn AnyMatch) -> String {
    game.undo().unwrap_err().field("reason").unwrap().to_string()
}

#[test]
fn the_glossarys_examples_pass_where_a_game_rolls_dice_or_keeps_a_score() {
    let catalog = Catalog::standard().with::<LiarsDice>().with::<reversi::Reversi>();
    let examples = parlour::spec::Spec::new("crates/spec/src/steps/examples.feature");
    assert_eq!(examples.catalog(catalog).run(), std::process::ExitCode::SUCCESS);
}
