//! The word games: tiles, blanks, the gallows and the keyboard.

use parlour_engine::screen::{Cell, Layout, Screen, Tone};
use parlour_engine::wording::capital;
use parlour_room::Mood;
use ratatui::style::Style;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::picture::{Picture, centred, span};
use super::{Controls, Palette};

const QWERTY: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const KEYS_A_ROW: usize = 9;
/// Of more rows of guesses than this, the latest are shown.
const ROWS_SHOWN: usize = 10;

const GALLOWS: [&str; 7] = [
    "  ┏━━━━━┑  ",
    "  ┃     │  ",
    "  ┃        ",
    "  ┃        ",
    "  ┃        ",
    "  ┃        ",
    "━━┻━━━━━━━━",
];
/// The figure in the order it is drawn: row, column, stroke.
const FIGURE: [(usize, usize, char); 6] =
    [(2, 8, 'O'), (3, 8, '|'), (3, 7, '/'), (3, 9, '\\'), (4, 7, '/'), (4, 9, '\\')];

/// The keyboard, as a typewriter has it where words are typed, else in the alphabet's order.
pub(super) fn key_rows(screen: &Screen) -> Vec<Vec<&Cell>> {
    let mut rest: Vec<&Cell> = screen.keys.iter().collect();
    let mut rows = Vec::new();
    if screen.layout == Layout::Tiles {
        for row in QWERTY {
            let mut take = |letter| Some(rest.remove(rest.iter().position(|k| k.text == letter)?));
            rows.push(row.graphemes(true).filter_map(&mut take).collect());
        }
    }
    rows.extend(rest.chunks(KEYS_A_ROW).map(|row| placed(screen, row.to_vec())));
    rows.retain(|row| !row.is_empty());
    rows
}

/// Items that are in a word's order, from left to right.
fn placed<T>(screen: &Screen, items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    if screen.is_right_to_left() {
        items.reverse();
    }
    items
}

/// Side by side in the word's direction, going on underneath where `width` runs out.
fn flowed(
    screen: &Screen,
    parts: impl Iterator<Item = Picture>,
    gap: usize,
    width: usize,
) -> Picture {
    Picture::flowed_by(parts, gap, width, |row, part| placed(screen, row.into_iter().chain([part])))
}

/// A letter with its cue on either side.
fn cued(cell: &Cell, palette: Palette, has_dotless_i: bool) -> String {
    let (before, after) = palette.cue(cell.tone);
    format!("{before}{}{after}", capital(&cell.text, has_dotless_i))
}

pub(super) fn keyboard(screen: &Screen, controls: &Controls, large: bool) -> Picture {
    let (palette, dotless) = (controls.palette, screen.has_dotless_i());
    let mut rows = Vec::new();
    for (y, row) in key_rows(screen).into_iter().enumerate() {
        let key = |(x, key): (usize, &Cell)| match controls.cursor() == Some((y, x)) {
            true => {
                Picture::text(format!(">{}<", capital(&key.text, dotless)), palette.highlight())
            }
            // A key that can no longer be pressed is gone.
            false if screen.layout == Layout::Blanks && key.tone != Tone::Empty => {
                Picture::text(centred("·", cued(key, palette, dotless).width()), palette.faint())
            }
            false => Picture::text(cued(key, palette, dotless), palette.fill(key.tone)),
        };
        rows.extend((large && y > 0).then(|| Picture::gap(1)));
        rows.push(Picture::beside(row.into_iter().enumerate().map(key), large.into()));
    }
    if screen.layout == Layout::Tiles { Picture::stacked(rows) } else { Picture::above(rows) }
}

/// What the colours mean, which the rules give only for the standard palette.
pub(super) fn legend(palette: Palette) -> Picture {
    let entry = |(tone, meaning): (Tone, &str)| {
        let sample = span(cued(&Cell::new("a", tone), palette, false), palette.fill(tone));
        Picture::line([sample, span(format!(" {meaning}"), palette.faint())])
    };
    let entries = [(Tone::Green, "here"), (Tone::Yellow, "elsewhere"), (Tone::Gray, "not in")];
    Picture::beside(entries.map(entry), 2)
}

