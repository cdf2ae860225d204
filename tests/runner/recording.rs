//! `parlour play --record`

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use assert_cmd::cargo::{cargo_bin, cargo_bin_cmd};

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
        ("wordle --guesses list.txt --secret crane", "hören,eerie,crane"),
        ("wordle --words list.txt --guesses more.txt --secret bären", "zzzzz,qqqqq,xxxxx"),
        ("connect-four --width 3 --height 3 --line 3 --grid .../.../RY.", "1,1"),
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
        fs::write(folder.0.path().join("more.txt"), "zzzzz\nxxxxx\nyyyyy\n").unwrap();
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

#[test]
fn a_file_in_utf_16_stays_in_utf_16() {
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let before: Vec<u8> = format!("\u{feff}{CLEAN}").encode_utf16().flat_map(unit).collect();
        let folder = Folder::with(&before);
        let (status, said) = record(&folder, "hangman --secret café --record a.feature", "c");
        assert_eq!((status, said.as_str()), (0, "Recorded as a.feature:11\n"));
        assert!(fs::read(folder.0.path().join("a.feature")).unwrap().starts_with(&before));
        assert!(folder.spec(&["."]).1.ends_with("\n2 passed, 0 failed\n"));
    }
}

#[test]
fn a_game_that_is_broken_off_leaves_no_file() {
    let folder = Folder::with(CLEAN);
    let mut play = Command::new(cargo_bin!());
    play.current_dir(&folder.0).args(["play", "tic-tac-toe", "--record", "new.feature"]);
    let mut game = play.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    game.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    game.kill().and_then(|()| game.wait()).unwrap();
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_leaves_the_file_as_it_was() {
    let before = format!("{CLEAN}#{}\n", "-".repeat(500 - CLEAN.len()));
    let folder = Folder::with(&before);
    // No file may pass 512 bytes, and a write past that fails as on a full disk.
    let script = r#"trap '' XFSZ; ulimit -f 1; echo 5 | "$0" play tic-tac-toe --record a.feature"#;
    let mut shell = Command::new("sh");
    let output = shell.args(["-c", script]).arg(cargo_bin!()).current_dir(&folder.0).output();
    let said = String::from_utf8(output.unwrap().stderr).unwrap();
    assert!(said.contains("Here it is instead") && said.contains("\"X\" plays \"5\""), "{said}");
    assert_eq!((folder.read("a.feature"), fs::read_dir(&folder.0).unwrap().count()), (before, 1));
}

#[cfg(unix)]
#[test]
fn a_link_and_a_files_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::with(CLEAN);
    let [file, link] = ["a.feature", "link.feature"].map(|name| folder.0.path().join(name));
    fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    assert_eq!(record(&folder, "tic-tac-toe --record link.feature", "5").0, 0);
    assert!(link.is_symlink() && folder.read("a.feature").contains("\"X\" plays \"5\""));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn games_that_end_together_are_all_recorded() {
    let folder = Folder::with(CLEAN);
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(record(&folder, "tic-tac-toe --record a.feature", "5").0, 0));
        }
    });
    assert_eq!(folder.read("a.feature").matches("Scenario:").count(), 5);
}
