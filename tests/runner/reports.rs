//! What tools read of a run.

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

use super::{CLEAN, Folder, MIXED};

const UNDEFINED: &str = r#"Feature: Gaps
  Scenario: Two in one
    When I whistle 3 times (softly)
    Then the dog "Rex" should come
  Scenario: After a failure
    Then the game is over
    And I paly 5
    And I whistle 4 times (softly)
"#;

#[test]
fn one_run_lists_every_undefined_step_with_a_definition() {
    let folder = Folder::with(UNDEFINED);
    let (_, output) = folder.spec(&[".", "--report", "out"]);
    for wanted in [
        "4 undefined steps.",
        r#"#[when(expr = "I whistle {int} times \\(softly\\)")]"#,
        "fn then_the_dog_should_come(world: &mut GameWorld, text1: String) {",
        "a.feature:7: And I paly 5\n  The nearest known sentence is: I play 5",
    ] {
        assert!(output.contains(wanted), "{wanted}\n{output}");
    }
    let messages = folder.read("out/messages.ndjson");
    assert_eq!(messages.matches(r#""status":"UNDEFINED""#).count(), 4);
    assert!(messages.contains(r#""uri":"crates/spec/src/steps/results.rs""#));
    assert_eq!(folder.read("out/cucumber.json").matches(r#""status":"undefined""#).count(), 4);
}

#[test]
fn junit_names_each_case_and_its_place() {
    let folder = Folder::with(MIXED.replace("| 3 |", "| 1 |"));
    folder.spec(&[".", "--report", "out"]);
    let junit = folder.read("out/junit.xml");
    assert!(
        junit.contains(r#"classname="Mixed" name="Cells: Cell 1 (1)" file="a.feature" line="14""#),
        "{junit}"
    );
    assert!(junit.contains(r#"name="Cells: Cell 1 (1) #2" file="a.feature" line="16""#), "{junit}");
    let json: Value = serde_json::from_str(&folder.read("out/cucumber.json")).unwrap();
    let started = json[0]["elements"][0]["start_timestamp"].as_str().unwrap();
    assert!(
        started.len() == "2027-01-31T12:00:00.000Z".len() && started.ends_with('Z'),
        "{started}"
    );
}

#[test]
fn what_is_put_aside_is_skipped_and_counted() {
    let folder =
        Folder::with(format!("{}  @wip\n  Scenario: Empty\n", MIXED.replace("@slow", "@skip")));
    let (status, output) = folder.spec(&[".", "--report", "out"]);
    assert!(status == 0 && output.ends_with("\n3 passed, 0 failed, 2 skipped\n"), "{output}");
    let junit = folder.read("out/junit.xml");
    assert!(junit.contains(r#"skipped="2""#) && junit.matches("<skipped/>").count() == 2);
    assert!(folder.read("out/index.html").contains("3 passed, 2 skipped"));
    assert!(folder.spec(&[".", "--include-ignored"]).1.ends_with("\n4 passed, 1 failed\n"));
}

#[test]
fn no_control_character_reaches_a_report() {
    let odd = "a\u{1b}b\u{7f}c\u{9b}d\u{202e}e\0f";
    let text = format!(
        "@{odd}\nFeature: {odd}\n {odd} &#27;\n Rule: {odd}\n  Scenario: {odd}\n   When I play \"{odd}\"\n   Then {odd}\n"
    );
    let folder = Folder::with(text);
    let (_, console) = folder.spec(&[".", "--report", "out"]);
    let files = ["index.html", "junit.xml", "cucumber.json", "messages.ndjson"];
    for text in files.map(|name| folder.read(&format!("out/{name}"))).iter().chain([&console]) {
        assert!(!text.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'), "{text}");
    }
    let json: Value = serde_json::from_str(&folder.read("out/cucumber.json")).unwrap();
    assert_eq!(json[0]["name"], odd);
}

#[test]
fn under_github_actions_a_failure_is_an_annotation() {
    let folder = Folder::with(CLEAN.replace("\"1\"", "2").replace("A corner", "A: 100%, b"));
    let output = cargo_bin_cmd!()
        .current_dir(&folder.0)
        .env("GITHUB_ACTIONS", "true")
        .args(["spec", "."])
        .output();
    let output = String::from_utf8(output.unwrap().stdout).unwrap();
    let annotation =
        "::\n::error file=a.feature,line=6,title=A%3A 100%25%2C b::The grid is not as expected.%0A";
    assert!(output.starts_with("::stop-commands::") && output.contains(annotation), "{output}");
}

#[test]
fn a_run_that_stops_early_leaves_no_green_report() {
    let folder = Folder::with(CLEAN);
    for stop in [&["missing.feature"][..], &[".", "--name", "none"], &[".", "--tags", "@a and"]] {
        assert_eq!(folder.spec(&[".", "--report", "out"]).0, 0);
        assert_ne!(folder.spec(&[stop, &["--report", "out"]].concat()).0, 0);
        assert_eq!(fs::read_dir(folder.0.path().join("out")).unwrap().count(), 1);
        assert!(folder.read("out/index.html").contains("stopped before its end"));
    }
}

#[test]
fn a_file_that_parlour_did_not_write_is_refused_by_name_and_nothing_is_touched() {
    let own = [
        ("index.html", "<!DOCTYPE html><html lang=\"en\"><head><title>My site</title>"),
        (
            "junit.xml",
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"parlour\" tests=\"1\">",
        ),
        ("cucumber.json", r#"[{"description":"","elements":[],"id":"a","keyword":"Feature"}]"#),
        ("messages.ndjson", r#"{"meta":{"implementation":{"name":"cucumber-js"}}}"#),
    ];
    for (name, text) in own {
        let folder = Folder::with(CLEAN);
        assert_eq!(folder.spec(&[".", "--report", "site"]).0, 0);
        fs::write(folder.0.path().join("site").join(name), text).unwrap();
        let all = || own.map(|(name, _)| folder.read(&format!("site/{name}")));
        let before = all();
        for path in [".", "missing.feature"] {
            let (status, output) = folder.spec(&[path, "--report", "site"]);
            let refusal = format!("{name} was not written by parlour");
            assert!(status == 1 && output.contains(&refusal) && all() == before, "{output}");
        }
    }
}

#[test]
fn a_released_report_is_replaced() {
    let folder = Folder::with(MIXED);
    for file in fs::read_dir("tests/fixtures/report").unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.0.path().join(file.file_name())).unwrap();
    }
    let (status, output) = folder.spec(&["a.feature", "--report", "."]);
    assert!(status == 0 && folder.read("cucumber.json").contains("Mixed"), "{output}");
}

#[test]
fn a_run_in_which_everything_is_put_aside_fails() {
    let folder = Folder::with(format!("@wip\n{CLEAN}"));
    let (status, output) = folder.spec(&[".", "--report", "out"]);
    assert!(status == 1 && output.contains("--include-ignored runs it"), "{output}");
    assert!(folder.read("out/messages.ndjson").contains(r#""success":false"#));
    assert_eq!(
        [&[".", "--include-ignored"], &[".", "--list"]].map(|run| folder.spec(run).0),
        [0; 2]
    );
}

#[test]
fn in_cucumber_json_every_failed_scenario_has_a_failed_step() {
    let checks_nothing = "Feature: A\n Scenario: B\n  When I play 5\n";
    for text in [checks_nothing, "Feature: A\n Scenario: B\n", "Dear diary\n", UNDEFINED] {
        let folder = Folder::with(text);
        folder.spec(&[".", "--report", "out"]);
        let json: Value = serde_json::from_str(&folder.read("out/cucumber.json")).unwrap();
        for scenario in json[0]["elements"].as_array().unwrap() {
            let results = scenario["steps"].as_array().unwrap().iter().map(|step| &step["result"]);
            let failed: Vec<_> = results.filter(|result| result["status"] == "failed").collect();
            assert!(failed.len() == 1 && failed[0]["error_message"].is_string(), "{scenario}");
        }
    }
}
