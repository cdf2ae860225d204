//! The pages, as plain forms.

use crate::client::{Browser, Server, eight_at_once};

#[test]
fn a_link_seats_the_first_friend_and_the_rest_watch() {
    let server = Server::start(&[]);
    let [mut ann, mut bob, mut cy] = [(); 3].map(|()| Browser::default());
    let path = ann.start(&server, "tic-tac-toe", &[("mode", "friend"), ("name", "Ann")]);
    let join = format!("{path}/join");
    ann.get(&server, &path).says("http-equiv=\"refresh\"");
    ann.post(&server, &join, &[("name", "Me")]).expect(303);
    bob.get(&server, &path).says("There is a seat for you");
    assert_eq!(eight_at_once(|| bob.clone().post(&server, &join, &[("name", "Bob")])), [303; 8]);
    cy.post(&server, &join, &[("name", "Cy")]).expect(403).says("The seat is taken");
    cy.press(&server, &path, "input", "5").expect(403);
    bob.press(&server, &path, "input", "5").expect(422).says("It is not your turn");
    ann.press(&server, &path, "input", "5").expect(303);
    bob.press(&server, &path, "op", "undo").expect(403);
    bob.press(&server, &path, "op", "restart").expect(403);
    cy.get(&server, &path).says("Bob (O) to move.").says("http-equiv=\"refresh\"");
    assert!(!cy.get(&server, "/").body.contains(&path));
    bob.get(&server, "/").says(&path);
}

#[test]
fn a_double_click_or_a_second_tab_plays_once() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    let path = ann.start(&server, "connect-four", &[("mode", "screen")]);
    let click = || ann.clone().post(&server, &path, &[("version", "0"), ("input", "4")]);
    assert_eq!(eight_at_once(click), [303, 409, 409, 409, 409, 409, 409, 409]);
    click().says("moved on").says("Column 4, from the bottom: R\"");
}

#[test]
fn the_host_of_a_word_cannot_guess_it() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    let challenge = |secret| [("mode", "challenge"), ("secret", secret)];
    ann.post(&server, "/play/wordle", &challenge("ox")).expect(422).says("five letters");
    let path = ann.start(&server, "hangman", &challenge("ice cream"));
    ann.post(&server, &format!("{path}/join"), &[]);
    ann.press(&server, &path, "input", "c").expect(403).says("opens on this computer only");
}

#[test]
fn a_bad_address_or_form_gets_a_page_that_says_so() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    ann.get(&server, "/match/0").expect(404).says("<p>There is no such match.");
    ann.get(&server, "/play/chess").expect(404).says("<h1>Not found");
    ann.get(&server, "/log-out").expect(405).says("<h1>");
    ann.post(&server, "/play/wordle", &[("mode", "blitz")]).expect(400).says("blitz");
    ann.post(&server, "/play/wordle", &[("mode", "friend")]).expect(422).says("no seat");
    let no_day = [("mode", "daily"), ("date", "2027-02-30")];
    ann.post(&server, "/play/wordle", &no_day).expect(422).says("no day 2027-02-30");
}
