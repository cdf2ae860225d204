//! The `{parameters}` of our expressions.
//!
//! Editors read these attributes too. They understand only plain string literals, and only the
//! patterns that JavaScript shares with Rust.

pub(crate) mod kinds;
mod reading;

use cucumber::Parameter;
use parlour_engine::Level;

use crate::world::Who;

#[derive(Parameter)]
#[param(name = "text", regex = "\"(?:[^\"\\\\]|\\\\.)*\"|'(?:[^'\\\\]|\\\\.)*'")]
pub(super) struct Text(pub(super) String);

#[derive(Parameter)]
#[param(name = "value", regex = "\"(?:[^\"\\\\]|\\\\.)*\"|'[^']*'|[^ ,\"'“”„«»‘’]+")]
pub(super) struct Value(pub(super) String);

#[derive(Parameter)]
#[param(
    name = "list",
    regex = "(?:\"[^\"]*\"|[^ ,\"“„«]+)(?:(?:,? and |, ?)(?:\"[^\"]*\"|[^ ,\"“„«]+))*"
)]
pub(super) struct List(pub(super) Vec<String>);

#[derive(Parameter)]
#[param(name = "count", regex = "[0-9]+|no|zero|one|two|three|four|five|six|seven|eight|nine|ten")]
pub(super) struct Count(pub(super) usize);

/// Whether the step says that it is so, or that it is not.
#[derive(Clone, Copy, Parameter)]
#[param(name = "should", regex = "should|should not")]
pub(super) struct Should(pub(super) bool);

#[derive(Parameter)]
#[param(name = "game", regex = "\"[^\"]+\"|[^\"]+")]
pub(super) struct GameName(pub(super) String);

#[derive(Parameter)]
#[param(
    name = "person",
    regex = "(?:player )?\"[^\"]+\"|'[^']+'|(?:player |[^ a-z0-9])[^ ]*|[xo]|red|yellow"
)]
pub(super) struct Person(pub(super) Who);

#[derive(Parameter)]
#[param(
    name = "player",
    regex = "the computer|(?:player )?\"[^\"]+\"|'[^']+'|(?:player |[^ a-z0-9])[^ ]*|[xo]|red|yellow"
)]
pub(super) struct AnyPlayer(pub(super) Who);

#[derive(Parameter)]
#[param(name = "whose", regex = "my|(?:the computer|(?:player )?(?:\"[^\"]+\"|[^ ]+))['’]s")]
pub(super) struct Whose(pub(super) Who);

#[derive(Parameter)]
#[param(name = "level", regex = "easy|medium|hard|perfect|random")]
pub(super) struct ComputerLevel(pub(super) Level);

/// A row or a column is a number, or top, bottom, left, right or middle.
#[derive(Parameter)]
#[param(
    name = "move",
    regex = "\"(?:\\\\.|[^\"])*\"|'[^']*'|[a-zA-Z-]*[0-9]+|(?:word|position|(?:row [^ ]+ )?column) [^ ]+"
)]
pub(super) enum Move {
    Typed(String),
    Position(String),
    Column(String),
    Cell { row: String, column: String },
}

#[derive(Parameter)]
#[param(name = "moves", regex = "[\"'].*[\"']|[0-9]+(?:(?:,? and |, ?| )[0-9]+)*")]
pub(super) struct Moves(pub(super) Vec<String>);

#[derive(Parameter)]
#[param(name = "cell", regex = "[a-z][0-9]+|(?:position|row [^ ]+, column) [^ ]+")]
pub(super) struct CellName(pub(super) Move);

#[derive(Parameter)]
#[param(name = "area", regex = "the board|the grid|row [^ ]+|column [^ ]+")]
pub(super) struct Area(pub(super) String);

#[derive(Parameter)]
#[param(name = "piece", regex = "empty|taken|\"[^\"]*\"|'[^']*'|[A-Z][^ ]*|[xo]|red|yellow")]
pub(super) enum Piece {
    Nothing,
    Any,
    Of(Who),
}

#[derive(Parameter)]
#[param(name = "pieces", regex = "(?:[^ 0-9]+ )?(?:disc|mark|piece)s?|(?:empty|taken) cells?")]
pub(super) struct Pieces(pub(super) Piece);

#[derive(Parameter)]
#[param(name = "size", regex = "width|height|line|length")]
pub(super) struct Size(pub(super) String);

#[derive(Parameter)]
#[param(name = "fill", regex = "empty|full")]
pub(super) struct Fill(pub(super) String);

#[derive(Parameter)]
#[param(name = "state", regex = "in play|over|won|lost|drawn|resigned")]
pub(super) struct State(pub(super) String);

#[derive(Parameter)]
#[param(name = "result", regex = "won|lost|resigned")]
pub(super) struct OwnResult(pub(super) String);

#[derive(Parameter)]
#[param(name = "message", regex = "game|refusal|prompt|caption|hint|hint's reason|help|save")]
pub(super) struct Message(pub(super) String);

#[derive(Parameter)]
#[param(name = "offer", regex = "hint|winning line|cell to choose|share grid")]
pub(super) struct Offer(pub(super) String);

#[derive(Parameter)]
#[param(name = "extent", regex = "short|long")]
pub(super) struct Extent(pub(super) String);

#[derive(Parameter)]
#[param(name = "colour", regex = "green|yellow|gray|grey|unused")]
pub(super) struct Colour(pub(super) String);

#[derive(Parameter)]
#[param(name = "keys", regex = "keyboard|disabled keys")]
pub(super) struct Keys(pub(super) String);

#[derive(Parameter)]
#[param(name = "tile", regex = "every letter|letter (?:[0-9]+|last)")]
pub(super) struct Tile(pub(super) String);

/// As `--Y-G`.
#[derive(Parameter)]
#[param(
    name = "marks",
    regex = "\"[^\"]*\"|'[^']*'|(?:[-GY]|🟩|🟨|⬛|⬜)+|(?:(?:green|yellow|gr[ae]y),?(?: and)? ?)+"
)]
pub(super) struct Marks(pub(super) String);

#[derive(Parameter)]
#[param(name = "entry", regex = "input|position number|column|word|letter")]
pub(super) struct Entry(pub(super) String);

#[derive(Parameter)]
#[param(name = "arrives", regex = "signs up|logs in|joins as a guest")]
pub(super) struct Arrival(pub(super) String);

#[derive(Parameter)]
#[param(name = "fixture", regex = "secret word|date|first player|store|unknown domain")]
pub(super) struct Fixture(pub(super) String);
