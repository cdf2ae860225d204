//! Whose a seat is, as people sign up, log in, log out and are removed.

use crate::client::{Browser, PASSWORD, Server, eventually};

const ANN: &str = "ann@example.org";

#[test]
fn a_guests_games_become_the_accounts() {
    for has_account in [false, true] {
        let server = Server::start(&[]);
        let [mut laptop, mut phone] = [(); 2].map(|()| Browser::default());
        let path = laptop.start(&server, "tic-tac-toe", &[("mode", "screen"), ("other", "Bob")]);
        let hosted = laptop.start(&server, "wordle", &[("mode", "challenge"), ("secret", "crane")]);
        laptop.play_all(&server, &path, "1 4");
        if has_account {
            Browser::signed_up(&server, "Ann");
            laptop.log_in(&server, ANN, PASSWORD).expect(303);
            laptop.post(&server, "/guest-games", &[("mine", "")]).expect(303);
        } else {
            laptop.sign_up(&server, "Ann").expect(303);
        }
        phone.log_in(&server, ANN, PASSWORD).expect(303);
        phone.get(&server, "/").says(&path).says(&hosted).says("Ann and Bob");

        laptop.post(&server, "/log-out", &[]).expect(303);
        laptop.get(&server, "/").omits("/match/");
        laptop.get(&server, &path).says("You are watching.");
        laptop.press(&server, &path, "input", "2").expect(403);

        phone.play_all(&server, &path, "2 5 3");
        assert_eq!(server.results(), "ann tic-tac-toe won");
    }
}

#[test]
fn logging_in_takes_no_guests_game_unasked() {
    let server = Server::start(&[]);
    let mut shared = Browser::default();
    let lost = shared.start(&server, "wordle", &[("mode", "daily")]);
    shared.press(&server, &lost, "op", "resign").expect(303);
    let begun = shared.start(&server, "connect-four", &[("mode", "screen")]);
    Browser::signed_up(&server, "Ann");
    // Signing up for an account that one has is logging in.
    for door in ["/log-in", "/sign-up"] {
        let form =
            [("name", "Ann"), ("email", ANN), ("password", PASSWORD), ("back", "statistics")];
        let question = shared.post(&server, door, &form).location();
        shared.get(&server, &question).says("Are these games yours?").says(&lost).says(&begun);
        shared.get(&server, "/").says("/guest-games").omits("/match/");
        let no = shared.post(&server, "/guest-games", &[("back", "statistics")]);
        assert_eq!(no.location(), "/statistics");
        shared.get(&server, "/").omits("/guest-games").omits("/match/");
        shared.press(&server, &begun, "input", "4").expect(403);

        shared.post(&server, "/log-out", &[]).expect(303);
        shared.post(&server, "/guest-games", &[("mine", "")]).expect(403);
        assert_eq!(shared.matches(&server), [&*begun, &lost]);
        assert_eq!(server.results(), "");
    }
    shared.log_in(&server, ANN, PASSWORD).expect(303);
    assert_ne!(shared.start(&server, "wordle", &[("mode", "daily")]), lost);
}

#[test]
fn a_game_that_a_guest_has_just_finished_counts_as_it_first_ended() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (Browser::default(), Browser::signed_up(&server, "Bob"));
    let path = bob.start(&server, "tic-tac-toe", &[("mode", "friend")]);
    ann.join(&server, &path, "A");
    bob.press(&server, &path, "op", "resign").expect(303);
    let mended = ann.start(&server, "tic-tac-toe", &[("mode", "screen")]);
    ann.play_all(&server, &mended, "1 4 2 5 9 6");
    ann.press(&server, &mended, "op", "undo").expect(303);
    ann.play_all(&server, &mended, "7 3");
    ann.sign_up(&server, "Ann").expect(303);
    ann.get(&server, "/statistics").says("<dt>Won</dt><dd>1</dd>").says("<dt>Lost</dt><dd>1</dd>");
    assert_eq!(server.results().matches("tic-tac-toe").count(), 3);
}

#[test]
fn logging_in_at_ones_opponents_screen_leaves_them_their_seat() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (Browser::signed_up(&server, "Ann"), Browser::default());
    let path = ann.start(&server, "connect-four", &[("mode", "friend")]);
    bob.join(&server, &path, "Bob");
    assert_eq!(bob.log_in(&server, ANN, PASSWORD).location(), "/");
    bob.play_all(&server, &path, "4");
    bob.press(&server, &path, "input", "4").expect(422).says("not your turn");
    bob.press(&server, &path, "op", "undo").expect(403);
    bob.post(&server, "/log-out", &[]).expect(303);
    bob.play_all(&server, &path, "4");
}

#[test]
fn a_removed_accounts_address_gets_a_clean_start() {
    for restarts in [false, true] {
        let mut server = Server::start(&[]);
        let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| Browser::signed_up(&server, name));
        let own = ann.start(&server, "wordle", &[]);
        let shared = ann.start(&server, "connect-four", &[("mode", "friend")]);
        bob.join(&server, &shared, "");
        server.command(&["players", "remove", ANN]).unwrap();
        if restarts {
            server.kill_and_restart();
        }
        let mut ann = Browser::signed_up(&server, "Ann");
        let new = ann.start(&server, "hangman", &[]);
        ann.get(&server, "/").omits(&own).omits(&shared);
        ann.get(&server, &own).expect(404);
        ann.get(&server, &shared).says("You are watching.");
        bob.get(&server, &shared).says("Ann resigned. Bob won!").omits("Play again");
        eventually(|| server.results() == "bob connect-four won");
        server.kill_and_restart();
        ann.get(&server, "/").says(&new).omits(&own).omits(&shared);
    }
}

#[test]
fn a_removed_accounts_result_does_not_go_to_the_next_with_its_address() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| Browser::signed_up(&server, name));
    let path = ann.start(&server, "connect-four", &[("mode", "friend")]);
    bob.join(&server, &path, "");
    server.command(&["players", "remove", ANN]).unwrap();
    server.command(&["players", "add", "Anne", ANN]).unwrap();
    bob.press(&server, &path, "op", "resign").expect(303);
    assert_eq!(server.results(), "bob connect-four lost");
}
