//! A run as lines on a terminal.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::Path;

use clap::builder::styling::{AnsiColor, Style};
use parlour_engine::wording::{clipped, counted, printable};

use crate::advice::{UNDEFINED, snippet};
use crate::evidence::{Failure, safe_lines};
use crate::outcome::{Outcome, Run, StepOutcome, Totals, Verdict};

const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
const ASIDE: Style = AnsiColor::Yellow.on_default();
/// Failures past this many get one line each; the report has them all.
const EXPLAINED: usize = 100;

/// What gets a line of its own.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Detail {
    Failures,
    Files,
    Scenarios,
    /// Each scenario, with how long it took.
    Times,
}

pub fn badge(verdict: Verdict) -> String {
    match verdict {
        Verdict::Passed => format!("{GOOD}ok{GOOD:#}    "),
        Verdict::Skipped => format!("{ASIDE}skip{ASIDE:#}  "),
        _ => format!("{BAD}FAILED{BAD:#}"),
    }
}

pub(super) fn print(out: &mut impl Write, run: &Run<'_>, detail: Detail) -> io::Result<()> {
    if let Some(seed) = run.seed {
        writeln!(out, "Shuffled; --shuffle-seed {seed} repeats the order.")?;
    }
    for outcomes in run.by_document().filter(|_| detail >= Detail::Files) {
        let (document, totals) = (outcomes[0].case.document, Totals::of(outcomes));
        let (path, name) = (printable(&document.path), printable(&document.feature.name));
        let mut count = counted(outcomes.len(), "scenario");
        if totals.skipped > 0 {
            count += &format!(", {} skipped", totals.skipped);
        }
        match document.mistake {
            Some(_) => writeln!(out, "{} {path}", badge(Verdict::Failed))?,
            None => writeln!(out, "{} {path}: {name} ({count})", badge(totals.verdict()))?,
        }
        for outcome in outcomes.iter().filter(|_| detail >= Detail::Scenarios) {
            write!(out, "  {} {}", badge(outcome.verdict()), printable(&outcome.case.name()))?;
            match detail {
                Detail::Times => writeln!(out, " <{:.3}s>", outcome.took().as_secs_f64())?,
                _ => writeln!(out)?,
            }
            let steps = outcome.case.steps().into_iter().zip(&outcome.steps);
            for (step, result) in steps.filter(|(_, result)| !result.parts.is_empty()) {
                writeln!(out, "         {}{}", step.keyword, printable(&step.text))?;
                print_parts(out, result, "           ")?;
            }
        }
    }
    for (number, (outcome, line, failure)) in run.failures().enumerate() {
        let place = place(&outcome.case.document.path, line);
        match number < EXPLAINED {
            true => explain(out, run, outcome, (line, &place), failure)?,
            false => {
                writeln!(out, "{place} {}", failure.message.lines().next().unwrap_or_default())?
            }
        }
    }
    print_undefined(out, run)
}

pub(super) fn print_totals(
    out: &mut impl Write,
    run: &Run<'_>,
    page: Option<&Path>,
) -> io::Result<()> {
    if let Some(page) = page {
        writeln!(out, "\nReport: {}", page.display())?;
    }
    let Totals { passed, failed, skipped } = Totals::of(&run.outcomes);
    if passed + failed == 0 && skipped > 0 {
        writeln!(
            out,
            "\nAll that is selected is tagged @skip or @wip. --include-ignored runs it."
        )?;
    }
    let skipped = if skipped > 0 { format!(", {skipped} skipped") } else { String::new() };
    writeln!(out, "\n{passed} passed, {failed} failed{skipped}")
}

fn place(path: &str, line: usize) -> String {
    format!("{BAD}{}:{line}:{BAD:#}", printable(path))
}

fn explain(
    out: &mut impl Write,
    run: &Run<'_>,
    outcome: &Outcome<'_>,
    (line, place): (usize, &str),
    failure: &Failure,
) -> io::Result<()> {
    let (case, explanation) = (&outcome.case, failure.in_colour());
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
            Verdict::Undefined | Verdict::Ambiguous => format!("{BAD}?{BAD:#}"),
            Verdict::Skipped => "-".to_owned(),
        };
        writeln!(out, "    {mark} {}{}", step.keyword, printable(&step.text))?;
        if result.verdict == Verdict::Failed {
            print_parts(out, result, "        ")?;
        }
    }
    details.lines().try_for_each(|line| writeln!(out, "  {line}"))?;
    writeln!(out, "\n  Rerun: {}", run.rerun(case))
}

/// The steps that a phrase stood for.
fn print_parts(out: &mut impl Write, result: &StepOutcome, margin: &str) -> io::Result<()> {
    result.parts.iter().try_for_each(|part| {
        let place = part.place.as_ref().map(|place| format!("  ({place})")).unwrap_or_default();
        writeln!(out, "{margin}= {}", printable(&(part.text.clone() + &place)))
    })
}

fn print_undefined(out: &mut impl Write, run: &Run<'_>) -> io::Result<()> {
    if run.undefined.is_empty() {
        return Ok(());
    }
    let count = counted(run.undefined.len(), "undefined step");
    writeln!(
        out,
        "\n{count}. Use a known sentence; or paste the Phrase into a file NAME.phrases beside the\n\
         feature; or the Rust into a crate of your own, under `use cucumber::{{given, then, when}};`."
    )?;
    let mut shown = HashSet::new();
    for undefined in &run.undefined {
        let step = &undefined.step;
        writeln!(
            out,
            "\n{} {}{}",
            place(&undefined.path, step.line),
            step.keyword,
            printable(&step.text)
        )?;
        let advice = undefined.advice.trim_start_matches(UNDEFINED).trim_start();
        let definition = Some(snippet(step)).filter(|code| shown.insert(code.clone()));
        let definition = definition.unwrap_or_else(|| "A definition above covers it.".to_owned());
        safe_lines(&format!("{advice}\n\n{}\n\n{definition}", undefined.phrase))
            .lines()
            .try_for_each(|line| writeln!(out, "  {line}"))?;
    }
    Ok(())
}
