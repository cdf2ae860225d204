//! Grids and frames of discs, large and small.

use parlour_engine::screen::{Cell, Layout, Screen, Tone};
use parlour_engine::text::column_names;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::Controls;
use super::letters::key_rows;
use super::picture::{Picture, centred, span};

const CROSS: [&str; 3] = ["▀█▄ ▄█▀", "  ███  ", "▄█▀ ▀█▄"];
const NOUGHT: [&str; 3] = ["▄█▀▀▀█▄", "██   ██", "▀█▄▄▄█▀"];

/// A piece three columns wide, in brackets if it is part of the winning line.
fn piece(cell: &Cell) -> String {
    if cell.winning { format!("[{}]", cell.text) } else { centred(&cell.text, 3) }
}

pub(super) fn grid(screen: &Screen, controls: &Controls, large: bool) -> Picture {
    let faint = controls.palette.faint();
    let widest = screen
        .rows
        .iter()
        .flatten()
        .map(|cell| cell.input.as_ref().unwrap_or(&cell.text).width())
        .max();
    let (width, height) = if large { (11, 5) } else { (widest.unwrap_or(0).max(1) + 2, 1) };
    let mut rows = Vec::new();
    for (y, row) in screen.rows.iter().enumerate() {
        if y > 0 {
            rows.push(Picture::text(vec!["━".repeat(width); row.len()].join("╋"), faint));
        }
        let mut parts = Vec::new();
        for (x, cell) in row.iter().enumerate() {
            parts.extend((x > 0).then(|| Picture::lines(vec!["┃"; height], faint)));
            let (lines, style) = square(cell, controls.cursor() == Some((y, x)), controls, large);
            let margin = vec![String::new(); (height - lines.len()) / 2];
            let lines = margin.iter().chain(&lines).chain(&margin);
            parts.push(Picture::lines(lines.map(|line| centred(line, width)), style));
        }
        rows.push(Picture::beside(parts, 0));
    }
    Picture::above(rows)
}

/// A grid with no lines between its cells, and with its labels round it.
pub(super) fn close_grid(screen: &Screen, controls: &Controls, large: bool) -> Picture {
    let (palette, starred) = (controls.palette, screen.has_few_choices());
    let margin = screen.row_labels.iter().map(|label| label.width() + 1).max().unwrap_or(0);
    let texts = screen.rows.iter().flatten().map(|cell| &cell.text).chain(&screen.column_labels);
    let width = texts.map(|text| text.width()).max().unwrap_or(0).max(1) + 2;
    let line = |label: &str, cells: Vec<Picture>| {
        let cells = cells.into_iter().map(|cell| cell.centred(width));
        let label = Picture::text(
            format!("{label:>width$} ", width = margin.saturating_sub(1)),
            palette.faint(),
        );
        Picture::beside([label].into_iter().chain(cells), large.into())
    };
    let cell = |cell: &Cell, aimed_at: bool| match cell.text.as_str() {
        "" if aimed_at => Picture::text(">·<", palette.highlight()),
        "" if starred && cell.input.is_some() => Picture::text(" * ", palette.accent()),
        "" => Picture::text(" · ", palette.faint()),
        text if aimed_at => Picture::text(format!(">{text}<"), palette.highlight()),
        text if cell.changed && !cell.winning => {
            Picture::text(format!("({text})"), palette.fill(cell.tone))
        }
        _ => Picture::text(piece(cell), palette.fill(cell.tone)),
    };
    let labels =
        screen.column_labels.iter().map(|label| Picture::text(centred(label, 3), palette.faint()));
    let mut lines =
        Vec::from_iter((!screen.column_labels.is_empty()).then(|| line("", labels.collect())));
    for (y, row) in screen.rows.iter().enumerate() {
        let cells =
            row.iter().enumerate().map(|(x, own)| cell(own, controls.cursor() == Some((y, x))));
        lines.extend((large && y > 0).then(|| Picture::gap(1)));
        lines.push(line(screen.row_labels.get(y).map_or("", String::as_str), cells.collect()));
    }
    Picture::above(lines)
}

/// Puts the moves that have no cell, such as a pass, under a board.
pub(super) fn with_keys(board: Picture, screen: &Screen, controls: &Controls) -> Picture {
    let (palette, above) =
        (controls.palette, if screen.layout == Layout::Discs { 1 } else { screen.rows.len() });
    let row = |(y, keys): (usize, Vec<&Cell>)| {
        let key = |(x, key): (usize, &Cell)| match controls.cursor() == Some((above + y, x)) {
            true => Picture::text(format!(">{}<", key.text), palette.highlight()),
            false => Picture::text(format!(" {} ", key.text), palette.fill(key.tone)),
        };
        Picture::beside(keys.into_iter().enumerate().map(key), 1)
    };
    Picture::stacked([board].into_iter().chain(key_rows(screen).into_iter().enumerate().map(row)))
}

