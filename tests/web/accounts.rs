//! Passwords, sessions and statistics.

use crate::client::{Browser, PASSWORD, Server, eight_at_once, eventually};

#[test]
fn a_terminal_account_needs_a_password_first() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    server.command(&["players", "add", "Ann", "ann@example.org"]).unwrap();
    ann.log_in(&server, "ann@example.org", "").expect(422).says("password is wrong");
    ann.log_in(&server, "nobody@example.org", "").expect(422).says("password is wrong");
    let takeover = [("name", "Eve"), ("email", "ANN@example.org"), ("password", PASSWORD)];
    let refused = ann.post(&server, "/sign-up", &takeover).expect(422).says("already registered");
    assert!(!refused.body.contains(PASSWORD));

    let set = || server.command(&["players", "password", "ann@example.org"]);
    set().write_stdin(PASSWORD).unwrap();
    ann.log_in(&server, " Ann@Example.org", PASSWORD).expect(303);
    ann.get(&server, "/statistics").says("<bdi>Ann</bdi>");
    set().write_stdin("a new password").unwrap();
    ann.get(&server, "/statistics").says("Log in");
}

#[test]
fn an_accounts_seat_follows_it_and_ends_with_its_session() {
    let server = Server::start(&[]);
    let (mut laptop, mut phone) = (Browser::signed_up(&server, "Ann"), Browser::default());
    let path = laptop.start(&server, "connect-four", &[("mode", "screen")]);
    for (back, to) in [("//example.org", "/"), (&path["/match/".len()..], &path)] {
        let form = [("email", "ann@example.org"), ("password", PASSWORD), ("back", back)];
        assert_eq!(phone.post(&server, "/log-in", &form).headers("location"), [to]);
    }
    phone.play_all(&server, &path, "4");
    let mut copied = laptop.clone();
    laptop.post(&server, "/log-out", &[]).expect(303);
    laptop.press(&server, &path, "input", "4").expect(403);
    copied.press(&server, &path, "input", "4").expect(403);
    server.store().execute("UPDATE web_sessions SET expires = unixepoch()", []).unwrap();
    phone.press(&server, &path, "input", "4").expect(403);
}

#[test]
fn logging_in_ends_the_browsers_earlier_session() {
    let server = Server::start(&[]);
    let mut ann = Browser::signed_up(&server, "Ann");
    let first = ann.clone();
    ann.log_in(&server, "ann@example.org", PASSWORD).expect(303);
    let second = ann.clone();
    ann.post(&server, "/log-out", &[]).expect(303);
    for mut copy in [first, second] {
        copy.get(&server, "/").omits("Log out");
    }
}

#[test]
fn a_session_that_is_used_goes_on() {
    let server = Server::start(&[]);
    let mut ann = Browser::signed_up(&server, "Ann");
    let path = ann.start(&server, "connect-four", &[("mode", "screen")]);
    let mut scripted = Browser { headers: vec![("Parlour-Fragment", "1")], ..ann.clone() };
    for browser in [&mut ann, &mut scripted] {
        server
            .store()
            .execute("UPDATE web_sessions SET expires = expires - 29 * 86400", [])
            .unwrap();
        let answer = browser.get(&server, &path).omits("You are watching");
        let lasts = |cookie: &&str| {
            cookie.starts_with("parlour-session=") && cookie.contains("Max-Age=2592000")
        };
        assert!(answer.headers("set-cookie").iter().any(lasts));
        let days = "SELECT round((expires - unixepoch()) / 86400.0) FROM web_sessions";
        assert_eq!(server.store().query_one(days, [], |row| row.get(0)), Ok(30.0));
    }
}

#[test]
fn somebody_who_never_logged_in_is_not_told_that_a_session_has_ended() {
    let server = Server::start(&[]);
    let path = Browser::signed_up(&server, "Ann").start(&server, "hangman", &[]);
    let answer = Browser::default().press(&server, &path, "input", "e").expect(403);
    answer.says("You are watching").omits("session");
}

#[test]
fn each_game_counts_once_for_each_account_and_no_email_shows() {
    let mut server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| Browser::signed_up(&server, name));
    let path = ann.start(&server, "tic-tac-toe", &[("mode", "friend")]);
    bob.post(&server, &format!("{path}/join"), &[]).expect(303);
    for (turn, input) in "14253".split_inclusive(|_| true).enumerate() {
        [&mut ann, &mut bob][turn % 2].play_all(&server, &path, input);
    }
    for path in [&path, &path.replace("/match", "/api/matches"), "/", "/statistics"] {
        assert!(!bob.get(&server, path).body.contains("example.org"), "{path}");
    }
    let shared = bob.start(&server, "tic-tac-toe", &[("mode", "screen")]);
    bob.play_all(&server, &shared, "1 4 2 5 3");
    bob.press(&server, &shared, "op", "undo").expect(303);
    bob.play_all(&server, &shared, "9 6");
    server.kill_and_restart();
    assert_eq!(server.results(), "ann tic-tac-toe won, bob tic-tac-toe lost, bob tic-tac-toe won");
    bob.get(&server, "/statistics").says("<dt>Played</dt><dd>2</dd>");
}

