use std::collections::BTreeMap;

use crate::password;
use crate::tests::{account, email, join, result};
use parlour_players::{Outcome, Players};
use pretty_assertions::assert_eq;

use super::fake::{Fake, Fault, ID};
use super::*;

fn open(fake: &Fake) -> Result<Sheet, Error> {
    Sheet::open(&fake.url, ID, &fake.key_file())
}

pub(crate) fn players(fake: &Fake) -> Players<crate::Database> {
    let local = fake.folder.path().join("local");
    crate::open_remote(Box::new(open(fake).unwrap()), &local).unwrap()
}

fn holding(sheets: Value) -> Fake {
    let fake = Fake::start();
    fake.state().sheets = serde_json::from_value(sheets).unwrap();
    fake
}

fn strike(fake: &Fake, request: &'static str, faults: impl IntoIterator<Item = Fault>) {
    (fake.state().faults).extend(faults.into_iter().map(|fault| (request, fault)));
}

#[test]
fn version_1_is_what_is_written_and_reads_back() {
    let fixture = include_str!("../../../../tests/fixtures/sheet-v1.json");
    let fixture: BTreeMap<String, Vec<Value>> = serde_json::from_str(fixture).unwrap();
    let email = Email::parse("Zoe@example.org").unwrap();
    let zoe = [Account { email, earlier_wins: 7, ..account("Zoë") }];
    let mut results = [result(1, "Zoe", Outcome::Won), result(2, "Zoe", Outcome::Lost)];
    results[0].guesses = Some(4);

    let fake = Fake::start();
    let sheet = open(&fake).unwrap();
    sheet.add(&zoe).unwrap();
    sheet.record(&results).unwrap();
    assert_eq!(fake.state().sheets, fixture);
    assert_eq!(sheet.accounts().unwrap(), zoe);
    assert_eq!(sheet.results(&zoe[0].email).unwrap(), results);
    assert_eq!(fake.state().tokens_issued, 1);

    fake.state().sheets.get_mut("Results").unwrap()[1][6] = json!(2);
    let refusal = sheet.record(&results).unwrap_err().to_string();
    assert!(refusal.contains("newer parlour (format 2)"), "{refusal}");
}

#[test]
fn a_sheet_kept_by_hand_opens_as_it_is() {
    let rows = [
        json!(["Mary Jane", " MJ@example.org ", 12, "pays in cash"]),
        json!([]),
        json!(["Bob", "bob@example.org"]),
        json!(["no email yet"]),
        json!([42, "cy@example.org", "3"]),
        json!(["Di\u{1b}[2J", "di@example.org", "-"]),
        json!(["Bobby", "BOB@example.org", 99]),
    ];
    for top in [vec![], vec![json!(["Our club"]), json!(["Name", "Email", "Score"])]] {
        let before = [top, rows.to_vec()].concat();
        let fake = holding(json!({ "Players": before }));
        let players = players(&fake);
        join(&players, "Ed");
        let show = |a: &Account| format!("{} {} {}", a.name, a.email, a.earlier_wins);
        let expected = [
            "Mary Jane MJ@example.org 12",
            "Bob bob@example.org 0",
            "42 cy@example.org 3",
            r"Di\u{1b}[2J di@example.org 0",
            "Ed ed@example.org 0",
        ];
        assert_eq!(players.accounts().unwrap().iter().map(show).collect::<Vec<_>>(), expected);
        assert_eq!(fake.state().sheets["Players"][..before.len()], before);
    }
}

#[test]
fn a_busy_service_is_asked_again() {
    let fake = Fake::start();
    strike(&fake, "/token", [Fault::Status(503)]);
    strike(&fake, "appendCells", [429, 429, 500, 503, 429].map(Fault::Status));
    let players = players(&fake);
    let ann = join(&players, "Ann");
    assert_eq!(players.accounts(), Ok(vec![ann]));
    assert!(fake.state().faults.is_empty());
}

#[test]
fn a_lost_reply_doubles_nothing_and_removes_nobody_else() {
    let fake = Fake::start();
    for request in ["addSheet", "appendCells", "appendCells", "appendCells", ":batchClear"] {
        strike(&fake, request, [Fault::LostReply]);
    }
    let players = players(&fake);
    let (ann, bob) = (join(&players, "Ann"), join(&players, "Bob"));
    players.record(&[result(1, "Bob", Outcome::Won)]).unwrap();
    players.remove(&ann.email).unwrap();
    assert_eq!(players.accounts(), Ok(vec![bob]));
    let state = fake.state();
    assert!(state.faults.is_empty());
    assert_eq!(state.sheets.values().map(Vec::len).collect::<Vec<_>>(), [3, 2]);
}

