//! The opening book: scores and moves that take too long to find during a game.
//!
//! It is stored as text. After the header, each line holds the moves that lead
//! to a position (`-` for none), its score and a best column. A position
//! stands for its mirror image too.

mod making;

pub use making::Progress;

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use super::position::{Position, WIDTH, column, each, either_way, win_after};
use crate::engine::SetupError;

const HEADER: &str = "# parlour connect-four book, version 1";

/// A position that nobody has won, and one way to reach it.
#[derive(Clone, Debug, Default)]
struct Opening {
    moves: String,
    position: Position,
}

impl Opening {
    fn key(&self) -> u64 {
        either_way(self.position.code())
    }
}

#[derive(Clone, Debug)]
struct Entry {
    opening: Opening,
    score: i32,
    column: usize,
}

impl Entry {
    fn parse(line: &str) -> Option<Self> {
        let column_named = |digit: char| ('1'..='7').position(|name| name == digit);
        let [moves, score, best] = line.split_whitespace().collect::<Vec<_>>().try_into().ok()?;
        let mut opening = Opening { moves: moves.replace('-', ""), position: Position::default() };
        for digit in opening.moves.chars() {
            let quiet = opening.position.playable() & !opening.position.chances;
            let cell = each(quiet & column(column_named(digit)?)).next()?;
            opening.position = opening.position.after(cell);
        }
        let (score, best): (i32, _) = (score.parse().ok()?, column_named(best.parse().ok()?)?);
        let limit = win_after(opening.position.played());
        let possible =
            (-limit..=limit).contains(&score) && opening.position.playable() & column(best) != 0;
        possible.then_some(Self { opening, score, column: best })
    }
}

/// Solved openings.
#[derive(Debug, Default)]
pub struct Book(BTreeMap<u64, Entry>);

impl Book {
    /// The book that comes with the crate.
    pub(super) fn bundled() -> &'static Self {
        static BOOK: LazyLock<Book> = LazyLock::new(|| {
            let text = include_str!("../../../data/connect-four-book.txt");
            text.parse().expect("the bundled book is well formed")
        });
        &BOOK
    }

    /// A position's score and the cell of its best move.
    pub(super) fn look_up(&self, position: &Position) -> Option<(i32, u64)> {
        let entry = self.0.get(&either_way(position.code()))?;
        let mirrored = entry.opening.position.code() != position.code();
        let at = if mirrored { WIDTH - 1 - entry.column } else { entry.column };
        Some((entry.score, position.playable() & column(at)))
    }
}

impl FromStr for Book {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
        if lines.next().is_some_and(|(_, first)| first != HEADER) {
            return Err(SetupError::new(format!("A book must begin with \"{HEADER}\".")));
        }
        let entry = |(number, line): (usize, &str)| match Entry::parse(line) {
            Some(entry) => Ok((entry.opening.key(), entry)),
            None => Err(SetupError::new(format!(
                "Line {number} must hold legal moves, a score and a column, such as \"44 1 4\"."
            ))),
        };
        lines.map(entry).collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut entries: Vec<_> = self.0.values().collect();
        entries.sort_by_key(|entry| (entry.opening.moves.len(), &entry.opening.moves));
        writeln!(f, "{HEADER}")?;
        entries.into_iter().try_for_each(|Entry { opening, score, column }| {
            let moves = if opening.moves.is_empty() { "-" } else { &opening.moves };
            writeln!(f, "{moves} {score} {}", column + 1)
        })
    }
}
