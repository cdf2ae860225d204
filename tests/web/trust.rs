//! Who may do what, and what a page gives away.

use serde_json::json;

use crate::client::{Browser, Server};

#[test]
fn only_a_seats_token_moves() {
    let server = Server::start(&[]);
    let [game, other] = [(); 2].map(|()| server.open(json!({ "game": "tic-tac-toe" })));
    let (request, body) = (format!("POST {}/moves", game.path), r#"{"input":"5"}"#);
    let without = server.send(&request, &[], body).refused(401, "unauthorized");
    assert_eq!(without.headers("www-authenticate"), ["Bearer"]);
    let select = "SELECT group_concat(state) FROM web_matches";
    let stored: String = server.store().query_one(select, [], |row| row.get(0)).unwrap();
    assert!(!stored.contains(&game.tokens[0]));
    for wrong in [
        "Bearer ".to_owned(),
        format!("Bearer {}", other.tokens[0]),
        format!("Bearer {}", &game.tokens[0][1..]),
        format!("Basic {}", game.tokens[0]),
    ] {
        server.send(&request, &[("Authorization", &wrong)], body).refused(401, "unauthorized");
    }
    assert_eq!(server.view(&game)["history"], json!([]));
}

#[test]
fn a_secret_shows_only_at_the_end() {
    let server = Server::start(&[]);
    for (name, first, rest) in [("wordle", "eerie", "quirk"), ("hangman", "q", "u i r k")] {
        let game = server.open(json!({ "game": name, "secret": "quirk" }));
        let page = game.path.replace("/api/matches", "/match");
        let answers = [
            server.play(&game, 0, first),
            server.play(&game, 0, "?"),
            server.get(&game.path),
            server.get(&page),
        ];
        assert!(answers.iter().all(|answer| !answer.body.to_lowercase().contains("quirk")));
        server.play_all(&game, rest);
        server.get(&page).says("quirk");
    }
}

#[test]
fn another_site_cannot_post() {
    let server = Server::start(&[]);
    let body = r#"{"game":"wordle"}"#;
    for header in [
        ("Origin", "http://example.org"),
        ("Origin", "http://127.0.0.1:1"),
        ("Origin", "null"),
        ("Sec-Fetch-Site", "cross-site"),
        ("Sec-Fetch-Site", "same-site"),
    ] {
        server.send("POST /api/matches", &[header], body).refused(403, "cross-site");
        for path in ["/play/wordle", "/log-in", "/log-out"] {
            let mut browser = Browser { headers: vec![header], ..Browser::default() };
            browser.post(&server, path, &[]).expect(403).says("<h1>");
        }
        server.send("GET /", &[header], "").expect(200);
    }
    let own = format!("http://{}", server.address);
    server.send("POST /api/matches", &[("Origin", &own)], body).expect(201);
}

#[test]
fn a_name_that_was_pointed_at_the_server_is_refused() {
    let server = Server::start(&[]);
    for host in ["example.org", "localhost.example.org", "127.0.0.1.example.org:80", ""] {
        server.send("GET /", &[("Host", host)], "").expect(403).says("--public-url");
    }
    for host in ["LocalHost:8080", "[::1]:8080", "192.0.2.1"] {
        server.send("GET /", &[("Host", host)], "").expect(200);
    }
}

#[test]
fn behind_a_tls_proxy_links_and_cookies_are_secure() {
    let server = Server::start(&["--public-url", "https://Games.example.org:443/"]);
    let headers = vec![("Host", "games.example.org"), ("Origin", "https://games.example.org")];
    let mut ann = Browser { headers, ..Browser::default() };
    let path = ann.start(&server, "connect-four", &[("mode", "friend")]);
    let page = ann.get(&server, &path).says(&format!("https://games.example.org{path}"));
    assert!(!page.body.contains("this computer only"));
    for part in ["__Host-", "Secure", "HttpOnly", "SameSite=Lax"] {
        assert!(page.headers("set-cookie")[0].contains(part), "{part}");
    }
    ann.headers[1].1 = "http://games.example.org";
    ann.press(&server, &path, "input", "4").expect(403);
}

#[test]
fn what_people_type_stays_text() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    let typed = "\"><b id=x>; Path=/é";
    let path = ann.start(&server, "connect-four", &[("mode", "screen"), ("name", typed)]);
    for page in [
        ann.get(&server, &path),
        ann.get(&server, "/"),
        ann.get(&server, "/play/wordle"),
        ann.post(&server, "/sign-up", &[("name", typed), ("email", typed), ("back", typed)]),
    ] {
        assert!(!page.says("&quot;&gt;&lt;b id=x&gt;; Path=/é").body.contains("<b id=x"));
    }
    assert!(!ann.press(&server, &path, "input", typed).expect(422).body.contains("<b id=x"));
    ann.post(&server, "/play/wordle", &[("name", "A\r\nB")]).expect(422).says("one line");
}

#[test]
fn every_answer_has_the_policy_and_no_page_breaks_it() {
    let server = Server::start(&[]);
    let home = server.get("/");
    let (style, script) = (home.after("stylesheet\" href=\""), home.after("module\" src=\""));
    for path in ["/", "/play/hangman", "/nowhere", "/api/games", style, script] {
        let answer = server.get(path);
        assert!(answer.headers("content-security-policy")[0].starts_with("default-src 'none'"));
        assert_eq!(answer.headers("x-content-type-options"), ["nosniff"]);
        assert!(
            ["style=", "<style", "https://"].iter().all(|outside| !answer.body.contains(outside))
        );
    }
}
