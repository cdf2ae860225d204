//! A word that is set for a friend stays whole, and is not given away.

use crate::client::{Browser, Server};

fn set<'a>(secret: &'a str, more: &[(&'a str, &'a str)]) -> Vec<(&'a str, &'a str)> {
    [&[("mode", "challenge"), ("secret", secret)], more].concat()
}

#[test]
fn a_word_that_is_alone_in_its_list_is_given_away_by_neither_hint_nor_keys() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = [(); 2].map(|()| Browser::default());
    let (list, spanish, anyway) = (("words", "cañón"), ("language", "es"), ("anyway", "cañón"));
    for game in ["wordle", "hangman"] {
        let page = format!("/play/{game}");
        ann.post(&server, &page, &set("cañón", &[list, anyway]))
            .faults("secret", "keyboard would give")
            .omits("Use it anyway");
        ann.post(&server, &page, &set("cañón", &[list, spanish]))
            .faults("secret", "fewer than 10 words")
            .says("Use it anyway");
        let path = ann.start(&server, game, &set("cañón", &[list, spanish, anyway]));
        bob.join(&server, &path, "Bob");
        bob.get(&server, &path).omits(">Hint<").omits("ó").says("value=\"w\"");
        bob.press(&server, &path, "op", "hint").expect(403).omits("cañón");
        bob.press(&server, &path, "op", "resign").expect(303);
        assert_eq!(bob.press(&server, &path, "op", "restart").location(), page);
    }
}

#[test]
fn a_word_with_no_list_leads_on_to_the_choice_of_another_game() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = [(); 2].map(|()| Browser::default());
    let path = ann.start(&server, "hangman", &set("cañón", &[("language", "es")]));
    bob.join(&server, &path, "Bob");
    bob.press(&server, &path, "op", "resign").expect(303);
    assert_eq!(bob.press(&server, &path, "op", "restart").location(), "/play/hangman");
}

#[test]
fn what_a_hosts_list_lost_is_said_to_the_host_alone() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = [(); 2].map(|()| Browser::default());
    let words = "Paris ample brave cider dwell eagle flint grape house ivory".replace(' ', "\n");
    let path = ann.start(&server, "wordle", &set("paris", &[("words", &words)]));
    ann.get(&server, &path).says("such as &quot;Paris");
    bob.join(&server, &path, "Bob");
    bob.get(&server, &path).omits("Paris").says(">Hint<");
}

#[test]
fn a_long_phrase_is_whole_or_refused() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = [(); 2].map(|()| Browser::default());
    let phrase = "the quick brown fox jumps over the lazy dog";
    ann.get(&server, "/play/hangman").omits("maxlength");
    ann.post(&server, "/play/hangman", &set(&phrase.repeat(2), &[])).faults("secret", "1 to 64");
    let path = ann.start(&server, "hangman", &set(phrase, &[("whole-word", "on")]));
    bob.join(&server, &path, "Bob");
    bob.press(&server, &path, "typed", &format!("{phrase}!")).expect(422).says("lazy dog!\"");
    bob.press(&server, &path, "typed", phrase).expect(303);
    bob.get(&server, &path).says("Bob won!");
}
