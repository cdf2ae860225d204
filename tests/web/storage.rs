//! A move is acknowledged only once it is stored.

use serde_json::json;

use crate::client::{Browser, Match, Server, eventually};

#[test]
fn after_a_kill_every_match_goes_on() {
    let mut server = Server::start(&[]);
    let players = json!(["Zoë", { "computer": "perfect" }]);
    let games = [
        (json!({ "game": "tic-tac-toe", "players": players }), "1", "2"),
        (json!({ "game": "connect-four" }), "4 4", "3"),
        (
            json!({ "game": "wordle", "words": ["bären", "hände"], "secret": "bären" }),
            "hände",
            "bären",
        ),
        (json!({ "game": "hangman", "secret": "game" }), "m x", "g"),
    ];
    let games = games.map(|(request, before, after)| {
        let game = server.open(request);
        server.play_all(&game, before);
        (server.view(&game), game, after)
    });
    server.kill_and_restart();
    for (before, game, next) in games {
        let after = server.view(&game);
        for part in ["screen", "history", "players", "headline"] {
            assert_eq!(before[part], after[part]);
        }
        server.play_all(&game, next);
    }
}

#[test]
fn a_computer_that_was_thinking_still_moves() {
    let (mut server, mut ann) = (Server::start(&[]), Browser::default());
    let path = ann.start(&server, "tic-tac-toe", &[("name", "Ann"), ("first", "O")]);
    server.kill_and_restart();
    eventually(|| ann.get(&server, &path).body.contains("Ann (X) to move."));
    ann.press(&server, &path, "op", "hint").says("Try");
}

#[test]
fn a_move_that_cannot_be_stored_is_not_played() {
    let server = Server::start(&[]);
    let game = server.open(json!({ "game": "tic-tac-toe" }));
    let sql = |sql| server.store().execute_batch(sql).unwrap();
    sql("CREATE TRIGGER no BEFORE INSERT ON web_matches BEGIN SELECT raise(ABORT, 'full'); END");
    server.play(&game, 0, "5").refused(503, "not-stored");
    server.try_open(&json!({ "game": "wordle" })).refused(503, "not-stored");
    assert_eq!(server.view(&game)["history"], json!([]));
    sql("DROP TRIGGER no");
    server.play(&game, 0, "5").expect(200);
}

#[test]
fn a_move_is_played_though_its_sender_hangs_up() {
    let mut server = Server::start(&[]);
    let game = server.open(json!({ "game": "wordle", "secret": "crane" }));
    let (store, bearer) = (server.store(), format!("Bearer {}", game.tokens[0]));
    let request = format!("POST {}/moves", game.path);
    let guess = || server.ask(&request, &[("Authorization", &bearer)], r#"{"input":"eerie"}"#);
    // While the file is locked, both copies wait, and nobody sees the move.
    store.execute_batch("BEGIN IMMEDIATE").unwrap();
    let copies = [guess(), guess()];
    for _ in 0..20 {
        assert_eq!(server.view(&game)["history"], json!([]));
    }
    drop(copies);
    store.execute_batch("COMMIT").unwrap();
    server.play_all(&game, "salet");
    server.kill_and_restart();
    assert_eq!(server.view(&game)["history"], json!(["eerie", "salet"]));
}

#[test]
fn format_1_loads_and_what_cannot_be_read_is_kept() {
    let mut server = Server::start(&[]);
    let fixture = include_str!("../fixtures/web-match-1.json");
    let newer = fixture.replace("\"format\":1", "\"format\":3");
    for row in [("old", fixture), ("newer", &newer), ("damaged", &fixture[..100])] {
        let insert = "INSERT INTO web_matches VALUES (?, ?, unixepoch() - 100)";
        server.store().execute(insert, row).unwrap();
    }
    server.kill_and_restart();
    let game = Match {
        path: "/api/matches/old".into(),
        tokens: vec!["3ec5a2124c6d29d61dc2a85178a6e01f".into()],
    };
    let view = server.view(&game);
    assert_eq!(
        (&view["history"], &view["players"][0]["name"]),
        (&json!(["m", "x"]), &json!("Zoë"))
    );
    assert!(view["seconds"].as_u64() >= Some(100), "the time away counts");
    server.play_all(&game, "g a e");
    assert_eq!(server.view(&game)["status"], "won");
    server.get("/api/matches/newer").expect(404);
    let count = "SELECT count(*) FROM web_matches";
    assert_eq!(server.store().query_one(count, [], |row| row.get(0)), Ok(3));
}

#[test]
fn two_guests_games_open_whole_in_every_format() {
    let formats = [
        (include_str!("../fixtures/web-matches-1.json"), "ann wordle lost 1"),
        (include_str!("../fixtures/web-matches-2.json"), "ann tic-tac-toe won, ann wordle lost 1"),
    ];
    for (rows, results) in formats {
        let mut server = Server::start(&[]);
        let insert = "INSERT INTO web_matches SELECT key, value, unixepoch() FROM json_each(?)";
        server.store().execute(insert, [rows]).unwrap();
        server.kill_and_restart();
        let [mut ann, mut bob] = ["a", "b"].map(|digit| Browser {
            cookies: [("parlour-guest".to_owned(), digit.repeat(32))].into(),
            ..Browser::default()
        });
        let mut find = |text: &str| {
            let mut own = bob.matches(&server).into_iter();
            own.find(|path| ann.get(&server, path).body.contains(text)).expect(text)
        };
        let (duel, hosted) = (find("Position 9: X"), find("Bob is guessing."));
        ann.get(&server, &duel).says("Wins: </span>1");
        bob.play_all(&server, &duel, "5");
        bob.play_all(&server, &hosted, "x");
        ann.sign_up(&server, "Ann").expect(303);
        assert_eq!(server.results(), results);
        server.kill_and_restart();
        ann.get(&server, "/").says("Ann (X) to move.").says("Bob won!").says("Ann resigned.");
        ann.get(&server, &duel).says("Wins: </span>1");
    }
}

#[test]
fn an_accounts_games_wait_and_a_guests_say_when_they_go() {
    let mut server = Server::start(&[]);
    let (mut ann, mut guest) = (Browser::signed_up(&server, "Ann"), Browser::default());
    let own = ann.start(&server, "wordle", &[]);
    let shared = guest.start(&server, "tic-tac-toe", &[("mode", "friend")]);
    ann.join(&server, &shared, "Ann");
    let guests = guest.start(&server, "hangman", &[]);
    ann.get(&server, &own).omits("deleted in");
    guest.get(&server, &shared).omits("deleted in");
    guest.get(&server, &guests).says("deleted in 7 days");

    server.pass_days(5);
    guest.get(&server, "/").says("deleted in 2 days");
    server.pass_days(400);
    guest.get(&server, &guests).expect(404);
    ann.get(&server, "/").says(&own).says(&shared);
}

#[test]
fn an_accounts_games_expire_if_the_server_is_told_so() {
    let server = Server::start(&["--expire-accounts", "3s"]);
    let mut ann = Browser::signed_up(&server, "Ann");
    let path = ann.start(&server, "wordle", &[]);
    eventually(|| ann.get(&server, &path).status == 404);
}

#[test]
fn an_accounts_unfinished_game_makes_way_for_nobody() {
    let server = Server::start(&["--max-matches", "1"]);
    let mut ann = Browser::signed_up(&server, "Ann");
    let path = ann.start(&server, "wordle", &[]);
    server.try_open(&json!({ "game": "hangman" })).refused(503, "too-many-matches");
    ann.get(&server, &path).expect(200);
}