pub(super) fn tiles(screen: &Screen, controls: &Controls, large: bool) -> Picture {
    let mut rows = screen.rows.clone();
    if let Some(next) = rows.iter_mut().find(|row| row.iter().all(|cell| cell.text.is_empty())) {
        for (cell, letter) in next.iter_mut().zip(screen.letters(&controls.typed)) {
            *cell = Cell::new(letter, Tone::Plain);
        }
    }
    for row in &mut rows {
        let turned = (controls.progress * row.len() as f32) as usize;
        for cell in row.iter_mut().skip(turned).filter(|cell| cell.changed) {
            cell.tone = Tone::Plain;
        }
    }
    let row = |row: &Vec<Cell>| {
        Picture::beside(
            placed(screen, row).into_iter().map(|cell| tile(cell, screen, controls.palette, large)),
            1,
        )
    };
    let played =
        screen.rows.iter().filter(|row| row.iter().any(|cell| !cell.text.is_empty())).count();
    let end = (played + 1).max(ROWS_SHOWN).min(rows.len());
    Picture::above(rows[end.saturating_sub(ROWS_SHOWN)..end].iter().map(row))
}

fn tile(cell: &Cell, screen: &Screen, palette: Palette, large: bool) -> Picture {
    let marked = !matches!(cell.tone, Tone::Empty | Tone::Plain);
    let style = match cell.tone {
        Tone::Empty => palette.faint(),
        Tone::Plain => Style::new().bold(),
        tone => palette.fill(tone),
    };
    let text = cued(cell, palette, screen.has_dotless_i());
    // Every tile has room for the longest digraph, and for its cue.
    let longest = screen.keys.iter().map(|key| key.text.graphemes(true).count()).max().unwrap_or(1);
    let width = longest.min(3) + 2;
    if !large {
        return Picture::text(
            centred(if cell.text.is_empty() { "_" } else { &text }, width),
            style,
        );
    }
    if marked && palette.has_colour() {
        let edge = |sign: &str| Picture::text(sign.repeat(width + 2), palette.ink(cell.tone));
        return Picture::above([
            edge("▄"),
            Picture::text(centred(&text, width + 2), style),
            edge("▀"),
        ]);
    }
    let ([top_left, top_right, bottom_left, bottom_right], line, side) = match cell.tone {
        Tone::Green => (['╔', '╗', '╚', '╝'], "═".repeat(width), '║'),
        _ => (['╭', '╮', '╰', '╯'], "─".repeat(width), '│'),
    };
    let text = centred(if text.width() > width { text.trim() } else { &text }, width);
    let lines = [
        format!("{top_left}{line}{top_right}"),
        format!("{side}{text}{side}"),
        format!("{bottom_left}{line}{bottom_right}"),
    ];
    Picture::lines(lines.each_ref().map(String::as_str), style)
}

/// The word with a line under each letter, and the misses under that.
pub(super) fn blanks(screen: &Screen, palette: Palette, large: bool, width: usize) -> Picture {
    let blank = |cell: &Cell| {
        let style = match cell.tone {
            Tone::Gray => palette.notice(Mood::Problem),
            _ if cell.changed => palette.notice(Mood::Good),
            _ => Style::new().bold(),
        };
        let text = capital(&cell.text, screen.has_dotless_i());
        if !large {
            return Picture::text(if text.is_empty() { "_" } else { &text }, style);
        }
        let line = if cell.tone == Tone::Plain { "   " } else { "▔▔▔" };
        Picture::stacked([
            Picture::text(centred(&text, 3), style),
            Picture::text(line, palette.accent()),
        ])
    };
    let words = screen.words().map(|word| flowed(screen, word.iter().map(blank), 1, width));
    let word = flowed(screen, words, if large { 5 } else { 3 }, width);
    let misses: Vec<_> =
        screen.misses.iter().map(|miss| capital(miss, screen.has_dotless_i())).collect();
    let misses =
        if misses.is_empty() { String::new() } else { format!("Misses: {}", misses.join(" ")) };
    let style = palette.notice(Mood::Problem);
    Picture::stacked([word, Picture::wrapped(&misses, style, width).at_least(1)])
}

/// The figure is whole when the chances run out, however many there were.
pub(super) fn gallows(screen: &Screen, palette: Palette, won: bool) -> Picture {
    let (missed, left) = (screen.misses.len(), screen.chances.unwrap_or(0));
    let drawn = (missed * FIGURE.len() / missed.saturating_add(left).max(1)).max(missed.min(1));
    let free = [(3, 7, '\\'), (3, 8, 'O'), (3, 9, '/'), (4, 8, '|'), (5, 7, '/'), (5, 9, '\\')];
    let strokes = if won { &free } else { &FIGURE[..drawn] };
    let line = |(y, line): (usize, &&str)| {
        Picture::line(line.chars().enumerate().map(|(x, wood)| {
            match strokes.iter().find(|stroke| (stroke.0, stroke.1) == (y, x)) {
                Some(stroke) => span(stroke.2, Style::new().bold()),
                None => span(wood, palette.rainbow(1)),
            }
        }))
    };
    Picture::above(GALLOWS.iter().enumerate().map(line))
}
