//! A run as lines on a terminal.

use std::io::{self, Write};

use clap::builder::styling::{AnsiColor, Style};

use super::outcome::{Outcome, Run, Verdict, failures};
use crate::engine::input::{clipped, counted, printable};

const GOOD: Style = AnsiColor::Green.on_default();
const BAD: Style = AnsiColor::Red.on_default().bold();
/// Failures past this many get one line each; the report has them all.
const EXPLAINED: usize = 100;

fn badge(failed: bool) -> String {
    if failed { format!("{BAD}FAILED{BAD:#}") } else { format!("{GOOD}ok{GOOD:#}    ") }
}

pub(super) fn print(out: &mut impl Write, run: &Run<'_>, verbose: bool) -> io::Result<()> {
    for outcomes in run.by_document() {
        let document = outcomes[0].case.document;
        let (path, name) = (printable(&document.path), printable(&document.feature.name));
        let count = counted(outcomes.len(), "scenario");
        match document.mistake {
            Some(_) => writeln!(out, "{} {path}", badge(true))?,
            None => writeln!(out, "{} {path}: {name} ({count})", badge(failures(outcomes) > 0))?,
        }
        for outcome in outcomes.iter().filter(|_| verbose) {
            let name = printable(&outcome.case.name());
            writeln!(out, "  {} {name}", badge(outcome.failure.is_some()))?;
        }
    }
    let failed = run.outcomes.iter().filter(|outcome| outcome.failure.is_some());
    failed
        .enumerate()
        .try_for_each(|(number, outcome)| explain(out, run, outcome, number < EXPLAINED))
}

fn explain(
    out: &mut impl Write,
    run: &Run<'_>,
    outcome: &Outcome<'_>,
    whole: bool,
) -> io::Result<()> {
    let Some((line, failure)) = &outcome.failure else { return Ok(()) };
    let case = &outcome.case;
    let place = format!("{BAD}{}:{line}:{BAD:#}", printable(&case.document.path));
    if !whole {
        return writeln!(out, "{place} {}", failure.message.lines().next().unwrap_or_default());
    }
    let explanation = failure.in_colour();
    let (cause, details) = explanation.split_once('\n').unwrap_or((&explanation, ""));
    writeln!(out, "\n{place} {cause}")?;
    if case.document.mistake.is_some() {
        let text = case.document.source.lines().nth(line - 1).unwrap_or_default();
        writeln!(out, "  {line} | {}", printable(&clipped(text.trim(), 200)))?;
    } else {
        writeln!(out, "  {}: {}", case.scenario.keyword, printable(&case.name()))?;
    }
    for (step, result) in case.steps().iter().zip(&outcome.steps) {
        let mark = match result.verdict {
            Verdict::Passed => format!("{GOOD}✓{GOOD:#}"),
            Verdict::Failed => format!("{BAD}✗{BAD:#}"),
            Verdict::Skipped => "-".to_owned(),
        };
        writeln!(out, "    {mark} {}{}", step.keyword, printable(&step.text))?;
    }
    details.lines().try_for_each(|line| writeln!(out, "  {line}"))?;
    writeln!(out, "\n  Rerun: {}", run.rerun(case))
}
