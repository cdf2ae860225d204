//! `parlour perft`

use std::io::{self, Write};
use std::process::ExitCode;

use indicatif::ProgressBar;

use super::Outcome;
use crate::engine::{Game, GameInfo, Match, Settings};
use crate::games::{ConnectFour, Hangman, TicTacToe, Wordle};

/// The work is shown as the positions at this depth, one tick each.
const SHOWN_DEPTH: u8 = 2;

#[derive(clap::Args)]
pub(super) struct PerftArgs {
    /// The game. A word game is played with seed 0
    #[arg(value_parser = super::play::GameNames)]
    game: GameInfo,
    /// The number of moves
    depth: u8,
}

pub(super) fn run(PerftArgs { game, depth }: PerftArgs) -> Outcome {
    match game {
        TicTacToe::INFO => report::<TicTacToe>(depth),
        ConnectFour::INFO => report::<ConnectFour>(depth),
        Wordle::INFO => report::<Wordle>(depth),
        _ => report::<Hangman>(depth),
    }
}

fn report<G: Game>(depth: u8) -> Outcome {
    let game = Match::<G>::start(&Settings::new().seed(0))?.game().clone();
    let shown = if depth > SHOWN_DEPTH { SHOWN_DEPTH } else { 0 };
    let progress = ProgressBar::new(walk(&game, shown, &|_| 1));
    let total = walk(&game, shown, &|game| {
        progress.inc(1);
        walk(game, depth - shown, &|_| 1)
    });
    progress.finish_and_clear();
    writeln!(io::stdout(), "{}, move sequences of length {depth}: {total}", G::INFO.name)?;
    Ok(ExitCode::SUCCESS)
}

/// Adds up `leaf` over every game that is `depth` moves on.
fn walk<G: Game>(game: &G, depth: u8, leaf: &impl Fn(&G) -> u64) -> u64 {
    if depth == 0 {
        return leaf(game);
    }
    let after = |mv| {
        let mut next = game.clone();
        next.play(mv).map_or(0, |_| walk(&next, depth - 1, leaf))
    };
    game.moves().map(after).sum()
}
