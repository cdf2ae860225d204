//! Cucumber Messages, an envelope a line.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};

use super::json::Json;
use crate::definitions::DEFINITIONS;
use crate::document::{DocString, Document, Kind, Row, Section, Step, Tag, is_markdown};
use crate::expression::Match;
use crate::outcome::{Outcome, Run, Totals, Verdict};
use crate::steps::parameters::kinds::KINDS;

pub(super) const OPENING: &str = r#"\{"meta":.*"implementation":\{"name":"parlour""#;
/// The release of the protocol against whose schema this is checked.
const PROTOCOL: &str = "35.0.0";
/// The hook that carries the failure of a whole scenario or file.
const HOOK: &str = "lint";

fn duration(duration: Duration) -> Value {
    json!({ "seconds": duration.as_secs(), "nanos": duration.subsec_nanos() })
}

fn timestamp(time: SystemTime) -> Value {
    duration(time.duration_since(UNIX_EPOCH).unwrap_or_default())
}

fn send(out: &mut impl Write, kind: &'static str, message: Json<'_>) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &Json::named(kind, message))?;
    writeln!(out)
}

fn emit(out: &mut impl Write, kind: &'static str, message: Value) -> io::Result<()> {
    send(out, kind, Json::object(message))
}

pub(super) fn write(run: &Run<'_>, out: &mut impl Write) -> io::Result<()> {
    let meta = json!({
        "protocolVersion": PROTOCOL,
        "implementation": { "name": "parlour", "version": env!("CARGO_PKG_VERSION") },
        "runtime": { "name": "rust" },
        "os": { "name": std::env::consts::OS },
        "cpu": { "name": std::env::consts::ARCH },
    });
    emit(out, "meta", meta)?;
    for (file, outcomes) in run.by_document().enumerate() {
        let (ids, document) = (Ids(file), outcomes[0].case.document);
        let syntax = if is_markdown(&document.path) { "markdown" } else { "plain" };
        let (uri, media_type) = (&document.path, format!("text/x.cucumber.gherkin+{syntax}"));
        emit(
            out,
            "source",
            json!({ "uri": uri, "data": document.source, "mediaType": media_type }),
        )?;
        send(out, "gherkinDocument", ids.document(document))?;
        outcomes.iter().try_for_each(|outcome| send(out, "pickle", ids.pickle(outcome)))?;
    }
    for kind in KINDS.iter() {
        let message = json!({
            "id": kind.name,
            "name": kind.name,
            "regularExpressions": [kind.regex],
            "preferForRegularExpressionMatch": false,
            "useForSnippets": false,
        });
        emit(out, "parameterType", message)?;
    }
    let results = run.outcomes.iter().flat_map(|outcome| &outcome.steps);
    let used = results.flat_map(|result| &result.matches).map(|found| &found.pattern);
    let all = DEFINITIONS.iter().map(|definition| &definition.pattern).chain(used);
    for pattern in BTreeMap::from_iter(all.map(|own| ((&own.path, own.line), own))).into_values() {
        let kind = if pattern.is_regex { "REGULAR_EXPRESSION" } else { "CUCUMBER_EXPRESSION" };
        let message = json!({
            "id": pattern.place(),
            "pattern": { "source": pattern.text, "type": kind },
            "sourceReference": { "uri": pattern.path, "location": { "line": pattern.line } },
        });
        emit(out, "stepDefinition", message)?;
    }
    emit(
        out,
        "hook",
        json!({ "id": HOOK, "name": "Well-formed scenario", "sourceReference": {} }),
    )?;
    emit(out, "testRunStarted", json!({ "timestamp": timestamp(run.started) }))?;
    for (file, outcomes) in run.by_document().enumerate() {
        outcomes.iter().try_for_each(|outcome| test_case(out, Ids(file), outcome))?;
    }
    emit(
        out,
        "testRunFinished",
        json!({ "success": Totals::of(&run.outcomes).verdict() == Verdict::Passed, "timestamp": timestamp(run.finished) }),
    )
}

