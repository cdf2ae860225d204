//! Passwords, sessions and statistics.

use crate::client::{Answer, Browser, Server, eventually};

const PASSWORD: &str = "correct horse";

fn signed_up(server: &Server, name: &str) -> Browser {
    let (mut browser, email) = (Browser::default(), format!("{name}@example.org"));
    let form = [("name", name), ("email", &email), ("password", PASSWORD)];
    browser.post(server, "/sign-up", &form).expect(303);
    browser
}

fn log_in(server: &Server, browser: &mut Browser, email: &str, password: &str) -> Answer {
    browser.post(server, "/log-in", &[("email", email), ("password", password)])
}

fn results(server: &Server) -> String {
    let select = "SELECT group_concat(concat_ws(' ', email, game, outcome, guesses), ', '
        ORDER BY number) FROM results";
    let all: Option<String> = server.store().query_one(select, [], |row| row.get(0)).unwrap();
    all.unwrap_or_default().replace("@example.org", "")
}

#[test]
fn a_terminal_account_needs_a_password_first() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    server.command(&["players", "add", "Ann", "ann@example.org"]).unwrap();
    log_in(&server, &mut ann, "ann@example.org", "").expect(422).says("password is wrong");
    log_in(&server, &mut ann, "nobody@example.org", "").expect(422).says("password is wrong");
    let takeover = [("name", "Eve"), ("email", "ANN@example.org"), ("password", PASSWORD)];
    let refused = ann.post(&server, "/sign-up", &takeover).expect(422).says("already registered");
    assert!(!refused.body.contains(PASSWORD));

    let set = || server.command(&["players", "password", "ann@example.org"]);
    set().write_stdin(PASSWORD).unwrap();
    log_in(&server, &mut ann, " Ann@Example.org", PASSWORD).expect(303);
    ann.get(&server, "/statistics").says("<bdi>Ann</bdi>");
    set().write_stdin("a new password").unwrap();
    ann.get(&server, "/statistics").says("Log in");
}

#[test]
fn an_accounts_seat_follows_it_and_ends_with_its_session() {
    let server = Server::start(&[]);
    let (mut laptop, mut phone) = (signed_up(&server, "Ann"), Browser::default());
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
fn each_game_counts_once_for_each_account_and_no_email_shows() {
    let mut server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| signed_up(&server, name));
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
    assert_eq!(results(&server), "ann tic-tac-toe won, bob tic-tac-toe lost, bob tic-tac-toe won");
    bob.get(&server, "/statistics").says("<dt>Played</dt><dd>2</dd>");
}

#[test]
fn a_known_word_counts_for_nothing() {
    let server = Server::start(&[]);
    let (mut host, mut ann) = (Browser::default(), signed_up(&server, "Ann"));
    let path = host.start(&server, "wordle", &[("mode", "challenge"), ("secret", "crane")]);
    ann.post(&server, &format!("{path}/join"), &[]).expect(303);
    ann.play_all(&server, &path, "crane");
    assert_eq!(results(&server), "");

    let daily = [("mode", "daily"), ("date", "2027-01-31")];
    let path = ann.start(&server, "wordle", &daily);
    ann.play_all(&server, &path, "salet salet salet salet salet salet");
    let word = ann.get(&server, &path).after("The answer was &quot;")[..5].to_owned();
    let again = ann.start(&server, "wordle", &daily);
    ann.play_all(&server, &again, &word);
    assert_eq!(results(&server), "ann wordle lost 6");
}

#[test]
fn a_result_that_a_crash_cut_off_is_recorded_at_the_next_start() {
    let mut server = Server::start(&[]);
    let mut ann = signed_up(&server, "Ann");
    let path = ann.start(&server, "tic-tac-toe", &[("mode", "screen")]);
    ann.play_all(&server, &path, "1 4 2 5 3");
    let rewind = "DELETE FROM results;
        UPDATE web_matches SET state = json_set(state, '$.ledger.result', 'cut-off')";
    server.store().execute_batch(rewind).unwrap();
    server.kill_and_restart();
    eventually(|| results(&server) == "ann tic-tac-toe won");
}

#[test]
fn guessing_passwords_is_stopped_without_locking_the_owner_out() {
    let server = Server::start(&["--proxy", "127.0.0.1"]);
    signed_up(&server, "Ann");
    let from = |chain| Browser { headers: vec![("X-Forwarded-For", chain)], ..Browser::default() };
    for _ in 0..10 {
        log_in(&server, &mut from("2001:db8::1"), "ann@example.org", "a guess").expect(422);
    }
    let mut same_network = from("192.0.2.7, 2001:db8::2");
    let stopped = log_in(&server, &mut same_network, "ANN@example.org", PASSWORD).expect(429);
    assert_eq!(stopped.says("Try again in 15 minutes.").headers("retry-after").len(), 1);
    log_in(&server, &mut from("192.0.2.7"), "ann@example.org", PASSWORD).expect(303);
}

#[test]
fn a_daily_word_counts_once_between_the_terminal_and_the_web() {
    let server = Server::start(&[]);
    let mut ann = signed_up(&server, "Ann");
    let in_terminal = "wordle\nplay today's word\ny\nann@example.org\nresign\n";
    server.command(&[]).write_stdin(in_terminal).unwrap();
    assert_eq!(results(&server), "ann wordle lost 0");
    let id: String =
        server.store().query_one("SELECT id FROM results", [], |it| it.get(0)).unwrap();
    let date = id.strip_prefix("daily-wordle-").unwrap();
    let mut on_the_web = |length| {
        let path =
            ann.start(&server, "wordle", &[("mode", "daily"), ("date", date), ("length", length)]);
        assert!(!ann.get(&server, &path).body.contains(">Clear<"));
        ann.press(&server, &path, "op", "resign").expect(303);
        ann.get(&server, &path).says("Only your first go");
    };
    on_the_web("5");
    assert_eq!(results(&server), "ann wordle lost 0");

    // A store can also hold the terminal's result under an id of this form.
    let stored = format!("wordle {date} ann@example.org");
    server.store().execute("UPDATE results SET id = ?", [stored]).unwrap();
    on_the_web("5");
    ann.get(&server, "/statistics").says("<dt>Lost</dt><dd>1</dd>");
    let path = ann.start(&server, "wordle", &[("mode", "daily"), ("date", date), ("length", "6")]);
    ann.press(&server, &path, "op", "resign").expect(303);
    ann.get(&server, "/statistics").says("<dt>Lost</dt><dd>2</dd>");
}

#[test]
fn the_form_takes_house_rules_and_ones_own_list_or_board_does_not_count() {
    let server = Server::start(&[]);
    let mut ann = signed_up(&server, "Ann");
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
    assert_eq!(results(&server), "");

    let path =
        ann.start(&server, "connect-four", &[("mode", "screen"), ("width", "12"), ("grid", "")]);
    ann.play_all(&server, &path, "12 1 12 1 12 1 12");
    assert_eq!(results(&server), "ann connect-four won");
}

#[test]
fn resigning_to_a_friend_is_a_loss_and_their_win() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (signed_up(&server, "Ann"), signed_up(&server, "Bob"));
    let path = ann.start(&server, "connect-four", &[("mode", "friend")]);
    ann.press(&server, &path, "op", "resign").expect(403).says("Nobody has joined yet");
    bob.post(&server, &format!("{path}/join"), &[]).expect(303);
    Browser::default().press(&server, &path, "op", "resign").expect(403);
    bob.press(&server, &path, "op", "resign").expect(303);
    assert_eq!(results(&server), "ann connect-four won, bob connect-four lost");
}
