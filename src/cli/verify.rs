//! `parlour verify`

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use parlour_engine::wording::{one_of, printable, quoted};
use parlour_engine::{Catalog, GameInfo, Settings};
use parlour_verify::{House, Verification};

use super::game_names::GameNames;
use super::{Outcome, Usage, options};

const FIRST: &str = "first";
/// For arguments that clap cannot place.
pub(super) const TIP: &str = "Games and options come first, with house rules as --set KEY=VALUE. \
    Then come `--` and the program.";

#[derive(clap::Args)]
#[command(
    after_help = "The program reads a request on each line of its stdin, and answers on a line of its stdout:

  {\"op\":\"new\",\"game\":\"connect-four\"}    {\"ok\":true,\"status\":\"playing\"}
  {\"op\":\"play\",\"input\":\"8\"}             {\"ok\":false,\"code\":\"out-of-range\"}

`parlour referee` is such a program. The exit status is 0 only if the program agrees."
)]
pub(super) struct VerifyArgs {
    /// The games that the program must play [default: whichever it supports]
    #[arg(value_name = "GAME", value_parser = GameNames(Catalog::standard()))]
    games: Vec<GameInfo>,
    /// Write index.html, junit.xml, cucumber.json, messages.ndjson and differences.feature into this folder
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
    /// A house rule of the program: an option of `parlour play`, or `first`
    #[arg(long, value_name = "KEY=VALUE", value_parser = options::pair)]
    set: Vec<(String, String)>,
    /// Choose other generated games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How long one reply may take; the first includes the program's start
    #[arg(long, value_name = "SECONDS", default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=3_600))]
    timeout: u64,
    /// The program and its arguments
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

pub(super) fn run(args: VerifyArgs, program: &str) -> Outcome {
    let VerifyArgs { games, report, set, seed, timeout, command } = args;
    let are_named = !games.is_empty();
    let games: Vec<_> =
        Catalog::standard().games().filter(|game| !are_named || games.contains(game)).collect();
    if let Some((key, _)) = set.iter().find(|(key, _)| !games.iter().any(|game| takes(game, key))) {
        let mut keys: Vec<_> = games.iter().flat_map(keys).collect();
        keys.sort_unstable();
        keys.dedup();
        let titles = one_of(games.iter().map(|game| game.title));
        let cause =
            format!("No game of {titles} has the option {}. Choose {}.", quoted(key), one_of(keys));
        return Err(Usage::new(cause).into());
    }
    // A mark belongs to one game, as any other option may.
    let is_foreign = |game: &GameInfo, (key, mark): &(String, String)| {
        key == FIRST
            && game.seat(mark).is_none()
            && games.iter().any(|other| other.seat(mark).is_some())
    };
    let own = |game| Vec::from_iter(set.iter().filter(|rule| !is_foreign(game, rule)).cloned());
    let houses = games.iter().map(|game| house(game, &own(game))).collect::<Result<_, _>>()?;
    let words = std::env::args_os().skip(1).map(|word| printable(&word.to_string_lossy()));
    let words: Vec<String> = [program.to_owned()].into_iter().chain(words).collect();
    let rerun = shlex::try_join(words.iter().map(String::as_str))?;
    let timeout = Duration::from_secs(timeout);
    let agrees = Verification {
        specification: &super::built_in::BUILT_IN,
        houses,
        are_named,
        seed,
        timeout,
        report,
        command,
        rerun,
    }
    .run()?;
    Ok(ExitCode::from(u8::from(!agrees)))
}

fn keys(game: &GameInfo) -> impl Iterator<Item = &'static str> + use<> {
    game.options.iter().copied().chain((!game.marks.is_empty()).then_some(FIRST))
}

fn takes(game: &GameInfo, key: &str) -> bool {
    keys(game).any(|own| own == key)
}

/// A game with those of the house rules that it takes.
fn house(
    game: &GameInfo,
    set: &[(String, String)],
) -> Result<House, Box<dyn std::error::Error + Send + Sync>> {
    let unusable =
        |cause: &dyn std::fmt::Display| Usage::new(format_args!("For {}: {cause}", game.title));
    let own = set
        .iter()
        .filter(|(key, _)| takes(game, key))
        .map(|(key, value)| (key.as_str(), value.as_str()));
    let (first, others): (Vec<_>, Vec<_>) = own.partition(|(key, _)| *key == FIRST);
    let first = match first[..] {
        [] => None,
        [(_, mark)] => Some(game.seat(mark).ok_or_else(|| {
            unusable(&format_args!(
                "The first mover is {}, not {}.",
                one_of(game.marks),
                quoted(mark)
            ))
        })?),
        _ => return Err(Usage::new("The option \"first\" is given twice.").into()),
    };
    let others = others.into_iter().map(|(key, value)| (key, OsStr::new(value)));
    let settings = options::apply_pairs(others, game, Settings::new())?;
    Ok(House::new(*game, settings, first).map_err(|cause| unusable(&cause))?)
}
