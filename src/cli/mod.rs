//! The `parlour` command: arguments in, calls to the rest of the crate out.

mod book;
#[cfg(feature = "spec")]
mod built_in;
mod calendar;
mod clues;
mod game_names;
mod hunspell;
mod import;
mod options;
mod perft;
mod play;
mod players;
mod review;
mod room;
#[cfg(feature = "web")]
mod serve;
mod solve_connect_four;
mod solve_wordle;
#[cfg(feature = "spec")]
mod spec;
mod stopper;
mod suggest;
#[cfg(feature = "spec")]
mod verify;
mod voice;
mod word_file;

use std::error::Error;
use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use parlour_engine::games::{ConnectFour, Wordle};
use parlour_engine::wording::{all_of, capitalised};
use parlour_engine::{Catalog, Game};

use game_names::GameNames;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// How a command ends. An error is printed, and the exit status is then 1.
type Outcome = Result<ExitCode, Box<dyn Error + Send + Sync>>;

#[derive(Parser)]
#[command(name = "parlour", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    room: room::RoomArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Play one game, as guests
    Play(play::PlayArgs),
    /// Serve the games to browsers
    #[cfg(feature = "web")]
    Serve(serve::ServeArgs),
    /// Run scenarios, and write their report
    #[cfg(feature = "spec")]
    Spec(spec::SpecArgs),
    /// Hold a program of your own to parlour's rules, and show the shortest games that differ
    #[cfg(feature = "spec")]
    Verify(verify::VerifyArgs),
    /// Answer the requests of `verify` with parlour's own rules, as a model for an adapter
    Referee,
    /// Manage players' accounts
    Players(players::PlayersArgs),
    /// Speak JSON Lines on stdin and stdout, for a program in any language
    Engine,
    /// Suggest the next guess in a game of Wordle that is played elsewhere
    Suggest(suggest::SuggestArgs),
    /// Go through a game move by move, beside the best moves
    Review(review::ReviewArgs),
    /// Solve a game exactly
    #[command(subcommand)]
    Solve(Solve),
    /// Count the move sequences of a given length
    Perft(perft::PerftArgs),
    /// Make the Connect Four opening book
    Book(book::BookArgs),
    /// Print a completion script for your shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Subcommand)]
enum Solve {
    /// Score positions, read as a move string a line
    ConnectFour(solve_connect_four::SolveArgs),
    /// Find the fewest total guesses over every answer
    Wordle(solve_wordle::SolveArgs),
}

/// Runs the `parlour` command with this process's arguments. The exit status
/// is 0 when done, 1 on failure and 2 for wrong usage.
pub fn main() -> ExitCode {
    run_as("parlour".to_owned(), Catalog::standard())
}

/// The same for a program of your own: the games room, `play`, `serve`, `engine`, `spec` and
/// `perft`, on the games of `catalog`.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     parlour::cli::run(parlour::Catalog::empty().with::<parlour::games::Hangman>())
/// }
/// ```
pub fn run(catalog: Catalog) -> ExitCode {
    let program = std::env::args_os().next().unwrap_or_default();
    let name = std::path::Path::new(&program).file_stem().unwrap_or("parlour".as_ref());
    run_as(name.to_string_lossy().into_owned(), catalog)
}

/// The command line, with the catalog's games and their options in it.
fn command(name: &str, catalog: &Catalog) -> clap::Command {
    let games = capitalised(&all_of(catalog.games().map(|game| game.title)));
    let has = |game| catalog.games().any(|own| own == game);
    let with_games = |command: clap::Command, catalog: &Catalog| {
        let command = command.mut_args(|argument| {
            if argument.get_id() == "game" {
                argument.value_parser(GameNames(catalog.clone()))
            } else {
                argument
            }
        });
        options::add_flags(command, catalog)
    };
    Arguments::command()
        .name(name.to_owned())
        .version(if name == "parlour" {
            VERSION.to_owned()
        } else {
            format!("(on parlour {VERSION})")
        })
        .about(format!("{games}. With no command, opens the games room"))
        .mut_subcommands(|command| match command.get_name() {
            "play" | "perft" => with_games(command, catalog),
            "suggest" => options::hide(with_games(command, &suggest::games()), &["secret", "date"])
                .hide(!has(Wordle::INFO)),
            "review" => options::hide(
                with_games(command, &review::games()),
                &["width", "height", "line", "exact"],
            )
            .hide(!review::games().games().any(has)),
            "solve" => command.hide(!has(ConnectFour::INFO) && !has(Wordle::INFO)),
            "verify" | "referee" => command.hide(!Catalog::standard().games().any(has)),
            "book" => command.hide(!has(ConnectFour::INFO)),
            _ => command,
        })
}

