//! A command's status is 0 only if all was done and said.
#![cfg(all(feature = "cli", feature = "spec", target_os = "linux"))]

use std::fs::{self, File};
use std::process::{Command, Stdio};

fn full() -> Stdio {
    File::options().write(true).open("/dev/full").unwrap().into()
}

fn closed() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

#[test]
fn what_cannot_be_said_fails_the_command() {
    type Output = fn() -> Stdio;
    let (fine, closed, full): (Output, Output, Output) = (Stdio::null, closed, full);
    for (words, stdout, stderr, status) in [
        ("players import good.csv", fine, fine, 0),
        ("players import good.csv", closed, fine, 1),
        ("players import bad.csv", closed, fine, 1),
        ("players import good.csv", fine, full, 1),
        ("players export", closed, fine, 1),
        ("players list", fine, full, 1),
        ("players stats nobody", fine, full, 1),
        ("spec a.feature", fine, fine, 0),
        ("spec a.feature", full, fine, 1),
        ("spec --steps", full, fine, 1),
        ("spec missing", fine, full, 1),
        ("--help", full, fine, 1),
        ("play chess", fine, full, 2),
        ("play hangman --words bad.csv", fine, full, 1),
        ("perft tic-tac-toe 1", full, fine, 1),
        ("perft tic-tac-toe 1", closed, fine, 0),
        ("solve connect-four moves.txt", closed, fine, 1),
    ] {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in [
            ("good.csv", "Ann,ann@example.org"),
            ("bad.csv", "Ann,ann\nbob\nr2d2"),
            ("moves.txt", "9\n4"),
            ("a.feature", "Feature: A\n Scenario: B\n  Then it is X's turn"),
        ] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
        command.args(words.split(' ')).args(words.starts_with("players").then_some("--no-dns"));
        command.env("PARLOUR_STORE", "store").current_dir(&folder).stdin(Stdio::null());
        assert_eq!(
            command.stdout(stdout()).stderr(stderr()).status().unwrap().code(),
            Some(status),
            "{words}"
        );
    }
}
