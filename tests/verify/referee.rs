//! `parlour referee`

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

fn referee(requests: &[Value]) -> Vec<Value> {
    let lines: String = requests.iter().map(|request| format!("{request}\n")).collect();
    let output = cargo_bin_cmd!().arg("referee").write_stdin(lines).output().unwrap();
    let replies = String::from_utf8(output.stdout).unwrap();
    replies.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn play(input: &str) -> Value {
    json!({"op": "play", "input": input})
}

#[test]
fn the_referee_tells_each_game_in_rows_of_text() {
    let replies = referee(&[
        json!({"op": "new", "game": "tic-tac-toe", "grid": "XX./OO./...", "first": "O"}),
        play("6"),
        json!({"op": "new", "game": "wordle", "secret": "crane", "words": ["crane", "eerie"]}),
        play("eerie"),
        json!({"op": "new", "game": "hangman", "secret": "game", "chances": 1}),
        play("m"),
        play("z"),
    ]);
    let expected = [
        json!({"ok": true, "status": "playing", "turn": "O", "board": ["XX.", "OO.", "..."]}),
        json!({"ok": true, "status": "won", "winner": "O", "board": ["XX.", "OOO", "..."]}),
        json!({"ok": true, "status": "playing", "board": []}),
        json!({"ok": true, "status": "playing", "board": ["--Y-G"]}),
        json!({"ok": true, "status": "playing", "board": ["____"]}),
        json!({"ok": true, "status": "playing", "board": ["__m_"]}),
        json!({"ok": true, "status": "lost", "board": ["game"]}),
    ];
    assert_eq!(replies, expected);
}

#[test]
fn the_referee_refuses_with_a_code_and_each_new_ends_the_game_before() {
    let replies = referee(&[
        play("1"),
        json!({"op": "new", "game": "connect-four"}),
        play("8"),
        json!({"op": "undo"}),
        json!({"op": "new", "game": "chess"}),
        play("1"),
    ]);
    let codes: Vec<_> =
        replies.iter().map(|reply| reply["code"].as_str().unwrap_or("ok")).collect();
    assert_eq!(
        codes,
        ["no-such-match", "ok", "out-of-range", "bad-request", "unsupported", "no-such-match"]
    );
}
