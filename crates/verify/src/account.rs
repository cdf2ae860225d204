//! A difference in words and pictures.

use parlour_engine::screen::{Cell, Layout, Tone};
use parlour_engine::wording::{clipped, printable, quoted};
use parlour_engine::words::letters;
use parlour_engine::{Screen, Seat};
use parlour_spec::evidence::Failure;

use super::compare::{Difference, Symptom, is_same_board};
use super::trace::Trace;

/// No board of ours has more rows, or a longer one. Of the program's, no more is shown.
const LARGEST_SIDE: usize = 64;

impl Difference {
    /// One sentence on what each side did.
    pub(super) fn sentence(&self) -> String {
        let input = self.trace.inputs.last().map(|input| quoted(input)).unwrap_or_default();
        let when = match self.disputed().refusal {
            _ if input.is_empty() => "At the start".to_owned(),
            Some(_) => format!("After {input} is refused"),
            None => format!("After {input}"),
        };
        let [ours, theirs] = self.states();
        let code = self
            .theirs
            .code
            .as_ref()
            .map(|code| format!(" as {}", quoted(code)))
            .unwrap_or_default();
        let refused = self.disputed().code().unwrap_or_default();
        let board_differs =
            self.theirs.board.as_ref().is_some_and(|rows| !is_same_board(self.disputed(), rows));
        match self.symptom {
            Symptom::WillNotStart => {
                format!("parlour starts this game, but the program refuses it{code}.")
            }
            Symptom::Accepts(_) => {
                format!("parlour refuses {input} as \"{refused}\", but the program accepts it.")
            }
            Symptom::Refuses => {
                format!("parlour accepts {input}, but the program refuses it{code}.")
            }
            Symptom::Code => format!(
                "parlour refuses {input} as \"{refused}\", but the program refuses it{code}."
            ),
            Symptom::Board | Symptom::Opening if board_differs => {
                format!("{when}, the program's board is not parlour's.")
            }
            _ => format!("{when}, parlour says \"{ours}\", but the program says \"{theirs}\"."),
        }
    }

    /// How the game stands by parlour and by the program: "won by R", "in play, Y to move".
    pub(super) fn states(&self) -> [String; 2] {
        let state = |status: Option<&str>, turn: Option<&str>, winner: Option<&str>| {
            let shown = |mark: &str| printable(&clipped(mark, 20));
            let status = status.map(|status| status.replace("playing", "in play"));
            let turn = turn.filter(|_| status.as_ref().is_none_or(|status| status == "in play"));
            let parts = match (status, winner.map(shown)) {
                (Some(status), Some(winner)) if status == "won" => {
                    [Some(format!("won by {winner}")), None]
                }
                (status, winner) => [status, winner.map(|mark| format!("with {mark} the winner"))],
            };
            let parts =
                parts.into_iter().chain([turn.map(|mark| format!("{} to move", shown(mark)))]);
            Some(parts.flatten().collect::<Vec<_>>().join(", ")).filter(|state| !state.is_empty())
        };
        let (ours, theirs) = (&self.disputed().standing, &self.theirs);
        let has_marks = |_: &&str| !self.trace.game.marks.is_empty();
        let (turn, winner) =
            (theirs.turn.as_deref().filter(has_marks), theirs.winner.as_deref().filter(has_marks));
        [state(Some(ours.status), ours.turn, ours.winner), state(theirs.status, turn, winner)]
            .map(|state| state.unwrap_or_else(|| "refused".to_owned()))
    }

    /// Each side's rows, as the protocol has them. Beside Wordle's marks stand the guesses.
    pub(super) fn boards(&self) -> (Vec<String>, Option<Vec<String>>) {
        let shown = |rows: &[String]| {
            let guesses = self.guesses().into_iter().map(|guess| format!("{} ", printable(guess)));
            let rows =
                rows.iter().take(LARGEST_SIDE).zip(guesses.chain(std::iter::repeat(String::new())));
            let visible = |row: &str| match printable(&clipped(row, LARGEST_SIDE)) {
                row if row.is_empty() || row.trim() != row => format!("\"{row}\""),
                row => row,
            };
            rows.map(|(row, guess)| guess + &visible(row)).collect()
        };
        (shown(&self.disputed().standing.board), self.theirs.board.as_deref().map(shown))
    }

