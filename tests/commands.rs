//! `parlour play`, `perft` and `engine`, as a pipe meets them.
#![cfg(feature = "cli")]

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

/// The exit status, stdout and stderr.
fn parlour(arguments: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let output = cargo_bin_cmd!().args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn played(arguments: &[&str], input: impl Into<Vec<u8>>) -> String {
    let (status, stdout, stderr) = parlour(&[&["play"], arguments].concat(), input);
    assert_eq!((status, stderr.as_str()), (0, ""));
    stdout
}

#[test]
fn each_game_plays_to_its_end_from_a_pipe() {
    assert!(played(&["tic-tac-toe"], "1\n4\n2\n5\n3\n").ends_with("X won!\n"));
    assert!(
        played(&["connect-four", "--first", "y"], "1\r\n2\r\n1\r\n2\r\n1\r\n2\r\n1")
            .ends_with("Y won!\n")
    );
    assert!(played(&["wordle", "--secret", "crane"], "eerie\ncrane\n").contains("Wordle 2/6"));
    assert!(
        played(&["hangman", "--secret", "ox"], "a\nb\n")
            .ends_with("You lost. The answer was \"ox\".\n")
    );
}

#[test]
fn a_word_that_cannot_be_found_gets_a_note_and_a_days_word_stays() {
    for (secret, note) in [("crnae", "not in the word list"), ("bären", "not on the keyboard")] {
        let (status, _, stderr) = parlour(&["play", "wordle", "--secret", secret], "");
        assert!(status == 0 && stderr.contains(note) && !stderr.contains(secret), "{stderr}");
    }
    assert!(played(&["hangman", "--daily"], "new\n").contains("cannot be cleared"));
}

#[test]
fn the_end_of_input_leaves_cleanly_and_keeps_the_secret() {
    let output = played(&["wordle", "--secret", "crane"], "speed\n");
    assert!(output.ends_with("Goodbye.\n") && !output.contains("crane"), "{output}");
}

#[test]
fn bad_lines_are_refused_and_play_goes_on() {
    let input = [b"5\n5\n\xff\x1b[2J\n".to_vec(), vec![b'7'; 100_000], b"\n1\nquit\n2\n".to_vec()];
    let output = played(&["tic-tac-toe"], input.concat());
    for expected in
        ["Position 5 is taken.", "is not a whole number.", "over 4096 bytes", " O | 2 | 3"]
    {
        assert!(output.contains(expected), "{expected} in {output}");
    }
    assert!(!output.contains('\u{1b}') && !output.contains(" O | X | 3"));
}

#[test]
fn the_computer_answers_hints_and_takes_moves_back() {
    let output = played(&["tic-tac-toe", "--vs", "computer"], "1\n?\nundo\nundo\nhelp\n");
    for expected in ["The computer plays 5.", "Try 2.", "no move to take back", "Take turns"] {
        assert!(output.contains(expected), "{expected} in {output}");
    }
}

#[test]
fn a_word_list_is_read_as_notepad_saves_it() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let utf16 = "\u{feff}BÄREN\r\n\r\nöl\r\n42\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    std::fs::write(&file, utf16.collect::<Vec<u8>>()).unwrap();
    let arguments = ["play", "wordle", "--words", file.path().to_str().unwrap()];
    let (status, stdout, stderr) = parlour(&arguments, "bären\n");
    assert!(status == 0 && stdout.contains("You won!"), "{stdout}");
    let why = r#"2 entries: 1 not a word, such as "42"; 1 not a word of 5 letters, such as "öl""#;
    assert!(stderr.contains(why), "{stderr}");

    std::fs::write(&file, b"b\xe4ren\n").unwrap();
    let (status, _, stderr) = parlour(&arguments, "");
    assert!(status == 1 && stderr.contains("save it as UTF-8"), "{stderr}");
}

#[test]
fn wrong_usage_exits_2_with_its_cause() {
    for (arguments, cause) in [
        (&["play", "chess"][..], "tic-tac-toe, connect-four, wordle, hangman"),
        (&["play", "wordle", "--secret", "ox"], "must be five letters"),
        (&["play", "tic-tac-toe", "--hard"], "no option \"hard\""),
        (&["play", "tic-tac-toe", "--first", "R"], "X, O or random"),
        (&["play", "wordle", "--daily", "01/02/2027"], "year first"),
    ] {
        let (status, stdout, stderr) = parlour(arguments, "");
        assert!(status == 2 && stdout.is_empty() && stderr.contains(cause), "{stderr}");
    }
}

#[test]
fn perft_ends_with_the_count() {
    for (game, depth, count) in
        [("connect-four", "7", "823536"), ("tic-tac-toe", "9", "127872"), ("hangman", "0", "1")]
    {
        assert_eq!(parlour(&["perft", game, depth], "").1.split_whitespace().last(), Some(count));
    }
}

#[test]
fn completions_name_the_commands() {
    assert!(parlour(&["completions", "bash"], "").1.contains("connect-four"));
}

