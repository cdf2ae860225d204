//! What a match's page says and offers, and the list of a visitor's matches.

use crate::client::{Browser, Server, eight_at_once, eventually};

const DAILY: [(&str, &str); 2] = [("mode", "daily"), ("date", "2027-01-31")];

fn challenge(secret: &str) -> [(&str, &str); 3] {
    [("mode", "challenge"), ("secret", secret), ("name", "Ann")]
}

#[test]
fn a_word_that_was_chosen_cannot_be_cleared() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = [(); 2].map(|()| Browser::default());
    let set = ann.start(&server, "hangman", &challenge("ox"));
    bob.join(&server, &set, "Bob");
    for path in [bob.start(&server, "hangman", &DAILY), set] {
        bob.get(&server, &path).omits(">Clear<");
        bob.press(&server, &path, "op", "restart").expect(403);
    }
}

#[test]
fn the_host_is_told_who_guesses_and_keeps_the_result() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = [(); 2].map(|()| Browser::default());
    for (name, called) in [("Bob", "Bob"), ("", "Your friend")] {
        let path = ann.start(&server, "hangman", &challenge("ox"));
        ann.get(&server, &path).says("Waiting for your friend to join.");
        bob.join(&server, &path, name);
        bob.get(&server, &path).says("A word from Ann");
        for page in [&path, "/"] {
            ann.get(&server, page).says(&format!("{called} is guessing.")).omits("Your turn");
        }
        bob.play_all(&server, &path, "o x");
        let next = bob.press(&server, &path, "op", "restart").location();
        bob.get(&server, &next).says("Guess a letter.");
        for page in [&path, "/"] {
            ann.get(&server, page).says(&format!("{called} won! The answer was &quot;ox"));
        }
    }
}

#[test]
fn the_clock_of_a_friends_word_starts_when_they_join() {
    let mut server = Server::start(&[]);
    let [mut ann, mut bob] = [(); 2].map(|()| Browser::default());
    let path = ann.start(&server, "hangman", &challenge("ox"));
    let running = ann.start(&server, "hangman", &[]);
    let mut seconds = |server: &Server, path| -> u64 {
        ann.get(server, path).after("data-seconds=\"").parse().unwrap()
    };
    eventually(|| seconds(&server, &running) > 0);
    assert_eq!(seconds(&server, &path), 0);
    server.store().execute("UPDATE web_matches SET touched = touched - 3600", []).unwrap();
    server.kill_and_restart();
    bob.join(&server, &path, "Bob");
    eventually(|| seconds(&server, &path) > 0);
    assert!(seconds(&server, &path) < 3600);
}

#[test]
fn the_table_and_the_list_say_how_a_game_is_played() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    for (game, form, mode) in [
        (
            "wordle",
            &[DAILY[0], DAILY[1], ("hard", "on")][..],
            "The daily word of 2027-01-31 · Hard mode",
        ),
        ("hangman", &[("chances", "9")], "A random word · Chances 9"),
        ("tic-tac-toe", &[("level", "easy")], "Computer level: easy"),
        ("connect-four", &[("mode", "screen")], "At one screen"),
        ("connect-four", &[("mode", "friend")], "By link"),
    ] {
        let path = ann.start(&server, game, form);
        ann.get(&server, &path).says(mode);
        ann.get(&server, "/").says(mode);
    }
}

#[test]
fn every_unfinished_game_is_listed_with_its_last_move() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    let paths =
        Vec::from_iter((0..101).map(|_| ann.start(&server, "connect-four", &[("mode", "screen")])));
    ann.play_all(&server, &paths[0], "4 7");
    let first = ann.get(&server, "/");
    let pages = ann.get(&server, first.after("rel=\"next\" href=\"")).body + &first.body;
    assert!(paths.iter().all(|path| pages.contains(path)));
    assert!(pages.contains("2 moves, the last 7"));
    ann.post(&server, &format!("{}/discard", paths[1]), &[]).expect(303);
    ann.get(&server, "/?after=100").says(&paths[0]).says(&paths[100]);
}

