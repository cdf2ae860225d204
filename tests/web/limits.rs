//! Limits on size, number and time.

use std::io::{BufRead, BufReader, Read};

use serde_json::json;

use crate::client::{Answer, Server, eventually};

#[test]
fn a_large_body_is_refused_sent_or_not() {
    let server = Server::start(&[]);
    let padded = |size: usize| format!("{{\"game\":\"wordle\"}}{}", " ".repeat(size - 17));
    server.send("POST /api/matches", &[], &padded(256 << 10)).expect(201);
    server.send("POST /api/matches", &[], &padded((256 << 10) + 1)).refused(413, "too-large");
    server.send("POST /api/matches", &[], &padded(8 << 20)).refused(413, "too-large");
    server.send("POST /log-in", &[("Content-Length", "999999999")], "").expect(413).says("256 KiB");
    let chunked = format!("50000\r\n{}\r\n0\r\n\r\n", padded(0x50000));
    let sent = server.ask("POST /api/matches", &[("Transfer-Encoding", "chunked")], &chunked);
    Answer::read(sent).refused(413, "too-large");
}

#[test]
fn a_large_head_is_refused() {
    let server = Server::start(&[]);
    server.send("GET /", &[("Cookie", &"a".repeat(60 << 10))], "").expect(200);
    server.send("GET /", &[("Cookie", &"a".repeat(65 << 10))], "").expect(431);
}

#[test]
fn a_full_server_makes_room_from_finished_matches_only() {
    let server = Server::start(&["--max-matches", "2"]);
    let request = json!({ "game": "wordle", "secret": "crane" });
    let [finished, playing] = [(); 2].map(|()| server.open(request.clone()));
    server.try_open(&request).refused(503, "too-many-matches");
    server.play_all(&finished, "crane");
    server.open(request);
    server.get(&finished.path).expect(404);
    server.play_all(&playing, "eerie");
}

#[test]
fn own_word_lists_share_a_budget() {
    let server = Server::start(&[]);
    let request = json!({ "game": "hangman", "words": ["game", " ".repeat(250 << 10)] });
    let opened = (0..40).take_while(|_| server.try_open(&request).status == 201).count();
    assert_eq!(opened, (8 << 10) / 250);
    server.try_open(&request).refused(503, "too-many-matches").says("8 MiB");
    server.open(json!({ "game": "hangman" }));
}

#[test]
fn an_idle_match_expires_and_its_stream_ends() {
    let server = Server::start(&["--expire", "2s"]);
    let game = server.open(json!({ "game": "tic-tac-toe" }));
    let mut stream = server.ask(&format!("GET {}/events", game.path), &[], "");
    stream.read_to_end(&mut Vec::new()).unwrap();
    server.play(&game, 0, "5").refused(404, "no-such-match");
    let count = "SELECT count(*) FROM web_matches";
    eventually(|| server.store().query_one(count, [], |row| row.get(0)) == Ok(0));
}

#[test]
fn a_closed_stream_makes_room_for_another() {
    let server = Server::start(&["--max-streams", "1"]);
    let request = format!("GET {}/events", server.open(json!({ "game": "hangman" })).path);
    let follow = || {
        let mut lines = BufReader::new(server.ask(&request, &[], "")).lines();
        lines.next().unwrap().unwrap().contains("200").then_some(lines)
    };
    let first = follow().unwrap();
    server.send(&request, &[], "").refused(503, "too-many-streams");
    drop(first);
    eventually(|| follow().is_some());
}

#[test]
fn one_remote_client_cannot_fill_the_server() {
    let (request, body) = ("POST /api/matches", r#"{"game":"tic-tac-toe"}"#);
    let remote = [("X-Forwarded-For", "192.0.2.7")];
    for (options, opened) in [(&["--proxy", "127.0.0.1"][..], 300), (&[], 301)] {
        let server = Server::start(options);
        let accepted = (0..301).filter(|_| server.send(request, &remote, body).status == 201);
        assert_eq!(accepted.count(), opened);
        server.send(request, &[], body).expect(201);
    }
}

#[test]
fn a_thinking_computer_holds_up_nobody() {
    let server = Server::start(&[]);
    // One disc past the opening book, and slow to solve: the search outlasts this test many times over.
    let grid = "......./......./......./......./YR...YR/RY...RY";
    let players = json!(["Jim", { "computer": "perfect" }]);
    let slow = server.open(json!({ "game": "connect-four", "grid": grid, "players": players }));
    let bearer = format!("Bearer {}", slow.tokens[0]);
    let request = format!("POST {}/moves", slow.path);
    let thinking = server.ask(&request, &[("Authorization", &bearer)], r#"{"input":"1"}"#);

    let quick = server.open(json!({ "game": "tic-tac-toe", "players": players }));
    server.play_all(&quick, "1 2");
    assert_eq!(server.view(&slow)["history"], json!([]));
    drop(thinking);
}

#[test]
fn wrong_options_are_named() {
    let server = Server::start(&[]);
    let taken = server.address.rsplit(':').next().unwrap();
    for (option, value, status, cause) in [
        ("--port", taken, 1, "Cannot listen"),
        ("--port", "0", 1, "is being served already"),
        ("--expire", "soon", 2, "such as 48h"),
        ("--public-url", "games.example.org", 2, "a scheme and a host"),
        ("--public-url", "https://example.org/games", 2, "no path"),
    ] {
        let output = server.command(&["serve", option, value]).output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(status) && complaint.contains(cause), "{complaint}");
    }
}
