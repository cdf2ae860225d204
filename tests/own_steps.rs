//! A user's steps beside ours. The test runs itself again as that user's test target.

use std::fs;
use std::process::{Command, ExitCode};

use cucumber::gherkin::Step;
use cucumber::{given, then, when};
use parlour::spec::{GameWorld, Spec};

/// Plays the lowest free position.
#[when("I take the first free cell")]
fn first_free(world: &mut GameWorld) {
    let first = world.game().moves().remove(0);
    world.game().play(&first).unwrap();
}

#[given(regex = r"^I blunder into (\d)$")]
async fn blunder(world: &mut GameWorld, position: String) {
    let _ = world.game().play(&position);
}

/// Counts the moves on offer.
#[then(expr = "there should be {int} legal move(s)")]
fn legal_moves(world: &mut GameWorld, expected: usize) {
    assert_eq!(world.game().moves().len(), expected, "legal moves");
}

/// Comes before parlour's wider phrase.
#[then("the game is won")]
fn is_won(_world: &mut GameWorld) {
    panic!("the user's own");
}

#[then("I peek by playing")]
fn peeks(world: &mut GameWorld) {
    world.game().play("9").unwrap();
}

#[then("both arrive:")]
fn both_arrive(_world: &mut GameWorld, step: &Step) {
    assert_eq!(
        (step.docstring.as_deref(), step.table.as_ref().map(|table| table.rows.concat())),
        (Some("\nb\n"), Some(vec!["a".to_owned()]))
    );
}

#[then("it is twofold")]
fn twofold(_world: &mut GameWorld) {}

#[then(expr = "it is two{word}")]
fn two(_world: &mut GameWorld, _rest: String) {}

const MIXED: &str = r#"Feature: Mixed
  Scenario: Ours and theirs
    Given a game of tic-tac-toe
    And I take the first free cell
    Then the move should be accepted
    And there should be 8 legal moves
    When I blunder into 1
    Then the move should be refused as "taken"
    And both arrive:
      """
      b
      """
      | a |
  Scenario: Too late
    Given I take the first free cell
    And O goes first
  Scenario: A wrong count
    Then there should be 1 legal move
  Scenario: Overridden
    Then the game is in play
    And the game is won
  Scenario: Ambiguous
    Then it is twofold
  @wip
  Scenario: Later
    Then the game is over
  Scenario: Misspelt
    When I take the frist free cell
  Scenario: An action under Then
    Then I take the first free cell
  Scenario: A check that acts
    Then I peek by playing
  Scenario: A phrase of theirs, with a step of theirs
    When I am lazy
    Then X has played 1
"#;

fn main() -> ExitCode {
    if let Some(folder) = std::env::var_os("OWN_STEPS_FOLDER") {
        return Spec::new(&folder).report(folder).test("own_steps");
    }
    // Nextest asks every target what it holds.
    let has = |flag: &str| std::env::args().any(|argument| argument == flag);
    if has("--list") {
        print!("{}", if has("--ignored") { "" } else { "own_steps: test\n" });
        return ExitCode::SUCCESS;
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.feature"), MIXED).unwrap();
    let book = "Phrase: I am lazy\n  When I take the first free cell";
    fs::write(folder.path().join("a.phrases"), book).unwrap();
    let run = |arguments: &[&str]| {
        let mut command = Command::new(std::env::current_exe().unwrap());
        let output =
            command.env("OWN_STEPS_FOLDER", folder.path()).args(arguments).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    own_steps_run_and_are_drawn_and_listed(&run, &|| {
        fs::read_to_string(folder.path().join("index.html")).unwrap()
    });
    a_test_target_takes_the_flags_of_libtest(&run);
    println!("2 passed, 0 failed");
    ExitCode::SUCCESS
}

fn own_steps_run_and_are_drawn_and_listed(
    run: &dyn Fn(&[&str]) -> String,
    page: &dyn Fn() -> String,
) {
    let output = run(&[]);
    for wanted in [
        "a.feature:16: This setting comes too late.",
        "a.feature:18: assertion `left == right` failed: legal moves",
        "a.feature:21: the user's own",
        "a.feature:23: This step is ambiguous.",
        "it is two{word}  (tests/own_steps.rs:",
        "The nearest known sentence is: I take the first free cell",
        "a.feature:30: This step acts",
        "a.feature:32: This check changed the game.",
        "\n2 passed, 7 failed, 1 skipped\n",
    ] {
        assert!(output.contains(wanted), "{wanted}\n{output}");
    }
    let page = page();
    let after_own_step = page.split("And </b>I take the first free cell").nth(1).unwrap();
    assert!(after_own_step.split("I blunder").next().unwrap().contains("O to move."));
    assert!(page.contains("Your own steps") && page.contains("Counts the moves on offer."));
    assert!(!page.contains("--serve"), "parlour's own command could not run these steps");
    let steps: Vec<serde_json::Value> = serde_json::from_str(&run(&["--steps", "--json"])).unwrap();
    assert!(steps.contains(&serde_json::json!({
        "keyword": "Then",
        "expression": "there should be {int} legal move(s)",
        "help": "Counts the moves on offer.",
        "example": "Then there should be 1 legal move",
        "phrases": [],
    })));
}

fn a_test_target_takes_the_flags_of_libtest(run: &dyn Fn(&[&str]) -> String) {
    let events = |arguments: &[&str]| -> Vec<serde_json::Value> {
        let output = run(&[&["-Z", "unstable-options", "--format", "json"], arguments].concat());
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    let all = events(&["--report-time", "--test-threads=1", "--nocapture"]);
    let totals =
        ["event", "passed", "failed", "ignored"].map(|key| all[all.len() - 1][key].to_string());
    assert_eq!(totals, ["\"failed\"", "2", "7", "1"]);
    assert!(all[2]["event"] == "ok" && all[2]["exec_time"].is_f64());
    let order = |arguments: &[&str]| {
        events(arguments).iter().map(|event| event["name"].to_string()).collect::<Vec<_>>()
    };
    let shuffled = order(&["--shuffle-seed", "1", "--include-ignored"]);
    assert_eq!(shuffled, order(&["--shuffle", "--shuffle-seed=1", "--include-ignored"]));
    assert_ne!(shuffled, order(&["--include-ignored"]));
    assert!(
        run(&["--color", "always"]).contains('\u{1b}')
            && !run(&["--color=never"]).contains('\u{1b}')
    );
    assert!(run(&["theirs", "--report-time"]).contains("Ours and theirs <0."));
    assert_eq!(run(&["--list", "--format", "terse"]).lines().count(), 10);
    let ignored = run(&["--list", "--format", "terse", "--ignored"]);
    let name = ignored.strip_suffix(": test\n").unwrap();
    assert!(run(&["--exact", name]).ends_with("0 passed, 0 failed, 1 skipped\n"));
    assert!(run(&["--exact", name, "--ignored"]).ends_with("0 passed, 1 failed\n"));
}
