//! One case as a strip of panels: some steps, and the board that they leave.

use maud::{Markup, html};
use parlour_engine::screen::{Layout, Screen, Tone};
use parlour_html::{board, cell_class};

use crate::difference::{Stretch, stretches};
use crate::document::Step;
use crate::evidence::{Failure, Frame, Picture, safe_lines};
use crate::expression::QUOTED;
use crate::outcome::{Outcome, Run, StepOutcome, Verdict};

/// The class of a background's step, which a scenario repeats faintly.
pub(super) const SHARED: &str = "shared";

pub(super) fn strip(run: &Run<'_>, outcome: &Outcome<'_>) -> Markup {
    if let Some(reason) = outcome.note.as_ref().filter(|_| outcome.is_skipped) {
        return html! { p.note { (reason) } };
    }
    let (steps, shared) = (outcome.case.steps(), outcome.case.background_steps());
    // A panel holds the steps that lead to its figures, and those that leave the board as it is.
    let mut panels: Vec<(Vec<Markup>, Vec<Markup>)> = Vec::new();
    for (index, figures) in figures(outcome).into_iter().enumerate() {
        let standing = match outcome.steps[index].verdict {
            Verdict::Passed => (index < shared).then_some(SHARED),
            verdict => Some(verdict.name()),
        };
        let item = step_item(&steps[index], standing, Some(&outcome.steps[index]));
        match panels.last_mut().filter(|(_, drawn)| drawn.is_empty() || figures.is_empty()) {
            Some((items, drawn)) => {
                items.push(item);
                drawn.extend(figures);
            }
            None => panels.push((vec![item], figures)),
        }
    }
    html! {
        div.strip {
            @for (items, figures) in &panels {
                div class=[(figures.len() > 1).then_some("film")] {
                    ol { @for item in items { (item) } }
                    @for figure in figures { (figure) }
                }
            }
        }
        @if let Some(note) = &outcome.note { p.note { (note) } }
        @if let Some((line, failure)) = &outcome.failure {
            div.failure {
                p.place { (outcome.case.document.path) ":" (line) }
                (explanation(failure))
                p { "Rerun: " code { (run.rerun(&outcome.case)) } }
            }
        }
    }
}

pub(super) fn last_figure(outcome: &Outcome<'_>) -> Option<Markup> {
    let (frame, says_something) = frames(outcome).into_iter().flatten().next_back()?;
    figure(frame, says_something)
}

/// What is drawn after each step. A refusal leaves the board as it was, so that is not drawn again.
fn figures<'a>(outcome: &'a Outcome<'_>) -> Vec<Vec<Markup>> {
    let mut drawn = None;
    let mut draw = |(frame, says_something): (&'a Frame, bool)| {
        let repeats = is_refusal(frame) && drawn == Some(&frame.picture);
        drawn = says_something.then_some(&frame.picture);
        figure(frame, says_something && !repeats)
    };
    frames(outcome)
        .into_iter()
        .map(|step| step.into_iter().filter_map(&mut draw).collect())
        .collect()
}

/// Each step's frames, and whether the picture says something. An empty board does not, unless it
/// has been emptied or a check looks at it.
fn frames<'a>(outcome: &'a Outcome<'_>) -> Vec<Vec<(&'a Frame, bool)>> {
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
fn figure(frame: &Frame, with_picture: bool) -> Option<Markup> {
    let refused = is_refusal(frame);
    (with_picture || refused).then(|| {
        html! {
            figure {
                @match &frame.picture {
                    _ if !with_picture => {},
                    Picture::Board(screen) => (picture(screen)),
                    Picture::Text(text) => pre.terminal { (safe_lines(text)) },
                }
                @if !frame.caption.is_empty() {
                    figcaption class=[refused.then_some("refused")] { (frame.caption) }
                }
            }
        }
    })
}

/// Its `standing` is [`SHARED`], or a verdict other than passed.
pub(super) fn step_item(
    step: &Step,
    standing: Option<&str>,
    result: Option<&StepOutcome>,
) -> Markup {
    let (text, attachment) = (safe_lines(&step.text), safe_lines(&step.attachment()));
    let mut values = QUOTED.find_iter(&text);
    html! {
        li class=[standing] {
            b { (step.keyword) }
            @for plain in QUOTED.split(&text) {
                (plain)
                @if let Some(value) = values.next() { strong { (value.as_str()) } }
            }
            @if let Some(verdict) = standing.filter(|verdict| *verdict != SHARED) { " " em { "(" (verdict) ")" } }
            @if !attachment.is_empty() { pre { (attachment) } }
            @if let Some(result) = result.filter(|result| !result.parts.is_empty()) {
                details.parts open[result.verdict == Verdict::Failed] {
                    summary { "stands for" }
                    ol {
                        @for (number, part) in result.parts.iter().enumerate() {
                            li class=[(result.part == Some(number)).then_some("failed")] {
                                (safe_lines(&part.text))
                                @if let Some(place) = &part.place { " " span.place { (safe_lines(place)) } }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn explanation(failure: &Failure) -> Markup {
    let side = |title: &str, content: Markup| html! { figure { figcaption { (title) } (content) } };
    let [wanted, got] = failure.titles();
    html! {
        pre.cause { (failure.message) }
        div.sides {
            @if let Some(expected) = &failure.expected {
                (side(wanted, picture(expected)))
            } @else if let Some([expected, actual]) = failure.texts.as_deref() {
                @let stretches = stretches(expected, actual);
                (side(wanted, marked(&stretches, 0)))
                (side(got, marked(&stretches, 1)))
            }
            @if let Some(actual) = &failure.actual {
                (side(if failure.expected.is_some() { got } else { "The board" }, picture(actual)))
            }
        }
    }
}

/// One of the two texts, with a mark where it differs. White space that ends a mark is made visible.
fn marked(stretches: &[Stretch], side: usize) -> Markup {
    let visible = |text: &str| -> String {
        let blank = |c: char| match c {
            ' ' => "␣".to_owned(),
            '\n' => "↵\n".to_owned(),
            _ => format!("‹U+{:04X}›", u32::from(c)),
        };
        let (inner, start) = (text.trim(), text.len() - text.trim_start().len());
        let [before, after] = [&text[..start], &text[start + inner.len()..]];
        before
            .chars()
            .map(blank)
            .chain([inner.to_owned()])
            .chain(after.chars().map(blank))
            .collect()
    };
    html! {
        pre {
            @for stretch in stretches {
                @if stretch[0] == stretch[1] { (stretch[0]) } @else { mark.differs { (visible(&stretch[side])) } }
            }
        }
    }
}

fn picture(screen: &Screen) -> Markup {
    let used = || screen.keys.iter().filter(|key| key.tone != Tone::Empty);
    html! {
        (board(screen))
        @if screen.layout == Layout::Tiles && used().next().is_some() {
            div.board.tiles.keys aria-hidden="true" {
                p { @for key in used() { i class=[cell_class(key)] { (key.text) } } }
            }
        }
        @if screen.layout == Layout::Blanks {
            p.tally {
                @if !screen.misses.is_empty() { "Misses: " s { (screen.misses.join(" ")) } br; }
                @if let Some(chances) = screen.chances { "Chances left: " (chances) }
            }
        }
    }
}
