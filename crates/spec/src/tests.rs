//! The specification's own check: every check in it can fail, and every step is as the glossary says.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::AssertUnwindSafe;

use cucumber::World as _;
use cucumber::step::Context;
use futures::FutureExt;
use parlour_engine::Catalog;

use super::definitions::{self, Definition, Topics};
use super::document::{Case, Document, Role, Step};
use super::glossary::Glossary;
use super::read::read;
use super::report::{FINE_PRINT, PICTURE};
use super::run::{self, RunOptions, parser};
use super::sources::{Origin, Sources, folder_of};
use super::world::GameWorld;

fn specification() -> Sources {
    Sources::gather(Origin::Disk, &["../../features".to_owned()]).unwrap()
}

/// The world that the steps leave, if they pass.
fn run(steps: &[Step]) -> Option<GameWorld> {
    let mut world = GameWorld::with_catalog(Catalog::standard());
    let passed = steps.iter().all(|step| {
        let context = Context { step: parser::step(step.clone()), matches: Vec::new() };
        let call = AssertUnwindSafe(definitions::dispatch(&mut world, context)).catch_unwind();
        futures::executor::block_on(call).is_ok()
    });
    passed.then_some(world)
}

fn definition(step: &Step) -> &'static Definition {
    definitions::find(&step.text, step.role)
        .unwrap_or_else(|_| panic!("no one definition: {}", step.text))
}

/// Another value of the same kind.
fn other(value: &str) -> Option<String> {
    let pairs = "X:O O:X R:Y Y:R Red:Yellow Yellow:Red Jim:Bob Bob:Jim Ann:Bo X's:O's O's:X's Jim's:Bob's \
        my:O's green:yellow yellow:gray gray:green grey:green unused:green empty:taken two:three \
        taken:empty column-full:taken over:in_play won:in_play lost:won drawn:won a_tie:won in_play:over \
        the_computer's:my a_red_disc:Yellow I:O too_short:too_long the_game_is_over:taken";
    let swapped = pairs
        .split(' ')
        .filter_map(|pair| pair.split_once(':'))
        .find(|&(from, _)| from == value.replace(' ', "_"));
    if let Some((_, swapped)) = swapped {
        return Some(swapped.replace('_', " "));
    }
    if let Some((before, quoted)) = value.strip_suffix('"').and_then(|rest| rest.split_once('"')) {
        let changed =
            other(quoted).filter(|_| !quoted.contains('"')).unwrap_or_else(|| format!("q{quoted}"));
        return Some(format!("{before}\"{changed}\""));
    }
    match value.rsplit_once(' ') {
        Some((before, last)) => Some(format!("{before} {}", other(last)?)),
        None => value.parse::<u64>().ok().map(|number| (number + 1).to_string()),
    }
}

/// The check with its expected value changed, in each way that must make it false.
fn mutants(step: &Step) -> Vec<Step> {
    let text = &step.text;
    let captures = definition(step).pattern().captures(text).unwrap();
    let values: Vec<_> = captures.iter().skip(1).flatten().collect();
    let with = |value: &regex::Match<'_>, new: &str| Step {
        text: format!("{}{new}{}", &text[..value.start()], &text[value.end()..]),
        ..step.clone()
    };
    let is_verb =
        |value: &&regex::Match<'_>| value.as_str().starts_with("should") || value.as_str() == "is";
    let verb = values.iter().find(is_verb);
    let is_denial = text.split('"').next().unwrap().contains(" not ") && !text.contains("because");
    let mut mutants =
        Vec::from_iter(verb.map(|verb| with(verb, if is_denial { "is" } else { "is not" })));
    // The last value is what is expected, and any before it say of what. A denial may hold of several.
    let expected = if text.contains(" ways ") { values.first() } else { values.last() };
    let expected = expected.filter(|value| !is_verb(value) && !is_denial);
    mutants.extend(expected.and_then(|value| Some(with(value, &other(value.as_str())?))));
    // Under "this grid" or "this save" stands what is looked at, and not what is expected.
    if !text.starts_with("this ") {
        let mut changed = step.clone();
        if let Some(row) = changed.table.last_mut() {
            let first = if row.cells[0] == "X" { "O" } else { "X" };
            row.cells =
                [first.to_owned()].into_iter().chain(row.cells[1..].iter().cloned()).collect();
        }
        changed.doc.iter_mut().for_each(|doc| doc.content.push('q'));
        mutants.extend((changed.doc.is_some() || !changed.table.is_empty()).then_some(changed));
    }
    mutants
}

/// Runs the false sentences, and gives the places of the definitions that failed.
fn untrue_sentences_fail() -> BTreeSet<String> {
    let document = read(
        "untrue.feature".to_owned(),
        include_str!("../../../tests/fixtures/untrue.feature").to_owned(),
    );
    let cases: Vec<_> = document.cases().collect();
    let (outcomes, undefined) =
        run::run(&cases, &Catalog::standard(), RunOptions::default()).unwrap();
    assert_eq!(
        (undefined.len(), document.mistake.as_ref().map(|mistake| &mistake.cause)),
        (0, None)
    );
    let failed = outcomes.iter().map(|outcome| {
        let (last, name) = (outcome.case.steps().pop().unwrap(), outcome.case.name());
        let Some((line, failure)) = &outcome.failure else { panic!("passed: {name}") };
        assert!(
            *line == last.line && failure.message.contains(&name),
            "{name}\n{line}: {}",
            failure.message
        );
        definition(&last).place()
    });
    failed.collect()
}

