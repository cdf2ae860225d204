//! One case as a strip of panels: some steps, and the board that they leave.

use maud::{Markup, html};
use parlour_engine::Screen;

use super::failure::explanation;
use super::figure::{self, Drawn};
use crate::document::Step;
use crate::evidence::{Picture, safe_lines};
use crate::expression::QUOTED;
use crate::outcome::{Outcome, Run, StepOutcome, Verdict};

/// The class of a background's step, which a scenario repeats faintly.
pub(super) const SHARED: &str = "shared";

/// The steps that lead to some figures, with those that leave the board as it is.
#[derive(Default)]
struct Panel<'a> {
    steps: Vec<Markup>,
    figures: Vec<Drawn<'a>>,
}

pub(super) fn strip(run: &Run<'_>, outcome: &Outcome<'_>) -> Markup {
    if let Some(reason) = outcome.note.as_ref().filter(|_| outcome.is_skipped) {
        return html! { p.note { (reason) } };
    }
    html! {
        (drawn(outcome, &panels(outcome), html! {}))
        @if let Some(note) = &outcome.note { p.note { (note) } }
        @if let Some((line, failure)) = &outcome.failure {
            div class={ "failure " (figure::numbering(outcome).unwrap_or_default()) } {
                (explanation(failure))
                p.place { (outcome.case.document.path) ":" (line) }
                p { "Rerun: " code { (run.rerun(&outcome.case)) } }
            }
        }
    }
}

/// A scenario from the editor. It may end with a `playable` picture of its last board.
pub fn tried(outcome: &Outcome<'_>, playable: Option<(&Screen, Markup)>) -> Markup {
    let (mut panels, mut caption) = (panels(outcome), None);
    if let Some((panel, (screen, _))) = panels.last_mut().zip(playable.as_ref()) {
        let is_same = |(frame, _): &mut Drawn<'_>| matches!(&frame.picture, Picture::Board(own) if **own == **screen);
        caption = panel.figures.pop_if(is_same).and_then(|(frame, _)| figure::caption(frame));
    }
    let last = html! {
        @if let Some((_, board)) = playable { figure.playable { (board) (caption.unwrap_or_default()) } }
    };
    html! {
        (drawn(outcome, &panels, last))
        @if let Some((line, failure)) = &outcome.failure {
            div class={ "failure " (figure::numbering(outcome).unwrap_or_default()) } {
                (explanation(failure))
                @let text = outcome.case.document.source.lines().nth(line - 1).unwrap_or_default();
                p.place { "Line " (line) ": " (safe_lines(text.trim())) }
            }
        }
    }
}

/// Where one step makes several moves, all the steps stand beside all the pictures.
fn panels<'a>(outcome: &'a Outcome<'_>) -> Vec<Panel<'a>> {
    let (steps, shared) = (outcome.case.steps(), outcome.case.background_steps());
    let figures = figure::drawn(outcome);
    let is_film = figures.iter().any(|own| own.len() > 1);
    let has_picture = figures.iter().flatten().any(|&(_, with_picture)| with_picture);
    let mut panels: Vec<Panel<'a>> = Vec::new();
    for (index, (mut step, figures)) in steps.into_iter().zip(figures).enumerate() {
        let result = &outcome.steps[index];
        let standing = match result.verdict {
            Verdict::Passed => (index < shared).then_some(SHARED),
            verdict => Some(verdict.name()),
        };
        // A board is shown once: as a picture, if there is one.
        let is_compared = outcome
            .failure
            .as_ref()
            .is_some_and(|(line, why)| *line == step.line && why.expected.is_some());
        if result.draws_the_board
            && (has_picture && result.verdict == Verdict::Passed || is_compared)
        {
            step = step.bare();
        }
        let is_open = |panel: &Panel<'_>| is_film || panel.figures.is_empty() || figures.is_empty();
        if !panels.last().is_some_and(is_open) {
            panels.push(Panel::default());
        }
        if let Some(panel) = panels.last_mut() {
            panel.steps.push(step_item(&step, standing, Some(result)));
            // A film is long enough without the board that the background has shown.
            panel
                .figures
                .extend(figures.into_iter().filter(|_| !is_film || standing != Some(SHARED)));
        }
    }
    panels
}

fn drawn(outcome: &Outcome<'_>, panels: &[Panel<'_>], last: Markup) -> Markup {
    html! {
        div class={ "strip " (figure::numbering(outcome).unwrap_or_default()) } {
            @for (number, panel) in (1..).zip(panels) {
                div class=[(panel.figures.len() > 1).then_some("film")] {
                    ol { @for step in &panel.steps { (step) } }
                    div.figures {
                        @for &own in &panel.figures { (figure::figure(own, None).unwrap_or_default()) }
                        @if number == panels.len() { (last) }
                    }
                }
            }
        }
    }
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
