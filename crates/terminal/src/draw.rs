//! A whole page: the bar at the top, the middle, notices, and the keys at the bottom.

use parlour_engine::screen::{self, Tone};
use parlour_room::{Body, Command, Mood, Report, TITLE, TITLE_LETTERS};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::Paragraph;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::controls::binding;
use super::picture::{Picture, centred, in_reading_order, span};
use super::{Controls, Palette, arrangement, choices};

/// Text is easier to read in lines no longer than this.
const MEASURE: usize = 64;

pub(super) fn page(frame: &mut Frame, controls: &mut Controls) {
    let (area, palette) = (frame.area(), controls.palette);
    let width = usize::from(area.width);
    // Room is left for notices where there is any to spare, so that they do not move the board.
    let notices = notices(controls, width).at_least((area.height / 10).min(2).into());
    let keys = keys(controls, width);
    let heights = [notices.height(), keys.height()].map(|lines| Constraint::Length(lines as u16));
    let rows = [Constraint::Length(1), Constraint::Fill(1), heights[0], heights[1]];
    let [top, middle, below, bottom] = Layout::vertical(rows).areas(area);

    let picture = match &controls.page.body {
        Body::Board(game) => arrangement::picture(game, controls, middle.as_size()),
        Body::Text(_) | Body::Statistics(_) | Body::Review(_) => {
            reading(controls, middle.as_size())
        }
        Body::Title | Body::Empty => question(controls, middle.as_size(), &notices),
    };
    let Some(picture) = picture else {
        let plea = Picture::wrapped("Please make the window bigger.", Style::new(), width);
        return place(frame, Picture::stacked([plea, notices]), area);
    };
    let heading = centred(&controls.page.heading, width);
    place(frame, Picture::text(heading, palette.highlight()), top);
    place(frame, keys, bottom);
    if controls.page.question.is_empty() || controls.page.board().is_some() {
        place(frame, picture, middle);
        place(frame, notices, below);
    } else {
        place(frame, picture, middle.union(below));
    }
}

/// Draws a picture in the middle of an area.
fn place(frame: &mut Frame, picture: Picture, area: Rect) {
    let [width, height] = [picture.width(), picture.height()].map(|n| Constraint::Length(n as u16));
    frame.render_widget(Paragraph::new(picture.0), area.centered(width, height));
}

fn notices(controls: &Controls, width: usize) -> Picture {
    if controls.waiting && controls.page.board().is_none_or(|game| !game.thinking) {
        return Picture::text("Just a moment…", Style::new()).centred(width);
    }
    if let Some((_, key, meaning)) = controls.unconfirmed.and_then(binding) {
        let plea = format!(
            "Press {key} again to {}, or any other key to play on.",
            meaning.to_lowercase()
        );
        return Picture::wrapped(&plea, controls.palette.notice(Mood::Problem), width)
            .each_centred(width);
    }
    let notices = controls.page.notices.iter().map(|notice| {
        let style = controls.palette.notice(notice.mood);
        Picture::wrapped(&notice.text, style, width.min(MEASURE + 12))
    });
    let lines = notices.flat_map(|notice| notice.0).map(|line| Picture(vec![line]));
    Picture::flowed(lines, 1, width.min(MEASURE + 12)).centred(width)
}

/// What can be pressed, leaving out what is least needed if the line is too short.
fn keys(controls: &Controls, width: usize) -> Picture {
    let page = &controls.page;
    let game = page.board().filter(|_| page.choices.is_empty());
    let leave = match (&page.body, page.board()) {
        (Body::Title, _) => "Quit",
        (_, Some(game)) if game.commands.contains(&Command::Menu) => "Menu",
        (_, Some(_)) => "Quit",
        _ => "Back",
    };
    let is_typed = game.is_some_and(|game| game.view.screen.move_length != Some(1));
    let mut keys = match game.map(|game| game.view.screen.layout) {
        Some(screen::Layout::Tiles) => vec![("A-Z", "Type"), ("Enter", "Guess")],
        Some(screen::Layout::Blanks) if is_typed => vec![("A-Z", "Type"), ("Enter", "Guess")],
        Some(screen::Layout::Blanks) => vec![("A-Z", "Guess")],
        Some(screen::Layout::Discs) => vec![("←→", "Move"), ("Enter", "Drop")],
        Some(_) => vec![("←↑↓→", "Move"), ("Enter", "Play")],
        None if page.choices.is_empty() => vec![("Enter", "Done")],
        None if page.question.is_empty() => vec![("Enter", "Choose")],
        None => vec![("F2", "Colours"), ("↑↓", "Move"), ("Enter", "Choose")],
    };
    let commands = game.iter().flat_map(|game| &game.commands);
    keys.extend(
        commands.filter_map(|command| binding(*command)).map(|(_, key, words)| (key, words)),
    );
    keys.push(("Esc", leave));
    let key = |(key, meaning): &(&str, &str)| {
        Picture::line([
            span(*key, controls.palette.accent()),
            span(format!(" {meaning}"), Style::new()),
        ])
    };
    let from = |first| [3, 1].map(|gap| Picture::beside(keys[first..].iter().map(key), gap));
    (0..keys.len()).flat_map(from).find(|line| line.width() <= width).unwrap_or_default()
}

