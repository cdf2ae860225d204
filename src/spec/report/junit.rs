//! JUnit XML: a suite for each feature file, a test case for each scenario.

use std::io::{self, Write};
use std::time::Duration;

use crate::spec::outcome::{Outcome, Run, failures, safe_lines};

/// Text for an attribute or an element. XML cannot hold control characters even as references.
fn xml(text: &str) -> String {
    let text = safe_lines(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    maud::html! { (text) }.into_string()
}

fn totals(outcomes: &[Outcome<'_>]) -> String {
    let seconds = outcomes.iter().map(Outcome::took).sum::<Duration>().as_secs_f64();
    let (tests, failures) = (outcomes.len(), failures(outcomes));
    format!(r#"tests="{tests}" failures="{failures}" errors="0" time="{seconds:.3}""#)
}

pub(super) fn write(run: &Run<'_>, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<testsuites name="parlour" {}>"#, totals(&run.outcomes))?;
    for outcomes in run.by_document() {
        let document = outcomes[0].case.document;
        let (feature, file) = (xml(&document.feature.name), xml(&document.path));
        let totals = totals(outcomes);
        writeln!(out, r#"<testsuite name="{feature}" file="{file}" skipped="0" {totals}>"#)?;
        for outcome in outcomes {
            let (name, seconds) = (xml(&name(outcome)), outcome.took().as_secs_f64());
            write!(out, r#"<testcase classname="{file}" name="{name}" time="{seconds:.3}">"#)?;
            if let Some(((_, failure), text)) = outcome.failure.as_ref().zip(outcome.explanation())
            {
                let message = xml(failure.message.lines().next().unwrap_or_default());
                let text = xml(&format!("{text}\n\nRerun: {}", run.rerun(&outcome.case)));
                write!(out, r#"<failure type="failed" message="{message}">{text}</failure>"#)?;
            }
            writeln!(out, "</testcase>")?;
        }
        writeln!(out, "</testsuite>")?;
    }
    writeln!(out, "</testsuites>")
}

/// The rule and the example's values are in the name because CI servers merge
/// test cases whose names are equal.
fn name(outcome: &Outcome<'_>) -> String {
    let case = &outcome.case;
    let rule = case.rule.map(|rule| format!("{}: ", rule.name)).unwrap_or_default();
    let values: Vec<&str> = case.values().map(|(_, value)| value.as_str()).collect();
    let values =
        if values.is_empty() { String::new() } else { format!(" ({})", values.join(", ")) };
    format!("{rule}{}{values}", case.name())
}
