//! `parlour verify` against the referee, spoilt and whole, and against programs that misbehave.
//! `faults.py` plants faults in a program that owes nothing to parlour.
#![cfg(all(unix, feature = "cli", feature = "spec"))]

mod misbehaving;
mod referee;

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;
use tempfile::TempDir;

const PARLOUR: &str = env!("CARGO_BIN_EXE_parlour");
const PLAYING: &str = r#"{"ok":true,"status":"playing"}"#;

struct Ran {
    status: i32,
    stdout: String,
    stderr: String,
    folder: TempDir,
}

impl Ran {
    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join("report").join(name)).unwrap_or_default()
    }

    #[track_caller]
    fn says(&self, status: i32, texts: &[&str]) -> &Self {
        let said = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, status, "{said}");
        texts.iter().for_each(|text| assert!(said.contains(text), "no {text:?} in:\n{said}"));
        self
    }
}

/// Verifies a shell script, in which `$REFEREE` is the referee.
fn verify(arguments: &str, script: &str) -> Ran {
    verify_in(TempDir::new().unwrap(), arguments, script)
}

fn verify_in(folder: TempDir, arguments: &str, script: &str) -> Ran {
    let output = cargo_bin_cmd!()
        .args(["verify", "--report", "report"])
        .args(arguments.split_whitespace())
        .args(["--", "sh", "-c", &script.replace("$REFEREE", "\"$PARLOUR\" referee")])
        .env("PARLOUR", PARLOUR)
        .current_dir(&folder)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let status = output.status.code().unwrap();
    Ran { status, stdout: text(output.stdout), stderr: text(output.stderr), folder }
}