#[test]
fn every_check_fails_when_its_expected_value_is_changed() {
    let (mut seen_to_fail, mut survivors, mut killed) = (untrue_sentences_fail(), Vec::new(), 0);
    for case in specification().documents.iter().flat_map(Document::cases) {
        let steps = case.steps();
        for (index, step) in
            steps.iter().enumerate().filter(|(_, step)| definition(step).role == Role::Then)
        {
            // Where the computer opens, its turn and mine are both rightly said to be next.
            let is_turn = |step: &Step| step.text.ends_with("go next");
            if is_turn(step) && !steps[..index].iter().any(is_turn) {
                continue;
            }
            for mutant in mutants(step) {
                assert_eq!(
                    definition(&mutant).place(),
                    definition(step).place(),
                    "{}",
                    mutant.text
                );
                if run(&[&steps[..index], std::slice::from_ref(&mutant)].concat()).is_some() {
                    survivors
                        .push(format!("{}:{}: {}", case.document.path, step.line, mutant.text));
                } else {
                    killed += 1;
                    seen_to_fail.insert(definition(step).place());
                }
            }
        }
    }
    assert_eq!(survivors, [""; 0], "{killed} others failed");
    let checks = definitions::all().iter().filter(|check| check.role == Role::Then);
    let never: Vec<_> = checks
        .filter(|check| !seen_to_fail.contains(&check.place()))
        .map(|check| &check.written.phrase)
        .collect();
    assert_eq!(never, [""; 0]);
}

#[test]
fn every_phrase_has_help_and_an_example_that_names_it() {
    let glossary = Glossary::with_examples_from(None, specification().documents.iter());
    for definition in definitions::all() {
        assert!(
            definition.group.is_some() && definition.written.is_expression,
            "{}",
            definition.place()
        );
        assert!(definition.written.help.ends_with('.'), "{}", definition.place());
        let example = glossary.example(definition);
        for text in
            [example.lines().next().unwrap().split_once(' ').unwrap().1, &definition.sample()]
        {
            let found = definitions::find(text, definition.role).map(Definition::place).ok();
            assert_eq!(found, Some(definition.place()), "{text}");
        }
    }
}

#[test]
fn cucumber_finds_every_released_phrase_under_every_keyword() {
    let collection = GameWorld::collection();
    for phrase in include_str!("../../../tests/fixtures/released-phrases.txt").lines() {
        for text in
            [phrase.to_owned(), phrase.replace('"', "'"), phrase.replace("a b", r#"\" and \\"#)]
        {
            for role in [Role::Given, Role::When, Role::Then] {
                let step = Step {
                    line: 1,
                    keyword: String::new(),
                    role,
                    text: text.clone(),
                    table: Vec::new(),
                    doc: None,
                };
                let place = definition(&step).location;
                let found = collection
                    .find(&parser::step(step))
                    .unwrap()
                    .and_then(|(_, _, location, _)| location);
                assert_eq!(
                    found.map(|location| location.path),
                    Some(place.path),
                    "{role:?} {text}"
                );
            }
        }
    }
}

#[test]
fn a_suggestion_is_near_and_never_the_opposite_nor_from_elsewhere() {
    for (game, role, text, wanted, unwanted) in [
        ("", Role::Then, "the move should be denied", "the move should be refused", "accepted"),
        ("", Role::Then, "the move gets rejected", "the move should be rejected", "accepted"),
        ("", Role::Then, "the guess should be rejected as not a good one", "rejected", "accepted"),
        ("", Role::Then, "column 4 seems not empty", "empty", "is full"),
        (
            "",
            Role::Then,
            "the move should not get accepted",
            "should not be accepted",
            "should be accepted",
        ),
        ("", Role::Then, "the move should be vetoed", "", "accepted"),
        ("", Role::Then, "X should be the loser", "X should lose", "win"),
        ("", Role::Then, "X should never win", "X should not", "X should win"),
        ("", Role::Then, "the game should be running", "{state} is in play", "be over"),
        ("", Role::When, "X clicks on 5", "X plays on 5", "type"),
        ("", Role::When, "I play banana", "any other text goes in quotes", "type"),
        ("", Role::When, "i play 5.", "is: I play 5", "Or:"),
        ("Wordle", Role::When, "I submit \"crane\"", "I guess \"crane\"", "type"),
        ("Wordle", Role::When, "I typ \"crane\"", "", "type"),
        ("Wordle", Role::Given, "hard mode is off", "", "is on"),
        ("Wordle", Role::Then, "column 1 should bee empty", "", "column"),
        ("Connect Four", Role::When, "I guess at 4", "", "guess "),
        ("the games room", Role::When, "I typ \"crane\"", "I type \"crane\"", "Or: I guess"),
    ] {
        let advice = definitions::undefined(text, role, Topics::of([game, text]));
        assert!(advice.contains(wanted) && !advice.contains(unwanted), "{text}\n{advice}");
    }
}

#[test]
fn a_game_opens_with_one_picture_and_each_of_its_rules_has_one_example() {
    let sources = specification();
    let (mut rules, mut pictures) = (BTreeMap::<_, BTreeSet<_>>::new(), Vec::new());
    for case in sources.documents.iter().flat_map(Document::cases) {
        let (path, feature) = (&case.document.path, &case.document.feature);
        let rule = case.rule.unwrap_or(feature);
        if !feature.has_tag(FINE_PRINT) && !rule.has_tag(FINE_PRINT) {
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
        let played = || run(&steps).expect("it passes").has_own_game();
        if !says(case, &names) && played() {
            faults.push(format!("{} names no game", case.place()));
        }
    }
    assert_eq!(faults, [""; 0]);
}
