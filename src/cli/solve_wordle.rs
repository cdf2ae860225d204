//! `parlour solve wordle`

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use clap::builder::TypedValueParser;
use indicatif::{ProgressBar, ProgressStyle};
use parlour_engine::bots::wordle::{Plan, SolveError, Solver};
use parlour_engine::games::wordle::LENGTH;
use parlour_engine::wording::{counted, printable, quoted};
use parlour_engine::words::entries::entries;
use parlour_engine::words::list::LARGEST_MIB;
use parlour_engine::words::{Language, WordList};
use signal_hook::consts::SIGINT;

use super::{Outcome, Usage, voice};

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
    opener: Option<String>,
    /// Make every guess use every clue
    #[arg(long)]
    hard: bool,
    /// Whose letters the lists have, as a tag such as es
    #[arg(long, value_name = "TAG", requires = "answers")]
    language: Option<Language>,
    /// Stop searching after this many seconds, as Ctrl-C does, and print the best strategy so far
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// How many threads search, up to 1024
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024).try_map(|seconds| NonZeroUsize::try_from(usize::from(seconds))))]
    threads: NonZeroUsize,
    /// Also print the guesses that find each answer, a game a line
    #[arg(long)]
    games: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    seconds
        .and_then(|path| Duration::try_from_secs_f64(path).ok())
        .ok_or("give a number of seconds, such as 30")
}

pub(super) fn run(args: SolveArgs) -> Outcome {
    let read = |path: &Option<PathBuf>| {
        path.as_deref().map(|language| read(language, args.language)).transpose()
    };
    let (answers, guesses) = (read(&args.answers)?, read(&args.guesses)?);
    let guesses = guesses.or_else(|| answers.clone()).unwrap_or_else(WordList::wordle_guesses);
    let answers = answers.unwrap_or_else(WordList::wordle_answers);
    let mut solver = Solver::new(&answers, &guesses).hard_mode(args.hard).threads(args.threads);
    if let Some(opener) = &args.opener {
        let opener = args.language.map_or_else(|| opener.parse(), |language| language.word(opener));
        solver = solver.opener(opener.map_err(Usage::new)?);
    }

    let style =
        ProgressStyle::with_template("{spinner} searching {wide_bar} {percent}% {elapsed}")?;
    let bar = ProgressBar::new(STEPS).with_style(style);
    bar.enable_steady_tick(Duration::from_millis(200));
    let solved = solver.solve_until(&*stopper(args.time_limit)?, |share| {
        bar.set_position((share * STEPS as f64) as u64)
    });
    bar.finish_and_clear();

    match solved {
        Ok(plan) => print(&plan, &args)?,
        Err(error @ SolveError::UnknownOpener(_)) => return Err(Usage::new(error).into()),
        Err(error) => return Err(error.into()),
    }
    Ok(ExitCode::SUCCESS)
}

/// Is set at the time limit or by Ctrl-C. Once it is, Ctrl-C ends the program.
fn stopper(limit: Option<Duration>) -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(&stop))?;
    signal_hook::flag::register(SIGINT, Arc::clone(&stop))?;
    if let Some(limit) = limit {
        let stop = Arc::clone(&stop);
        std::thread::spawn(move || {
            std::thread::sleep(limit);
            stop.store(true, Relaxed);
        });
    }
    Ok(stop)
}

/// Reads a list. An entry that is left out changes the total, so each is an error with its line.
fn read(path: &Path, language: Option<Language>) -> Result<WordList, String> {
    let name = printable(&path.to_string_lossy());
    let text =
        parlour_files::read(path, LARGEST_MIB).map_err(|cause| format!("{name}: {cause}"))?;
    let list = WordList::read(&text, language).map(|list| list.of_length(LENGTH)).ok();
    let is_kept = |entry: &str| {
        let word = language.map_or_else(|| entry.parse(), |language| language.word(entry));
        word.is_ok_and(|word| list.as_ref().is_some_and(|list| list.contains(&word)))
    };
    let mut bad = entries(&text).into_iter().filter(|(_, entry)| !is_kept(entry));
    for (number, entry) in bad.by_ref().take(NAMED_LINES) {
        let entry = quoted(entry.trim());
        voice::error(format_args!("{name}, line {number}: {entry} is not a word of five letters"));
    }
    if let more @ 1.. = bad.count() {
        voice::error(format_args!("{name}: {} like these", counted(more, "more line")));
    }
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
    let chosen = match args.opener {
        Some(_) => "",
        None if plan.is_cut_short() => " (the best of those that there was time for)",
        None => " (the best of the most promising)",
    };
    writeln!(out, "opener {}{chosen}", plan.opener())?;
    writeln!(out, "guesses  games")?;
    for (guesses, games) in (1..).zip(plan.distribution()) {
        writeln!(out, "{guesses:7} {games:6}")?;
    }
    let (games, total) = (plan.games().len(), plan.total());
    writeln!(out, "played and won {}", counted(games, "game"))?;
    writeln!(out, "mean {:.4}", total as f64 / games as f64)?;
    if plan.lower_bound() < total || plan.is_cut_short() && args.opener.is_none() {
        let doubt = if plan.lower_bound() < total {
            "the search was"
        } else {
            "the search of other openers was"
        };
        writeln!(out, "NOT PROVED the best: {doubt} stopped early")?;
        writeln!(out, "lower bound {} (with this opener)", plan.lower_bound())?;
    }
    writeln!(out, "total {total}")?;
    out.flush()
}
