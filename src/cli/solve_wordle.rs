//! `parlour solve wordle`

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clap::builder::TypedValueParser;
use indicatif::{ProgressBar, ProgressStyle};
use parlour_engine::bots::wordle::{Openers, Plan, SolveError, Solver};
use parlour_engine::games::wordle::LENGTH;
use parlour_engine::wording::{counted, quoted};
use parlour_engine::words::entries::Entry;
use parlour_engine::words::{Language, Reading, WordList};

use super::stopper::Stopper;
use super::{Outcome, Usage, voice, word_file};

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
    /// Find the best opener of all, with proof. This can take minutes
    #[arg(long, conflicts_with = "opener")]
    prove: bool,
    /// The same for the best N openers, in order
    #[arg(long, value_name = "N", conflicts_with = "opener")]
    top: Option<NonZeroUsize>,
    /// Write the strategy to this file, as a tree
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
    /// Make every guess use every clue
    #[arg(long)]
    hard: bool,
    /// Whose letters the lists have, as a tag such as es
    #[arg(long, value_name = "TAG", requires = "answers")]
    language: Option<Language>,
    /// Count the language's letters of two or three characters as one
    #[arg(long, requires = "language")]
    digraphs: bool,
    /// The column or JSON key of a list that holds the words
    #[arg(long, value_name = "NAME")]
    word_column: Option<String>,
    /// Stop searching after this many seconds, as Ctrl-C does, and print the best strategy so far
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The most threads that search, up to 1024 [default: one for each core]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024).try_map(|count| NonZeroUsize::try_from(usize::from(count))))]
    threads: Option<NonZeroUsize>,
    /// Also print the guesses that find each answer, a game a line
    #[arg(long)]
    games: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a number of seconds, such as 30")
}

