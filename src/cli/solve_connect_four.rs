//! `parlour solve connect-four`

use std::io::{self, BufRead, Cursor, IsTerminal, Write};
use std::num::NonZeroU8;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::builder::TypedValueParser;
use indicatif::{ProgressBar, ProgressStyle};
use parlour_engine::bots::connect_four::Solver;
use parlour_engine::games::ConnectFour;
use parlour_engine::{Game, Status, input};
use parlour_play::lines::{Line, read_line};

use super::{Outcome, voice};

const LINE_KIBIBYTES: usize = 64;
const FILE_MEBIBYTES: usize = 256;
/// Stands for the empty board among moves, and for a full column among scores.
const NONE: &str = "-";

#[derive(clap::Args)]
#[command(after_help = "\
Each line starts with the columns played so far, such as 4453, or - for the empty board. The rest \
of the line is ignored, and so are blank lines. Three or more columns can also stand apart, as in \
4 4 5 or 4,4,5. The output is MOVES SCORE. The score is for the \
side to move: 0 for a draw, otherwise 22 less the winner's discs at the end, negative for a loss.")]
pub(super) struct SolveArgs {
    /// A file of positions, up to 256 MiB [default: standard input]
    file: Option<PathBuf>,
    /// Also print the score of playing each column, 1 to 7, with - for a full one
    #[arg(long)]
    columns: bool,
    /// Search even the positions that the opening book holds
    #[arg(long)]
    no_book: bool,
    #[command(flatten)]
    threads: Threads,
}

#[derive(clap::Args)]
pub(super) struct Threads {
    /// How many threads share a search, up to 255 [default: one for each core]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..).try_map(NonZeroU8::try_from))]
    threads: Option<NonZeroU8>,
}

impl Threads {
    pub(super) fn solver(&self) -> Solver {
        let threads = self.threads.map(Into::into).or(std::thread::available_parallelism().ok());
        threads.map_or_else(Solver::new, |threads| Solver::new().threads(threads))
    }
}

pub(super) fn run(args: SolveArgs) -> Outcome {
    let solver = args.threads.solver();
    let solver = if args.no_book { solver.without_book() } else { solver };
    let mut source: Box<dyn BufRead> = match &args.file {
        Some(path) => match parlour_files::read(path, FILE_MEBIBYTES) {
            Ok(text) => Box::new(Cursor::new(text)),
            Err(error) => return Err(format!("cannot read {}: {error}", path.display()).into()),
        },
        None => Box::new(io::stdin().lock()),
    };
    // While a person types, nothing may spin, so each of their lines gets a spinner of its own.
    let typed = args.file.is_none() && io::stdin().is_terminal();
    let lasting = (!typed).then(spinner);

    for number in 1.. {
        let Some(line) = read_line(&mut source, LINE_KIBIBYTES << 10)? else { break };
        let progress = lasting.clone().unwrap_or_else(spinner);
        progress.set_position(number);
        match position(&line) {
            Ok(None) => {}
            Ok(Some((moves, game))) => {
                if moves.len() == 1 && is_cut_short(&line.text) {
                    let note = format!(
                        "note: line {number} is read as {moves}, since not all of it is columns."
                    );
                    progress.suspend(|| voice::say(note));
                }
                let scores = scores(&solver, &game, args.columns);
                progress.suspend(|| writeln!(io::stdout(), "{moves} {scores}"))?;
            }
            Err(cause) => progress.suspend(|| voice::error(format_args!("line {number}: {cause}"))),
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} Solving line {pos} ({elapsed})");
    let spinner = ProgressBar::new_spinner().with_style(style.expect("the template is valid"));
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    spinner
}

/// A line's moves and the game that they lead to; `None` if it is blank.
fn position(line: &Line) -> Result<Option<(String, ConnectFour)>, String> {
    let text = input::tidy(&line.text);
    if text.contains('\r') {
        return Err("a carriage return alone does not end a line. Use LF or CRLF.".to_owned());
    }
    if line.too_long {
        return Err(format!("the line is over {LINE_KIBIBYTES} KiB."));
    }
    // Two could be a move and its score, as in `4 1`; three are moves.
    let parts: Vec<&str> = text
        .split(|c: char| c == ',' || c.is_whitespace())
        .filter(|count| !count.is_empty())
        .collect();
    let moves =
        match (parts.len() >= 3 || text.contains(',')) && parts.iter().copied().all(is_column) {
            true => Some(parts.concat()),
            false => text.split_whitespace().next().map(str::to_owned),
        };
    moves.map(|moves| replay(&moves).map(|game| (moves, game))).transpose()
}

fn is_column(text: &str) -> bool {
    text.len() == 1 && ConnectFour::default().parse(text).is_ok()
}

/// Whether a line that was read as one move begins like several.
fn is_cut_short(line: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().take(3).collect();
    words.len() == 3 && is_column(words[1])
}

/// The game after `moves`, if they are legal and nobody has won.
fn replay(moves: &str) -> Result<ConnectFour, String> {
    let mut game = ConnectFour::default();
    for (number, digit) in (1..).zip(moves.chars()).filter(|_| moves != NONE) {
        let played = game.parse(&digit.to_string()).and_then(|column| game.play(column));
        played.map_err(|refusal| format!("move {number}: {refusal}"))?;
        if let Status::Won(_) = game.status() {
            return Err(format!("move {number} wins the game, so nothing is left to solve."));
        }
    }
    Ok(game)
}

fn scores(solver: &Solver, game: &ConnectFour, by_column: bool) -> String {
    if !by_column {
        return solver.score(game).to_string();
    }
    let (mut texts, scores) = ([NONE; 7].map(String::from), solver.column_scores(game));
    for (column, score) in &scores {
        texts[column.number() - 1] = score.to_string();
    }
    let best = scores.iter().map(|&(_, score)| score).max().unwrap_or_else(|| solver.score(game));
    format!("{best} {}", texts.join(" "))
}