/// Where in `text` the arguments stand. A start counts UTF-16 units, as JavaScript does.
fn arguments(found: &Match, text: &str) -> Value {
    let argument = |at: &std::ops::Range<usize>| {
        let start = text.get(..at.start)?.encode_utf16().count();
        Some(json!({ "group": { "start": start, "value": text.get(at.clone())? } }))
    };
    json!({ "stepMatchArguments": found.values.iter().filter_map(argument).collect::<Value>() })
}

fn test_case(out: &mut impl Write, ids: Ids, outcome: &Outcome<'_>) -> io::Result<()> {
    let pickle = ids.pickle_id(outcome);
    let (case, attempt) = (format!("{pickle}-case"), format!("{pickle}-run"));
    let mut steps: Vec<(Value, Verdict, Duration)> = Vec::new();
    for (index, (text, step)) in outcome.case.steps().iter().zip(&outcome.steps).enumerate() {
        let arguments: Value =
            step.matches.iter().map(|found| arguments(found, &text.text)).collect();
        let test_step = json!({
            "id": format!("{case}-{index}"),
            "pickleStepId": format!("{pickle}-{index}"),
            "stepDefinitionIds": step.matches.iter().map(|found| found.pattern.place()).collect::<Value>(),
            "stepMatchArgumentsLists": arguments,
        });
        steps.push((test_step, step.verdict, step.took));
    }
    if outcome.failed_as_a_whole() {
        let hook = json!({ "id": format!("{case}-{HOOK}"), "hookId": HOOK });
        steps.push((hook, Verdict::Failed, Duration::ZERO));
    }
    let test_steps: Vec<&Value> = steps.iter().map(|(step, ..)| step).collect();
    emit(out, "testCase", json!({ "id": case, "pickleId": pickle, "testSteps": test_steps }))?;
    let mut now = outcome.started;
    let started =
        json!({ "id": attempt, "testCaseId": case, "attempt": 0, "timestamp": timestamp(now) });
    emit(out, "testCaseStarted", started)?;
    let culprit = outcome.culprit().unwrap_or(outcome.steps.len());
    for (index, (step, verdict, took)) in steps.iter().enumerate() {
        let at = |time| json!({ "testCaseStartedId": attempt, "testStepId": step["id"], "timestamp": timestamp(time) });
        emit(out, "testStepStarted", at(now))?;
        now += *took;
        let result = Json::object(json!({
            "status": verdict.name().to_uppercase(),
            "duration": duration(*took),
            "message": (index == culprit).then(|| outcome.explanation()),
        }));
        send(out, "testStepFinished", Json::object(at(now)).with("testStepResult", result))?;
    }
    let finished = json!({ "testCaseStartedId": attempt, "willBeRetried": false, "timestamp": timestamp(now) });
    emit(out, "testCaseFinished", finished)
}

/// Makes the nodes of one file. An id is the file's number and a line's.
#[derive(Clone, Copy)]
struct Ids(usize);

impl Ids {
    fn of(self, line: usize) -> String {
        format!("{}-{line}", self.0)
    }

    fn of_tag(self, tag: &Tag) -> String {
        format!("{}{}", self.of(tag.line), tag.name)
    }

    fn pickle_id(self, outcome: &Outcome<'_>) -> String {
        format!("pickle-{}", self.of(outcome.case.line()))
    }

