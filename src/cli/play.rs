//! `parlour play`

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::{Outcome, Usage, room, word_file};
use crate::Catalog;
use crate::calendar::today;
use crate::engine::{Clock, Date, Game, GameInfo, Level, Player, Seat, Settings};
use crate::games::{Wordle, wordle};

#[derive(clap::Args)]
pub(super) struct PlayArgs {
    /// The game
    #[arg(value_parser = GameNames)]
    game: GameInfo,
    /// Your opponent. In a word game, the computer guesses while you watch
    #[arg(long, value_enum, ignore_case = true)]
    vs: Option<Opponent>,
    /// How well the computer plays: random, easy, medium, hard or perfect [default: perfect]
    #[arg(long)]
    level: Option<Level>,
    /// Who moves first: a mark, such as O, or "random"
    #[arg(long, value_name = "MARK")]
    first: Option<String>,
    /// The word to be guessed
    #[arg(long, value_name = "WORD")]
    secret: Option<String>,
    /// Play the word of the day: today's, or that of a date such as 2027-01-31
    #[arg(long, value_name = "DATE", conflicts_with = "secret")]
    daily: Option<Option<Date>>,
    /// Wordle: every guess must use every clue
    #[arg(long)]
    hard: bool,
    /// Hangman: how many misses lose [default: the word's length]
    #[arg(long, value_name = "N")]
    chances: Option<usize>,
    /// Your own word list, a word a line, in any language
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Fix everything left to chance, so that the game repeats
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Add the game to this feature file, as a scenario
    #[cfg(feature = "spec")]
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    face: room::FaceArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Opponent {
    Person,
    Computer,
}

/// Takes any name that the catalog does, and offers the usual ones in help and completions.
#[derive(Clone)]
pub(super) struct GameNames;

impl TypedValueParser for GameNames {
    type Value = GameInfo;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        name: &OsStr,
    ) -> Result<GameInfo, clap::Error> {
        let find = |name: String| Catalog::standard().find(&name);
        // For an unknown name, clap says what there is, and what may have been meant.
        let known =
            PossibleValuesParser::new(self.possible_values().into_iter().flatten()).try_map(find);
        find(name.to_string_lossy().into_owned())
            .or_else(|_| known.parse_ref(command, argument, name))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        let names: Vec<_> = Catalog::standard().games().map(|game| game.name.into()).collect();
        Some(Box::new(names.into_iter()))
    }
}

pub(super) fn run(args: PlayArgs) -> Outcome {
    let mut settings = args.settings()?;
    if let Some(path) = &args.words {
        let length = (args.game == Wordle::INFO).then_some(wordle::LENGTH);
        settings = settings.words(word_file::read(path, length)?);
    }
    let mut game = Catalog::standard().start(args.game.name, &settings).map_err(Usage::new)?;
    #[cfg(feature = "spec")]
    let recording = args.record.as_deref().map(crate::spec::Recording::prepare).transpose()?;
    game.set_clock(Clock::system());
    #[cfg_attr(not(feature = "spec"), expect(unused_variables, reason = "they are for recording"))]
    let (game, events) = room::play_one(game, &args.face)?;
    #[cfg(feature = "spec")]
    if let Some(recording) = recording {
        let place = recording.add(&Catalog::standard(), &*game, &events)?;
        super::voice::say(format_args!("Recorded as {place}"));
    }
    Ok(ExitCode::SUCCESS)
}

impl PlayArgs {
    fn settings(&self) -> Result<Settings, Usage> {
        let mut settings = Settings::new();
        match (self.vs, self.level) {
            (Some(Opponent::Person), Some(_)) => {
                return Err(Usage::new("--level is for a game against the computer."));
            }
            (Some(Opponent::Computer), level) | (None, level @ Some(_)) => {
                let seat = self.game.seats().last().unwrap_or(Seat::FIRST);
                settings = settings.player(seat, Player::computer(level.unwrap_or(Level::Perfect)));
            }
            _ => {}
        }
        if let Some(first) = &self.first {
            settings = settings.first_by_mark(&self.game, first).map_err(Usage::new)?;
        }
        if let Some(secret) = &self.secret {
            settings = settings.secret(secret);
        }
        if let Some(date) = self.daily {
            settings = settings.date(date.map_or_else(today, Ok).map_err(Usage::new)?);
        }
        if self.hard {
            settings = settings.hard_mode(true);
        }
        if let Some(chances) = self.chances {
            settings = settings.chances(chances);
        }
        if let Some(seed) = self.seed {
            settings = settings.seed(seed);
        }
        Ok(settings)
    }
}
