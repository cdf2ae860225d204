//! `parlour play --record`

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;

use super::{CLEAN, Folder};

/// The exit status, and what was said on stderr.
fn record(folder: &Folder, arguments: &str, typed: &str) -> (i32, String) {
    let mut command = cargo_bin_cmd!();
    command
        .current_dir(&folder.0)
        .arg("play")
        .args(arguments.split(' '))
        .write_stdin(typed.replace(',', "\n"));
    let output = command.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_game_is_written_as_it_was_played() {
    let folder = Folder::with("");
    let said =
        record(&folder, "tic-tac-toe --first O --record b.feature", "9,new,1,7,undo,4,4,2,5,3");
    assert_eq!(said, (0, "Recorded as b.feature:3\n".to_owned()));
    pretty_assertions::assert_eq!(
        folder.read("b.feature"),
        r#"Feature: Recorded games

  Scenario: A game of tic-tac-toe, won by O after 5 moves
    Given a game of tic-tac-toe
    And "O" goes first
    When "O" plays "1"
    And "X" plays "4"
    And "O" plays "4"
    Then the move should be refused as "taken"
    When "O" plays "2"
    And "X" plays "5"
    And "O" plays "3"
    Then the grid should be:
      | O | O | O |
      | X | X | . |
      | . | . | . |
    And "O" should have won
"#
    );
}

#[test]
fn every_game_and_option_gives_a_scenario_that_passes() {
    let games = [
        ("connect-four --level easy --first random --seed 1", "4,4,\"\\,8,3,undo,2"),
        ("tic-tac-toe", "5,1,9,3,2,8,7,4,6"),
        ("tic-tac-toe", ""),
        ("wordle --hard --secret erase", "speed,crest,zzzzz,erase"),
        ("wordle --daily 2027-01-01 --level random", ""),
        ("wordle --words list.txt --secret bären", "crane,hören,ßßßßß,bären"),
        ("hangman --chances 2 --secret o'clock-work", "o,o,?,z,q"),
        ("hangman --words list.txt --secret größe", "o,ö,é"),
    ];
    let german =
        "# language: de\r\nFunktionalität: A\r\n Szenario: B\r\n  Dann the game is in play";
    for (file, before, own) in
        [("a.feature", CLEAN, 1), ("a.feature", german, 1), ("a.feature.md", "", 0)]
    {
        let folder = Folder::with("");
        fs::write(folder.0.path().join(file), before).unwrap();
        fs::write(folder.0.path().join("list.txt"), "bären\nhören\nröhre\ngröße\n").unwrap();
        for (arguments, typed) in games {
            let (status, said) = record(&folder, &format!("{arguments} --record {file}"), typed);
            assert_eq!(status, 0, "{arguments}: {said}");
        }
        let output = folder.spec(&[file]).1;
        assert!(folder.read(file).starts_with(before));
        assert!(
            output.ends_with(&format!("\n{} passed, 0 failed\n", games.len() + own)),
            "{output}"
        );
    }
}

#[test]
fn a_file_that_cannot_take_the_scenario_is_left_as_it_was() {
    let hard = CLEAN.replace("Opening\n", "Opening\n Background:\n  Given hard mode is on\n");
    for (before, cause) in [("Dear diary\n", "line 1: "), (&hard, "\"X\" plays \"5\"")] {
        let folder = Folder::with(before);
        let (status, said) = record(&folder, "tic-tac-toe --record a.feature", "5");
        assert!(
            status == 1 && said.contains(cause) && folder.read("a.feature") == before,
            "{said}"
        );
    }
}
