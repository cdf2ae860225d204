//! `parlour play`

use std::process::ExitCode;

use clap::ArgMatches;
use parlour_engine::words::SECRET;
use parlour_engine::{Catalog, Clock, GameInfo, Level, Player, Settings};
use parlour_play::policy;
use parlour_play::policy::secret::Obstacle;

use super::{GameNames, Outcome, Usage, options, room};

#[derive(clap::Args)]
pub(super) struct PlayArgs {
    /// The game
    #[arg(value_parser = GameNames::default())]
    game: GameInfo,
    /// Your opponent. In a word game, the computer guesses while you watch
    #[arg(long, value_enum, ignore_case = true)]
    vs: Option<Opponent>,
    /// How well the computer plays: random, easy, medium, hard or perfect [default: its best]
    #[arg(long)]
    level: Option<Level>,
    /// How many play, in a game that takes more than one number [default: the fewest]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// Who moves first: a mark, such as O, or "random"
    #[arg(long, value_name = "MARK")]
    first: Option<String>,
    /// Fix everything left to chance, so that the game repeats
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Add the game to this feature file, as a scenario
    #[cfg(feature = "spec")]
    #[arg(long, value_name = "FILE")]
    record: Option<std::path::PathBuf>,
    #[command(flatten)]
    face: room::FaceArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Opponent {
    Person,
    Computer,
}

pub(super) fn run(args: PlayArgs, flags: &ArgMatches, catalog: &Catalog) -> Outcome {
    let settings = options::apply(flags, catalog, &args.game, args.settings()?)?;
    let mut game = catalog.start(args.game.name, &settings).map_err(Usage::new)?;
    if args.level.is_some_and(|level| level > game.strongest_level()) {
        let strongest = game.strongest_level();
        super::voice::say(format_args!(
            "note: in this game the computer's best level is {strongest}."
        ));
    }
    if let Some(obstacle) = Obstacle::of(&*game) {
        let secret: String = settings.read_given(&SECRET)?.unwrap_or_default();
        super::voice::say(format_args!("note: {}", obstacle.message(&secret)));
    }
    #[cfg(feature = "spec")]
    let recording = args.record.as_deref().map(parlour_spec::Recording::prepare).transpose()?;
    game.set_clock(Clock::system());
    #[cfg_attr(not(feature = "spec"), expect(unused_variables, reason = "they are for recording"))]
    let (game, events) = room::play_one(game, &args.face)?;
    #[cfg(feature = "spec")]
    if let Some(recording) = recording {
        let place = recording.add(catalog, &*game, &events)?;
        super::voice::say(format_args!("Recorded as {place}"));
    }
    Ok(ExitCode::SUCCESS)
}

impl PlayArgs {
    fn settings(&self) -> Result<Settings, Usage> {
        let count = self.players.unwrap_or(self.game.fewest_players);
        let mut settings =
            Settings::new().seats(policy::check_players(&self.game, count).map_err(Usage::new)?);
        match (self.vs, self.level) {
            (Some(Opponent::Person), Some(_)) => {
                return Err(Usage::new("--level is for a game against the computer."));
            }
            (Some(Opponent::Computer), level) | (None, level @ Some(_)) => {
                let others = self.game.seats().take(count).skip(usize::from(count > 1));
                for seat in others {
                    settings =
                        settings.player(seat, Player::computer(level.unwrap_or(Level::Perfect)));
                }
            }
            _ => {}
        }
        if let Some(first) = &self.first {
            settings = settings.first_by_mark(&self.game, first).map_err(Usage::new)?;
        }
        if let Some(seed) = self.seed {
            settings = settings.seed(seed);
        }
        Ok(settings)
    }
}