fn run_as(name: String, catalog: Catalog) -> ExitCode {
    let parsed = command(&name, &catalog).try_get_matches_from(words());
    let (arguments, matches) =
        match parsed.and_then(|matches| Ok((Arguments::from_arg_matches(&matches)?, matches))) {
            Ok(parsed) => parsed,
            Err(answer) => {
                let outcome = answer.print().and_then(|()| io::Write::flush(&mut io::stdout()));
                return if answer.use_stderr() {
                    #[cfg(feature = "spec")]
                    if words().get(1).is_some_and(|command| command == "verify") {
                        voice::say(verify::TIP);
                    }
                    ExitCode::from(2)
                } else {
                    status(outcome.map(|()| ExitCode::SUCCESS).map_err(Into::into), true)
                };
            }
        };
    let only_prints = matches!(
        arguments.command,
        Some(
            Command::Solve(_)
                | Command::Suggest(_)
                | Command::Review(_)
                | Command::Perft(_)
                | Command::Completions { .. }
        )
    );
    let flags: &ArgMatches = matches.subcommand().map_or(&matches, |(_, flags)| flags);
    let outcome = match arguments.command {
        None => room::run(arguments.room, catalog),
        Some(Command::Play(args)) => play::run(args, flags, &catalog),
        #[cfg(feature = "web")]
        Some(Command::Serve(args)) => serve::run(args, catalog),
        #[cfg(feature = "spec")]
        Some(Command::Spec(args)) => args.run(&name, &catalog),
        #[cfg(feature = "spec")]
        Some(Command::Verify(args)) => verify::run(args, &name),
        Some(Command::Players(args)) => players::run(args, &catalog),
        Some(Command::Solve(Solve::ConnectFour(args))) => solve_connect_four::run(args),
        Some(Command::Solve(Solve::Wordle(args))) => solve_wordle::run(args),
        Some(Command::Suggest(args)) => suggest::run(args, flags),
        Some(Command::Review(args)) => review::run(args, flags),
        Some(Command::Engine) => engine(catalog),
        Some(Command::Referee) => referee(&catalog),
        Some(Command::Perft(args)) => perft::run(args, flags, &catalog),
        Some(Command::Book(args)) => book::run(args),
        Some(Command::Completions { shell }) => completions(shell, &name, &catalog),
    };
    status(outcome, only_prints)
}

/// The process's arguments. After `solve` a game is a subcommand, so it is given its usual name.
fn words() -> Vec<OsString> {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    if let [_, command, game, ..] = &mut words[..]
        && command == "solve"
        && let Ok(found) = Catalog::standard().find(&game.to_string_lossy())
    {
        *game = found.name.into();
    }
    words
}

/// 0 only if all was done and said. But where printing is all there is to do, a reader that has
/// seen enough, such as `head`, is no failure.
fn status(outcome: Outcome, only_prints: bool) -> ExitCode {
    let code = outcome.unwrap_or_else(|error| {
        if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
            return ExitCode::from(u8::from(!only_prints));
        }
        voice::say(format_args!("error: {error}"));
        ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
    });
    if code == ExitCode::SUCCESS && voice::has_failed() { ExitCode::FAILURE } else { code }
}

/// Arguments that parse, but make no sense together.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(String);

impl Usage {
    fn new(cause: impl std::fmt::Display) -> Self {
        Self(cause.to_string())
    }
}

fn engine(catalog: Catalog) -> Outcome {
    parlour_protocol::session::serve(catalog, io::stdin().lock(), io::stdout().lock())?;
    Ok(ExitCode::SUCCESS)
}

fn referee(catalog: &Catalog) -> Outcome {
    parlour_protocol::referee::serve(catalog, io::stdin().lock(), io::stdout().lock())?;
    Ok(ExitCode::SUCCESS)
}

fn completions(shell: clap_complete::Shell, name: &str, catalog: &Catalog) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(name, catalog), name, &mut script);
    io::Write::write_all(&mut io::stdout(), &script)?;
    Ok(ExitCode::SUCCESS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_without_our_games_offers_no_command_that_is_about_them() {
        let command = command("mine", &Catalog::empty());
        let shown = command.get_subcommands().filter(|command| !command.is_hide_set());
        let general = ["play", "serve", "spec", "players", "engine", "perft", "completions"];
        for name in shown.map(clap::Command::get_name) {
            assert!(general.contains(&name), "{name}");
        }
    }
}