fn square(cell: &Cell, aimed_at: bool, controls: &Controls, large: bool) -> (Vec<String>, Style) {
    let palette = controls.palette;
    let number = cell.input.clone().unwrap_or_default();
    let art = match cell.text.as_str() {
        "" if aimed_at => return (vec![format!(">{number}<")], palette.highlight()),
        "" => return (vec![number], palette.faint()),
        "X" if large => CROSS,
        "O" if large => NOUGHT,
        _ => return (vec![piece(cell)], palette.fill(cell.tone)),
    };
    let mut lines = art.map(String::from).to_vec();
    if !cell.winning {
        return (lines, palette.ink(cell.tone));
    }
    let stars = "*       *".to_owned();
    lines.insert(0, stars.clone());
    lines.push(stars);
    (lines, if palette.has_colour() { palette.fill(cell.tone) } else { palette.glow() })
}

pub(super) fn discs(screen: &Screen, controls: &Controls, large: bool) -> Picture {
    let palette = controls.palette;
    let aim = controls.cursor().filter(|(row, _)| *row == 0).map(|(_, column)| column);
    let mut rows = screen.rows.clone();
    let_fall(&mut rows, controls.progress);
    let column = |(x, number): (usize, String)| {
        let label = match (aim == Some(x), large) {
            (true, true) => Picture::text(format!(" ▼ {number} ▼ "), palette.highlight()),
            (true, false) => Picture::text(
                if number.width() > 1 { format!(">{number}") } else { format!(">{number}<") },
                palette.highlight(),
            ),
            (false, _) => Picture::text(number, Style::new().bold()),
        };
        let places = rows.iter().map(|row| place(&row[x], controls, large));
        Picture::stacked([label].into_iter().chain(places))
    };
    Picture::beside(column_names(screen).enumerate().map(column), 0)
}

/// Draws the latest disc part of the way down its column.
fn let_fall(rows: &mut [Vec<Cell>], progress: f32) {
    if progress >= 1.0 {
        return;
    }
    rows.iter_mut().flatten().for_each(|cell| cell.winning = false);
    for y in 0..rows.len() {
        if let Some(x) = rows[y].iter().position(|cell| cell.changed) {
            let reached = (progress * progress * (y + 1) as f32) as usize;
            rows[reached][x] = std::mem::take(&mut rows[y][x]);
        }
    }
}

fn place(cell: &Cell, controls: &Controls, large: bool) -> Picture {
    let palette = controls.palette;
    let empty = cell.text.is_empty();
    let ground = if cell.winning { palette.glow() } else { palette.frame() };
    // The latest disc is marked, so that the computer's move can be found.
    let fill = match cell.changed {
        true => palette.fill(cell.tone).underlined(),
        false => palette.fill(cell.tone),
    };
    let ink = ground.patch(if empty { palette.hole() } else { palette.ink(cell.tone) });
    match (large, palette.has_colour()) {
        (false, _) if empty => Picture::text(" · ", ground.patch(palette.faint())),
        (false, _) => Picture::text(piece(cell), fill),
        (true, true) => {
            let middle = match (empty, cell.winning) {
                (true, _) => vec![span("   ", Style::new().bg(ink.fg.unwrap_or_default()))],
                (_, true) => vec![span(piece(cell), palette.fill(cell.tone))],
                _ => [" ", &cell.text, " "]
                    .map(|text| {
                        span(text, if text == " " { palette.fill(cell.tone) } else { fill })
                    })
                    .into(),
            };
            let middle = [vec![span(" █", ink)], middle, vec![span("█ ", ink)]].concat();
            let edge = |text| Picture::text(text, ink);
            Picture::above([edge(" ▗▄▄▄▖ "), Picture::line(middle), edge(" ▝▀▀▀▘ ")])
        }
        (true, false) => {
            let text = piece(cell);
            let lines = match cell.tone {
                Tone::First => [" ▗▄▄▄▖ ".into(), format!(" █{text}█ "), " ▝▀▀▀▘ ".into()],
                Tone::Second => [" ╭───╮ ".into(), format!(" │{text}│ "), " ╰───╯ ".into()],
                _ => ["", "·", ""].map(|text| centred(text, 7)),
            };
            Picture::lines(lines, ground)
        }
    }
}