#[test]
fn a_known_word_counts_for_nothing() {
    let server = Server::start(&[]);
    let (mut host, mut ann) = (Browser::default(), Browser::signed_up(&server, "Ann"));
    let path = host.start(&server, "wordle", &[("mode", "challenge"), ("secret", "crane")]);
    ann.post(&server, &format!("{path}/join"), &[]).expect(303);
    ann.play_all(&server, &path, "crane");
    assert_eq!(server.results(), "");

    let daily = [("mode", "daily"), ("date", "2027-01-31")];
    let path = ann.start(&server, "wordle", &daily);
    ann.play_all(&server, &path, "salet salet salet salet salet salet");
    let word = ann.get(&server, &path).after("The answer was &quot;")[..5].to_owned();
    let mut guest = Browser::default();
    let again = guest.start(&server, "wordle", &daily);
    guest.log_in(&server, "ann@example.org", PASSWORD).expect(303);
    guest.post(&server, "/log-out", &[]).expect(303);
    guest.play_all(&server, &again, &word);
    guest.log_in(&server, "ann@example.org", PASSWORD).expect(303);
    guest.post(&server, "/guest-games", &[("mine", "")]).expect(303);
    assert_eq!(server.results(), "ann wordle lost 6");
}

#[test]
fn a_result_that_a_crash_cut_off_is_recorded_at_the_next_start() {
    let mut server = Server::start(&[]);
    let mut ann = Browser::signed_up(&server, "Ann");
    let path = ann.start(&server, "tic-tac-toe", &[("mode", "screen")]);
    ann.play_all(&server, &path, "1 4 2 5 3");
    let rewind = "DELETE FROM results;
        UPDATE web_matches SET state = json_set(state, '$.match.round.is_recorded', json('false'))";
    server.store().execute_batch(rewind).unwrap();
    server.kill_and_restart();
    eventually(|| server.results() == "ann tic-tac-toe won");
}

#[test]
fn guessing_passwords_is_stopped_without_locking_the_owner_out() {
    let server = Server::start(&["--proxy", "127.0.0.1"]);
    Browser::signed_up(&server, "Ann");
    let from = |chain| Browser { headers: vec![("X-Forwarded-For", chain)], ..Browser::default() };
    for _ in 0..10 {
        from("2001:db8::1").log_in(&server, "ann@example.org", "a guess").expect(422);
    }
    let mut same_network = from("192.0.2.7, 2001:db8::2");
    let stopped = same_network.log_in(&server, "ANN@example.org", PASSWORD).expect(429);
    assert_eq!(stopped.says("Try again in 15 minutes.").headers("retry-after").len(), 1);
    from("192.0.2.7").log_in(&server, "ann@example.org", PASSWORD).expect(303);
}

#[test]
fn a_daily_word_counts_once_between_the_terminal_and_the_web() {
    let mut server = Server::start(&[]);
    let mut ann = Browser::signed_up(&server, "Ann");
    let in_terminal = "wordle\nplay today's word\ny\nann@example.org\nresign\n";
    server.command(&[]).write_stdin(in_terminal).unwrap();
    assert_eq!(server.results(), "ann wordle lost 0");
    let id: String =
        server.store().query_one("SELECT id FROM results", [], |row| row.get(0)).unwrap();
    let date = id.strip_prefix("daily-wordle-").unwrap();
    let mut on_the_web = |server: &Server| {
        let path = ann.start(server, "wordle", &[("mode", "daily"), ("date", date)]);
        ann.press(server, &path, "op", "resign").expect(303);
        ann.get(server, &path).says("count a day's word once");
    };
    on_the_web(&server);
    assert_eq!(server.results(), "ann wordle lost 0");

    // A store can also hold the terminal's result under an id of this form.
    let stored = format!("wordle {date} ann@example.org");
    server.store().execute("UPDATE results SET id = ?", [stored]).unwrap();
    server.store().execute("DELETE FROM web_matches", []).unwrap();
    server.kill_and_restart();
    on_the_web(&server);
    ann.get(&server, "/statistics").says("<dt>Lost</dt><dd>1</dd>");
    let path = ann.start(&server, "wordle", &[("mode", "daily"), ("date", date), ("length", "6")]);
    ann.press(&server, &path, "op", "resign").expect(303);
    ann.get(&server, "/statistics").says("<dt>Lost</dt><dd>2</dd>");
}

