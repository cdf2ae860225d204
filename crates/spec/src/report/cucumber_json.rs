//! Cucumber JSON, with its tables, doc strings and descriptions. A background's
//! steps stand in each scenario that ran them.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::book::slug;
use super::json::Json;
use crate::document::{Step, Tag};
use crate::outcome::{Outcome, Run, StepOutcome, Verdict};

/// A program that turns on `serde_json`'s `preserve_order` gets `uri` first.
pub(super) const OPENING: &str = r#"\[\{"(?:description|uri)":"(?:[^"\\]|\\.)*","id":"[^"]*","keyword":.*"id":"[^";]*;[^";]*;\d+""#;

pub(super) fn write(run: &Run<'_>, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &Json::array(run.by_document().map(feature)))?;
    writeln!(out)
}

fn feature<'a>(outcomes: &'a [Outcome<'_>]) -> Json<'a> {
    let document = outcomes[0].case.document;
    let feature = &document.feature;
    let tag = |tag: &Tag| json!({ "name": tag.name, "type": "Tag", "location": { "line": tag.line, "column": tag.column } });
    Json::object(json!({
        "uri": document.path,
        "id": slug(&feature.name),
        "keyword": feature.keyword,
        "name": feature.name,
        "description": feature.prose,
        "line": feature.line,
        "tags": feature.tags.iter().map(tag).collect::<Value>(),
    }))
    .with("elements", Json::array(outcomes.iter().map(scenario)))
}

fn scenario<'a>(outcome: &'a Outcome<'_>) -> Json<'a> {
    let case = &outcome.case;
    let id =
        format!("{};{};{}", slug(&case.document.feature.name), slug(&case.name()), case.line());
    // Readers judge a scenario by its steps, and some take an undefined one for skipped. So a failure
    // that no step has is given a step.
    let has_failed_step = outcome.steps.iter().any(|step| step.verdict == Verdict::Failed);
    let verdict = outcome.failure.as_ref().filter(|_| !has_failed_step).map(|(line, failure)| {
        Json::object(json!({
            "keyword": "* ",
            "name": failure.message.lines().next(),
            "line": line,
            "result": { "status": "failed", "duration": 0, "error_message": outcome.explanation() },
        }))
    });
    let (steps, culprit) =
        (case.steps().into_iter().zip(&outcome.steps).enumerate(), outcome.culprit());
    let step = move |(index, (text, result))| {
        step(&text, result, (culprit == Some(index)).then(|| outcome.explanation()).flatten())
    };
    Json::object(json!({
        "id": id,
        "type": "scenario",
        "start_timestamp": humantime::format_rfc3339_millis(outcome.started).to_string(),
        "keyword": case.scenario.keyword,
        "name": case.name(),
        "description": case.scenario.prose,
        "line": case.line(),
        "tags": case.tags().map(|tag| json!({ "name": tag.name })).collect::<Value>(),
    }))
    .with("steps", Json::array(steps.map(step).chain(verdict)))
}

fn step<'a>(step: &Step, result: &StepOutcome, error: Option<String>) -> Json<'a> {
    let rows: Vec<Value> = step.table.iter().map(|row| json!({ "cells": *row.cells })).collect();
    let doc = step.doc.as_ref().map(
        |doc| json!({ "line": doc.line, "value": doc.content, "content_type": doc.media_type }),
    );
    let only = result.matches.first().filter(|_| result.matches.len() == 1);
    let result_json = Json::object(json!({
        "status": result.verdict.name(),
        "duration": result.took.as_nanos() as u64,
        "error_message": error,
    }));
    Json::object(json!({
        "keyword": step.keyword,
        "name": step.text,
        "line": step.line,
        "rows": (!rows.is_empty()).then_some(rows),
        "doc_string": doc,
        "match": only.map(|found| json!({ "location": found.pattern.place() })),
    }))
    .with("result", result_json)
}
