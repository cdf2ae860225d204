//! Many processes at one SQLite file, and processes killed while they write to it.
//!
//! Each plays tic-tac-toe in the room. A result is acknowledged when the room names the winner.
#![cfg(all(feature = "cli", unix))]

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode};

/// Whoever starts, wins.
const GAME: &str = "1\n4\n2\n5\n3\n";
const AGAIN: &str = "play again\n";
const LOG_IN: &str = "1\n1\ny\nann@example.org\n2\ny\nbob@example.org\n";

fn parlour(store: &Path, words: &[&str], input: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.args(words).args(["--no-dns", "--store"]).arg(store);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

fn wins_named(child: Child) -> u32 {
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(!output.contains("could not"), "{output}");
    output.matches("won!").count() as u32
}

fn count(store: &Path, rows: &str) -> u32 {
    let select = format!("SELECT count(*) FROM {rows}");
    Connection::open(store).unwrap().query_one(&select, [], |row| row.get(0)).unwrap()
}

/// The games recorded, each of which must have its winner and its loser.
fn games(store: &Path) -> u32 {
    let won = count(store, "results WHERE outcome = 'won'");
    assert_eq!(won, count(store, "results WHERE outcome = 'lost'"));
    won
}

/// Has `processes` at once try to add each of the two players, and counts those that did.
fn register(store: &Path, processes: usize) -> usize {
    let add = |email| parlour(store, &["players", "add", "Player", email], "");
    let emails = ["ann@example.org", "bob@example.org"].repeat(processes);
    let children: Vec<_> = emails.into_iter().map(add).collect();
    let added = |child: Child| {
        let output = child.wait_with_output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() || errors.contains("already registered"), "{errors}");
        usize::from(output.status.success())
    };
    children.into_iter().map(added).sum()
}

#[test]
fn eight_processes_at_once_lose_and_double_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let store = &folder.path().join("players");
    assert_eq!(register(store, 4), 2, "of eight that race to make the file and sign up");

    let input = LOG_IN.to_owned() + &[GAME; 25].join(AGAIN);
    let children = [(); 8].map(|()| parlour(store, &[], &input));
    assert_eq!(children.map(wins_named), [25; 8]);
    assert_eq!((games(store), count(store, "kept_games")), (200, 0));
}

/// Stops the process at a moment when it holds the write lock, and kills it there.
fn kill_in_mid_write(child: &mut Child, store: &Path) -> bool {
    let id = child.id();
    let signal = |name| Command::new("sh").args(["-c", &format!("kill -{name} {id}")]).status();
    while child.try_wait().unwrap().is_none() {
        signal("STOP").unwrap();
        let probe = Connection::open(store).unwrap();
        probe.busy_timeout(Duration::ZERO).unwrap();
        let refusal = probe.execute_batch("BEGIN IMMEDIATE; ROLLBACK").err();
        drop(probe);
        if refusal.and_then(|error| error.sqlite_error_code()) == Some(ErrorCode::DatabaseBusy) {
            child.kill().unwrap();
            return true;
        }
        signal("CONT").unwrap();
    }
    false
}

#[test]
fn a_hundred_kills_in_mid_write_lose_and_double_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let store = &folder.path().join("players");
    register(store, 1);
    // Few enough games that their output fits in a pipe.
    let input = LOG_IN.to_owned() + &[GAME; 30].join(AGAIN);
    let (mut kills, mut acknowledged, mut unacknowledged) = (0, 0, 0);
    while kills < 100 {
        let before = games(store);
        let mut child = parlour(store, &[], &input);
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let mut lines = output.by_ref().lines().map(Result::unwrap);
        lines.find(|line| line.contains("won!")).unwrap();
        // Aim at each of the next game's five moves in turn; the last one writes the result.
        lines.filter(|line| line.contains("to move")).nth(kills as usize % 5).unwrap();
        kills += u32::from(kill_in_mid_write(&mut child, store));
        child.wait().unwrap();
        let named = 1 + std::io::read_to_string(output).unwrap().matches("won!").count() as u32;
        let recorded = games(store) - before;
        assert!(recorded == named || recorded == named + 1, "{recorded} recorded, {named} named");

        // The game that was cut short counts once, whether or not its result got in first.
        if count(store, "kept_games") == 1 {
            assert_eq!(wins_named(parlour(store, &[], &format!("5\n1\n{GAME}"))), 1);
            assert_eq!((games(store) - before, count(store, "kept_games")), (named + 1, 0));
        }
        acknowledged += named;
        unacknowledged += recorded - named;
    }
    assert_eq!(count(store, "pragma_integrity_check WHERE integrity_check = 'ok'"), 1);
    println!("{acknowledged} games acknowledged, {unacknowledged} recorded just before a kill");
}
