//! The JSON API.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::client::{Server, eight_at_once};

#[test]
fn every_game_plays_to_its_end() {
    let server = Server::start(&[]);
    for (request, people, inputs, status) in [
        (json!({ "game": "tic-tac-toe" }), 2, "1 2 3 5 4 6 8 7 9", "drawn"),
        (json!({ "game": "connect-four" }), 2, "7 1 7 2 7 1 7", "won"),
        (json!({ "game": "wordle", "secret": "crane", "hard": true }), 1, "eerie CRANE", "won"),
        (json!({ "game": "hangman", "words": ["game"], "chances": 2 }), 1, "m x z", "lost"),
    ] {
        let game = server.open(request);
        assert_eq!(game.tokens.len(), people);
        assert_eq!(server.view(&game)["status"], "playing");
        server.play_all(&game, inputs);
        assert_eq!(server.view(&game)["status"], status);
        server.play(&game, 0, "1").refused(422, "game-over");
    }
}

#[test]
fn replies_are_those_of_parlour_engine() {
    let server = Server::start(&[]);
    let players = json!(["Jim", { "computer": "medium" }]);
    let mut request =
        json!({ "game": "connect-four", "seed": 7, "first": "Y", "players": players });
    let game = server.open(request.clone());
    request["op"] = "new".into();
    let inputs = ["4", "9", "", "3"];
    let plays = inputs.map(|input| format!("{}\n", json!({"op":"play", "id":"1", "input":input})));
    let mut engine = assert_cmd::Command::new(env!("CARGO_BIN_EXE_parlour"));
    let output =
        engine.arg("engine").write_stdin(format!("{request}\n{}", plays.concat())).unwrap();
    let replies = String::from_utf8(output.stdout).unwrap();
    assert_eq!(replies.lines().count(), 1 + inputs.len());
    for (line, input) in replies.lines().skip(1).zip(inputs) {
        let (piped, served) = (serde_json::from_str::<Value>(line), server.play(&game, 0, input));
        let (piped, served) = (piped.unwrap(), served.json());
        for part in ["/events", "/view/screen", "/view/history", "/code", "/message"] {
            assert_eq!(piped.pointer(part), served.pointer(part), "{input:?} {part}");
        }
    }
}

#[test]
fn a_refusal_changes_nothing() {
    let server = Server::start(&[]);
    let game = server.open(json!({ "game": "tic-tac-toe" }));
    server.play(&game, 1, "5").refused(422, "not-your-turn");
    server.play(&game, 0, "5").expect(200);
    for (input, code) in [("5", "taken"), (" ", "empty"), ("ten", "not-a-number")] {
        server.play(&game, 1, input).refused(422, code);
    }
    assert_eq!(server.get(&game.path).json()["version"], 1);
    assert_eq!(server.view(&game)["history"], json!(["5"]));
}

