use std::fs;

use crate::password;
use crate::tests::{account, email, join, result};
use parlour_players::{Account, LocalStore, Outcome, Queue, Store};

use super::*;

const VERSION_1: &[u8] = include_bytes!("../../../../tests/fixtures/store-v1.sqlite");
const VERSION_2: &[u8] = include_bytes!("../../../../tests/fixtures/store-v2.sqlite");
const VERSION_3: &[u8] = include_bytes!("../../../../tests/fixtures/store-v3.sqlite");

/// Checks that opening is refused with the file's name and `reason`, and changes nothing.
fn assert_refused(reason: &str, make: impl FnOnce(&Path)) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.db");
    make(&path);
    let files = || fs::read_dir(folder.path()).unwrap().count();
    let before = (fs::read(&path).unwrap(), files());
    let message = Database::open(&path).unwrap_err().to_string();
    assert!(message.contains(&format!("mine.db {reason}")), "{message}");
    assert!((fs::read(&path).unwrap(), files()) == before);
}

fn sql(path: &Path, sql: &str) -> Connection {
    let connection = Connection::open(path).unwrap();
    connection.execute_batch(sql).unwrap();
    connection
}

#[test]
fn a_foreign_file_is_refused_and_left_alone() {
    const FOREIGN: &str = "is not a parlour store";
    const LOGGED: &str = "PRAGMA journal_mode = wal; CREATE TABLE players (name)";
    assert_refused(FOREIGN, |path| fs::write(path, "\n").unwrap());
    assert_refused(FOREIGN, |path| fs::write(path, "name,email\n").unwrap());
    assert_refused(FOREIGN, |path| drop(sql(path, "CREATE TABLE notes (x)")));
    assert_refused(FOREIGN, |path| drop(sql(path, LOGGED)));
    assert_refused(FOREIGN, |path| {
        sql(path, LOGGED).set_db_config(LEAVE_LOG, true).unwrap();
    });
}

#[test]
fn a_damaged_file_is_refused_and_left_alone() {
    assert_refused("is damaged", |path| {
        fs::write(path, &VERSION_1[..VERSION_1.len() / 2]).unwrap();
    });
    assert_refused("is damaged", |path| {
        let mut bytes = VERSION_1.to_vec();
        bytes[4096..8192].fill(0xff);
        fs::write(path, bytes).unwrap();
    });
}

#[test]
fn a_newer_file_is_refused_and_left_alone() {
    assert_refused("was written by a newer parlour (format 99)", |path| {
        fs::write(path, VERSION_1).unwrap();
        sql(path, "PRAGMA user_version = 99");
    });
}

#[test]
fn a_file_of_every_version_opens_whole() {
    assert_opens_whole(VERSION_1, None, &[]);
    assert_opens_whole(VERSION_2, Some("cy@example.org"), &[]);
    assert_opens_whole(VERSION_3, Some("cy@example.org"), &[None, Some(email("Bob"))]);
}

fn assert_opens_whole(
    bytes: &[u8],
    removed: Option<&str>,
    other_seats: &[Option<parlour_players::Email>],
) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("players");
    fs::write(&path, bytes).unwrap();
    let players = crate::open(&path).unwrap();
    let file = players.local();

    let zoe = Account { email: email("Zoe"), earlier_wins: 7, ..account("Zoë") };
    assert_eq!(file.accounts(), Ok(vec![zoe.clone(), account("Bob")]));
    let mut won = result(1, "Zoe", Outcome::Won);
    won.guesses = Some(4);
    assert_eq!(file.results(&zoe.email), Ok(vec![won]));
    assert_eq!(
        QueueFile::at(file.path().to_owned()).waiting(),
        Ok(vec![result(2, "Bob", Outcome::Lost)])
    );
    let kept = file.kept(9).unwrap().remove(0);
    assert_eq!(kept.emails, [&[Some(zoe.email.clone()), None], other_seats].concat());
    let game = parlour_engine::Catalog::standard().load(&kept.save).unwrap();
    assert_eq!((game.info().name, game.view().history), ("connect-four", vec!["4".into()]));
    assert_eq!(password::verify(&players, &email("Zoe"), "open sesame"), Ok(Some(zoe)));
    let web = "SELECT id, email FROM web_matches, web_sessions";
    let web: (String, String) = (rusqlite::Connection::open(file.path()).unwrap())
        .query_one(web, [], |row| row.try_into())
        .unwrap();
    assert_eq!(web, ("match".into(), "zoe@example.org".into()));
    let select = "SELECT group_concat(email) FROM removed_accounts";
    assert_eq!(
        file.read(|db| db.query_one(select, [], |row| row.get(0))),
        Ok(removed.map(str::to_owned))
    );
}

#[cfg(unix)]
#[test]
fn a_new_file_is_private() {
    use std::os::unix::fs::MetadataExt;
    let folder = tempfile::tempdir().unwrap();
    let file = Database::open(&folder.path().join("new/folder/players")).unwrap();
    assert_eq!(file.path().metadata().unwrap().mode() & 0o777, 0o600);
}

#[test]
fn a_result_that_meets_a_locked_file_is_recorded_by_the_next_run() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("players");
    let players = crate::open(&path).unwrap();
    let ann = join(&players, "Ann");
    (players.local().read(|db| db.busy_timeout(Duration::ZERO))).unwrap();

    let lock = sql(&path, "BEGIN IMMEDIATE");
    let game = [result(1, "Ann", Outcome::Won)];
    let message = players.record(&game).unwrap_err().to_string();
    assert!(message.contains("It is kept") && message.contains("is locked"), "{message}");
    assert_eq!(players.statistics(&ann).unwrap().game("wordle").won, 1);
    drop((lock, players));

    let players = crate::open(&path).unwrap();
    assert_eq!((players.retry(), players.retry()), (Ok(1), Ok(0)));
    assert_eq!(players.local().results(&ann.email).unwrap(), game);
}

#[test]
fn a_result_waits_in_memory_when_no_file_can_be_written() {
    let folder = tempfile::tempdir().unwrap();
    let players = crate::open(&folder.path().join("players")).unwrap();
    join(&players, "Ann");
    fs::create_dir(players.local().beside("-waiting")).unwrap();
    let read_only = |on: bool| players.local().read(|db| db.pragma_update(None, "query_only", on));

    read_only(true).unwrap();
    let refusal = players.record(&[result(1, "Ann", Outcome::Won)]).unwrap_err();
    assert!(refusal.to_string().contains("is lost if parlour ends first"));
    read_only(false).unwrap();
    assert_eq!(players.retry(), Ok(1));
}

#[test]
fn a_file_that_becomes_damaged_takes_no_more_writes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("players");
    let file = Database::open(&path).unwrap();
    file.add(&[account("Ann")]).unwrap();
    file.settle().unwrap();
    let mut bytes = std::fs::read(&path).unwrap();
    let last_page = bytes.len() - 4096;
    bytes[last_page..].fill(0xff);
    std::fs::write(&path, &bytes).unwrap();
    for refusal in [file.examine(), file.add(&[account("Bob")]).map(drop)] {
        assert!(refusal.unwrap_err().to_string().contains("has become damaged"));
    }
    drop(file);
    assert!(std::fs::read(&path).unwrap() == bytes);
}

#[test]
fn every_connection_syncs_through_the_drives_cache() {
    let folder = tempfile::tempdir().unwrap();
    let file = Database::open(&folder.path().join("players")).unwrap();
    for file in [&file.connect().unwrap(), &file] {
        assert_eq!(
            file.read(|db| db.pragma_query_value(None, "fullfsync", |row| row.get(0))),
            Ok(true)
        );
    }
}
