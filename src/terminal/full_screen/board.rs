//! Grids and frames of discs, large and small.

use ratatui::style::Style;

use super::Controls;
use super::picture::{Picture, centred, span};
use crate::engine::screen::{Cell, Screen, Tone};

const CROSS: [&str; 3] = ["▀█▄ ▄█▀", "  ███  ", "▄█▀ ▀█▄"];
const NOUGHT: [&str; 3] = ["▄█▀▀▀█▄", "██   ██", "▀█▄▄▄█▀"];

/// A piece three columns wide, in brackets if it is part of the winning line.
fn piece(cell: &Cell) -> String {
    if cell.winning { format!("[{}]", cell.text) } else { centred(&cell.text, 3) }
}

pub(super) fn grid(screen: &Screen, controls: &Controls, large: bool) -> Picture {
    let faint = controls.palette.faint();
    let (width, height) = if large { (11, 5) } else { (3, 1) };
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
    let aim = controls.cursor().map(|(_, column)| column);
    let mut rows = screen.rows.clone();
    let_fall(&mut rows, controls.progress);
    let column = |x: usize| {
        let number = x + 1;
        let label = match (aim == Some(x), large) {
            (true, true) => Picture::text(format!(" ▼ {number} ▼ "), palette.highlight()),
            (true, false) => Picture::text(format!(">{number}<"), palette.highlight()),
            (false, _) => Picture::text(number.to_string(), Style::new().bold()),
        };
        let places = rows.iter().map(|row| place(&row[x], controls, large));
        Picture::stacked([label].into_iter().chain(places))
    };
    Picture::beside((0..rows.first().map_or(0, Vec::len)).map(column), 0)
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
