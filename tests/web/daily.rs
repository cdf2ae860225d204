//! A day's word is one game for each player, however it is chosen.

use crate::client::{Browser, PASSWORD, Server, eight_at_once};

const KEPT: &str = "You have already begun this word, so it keeps its rules.";

fn daily<'a>(rules: &[(&'a str, &'a str)]) -> Vec<(&'a str, &'a str)> {
    [&[("mode", "daily"), ("date", "2027-01-31")], rules].concat()
}

#[test]
fn a_second_time_it_is_the_game_in_play_or_its_result() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    ann.get(&server, "/");
    assert_eq!(eight_at_once(|| ann.clone().post(&server, "/play/wordle", &daily(&[]))), [303; 8]);
    let path = ann.start(&server, "wordle", &[("mode", "daily"), ("date", "2027-1-31")]);
    assert_eq!(ann.matches(&server), [&*path]);
    ann.press(&server, &path, "op", "resign").expect(303);
    ann.press(&server, &path, "op", "restart").expect(303);
    assert_eq!(ann.start(&server, "wordle", &daily(&[])), path);
    ann.get(&server, &path).says("Wordle 2027-01-31 X/6");

    let others = [
        ann.start(&server, "hangman", &daily(&[])),
        Browser::default().start(&server, "wordle", &daily(&[])),
        ann.start(&server, "wordle", &[("mode", "daily"), ("date", "2027-02-01")]),
        ann.start(&server, "wordle", &daily(&[("length", "6")])),
        ann.start(&server, "wordle", &daily(&[("words", "crane")])),
    ];
    assert!(others.iter().all(|other| !other.starts_with(&path)));
}

#[test]
fn its_rules_can_be_changed_until_the_first_guess() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    let usual = ann.start(&server, "wordle", &daily(&[]));
    let hard = ann.start(&server, "wordle", &daily(&[("hard", "on")]));
    assert_eq!(hard, usual);
    ann.get(&server, &hard).says("2027-01-31 · Hard mode").omits(KEPT);
    ann.play_all(&server, &hard, "salet");
    assert_eq!(ann.start(&server, "wordle", &daily(&[("hard", "on")])), hard);
    let refused = ann.start(&server, "wordle", &daily(&[("chances", "9")]));
    ann.get(&server, &refused).says("2027-01-31 · Hard mode").says(KEPT);
    assert_eq!(ann.matches(&server), [hard]);
}

#[test]
fn from_ones_own_list_it_is_one_game_too_and_is_not_shared_by_its_date() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    for list in ["words", "guesses"] {
        let path = ann.start(&server, "wordle", &daily(&[(list, "aahed\nzymic")]));
        ann.press(&server, &path, "op", "resign").expect(303);
        assert_eq!(ann.start(&server, "wordle", &daily(&[(list, "ZYMIC, aahed")])), path);
        ann.get(&server, &path).says("Wordle X/6");
    }
}

#[test]
fn other_guesses_give_no_second_try_at_the_real_word() {
    let server = Server::start(&[]);
    let (usual, more) = (daily(&[]), daily(&[("guesses", "zzzzz")]));
    for (first, second) in [(&usual, &more), (&more, &usual)] {
        let mut ann = Browser::default();
        let path = ann.start(&server, "wordle", first);
        ann.press(&server, &path, "op", "resign").expect(303);
        let again = ann.start(&server, "wordle", second);
        ann.get(&server, &again).says("You resigned.").says(KEPT);
    }
}

#[test]
fn where_two_games_of_it_cannot_be_one_no_ending_is_lost_or_made_up() {
    for (as_member, games, results) in
        [("", 1, "ann wordle won 7"), ("zymic", 2, ""), ("WORD", 2, "ann wordle won 1")]
    {
        let server = Server::start(&[]);
        let (mut laptop, mut phone) = (Browser::signed_up(&server, "Ann"), Browser::default());
        let other = phone.start(&server, "wordle", &daily(&[("chances", "10")]));
        let word = server.secret(&other);
        phone.play_all(&server, &other, &("aahed ".repeat(6) + &word));
        let own = laptop.start(&server, "wordle", &daily(&[]));
        if !as_member.is_empty() {
            laptop.play_all(&server, &own, &as_member.replace("WORD", &word));
        }
        phone.log_in(&server, "ann@example.org", PASSWORD).expect(303);
        phone.post(&server, "/guest-games", &[("mine", "")]).expect(303);
        laptop.get(&server, "/").says("7 moves").says("Ann won!").omits("resigned");
        assert_eq!((laptop.matches(&server).len(), &*server.results()), (games, results));
    }
}

#[test]
fn begun_on_two_devices_it_becomes_one_game_with_every_guess() {
    for (as_member, as_guest, afterwards, result) in [
        ("aahed zymic", "", "WORD", "won 3"),
        ("aahed zymic", "WORD", "", "won 3"),
        ("aahed", "aahed zymic", "WORD", "won 3"),
        ("", "aahed zymic", "WORD", "won 3"),
        ("aahed WORD", "zymic", "", "won 2"),
        ("aahed", "RESIGN", "", "lost 1"),
    ] {
        let server = Server::start(&[]);
        let (mut laptop, mut phone) = (Browser::signed_up(&server, "Ann"), Browser::default());
        let play = |who: &mut Browser, path: &str, guesses: &str| {
            for guess in guesses.split_whitespace() {
                match guess {
                    "RESIGN" => drop(who.press(&server, path, "op", "resign").expect(303)),
                    "WORD" => who.play_all(&server, path, &server.secret(path)),
                    _ => who.play_all(&server, path, guess),
                }
            }
        };
        let own = laptop.start(&server, "wordle", &daily(&[]));
        play(&mut laptop, &own, as_member);
        let other = phone.start(&server, "wordle", &daily(&[]));
        play(&mut phone, &other, as_guest);

        phone.log_in(&server, "ann@example.org", PASSWORD).expect(303);
        let yes = [("mine", ""), ("back", &other["/match/".len()..])];
        assert_eq!(phone.post(&server, "/guest-games", &yes).location(), own);
        assert_eq!(phone.matches(&server), [&*own]);
        play(&mut phone, &own, afterwards);
        assert_eq!(server.results(), format!("ann wordle {result}"), "{as_member}, {as_guest}");
    }
}