#[test]
fn a_result_appended_twice_counts_once() {
    let row = rows::from_result(&result(1, "Ann", Outcome::Won));
    let fake = holding(json!({ "Results": [row, row] }));
    assert_eq!(open(&fake).unwrap().results(&email("Ann")).unwrap().len(), 1);
}

#[test]
fn the_first_of_two_sign_ups_wins_and_the_second_sets_no_password() {
    let fake = Fake::start();
    let players = players(&fake);
    strike(&fake, "appendCells", [Fault::Rival(json!(["Annie", "ANN@example.org"]))]);
    let second = password::sign_up(&players, account("Ann").name, email("Ann"), "open sesame");
    assert_eq!(second, Err(Error::Taken(email("Ann"))));
    assert_eq!(players.account(&email("Ann")).unwrap().name.as_str(), "Annie");
    assert_eq!(players.local().password_hash(&email("Ann")), Ok(None));
}

#[test]
fn a_password_stays_out_of_the_sheet_and_dies_with_its_row() {
    let fake = Fake::start();
    let players = players(&fake);
    (password::sign_up(&players, account("Ann").name, email("Ann"), "open sesame")).unwrap();
    let row = fake.state().sheets.get_mut("Players").unwrap().pop();
    assert_eq!(row, Some(json!(["Ann", "ann@example.org", 0])));
    join(&players, "Ann");
    assert_eq!(players.local().password_hash(&email("Ann")), Ok(None));
}

#[test]
fn a_result_outlasts_an_outage_and_a_restart() {
    let fake = Fake::start();
    let before = players(&fake);
    join(&before, "Ann");
    strike(&fake, "appendCells", [429; 10].map(Fault::Status));
    let refusal = before.record(&[result(1, "Ann", Outcome::Won)]).unwrap_err().to_string();
    assert!(refusal.contains("It is kept") && refusal.contains("429"), "{refusal}");
    drop(before);
    assert_eq!(players(&fake).retry(), Ok(1));
    assert_eq!(fake.state().sheets["Results"].len(), 2);
}

#[test]
fn a_mistake_in_the_set_up_is_named() {
    let fake = Fake::start();
    let assert_says = |opened: Result<Sheet, Error>, advice: &str| {
        let message = opened.unwrap_err().to_string();
        assert!(message.contains(advice), "{message}");
    };
    assert_says(Sheet::open(&fake.url, "other", &fake.key_file()), "Check the sheet's address");
    strike(&fake, ID, [Fault::Status(403)]);
    assert_says(open(&fake), "Share the sheet with robot@project.example");
    strike(&fake, "/token", [Fault::Status(400)]);
    assert_says(open(&fake), "Signing in as robot@project.example failed");
    std::fs::write(fake.key_file(), r#"{"type": "authorized_user"}"#).unwrap();
    assert_says(open(&fake), "key.json cannot be used as a service account's key file");
}

#[test]
fn a_sheet_is_named_by_its_id_or_its_address() {
    let address = "https://docs.google.com/spreadsheets/u/0/d/1aB-c_D/edit?gid=0#gid=0";
    assert_eq!([address, "sheets:1aB-c_D"].map(Sheet::id_in), [Some(ID); 2]);
    assert_eq!(["sheets:", "sheets:../x", "players.db"].map(Sheet::id_in), [None; 3]);
}

#[test]
fn a_row_starts_in_column_a_whatever_stands_above_it() {
    let fake = holding(json!({ "Players": [["name", "email"], [], ["", "ann@example.org"]] }));
    let players = players(&fake);
    join(&players, "Bob");
    assert_eq!(fake.state().sheets["Players"][3], json!(["Bob", "bob@example.org", 0]));
}

#[test]
fn a_quota_that_is_used_up_is_waited_out() {
    // In tests, a pause is 250 times as short.
    let (fake, minute) = (Fake::start(), std::time::Duration::from_secs(60) / 250);
    let players = players(&fake);
    fake.state().busy_until = Some(std::time::Instant::now() + minute);
    assert_eq!(players.accounts(), Ok(vec![]));
}
