//! The top of the page: the title, the totals, and a link to every failure.

use maud::{Markup, html};
use parlour_engine::wording::counted;

use super::book::Book;
use super::{chapter, scenario, section};
use crate::outcome::{Run, Totals};
use crate::run::DRAWN;

pub(super) fn cover(run: &Run<'_>, book: &Book<'_>) -> Markup {
    let totals @ Totals { passed, failed, skipped } = Totals::of(&run.outcomes);
    let features = || book.children.iter().flat_map(|chapter| &chapter.children);
    let rules = || features().flat_map(|feature| &feature.children);
    let scenarios = rules().flat_map(|rule| &rule.children);
    let broken = scenarios.flat_map(|scenario| {
        scenario
            .outcomes
            .iter()
            .filter_map(move |outcome| Some((scenario, outcome, outcome.failure.as_ref()?)))
    });
    let named_rules = rules().filter(|rule| !rule.id.is_empty()).count();
    let started = humantime::format_rfc3339_seconds(run.started).to_string();
    let took = run.took().as_secs_f64();
    html! {
        header.cover {
            h1 { (book.title) }
            div class={ "totals " (totals.verdict().name()) } {
                strong {
                    span.mark {}
                    @if failed > 0 { (failed) " failed, " }
                    (passed) " passed"
                    @if skipped > 0 { ", " (skipped) " skipped" }
                }
                span {
                    (counted(run.outcomes.len(), "scenario"))
                    @if named_rules > 0 { " of " (counted(named_rules, "rule")) }
                    " in "
                    (counted(features().count(), "feature")) ", run on "
                    (started[..10]) " at " (started[11..16]) " UTC in " (format!("{took:.1}")) " s"
                    @if failed.max(passed) > DRAWN {
                        ". Boards are drawn for the first " (DRAWN) " passes and failures."
                    }
                }
            }
            @if failed > 0 {
                ol.failures {
                    @for (scenario, outcome, (line, failure)) in broken {
                        li {
                            a href={ "#" (scenario::id_of(scenario, outcome)) } { (outcome.case.name()) } " "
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
            (section::prose(book.prose, 1))
        }
    }
}
