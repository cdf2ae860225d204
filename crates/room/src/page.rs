//! What the room shows, as plain data and as plain lines.

use parlour_engine::bots::review::Review;
use parlour_engine::wording::one_of;
use parlour_engine::{GameInfo, Status, View};
use parlour_play::policy::sharing::COVER;

use super::{Command, Report};

/// The room's name in ASCII art.
pub const TITLE: [&str; 5] = [
    r" ____      _      ____   _       ___   _   _  ____  ",
    r"|  _ \    / \    |  _ \ | |     / _ \ | | | ||  _ \ ",
    r"| |_) |  / _ \   | |_) || |    | | | || | | || |_) |",
    r"|  __/  / ___ \  |  _ < | |___ | |_| || |_| ||  _ < ",
    r"|_|    /_/   \_\ |_| \_\|_____| \___/  \___/ |_| \_\",
];
/// The columns of [`TITLE`] at which each letter ends, for a face that colours them.
pub const TITLE_LETTERS: [usize; 7] = [7, 17, 24, 31, 38, 45, 52];

/// Everything that a face shows at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub heading: String,
    pub body: Body,
    /// What the last input led to.
    pub notices: Vec<Notice>,
    /// Whether the page before must be out of sight, since it shows a hand.
    pub covers: bool,
    pub question: String,
    /// Their labels, numbered from 1. With none, the answer is text or a move.
    pub choices: Vec<String>,
    /// The index of the choice to offer first.
    pub likely: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Body {
    Empty,
    Title,
    Text(String),
    Board(Box<Board>),
    Statistics(Vec<Report>),
    Review(Review),
}

/// A game in play or just ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub game: GameInfo,
    pub view: View,
    /// What can be done besides moving.
    pub commands: Vec<Command>,
    /// What to type for each of those.
    pub(super) words: Vec<String>,
    /// The move that a hint has just suggested.
    pub hinted: Option<String>,
    /// Whether the computer is to move.
    pub thinking: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub mood: Mood,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Plain,
    Good,
    Problem,
}

impl Board {
    /// Who is to move or has won, by name and piece.
    pub fn headline(&self) -> String {
        if let (Status::Won(seat), None) = (self.view.status, self.view.resigned)
            && let Some(mark) = self.game.mark(seat)
            && let name = self.view.players[seat.index()].name()
            && name != mark
        {
            return format!("{name} ({mark}) won!");
        }
        self.view.headline.clone()
    }

    /// The time in play as `1:05`, in a game that shows it.
    pub fn clock(&self) -> Option<String> {
        let seconds = self.view.seconds;
        self.game.presentation.clock.then(|| format!("{}:{:02}", seconds / 60, seconds % 60))
    }

    fn lines(&self) -> Vec<String> {
        let screen = &self.view.screen;
        let mut lines = vec![screen.to_string()];
        if let Some(clock) = self.clock() {
            let keys: Vec<_> = screen.keys.iter().filter_map(|key| key.input.as_deref()).collect();
            lines.extend((!keys.is_empty()).then(|| format!("Letters left: {}", keys.join(" "))));
            lines.push(format!("Time: {clock}"));
        }
        lines.extend(screen.share.iter().map(|share| format!("\n{share}")));
        lines
    }
}

impl Page {
    /// The page as plain lines, without what `before` has shown already.
    pub fn in_lines(&self, before: Option<&Self>) -> String {
        let arrived = before.is_none_or(|before| before.heading != self.heading);
        let board_before = before.and_then(Self::board);
        let said = before.filter(|_| board_before.is_some_and(|board| board.thinking));
        let is_new = |notice: &&Notice| said.is_none_or(|said| !said.notices.contains(notice));
        let mut lines: Vec<_> =
            self.notices.iter().filter(is_new).map(|notice| notice.text.clone()).collect();
        let body = match &self.body {
            Body::Title if before.is_none() => TITLE.map(|line| line.trim_end().into()).into(),
            Body::Text(text) if arrived => vec![text.clone()],
            Body::Review(review) if arrived => vec![review.to_string()],
            Body::Statistics(reports) if arrived || before.is_some_and(|b| b.body != self.body) => {
                vec![reports.iter().map(Report::to_string).collect::<Vec<_>>().join("\n\n")]
            }
            Body::Board(board) => match board_before {
                Some(shown) if shown.view.screen == board.view.screen => Vec::new(),
                _ => board.lines(),
            },
            _ => Vec::new(),
        };
        let heading = (arrived && !self.heading.is_empty()).then(|| format!("\n{}", self.heading));
        let body = (!body.is_empty()).then(|| format!("\n{}\n", body.join("\n")));
        match self.body {
            Body::Title => lines.extend(body.into_iter().chain(heading)),
            _ => lines.extend(heading.into_iter().chain(body)),
        }
        let mut question = self.question.clone();
        if let Some(board) = self.board() {
            if board_before.is_none() && !board.view.status.is_over() {
                lines.push(format!("Type a move, or {}.", one_of(&board.words)));
            }
            question = format!("{} {question}", board.headline()).trim_end().to_owned();
        }
        lines.extend((!question.is_empty()).then_some(question));
        lines
            .extend((1..).zip(&self.choices).map(|(number, label)| format!("  {number}. {label}")));
        let cover = "\n".repeat(if self.covers && board_before.is_some() { COVER } else { 0 });
        cover + &String::from_iter(lines.iter().map(|line| format!("{line}\n")))
    }

    pub fn board(&self) -> Option<&Board> {
        match &self.body {
            Body::Board(board) => Some(board),
            _ => None,
        }
    }
}
