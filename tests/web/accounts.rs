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
