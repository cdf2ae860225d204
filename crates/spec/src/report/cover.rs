//! The top of the page: the title, the totals, and a link to every failure.

use maud::{Markup, html};
use parlour_engine::screen::Layout;
use parlour_engine::wording::counted;

use super::book::Book;
use super::{chapter, scenario, section};
use crate::evidence::Picture;
use crate::outcome::{Edition, Run, Totals};
use crate::run::DRAWN;

pub(super) fn cover(run: &Run<'_>, book: &Book<'_>) -> Markup {
    let totals @ Totals { passed, failed, skipped } = Totals::of(&run.outcomes);
    let features = || book.children.iter().flat_map(|chapter| &chapter.children);
    let rules = || features().flat_map(|feature| &feature.children);
    let scenarios = rules().flat_map(|rule| &rule.children);
    let broken = scenarios.flat_map(|scenario| {
        let outcomes = scenario.children.iter().zip(scenario.outcomes);
        outcomes.filter_map(|(id, outcome)| Some((id, outcome, outcome.failure.as_ref()?)))
    });
    let counts = html! {
        @if failed > 0 { (failed) " failed, " }
        (passed) " passed"
        @if skipped > 0 { ", " (skipped) " skipped" }
    };
    let (headline, listed) = match run.edition {
        Edition::Verification { headline, listed } => (html! { (headline) }, listed),
        _ => (counts, failed),
    };
    let named_rules = rules().filter(|rule| !rule.id.is_empty()).count();
    let started = humantime::format_rfc3339_seconds(run.started).to_string();
    let took = run.took().as_secs_f64();
    html! {
        header.cover {
            h1 { (book.title) }
            div class={ "totals " (totals.verdict().name()) } {
                strong { span.mark {} (headline) }
                span {
                    @if let Edition::Verification { .. } = run.edition { "Run on " } @else {
                        (counted(run.outcomes.len(), "scenario"))
                        @if named_rules > 0 { " of " (counted(named_rules, "rule")) }
                        " in " (counted(features().count(), "feature")) ", run on "
                    }
                    (started[..10]) " at " (started[11..16]) " UTC in " (format!("{took:.1}")) " s"
                    @if failed.max(passed) > DRAWN {
                        ". Boards are drawn for the first " (DRAWN) " passes and failures."
                    }
                }
            }
            @if listed > 0 {
                ol.failures {
                    @for (id, outcome, (line, failure)) in broken.take(listed) {
                        li {
                            a href={ "#" (id) } { (outcome.case.name()) } " "
                            @if let Some((_, row)) = outcome.case.example {
                                span.values { "row at line " (row.line) ": " (scenario::values(outcome)) }
                            }
                            span.place { (outcome.case.document.path) ":" (line) }
                            br; (failure.message.lines().next().unwrap_or_default())
                        }
                    }
                }
            }
            @for own in book.children.iter().filter(|chapter| chapter.id.is_empty()) { (chapter::picture(own)) }
            (section::prose(book.prose, 1, book.folder))
            (legend(run))
            @match run.edition {
                Edition::Offline(Some(command)) => p.invitation {
                    "You can change any example and see it run: " code { (command) } " serves this book with an editor."
                },
                Edition::Served => p.invitation { "Press “Try it” on any example to change it and see it run. No file is changed." },
                Edition::Offline(None) | Edition::Verification { .. } => {},
            }
        }
    }
}

/// The signs in this run's pictures.
fn legend(run: &Run<'_>) -> Markup {
    let frames =
        run.outcomes.iter().flat_map(|outcome| &outcome.steps).flat_map(|step| &step.frames);
    let layouts = Vec::from_iter(frames.filter_map(|frame| match &frame.picture {
        Picture::Board(screen) => Some(screen.layout),
        Picture::Text(_) => None,
    }));
    html! {
        @if !layouts.is_empty() {
            ul.legend aria-label="Signs in the pictures" {
                li { i.ring {} "has just changed" }
                @if layouts.contains(&Layout::Grid) || layouts.contains(&Layout::Discs) {
                    li { i { "★" } "is in the winning line" }
                    li { i.number { "4" } "numbers a position or a column" }
                }
                @if layouts.contains(&Layout::Tiles) {
                    li { i.green {} "in its place (G)" }
                    li { i.yellow {} "elsewhere (Y)" }
                    li { i.gray {} "not there (-)" }
                }
            }
        }
    }
}
