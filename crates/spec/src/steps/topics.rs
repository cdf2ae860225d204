//! The headings of the glossary, each with its file of steps and the games that can use them.

use std::path::Path;

use parlour_engine::AnyMatch;
use parlour_engine::bots::review::Review;
use parlour_engine::screen::Layout;

pub(crate) struct Topic {
    pub(crate) title: &'static str,
    /// Whether a game that has just begun has what these steps speak of.
    pub(crate) suits: fn(&dyn AnyMatch) -> bool,
    file: &'static str,
    pub(crate) source: &'static str,
}

macro_rules! topic {
    ($file:literal, $title:literal, $suits:expr) => {
        Topic { title: $title, suits: $suits, file: $file, source: include_str!($file) }
    };
}

pub(crate) static TOPICS: [Topic; 19] = [
    topic!("setup.rs", "Setting a game up", |_| true),
    topic!("moves.rs", "Playing", |_| true),
    topic!("refusals.rs", "Accepted and refused", |_| true),
    topic!("results.rs", "Turns and results", |_| true),
    topic!("history.rs", "Moves so far, and moves to come", |_| true),
    topic!("screen.rs", "What the game shows", |_| true),
    topic!("scores.rs", "Scores", |game| !game.view().screen.score.is_empty()),
    topic!("drawings.rs", "Checking against a drawing", |_| true),
    topic!("grids.rs", "Starting from a drawing", |game| game.info().options.contains(&"grid")),
    topic!("cells.rs", "Cells, rows and columns", |game| has(game, &[Layout::Grid, Layout::Discs])),
    topic!("columns.rs", "Stacks of discs", |game| has(game, &[Layout::Discs])),
    topic!("words.rs", "Word games", |game| has(game, &[Layout::Tiles, Layout::Blanks])),
    topic!("wordle.rs", "Wordle", |game| has(game, &[Layout::Tiles])),
    topic!("hangman.rs", "Hangman", |game| has(game, &[Layout::Blanks])),
    topic!("computer.rs", "The computer", |_| true),
    topic!("review.rs", "Reviews", |game| Review::of(game).is_some()),
    topic!("saves.rs", "Saves", |_| true),
    topic!("turn_loop.rs", "The turn loop", |_| true),
    topic!("room.rs", "The games room", |_| true),
];

fn has(game: &dyn AnyMatch, layouts: &[Layout]) -> bool {
    layouts.contains(&game.view().screen.layout)
}

impl Topic {
    /// The topic of the source file at `path`, if that is one of ours.
    pub(crate) fn at(path: &str) -> Option<&'static Self> {
        TOPICS.iter().find(|topic| Path::new(file!()).with_file_name(topic.file) == Path::new(path))
    }

    pub(crate) fn path(&self) -> String {
        format!("crates/spec/src/steps/{}", self.file)
    }
}

impl PartialEq for Topic {
    fn eq(&self, other: &Self) -> bool {
        self.file == other.file
    }
}