#[test]
fn a_bad_request_is_told_its_cause() {
    let server = Server::start(&[]);
    for (body, status, code, cause) in [
        ("", 400, "bad-request", "missing field `game`"),
        ("{", 400, "bad-request", "line 1"),
        (r#"["wordle"]"#, 400, "bad-request", "expected an object"),
        (&"[".repeat(100_000), 400, "bad-request", "cannot be read"),
        (r#"{"game":"wordle","hrad":true}"#, 400, "bad-request", "hrad"),
        (
            r#"{"game":"hangman","chances":"6"}"#,
            400,
            "bad-request",
            "`chances` must be a whole number",
        ),
        (
            r#"{"game":"wordle","words":"crane"}"#,
            400,
            "bad-request",
            "`words` must be an array of strings",
        ),
        (r#"{"game":"chess"}"#, 422, "bad-setup", "no game"),
        (r#"{"game":"wordle","secret":"ox"}"#, 422, "bad-setup", "five letters"),
    ] {
        server.send("POST /api/matches", &[], body).refused(status, code).says(cause);
    }
    server.send("POST /api/matches", &[], "\u{feff} {\"game\": \"Connect Four\"}\r\n").expect(201);
    server.get("/api/matches/%ff").refused(404, "no-such-match");
    server.get("/api/nothing").refused(404, "not-found");
}

#[test]
fn against_the_computer_there_are_hints_undo_and_restart() {
    let server = Server::start(&[]);
    let players = json!([{ "computer": "perfect" }, "Jim"]);
    let game = server.open(json!({ "game": "tic-tac-toe", "players": players }));
    assert_eq!(game.tokens.len(), 1);
    server.act(&game, 0, "POST undo", json!({})).refused(422, "cannot-undo");
    assert_eq!(server.act(&game, 0, "GET hint", json!({})).json()["hint"]["input"], "5");
    assert_eq!(server.play(&game, 0, "5").json()["view"]["history"], json!(["1", "5", "2"]));
    let legal = server.get(&format!("{}/moves", game.path)).json();
    assert_eq!(legal["moves"], json!(["3", "4", "6", "7", "8", "9"]));
    for request in ["POST undo", "POST restart"] {
        let answer = server.act(&game, 0, request, json!({})).expect(200);
        assert_eq!(answer.json()["view"]["history"], json!(["1"]));
        server.play(&game, 0, "9").expect(200);
    }
}

#[test]
fn one_player_cannot_spoil_the_game_of_two() {
    let server = Server::start(&[]);
    let game = server.open(json!({ "game": "tic-tac-toe" }));
    server.play_all(&game, "1 4 2 5");
    for request in ["POST undo", "POST restart", "GET hint"] {
        server.act(&game, 1, request, json!({})).refused(403, "not-allowed");
    }
    server.play(&game, 0, "3").expect(200);
    server.act(&game, 1, "POST restart", json!({})).expect(200);
    assert_eq!(server.view(&game)["history"], json!([]));
}

#[test]
fn a_move_sent_many_times_is_played_once() {
    let server = Server::start(&[]);
    let duel = server.open(json!({ "game": "connect-four" }));
    assert_eq!(
        eight_at_once(|| server.play(&duel, 0, "4")),
        [200, 422, 422, 422, 422, 422, 422, 422]
    );
    let alone = server.open(json!({ "game": "wordle", "secret": "crane" }));
    let guess = || server.act(&alone, 0, "POST moves", json!({ "input": "eerie", "version": 0 }));
    assert_eq!(eight_at_once(guess), [200, 409, 409, 409, 409, 409, 409, 409]);
    // Repeating a guess on purpose is allowed.
    assert_eq!(
        server.play(&alone, 0, "eerie").json()["view"]["history"],
        json!(["eerie", "eerie"])
    );
}

#[test]
fn a_stream_tells_the_match_and_each_change() {
    let server = Server::start(&[]);
    let game = server.open(json!({ "game": "tic-tac-toe" }));
    let stream = BufReader::new(server.ask(&format!("GET {}/events", game.path), &[], ""));
    let data = |line: String| serde_json::from_str::<Value>(line.strip_prefix("data: ")?).ok();
    let mut states = stream.lines().map(Result::unwrap).filter_map(data);
    assert_eq!(states.next().unwrap()["version"], 0);
    server.play(&game, 0, "5").expect(200);
    let state = states.next().unwrap();
    crate::openapi::check_schema("State", &state);
    assert_eq!(state["view"]["history"], json!(["5"]));
}

#[test]
fn house_rules_are_members_and_a_token_resigns_its_own_seat() {
    let mut server = Server::start(&[]);
    let game = server.open(json!({ "game": "tic-tac-toe", "width": 15, "height": 15, "line": 5 }));
    server.play_all(&game, "225 h8");
    let refused = server.play(&game, 0, "113").refused(422, "taken").json();
    assert_eq!(refused["fields"]["position"], 113);
    server.act(&game, 1, "POST resign", json!({})).expect(200);
    server.act(&game, 0, "POST resign", json!({})).refused(422, "game-over");
    server.kill_and_restart();
    let view = server.view(&game);
    assert_eq!(
        [&view["status"], &view["seat"], &view["resigned"]],
        [&json!("won"), &json!(0), &json!(1)]
    );
}
