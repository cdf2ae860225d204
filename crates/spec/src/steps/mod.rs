//! The vocabulary: one step for each thing that can be said. A step fails by panicking. Its doc
//! comment is its sentence in the glossary, and `examples.feature` has its example.

mod cells;
mod columns;
mod computer;
mod drawings;
mod expect;
mod grids;
mod hangman;
mod history;
mod moves;
pub(crate) mod parameters;
mod refusals;
mod results;
mod review;
mod room;
mod saves;
mod scores;
mod screen;
mod setup;
pub(crate) mod topics;
mod turn_loop;
mod wordle;
mod words;

use std::sync::LazyLock;

use crate::document::Document;

/// A scenario for each step, named by its expression.
pub(crate) static EXAMPLES: LazyLock<Document> = LazyLock::new(|| {
    crate::read::read("examples.feature".to_owned(), include_str!("examples.feature").to_owned())
});

/// For a step whose errors are already sentences.
type Outcome = Result<(), Box<dyn std::error::Error>>;
