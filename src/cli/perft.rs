//! `parlour perft`

use std::io::{self, Write};
use std::process::ExitCode;

use clap::ArgMatches;
use indicatif::ProgressBar;
use parlour_engine::{Catalog, GameInfo, Settings};

use super::{GameNames, Outcome, Usage, options};

#[derive(clap::Args)]
pub(super) struct PerftArgs {
    /// The game. What it leaves to chance is drawn with seed 0
    #[arg(value_parser = GameNames::default())]
    game: GameInfo,
    /// The number of moves
    depth: u8,
}

pub(super) fn run(
    PerftArgs { game, depth }: PerftArgs,
    flags: &ArgMatches,
    catalog: &Catalog,
) -> Outcome {
    let settings = options::apply(flags, catalog, &game, Settings::new().seed(0))?;
    let (start, progress) =
        (catalog.start(game.name, &settings).map_err(Usage::new)?, ProgressBar::no_length());
    let total = start.perft(depth, &|done, parts| {
        progress.set_length(parts);
        progress.set_position(done);
    });
    progress.finish_and_clear();
    writeln!(io::stdout(), "{}, move sequences of length {depth}: {total}", game.name)?;
    Ok(ExitCode::SUCCESS)
}
