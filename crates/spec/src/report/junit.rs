//! JUnit XML: a suite for each feature file, a test case for each scenario.

use std::collections::HashMap;
use std::io::{self, Write};
use std::time::Duration;

use parlour_engine::wording::printable;

use crate::outcome::{Outcome, Run, Totals};

pub(super) const OPENING: &str = r#"<\?xml[^>]*>\s*<testsuites name="parlour" tests="\d+" failures="\d+" errors="0" time="[\d.]+">\s<testsuite name="[^"]*" file="#;

/// Text for an attribute or an element.
fn xml(text: &str) -> String {
    maud::html! { (text) }.into_string()
}

fn totals(outcomes: &[Outcome<'_>]) -> String {
    let seconds = outcomes.iter().map(Outcome::took).sum::<Duration>().as_secs_f64();
    let (tests, failures) = (outcomes.len(), Totals::of(outcomes).failed);
    format!(r#"tests="{tests}" failures="{failures}" errors="0" time="{seconds:.3}""#)
}

pub(super) fn write(run: &Run<'_>, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<testsuites name="parlour" {}>"#, totals(&run.outcomes))?;
    let mut names = Names::default();
    for outcomes in run.by_document() {
        let document = outcomes[0].case.document;
        let (feature, file) = (xml(&document.feature.name), xml(&document.path));
        let (totals, skipped) = (totals(outcomes), Totals::of(outcomes).skipped);
        writeln!(
            out,
            r#"<testsuite name="{feature}" file="{file}" skipped="{skipped}" {totals}>"#
        )?;
        for outcome in outcomes {
            let (name, line) = (xml(&names.distinct(outcome)), outcome.case.line());
            let seconds = outcome.took().as_secs_f64();
            write!(
                out,
                r#"<testcase classname="{feature}" name="{name}" file="{file}" line="{line}" time="{seconds:.3}">"#
            )?;
            if let Some(((_, failure), text)) = outcome.failure.as_ref().zip(outcome.explanation())
            {
                let message = xml(failure.message.lines().next().unwrap_or_default());
                let text = xml(&format!("{text}\n\nRerun: {}", run.rerun(&outcome.case)));
                write!(out, r#"<failure type="failed" message="{message}">{text}</failure>"#)?;
            } else if outcome.is_skipped {
                let message =
                    outcome.note.as_ref().map(|note| format!(r#" message="{}""#, xml(note)));
                write!(out, "<skipped{}/>", message.unwrap_or_default())?;
            }
            writeln!(out, "</testcase>")?;
        }
        writeln!(out, "</testsuite>")?;
    }
    writeln!(out, "</testsuites>")
}

/// How often each name has been given in each class. CI servers merge test cases whose names are equal.
#[derive(Default)]
struct Names<'a>(HashMap<(&'a str, String), usize>);

impl<'a> Names<'a> {
    fn distinct(&mut self, outcome: &Outcome<'a>) -> String {
        let mut name = name(outcome);
        loop {
            let count =
                self.0.entry((&outcome.case.document.feature.name, name.clone())).or_default();
            *count += 1;
            if *count == 1 {
                return name;
            }
            name = format!("{name} #{count}");
        }
    }
}

fn name(outcome: &Outcome<'_>) -> String {
    let case = &outcome.case;
    let rule = case.rule.map(|rule| format!("{}: ", rule.name)).unwrap_or_default();
    let values: Vec<&str> = case.values().map(|(_, value)| value.as_str()).collect();
    let values =
        if values.is_empty() { String::new() } else { format!(" ({})", values.join(", ")) };
    printable(&format!("{rule}{}{values}", case.name()))
}
