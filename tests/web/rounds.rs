//! A match is a series of rounds, and one that has ended is kept as it was.

use crate::client::{Browser, Server, eight_at_once};

/// Ann has won a game by link.
fn won_by_link(server: &Server) -> (Browser, Browser, String) {
    let [mut ann, mut bob] = [(); 2].map(|()| Browser::default());
    let path = ann.start(server, "tic-tac-toe", &[("mode", "friend"), ("name", "Ann")]);
    bob.join(server, &path, "Bob");
    for (turn, input) in "1 4 2 5 3".split(' ').enumerate() {
        [&mut ann, &mut bob][turn % 2].play_all(server, &path, input);
    }
    (ann, bob, path)
}

#[test]
fn whoever_was_away_sees_the_last_round_until_they_play_again() {
    let mut server = Server::start(&[]);
    let (mut ann, mut bob, path) = won_by_link(&server);
    ann.press(&server, &path, "op", "restart").expect(303);
    ann.get(&server, &path).says("Last game: Ann won!");
    ann.play_all(&server, &path, "9");
    server.kill_and_restart();

    let page = bob.get(&server, &path).says("Ann won!").says("Position 3: X in the winning line");
    let review = format!("/match/{}", page.after("id=\"review\" href=\"/match/"));
    page.says("The next game has begun.");
    bob.get(&server, &review).says("Bob played 4, where 5 would have drawn.");
    bob.press(&server, &path, "op", "restart").expect(303);
    bob.get(&server, &path).says("Bob (O) to move.").says("Position 9: X").says("Wins: </span>1");
    bob.get(&server, &review).says("Bob played 4");
}

#[test]
fn a_link_to_the_review_outlasts_play_again() {
    let server = Server::start(&[]);
    let (mut ann, mut bob, path) = won_by_link(&server);
    ann.press(&server, &path, "op", "restart").expect(303);
    bob.get(&server, &format!("{path}/review")).expect(200).says("Bob played 4");
}

#[test]
fn a_round_that_has_ended_is_listed_and_never_changes() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    let path = ann.start(&server, "tic-tac-toe", &[("mode", "screen")]);
    for (moves, next) in [("1 4 2 5 3", "restart"), ("1 4 2 5 9 6", "undo"), ("7 3", "restart")] {
        ann.play_all(&server, &path, moves);
        ann.press(&server, &path, "op", next).expect(303);
    }
    let scores = ann.get(&server, &path).body;
    assert_eq!(scores.matches("Wins: </span>1").count(), 2, "a round counts as it first ended");

    ann.post(&server, &format!("{path}/discard"), &[]).expect(303);
    let finished = ann.matches(&server);
    assert_eq!(finished.len(), 3);
    for (round, headline) in finished.iter().zip(["X won!", "O won!", "X won!"]) {
        for op in ["undo", "restart"] {
            ann.press(&server, round, "op", op).expect(403);
        }
        ann.get(&server, round).says(headline).omits(">Undo").omits("Play again");
    }
}

#[test]
fn every_round_of_a_guest_counts_for_their_new_account() {
    let (mut server, mut ann) = (Server::start(&[]), Browser::default());
    let board = ann.start(&server, "tic-tac-toe", &[("mode", "screen")]);
    let word = ann.start(&server, "wordle", &[]);
    for _ in 0..5 {
        ann.play_all(&server, &board, "1 4 2 5 3");
        ann.play_all(&server, &word, &server.secret(&word));
        for path in [&board, &word] {
            ann.press(&server, path, "op", "restart").expect(303);
        }
    }
    server.kill_and_restart();
    ann.sign_up(&server, "Ann").expect(303);
    assert_eq!(ann.get(&server, "/statistics").body.matches("<dt>Won</dt><dd>5</dd>").count(), 2);
}

#[test]
fn a_guests_rounds_keep_their_order() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    for moves in ["1 4 2 5 9 6", "1 4 2 5 9 6", "1 4 2 5 3", "1 4 2 5 3", "1 4 2 5 3"].repeat(3) {
        let path = ann.start(&server, "tic-tac-toe", &[("mode", "screen")]);
        ann.play_all(&server, &path, moves);
    }
    ann.sign_up(&server, "Ann").expect(303);
    ann.get(&server, "/statistics")
        .says("<dt>Streak</dt><dd>3</dd>")
        .says("<dt>Best streak</dt><dd>3</dd>");
}