pub(super) fn run(args: SolveArgs) -> Outcome {
    let stopper = Stopper::start(args.time_limit)?;
    let unwritten =
        |path: &Path, cause: io::Error| format!("cannot write {}: {cause}", word_file::name(path));
    // Better now than after a long search to learn that it cannot be written.
    let draft = |path| parlour_files::draft_for(path).map_err(|cause| unwritten(path, cause));
    let tree = args.tree.as_deref().map(draft).transpose()?;
    let language = args.language.map(|language| language.with_digraphs(args.digraphs));
    let reading = Reading { language, column: args.word_column.clone() };
    let read =
        |path: &Option<PathBuf>| path.as_deref().map(|path| read(path, &reading)).transpose();
    let (answers, guesses) = (read(&args.answers)?, read(&args.guesses)?);
    let guesses = guesses.or_else(|| answers.clone()).unwrap_or_else(WordList::wordle_guesses);
    let answers = answers.unwrap_or_else(WordList::wordle_answers);
    let threads =
        args.threads.or(std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
    let mut solver = Solver::new(&answers, &guesses).hard_mode(args.hard).threads(threads);
    if let Some(opener) = &args.opener {
        let opener = reading.word(opener);
        solver = solver.opener(opener.map_err(Usage::new)?);
    }

    let style =
        ProgressStyle::with_template("{spinner} searching {wide_bar} {percent}% {elapsed}")?;
    let bar = ProgressBar::new(STEPS).with_style(style);
    bar.enable_steady_tick(Duration::from_millis(200));
    let progress = |share: f64| bar.set_position((share * STEPS as f64) as u64);
    let count = args.top.map(usize::from).or(args.prove.then_some(1));
    let solved = stopper.within_grace(|stop| solve(solver, count, stop, progress));
    bar.finish_and_clear();

    let (plan, openers) = match solved {
        Err(error @ SolveError::UnknownOpener(_)) => return Err(Usage::new(error).into()),
        solved => solved?,
    };
    print(&plan, openers.as_ref(), &args)?;
    if let Some((mut draft, path)) = tree.zip(args.tree.as_deref()) {
        let written =
            draft.write_all(plan.to_string().as_bytes()).and_then(|()| Ok(draft.persist(path)?));
        written.map_err(|cause| unwritten(path, cause))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// The best plan, and if a `count` is given so many of the best openers.
fn solve(
    solver: Solver,
    count: Option<usize>,
    stop: &AtomicBool,
    progress: impl Fn(f64) + Sync,
) -> Result<(Plan, Option<Openers>), SolveError> {
    let Some(count) = count else { return Ok((solver.solve_until(stop, progress)?, None)) };
    let openers = solver.best_openers(count, stop, progress)?;
    Ok((openers.plan.clone(), Some(openers)))
}

/// Reads a list. An entry that is left out changes the total, so each is an error with its line.
fn read(path: &Path, reading: &Reading) -> Result<WordList, String> {
    let (name, entries) =
        (word_file::name(path), word_file::entries(path, reading.column.as_deref())?);
    let list =
        WordList::of_entries(entries.clone(), reading).map(|list| list.of_length(LENGTH)).ok();
    if let Some(how) = list.as_ref().and_then(|list| list.notes().next()) {
        voice::say(format_args!("{name}: {how}"));
    }
    let is_kept = |entry: &&Entry| {
        let word = reading.word(&entry.text).ok().filter(|_| entry.fault.is_none());
        word.zip(list.as_ref()).is_some_and(|(word, list)| list.contains(&word))
    };
    let mut bad = entries.all.iter().filter(|entry| !is_kept(entry));
    for Entry { line, text, fault } in bad.by_ref().take(NAMED_LINES) {
        let fault = fault.unwrap_or("not a word of five letters");
        voice::error(format_args!("{name}, line {line}: {} is {fault}", quoted(text)));
    }
    if let more @ 1.. = bad.count() {
        voice::error(format_args!("{name}: {} like these", counted(more, "more line")));
    }
    let list = list.filter(|list| !list.words().is_empty());
    list.ok_or_else(|| format!("{name}: no line is a word of five letters"))
}

fn print_ranking(out: &mut impl Write, openers: &Openers, count: usize) -> io::Result<()> {
    let is_finished = !openers.plan.is_cut_short();
    if !is_finished {
        writeln!(out, "best so far, with totals that a longer search may lower:")?;
    }
    for (rank, (opener, total)) in (1..).zip(&openers.best) {
        writeln!(out, "{rank:3}. {opener} {total}")?;
    }
    if is_finished && openers.best.len() < count.min(openers.all) {
        writeln!(out, "no other opener wins every game")?;
    }
    Ok(())
}

fn print(plan: &Plan, openers: Option<&Openers>, args: &SolveArgs) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    if args.games {
        for game in plan.games() {
            let guesses: Vec<&str> = game.iter().map(|clue| clue.word().as_str()).collect();
            writeln!(out, "{}", guesses.join(" "))?;
        }
    }
    if let Some((openers, count)) = openers.zip(args.top) {
        print_ranking(&mut out, openers, count.get())?;
    }
    let is_unfinished = plan.is_cut_short() && args.opener.is_none();
    let chosen = match openers {
        _ if args.opener.is_some() => String::new(),
        Some(Openers { searched, all, .. }) if is_unfinished => {
            format!(" (not proved best: {searched} of {all} openers were fully searched)")
        }
        Some(Openers { all, .. }) => format!(" (proved the best of all {all})"),
        None => {
            " (not proved best: only the most promising were tried. --prove tries all)".to_owned()
        }
    };
    writeln!(out, "opener {}{chosen}", plan.opener())?;
    writeln!(out, "guesses  games")?;
    for (guesses, games) in (1..).zip(plan.distribution()) {
        writeln!(out, "{guesses:7} {games:6}")?;
    }
    let (games, total) = (plan.games().len(), plan.total());
    writeln!(out, "played and won {}", counted(games, "game"))?;
    writeln!(out, "mean {:.4}", total as f64 / games as f64)?;
    if plan.lower_bound() < total || is_unfinished {
        let doubt = if is_unfinished { ", so another opener may be better" } else { "" };
        writeln!(out, "NOT PROVED the best: the search was stopped early{doubt}")?;
        writeln!(out, "lower bound {} (with this opener)", plan.lower_bound())?;
    }
    writeln!(out, "total {total}")?;
    out.flush()
}
