//! `parlour book`

use std::error::Error;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::Outcome;
use super::solve_connect_four::Threads;
use crate::bots::connect_four::book::Book;
use crate::text_file;

const FILE_MEBIBYTES: usize = 64;

#[derive(clap::Args)]
#[command(after_help = "\
The file is saved after each position, and what it already holds is kept, so you can stop at any \
time and run the command again. The defaults make data/connect-four-book.txt, which is built in.")]
pub(super) struct BookArgs {
    /// The book to make or extend
    file: PathBuf,
    /// Cover every position that the computer can meet with up to this many discs
    #[arg(long, value_name = "DISCS", default_value_t = 8, value_parser = clap::value_parser!(u8).range(..=12))]
    depth: u8,
    /// Also cover every position whatever with up to this many discs, for hints
    #[arg(long, value_name = "DISCS", default_value_t = 4, value_parser = clap::value_parser!(u8).range(..=8))]
    all: u8,
    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(BookArgs { file, depth, all, threads }: BookArgs) -> Outcome {
    let mut book =
        load(&file).map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    let save = |book: &Book| {
        save(&file, book).map_err(|error| format!("cannot write {}: {error}", file.display()))
    };
    // Better to learn now than after the first long search that the file cannot be written.
    save(&book)?;

    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} ({elapsed})")?;
    let bar = ProgressBar::no_length().with_style(style);
    bar.enable_steady_tick(Duration::from_millis(250));
    book.extend(&threads.solver().without_book(), all.into(), depth.into(), |book, progress| {
        bar.set_message(format!("Positions with {} discs", progress.discs));
        bar.set_length(progress.missing as u64);
        bar.set_position(progress.solved as u64);
        if progress.solved > 0 { save(book) } else { Ok(()) }
    })?;
    bar.finish_and_clear();
    writeln!(io::stdout(), "{} holds {} positions.", file.display(), book.len())?;
    Ok(ExitCode::SUCCESS)
}

fn load(path: &Path) -> Result<Book, Box<dyn Error>> {
    match text_file::read(path, FILE_MEBIBYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Book::default()),
        text => Ok(text?.parse()?),
    }
}

/// Replaces the file in one step, so that stopping never leaves half a book.
fn save(path: &Path, book: &Book) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(book.to_string().as_bytes())?;
    draft.persist(path)?;
    Ok(())
}
