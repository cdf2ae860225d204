//! What a step has to show: its pictures, and why it failed.

use std::fmt::Display;

use parlour_engine::Screen;
use parlour_engine::wording::printable;
use pretty_assertions::StrComparison;

use crate::difference;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Picture {
    Board(Box<Screen>),
    /// Lines of a terminal.
    Text(String),
}

/// What a reader sees after a step, or after one move of a turn loop.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub(super) picture: Picture,
    pub(super) caption: String,
    /// Whose move it shows, where one step makes the moves of several.
    pub(super) mover: String,
}

impl Frame {
    pub(super) fn board(screen: Screen, caption: impl Into<String>) -> Self {
        Self {
            picture: Picture::Board(Box::new(screen)),
            caption: caption.into(),
            mover: String::new(),
        }
    }

    pub(super) fn text(text: impl Into<String>) -> Self {
        Self { picture: Picture::Text(text.into()), caption: String::new(), mover: String::new() }
    }
}

/// The board with a ring on just these rows and columns.
pub(super) fn ringed(mut board: Screen, is_ringed: impl Fn(usize, usize) -> bool) -> Screen {
    for (y, row) in board.rows.iter_mut().enumerate() {
        row.iter_mut().enumerate().for_each(|(x, cell)| cell.changed = is_ringed(y, x));
    }
    board.keys.iter_mut().for_each(|key| key.changed = false);
    board
}

/// Why a step failed. Anything printable converts to one.
#[derive(Clone, Debug)]
pub struct Failure {
    pub(super) message: String,
    /// The expected and the actual text.
    pub(super) texts: Option<Box<[String; 2]>>,
    pub expected: Option<Box<Screen>>,
    pub actual: Option<Box<Screen>>,
    /// What to call the two sides, if not "Expected" and "Actual".
    pub titles: Option<Box<[String; 2]>>,
}

/// Somebody's text, with line breaks but no other control characters.
pub(super) fn safe_lines(text: &str) -> String {
    text.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

impl<T: Display> From<T> for Failure {
    fn from(message: T) -> Self {
        let message = safe_lines(&message.to_string());
        Self { message, texts: None, expected: None, actual: None, titles: None }
    }
}

impl Failure {
    /// Fails the step that is running.
    pub(super) fn raise(self) -> ! {
        std::panic::panic_any(self)
    }

    /// `what` should have been `expected`.
    pub(super) fn differs(what: &str, expected: &str, actual: &str) -> Self {
        let failure = Self::from(if expected.contains('\n') || actual.contains('\n') {
            format!("{what} is not as expected.")
        } else {
            format!("{what} should be \"{expected}\", but is \"{actual}\".")
        });
        failure.comparing(expected, actual)
    }

    /// With two texts for the report to set side by side.
    pub(super) fn comparing(mut self, expected: &str, actual: &str) -> Self {
        let texts = [expected, actual].map(safe_lines);
        self.message.extend(difference::note(&texts[0], &texts[1]).map(|note| format!("\n{note}")));
        self.texts = Some(Box::new(texts));
        self
    }

    /// With the board, and a ring on the cell at fault.
    pub(super) fn at(self, board: Screen, place: (usize, usize)) -> Self {
        Self { actual: Some(Box::new(ringed(board, |y, x| (y, x) == place))), ..self }
    }

    pub(super) fn titles(&self) -> [&str; 2] {
        self.titles
            .as_deref()
            .map_or(["Expected", "Actual"], |titles| titles.each_ref().map(String::as_str))
    }

    /// The cause, the difference and the boards, in colour.
    pub(super) fn in_colour(&self) -> String {
        let mut parts = vec![self.message.clone()];
        if let Some([expected, actual]) = self.texts.as_deref()
            && (expected.contains('\n') || actual.contains('\n'))
        {
            let diff =
                StrComparison::new(&format!("{expected}\n"), &format!("{actual}\n")).to_string();
            let lines = diff.split_once('\n').map_or("", |(_, lines)| lines);
            parts.push(format!("Difference (< expected, > actual):\n{}", lines.trim_end()));
        }
        for (title, board) in self.titles().into_iter().zip([&self.expected, &self.actual]) {
            let title = if self.titles.is_some() { title } else { &format!("{title} board") };
            let drawn = board.iter().map(|board| safe_lines(&board.to_string()));
            parts.extend(drawn.map(|board| format!("{title}:\n{board}")));
        }
        parts.join("\n\n")
    }

    pub(super) fn in_plain(&self) -> String {
        anstream::adapter::strip_str(&self.in_colour()).to_string()
    }
}
