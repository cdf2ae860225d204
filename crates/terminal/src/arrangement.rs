//! A game with all that goes round it, in the largest arrangement that fits.

use parlour_engine::screen::{Layout, Screen, Tone};
use parlour_engine::{Seat, Status};
use parlour_room::{Board, Mood};
use ratatui::layout::Size;
use ratatui::style::Style;

use super::picture::{Picture, span};
use super::{Controls, board, choices, letters};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Arrangement {
    /// The board and one line.
    Bare,
    /// A small board over the rest.
    Narrow,
    /// A small board beside the rest.
    Low,
    /// A large board beside the rest.
    Large,
}

pub(super) fn picture(game: &Board, controls: &Controls, size: Size) -> Option<Picture> {
    [Arrangement::Large, Arrangement::Low, Arrangement::Narrow, Arrangement::Bare]
        .into_iter()
        .map(|arrangement| arrange(game, controls, arrangement, size.width.into()))
        .find(|picture| picture.fits(size))
}

/// Beside a board, the keys are moves that have no cell, and are drawn under it.
fn has_keyboard(screen: &Screen) -> bool {
    !screen.keys.is_empty() && matches!(screen.layout, Layout::Tiles | Layout::Blanks)
}

fn arrange(game: &Board, controls: &Controls, arrangement: Arrangement, width: usize) -> Picture {
    let (screen, palette) = (&game.view.screen, controls.palette);
    let large = arrangement == Arrangement::Large;
    let side_by_side = arrangement >= Arrangement::Low;
    let panel_width = match (side_by_side, !has_keyboard(screen), large) {
        (false, ..) => width,
        (_, true, _) => 26,
        (_, _, true) => 39,
        (_, _, false) => 30,
    };
    let panel = panel(game, controls, arrangement, panel_width);
    let board = match screen.layout {
        Layout::Grid if screen.is_labelled() || arrangement == Arrangement::Bare => {
            board::with_keys(board::close_grid(screen, controls, large), screen, controls)
        }
        Layout::Discs => board::with_keys(board::discs(screen, controls, large), screen, controls),
        Layout::Tiles => letters::tiles(screen, controls, large),
        Layout::Blanks => letters::blanks(screen, palette, large, width),
        _ => board::with_keys(board::grid(screen, controls, large), screen, controls),
    };
    match (side_by_side, screen.layout) {
        (false, _) => Picture::stacked([board, panel]),
        (true, Layout::Blanks) => {
            let won = matches!(game.view.status, Status::Won(_));
            let rest = Picture::beside([letters::gallows(screen, palette, won), panel], 4);
            Picture::stacked([
                board,
                Picture::gap(large.into()),
                rest.at_least(7 + 2 * usize::from(large)),
            ])
        }
        (true, _) => Picture::beside([board, panel], 4),
    }
}

/// All but the board: the players, what is asked, the keyboard, and at the end the choices.
fn panel(game: &Board, controls: &Controls, arrangement: Arrangement, width: usize) -> Picture {
    let (screen, palette) = (&game.view.screen, controls.palette);
    let (large, over) = (arrangement == Arrangement::Large, game.view.status.is_over());
    let extras = arrangement > Arrangement::Bare;
    let gap = || Picture::gap(large.into());
    let say = |text: &str, style| Picture::wrapped(text, style, width).each_centred(width);
    let mut parts = Vec::new();
    if arrangement >= Arrangement::Low && !game.game.marks.is_empty() {
        parts.extend([players(game, controls), gap()]);
    }
    if over || !has_keyboard(screen) {
        let won = matches!(game.view.status, Status::Won(_));
        let style = palette.notice(if won { Mood::Good } else { Mood::Plain }).bold();
        parts.push(say(&game.headline(), style).at_least(if large && !over { 2 } else { 1 }));
    }
    if !over && extras {
        let prompt = if game.thinking { "Thinking…" } else { &controls.page.question };
        let style = if has_keyboard(screen) { Style::new().bold() } else { Style::new() };
        parts.push(say(prompt, style));
    }
    if !over && screen.layout != Layout::Tiles && screen.move_length != Some(1) {
        parts.push(say(&format!("> {}_", controls.typed), palette.accent()));
    }
    let caption = screen.caption.clone().filter(|_| extras || has_keyboard(screen));
    parts.extend(
        screen.score_line().into_iter().chain(caption).map(|line| say(&line, Style::new())),
    );
    let chances = screen.chances.filter(|_| !over).map(|left| format!("Chances left: {left}"));
    let counts: Vec<_> =
        chances.into_iter().chain(game.clock().map(|at| format!("Time {at}"))).collect();
    parts.push(say(&counts.join(" · "), Style::new()));
    if !over && extras && has_keyboard(screen) {
        parts.extend([gap(), letters::keyboard(screen, controls, large)]);
        if large && screen.layout == Layout::Tiles {
            parts.extend([Picture::gap(2), letters::legend(palette)]);
        }
    }
    if let Some(share) = screen.share.as_ref().filter(|_| extras) {
        parts.extend([gap(), Picture::lines(palette.share(share).lines(), Style::new())]);
    }
    if over {
        parts.extend([gap(), choices::picture(controls, width, large)]);
    }
    Picture::stacked(parts)
}

/// Who has which piece, with an arrow at whoever is to move.
fn players(game: &Board, controls: &Controls) -> Picture {
    let palette = controls.palette;
    let player = |(seat, tone): (Seat, Tone)| {
        let player = &game.view.players[seat.index()];
        let arrow = if game.view.status == Status::Turn(seat) { "▸ " } else { "  " };
        let level = player.level().map(|level| format!(", {level}")).unwrap_or_default();
        Picture::line([
            span(arrow, palette.accent()),
            span(format!(" {} ", game.game.mark(seat).unwrap_or_default()), palette.fill(tone)),
            span(format!(" {}", player.name()), Style::new()),
            span(
                level + if game.view.out.contains(&seat) { ", out  " } else { "  " },
                palette.faint(),
            ),
        ])
    };
    Picture::above(
        game.game
            .seats()
            .take(game.view.players.len())
            .zip([Tone::First, Tone::Second].into_iter().chain(std::iter::repeat(Tone::Plain)))
            .map(player),
    )
}
