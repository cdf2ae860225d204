//! A [`Screen`] with controls: buttons for its cells, columns and keys.

use maud::{Markup, html};
use parlour_engine::View;
use parlour_engine::screen::{Cell, Layout, Screen, Tone};
use parlour_engine::text::column_names;
use parlour_engine::wording::capital;
use parlour_engine::words::letters;
use parlour_html::{
    board_class, cell_class, column_labels, direction, key_rows, language, row_label, stays_small,
};
use unicode_normalization::UnicodeNormalization;

use crate::assets::LONGEST_SIDE;

/// The most that the text field takes, where the game sets no length. It is far more than any word
/// has, so that one which is too long is refused and not cut.
pub(super) const LONGEST_MOVE: usize = 200;
/// Of the rows of guesses that are still blank, no more are drawn than make up this many.
const ROWS_SHOWN: usize = 6;
/// The gallows, then the figure, in the order drawn.
const STROKES: [&str; 10] = [
    "M8 114h64",
    "M28 114V8",
    "M28 8h54M28 30 50 8",
    "M82 8v16",
    "M82 24a11 11 0 1 0 0.01 0",
    "M82 46v32",
    "M82 54 68 68",
    "M82 54 96 68",
    "M82 78 70 98",
    "M82 78 94 98",
];

pub(super) struct Controls<'a> {
    pub(super) enabled: bool,
    /// The input that a hint suggests.
    pub(super) hinted: Option<&'a String>,
    pub(super) draft: &'a str,
}

impl Controls<'_> {
    /// A button that sends the cell's input as the form's `field`.
    fn button(&self, field: &str, cell: &Cell, label: &str) -> Markup {
        let hinted = cell.input.is_some() && cell.input.as_ref() == self.hinted;
        html! {
            button class=[cell_class(cell)] name=(field) value=[&cell.input] aria-label=(label)
                data-hinted[hinted] disabled[!self.enabled || cell.input.is_none()] { (cell.text) }
        }
    }
}

pub(super) fn board(screen: &Screen, controls: &Controls) -> Markup {
    let drawn = match screen.layout {
        Layout::Discs => discs(screen, controls),
        Layout::Tiles => tiles(screen, controls),
        Layout::Blanks => blanks(screen, controls),
        _ => grid(screen, controls),
    };
    let is_labelled = screen.layout == Layout::Grid && screen.is_labelled();
    let side = |cells: usize| (cells + usize::from(is_labelled)).clamp(1, LONGEST_SIDE);
    let columns = match screen.layout {
        Layout::Blanks => screen.words().map(<[_]>::len).max(),
        _ => screen.rows.iter().map(Vec::len).max(),
    };
    let has_field = screen.layout != Layout::Tiles && screen.move_length != Some(1);
    html! {
        div.play-area data-columns=(side(columns.unwrap_or(0))) data-rows=(side(screen.rows.len())) {
            // The first button of a form is the one that Enter presses.
            @if has_field { div.entry { @if controls.enabled { (field(screen, controls)) } } }
            (drawn)
        }
    }
}

/// For a move that takes more than one key.
fn field(screen: &Screen, controls: &Controls) -> Markup {
    html! {
        input #guess name="typed" value=(controls.draft)
            maxlength=(screen.move_length.unwrap_or(LONGEST_MOVE)) aria-label=(screen.prompt)
            placeholder="Or type it" autocomplete="off" autocapitalize="none" spellcheck="false"
            enterkeyhint="go";
        button { "Play" }
    }
}

fn grid(screen: &Screen, controls: &Controls) -> Markup {
    let name = |x: usize, y: usize| {
        screen
            .square(y, x)
            .unwrap_or_else(|| format!("Position {}", y * screen.rows[y].len() + x + 1))
    };
    html! {
        div class=(board_class(screen)) role="group" aria-label=(screen.prompt) data-keys
            data-few[screen.has_few_choices()] {
            (column_labels(screen))
            @for (y, row) in screen.rows.iter().enumerate() {
                p {
                    (row_label(screen, y))
                    @for (x, cell) in row.iter().enumerate() {
                        (controls.button("input", cell, &format!("{}: {}", name(x, y), spoken(cell))))
                    }
                }
            }
        }
        (other_moves(screen, controls))
    }
}

