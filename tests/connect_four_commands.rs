//! `parlour solve connect-four` and `parlour book`.

#![cfg(feature = "cli")]

use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;

const BOOK: &str = include_str!("../crates/engine/data/connect-four-book.txt");

fn solve(options: &[&str], input: impl Into<Vec<u8>>) -> Assert {
    let mut command = cargo_bin_cmd!("parlour");
    command.args(["solve", "connect-four"]).args(options).write_stdin(input).assert()
}

fn errors(outcome: &Assert) -> String {
    String::from_utf8_lossy(&outcome.get_output().stderr).into_owned()
}

#[test]
fn each_line_gets_its_moves_and_score() {
    solve(&[], "-\n4455 and a note\n121212\n44553")
        .success()
        .stderr("")
        .stdout("- 1\n4455 18\n121212 18\n44553 -18\n");
    solve(&["--no-book", "--threads", "2"], "4455\n").success().stdout("4455 18\n");
    solve(&["--threads", "0"], "").code(2);
}

#[test]
fn three_or_more_columns_that_stand_apart_are_moves() {
    solve(&[], "4 4 5 5\n4,4,5,5\n4, 4, 5, 5, 3\n4455 18\n4 1\n4 -1 2")
        .success()
        .stdout("4455 18\n4455 18\n44553 -18\n4455 18\n4 -1\n4 -1\n");
    let note = "note: line 1 is read as 4, since not all of it is columns.\n";
    solve(&[], "4 4 8").success().stdout("4 -1\n").stderr(note);
    solve(&[], "4,4").success().stdout("44 1\n");
}

#[test]
fn columns_are_scored_from_the_left_with_a_dash_for_a_full_one() {
    let all_but_one = "67247255621426311721563156153562737334474";
    solve(&["--columns"], format!("-\n{all_but_one}\n"))
        .success()
        .stdout(format!("- 1 -2 -1 0 1 0 -1 -2\n{all_but_one} 1 - - - 1 - - -\n"));
}

#[test]
fn input_as_people_save_it_reads_like_clean_input() {
    let (messy, clean) =
        ("\u{feff}4455\r\n\r\n  \t\r\n  ４４５５３\tnote\r\n", "4455 18\n44553 -18\n");
    solve(&[], messy).success().stdout(clean);

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, messy.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    solve(&[file.path().to_str().unwrap()], "").success().stdout(clean);
}

#[test]
fn a_bad_line_is_named_and_the_others_are_still_solved() {
    let long = "4".repeat(100_000);
    for (line, cause) in [
        (&b"448"[..], "move 3: "),
        (b"4;4", "move 2: \";\" is not"),
        (b"1111111", "move 7: Column 1 is full"),
        (b"1212121", "move 7 wins the game"),
        (b"44\x1b[2J", "move 3: "),
        (b"4\xff", "move 2: "),
        (b"44\r55", "a carriage return"),
        (long.as_bytes(), "the line is over 64 KiB"),
    ] {
        let outcome = solve(&[], [b"4455\n\n", line, b"\n121212\n"].concat());
        let errors = errors(&outcome);
        assert!(errors.starts_with(&format!("error: line 3: {cause}")), "{errors}");
        assert!(errors.lines().count() == 1 && !errors.contains('\x1b'), "{errors}");
        outcome.code(1).stdout("4455 18\n121212 18\n");
    }
}

fn book(file: &Path) -> Assert {
    cargo_bin_cmd!("parlour")
        .arg("book")
        .arg(file)
        .timeout(std::time::Duration::from_secs(60))
        .assert()
}

#[test]
fn an_unfinished_book_is_completed_to_the_bundled_one() {
    // Only quick wins are left to do: a debug build searches slowly.
    let is_quick = |line: &&str| line.split(' ').nth(1) == Some("16");
    assert!(BOOK.lines().any(|line| is_quick(&line)));
    let unfinished: Vec<_> = BOOK.lines().filter(|line| !is_quick(line)).collect();

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("book.txt");
    fs::write(&file, unfinished.join("\r\n")).unwrap();
    book(&file).success();
    assert!(fs::read_to_string(&file).unwrap().lines().eq(BOOK.lines()));
    assert!(BOOK.len() < 1_000_000);
}

#[test]
fn a_file_that_is_no_book_is_refused_and_left_as_it_is() {
    let header = "# parlour connect-four book, version 1";
    for (text, cause) in [
        ("my notes".to_owned(), "must begin with"),
        (header.replace('1', "2"), "must begin with"),
        (format!("{header}\n- 1 4\n4 -1"), "Line 3"),
        (format!("{header}\n111111 1 1"), "Line 2"),
        (format!("{header}\n1212121 1 4"), "Line 2"),
        (format!("{header}\n4 99 4"), "Line 2"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("book.txt");
        fs::write(&file, &text).unwrap();
        let errors = errors(&book(&file).code(1));
        assert!(errors.contains(cause), "{errors}");
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
}

#[test]
fn a_file_of_scores_is_kept_and_completed_and_any_other_file_is_left_alone() {
    let (folder, whole) = (
        tempfile::tempdir().unwrap(),
        include_bytes!("../crates/engine/data/connect-four-scores.bin"),
    );
    let file = folder.path().join("scores.bin");
    let make = || cargo_bin_cmd!("parlour").args(["book", "--scores", "3"]).arg(&file).assert();
    // The first entry is the empty board's, which follows from the others.
    let header = whole.iter().position(|&byte| byte == b'\n').unwrap() + 1;
    fs::write(&file, [&whole[..header], &whole[header + 4..]].concat()).unwrap();
    make().success();
    assert!(fs::read(&file).unwrap() == whole);

    // The first moves score -2, -1, 0 and 1, and their mirror images the same.
    let mut close = cargo_bin_cmd!("parlour");
    close.args(["book", "--scores", "1", "--margin", "0"]).arg(&file).assert().success();
    assert_eq!(fs::read(&file).unwrap().len(), whole.len() - 3 * 4);

    fs::write(&file, BOOK).unwrap();
    assert!(errors(&make().code(1)).contains("not a file of scores"));
    assert_eq!(fs::read_to_string(&file).unwrap(), BOOK);
}