fn engine(lines: &[String]) -> Vec<Value> {
    let (status, stdout, _) = parlour(&["engine"], lines.join("\n"));
    let replies: Vec<Value> = stdout.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((status, replies.len()), (0, lines.len()));
    replies
}

#[test]
fn the_engine_does_each_operation() {
    let requests = [
        json!({"op": "new", "game": "tic-tac-toe", "players": ["Jim", {"computer": "perfect"}]}),
        json!({"op": "play", "id": "1", "input": "1"}),
        json!({"op": "check", "id": "1", "input": "5"}),
        json!({"op": "play", "id": "1", "input": "2", "seat": 1}),
        json!({"op": "moves", "id": "1"}),
        json!({"op": "hint", "id": "1"}),
        json!({"op": "computer", "id": "1"}),
        json!({"op": "undo", "id": "1"}),
        json!({"op": "save", "id": "1"}),
        json!({"op": "restart", "id": "1"}),
        json!({"op": "close", "id": "1"}),
        json!({"op": "view", "id": "1"}),
    ];
    let replies = engine(&requests.map(|request| request.to_string()));
    let events = replies[1]["events"]
        .as_array()
        .unwrap()
        .iter()
        .map(|event| event["event"].as_str().unwrap());
    assert_eq!(
        events.collect::<Vec<_>>(),
        ["input", "played", "shown", "turn", "played", "shown", "turn"]
    );
    assert_eq!([&replies[2]["code"], &replies[3]["code"]], ["taken", "not-your-turn"]);
    assert_eq!(replies[4]["moves"], json!(["2", "3", "4", "6", "7", "8", "9"]));
    assert_eq!(replies[5]["hint"]["input"], "2");
    assert_eq!(replies[6]["view"]["history"], json!(["1", "5", "2", "3"]));
    assert_eq!(replies[7]["view"]["history"], json!(["1", "5"]));
    assert_eq!(replies[9]["view"]["history"], json!([]));
    assert_eq!(
        (&replies[10], &replies[11]["code"]),
        (&json!({"ok": true}), &json!("no-such-match"))
    );

    let loaded = engine(&[json!({"op": "load", "save": replies[8]["save"]}).to_string()]);
    assert_eq!(loaded[0]["view"]["screen"], replies[7]["view"]["screen"]);
}

#[test]
fn the_engine_shows_a_secret_only_at_the_end() {
    let play = |input| json!({"op": "play", "id": "1", "input": input}).to_string();
    let new = json!({"op": "new", "game": "wordle", "secret": "crane"}).to_string();
    let replies = engine(&[new, play("eerie"), play("zzzzz"), play("crane")]);
    assert!(replies[..3].iter().all(|reply| !reply.to_string().contains("crane")));
    assert_eq!([&replies[1]["view"]["status"], &replies[3]["view"]["status"]], ["playing", "won"]);
    assert_eq!((&replies[2]["ok"], &replies[2]["code"]), (&json!(false), &json!("not-a-word")));
}

