//! What people do to the store's file, while it is served and afterwards.

use std::fs;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::json;

use crate::client::{Answer, Browser, PASSWORD, Server};

fn sign_up(server: &Server, number: usize) -> Answer {
    let email = format!("p{number}@example.org");
    Browser::default().post(
        server,
        "/sign-up",
        &[("name", "Ann"), ("email", &email), ("password", "open sesame")],
    )
}

fn players_in(store: &Path) -> usize {
    if !store.exists() {
        return 0;
    }
    let listed =
        cargo_bin_cmd!().args(["players", "list", "--store"]).arg(store).assert().success();
    listed.get_output().stdout.iter().filter(|&&byte| byte == b'\n').count()
}

#[test]
fn after_a_clean_stop_the_file_alone_is_whole() {
    let mut server = Server::start(&[]);
    // While another program has the file open, closing it does not empty the log.
    let other = server.store();
    other.query_one("SELECT count(*) FROM players", [], |_| Ok(())).unwrap();
    (0..15).for_each(|number| drop(sign_up(&server, number).expect(303)));
    assert!(server.stop());
    let copy = server.store_path().with_file_name("copy");
    fs::copy(server.store_path(), &copy).unwrap();
    assert_eq!(players_in(&copy), 15);
}

#[test]
fn a_backup_is_whole_while_the_store_is_served_and_replaces_nothing() {
    let server = Server::start(&[]);
    (0..3).for_each(|number| drop(sign_up(&server, number).expect(303)));
    let copy = server.store_path().with_file_name("copy");
    let back_up = |to: &Path| server.command(&["players", "backup", to.to_str().unwrap()]).assert();
    back_up(&copy).success();
    sign_up(&server, 3).expect(303);
    back_up(&copy).code(1);
    back_up(&server.store_path()).code(1);
    assert_eq!([players_in(&copy), players_in(&server.store_path())], [3, 4]);
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&copy.metadata().unwrap()) & 0o777, 0o600);
    let mut of_nothing = cargo_bin_cmd!();
    of_nothing
        .args(["players", "backup", "new", "--store", "gone"])
        .current_dir(copy.parent().unwrap())
        .assert()
        .code(1);
}

#[test]
fn once_the_file_is_gone_nothing_is_acknowledged() {
    type Change = fn(&Path, &Path) -> std::io::Result<()>;
    // Each with the players that the path, and the other file, must then have.
    let changes: [(Change, [usize; 2]); 5] = [
        (|store, _| fs::remove_file(store), [0, 1]),
        (|store, other| fs::rename(store, other), [0, 2]),
        (|store, other| fs::rename(other, store), [1, 0]),
        (|store, other| fs::copy(other, store).map(drop), [1, 1]),
        (|store, _| fs::remove_file(store.with_file_name("store-wal")), [2, 1]),
    ];
    for (number, (change, players)) in changes.into_iter().enumerate() {
        let mut server = Server::start(&[]);
        let (store, other) = (server.store_path(), server.store_path().with_file_name("other"));
        sign_up(&server, 0).expect(303);
        server.command(&["players", "backup", other.to_str().unwrap()]).assert().success();
        sign_up(&server, 1).expect(303);
        let game = server.open(json!({ "game": "tic-tac-toe" }));
        change(&store, &other).unwrap();
        if number < 4 {
            // Another program would otherwise write into the log of the file that has gone.
            let added =
                server.command(&["players", "add", "Zed", "z@example.org"]).output().unwrap();
            assert!(
                String::from_utf8(added.stderr).unwrap().contains("Stop that server"),
                "{number}"
            );
        }
        server.play(&game, 0, "5").refused(503, "not-stored").says("deleted or replaced");
        sign_up(&server, 2).expect(503).says("deleted or replaced");
        server.get("/api/health").refused(503, "not-stored");
        assert_eq!(server.view(&game)["history"], json!([]));
        assert_eq!(server.log().matches("deleted or replaced").count(), 1);
        assert!(!server.stop());
        assert_eq!([players_in(&store), players_in(&other)], players, "change {number}");
    }
}

#[test]
fn a_second_server_is_refused_by_any_name() {
    let server = Server::start(&[]);
    let [soft, hard] = ["soft", "hard"].map(|name| server.store_path().with_file_name(name));
    std::os::unix::fs::symlink(server.store_path(), &soft).unwrap();
    fs::hard_link(server.store_path(), &hard).unwrap();
    for link in [Some(soft), Some(hard).filter(|_| cfg!(target_os = "linux"))].into_iter().flatten()
    {
        let mut second = cargo_bin_cmd!();
        second
            .args(["serve", "--port", "0", "--store"])
            .arg(link)
            .timeout(std::time::Duration::from_secs(20));
        let complaint = String::from_utf8(second.output().unwrap().stderr).unwrap();
        assert!(complaint.contains("is being served already"), "{complaint}");
    }
    server.open(json!({ "game": "hangman" }));
}

#[test]
fn on_a_full_disk_the_server_says_so_until_there_is_room_again() {
    let server = Server::with_limit("-f 1000");
    let mut ann = Browser::signed_up(&server, "Ann");
    server.get("/api/health").expect(204);
    assert!((0..500).any(|_| server.try_open(&json!({ "game": "hangman" })).status == 503));
    server.get("/api/health").refused(503, "not-stored");
    let logins = (0..9).map(|_| ann.log_in(&server, "ann@example.org", PASSWORD).status);
    assert_eq!(logins.max(), Some(503));

    // Emptying the write-ahead log makes room.
    server.store().query_one("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(())).unwrap();
    server.get("/api/health").expect(204);
    ann.log_in(&server, "ann@example.org", PASSWORD).expect(303);
}
