//! One scenario as a strip of panels: some steps, and the board that they leave.

use maud::{Markup, html};

use super::book::Scenario;
use super::markdown;
use crate::engine::screen::{Layout, Screen, Tone};
use crate::html::{board, cell_class};
use crate::spec::document::Step;
use crate::spec::glossary::attachment;
use crate::spec::outcome::{
    Failure, Frame, Outcome, Picture, Run, StepOutcome, Totals, Verdict, safe_lines,
};

/// A scenario's opening tag, heading and prose, and an outline's steps. The caller closes the article.
pub(super) fn opening(scenario: &Scenario<'_>) -> String {
    let case = scenario.outcomes[0].case;
    let mut tags: Vec<&str> = scenario
        .outcomes
        .iter()
        .flat_map(|it| it.case.tags())
        .map(|tag| tag.name.as_str())
        .collect();
    tags.sort_unstable();
    tags.dedup();
    let verdict = Totals::of(scenario.outcomes).verdict();
    let markup = html! {
        article id=(scenario.id) class=(verdict.name()) data-tags=[(!tags.is_empty()).then(|| tags.join(" "))] {
            h5 {
                span.mark role="img" aria-label=(verdict.name()) {}
                a href={ "#" (scenario.id) } { (scenario.title) }
                @for tag in &case.scenario.tags { " " span.tag { (tag.name) } }
            }
            (markdown::render(scenario.prose, 6))
            @if case.example.is_some() {
                ol.template { @for step in &case.scenario.steps { (step_item(step, None)) } }
            }
        }
    };
    markup.into_string().trim_end_matches("</article>").to_owned()
}

/// A plain scenario's strip, or the card of one example, which opens to its strip.
pub(super) fn body(run: &Run<'_>, outcome: &Outcome<'_>) -> Markup {
    if outcome.case.example.is_none() {
        return strip(run, outcome);
    }
    let last = outcome.steps.iter().flat_map(|step| &step.frames).next_back();
    html! {
        details class={ "example " (outcome.verdict().name()) } open[outcome.failure.is_some()] {
            summary {
                span.values {
                    span.mark role="img" aria-label=(outcome.verdict().name()) {}
                    @for (name, value) in outcome.case.values() {
                        span { small { (name) } " " q { (safe_lines(value)) } } " "
                    }
                }
                @if let Some(frame) = last { (figure(frame)) }
            }
            (strip(run, outcome))
        }
    }
}

fn strip(run: &Run<'_>, outcome: &Outcome<'_>) -> Markup {
    if let Some(reason) = outcome.note.as_ref().filter(|_| outcome.is_skipped) {
        return html! { p.note { (reason) } };
    }
    let steps = outcome.case.steps();
    let steps: Vec<(&Step, &StepOutcome)> = steps.iter().zip(&outcome.steps).collect();
    // A step that leaves the board as it was shares the panel of the one before.
    let panels = steps.chunk_by(|_, (_, next)| next.frames.is_empty());
    html! {
        div.strip {
            @for panel in panels {
                div class=[(panel[0].1.frames.len() > 1).then_some("film")] {
                    ol { @for (step, result) in panel { (step_item(step, Some(result.verdict))) } }
                    @for frame in &panel[0].1.frames { (figure(frame)) }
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

fn step_item(step: &Step, verdict: Option<Verdict>) -> Markup {
    let notable = verdict.filter(|verdict| *verdict != Verdict::Passed);
    let (text, attachment) = (safe_lines(&step.text), safe_lines(&attachment(step)));
    html! {
        li class=[notable.map(Verdict::name)] {
            b { (step.keyword) }
            @for (index, part) in text.split('"').enumerate() {
                @if index % 2 == 1 { q { (part) } } @else { (part) }
            }
            @if let Some(verdict) = notable { " " em { "(" (verdict.name()) ")" } }
            @if !attachment.is_empty() { pre { (attachment) } }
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
                (side(wanted, html! { pre { (expected) } }))
                (side(got, html! { pre { (actual) } }))
            }
            @if let Some(actual) = &failure.actual {
                (side(if failure.expected.is_some() { got } else { "The board" }, picture(actual)))
            }
        }
    }
}

fn figure(frame: &Frame) -> Markup {
    let refused = frame.caption.starts_with("Refused");
    html! {
        figure {
            @match &frame.picture {
                Picture::Board(screen) => (picture(screen)),
                Picture::Text(text) => pre.terminal { (safe_lines(text)) },
            }
            @if !frame.caption.is_empty() {
                figcaption class=[refused.then_some("refused")] { (frame.caption) }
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
