//! `parlour spec` on files as people write them, well and badly.
#![cfg(all(feature = "cli", feature = "spec"))]

mod book;
mod difference;
mod gherkin;
mod phrases;
mod recording;
mod reports;
mod truth;
mod watching;

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::TempDir;

const CLEAN: &str = r#"Feature: Opening

  Scenario: A corner
    Given a game of tic-tac-toe
    When I play "1"
    Then the grid should be:
      | X | . | . |
      | . | . | . |
      | . | . | . |
"#;

const MIXED: &str = r#"@all
Feature: Mixed
  Scenario: Alone
    Then the game should be in play

  @quick
  Rule: Cells
    Scenario Outline: Cell <n>
      When I play "<n>"
      Then the last move should be "<n>"

      Examples:
        | n |
        | 1 |
        # not 2
        | 3 |

    @slow
    Scenario: Centre
      When I play "5"
      Then the move should be accepted
"#;

struct Folder(TempDir);

impl Folder {
    fn with(text: impl AsRef<[u8]>) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("a.feature"), text).unwrap();
        Self(folder)
    }

    /// The exit status, and all that was printed.
    fn spec(&self, arguments: &[&str]) -> (i32, String) {
        let output = cargo_bin_cmd!()
            .current_dir(&self.0)
            .env_remove("GITHUB_ACTIONS")
            .arg("spec")
            .args(arguments)
            .output()
            .unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.code().unwrap(), text)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

fn fails(text: &str, line: usize, cause: &str) {
    let (status, output) = Folder::with(text).spec(&["a.feature"]);
    let named = output.lines().find(|said| said.starts_with(&format!("a.feature:{line}: ")));
    assert!(status == 1 && named.is_some_and(|line| line.contains(cause)), "{text}\n{output}");
}

#[test]
fn files_as_people_save_them_pass() {
    let prose = "Opening\n  Rules are few.\n\n  Examples: see below.\n  When in doubt, ask.\n  Rules: none\n";
    let french =
        CLEAN.replace("Feature", "# language: fr\nFonctionnalité").replace("Scenario", "Scénario");
    let texts = [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace("  ", "\t").trim_end().to_owned(),
        CLEAN.replace('\n', "  \n\n"),
        CLEAN.replace(". ", "  ").replace('X', "x"),
        CLEAN.replace("Opening\n", prose),
        CLEAN.replace("corner\n", "corner\n    Rules of thumb say so.\n    # a comment\n"),
        CLEAN.replace("corner\n", "corner\n    They say that\n    when X opens, O replies.\n"),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.replace("Given", "*").replace("When", "*").replace("Then", "And"),
        CLEAN.replace("corner\n", "corner\n    Once X has played the game should be in play\n"),
        CLEAN.replace("Given", "*").replace("Then", "And"),
        french.replace("Given", "Soit").replace("When", "Quand").replace("Then", "Alors"),
    ];
    let utf16 = format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for text in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let (status, output) = Folder::with(text).spec(&["."]);
        assert!(status == 0 && output.ends_with("1 passed, 0 failed\n"), "{output}");
    }
}

#[test]
fn a_slip_in_a_keyword_is_named() {
    for (right, wrong, line, cause) in [
        ("Given", "given", 4, "Did you mean: Given a game of tic-tac-toe"),
        ("Given a game", "Givn a game", 4, "Did you mean: Given a game of tic-tac-toe"),
        ("Given a game of tic-tac-toe", "Whn I plya 5", 4, "not a step keyword"),
        ("Given a", "Givena", 4, "not a step keyword"),
        ("When I", "WhenI", 5, "needs a space"),
        ("When ", "When\t", 5, "needs a space"),
        ("  Scenario", "  Background: Given O goes first\n  Scenario", 3, "ends in a step"),
        ("When", "Wehn", 5, "Did you mean: When I play \"1\""),
        ("Then", "THEN", 6, "not a step keyword"),
        ("Scenario:", "scenario:", 3, "Did you mean \"Scenario:\"?"),
        ("Scenario:", "Scenario", 3, "Did you mean \"Scenario:\"?"),
        ("Scenario:", "Scenario :", 3, "Did you mean \"Scenario:\"?"),
        ("Scenario:", "Story:", 3, "not a heading"),
        ("  Scenario: A corner\n", "", 3, "in no scenario"),
        ("Feature", "Faeture", 1, "Did you mean \"Feature:\"?"),
        ("Feature", "# language: xx\nFeature", 1, "no language \"xx\""),
    ] {
        fails(&CLEAN.replace(right, wrong), line, cause);
    }
    fails(
        &format!("{CLEAN}  Scenaro: Lost\n    Then the game should be won\n"),
        10,
        "\"Scenario:\"",
    );
    fails(&MIXED.replace("Examples", "Exmples"), 12, "\"Examples:\"");
}