/// The moves that have no cell, such as a pass.
fn other_moves(screen: &Screen, controls: &Controls) -> Markup {
    html! {
        @if !screen.keys.is_empty() {
            p.other-moves data-keys { @for key in &screen.keys { (controls.button("input", key, &key.text)) } }
        }
    }
}

/// The buttons lie over the picture, one for the height of each column.
fn discs(screen: &Screen, controls: &Controls) -> Markup {
    let column = |x: usize, name: String, top: &Cell| {
        let cells = screen.rows.iter().rev().map(|row| &row[x]);
        let discs: Vec<_> = cells.filter(|cell| !cell.text.is_empty()).map(spoken).collect();
        let held = if discs.is_empty() { "empty".to_owned() } else { discs.join(", ") };
        let mut button = Cell::new(&name, Tone::Empty);
        button.input.clone_from(&top.input);
        controls.button("input", &button, &format!("Column {name}, from the bottom: {held}"))
    };
    html! {
        div.frame {
            div aria-hidden="true" { (parlour_html::board(screen)) }
            div.columns role="group" aria-label=(screen.prompt) data-keys {
                @for (x, name) in column_names(screen).enumerate() {
                    (column(x, name, &screen.rows[0][x]))
                }
            }
        }
        (other_moves(screen, controls))
    }
}

fn tiles(screen: &Screen, controls: &Controls) -> Markup {
    let is_blank = |row: &Vec<Cell>| row.iter().all(|cell| cell.text.is_empty());
    let next = screen.rows.iter().position(is_blank).filter(|_| controls.enabled);
    let width = screen.rows.first().map_or(0, Vec::len);
    let shown =
        screen.rows.iter().position(is_blank).map_or(usize::MAX, |at| ROWS_SHOWN.max(at + 1));
    let draft: Vec<&str> = screen.letters(controls.draft).into_iter().take(width).collect();
    let longest_key =
        screen.keys.iter().map(|key| key.text.encode_utf16().count()).max().unwrap_or(1);
    html! {
        // The first button of a form is the one that Enter presses.
        div.typed {
            @if controls.enabled {
                input #guess name="input" value=(draft.concat()) maxlength=(width * longest_key)
                    aria-label=(screen.prompt) autocomplete="off" autocapitalize="none"
                    spellcheck="false" enterkeyhint="go";
                button.unscripted { "Guess" }
            }
        }
        div.guesses { div class=(board_class(screen)) dir=[direction(screen)] lang=[language(screen)] {
            @for (y, row) in screen.rows.iter().take(shown).enumerate() {
                @if Some(y) == next {
                    p #draft aria-hidden="true" {
                        @for letter in (0..width).map(|x| draft.get(x).unwrap_or(&"")) { i.s[stays_small(letter)].d[letters(letter).nth(1).is_some()] { (letter) } }
                    }
                } @else if is_blank(row) {
                    p aria-hidden="true" { (cells(row)) }
                } @else {
                    p role="img" aria-label={ "Guess " (y + 1) ": " (spoken_row(row)) } { (cells(row)) }
                }
            }
        } }
        div.keyboard dir=[direction(screen)] lang=[language(screen)] role="group" aria-label="Keyboard" data-keys {
            @let rows = key_rows(&screen.keys);
            @for (number, row) in (1..).zip(&rows) {
                p {
                    @if number == rows.len() { button.wide disabled[!controls.enabled] { "Enter" } }
                    @for key in row { (controls.button("key", key, &spoken(key))) }
                    @if number == rows.len() {
                        button.wide name="op" value="erase" aria-label="Erase a letter"
                            disabled[!controls.enabled] { "⌫" }
                    }
                }
            }
        }
    }
}

