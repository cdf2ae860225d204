//! A scenario's card: its strip, or an outline's steps and a smaller card for each example.

use std::io::{self, Write};

use maud::{Markup, html};

use super::book::{FINE_PRINT, Scenario};
use super::section::{data_tags, fold, link, prose, tags, within};
use super::strip::{SHARED, last_figure, step_item, strip};
use crate::document::Section;
use crate::evidence::safe_lines;
use crate::outcome::{Outcome, Run, Totals, Verdict};

pub(super) fn write<W: Write>(
    run: &Run<'_>,
    scenario: &Scenario<'_>,
    is_in_fold: bool,
    out: &mut W,
) -> io::Result<()> {
    let first = &scenario.outcomes[0];
    let (section, verdict) = (first.case.scenario, Totals::of(scenario.outcomes).verdict());
    let element = html! {
        article id=(scenario.id) class=(verdict.name()) data-tags=[data_tags(section)] {
            h5 { (mark(verdict)) (link(scenario)) (tags(section)) }
            (prose(scenario.prose, 6))
            @if first.case.example.is_some() {
                ol.template {
                    @for (index, step) in first.case.written_steps().enumerate() {
                        (step_item(step, (index < first.case.background_steps()).then_some(SHARED), None))
                    }
                }
            } @else {
                (strip(run, first))
            }
        }
    };
    let table = |outcome: &Outcome<'_>| outcome.case.example.map(|(examples, _)| examples.line);
    within(out, element, |out| {
        for rows in scenario.outcomes.chunk_by(|a, b| table(a) == table(b)) {
            let Some((examples, _)) = rows[0].case.example else { continue };
            let cards = |out: &mut W| {
                within(out, table_of(examples), |out| {
                    rows.iter().try_for_each(|row| write!(out, "{}", card(run, scenario, row).0))
                })
            };
            match !is_in_fold && examples.has_tag(FINE_PRINT) {
                true => within(out, fold(html! {}, rows), cards)?,
                false => cards(out)?,
            }
        }
        Ok(())
    })
}

fn mark(verdict: Verdict) -> Markup {
    html! { span.mark role="img" aria-label=(verdict.name()) {} }
}

fn table_of(examples: &Section) -> Markup {
    let (tags, prose) = (tags(examples), prose(&examples.prose, 6));
    html! {
        div.examples data-tags=[data_tags(examples)] {
            @if !(examples.name.is_empty() && tags.0.is_empty() && prose.0.is_empty()) {
                header { h6 { small { (examples.keyword) } " " (examples.name) (tags) } (prose) }
            }
        }
    }
}

/// One example, which opens to its strip.
fn card(run: &Run<'_>, scenario: &Scenario<'_>, outcome: &Outcome<'_>) -> Markup {
    let (verdict, has_failed) = (outcome.verdict(), outcome.failure.is_some());
    let id = has_failed.then(|| id_of(scenario, outcome));
    html! {
        details id=[id] class={ "example " (verdict.name()) } open[has_failed] {
            summary {
                span.values { (mark(verdict)) (values(outcome)) }
                (last_figure(outcome).unwrap_or_default())
            }
            (strip(run, outcome))
        }
    }
}

/// Where a failure's link leads: to the scenario, or to its example.
pub(super) fn id_of(scenario: &Scenario<'_>, outcome: &Outcome<'_>) -> String {
    match outcome.case.example {
        Some((_, row)) => format!("{}/line/{}", scenario.id, row.line),
        None => scenario.id.clone(),
    }
}

pub(super) fn values(outcome: &Outcome<'_>) -> Markup {
    html! {
        @for (name, value) in outcome.case.values() {
            span { small { (name) } " " q { (safe_lines(value)) } } " "
        }
    }
}