#[test]
fn a_game_is_discarded_by_its_player_and_only_by_resigning_where_it_counts() {
    let mut server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| Browser::signed_up(&server, name));
    let discard = |path: &str| format!("{path}/discard");
    let own = [("wordle", "random"), ("tic-tac-toe", "computer"), ("tic-tac-toe", "friend")];
    for path in own.map(|(game, mode)| ann.start(&server, game, &[("mode", mode)])) {
        bob.post(&server, &discard(&path), &[]).expect(403);
        assert_eq!(eight_at_once(|| ann.clone().post(&server, &discard(&path), &[])), [303; 8]);
    }
    let hosted = ann.start(&server, "hangman", &challenge("ox"));
    bob.join(&server, &hosted, "");
    ann.post(&server, &discard(&hosted), &[]).expect(303);
    server.kill_and_restart();
    ann.get(&server, "/").omits("/match/");
    bob.play_all(&server, &hosted, "o x");

    let duel = ann.start(&server, "connect-four", &[("mode", "friend")]);
    bob.join(&server, &duel, "");
    for path in [duel, ann.start(&server, "hangman", &DAILY)] {
        ann.post(&server, &discard(&path), &[]).expect(403).says("resign");
        ann.post(&server, &discard(&path), &[("resign", "")]).expect(303);
    }
    assert_eq!(server.results(), "ann connect-four lost, bob connect-four won, ann hangman lost");
}

#[test]
fn undo_is_offered_when_there_is_a_move_of_ones_own_and_after_the_end() {
    let server = Server::start(&[]);
    let mut ann = Browser::signed_up(&server, "Ann");
    let path = ann.start(&server, "tic-tac-toe", &[("first", "O")]);
    eventually(|| ann.get(&server, &path).body.contains("Ann (X) to move."));
    ann.get(&server, &path).says("disabled>Undo");

    let path = ann.start(&server, "tic-tac-toe", &[("mode", "screen")]);
    ann.play_all(&server, &path, "1 4 2 5 3");
    ann.get(&server, &path).says("\">Undo");
    ann.press(&server, &path, "op", "undo").expect(303);
    ann.get(&server, &path).says("This game has ended once");
    ann.press(&server, &path, "op", "resign").expect(303);
    ann.get(&server, &path).omits(">Undo");
    assert_eq!(server.results(), "ann tic-tac-toe won");
}

#[test]
fn an_undo_that_the_computers_reply_overtook_takes_back_both_moves_once() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    let path = ann.start(&server, "connect-four", &[("level", "easy")]);
    ann.play_all(&server, &path, "1 7");
    let undo = || ann.clone().post(&server, &path, &[("version", "3"), ("op", "undo")]);
    assert_eq!(eight_at_once(undo), [303, 409, 409, 409, 409, 409, 409, 409]);
    ann.get(&server, "/").says("2 moves");
}

#[test]
fn a_finished_game_can_be_reviewed_and_one_in_play_cannot() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    let path = ann.start(
        &server,
        "tic-tac-toe",
        &[("mode", "screen"), ("name", "Ann"), ("other", "<Bob>")],
    );
    let review = format!("{path}/review");
    ann.play_all(&server, &path, "1 4 2 5");
    ann.get(&server, &path).omits(&review);
    ann.get(&server, &review).expect(403);
    ann.play_all(&server, &path, "3");
    ann.get(&server, &path).says(&review);
    ann.get(&server, &review).says("&lt;Bob&gt; played 4, where 5 would have drawn.");

    let path = ann.start(&server, "hangman", &[]);
    ann.press(&server, &path, "op", "resign").expect(303);
    ann.get(&server, &path).omits("/review");
    ann.get(&server, &format!("{path}/review")).expect(403);
}

#[test]
fn a_list_is_drawn_as_its_language_is_written_and_what_it_lost_is_said() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    for (language, words, shown) in [
        ("he", "ילדים", r#"class="board tiles" dir="rtl""#),
        ("tr", "kitap", r#"class="board tiles" lang="tr""#),
        ("de", "größe", r#"class=" s" name="key" value="ß""#),
        (
            "",
            "lemon\n<b>\nfig",
            "skipped 2 entries: 1 not a word, such as &quot;&lt;b&gt;&quot;; 1 not a word of 5",
        ),
    ] {
        let path = ann.start(&server, "wordle", &[("language", language), ("words", words)]);
        ann.get(&server, &path).says(shown);
    }
}

#[test]
fn players_with_one_name_or_none_can_be_told_apart() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    let both = [("mode", "screen"), ("name", "Sam"), ("other", "Sam")];
    let path = ann.start(&server, "tic-tac-toe", &both);
    ann.play_all(&server, &path, "1 4 2 5 3");
    ann.get(&server, &path).says("Sam (X) won!");
    ann.get(&server, "/").says("Sam (X) and Sam (O)");
    ann.get(&server, &format!("{path}/review")).says("Sam (O) played 4");
    let path = ann.start(&server, "tic-tac-toe", &[("name", "")]);
    ann.get(&server, &path).says(">X</i><small").omits("<bdi>X");
}

#[test]
fn a_screen_reader_is_not_told_that_a_repeated_letter_is_missing() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    let path = ann.start(&server, "wordle", &[("words", "abide"), ("guesses", "speed")]);
    ann.play_all(&server, &path, "speed");
    ann.get(&server, &path).says("P not in the word, E elsewhere, E not in the word again");
}