#[test]
fn a_step_that_cannot_run_is_named() {
    for (right, wrong, line, cause) in [
        ("I play", "I place", 5, "nearest known sentence is: I play \"1\""),
        ("I play \"1\"", "I plya 1", 5, "nearest known sentence is: I play 1"),
        ("I play \"1\"", "the wise computer moves", 5, "is undefined"),
        ("\"1\"", "„1“", 5, "curly quotes"),
        ("tic-tac-toe", "chess", 4, "There is no game \"chess\""),
        ("\"1\"\n", "\"1\"\n      | 2 |\n", 5, "takes no table"),
        ("\"1\"\n", "\"1\"\n    Given hard mode is on\n", 6, "comes too late"),
        ("I play \"1\"", "the moves \"1 1\" have been played", 5, "refused as \"taken\""),
        ("\"1\"", "\"2\"", 6, "The grid is not as expected"),
    ] {
        fails(&CLEAN.replace(right, wrong), line, cause);
    }
}

#[test]
fn a_table_or_outline_that_would_lose_something_is_named() {
    fails(&CLEAN.replace("| X | . | . |", "| X | . | . | . |"), 7, "has 4 cells");
    fails(&CLEAN.replace("| . | . | . |\n      |", "| . | . |\n      |"), 8, "has 2 cells");
    fails(&CLEAN.replace("| X | . | . |", "| X | . | ."), 7, "does not end with a |");
    fails(&MIXED.replace("play \"<n>\"", "play \"<m>\""), 9, "no column \"m\"");
    fails(&MIXED.replace("| 1 |", "").replace("| 3 |", ""), 12, "no row");
    fails(&CLEAN.replace("Scenario", "Scenario Outline"), 3, "no Examples");
    fails(&format!("{CLEAN}    And the save should be:\n      \"\"\"\n"), 11, "never closed");
    fails(&format!("{CLEAN}  Background:\n    Given hard mode is on\n"), 10, "one Background");
    fails(&format!("{CLEAN}{CLEAN}"), 10, "only one Feature");
    fails(&format!("{CLEAN}  @forgotten\n"), 10, "A tag stands above");
}

#[test]
fn checking_nothing_fails() {
    fails("", 1, "no Feature");
    fails("Feature: Empty\n", 1, "no scenario");
    fails("Feature: A\n  Scenario: Later\n", 2, "no steps");
    fails(
        "Feature: A\n  Scenario: Acts\n    When I play \"5\"\n    And I play \"1\"\n",
        2,
        "checks nothing",
    );
    let badly_drawn =
        "Feature: A\n  Scenario: B\n    Then this grid should be impossible:\n      | X | X |\n";
    fails(badly_drawn, 3, "not the shape");
}

#[test]
fn what_is_set_up_must_be_used() {
    let start = "Feature: A\n Scenario: B\n  Then the game should be in play\n";
    fails(&format!("{start}  Given hard mode is on\n"), 4, "cannot start");
    fails(
        &format!("{start}  Given I will enter \"5\"\n  Then the grid should update\n"),
        5,
        "was queued",
    );
}

#[test]
fn a_missing_event_fails_with_the_transcript() {
    let text = "Feature: A\n Scenario: B\n  When the game continuous\n  Then player \"O\" should go next\n  And player \"X\" should go next\n";
    fails(text, 5, "Looked for X to move");
    assert!(
        Folder::with(text).spec(&["."]).1.contains("5. O is to move  <- the last event matched")
    );
}

