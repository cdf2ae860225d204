//! How `features/` is written.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::definitions::DEFINITIONS;
use crate::document::Case;
use crate::report::{FINE_PRINT, PICTURE};
use crate::sources::folder_of;

#[test]
fn each_sentence_is_exactly_one_step_and_none_of_our_phrases() {
    for step in
        specification().documents.iter().flat_map(Document::cases).flat_map(|case| case.steps())
    {
        let fitting = DEFINITIONS.iter().filter(|own| own.groups(&step.text).is_some());
        let patterns = Vec::from_iter(fitting.map(|own| &own.pattern.text));
        assert_eq!(patterns, [&reading(&step).matched.pattern.text], "{}", step.text);
    }
}

#[test]
fn each_game_opens_with_six_scenarios_of_taking_turns_as_main_reading() {
    let sources = specification();
    let chapters = sources.documents.chunk_by(|a, b| folder_of(&a.path) == folder_of(&b.path));
    for first in chapters.take(4).map(|documents| &documents[0]) {
        assert_eq!(first.feature.name, "Players take turns");
        assert_eq!(first.cases().filter(|case| !case.has_tag(FINE_PRINT)).count(), 6);
    }
}

#[test]
fn a_game_opens_with_one_picture_and_each_of_its_rules_has_one_example() {
    let sources = specification();
    let (mut rules, mut pictures) = (BTreeMap::<_, BTreeSet<_>>::new(), Vec::new());
    for case in sources.documents.iter().flat_map(Document::cases) {
        let (path, feature) = (&case.document.path, &case.document.feature);
        let rule = case.rule.unwrap_or(feature);
        if !feature.has_tag(FINE_PRINT)
            && !rule.has_tag(FINE_PRINT)
            && !feature.has_tag("@turn-loop")
        {
            let main = rules.entry((path, rule.line)).or_default();
            main.extend((!case.has_tag(FINE_PRINT)).then_some(case.scenario.line));
        }
        pictures.extend(case.has_tag(PICTURE).then(|| folder_of(path)));
    }
    let games = ["1-tic-tac-toe", "2-connect-four", "3-wordle", "4-hangman"];
    assert_eq!(pictures, games.map(|game| format!("../../features/{game}")));
    rules.retain(|_, examples| examples.len() != 1);
    assert_eq!(rules, BTreeMap::new());
}

#[test]
fn a_scenario_with_a_board_names_its_game_and_draws_a_long_connect_four_position() {
    let sources = specification();
    let cases: Vec<_> = sources.documents.iter().flat_map(Document::cases).collect();
    let says = |case: &Case<'_>, names: &[&str]| {
        let text = case.steps().iter().flat_map(Step::texts).collect::<String>().to_lowercase();
        names.iter().any(|name| text.replace('-', " ").contains(name))
    };
    let names =
        ["tic tac toe", "noughts and crosses", "connect four", "connect4", "wordle", "hangman"];
    let long = regex::Regex::new(r#"^the moves "(\d+ ){8,}\d+" have been played"#).unwrap();
    let mut faults = Vec::new();
    for case in &cases {
        let steps = case.steps();
        if says(case, &["connect four"]) && steps.iter().any(|step| long.is_match(&step.text)) {
            faults.push(format!("{} lists a position", case.place()));
        }
        let has_no_board =
            case.has_tag("@room") || steps.iter().all(|step| step.text.starts_with("this "));
        if !says(case, &names) && !has_no_board {
            faults.push(format!("{} names no game", case.place()));
        }
    }
    assert_eq!(faults, [""; 0]);
}