/// A menu or a box to type in, with the notices close under it.
fn question(controls: &Controls, size: Size, notices: &Picture) -> Option<Picture> {
    let (page, palette, width) = (&controls.page, controls.palette, usize::from(size.width));
    let arrange = |(art, gap, column): (bool, usize, bool)| {
        let title = (art && page.body == Body::Title).then(|| title(palette, gap));
        let answer = match page.choices.is_empty() {
            true => text_box(controls, width.min(44)),
            false => choices::picture(controls, width, column),
        };
        let asked = Picture::wrapped(&page.question, Style::new().bold(), width);
        Picture::stacked(title.into_iter().chain([
            asked,
            Picture::gap(gap),
            answer,
            Picture::gap(gap),
        ]))
    };
    let arrangements =
        [(true, 1, true), (true, 0, true), (false, 1, true), (false, 0, true), (false, 0, false)];
    let picture = arrangements.into_iter().map(arrange).find(|picture| picture.fits(size))?;
    Some(Picture::stacked([picture, notices.clone()]))
}

fn title(palette: Palette, gap: usize) -> Picture {
    let line = |line: &str| {
        let starts = [0].into_iter().chain(TITLE_LETTERS);
        let letters = starts.zip(TITLE_LETTERS).map(|(start, end)| &line[start..end]);
        Picture::line(letters.enumerate().map(|(index, text)| span(text, palette.rainbow(index))))
    };
    Picture::above(TITLE.map(line).into_iter().chain([Picture::gap(gap)]))
}

/// Shows the end of what has been typed.
fn text_box(controls: &Controls, width: usize) -> Picture {
    let (palette, inside) = (controls.palette, width.saturating_sub(4));
    let tails = controls.typed.grapheme_indices(true).map(|(start, _)| &controls.typed[start..]);
    let shown = tails.into_iter().find(|tail| tail.width() < inside).unwrap_or_default();
    let rest = " ".repeat(inside.saturating_sub(shown.width() + 1));
    let (rule, frame) = ("─".repeat(inside + 2), palette.accent());
    Picture::above([
        Picture::text(format!("╭{rule}╮"), frame),
        Picture::line([
            span("│ ", frame),
            span(shown, Style::new().bold()),
            span(" ", Style::new().reversed()),
            span(rest + " │", frame),
        ]),
        Picture::text(format!("╰{rule}╯"), frame),
    ])
}

/// Rules, statistics or a review, which scroll if they are longer than the window.
fn reading(controls: &mut Controls, size: Size) -> Option<Picture> {
    let (palette, width) = (controls.palette, usize::from(size.width));
    let mut text = match &controls.page.body {
        Body::Text(text) => {
            let sentence = |text| Picture::wrapped(text, Style::new(), width.min(MEASURE));
            Picture::above(
                text.split_inclusive(". ").flat_map(|part| [sentence(part), Picture::gap(1)]),
            )
        }
        Body::Statistics(all) => Picture::above(all.iter().map(|one| report(one, palette, width))),
        Body::Review(review) => {
            let line = |(is_slip, text): (bool, String)| {
                let mood = if is_slip { Mood::Problem } else { Mood::Plain };
                Picture::lines(
                    textwrap::wrap(&in_reading_order(&text), width),
                    palette.notice(mood),
                )
            };
            let verdict = Picture::wrapped(&review.verdict(), Style::new(), width.min(MEASURE));
            Picture::above(
                [verdict, Picture::gap(1)].into_iter().chain(review.lines().into_iter().map(line)),
            )
        }
        _ => Picture::default(),
    };
    let choices = choices::picture(controls, width, false);
    let room = usize::from(size.height).checked_sub(choices.height()).filter(|room| *room > 1)?;
    let hidden = text.height().saturating_sub(room);
    controls.scroll = controls.scroll.min(hidden);
    text = text.centred(width);
    if hidden > 0 {
        text.0 = text.0.split_off(controls.scroll);
        text.0.truncate(room - 1);
        let more = if controls.scroll < hidden { "↓ There is more" } else { "↑ Back up" };
        text.0.extend(Picture::text(more, palette.accent()).centred(width).0);
    }
    Some(Picture::stacked([text, choices])).filter(|picture| picture.fits(size))
}

fn report(report: &Report, palette: Palette, width: usize) -> Picture {
    let plain = |text: &String| Picture::wrapped(text, Style::new(), width);
    let mut parts = vec![Picture::wrapped(&report.heading, palette.accent(), width)];
    let table = report.table();
    if table.iter().all(|line| line.width() <= width) {
        let style = |index| if index == 0 { palette.faint() } else { Style::new() };
        parts.extend(
            table.iter().enumerate().map(|(index, line)| Picture::text(line, style(index))),
        );
    } else {
        parts.extend(report.sentences().iter().map(plain));
    }
    parts.extend(report.notes.iter().map(plain));
    for chart in &report.charts {
        parts.extend([Picture::gap(1), plain(&chart.heading)]);
        parts.extend(chart.bars(width.saturating_sub(10)).map(|(guesses, length, wins)| {
            Picture::line([
                span(format!("{guesses} "), Style::new().bold()),
                span("▇".repeat(length), palette.ink(Tone::Green)),
                span(format!(" {wins}"), Style::new()),
            ])
        }));
    }
    parts.push(Picture::gap(1));
    Picture::above(parts)
}
