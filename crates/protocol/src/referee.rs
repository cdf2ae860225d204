//! `parlour referee`: the small protocol of `parlour verify`, answered by our engine.

use std::io::{self, BufRead, Write};

use parlour_engine::screen::{Cell, Layout};
use parlour_engine::wording::quoted;
use parlour_engine::{AnyMatch, Catalog, GameInfo, Screen, Status, text};
use serde::Serialize;

use super::request::unreadable;
use super::{NewMatch, Problem, Request, json_lines};

/// The code of a request that a program does not take on.
pub const UNSUPPORTED: &str = "unsupported";

/// All that the protocol tells of a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standing {
    pub status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<&'static str>,
    pub board: Vec<String>,
}

impl Standing {
    pub fn new(game: &GameInfo, status: Status, screen: &Screen) -> Self {
        let (status, turn, winner) = match status {
            Status::Turn(seat) => ("playing", game.mark(seat), None),
            Status::Won(seat) => ("won", None, game.mark(seat)),
            Status::Drawn => ("drawn", None, None),
            Status::Lost => ("lost", None, None),
        };
        let spelt = |row: &[Cell], blank| {
            row.iter().map(|cell| if cell.text.is_empty() { blank } else { &*cell.text }).collect()
        };
        let is_used = |row: &[Cell]| row.iter().any(|cell| !cell.text.is_empty());
        let board = screen.rows.iter().filter_map(|row| match screen.layout {
            Layout::Tiles => is_used(row).then(|| text::marks(row)),
            Layout::Blanks => Some(spelt(row, "_")),
            _ => Some(spelt(row, ".")),
        });
        Self { status, turn, winner, board: board.collect() }
    }
}

/// Answers every line of `input`, about one game at a time, until it ends.
pub fn serve(catalog: &Catalog, input: impl BufRead, output: impl Write) -> io::Result<()> {
    let mut game = None;
    json_lines::serve(input, output, |line| answer(catalog, &mut game, line))
}

fn answer(
    catalog: &Catalog,
    game: &mut Option<Box<dyn AnyMatch>>,
    line: &str,
) -> Result<Standing, Problem> {
    let mut request = Request::parse(line.as_bytes())?;
    let game = match request.required::<String>("op", "new or play")?.as_str() {
        "new" => {
            *game = None;
            let new = NewMatch::read(request, catalog)?;
            catalog.find(&new.game).map_err(|cause| Problem::new(UNSUPPORTED, cause))?;
            game.insert(new.start(catalog)?)
        }
        "play" => {
            let input: String = request.required("input", "a string, such as \"5\"")?;
            request.finish()?;
            let none = || Problem::new("no-such-match", "No game has begun. Send `new` first.");
            let game = game.as_mut().ok_or_else(none)?;
            game.play(&input)?;
            game
        }
        op => {
            return Err(unreadable(format_args!(
                "`op` must be new or play, but is {}",
                quoted(op)
            )));
        }
    };
    Ok(Standing::new(&game.info(), game.status(), &game.view().screen))
}
