//! What a form says of its mistakes.

use crate::client::{Browser, PASSWORD, Server};
use crate::name_server;

#[test]
fn signing_up_names_every_mistake_by_its_field_and_keeps_the_text() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    let form = |email| [("name", "R2D2"), ("email", email), ("password", "short")];
    ann.post(&server, "/sign-up", &form("ann@"))
        .expect(422)
        .faults("name", "has a digit")
        .faults("email", "is not an email address")
        .faults("password", "8 to 128 characters")
        .says(r#"value="R2D2""#)
        .says(r#"value="ann@""#);
    Browser::signed_up(&server, "Ann");
    ann.post(&server, "/sign-up", &form("ann@example.org")).faults("email", "already registered");
    ann.log_in(&server, "ann@", "").faults("email", "is not an email address");
}

#[test]
fn signing_up_asks_a_name_server_about_the_domain() {
    let server = Server::start(&["--name-server", &name_server::start()]);
    let sign_up = |name: &str, domain| {
        let email = format!("ann@{domain}.example.org");
        let form = [("name", name), ("email", &email), ("password", PASSWORD)];
        Browser::default().post(&server, "/sign-up", &form)
    };
    sign_up("Ann", "missing").expect(422).faults("email", "does not exist");
    sign_up("A", "null").faults("email", "does not receive email").faults("name", "too short");
    for domain in ["mail", "failing", "silent"] {
        sign_up("Ann", domain).expect(303);
    }
}

#[test]
fn a_bad_value_for_a_game_is_explained_to_a_player_by_its_field() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    for (game, field, value, sentence) in [
        ("connect-four", "line", "9", "9 in a row do not fit"),
        ("connect-four", "level", "genius", "There is no level"),
        ("connect-four", "first", "Z", "Nobody plays"),
        ("tic-tac-toe", "grid", "XX./...", "For another size, change the house rules."),
        ("tic-tac-toe", "grid", "XXX/.../...", "No game reaches this grid"),
        ("wordle", "length", "9", "The bundled lists have words of 4 to 7 letters."),
        ("wordle", "words", "ox", "The word list has no word of five letters."),
        ("wordle", "guesses", "123", "The word list has no usable word."),
        ("hangman", "chances", "0", "A game needs at least one chance."),
    ] {
        let page = ann.post(&server, &format!("/play/{game}"), &[(field, value)]);
        page.faults(field, sentence).omits("option &quot;").omits("options &quot;");
    }
    let several = [("name", "\u{1b}"), ("width", "wide"), ("height", "2")];
    ann.post(&server, "/play/connect-four", &several)
        .expect(422)
        .faults("name", "A name is one line")
        .faults("width", "is not a whole number")
        .faults("height", "2 is not between 3 and 15.");
}

#[test]
fn a_language_is_chosen_by_its_name() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    ann.get(&server, "/play/wordle").says(r#"<option value="es">Spanish</option>"#).omits("Thai");
    ann.post(&server, "/play/wordle", &[("language", "pt-BR")])
        .expect(422)
        .says(r#"<option value="pt" selected>Portuguese</option>"#);
}

#[test]
fn a_word_for_a_friend_is_one_that_they_can_find() {
    let (server, mut ann) = (Server::start(&[]), Browser::default());
    let mut set = |game: &str, secret, anyway| {
        let form = [("mode", "challenge"), ("secret", secret), ("anyway", anyway)];
        ann.post(&server, &format!("/play/{game}"), &form)
    };
    set("wordle", "", "").faults("secret", "Type the word");
    set("wordle", "crnae", "")
        .expect(422)
        .faults("secret", "not in the word list")
        .says("Use it anyway");
    set("wordle", "crnea", "crnae").expect(422);
    set("wordle", "crnae", "crnae").expect(303);
    set("wordle", "bären", "bären").faults("secret", "not on the keyboard").omits("Use it anyway");
    set("hangman", "straße", "").faults("secret", "not on the keyboard");
    set("hangman", "r2d2", "").faults("secret", "A word is 1 to");
    set("hangman", "café au lait", "").expect(303);
    let both = [("mode", "challenge"), ("secret", "a1"), ("chances", "0")];
    ann.post(&server, "/play/wordle", &both)
        .faults("secret", "A word is")
        .faults("chances", "between");
}