/// A filter that changes the first `from` of each line, and holds no line back.
fn replacing(from: &str, to: &str) -> String {
    format!(
        r#"(from='{from}' to='{to}'; while IFS= read -r line; do case $line in *"$from"*)
           line=${{line%%"$from"*}}$to${{line#*"$from"}};; esac; printf '%s\n' "$line"; done)"#
    )
}

#[test]
fn a_program_that_takes_no_grid_is_sent_moves_and_its_page_leads_with_the_differences() {
    let no_grid = r#"while IFS= read -r line; do case $line in
        *grid*) line='{"op":"new","game":"chess"}';; esac; printf '%s\n' "$line"; done"#;
    let is_blind = replacing("\"drawn\"", "\"playing\"");
    let ran = verify("connect-four", &format!("{no_grid} | $REFEREE | {is_blind}"));
    let (junit, page) = (ran.says(1, &["in 1 way"]).file("junit.xml"), ran.file("index.html"));
    let case = |name: &str| junit.split("<testcase").find(|case| case.contains(name)).unwrap();
    assert!(!case("A diagonal, into the last column").contains("<skipped"));
    assert!(case("Nobody gets four").contains("<failure"));
    let cover = &page[page.find("<body>").unwrap()..page.find("<nav").unwrap()];
    assert!(cover.contains("</span>1 difference</strong>") && cover.matches("<li><a").count() == 1);
    assert!(cover.contains("<td>The protocol has no saves.</td>") && !cover.contains("--serve"));
    assert!(page.contains("takes no `grid`, so it was sent the moves"));
}

#[test]
fn the_referee_agrees_and_every_scenario_is_passed_or_skipped_with_its_reason() {
    let ran = verify("", "$REFEREE");
    ran.says(0, &["ok     Tic-tac-toe", "ok     Connect Four", "ok     Wordle", "ok     Hangman"]);
    let junit = ran.file("junit.xml");
    let listed = cargo_bin_cmd!().args(["spec", "--list"]).output().unwrap().stdout;
    let scenarios = String::from_utf8(listed)
        .unwrap()
        .lines()
        .filter(|line| line.starts_with("features/"))
        .count();
    let cases = || junit.lines().filter(|line| line.starts_with("<testcase"));
    assert_eq!(cases().filter(|case| case.contains("file=\"features/")).count(), scenarios);
    let case = |name: &str| cases().find(|case| case.contains(name)).unwrap();
    for name in [
        "A full column takes no more discs: Red is asked again",
        "The players alternate, and see the grid between moves: Take turns",
        "The computer answers each of my moves",
        "A yellow is left out",
        "Every pattern of repeated letters",
        "Lines that would wrap round an edge",
    ] {
        assert!(case(name).ends_with("\"></testcase>"), "{}", case(name));
    }
    assert!(
        case("undo takes back the last move")
            .contains("<skipped message=\"The protocol has no undo")
    );
    assert!(!junit.contains("<skipped/>") && !junit.contains("<failure"));
    assert!(ran.file("index.html").contains("Not compared in full: “the refusal should say"));
    assert_eq!(ran.file("differences.feature"), "");
}

#[test]
fn a_difference_is_shrunk_explained_and_written_as_a_scenario_that_passes_on_parlour() {
    let script = format!("$REFEREE | {}", replacing(r#""winner":"O""#, r#""winner":"X""#));
    let ran = verify("tic-tac-toe", &script);
    let sentence = r#"parlour says "won by O", but the program says "won by X"."#;
    ran.says(1, &["Difference 1 of 1. Tic-tac-toe: the winner is wrong", sentence]);
    ran.says(
        1,
        &[
            "Rule:  A full row, column or diagonal wins",
            "parlour     the program",
            "won by O    won by X",
        ],
    );
    let feature = ran.file("differences.feature");
    assert!(feature.contains(sentence) && feature.contains("\"O\" should have won"), "{feature}");
    assert_eq!(feature.matches(" plays ").count(), 6, "{feature}");
    let path = ran.folder.path().join("report/differences.feature");
    cargo_bin_cmd!().arg("spec").arg(&path).assert().success();
    let page = ran.file("index.html");
    assert!(page.contains("parlour: won by O") && page.contains("The program: won by X"));
    assert!(
        ran.file("junit.xml")
            .lines()
            .any(|line| line.contains("features/1-tic-tac-toe/3-winning")
                && line.contains("<failure"))
    );

    assert_eq!(verify("tic-tac-toe", &script).file("differences.feature"), feature);
    let mended = verify_in(ran.folder, "tic-tac-toe", "$REFEREE");
    assert_eq!(mended.says(0, &[]).file("differences.feature"), "");
}

#[test]
fn house_rules_go_to_the_program_and_a_seed_chooses_other_games() {
    let requests = |arguments: &str| {
        let ran = verify(arguments, "tee requests | $REFEREE");
        ran.says(0, &["Under the house rules, this scenario would go differently."]);
        fs::read_to_string(ran.folder.path().join("requests")).unwrap()
    };
    let arguments = "connect-four --set width=4 --set height=4 --set line=3 --set first=y";
    let sent = requests(arguments);
    let new = r#"{"op":"new","game":"connect-four","first":"Y","height":4,"line":3,"width":4}"#;
    assert!(sent.lines().filter(|line| line.contains("new")).all(|line| line == new), "{sent}");
    assert_ne!(sent, requests(&format!("{arguments} --seed 1")));
}

#[test]
fn a_program_with_its_own_words_is_asked_about_those_alone() {
    let folder = TempDir::new().unwrap();
    let words = ["bären", "säule", "käse", "apfel", "ebene", "nebel"];
    fs::write(folder.path().join("words.txt"), words.join("\r\n").to_uppercase()).unwrap();
    let ran = verify_in(folder, "wordle hangman --set words=words.txt", "tee requests | $REFEREE");
    ran.says(0, &["ok     Wordle", "ok     Hangman"]);
    let sent = fs::read_to_string(ran.folder.path().join("requests")).unwrap();
    for request in sent
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
        .filter(|request| request["game"] == "wordle")
    {
        let is_known = |word: &Value| words.contains(&word.as_str().unwrap());
        assert!(request["words"].as_array().unwrap().iter().all(is_known), "{request}");
    }
}

#[test]
fn english_words_of_ones_own_are_no_option_of_hangman() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("words.txt"), "floor\nspeed\ngeese\n").unwrap();
    let script = format!("{} | $REFEREE", replacing(r#""words""#, r#""unknown""#));
    verify_in(folder, "hangman --set words=words.txt", &script).says(0, &["ok     Hangman"]);
}

#[test]
fn house_rules_that_cannot_be_used_are_wrong_usage() {
    verify("wordle --set width=4", "true").says(2, &["No game of Wordle has the option \"width\""]);
    verify("connect-four --set first=X", "true").says(2, &["The first mover is R or Y"]);
    verify("--set first=O", "exit 3").says(1, &["exited with status 3"]);
    verify("tic-tac-toe --set line=5", "true").says(2, &["5 in a row do not fit"]);
    verify("chess", "true").says(2, &["chess", "Then come `--` and the program."]);
}

#[test]
fn only_ok_and_status_are_required_and_their_spelling_is_free() {
    let script = r#"$REFEREE | while IFS= read -r line; do case $line in
        *'"ok":false'*) echo '{"ok":false,"code":null}';;
        *) status=${line#*'"status":"'}; printf '\n{"status":"%s", "ok":true, "mine":1}\r\n' "${status%%\"*}";;
        esac; done; echo Goodbye"#;
    verify("tic-tac-toe", script)
        .says(0, &["No `board` was given", "The program gives no `board`"]);
}

#[test]
fn what_is_unsupported_is_never_a_pass() {
    let nothing = r#"while read -r line; do echo '{"ok":false,"code":"unsupported"}'; done"#;
    verify("hangman", nothing)
        .says(1, &["Nothing could be compared", "Last request: {\"op\":\"new\""]);
    let no_move = format!(
        r#"while read -r line; do case $line in *new*) echo '{PLAYING}';; *) echo '{{"ok":false,"code":"unsupported"}}';; esac; done"#
    );
    let ran = verify("hangman --set whole-word=on", &no_move);
    ran.says(1, &["Nothing could be compared", "its adapter must accept them"]);
    assert!(
        ran.file("junit.xml")
            .contains("<failure type=\"failed\" message=\"Nothing could be compared")
    );
    let no_hangman = format!("{} | $REFEREE", replacing("hangman", "chess"));
    verify("tic-tac-toe hangman", &no_hangman)
        .says(1, &["ok     Tic-tac-toe", "skip   Hangman", "of hangman"]);
}

/// The referee, but for the replies that fit a shell pattern.
fn unsupported_at(pattern: &str) -> String {
    format!(
        r#"$REFEREE | while IFS= read -r line; do case $line in {pattern})
           line='{{"ok":false,"code":"unsupported"}}';; esac; printf '%s\n' "$line"; done"#
    )
}

#[test]
fn agreement_needs_each_way_of_ending_to_have_been_seen() {
    for (game, pattern, unseen) in [
        ("tic-tac-toe", "*won*|*drawn*", "in tic-tac-toe, a win by X, a win by O and a draw."),
        ("tic-tac-toe", "*drawn*", "in tic-tac-toe, a draw."),
        ("tic-tac-toe", r#"*winner\":\"O*"#, "in tic-tac-toe, a win by O."),
        ("hangman", "*lost*", "in hangman, a loss."),
    ] {
        let ran = verify(game, &unsupported_at(pattern));
        ran.says(1, &["FAILED", &format!("Never compared: {unseen}")]);
        assert!(!ran.stdout.contains("agrees") && ran.file("junit.xml").contains("<failure"));
    }
    // Only games with a member such as `first` are played to their end.
    let only_with_options = r#"while IFS= read -r line; do case $line in
        '{"op":"new","game":"tic-tac-toe"}') plain=$line;; *'"new"'*) plain=;; esac
        printf '%s\n' "$line" >&3; IFS= read -r reply <&4
        case ${plain:+$reply} in *won*|*drawn*) reply='{"ok":false,"code":"unsupported"}';; esac
        printf '%s\n' "$reply"; done 3>in 4<out"#;
    verify("tic-tac-toe", &format!("mkfifo in out; $REFEREE <in >out & {only_with_options}"))
        .says(1, &["Never compared"]);
    verify("tic-tac-toe", &unsupported_at("*false*")).says(0, &["No refused move was compared."]);
    // What follows the end is no way of ending.
    verify("tic-tac-toe", &unsupported_at("*game-over*")).says(0, &["agrees"]);
}

#[test]
fn requests_are_ascii() {
    let ran = verify("hangman", "tee requests | $REFEREE");
    ran.says(0, &["agrees"]);
    let requests = fs::read_to_string(ran.folder.path().join("requests")).unwrap();
    assert!(requests.is_ascii() && requests.contains(r"caf\u00e9"));
}

#[test]
fn differences_are_replaced_only_if_parlour_wrote_them() {
    let released = include_str!("../fixtures/report/differences.feature");
    for (text, status, after) in [(released, 0, ""), ("Feature: Mine\n", 1, "Feature: Mine\n")] {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("report")).unwrap();
        fs::write(folder.path().join("report/differences.feature"), text).unwrap();
        let ran = verify_in(folder, "tic-tac-toe", "$REFEREE");
        let said = ["agrees", "differences.feature was not written by parlour"][status as usize];
        assert_eq!(ran.says(status, &[said]).file("differences.feature"), after);
    }
}
