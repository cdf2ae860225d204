//! The steps, their glossary, our phrases and the suggestions.

use cucumber::World as _;
use cucumber::gherkin;

use super::*;
use crate::advice::nearest;
use crate::definitions::DEFINITIONS;
use crate::glossary::Glossary;
use crate::phrases::ENGLISH;
use crate::shelf::sample_reading;
use crate::steps::EXAMPLES;
use crate::world::GameWorld;

#[test]
fn the_vocabulary_is_small_and_plain() {
    assert!(DEFINITIONS.len() <= 120, "{} steps", DEFINITIONS.len());
    for step in DEFINITIONS.iter() {
        let text = &step.pattern.text;
        assert!(step.expression.is_some() && text.matches(['(', '/']).count() <= 2, "{text}");
        assert!(step.help.ends_with('.') && !step.help.replace(" . ", "").contains(". "), "{text}");
    }
}

#[test]
fn every_step_has_an_example_that_uses_it_and_passes() {
    let names = Vec::from_iter(EXAMPLES.cases().map(|case| case.name()));
    assert_eq!(names, Vec::from_iter(DEFINITIONS.iter().map(|step| step.pattern.text.clone())));
    for outcome in outcomes(&EXAMPLES, RunOptions::default()) {
        let mut used = outcome.steps.iter().flat_map(|step| &step.matches);
        assert!(
            used.any(|found| found.pattern.text == outcome.case.name()),
            "{}",
            outcome.case.name()
        );
        assert!(
            outcome.case.has_tag("@example") || outcome.failure.is_none(),
            "{:?}",
            outcome.explanation()
        );
    }
}

#[test]
fn the_glossary_has_only_what_the_catalogs_games_can_use() {
    let topics = |catalog: &Catalog| {
        let glossary = Glossary::new(catalog, &Shelf::default(), [].iter());
        Vec::from_iter(glossary.topics().map(|entries| entries[0].topic))
    };
    let all = topics(&Catalog::standard());
    let hangman = topics(&Catalog::empty().with::<parlour_engine::games::Hangman>());
    assert!(all.contains(&"Wordle") && !all.contains(&"Scores"));
    assert!(
        hangman.contains(&"Hangman")
            && !hangman.contains(&"Wordle")
            && !hangman.contains(&"Reviews")
    );
}

#[test]
fn every_step_of_our_phrases_is_defined() {
    let mut undefined = Vec::new();
    for phrase in ENGLISH.phrases.iter().filter(|phrase| !phrase.is_for_any_step()) {
        for (place, step) in phrase.steps.iter().enumerate() {
            if !step.text.starts_with("<game of>")
                && sample_reading(phrase, place, &Catalog::standard()).is_none()
            {
                undefined.push(&step.text);
            }
        }
    }
    assert_eq!(undefined, [""; 0]);
}

#[test]
fn every_released_sentence_is_understood_also_by_cucumbers_runner() {
    let collection = GameWorld::collection();
    for sentence in include_str!("../../../../tests/fixtures/released-phrases.txt").lines() {
        for text in [sentence.to_owned(), sentence.replace('"', "'")] {
            let source =
                format!("Feature: F\nScenario: S\nGiven {text}\nWhen {text}\nThen {text}\n");
            document(&source)
                .cases()
                .flat_map(|case| case.steps())
                .for_each(|step| _ = reading(&step));
            for step in
                &gherkin::Feature::parse(source, Default::default()).unwrap().scenarios[0].steps
            {
                assert!(collection.find(step).unwrap().is_some(), "{text}");
            }
        }
    }
}

#[test]
fn accidents_of_wording_are_undefined() {
    for text in [
        "X has played marked taken 1 and 2",
        "X should wins",
        "there be no hint",
        "X wins again",
        "column 3 has 2 1 discs",
        "I try to guess a word",
    ] {
        assert!(lookup::reading(text, Mood::Own, &Catalog::standard()).is_err(), "{text}");
    }
}

#[test]
fn a_suggestion_is_near_keeps_every_value_and_suits_the_game() {
    let catalog = Catalog::standard();
    for (game, line, wanted, unwanted) in [
        ("connect4", "When the moves 1, 2, 1 get played", "moves 1, 2, 1 are", "guess"),
        (
            "connect4",
            "Then the move should not get accepted",
            "should not be accepted",
            "should be",
        ),
        (
            "connect4",
            "Then column 4 should have 2 red disks",
            "column 4 should have 2 red discs",
            "I ",
        ),
        ("tictactoe", "When X plyas 5", "X plays 5", "type"),
        ("tictactoe", "When I play 5.", "I play 5", "type"),
        ("tictactoe", "Given a gmae of Wordle", "a game of Wordle", "between"),
        ("tictactoe", "Then X should never win", "", "should have"),
        ("tictactoe", "When X plays 5 and then O plays 6", "", "plays"),
        ("wordle", "When I gess \"crane\"", "I guess \"crane\"", "plays"),
        ("tictactoe", "Then row 2 has more than 1 mark", "", "mark"),
        ("hangman", "When I guess \"a\" twice", "", "guess"),
        ("connect4", "When Red drops two discs in column 3", "", "Red"),
        ("wordle", "Then Muestra \"Bienvenido al juego\"", "", "Muestra"),
        ("wordle", "When I whistle 3 times", "", "whistle"),
        ("wordle", "Then column 1 should bee empty", "", "empty"),
    ] {
        let document = document(&format!("Feature: F\nScenario: S\n{line}"));
        let game = catalog.start(game, &parlour_engine::Settings::new()).unwrap();
        let step = document.cases().next().unwrap().steps().remove(0);
        let found = nearest(&step, &[], &catalog, Some(&*game));
        let best = found.first().map_or("", String::as_str);
        assert!(best.contains(wanted) && !found.concat().contains(unwanted), "{line}: {found:?}");
    }
}
