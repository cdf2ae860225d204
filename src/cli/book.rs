//! `parlour book`

use std::error::Error;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use parlour_engine::bots::connect_four::book::{Book, Progress};
use parlour_engine::bots::connect_four::scores::MOST_DISCS;
use parlour_engine::bots::connect_four::scores::making::Scores;

use super::Outcome;
use super::solve_connect_four::Threads;

const FILE_MEBIBYTES: usize = 64;
const SCORES_A_SAVE: usize = 100;

#[derive(clap::Args)]
#[command(after_help = "\
The file is saved as it grows, and what it already holds is kept, so you can stop at any \
time and run the command again. The defaults make the book that is built in, and --scores 9 --margin 3 \
makes the built-in scores.")]
pub(super) struct BookArgs {
    /// The book to make or extend
    file: PathBuf,
    /// Cover every position that the computer can meet with up to this many discs
    #[arg(long, value_name = "DISCS", default_value_t = 8, value_parser = clap::value_parser!(u8).range(..=12))]
    depth: u8,
    /// Also cover every position whatever with up to this many discs, for hints
    #[arg(long, value_name = "DISCS", default_value_t = 4, value_parser = clap::value_parser!(u8).range(..=8))]
    all: u8,
    /// Make a file of scores alone, for every position with up to this many discs. Takes 2 GiB of memory
    #[arg(long, value_name = "DISCS", conflicts_with_all = ["depth", "all"])]
    #[arg(value_parser = clap::value_parser!(u8).range(..=MOST_DISCS as i64))]
    scores: Option<u8>,
    /// Leave out what is quick to work out. Of the positions with the most discs, keep the scores from -N to N
    #[arg(long, value_name = "N", requires = "scores")]
    margin: Option<u8>,
    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(BookArgs { file, depth, all, scores, margin, threads }: BookArgs) -> Outcome {
    let unread = |error| format!("cannot read {}: {error}", file.display());
    let save = |bytes: &[u8]| {
        save(&file, bytes).map_err(|error| format!("cannot write {}: {error}", file.display()))
    };
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} ({elapsed})")?;
    let (bar, solver) =
        (ProgressBar::no_length().with_style(style), threads.solver().without_book());
    let show = |progress: Progress| {
        bar.enable_steady_tick(Duration::from_millis(250));
        bar.set_message(format!("Positions with {} discs", progress.discs));
        bar.set_length(progress.missing as u64);
        bar.set_position(progress.solved as u64);
    };
    // Each is saved at once: better now than after a long search to learn that it cannot be.
    let positions = if let Some(discs) = scores {
        let mut scores = load_scores(&file).map_err(unread)?;
        save(&scores.to_bytes())?;
        scores.extend(solver, discs.into(), |scores, progress| {
            show(progress);
            if progress.solved % SCORES_A_SAVE == 0 { save(&scores.to_bytes()) } else { Ok(()) }
        })?;
        if let Some(margin) = margin {
            scores.thin(discs.into(), margin.into());
        }
        save(&scores.to_bytes())?;
        scores.positions()
    } else {
        let mut book = load(&file).map_err(unread)?;
        book.extend(&solver, all.into(), depth.into(), |book, progress| {
            show(progress);
            save(book.to_string().as_bytes())
        })?;
        book.positions()
    };
    bar.finish_and_clear();
    writeln!(io::stdout(), "{} holds {positions} positions.", file.display())?;
    Ok(ExitCode::SUCCESS)
}

fn load_scores(path: &Path) -> Result<Scores, Box<dyn Error>> {
    let mut bytes = Vec::new();
    match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Scores::default()),
        file => file?.take((FILE_MEBIBYTES << 20) as u64).read_to_end(&mut bytes)?,
    };
    Ok(Scores::read(&bytes)?)
}

fn load(path: &Path) -> Result<Book, Box<dyn Error>> {
    match parlour_files::read(path, FILE_MEBIBYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Book::default()),
        text => Ok(text?.parse()?),
    }
}

/// Replaces the file in one step, so that stopping never leaves half a book.
fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(bytes)?;
    draft.persist(path)?;
    Ok(())
}
