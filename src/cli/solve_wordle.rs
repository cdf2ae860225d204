//! `parlour solve wordle`

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::builder::TypedValueParser;
use indicatif::{ProgressBar, ProgressStyle};

use super::{Outcome, Usage, voice};
use crate::bots::wordle::{Plan, SolveError, Solver};
use crate::engine::wording::{counted, printable, quoted};
use crate::games::wordle::LENGTH;
use crate::text_file;
use crate::words::list::LARGEST_MIB;
use crate::words::{Word, WordList};

/// How many of a file's bad lines are named one by one.
const NAMED_LINES: usize = 100;

/// The steps of the progress bar.
const STEPS: u64 = 1_000;

#[derive(clap::Args)]
pub(super) struct SolveArgs {
    /// The possible secrets, a word a line [default: the bundled answers]
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// The other words that may be guessed [default: the bundled guesses, or none with --answers]
    #[arg(long, value_name = "FILE")]
    guesses: Option<PathBuf>,
    /// The first guess [default: the best of the ten most promising]
    #[arg(long, value_name = "WORD")]
    opener: Option<Word>,
    /// Make every guess use every clue
    #[arg(long)]
    hard: bool,
    /// How many threads search, up to 1024
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024).try_map(|it| NonZeroUsize::try_from(usize::from(it))))]
    threads: NonZeroUsize,
    /// Also print the guesses that find each answer, a game a line
    #[arg(long)]
    games: bool,
}

pub(super) fn run(args: SolveArgs) -> Outcome {
    let read = |path: &Option<PathBuf>| path.as_deref().map(read).transpose();
    let (answers, guesses) = (read(&args.answers)?, read(&args.guesses)?);
    let guesses = guesses.or_else(|| answers.clone()).unwrap_or_else(WordList::wordle_guesses);
    let answers = answers.unwrap_or_else(WordList::wordle_answers);
    let mut solver = Solver::new(&answers, &guesses).hard_mode(args.hard).threads(args.threads);
    if let Some(opener) = &args.opener {
        solver = solver.opener(opener.clone());
    }

    let style =
        ProgressStyle::with_template("{spinner} searching {wide_bar} {percent}% {elapsed}")?;
    let bar = ProgressBar::new(STEPS).with_style(style);
    bar.enable_steady_tick(Duration::from_millis(200));
    let solved = solver.solve(|share| bar.set_position((share * STEPS as f64) as u64));
    bar.finish_and_clear();

    match solved {
        Ok(plan) => print(&plan, &args)?,
        Err(error @ SolveError::UnknownOpener(_)) => return Err(Usage::new(error).into()),
        Err(error) => return Err(error.into()),
    }
    Ok(ExitCode::SUCCESS)
}

/// Reads a list. A line that is left out changes the total, so each is an error with its number.
fn read(path: &Path) -> Result<WordList, String> {
    let name = printable(&path.to_string_lossy());
    let text = text_file::read(path, LARGEST_MIB).map_err(|cause| format!("{name}: {cause}"))?;
    let is_bad = |line: &str| {
        !line.trim().is_empty() && !line.parse().is_ok_and(|word: Word| word.has_length(LENGTH))
    };
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let mut bad = (1..).zip(lines).filter(|(_, line)| is_bad(line));
    for (number, line) in bad.by_ref().take(NAMED_LINES) {
        let line = quoted(line.trim());
        voice::error(format_args!("{name}, line {number}: {line} is not a word of five letters"));
    }
    if let more @ 1.. = bad.count() {
        voice::error(format_args!("{name}: {} like these", counted(more, "more line")));
    }
    let list = text.parse().map(|list: WordList| list.of_length(LENGTH)).ok();
    let list = list.filter(|list| !list.words().is_empty());
    list.ok_or_else(|| format!("{name}: no line is a word of five letters"))
}

fn print(plan: &Plan, args: &SolveArgs) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    if args.games {
        for game in plan.games() {
            let guesses: Vec<&str> = game.iter().map(|clue| clue.word().as_str()).collect();
            writeln!(out, "{}", guesses.join(" "))?;
        }
    }
    let chosen = if args.opener.is_none() { " (the best of the most promising)" } else { "" };
    writeln!(out, "opener {}{chosen}", plan.opener())?;
    writeln!(out, "guesses  games")?;
    for (guesses, games) in (1..).zip(plan.distribution()) {
        writeln!(out, "{guesses:7} {games:6}")?;
    }
    let (games, total) = (plan.games().len(), plan.total());
    writeln!(out, "played and won {}", counted(games, "game"))?;
    writeln!(out, "mean {:.4}", total as f64 / games as f64)?;
    writeln!(out, "total {total}")?;
    out.flush()
}
