//! The web app with its accounts and results in a Google Sheet.

#[allow(dead_code, reason = "the store's own tests use the rest")]
#[path = "../../crates/stores/src/sheets/fake.rs"]
mod fake;

use fake::{Fake, Fault};
use serde_json::json;

use crate::client::{Browser, PASSWORD, Server, eight_at_once, eventually};

fn serve(fake: &Fake) -> Server {
    serve_with(fake, &[])
}

fn serve_with(fake: &Fake, options: &[&str]) -> Server {
    let (sheet, key) = (format!("sheets:{}", fake::ID), fake.key_file());
    let store = ["--store", &sheet, "--key", key.to_str().unwrap(), "--sheets-api", &fake.url];
    Server::start(&[&store, options].concat())
}

#[test]
fn a_guest_signs_up_once_and_their_game_counts_once_in_the_sheet() {
    let fake = Fake::start();
    let (server, mut ann) = (serve(&fake), Browser::default());
    let path = ann.start(&server, "tic-tac-toe", &[("mode", "screen")]);
    assert_eq!(eight_at_once(|| ann.clone().sign_up(&server, "Ann")), [303; 8]);

    let mut phone = Browser::default();
    phone.log_in(&server, "ann@example.org", PASSWORD).expect(303);
    fake.state().faults.push_back((":batchUpdate", Fault::LostReply));
    phone.play_all(&server, &path, "1 4 2 5 3");
    phone.get(&server, "/statistics").says("<dt>Played</dt><dd>1</dd>");
    eventually(|| fake.state().faults.is_empty());
    let state = fake.state();
    assert_eq!(["Players", "Results"].map(|title| state.sheets[title].len()), [2, 2], "{state:?}");
    assert!(!format!("{state:?}").contains("argon2"));
}

#[test]
fn a_row_deleted_by_hand_leaves_its_address_a_clean_start() {
    let fake = Fake::start();
    let server = serve(&fake);
    let mut old = Browser::signed_up(&server, "Ann");
    let path = old.start(&server, "wordle", &[]);
    fake.state().sheets.get_mut("Players").unwrap()[1] = json!([]);
    Browser::signed_up(&server, "Ann").get(&server, "/").omits(&path);
    old.get(&server, "/").says("Your session has ended");
}

#[test]
fn a_sheet_that_fails_is_named_to_nobody_and_stops_no_game() {
    let fake = Fake::start();
    let server = serve(&fake);
    let mut ann = Browser::signed_up(&server, "Ann");
    fake.state().faults.push_back((":batchGet", Fault::Status(403)));
    Browser::default().sign_up(&server, "Bob").expect(500).omits(fake::ID).says(r#"value="Bob""#);

    let path = ann.start(&server, "hangman", &[]);
    fake.state().faults.push_back((":batchUpdate", Fault::Status(403)));
    ann.press(&server, &path, "op", "resign").expect(303);
    ann.get(&server, "/statistics").says("<dt>Lost</dt><dd>1</dd>");
}

#[test]
fn pages_read_no_sheet_and_outlast_a_spent_quota() {
    let fake = Fake::start();
    // The accounts are read again as often as matches are looked over.
    let server = serve_with(&fake, &["--expire", "1s"]);
    let mut class = ["Ann", "Bob", "Cy"].map(|name| Browser::signed_up(&server, name));
    fake.state().sheets.get_mut("Players").unwrap()[1][0] = json!("Annie");
    eventually(|| class[0].get(&server, "/").body.contains("Annie"));

    // A page that asked the sheet now would get one of these.
    fake.state().faults.extend((0..1_000).map(|_| (":batchGet", Fault::Status(403))));
    eventually(|| fake.state().faults.len() < 998);
    for (browser, name) in class.iter_mut().zip(["Annie", "Bob", "Cy"]) {
        browser.get(&server, "/").expect(200).says(name);
    }
}