    /// At Wordle, the inputs that parlour accepted, and the disputed one.
    fn guesses(&self) -> Vec<&str> {
        let (inputs, is_wordle) =
            (&self.trace.inputs, self.disputed().screen.layout == Layout::Tiles);
        let counts = |place: &usize| {
            is_wordle && (self.ours[place + 1].refusal.is_none() || place + 1 == inputs.len())
        };
        (0..inputs.len()).filter(counts).map(|place| inputs[place].as_str()).collect()
    }

    /// For the report, with the two boards.
    pub(super) fn failure(&self) -> Failure {
        let (mut failure, ours) = (Failure::from(self.sentence()), bare(&self.disputed().screen));
        let [our_state, their_state] = self.states();
        failure.actual = self.theirs.board.as_ref().map(|rows| Box::new(self.drawn(rows)));
        failure.expected = Some(Box::new(ours));
        failure.titles = Some(Box::new([
            format!("parlour: {our_state}"),
            format!("The program: {their_state}"),
        ]));
        failure
    }

    /// The program's rows, drawn as ours are. Cells that differ from ours are marked.
    fn drawn(&self, rows: &[String]) -> Screen {
        let (ours, guesses) = (self.disputed(), self.guesses());
        let row = |(y, row): (usize, &String)| {
            let our_row: Vec<&str> =
                ours.standing.board.get(y).into_iter().flat_map(|row| letters(row)).collect();
            let guess: Vec<&str> =
                guesses.get(y).into_iter().flat_map(|guess| letters(guess)).collect();
            let cell = |(x, text): (usize, &str)| {
                let mut cell = cell(&self.trace, ours.screen.layout, text, guess.get(x).copied());
                cell.changed = our_row
                    .get(x)
                    .is_none_or(|letter| letter.to_lowercase() != text.to_lowercase());
                cell
            };
            letters(row).take(LARGEST_SIDE).enumerate().map(cell).collect()
        };
        Screen::new(
            ours.screen.layout,
            rows.iter().take(LARGEST_SIDE).enumerate().map(row).collect(),
            "",
        )
    }
}

/// Only what the protocol tells of a screen.
fn bare(screen: &Screen) -> Screen {
    let is_shown = |row: &&Vec<Cell>| {
        screen.layout != Layout::Tiles || row.iter().any(|cell| !cell.text.is_empty())
    };
    let cell = |cell: &Cell| {
        let mut cell = cell.clone();
        (cell.input, cell.changed) = (None, false);
        cell
    };
    let rows = screen.rows.iter().filter(is_shown).map(|row| row.iter().map(cell).collect());
    Screen::new(screen.layout, rows.collect(), "")
}

fn cell(trace: &Trace, layout: Layout, text: &str, guessed: Option<&str>) -> Cell {
    let tile = |tone| Cell::new(printable(guessed.unwrap_or("?")), tone);
    let shown = printable(&clipped(text, 4));
    match (layout, text.to_uppercase().as_str(), trace.game.seat(text)) {
        (Layout::Tiles, "G", _) => tile(Tone::Green),
        (Layout::Tiles, "Y", _) => tile(Tone::Yellow),
        (Layout::Tiles, "-", _) => tile(Tone::Gray),
        (Layout::Blanks, "_", _) | (Layout::Grid | Layout::Discs, ".", _) => Cell::default(),
        (Layout::Blanks, ..) => Cell::new(shown, Tone::Green),
        (_, mark, Some(seat)) => {
            Cell::new(mark, if seat == Seat::FIRST { Tone::First } else { Tone::Second })
        }
        _ => Cell::new(shown, Tone::Plain),
    }
}
