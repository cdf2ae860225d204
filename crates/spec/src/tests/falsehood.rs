//! Every check fails when it is false.

use std::collections::BTreeSet;

use super::*;
use crate::definitions::DEFINITIONS;
use crate::document::Role;

/// Another value of the same kind.
fn other(value: &str) -> Option<String> {
    let pairs = "X:O O:X R:Y Y:R Red:Yellow Yellow:Red Jim:Bob Bob:Jim X's:O's O's:X's Red's:Yellow's \
        Yellow's:Red's Jim's:Bob's green:yellow yellow:gray gray:green unused:green empty:full taken:empty \
        column-full:taken over:in_play won:lost lost:won drawn:won in_play:over no:1 short:long";
    let mut pairs = pairs.split(' ').filter_map(|pair| pair.split_once(':'));
    if let Some((_, swapped)) = pairs.find(|&(from, _)| from == value.replace(' ', "_")) {
        return Some(swapped.replace('_', " "));
    }
    match value.strip_suffix('"').and_then(|rest| rest.split_once('"')) {
        Some((before, text)) => {
            Some(format!("{before}\"{}\"", other(text).unwrap_or(format!("q{text}"))))
        }
        None => value.parse::<u64>().ok().map(|number| (number + 1).to_string()),
    }
}

/// The check with its expected value changed, in each way that must make it false.
fn mutants(step: &Step) -> Vec<Step> {
    let (text, values) = (&step.text, reading(step).matched.values);
    let with = |at: &std::ops::Range<usize>, new: &str| Step {
        text: format!("{}{new}{}", &text[..at.start], &text[at.end..]),
        ..step.clone()
    };
    let verb = values.iter().find(|at| text[(*at).clone()].starts_with("should"));
    let is_denial = verb.is_some_and(|at| at.len() > "should".len());
    let mut mutants =
        Vec::from_iter(verb.map(|at| with(at, if is_denial { "should" } else { "should not" })));
    // The last value that can be changed is what is expected. A denial may hold of several.
    let mut changed = values.iter().filter_map(|at| Some(with(at, &other(&text[at.clone()])?)));
    let expected = if text.contains(" ways ") { changed.next() } else { changed.next_back() };
    let has_drawing = step.has_attachment() && !text.starts_with("this ");
    mutants.extend(expected.filter(|_| !is_denial && (verb.is_none() || verb != values.last())));
    // Under "this grid" or "this save" stands what is looked at, and not what is expected.
    let mut changed = step.clone();
    if let Some(row) = changed.table.last_mut() {
        let first = if row.cells[0] == "X" { "O" } else { "X" };
        row.cells = [first.to_owned()].into_iter().chain(row.cells[1..].iter().cloned()).collect();
    }
    changed.doc.iter_mut().for_each(|doc| doc.content.push('q'));
    mutants.extend(has_drawing.then_some(changed));
    mutants
}

/// Runs the false sentences, and gives the places of the steps that failed.
fn untrue_sentences_fail() -> BTreeSet<String> {
    let document = document(include_str!("../../../../tests/fixtures/untrue.feature"));
    let (mut failed, mut faults) = (BTreeSet::new(), Vec::new());
    for outcome in outcomes(&document, RunOptions::default()) {
        let (last, name) = (outcome.case.steps().pop().unwrap(), outcome.case.name());
        let is_meant = |(line, failure): &(_, crate::evidence::Failure)| {
            *line == last.line && failure.message.contains(&name)
        };
        if !outcome.failure.as_ref().is_some_and(is_meant) {
            faults.push(format!("{name}: {:?}", outcome.explanation()));
        }
        failed.extend(reading(&last).calls.last().map(|call| call.definition.pattern.place()));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    failed
}

#[test]
fn every_check_fails_when_its_expected_value_is_changed() {
    let (mut seen_to_fail, mut source) = (untrue_sentences_fail(), "Feature: Mutants\n".to_owned());
    let (documents, typed) = (specification().documents, |step: &Step| {
        format!("{}{}\n{}\n", step.keyword, step.text, step.attachment())
    });
    for case in documents.iter().chain([&*crate::steps::EXAMPLES]).flat_map(Document::cases) {
        let steps = case.steps();
        for (place, step) in
            steps.iter().enumerate().filter(|(_, step)| reading(step).role == Role::Then)
        {
            // Where the computer opens, its turn and mine are both rightly said to be next.
            let is_turn = |step: &Step| step.text.ends_with("go next");
            let is_first_turn = is_turn(step) && !steps[..place].iter().any(is_turn);
            for mutant in
                mutants(step).iter().filter(|_| !is_first_turn && !case.has_tag("@example"))
            {
                let before = String::from_iter(steps[..place].iter().map(typed));
                source += &format!("Scenario: {}\n{before}{}", case.place(), typed(mutant));
            }
        }
    }
    let (mutants, mut survivors) = (document(&source), Vec::new());
    for outcome in outcomes(&mutants, RunOptions::default()) {
        let (last, result) = (outcome.case.steps().pop().unwrap(), outcome.steps.last().unwrap());
        match result.verdict {
            crate::outcome::Verdict::Failed => {
                _ = seen_to_fail.insert(result.matches[0].pattern.place())
            }
            verdict => {
                survivors.push(format!("{}: {verdict:?} {}", outcome.case.name(), last.text))
            }
        }
    }
    assert_eq!(survivors, [""; 0], "of {}", mutants.cases().count());
    let checks =
        DEFINITIONS.iter().filter(|step| step.role == Role::Then).map(|step| &step.pattern);
    let never =
        checks.filter(|check| !seen_to_fail.contains(&check.place())).map(|check| &check.text);
    assert_eq!(Vec::from_iter(never), [""; 0]);
}
