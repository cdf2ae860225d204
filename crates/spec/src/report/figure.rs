//! The pictures of a scenario, and which of them are worth drawing.

use maud::{Markup, html};
use parlour_engine::screen::{Cell, Layout, Screen, Tone};
use parlour_html::{board, cell_class, direction, key_rows, language};

use crate::evidence::{Frame, Picture, safe_lines};
use crate::outcome::Outcome;

/// A frame, and whether its picture says something.
pub(super) type Drawn<'a> = (&'a Frame, bool);

pub(super) fn last(outcome: &Outcome<'_>) -> Option<Markup> {
    let drawn = frames(outcome).into_iter().flatten().next_back()?;
    figure(drawn, numbering(outcome))
}

/// What is drawn after each step. A refusal leaves the board as it was, so that is not drawn again.
pub(super) fn drawn<'a>(outcome: &'a Outcome<'_>) -> Vec<Vec<Drawn<'a>>> {
    let mut latest = None;
    let mut draw = |(frame, says_something): Drawn<'a>| {
        let repeats = is_refusal(frame) && latest == Some(&frame.picture);
        latest = says_something.then_some(&frame.picture);
        (says_something || is_refusal(frame)).then_some((frame, says_something && !repeats))
    };
    frames(outcome)
        .into_iter()
        .map(|step| step.into_iter().filter_map(&mut draw).collect())
        .collect()
}

/// The class that numbers the cells of a grid, unless the game has other names for them.
pub(super) fn numbering(outcome: &Outcome<'_>) -> Option<&'static str> {
    let is_numbered = |(number, cell): (usize, &Cell)| {
        cell.input.as_ref().is_none_or(|input| input.parse() == Ok(number))
    };
    let mut frames = outcome.steps.iter().flat_map(|step| &step.frames);
    let is_counted = frames.all(|frame| match &frame.picture {
        Picture::Board(own) if own.layout == Layout::Grid => {
            (1..).zip(own.rows.iter().flatten()).all(is_numbered)
        }
        _ => true,
    });
    is_counted.then_some("numbered")
}

/// Each step's frames, and whether the picture says something. An empty board does not, unless it
/// has been emptied or a check looks at it.
fn frames<'a>(outcome: &'a Outcome<'_>) -> Vec<Vec<Drawn<'a>>> {
    let mut has_been_filled = false;
    let mut frames = Vec::new();
    for (index, step) in outcome.steps.iter().enumerate() {
        let unchanged = outcome.steps[index + 1..].iter().take_while(|step| step.frames.is_empty());
        let is_looked_at =
            !step.frames.is_empty() && unchanged.chain([step]).any(|step| step.looks_at_the_board);
        frames.push(Vec::from_iter(step.frames.iter().map(|frame| {
            has_been_filled |= !is_empty(&frame.picture);
            (frame, has_been_filled || is_looked_at)
        })));
    }
    frames
}

fn is_refusal(frame: &Frame) -> bool {
    frame.caption.starts_with("Refused")
}

fn is_empty(picture: &Picture) -> bool {
    let Picture::Board(screen) = picture else { return false };
    screen.misses.is_empty() && screen.rows.iter().flatten().all(|cell| cell.text.is_empty())
}

/// Without its picture, only a refusal is worth a caption.
pub(super) fn figure((frame, with_picture): Drawn<'_>, class: Option<&str>) -> Option<Markup> {
    (with_picture || is_refusal(frame)).then(|| {
        html! {
            figure class=[class] {
                @if !frame.mover.is_empty() { p.mover { (frame.mover) } }
                @match &frame.picture {
                    _ if !with_picture => {},
                    Picture::Board(screen) => (picture(screen)),
                    Picture::Text(text) => pre.terminal { (safe_lines(text)) },
                }
                (caption(frame).unwrap_or_default())
            }
        }
    })
}

pub(super) fn caption(frame: &Frame) -> Option<Markup> {
    let class = is_refusal(frame).then_some("refused");
    (!frame.caption.is_empty()).then(|| html! { figcaption class=[class] { (frame.caption) } })
}

pub(super) fn picture(screen: &Screen) -> Markup {
    html! {
        (board(screen))
        @if screen.layout == Layout::Tiles && screen.keys.iter().any(|key| key.tone != Tone::Empty) {
            div.board.tiles.keys dir=[direction(screen)] lang=[language(screen)] aria-hidden="true" {
                @for row in key_rows(&screen.keys) {
                    p { @for key in row { i class=[cell_class(key)] { (key.text) } } }
                }
            }
        }
        (tally(screen))
    }
}

/// Hangman's misses and chances.
pub fn tally(screen: &Screen) -> Markup {
    html! {
        @if screen.layout == Layout::Blanks {
            p.tally {
                @if !screen.misses.is_empty() { "Misses: " s { (screen.misses.join(" ")) } br; }
                @if let Some(chances) = screen.chances { "Chances left: " (chances) }
            }
        }
    }
}
