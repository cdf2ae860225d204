//! What tools read of a run.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use assert_cmd::cargo::{cargo_bin, cargo_bin_cmd};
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
        "a.feature:7: And I paly 5\n  The nearest known phrase is: I play 5",
    ] {
        assert!(output.contains(wanted), "{wanted}\n{output}");
    }
    let messages = folder.read("out/messages.ndjson");
    assert_eq!(messages.matches(r#""status":"UNDEFINED""#).count(), 4);
    assert!(messages.contains(r#""uri":"src/spec/steps/results.rs""#));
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
fn a_watch_runs_again_when_a_file_is_replaced() {
    let folder = Folder::with(CLEAN);
    let mut command = Command::new(cargo_bin!());
    command.current_dir(&folder.0).args(["spec", "a.feature", "--watch", "--report", "."]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (lines, (sender, totals)) =
        (BufReader::new(child.stdout.take().unwrap()).lines(), std::sync::mpsc::channel());
    std::thread::spawn(move || {
        lines
            .map_while(Result::ok)
            .filter(|it| it.contains(" passed, "))
            .try_for_each(|it| sender.send(it))
    });
    let mut seen = Vec::new();
    for text in [CLEAN.replace("\"1\"", "2"), MIXED.to_owned(), String::new()] {
        seen.extend(totals.recv_timeout(std::time::Duration::from_secs(60)));
        fs::write(folder.0.path().join("draft"), text).unwrap();
        fs::rename(folder.0.path().join("draft"), folder.0.path().join("a.feature")).unwrap();
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(seen, ["1 passed, 0 failed", "0 passed, 1 failed", "4 passed, 0 failed"]);
}
