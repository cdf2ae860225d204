//! A [`Screen`] as HTML, for the report and the web app alike.

use maud::{Markup, PreEscaped, html};
use parlour_engine::screen::{Cell, Layout, Screen, Tone};
use parlour_engine::text;
use parlour_engine::wording::capital;
use parlour_engine::words::letters;

/// The colours, light and dark, and the look of boards. A page sizes a board
/// by setting `--cell`.
pub const BOARD_CSS: &str = include_str!("board.css");

const QWERTY: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/// The class of a board's outer element.
pub fn board_class(screen: &Screen) -> &'static str {
    match screen.layout {
        Layout::Discs => "board discs",
        Layout::Tiles => "board tiles",
        Layout::Blanks => "board blanks",
        _ if has_labels(screen) => "board grid labelled",
        _ => "board grid",
    }
}

/// A cell's classes. They are a letter each because a report holds tens of
/// thousands of cells.
pub fn cell_class(cell: &Cell) -> Option<String> {
    let tone = match cell.tone {
        Tone::Empty => "",
        Tone::First => "a",
        Tone::Second => "b",
        Tone::Green => "g",
        Tone::Yellow => "y",
        Tone::Gray => "n",
        _ => "p",
    };
    let changed = if cell.changed { " c" } else { "" };
    let winning = if cell.winning { " w" } else { "" };
    let small = if stays_small(&cell.text) { " s" } else { "" };
    let digraph = if is_digraph(cell) { " d" } else { "" };
    Some([tone, changed, winning, small, digraph].concat()).filter(|classes| !classes.is_empty())
}

fn is_digraph(cell: &Cell) -> bool {
    let is_tile = matches!(cell.tone, Tone::Green | Tone::Yellow | Tone::Gray);
    is_tile && letters(&cell.text).nth(1).is_some()
}

/// Whether a letter has no capital of one letter, as ß has none.
pub fn stays_small(letter: &str) -> bool {
    !letter.is_ascii() && capital(letter, false) != letter.to_uppercase()
}

/// The `dir` of an element that holds the screen's letters.
pub fn direction(screen: &Screen) -> Option<&'static str> {
    screen.is_right_to_left().then_some("rtl")
}

/// Its `lang`, where a browser needs that to give each i its capital.
pub fn language(screen: &Screen) -> Option<&'static str> {
    screen.has_dotless_i().then_some("tr")
}

/// The board as a picture, with the same in words for a screen reader. Of the rows of guesses that
/// are still blank, only the next is drawn.
pub fn board(screen: &Screen) -> Markup {
    board_of(screen, "img", |_, _, cell| html! { i class=[cell_class(cell)] { (cell.text) } })
}

/// The same in another ARIA `role`, with what `cell` draws for each row, column and cell.
pub fn board_of(
    screen: &Screen,
    role: &str,
    cell: impl Fn(usize, usize, &Cell) -> Markup,
) -> Markup {
    let blank = screen.rows.iter().position(|row| row.iter().all(|cell| cell.text.is_empty()));
    let shown = blank.filter(|_| screen.layout == Layout::Tiles).map_or(usize::MAX, |at| at + 1);
    let rows: Vec<&[Cell]> = match screen.layout {
        Layout::Blanks => screen.words().collect(),
        _ => screen.rows.iter().take(shown).map(Vec::as_slice).collect(),
    };
    html! {
        div class=(board_class(screen)) dir=[direction(screen)] lang=[language(screen)] role=(role) aria-label=(in_words(screen)) {
            (column_labels(screen))
            @for (y, row) in rows.into_iter().enumerate() {
                // HTML lets a paragraph's end tag go, and a report has thousands of these rows.
                (PreEscaped("<p>"))
                (row_label(screen, y))
                @for (x, own) in row.iter().enumerate() { (cell(y, x, own)) }
            }
        }
    }
}

/// The familiar three rows, under as many more as the alphabet's other letters need.
pub fn key_rows(keys: &[Cell]) -> Vec<Vec<&Cell>> {
    let key = |letter: &str| keys.iter().find(|key| key.text == letter);
    let familiar =
        QWERTY.map(|row| row.split_inclusive(|_| true).filter_map(key).collect::<Vec<_>>());
    let others: Vec<_> =
        keys.iter().filter(|key| !familiar.iter().any(|row| row.contains(key))).collect();
    let rows = others.chunks(QWERTY[0].len()).map(<[_]>::to_vec).chain(familiar);
    rows.filter(|row| !row.is_empty()).collect()
}

/// The line over a grid that names its columns.
pub fn column_labels(screen: &Screen) -> Markup {
    html! {
        @if has_labels(screen) && !screen.column_labels.is_empty() {
            p aria-hidden="true" { (row_label(screen, usize::MAX)) @for label in &screen.column_labels { b { (label) } } }
        }
    }
}

pub fn row_label(screen: &Screen, y: usize) -> Markup {
    html! {
        @if has_labels(screen) && !screen.row_labels.is_empty() {
            b aria-hidden="true" { (screen.row_labels.get(y).map_or("", String::as_str)) }
        }
    }
}

fn has_labels(screen: &Screen) -> bool {
    screen.layout == Layout::Grid && screen.is_labelled()
}

/// The rows that hold something, from the top.
fn in_words(screen: &Screen) -> String {
    let used = |row: &&Vec<Cell>| row.iter().any(|cell| !cell.text.is_empty());
    let rows = screen.rows.iter().filter(|row| screen.layout == Layout::Blanks || used(row));
    let rows: Vec<String> = match screen.layout {
        Layout::Tiles => {
            rows.map(|row| format!("{} {}", text::blanks(row), text::marks(row))).collect()
        }
        Layout::Grid if !screen.row_labels.is_empty() && !screen.column_labels.is_empty() => {
            let row = |(y, row): (usize, &Vec<Cell>)| {
                let pieces = row.iter().enumerate().filter(|(_, cell)| !cell.text.is_empty());
                Vec::from_iter(pieces.filter_map(|(x, cell)| {
                    Some(format!("{} on {}", cell.text, screen.square(y, x)?))
                }))
            };
            screen.rows.iter().enumerate().flat_map(row).collect()
        }
        Layout::Grid if screen.rows.iter().any(|row| used(&row)) => {
            screen.rows.iter().map(|row| text::blanks(row)).collect()
        }
        _ => rows.map(|row| text::blanks(row)).collect(),
    };
    if rows.is_empty() { "Empty board".to_owned() } else { rows.join(", ") }
}
