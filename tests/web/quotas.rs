//! No client and no request takes what the others need.

use serde_json::{Value, json};

use crate::client::{Answer, Match, Server};

const BEHIND_A_PROXY: [&str; 2] = ["--proxy", "127.0.0.1"];

fn open_from(server: &Server, client: &str, request: &Value) -> Answer {
    server.send("POST /api/matches", &[("X-Forwarded-For", client)], &request.to_string())
}

fn with_large_list() -> Value {
    json!({ "game": "hangman", "words": ["game", " ".repeat(250 << 10)] })
}

fn finished(server: &Server) -> Match {
    let game = server.open(json!({ "game": "wordle", "secret": "crane" }));
    server.play_all(&game, "crane");
    game
}

#[test]
fn one_client_has_only_its_share_of_lists_even_after_a_restart() {
    let mut server = Server::start(&[]);
    let opened = (0..40).take_while(|_| server.try_open(&with_large_list()).status == 201).count();
    server.kill_and_restart();
    server.try_open(&with_large_list()).refused(503, "too-many-matches").says("Your address");
    let server = Server::start(&BEHIND_A_PROXY);
    for client in ["192.0.2.1", "192.0.2.2", "192.0.2.3", "192.0.2.4"] {
        let own =
            (0..40).take_while(|_| open_from(&server, client, &with_large_list()).status == 201);
        assert_eq!(own.count(), opened, "{client}");
    }
    let [.., more] = [(); 4].map(|()| open_from(&server, "192.0.2.5", &with_large_list()));
    more.refused(503, "too-many-matches").says("The server holds 32 MiB");
}

#[test]
fn a_client_is_the_same_one_from_any_port() {
    let server = Server::start(
        &[&BEHIND_A_PROXY[..], &["--max-matches", "8", "--max-streams", "4"]].concat(),
    );
    let request = json!({ "game": "hangman" });
    for (client, status) in [
        ("203.0.113.7:51234", 201),
        ("10.0.0.1, 203.0.113.7", 201),
        ("203.0.113.7:51235", 503),
        ("[2001:db8::1]:443", 201),
        ("[2001:db8::2]", 201),
        ("2001:db8::3", 503),
    ] {
        assert_eq!(open_from(&server, client, &request).status, status, "{client}");
    }
    let events = format!("GET {}/events", server.open(request).path);
    let follow = |client| {
        let (mut stream, mut status) =
            (server.ask(&events, &[("X-Forwarded-For", client)], ""), [0; 12]);
        std::io::Read::read_exact(&mut stream, &mut status).unwrap();
        (status.ends_with(b"200"), stream)
    };
    let streams = ["192.0.2.1", "192.0.2.1", "192.0.2.2"].map(follow);
    assert_eq!(streams.map(|(is_open, _)| is_open), [true, false, true]);
}

#[test]
fn a_refused_match_evicts_nobody() {
    let server = Server::start(&[]);
    let game = finished(&server);
    assert!((0..40).any(|_| server.try_open(&with_large_list()).status == 503));
    server.view(&game);

    let server = Server::start(&["--max-matches", "1"]);
    let game = finished(&server);
    let no =
        "CREATE TRIGGER no BEFORE INSERT ON web_matches BEGIN SELECT raise(ABORT, 'full'); END";
    server.store().execute_batch(no).unwrap();
    server.try_open(&json!({ "game": "hangman" })).refused(503, "not-stored");
    server.view(&game);
}

#[test]
fn the_computer_does_only_so_much_for_one_request() {
    let server = Server::start(&[]);
    let letters: Vec<char> = ('一'..).take(3_000).collect();
    let mut request =
        json!({ "game": "hangman", "words": letters, "chances": 3_000, "secret": letters[2_999] });
    server.open(request.clone());
    request["players"] = json!([{ "computer": "hard" }]);
    server.try_open(&request).refused(422, "bad-setup").says("at most 57 moves");
    request["chances"] = json!(6);
    assert_eq!(server.view(&server.open(request))["status"], "lost");
}

#[test]
fn what_is_stored_is_what_was_parsed() {
    let (server, gap) = (Server::start(&[]), " ".repeat(100_000));
    server.open(json!({ "game": "tic-tac-toe", "grid": format!("X{gap}../.../...{gap}") }));
    server.open(json!({ "game": "wordle", "date": format!("{gap}2027-1-2"), "secret": format!("CRANE{gap}") }));
    server.open(json!({ "game": "hangman", "words": [format!("Ox{gap}"), "ox", "42"] }));
    let states = "SELECT group_concat(state) FROM web_matches";
    let stored: String = server.store().query_one(states, [], |row| row.get(0)).unwrap();
    for option in [r"grid X../.../...\n", r"date 2027-01-02\n", r"secret crane\n", r"words ox%0A\n"]
    {
        assert!(stored.len() < 2_000 && stored.contains(option), "{option}");
    }
    let heavy = format!("cran{}", "e\u{301}".to_owned() + &"\u{316}".repeat(2_000));
    server.try_open(&json!({ "game": "wordle", "secret": heavy })).refused(422, "bad-setup");
}

#[cfg(unix)]
#[test]
fn idle_connections_give_way_and_that_is_said_once() {
    let server = Server::with_limit("-n 100");
    let game = server.open(json!({ "game": "connect-four" }));
    let mut stream = server.ask(&format!("GET {}/events", game.path), &[], "");
    let mut idle = Vec::new();
    for (turn, column) in ["1", "2", "3"].into_iter().enumerate() {
        idle.extend((0..60).map(|_| std::net::TcpStream::connect(&server.address).unwrap()));
        // Nor does a request that never arrives whole keep its place.
        idle.extend(
            (0..60).map(|_| server.ask("POST /api/matches", &[("Content-Length", "9")], "{")),
        );
        server.play(&game, turn % 2, column).expect(200);
    }
    assert_eq!(server.log().matches("Idle connections are being closed").count(), 1);
    let mut lines = std::io::BufRead::lines(std::io::BufReader::new(&mut stream));
    assert!(lines.any(|line| line.unwrap().contains(r#""history":["1","2","3"]"#)));
}