    fn document(self, document: &Document) -> Json<'_> {
        let feature = self.section(&document.feature, &document.language);
        Json::object(json!({ "uri": document.path, "comments": [] })).with("feature", feature)
    }

    fn section<'a>(self, section: &'a Section, language: &'a str) -> Json<'a> {
        let tag = |tag: &Tag| json!({ "id": self.of_tag(tag), "name": tag.name, "location": { "line": tag.line } });
        let (kind, tags) = (section.kind, section.tags.iter().map(tag).collect::<Value>());
        let node = Json::object(json!({
            "id": (kind != Kind::Feature).then(|| self.of(section.line)),
            "language": (kind == Kind::Feature).then_some(language),
            "tags": (kind != Kind::Background).then_some(tags),
            "location": { "line": section.line },
            "keyword": section.keyword,
            "name": section.name,
            "description": section.prose,
        }));
        let steps = Json::array(section.steps.iter().map(move |step| self.step(step)));
        let children = Json::array(section.children.iter().map(move |child| {
            let node = self.section(child, language);
            match child.kind {
                Kind::Rule => Json::named("rule", node),
                Kind::Background => Json::named("background", node),
                Kind::Scenario => Json::named("scenario", node),
                Kind::Feature | Kind::Examples => node,
            }
        }));
        match kind {
            Kind::Feature | Kind::Rule => node.with("children", children),
            Kind::Background => node.with("steps", steps),
            Kind::Scenario => node.with("steps", steps).with("examples", children),
            Kind::Examples => node
                .with("tableHeader", self.row(&section.table[0]))
                .with("tableBody", self.rows(&section.table[1..])),
        }
    }

    fn step(self, step: &Step) -> Json<'_> {
        let doc = step.doc.as_ref().map(|doc| {
            doc_string(doc, json!({ "location": { "line": doc.line }, "delimiter": doc.delimiter }))
        });
        let node = Json::object(json!({
            "id": self.of(step.line),
            "location": { "line": step.line },
            "keyword": step.keyword,
            "text": step.text,
            "docString": doc,
        }));
        let Some(top) = step.table.first() else { return node };
        let table = Json::object(json!({ "location": { "line": top.line } }));
        node.with("dataTable", table.with("rows", self.rows(&step.table)))
    }

    fn rows(self, rows: &[Row]) -> Json<'_> {
        Json::array(rows.iter().map(move |row| self.row(row)))
    }

    fn row(self, row: &Row) -> Json<'_> {
        let location = json!({ "line": row.line });
        let cells = row.cells.iter().map(|cell| json!({ "location": location, "value": cell }));
        let cells: Value = cells.collect();
        Json::object(json!({ "id": self.of(row.line), "location": location, "cells": cells }))
    }

    fn pickle<'a>(self, outcome: &Outcome<'_>) -> Json<'a> {
        let (case, id) = (&outcome.case, self.pickle_id(outcome));
        let (shared, row) = (case.background_steps(), case.example.map(|(_, row)| row.line));
        let nodes = move |line: usize, row: Option<usize>| -> Value {
            std::iter::once(line).chain(row).map(|line| self.of(line)).collect()
        };
        let tags =
            case.tags().map(|tag| json!({ "name": tag.name, "astNodeId": self.of_tag(tag) }));
        let pickle = Json::object(json!({
            "id": id,
            "uri": case.document.path,
            "location": { "line": case.line() },
            "name": case.name(),
            "language": case.document.language,
            "astNodeIds": nodes(case.scenario.line, row),
            "tags": tags.collect::<Value>(),
        }));
        let steps = case.steps().into_iter().enumerate().map(move |(index, step)| {
            Json::object(json!({
                "id": format!("{id}-{index}"),
                "text": step.text,
                "astNodeIds": nodes(step.line, row.filter(|_| index >= shared)),
                "argument": argument(&step),
            }))
        });
        pickle.with("steps", Json::array(steps))
    }
}

fn doc_string(doc: &DocString, mut members: Value) -> Value {
    members["content"] = doc.content.as_str().into();
    if !doc.media_type.is_empty() {
        members["mediaType"] = doc.media_type.as_str().into();
    }
    members
}

fn argument(step: &Step) -> Option<Value> {
    let cells =
        |row: &Row| row.cells.iter().map(|cell| json!({ "value": cell })).collect::<Value>();
    let rows: Value = step.table.iter().map(|row| json!({ "cells": cells(row) })).collect();
    Some(match (step.table.first(), &step.doc) {
        (None, None) => return None,
        (Some(_), None) => json!({ "dataTable": { "rows": rows } }),
        (None, Some(doc)) => json!({ "docString": doc_string(doc, json!({})) }),
        (Some(top), Some(doc)) => {
            let (table_at, doc_at) = if top.line < doc.line { (1, 2) } else { (2, 1) };
            json!({
                "dataTable": { "rows": rows, "argumentIndex": table_at },
                "docString": doc_string(doc, json!({ "argumentIndex": doc_at })),
            })
        }
    })
}
