//! A list or a run in the formats of Rust's own test harness, which editors and nextest read.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::document::Case;
use super::harness::Format;
use super::outcome::{Outcome, Run, Totals, Verdict};

pub(super) fn list(out: &mut impl Write, cases: &[Case<'_>], format: Format) -> io::Result<()> {
    if format != Format::Json {
        return cases.iter().try_for_each(|case| writeln!(out, "{}: test", case.test_name()));
    }
    send(out, "suite", "discovery", json!({}))?;
    for case in cases {
        let test = json!({
            "name": case.test_name(),
            "ignore": case.is_put_aside(),
            "ignore_message": "",
            "source_path": case.document.path,
            "start_line": case.line(),
            "start_col": 1,
            "end_line": case.line(),
            "end_col": 1,
        });
        send(out, "test", "discovered", test)?;
    }
    let (tests, ignored) = (cases.len(), cases.iter().filter(|case| case.is_put_aside()).count());
    send(
        out,
        "suite",
        "completed",
        json!({ "tests": tests, "benchmarks": 0, "total": tests, "ignored": ignored }),
    )
}

pub(super) fn print(
    out: &mut impl Write,
    run: &Run<'_>,
    filtered_out: usize,
    times: bool,
) -> io::Result<()> {
    send(
        out,
        "suite",
        "started",
        json!({ "test_count": run.outcomes.len(), "shuffle_seed": run.seed }),
    )?;
    let mut outcomes: Vec<_> = run.outcomes.iter().collect();
    outcomes.sort_by_key(|outcome| run.seed.map(|_| outcome.started));
    for outcome in outcomes {
        let name = outcome.case.test_name();
        send(out, "test", "started", json!({ "name": name }))?;
        let event = verdict(outcome);
        let time = times.then(|| outcome.took().as_secs_f64());
        send(
            out,
            "test",
            event,
            json!({ "name": name, "exec_time": time, "stdout": outcome.explanation() }),
        )?;
    }
    let totals = Totals::of(&run.outcomes);
    let summary = json!({
        "passed": totals.passed,
        "failed": totals.failed,
        "ignored": totals.skipped,
        "measured": 0,
        "filtered_out": filtered_out,
        "exec_time": run.took().as_secs_f64(),
    });
    send(out, "suite", if totals.failed == 0 { "ok" } else { "failed" }, summary)
}

pub(super) fn log(run: &Run<'_>) -> String {
    run.outcomes
        .iter()
        .map(|outcome| format!("{} {}\n", verdict(outcome), outcome.case.test_name()))
        .collect()
}

fn verdict(outcome: &Outcome<'_>) -> &'static str {
    match outcome.verdict() {
        Verdict::Passed => "ok",
        Verdict::Skipped => "ignored",
        _ => "failed",
    }
}

fn send(out: &mut impl Write, kind: &str, event: &str, members: Value) -> io::Result<()> {
    write!(out, r#"{{ "type": "{kind}", "event": "{event}""#)?;
    for (key, value) in
        members.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null())
    {
        write!(out, r#", "{key}": {value}"#)?;
    }
    writeln!(out, " }}")
}