#[test]
fn the_engine_answers_a_bad_line_and_goes_on() {
    let lines = [
        ("{", "bad-request"),
        ("", "bad-request"),
        (&"[".repeat(100_000), "bad-request"),
        (r#"{"op":"dance","id":"1"}"#, "bad-request"),
        (r#"{"op":"play","input":"5"}"#, "bad-request"),
        (r#"{"op":"new","game":"wordle","secert":"crane"}"#, "bad-request"),
        (r#"{"op":"view","id":"1","seat":-1}"#, "bad-request"),
        (r#"{"op":"new","game":"chess"}"#, "bad-setup"),
        (r#"{"op":"load","save":"parlour save 9"}"#, "bad-save"),
        (&"x".repeat(17 << 20), "too-large"),
    ];
    let mut requests = lines.map(|(line, _)| line.to_owned()).to_vec();
    requests.push(r#"{"op":"new","game":"hangman"}"#.to_owned());
    let replies = engine(&requests);
    for ((_, code), reply) in lines.iter().zip(&replies) {
        assert_eq!(reply["code"], *code, "{reply}");
    }
    assert_eq!(replies[lines.len()]["ok"], true);
}

#[test]
fn the_engine_names_a_member_of_the_wrong_type() {
    let many = format!(r#"{{"op":"new","game":"wordle","players":[{}[]]}}"#, "[],".repeat(100_000));
    let lines = [
        (
            r#"{"op":"view","id":"1","seat":"X"}"#,
            "`seat` must be a seat's number, counted from 0, but is \"X\".",
        ),
        (r#"{"op":"play","id":1,"input":"5"}"#, "`id` must be"),
        (r#"{"op":"play","id":"1","input":5}"#, "`input` must be a string"),
        (r#"{"op":"computer","id":"1","level":3}"#, "`level` must be random, easy"),
        (r#"{"op":"new","game":"wordle","hard":"yes"}"#, "`hard` must be true or false"),
        (r#"{"op":"undo","id":"1","input":"5"}"#, "unknown field `input`"),
        (&many, "`players` must be an array of names"),
    ];
    for ((_, cause), reply) in lines.iter().zip(engine(&lines.map(|(line, _)| line.to_owned()))) {
        assert!(reply["message"].as_str().unwrap().contains(cause), "{reply}");
    }
}

#[test]
fn the_engine_holds_only_so_many_lists_and_counts_a_shared_one_once() {
    let new = |word: char| {
        json!({"op": "new", "game": "hangman", "words": [word, " ".repeat(3 << 20)]}).to_string()
    };
    let close = |id: &str| json!({"op": "close", "id": id}).to_string();
    let mut lines: Vec<String> = "aabcdefghijk".chars().map(new).collect();
    lines.extend([close("1"), new('k'), close("2"), new('k')]);
    let replies = engine(&lines);
    let refused: Vec<usize> =
        (0..lines.len()).filter(|&line| replies[line]["ok"] == false).collect();
    assert_eq!((refused, &replies[11]["code"]), (vec![11, 13], &json!("too-many-matches")));
}

#[test]
fn a_game_answers_to_its_other_names_in_every_command() {
    for (name, usual) in [
        ("connect4", "connect-four"),
        ("Connect Four", "connect-four"),
        ("tictactoe", "tic-tac-toe"),
        ("noughts-and-crosses", "tic-tac-toe"),
    ] {
        assert!(parlour(&["perft", name, "1"], "").1.starts_with(usual));
        assert_eq!(parlour(&["play", name], "").0, 0);
        assert_eq!(
            engine(&[json!({"op": "new", "game": name}).to_string()])[0]["view"]["game"],
            usual
        );
    }
    assert_eq!(parlour(&["solve", "Connect 4"], "4455").1, "4455 18\n");
    assert_eq!(parlour(&["solve", "wordle", "--threads", "100000"], "").0, 2);
}

#[test]
fn an_option_is_a_flag_of_its_own_or_goes_by_set() {
    for flags in [&["--width", "8"][..], &["--set", "width=8"], &["--set", "Width= 8"]] {
        let said = played(&[&["connect-four"], flags].concat(), "8\nresign\n");
        assert!(said.contains("1 to 8") && said.ends_with("Y resigned. R won!\n"), "{said}");
    }
    assert!(played(&["hangman", "--whole-word", "--secret", "ox"], "ox\n").contains("You won!"));
    assert!(parlour(&["perft", "connect-four", "2", "--width", "9"], "").1.ends_with(": 81\n"));
    for (flags, cause) in [
        (&["--set", "width"][..], "KEY=VALUE"),
        (&["--set", "width=2"], "not between 3 and 15"),
        (&["--set", "depth=2"], "has no option \"depth\""),
        (&["--width=4", "--set", "width=8"], "given twice"),
        (&["--length", "6"], "has no option \"length\""),
    ] {
        let (status, _, stderr) = parlour(&[&["play", "connect-four"], flags].concat(), "");
        assert!(status == 2 && stderr.contains(cause), "{stderr}");
    }
}

#[test]
fn a_list_is_cut_to_the_length_that_is_played() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "ox\ncrane\n").unwrap();
    let set = format!("words={}", file.path().display());
    let (_, stdout, stderr) = parlour(&["play", "wordle", "--set", &set, "--length", "2"], "ox\n");
    assert!(stdout.contains("You won!") && stderr.contains("not a word of 2 letters"), "{stderr}");
}

#[test]
fn the_engine_describes_the_games_takes_their_options_and_lets_a_seat_resign() {
    let requests = [
        json!({"op": "games"}),
        json!({"op": "new", "game": "connect-four", "width": 8, "hard": false}),
        json!({"op": "play", "id": "1", "input": "9"}),
        json!({"op": "resign", "id": "1", "seat": 0}),
        json!({"op": "new", "game": "wordle", "length": 6}),
        json!({"op": "resign", "id": "2"}),
        json!({"op": "new", "game": "connect-four", "width": 16}),
        json!({"op": "new", "game": "connect-four", "width": "8"}),
    ];
    let replies = engine(&requests.map(|request| request.to_string()));
    let width = json!({"key": "width", "label": "Width", "help": "How many columns", "kind": "number",
        "default": 7, "min": 3, "max": 15, "secret": false});
    assert_eq!(replies[0]["games"][1]["settings"][1], width);
    assert_eq!(replies[0]["games"][2]["settings"][0]["secret"], true);
    assert_eq!(
        (&replies[2]["fields"]["max"], &replies[2]["fields"]["legal"][7]),
        (&json!(8), &json!("8"))
    );
    assert_eq!(replies[3]["events"][0], json!({"event": "resigned", "seat": 0}));
    assert_eq!(
        [&replies[3]["view"]["status"], &replies[3]["view"]["seat"]],
        [&json!("won"), &json!(1)]
    );
    assert_eq!(replies[5]["view"]["status"], "lost");
    assert_eq!(replies[5]["view"]["screen"]["answer"].as_str().unwrap().len(), 6);
    assert_eq!([&replies[6]["code"], &replies[7]["code"]], ["bad-setup", "bad-request"]);
}