#[test]
fn a_guests_games_keep_their_dates() {
    let (mut server, mut ann) = (Server::start(&[]), Browser::default());
    for moves in ["1 4 2 5 3", "1"] {
        let path = ann.start(&server, "tic-tac-toe", &[("mode", "screen")]);
        ann.play_all(&server, &path, moves);
    }
    server.pass_days(3);
    ann.sign_up(&server, "Ann").expect(303);
    assert_eq!(ann.get(&server, "/").body.matches("3 days ago").count(), 2);
    let days = "SELECT (unixepoch() - finished) / 86400 FROM results";
    assert_eq!(server.store().query_one(days, [], |row| row.get(0)), Ok(3));
}

#[test]
fn play_again_is_done_once_however_many_press_it() {
    let server = Server::start(&[]);
    let (mut ann, bob, path) = won_by_link(&server);
    let version = ann.get(&server, &path).after("data-version=\"").to_owned();
    let again = |who: &Browser| {
        who.clone().post(&server, &path, &[("version", &version), ("op", "restart")])
    };
    assert_eq!(eight_at_once(|| again(&ann)), [303; 8]);
    let next = ann.get(&server, &path).after("data-version=\"").to_owned();
    again(&bob).expect(303);
    // Bob's coming does not make Ann's page out of date.
    ann.post(&server, &path, &[("version", &next), ("input", "5")]).expect(303);
    again(&bob).expect(303);
    bob.clone().get(&server, &path).says("Position 5: X");
    assert_eq!(ann.matches(&server).len(), 2);
}

#[test]
fn resigning_is_done_once_whatever_the_opponent_has_played_meanwhile() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| Browser::signed_up(&server, name));
    let path = ann.start(&server, "connect-four", &[("mode", "friend")]);
    bob.join(&server, &path, "");
    let version = bob.get(&server, &path).after("data-version=\"").to_owned();
    let resign = || bob.clone().post(&server, &path, &[("version", &version), ("op", "resign")]);
    ann.play_all(&server, &path, "4");
    assert_eq!(eight_at_once(resign), [303; 8]);
    ann.press(&server, &path, "op", "restart").expect(303);
    resign().expect(303);
    ann.get(&server, &path).says("Ann (R) to move.");
    assert_eq!(server.results(), "ann connect-four won, bob connect-four lost");
}

#[test]
fn discarding_a_round_that_has_ended_since_leaves_the_next_alone() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = [(); 2].map(|()| Browser::default());
    let path = ann.start(&server, "tic-tac-toe", &[("mode", "friend"), ("name", "Ann")]);
    bob.join(&server, &path, "Bob");
    let listed = bob.get(&server, "/").after("name=\"version\" value=\"").to_owned();
    ann.press(&server, &path, "op", "resign").expect(303);
    ann.press(&server, &path, "op", "restart").expect(303);
    bob.post(&server, &format!("{path}/discard"), &[("version", &listed), ("resign", "")])
        .expect(303);
    ann.get(&server, &path).says("Ann (X) to move.");
}

#[test]
fn a_new_word_whose_reply_was_lost_is_one_game() {
    let (mut server, mut ann) = (Server::start(&[]), Browser::default());
    let path = ann.start(&server, "wordle", &[("mode", "daily")]);
    ann.press(&server, &path, "op", "resign").expect(303);
    assert_eq!(eight_at_once(|| ann.clone().press(&server, &path, "op", "restart")), [303; 8]);
    server.kill_and_restart();
    let next = ann.press(&server, &path, "op", "restart").location();
    assert_eq!(ann.matches(&server), [&*next, &path]);
    ann.press(&server, &next, "op", "resign").expect(303);
    assert_ne!(ann.press(&server, &path, "op", "restart").location(), next);
}

#[test]
fn a_full_server_lets_its_players_play_again_and_forgets_the_oldest_rounds() {
    let (server, mut ann) = (Server::start(&["--max-matches", "1"]), Browser::default());
    let path = ann.start(&server, "tic-tac-toe", &[("mode", "screen")]);
    for _ in 0..4 {
        ann.play_all(&server, &path, "1 4 2 5 3");
        ann.press(&server, &path, "op", "restart").expect(303);
    }
    ann.get(&server, &path).says("Wins: </span>4");
    assert_eq!(ann.matches(&server).len(), 2);
}

#[test]
fn a_round_stays_on_the_table_if_it_cannot_be_put_away() {
    let mut server = Server::start(&[]);
    let (mut ann, _, path) = won_by_link(&server);
    let no = "CREATE TRIGGER no BEFORE UPDATE ON web_matches BEGIN SELECT raise(ABORT, 'x'); END";
    server.store().execute_batch(no).unwrap();
    ann.press(&server, &path, "op", "restart").expect(503);
    assert_eq!(ann.matches(&server), [&*path]);
    server.kill_and_restart();
    assert_eq!(ann.matches(&server), [&*path]);
    ann.get(&server, &path).says("Ann won!").says("Play again");
}