#[test]
fn selections_combine() {
    let folder = Folder::with(MIXED);
    let absolute = folder.0.path().join("a.feature");
    for (arguments, lines) in [
        (&["."][..], &[3, 14, 16, 19][..]),
        (&["a.feature", "./a.feature", "."], &[3, 14, 16, 19]),
        (&[absolute.to_str().unwrap(), "--name", "alone"], &[3]),
        (&["a.feature:7"], &[14, 16, 19]),
        (&["a.feature:9"], &[14, 16]),
        (&["a.feature:16:21", "a.feature:4"], &[3, 16, 19]),
        (&[".", "--tags", "@quick and not @slow"], &[14, 16]),
        (&["a.feature:7", "--tags", "@all", "--name", "cell 3"], &[16]),
    ] {
        let (status, output) = folder.spec(&[arguments, &["--list"]].concat());
        let line = |name: &str| name.split([':', ' ']).nth(1).unwrap().parse::<usize>().unwrap();
        assert_eq!(
            (status, output.lines().map(line).collect()),
            (0, lines.to_vec()),
            "{arguments:?}"
        );
    }
}

#[test]
fn selecting_nothing_fails() {
    let folder = Folder::with(MIXED);
    fs::create_dir(folder.0.path().join("empty")).unwrap();
    for arguments in [
        &["empty", "."][..],
        &["b.feature"],
        &["a.feature:99"],
        &[".", "-n", "zzz"],
        &[".", "-t", "@no"],
    ] {
        let (status, output) = folder.spec(arguments);
        assert!(status == 1 && output.starts_with("error: "), "{output}");
    }
    assert_eq!(folder.spec(&[".", "--tags", "@a and"]).0, 2);
}

#[test]
fn a_failure_prints_the_command_that_reruns_it() {
    let folder = Folder::with(MIXED.replace("| 3 |", "| 33 |"));
    let (_, output) = folder.spec(&["."]);
    assert!(
        output.contains("Rerun: parlour spec a.feature:16\n")
            && output.ends_with("3 passed, 1 failed\n")
    );
    assert!(folder.spec(&["a.feature:16"]).1.ends_with("0 passed, 1 failed\n"));
    assert!(folder.spec(&[".", "--fail-fast"]).1.ends_with("2 passed, 1 failed\n"));
}

#[test]
fn a_writers_text_stays_text_in_every_report() {
    let hostile = "<script>alert(1)</script> [a](javascript:x) ![b](http://c/d.png) \u{1b}[2J";
    let text =
        CLEAN.replace("Opening", &format!("{hostile}\n  {hostile}")).replace("A corner", hostile);
    let folder = Folder::with(text.replace("| X |", "| <img> |"));
    let (status, output) = folder.spec(&[".", "--report", "out"]);
    assert!(status == 1 && !output.contains('\u{1b}'), "{output}");
    for name in ["out/index.html", "out/junit.xml"] {
        let text = folder.read(name);
        assert!(
            ["<script>alert", "<img", "=\"javascript:"].iter().all(|markup| !text.contains(markup)),
            "{name}"
        );
    }
    assert!(!folder.read("out/junit.xml").contains('\u{1b}'));
}

#[test]
fn the_built_in_specification_passes_and_fits_in_a_megabyte() {
    let folder = Folder::with("");
    let (status, output) = folder.spec(&["--report", "out"]);
    assert_eq!(status, 0, "{output}");
    assert!((100_000..1_500_000).contains(&folder.read("out/index.html").len()));
}

#[test]
fn the_glossary_can_be_narrowed_to_a_word_and_then_has_the_other_wordings() {
    let folder = Folder::with("");
    let [all, some] = [&["--steps"][..], &["--steps", "WINS"]].map(|flags| folder.spec(flags).1);
    let step = "Then {player} {should} have {result}\n";
    assert!(all.contains(step) && all.contains("When I undo\n") && !all.contains("Also:"));
    assert!(some.contains(step) && !some.contains("When I undo\n") && some.contains("Also: "));
    assert_eq!(folder.spec(&["--steps", "zebra"]).0, 1);
}

#[test]
fn other_wordings_keys_and_saves_pass() {
    let scenarios = std::env::current_dir().unwrap().join("tests/scenarios");
    let (status, output) = Folder::with("").spec(&[scenarios.to_str().unwrap()]);
    assert_eq!(status, 0, "{output}");
}

#[test]
fn the_scenarios_in_the_manual_pass() {
    for page in ["README.md", "docs/writing-scenarios.md"] {
        let text = fs::read_to_string(page).unwrap();
        let feature = text.split("```").find_map(|block| block.strip_prefix("gherkin")).unwrap();
        assert!(Folder::with(feature).spec(&["."]).1.ends_with("1 passed, 0 failed\n"), "{page}");
    }
}