#[test]
fn the_form_takes_house_rules_and_ones_own_list_or_board_does_not_count() {
    let server = Server::start(&[]);
    let mut ann = Browser::signed_up(&server, "Ann");
    ann.get(&server, "/play/connect-four").says(r#"name="width" value="7" min="3" max="15""#);
    let wrong = [("mode", "screen"), ("width", "8"), ("line", "9")];
    ann.post(&server, "/play/connect-four", &wrong)
        .expect(422)
        .says("do not fit")
        .says(r#"value="9""#);

    let path = ann.start(&server, "hangman", &[("words", "ox\r\n"), ("whole-word", "on")]);
    ann.press(&server, &path, "typed", "ox").expect(303);
    ann.get(&server, &path).says("Ann won!");
    let path =
        ann.start(&server, "tic-tac-toe", &[("mode", "screen"), ("grid", "XX.\r\nOO.\r\n...")]);
    for _ in 0..2 {
        ann.play_all(&server, &path, "3");
        ann.press(&server, &path, "op", "restart").expect(303);
    }
    assert_eq!(server.results(), "");

    let path =
        ann.start(&server, "connect-four", &[("mode", "screen"), ("width", "12"), ("grid", "")]);
    ann.play_all(&server, &path, "12 1 12 1 12 1 12");
    assert_eq!(server.results(), "ann connect-four won");
}

#[test]
fn resigning_to_a_friend_is_a_loss_and_their_win() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) =
        (Browser::signed_up(&server, "Ann"), Browser::signed_up(&server, "Bob"));
    let path = ann.start(&server, "connect-four", &[("mode", "friend")]);
    ann.press(&server, &path, "op", "resign").expect(403).says("Nobody has joined yet");
    bob.post(&server, &format!("{path}/join"), &[]).expect(303);
    Browser::default().press(&server, &path, "op", "resign").expect(403);
    bob.press(&server, &path, "op", "resign").expect(303);
    assert_eq!(server.results(), "ann connect-four won, bob connect-four lost");
}

#[test]
fn a_double_click_on_sign_up_signs_up_once() {
    let server = Server::start(&[]);
    let sign_up = || {
        let mut ann = Browser::default();
        let answer = ann.sign_up(&server, "Ann");
        ann.get(&server, "/").says("Log out");
        answer
    };
    assert_eq!(eight_at_once(sign_up), [303; 8]);
    let mut eve = Browser::default();
    let mut guess = || {
        let form = [("name", "Ann"), ("email", "ann@example.org"), ("password", "only a guess")];
        eve.post(&server, "/sign-up", &form)
    };
    for _ in 0..10 {
        guess().expect(422).says("already registered");
    }
    guess().expect(429);
}

#[test]
fn a_new_password_ends_a_lockout() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    Browser::signed_up(&server, "Ann");
    for attempt in 0..110 {
        ann.log_in(&server, "ann@example.org", "a guess").expect(if attempt < 10 {
            422
        } else {
            429
        });
    }
    server.command(&["players", "password", "ann@example.org"]).write_stdin("a new one").unwrap();
    ann.log_in(&server, "ann@example.org", "a new one").expect(303);
}

#[test]
fn whoever_acts_after_their_session_is_told_and_brought_back() {
    let server = Server::start(&[]);
    let mut ann = Browser::signed_up(&server, "Ann");
    let own = ann.start(&server, "connect-four", &[("mode", "screen")]);
    let invited = Browser::default().start(&server, "connect-four", &[("mode", "friend")]);
    server.store().execute("DELETE FROM web_sessions", []).unwrap();
    // A cookie ends with its session, so the forms say that they were drawn for an account.
    let mut no_cookie = ann.clone();
    no_cookie.cookies.remove("parlour-session");
    let form = [("version", "0"), ("input", "4"), ("member", "")];
    for (action, place) in [
        (own.clone(), &*own),
        (format!("{own}/discard"), &own),
        (format!("{invited}/join"), &invited),
        ("/play/wordle".to_owned(), "/play/wordle"),
    ] {
        for mut ann in [ann.clone(), no_cookie.clone()] {
            let told = ann.post(&server, &action, &form).expect(403).says("Your session has ended");
            let form = [
                ("email", "ann@example.org"),
                ("password", PASSWORD),
                ("back", told.after("/log-in?back=")),
            ];
            assert_eq!(ann.post(&server, "/log-in", &form).headers("location"), [place]);
        }
    }
    ann.get(&server, "/statistics").says("Your session has ended").says("/log-in?back=statistics");
    ann.get(&server, "/").omits("Your session has ended");
}

#[test]
fn the_chart_of_guesses_has_its_empty_rows() {
    let server = Server::start(&[]);
    let mut ann = Browser::signed_up(&server, "Ann");
    let insert = "INSERT INTO results VALUES (1, 'a', 'ann@example.org', 'wordle', 'won', 3, 0)";
    server.store().execute(insert, []).unwrap();
    let page = ann.get(&server, "/statistics").body;
    let rows = page.split(r#"<th scope="row">"#).skip(1).map(|row| &row[..1]);
    assert_eq!(rows.collect::<String>(), "123456");
}
