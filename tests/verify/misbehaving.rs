//! Programs that do not start, stop, hang or say too much, and the processes that they leave.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::TempDir;

use super::{PARLOUR, verify};

#[test]
fn under_nohup_a_hang_up_stops_nothing() {
    let script = "kill -HUP $PPID $$; exec \"$0\" referee";
    let mut nohup = Command::new("nohup");
    nohup.args([PARLOUR, "verify", "tic-tac-toe", "--", "sh", "-c", script, PARLOUR]);
    assert!(nohup.output().unwrap().status.success());
}

#[test]
fn a_program_that_does_not_start_is_named() {
    let folder = TempDir::new().unwrap();
    let arguments = ["verify", "--report", ".", "--", "no-such-program"];
    let output = cargo_bin_cmd!().args(arguments).current_dir(&folder).output().unwrap();
    assert!(
        fs::read_to_string(folder.path().join("junit.xml")).unwrap().contains("failures=\"1\"")
    );
    assert_eq!(output.status.code(), Some(1));
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("`no-such-program` cannot be started")
    );
}

#[test]
fn a_program_that_misbehaves_is_shown_its_last_request_and_its_stderr() {
    for (script, cause) in [
        ("read -r line; exit 3", "exited with status 3"),
        ("read -r line; kill -9 $$", "was killed"),
        ("exec >&-; sleep 60", "closed its output"),
        ("sleep 60", "did not answer in 1 second. It must answer"),
        ("$REFEREE | cat | sort", "flush its output"),
        ("echo 'Welcome!'; $REFEREE", "is not a JSON object"),
        ("printf 'Your move: '; cat >/dev/null", "is not a JSON object"),
        ("yes | tr -d '\\n'", "a line of over 1 MiB"),
        ("read -r line; echo '{\"ok\":1}'; sleep 60", "has 1 as its `ok`"),
        ("read -r line; echo '{\"ok\":true}'; sleep 60", "has no `status`"),
        (
            "read -r line; echo '{\"ok\":true,\"status\":\"tie\"}'; sleep 60",
            "\"tie\" as its `status`",
        ),
        ("read -r line; echo '{\"ok\":false,\"board\":[[1]]}'; sleep 60", "[[1]] as its `board`"),
    ] {
        let ran =
            verify("hangman --timeout 1", &format!("printf 'in \\033[2Jtrouble' >&2; {script}"));
        ran.says(
            1,
            &[
                cause,
                "Last request: {\"op\":\"new\",\"game\":\"hangman\"",
                "| in \\u{1b}[2Jtrouble",
            ],
        );
        assert!(
            !ran.stdout.contains("agrees") && ran.file("junit.xml").contains("<failure"),
            "{script}"
        );
    }
}

#[test]
fn a_program_that_stops_in_mid_game_is_shown_that_game() {
    let script = r#"while IFS= read -r line; do case $line in *'"input":""'*) exit;; esac; printf '%s\n' "$line"; done | $REFEREE"#;
    let ran = verify("tic-tac-toe", script);
    ran.says(
        1,
        &[
            "Last request: {\"op\":\"play\",\"input\":\"\"}",
            "Before it, in the same game:",
            "The program had been stopped.",
        ],
    );
}

#[test]
fn a_program_that_answers_twice_is_not_believed() {
    let ran = verify(
        "hangman",
        r#"$REFEREE | while IFS= read -r line; do printf '%s\n%s\n' "$line" "$line"; done"#,
    );
    ran.says(1, &["more replies than it had requests"]);
    assert_eq!(ran.file("differences.feature"), "");
}

#[test]
fn a_flood_on_stderr_holds_nothing_up() {
    verify("hangman", "yes | head -c 5000000 >&2; $REFEREE").says(0, &["agrees"]);
}

/// Waits for something that is sure to happen, unless the test is to fail.
fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..3_000).any(|_| {
        condition() || {
            std::thread::sleep(Duration::from_millis(10));
            false
        }
    })
}

fn is_gone(pid_file: &Path) -> bool {
    let pid = fs::read_to_string(pid_file).unwrap();
    let state = Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap().stdout;
    !state.iter().any(|byte| b"RSD".contains(byte))
}

#[test]
fn no_process_is_left_behind() {
    const CHILD: &str = "sleep 600 & echo $! >new; mv new pid;";
    for (rest, status) in [("$REFEREE", 0), ("wait", 1), ("exit", 1)] {
        let ran = verify("hangman --timeout 2", &format!("{CHILD} {rest}"));
        ran.says(status, &[]);
        assert!(eventually(|| is_gone(&ran.folder.path().join("pid"))), "{rest}");
    }
    for signal in ["-TERM", "-KILL"] {
        let folder = TempDir::new().unwrap();
        let mut command = Command::new(PARLOUR);
        command.args(["verify", "--timeout", "600", "--", "sh", "-c", &format!("{CHILD} wait")]);
        let mut parlour = command.current_dir(&folder).stdout(Stdio::null()).spawn().unwrap();
        let pid = folder.path().join("pid");
        assert!(eventually(|| pid.exists()));
        Command::new("sh")
            .args(["-c", &format!("kill {signal} {}", parlour.id())])
            .status()
            .unwrap();
        assert!(!parlour.wait().unwrap().success());
        assert!(eventually(|| is_gone(&pid)), "{signal}");
    }
}