fn blanks(screen: &Screen, controls: &Controls) -> Markup {
    let word = screen.rows.concat();
    html! {
        div.puzzle {
            (gallows(screen))
            div class=(board_class(screen)) dir=[direction(screen)] lang=[language(screen)] role="img" data-long[word.len() > 8] aria-label={ "The word: " (spelt(&word)) } {
                @for word in screen.words() { p { (cells(word)) } }
            }
            p #misses {
                span { "Misses:" }
                @for miss in &screen.misses { " " b.s[stays_small(miss)] lang=[language(screen)] { (miss) } }
                @if screen.misses.is_empty() { span { " none" } }
            }
        }
        div.keyboard.letters dir=[direction(screen)] lang=[language(screen)] role="group" aria-label=(screen.prompt) data-keys {
            p { @for key in &screen.keys {
                @let verdict = match key.tone {
                    Tone::Empty => "",
                    Tone::Gray => ", missed",
                    _ => ", found",
                };
                (controls.button("input", key, &format!("{}{verdict}", named(&key.text))))
            } }
        }
    }
}

/// As much of the drawing as the misses have used of the chances.
pub(super) fn gallows(screen: &Screen) -> Markup {
    let misses = screen.misses.len();
    let drawn = misses * STROKES.len() / (misses + screen.chances.unwrap_or(0)).max(1);
    html! {
        @if screen.layout == Layout::Blanks {
            svg.gallows viewBox="0 0 110 120" aria-hidden="true" {
                @for (number, stroke) in STROKES.iter().enumerate() {
                    path.drawn[number < drawn] d=(stroke) {}
                }
            }
        }
    }
}

/// For a screen reader, which would not notice the board change.
pub(super) fn last_move(view: &View) -> String {
    let Some(last) = view.history.last() else { return String::new() };
    let mut rows = view.screen.rows.iter();
    let outcome = match view.screen.layout {
        Layout::Tiles => rows
            .rfind(|row| row.first().is_some_and(|cell| cell.changed))
            .map(|row| spoken_row(row)),
        Layout::Blanks => rows.next().map(|row| spelt(row)),
        _ => None,
    };
    format!(
        "Last move: {}. {}",
        view.screen.located(last),
        outcome.map(|said| said + ".").unwrap_or_default()
    )
}

fn cells(row: &[Cell]) -> Markup {
    html! { @for cell in row { i class=[cell_class(cell)] { (cell.text) } } }
}

fn spoken(cell: &Cell) -> String {
    let meaning = match cell.tone {
        Tone::Empty if cell.text.is_empty() => "empty",
        Tone::Green => " in the right place",
        Tone::Yellow => " elsewhere",
        Tone::Gray => " not in the word",
        _ if cell.winning => " in the winning line",
        _ => "",
    };
    named(&cell.text) + meaning
}

fn spoken_row(row: &[Cell]) -> String {
    // Whatever its case, form or accent.
    let plain = |cell: &Cell| cell.text.to_uppercase().nfd().next();
    let is_found =
        |cell: &Cell| row.iter().any(|tile| tile.tone != Tone::Gray && plain(tile) == plain(cell));
    let tile = |cell: &Cell| match cell.tone {
        Tone::Gray if is_found(cell) => named(&cell.text) + " not in the word again",
        _ => spoken(cell),
    };
    row.iter().map(tile).collect::<Vec<_>>().join(", ")
}

fn spelt(row: &[Cell]) -> String {
    let letter = |cell: &Cell| match cell.text.as_str() {
        "" => "blank".to_owned(),
        " " => "space".to_owned(),
        text => named(text),
    };
    row.iter().map(letter).collect::<Vec<_>>().join(", ")
}

/// In capitals, which a screen reader spells out. That of ı would be taken for i's.
fn named(letter: &str) -> String {
    if letter == "ı" { letter.to_owned() } else { capital(letter, false) }
}
