//! `parlour players`, run as a user runs it.
#![cfg(feature = "cli")]

#[cfg(feature = "sheets")]
#[allow(dead_code, reason = "the unit tests use the rest")]
#[path = "../crates/stores/src/sheets/fake.rs"]
mod fake;
#[path = "support/name_server.rs"]
mod name_server;

use assert_cmd::cargo::cargo_bin_cmd;
use pretty_assertions::assert_eq;

/// A store of its own, and the options that lead to it.
struct Store {
    folder: tempfile::TempDir,
    options: Vec<String>,
}

impl Store {
    fn new() -> Self {
        Self::with(["--store", "players.db", "--no-dns"])
    }

    fn with<const N: usize>(options: [&str; N]) -> Self {
        Self { folder: tempfile::tempdir().unwrap(), options: options.map(String::from).into() }
    }

    /// The exit status, the output and the errors.
    fn run(&self, words: &str, input: &str) -> (i32, String, String) {
        let mut command = cargo_bin_cmd!("parlour");
        command.current_dir(&self.folder).arg("players").args(words.split(' ')).args(&self.options);
        let output = command.write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    }

    #[track_caller]
    fn does(&self, words: &str) -> String {
        let (status, output, errors) = self.run(words, "");
        assert_eq!(status, 0, "{errors}");
        output
    }

    #[track_caller]
    fn refuses(&self, words: &str, cause: &str) {
        let (status, output, errors) = self.run(words, "");
        assert!(status == 1 && output.is_empty() && errors.contains(cause), "{status} {errors}");
    }
}

fn add_list_and_remove(store: &Store) {
    assert_eq!(store.does("add Ann Ann@example.org"), "Added Ann <Ann@example.org>.\n");
    store.does("add 美咲 misaki@example.org");
    store.refuses("add Annie ANN@example.org", "already registered");
    store.refuses("add R2D2 r2@example.org", "2 to 12 letters");
    store.refuses("add Bob bob", "not an email address");
    assert_eq!(store.does("list"), "Ann   Ann@example.org\n美咲  misaki@example.org\n");
    assert_eq!(store.does("stats ann@example.org"), "Ann, Ann@example.org\nNo games yet.\n");
    store.does("remove ann@example.org");
    store.refuses("stats ann@example.org", "No player has the email ann@example.org");
}

#[test]
fn players_are_kept_in_a_file() {
    add_list_and_remove(&Store::new());
}

#[cfg(feature = "sheets")]
#[test]
fn players_are_kept_in_a_sheet() {
    let google = fake::Fake::start();
    let (sheet, key) = (format!("sheets:{}", fake::ID), google.key_file());
    let mut store = Store::with(["--no-dns", "--store", &sheet, "--local-store", "local.db"]);
    let access = ["--sheets-api", &google.url, "--key", key.to_str().unwrap()];
    store.options.extend(access.map(String::from));
    store.refuses("backup copy", "There is no store at local.db");
    add_list_and_remove(&store);
    assert_eq!(google.state().sheets["Players"][2][1], "misaki@example.org");
}

#[test]
fn only_adding_players_makes_a_store() {
    let store = Store::with(["--store", "typo/players.db", "--no-dns"]);
    let of_ann = ["stats", "remove", "password"].map(|action| format!("{action} ann@example.org"));
    for words in
        ["list", "export", "backup copy"].into_iter().chain(of_ann.iter().map(|words| &**words))
    {
        store.refuses(words, "There is no store at typo/players.db");
    }
    store.refuses("import missing.csv", "missing.csv");
    store.refuses("add Ann nonsense", "not an email");
    assert_eq!(std::fs::read_dir(&store.folder).unwrap().count(), 0);
}

#[test]
fn an_import_takes_the_good_rows_and_names_the_others() {
    let store = Store::new();
    store.does("add Ann ann@example.org");
    store.does("add Bob bob@example.org");
    let file = "Name;Email;Wins;Age\nAnn;ann@example.org\nRob;bob@example.org\nCy;cy@example.org;7\nDi;di\n";
    std::fs::write(store.folder.path().join("club.csv"), file).unwrap();
    let (status, output, errors) = store.run("import club.csv", "");
    assert_eq!((status, output.as_str()), (1, "1 added, 1 already there, 2 refused.\n"));
    assert_eq!(
        errors,
        "club.csv: only name, email and wins are read, not Age.\n\
         club.csv, line 3: bob@example.org is already registered.\n\
         club.csv, line 5: \"di\" is not an email address. An email looks like ann@example.org.\n\
         club.csv: names are from column 1 (Name), emails from column 2 (Email), and Connect Four \
         wins from column 3 (Wins).\n"
    );
    assert!(store.does("stats cy@example.org").contains("Connect Four includes 7 earlier wins."));
    store.refuses("import -", "is empty");
    store.refuses("import missing.csv", "Cannot read missing.csv");
}

#[test]
fn columns_in_doubt_import_nothing_until_they_are_named() {
    let (store, file) = (Store::new(), "Ann,Lee,ann@example.org\n");
    let (status, _, errors) = store.run("import -", file);
    assert!(status == 1 && errors.contains("--name-column. Nothing was imported."), "{errors}");
    assert!(store.run("import - --name-column 4", file).2.contains("Choose column 1, 2 or 3."));
    let said = "-: names are from column 1, emails from column 3, and no wins were read.\n";
    assert_eq!(store.run("import - --name-column 1", file).2, said);
    let file = "Our club\nWho;Parent;Own;Points\nBob;mum@example.org;bob@example.org;4\n";
    assert_eq!(
        store.run("import - --name-column who --email-column Own --wins-column 4", file).0,
        0
    );
    assert_eq!(
        store.does("export"),
        "name,email,wins\nAnn,ann@example.org,0\nBob,bob@example.org,4\n"
    );
}

#[cfg(feature = "sheets")]
#[test]
fn signing_in_to_google_goes_through_the_proxy() {
    use std::io::BufRead;

    let (google, proxy) =
        (fake::Fake::start(), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let (own, key) = (
        google.url.replace("http:", "https:"),
        std::fs::read_to_string(google.key_file()).unwrap(),
    );
    std::fs::write(google.key_file(), key.replace(&google.url, &own)).unwrap();
    let mut command = cargo_bin_cmd!();
    command.env_clear().env("HTTPS_PROXY", format!("http://{}", proxy.local_addr().unwrap()));
    command
        .args(["players", "list", "--store", "sheets:a", "--sheets-api", &own, "--key"])
        .arg(google.key_file());
    let (sender, asked) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let first_line = |stream| std::io::BufReader::new(stream).lines().next().unwrap().unwrap();
        proxy.incoming().flatten().try_for_each(|stream| sender.send(first_line(stream)))
    });
    command.arg("--local-store").arg(google.folder.path().join("local")).assert().code(1);
    // No other request is made before there is a token.
    assert_eq!(asked.try_recv(), Ok(format!("CONNECT {} HTTP/1.1", &own["https://".len()..])));
}

#[test]
fn an_export_holds_no_formula_and_imports_back_unchanged() {
    let (first, second) = (Store::new(), Store::new());
    first.run("import -", "Zoë,=1+1@example.org,3\nBob,'bob@example.org\n");
    let export = first.does("export");
    assert_eq!(export, "name,email,wins\nZoë,'=1+1@example.org,3\nBob,''bob@example.org,0\n");
    assert_eq!(second.run("import -", &export).0, 0);
    assert_eq!((second.does("export"), second.does("list")), (export, first.does("list")));
}

#[test]
fn a_password_is_read_from_a_pipe_and_stored_as_a_hash() {
    use argon2::password_hash::{PasswordVerifier, phc::PasswordHash};

    let store = Store::new();
    store.does("add Ann ann@example.org");
    store.refuses("password ann@example.org", "8 to 128 characters");
    assert_eq!(store.run("password ann@example.org", "open sesame\r\nmore\n").0, 0);
    let file = rusqlite::Connection::open(store.folder.path().join("players.db")).unwrap();
    let hash: String = file.query_one("SELECT hash FROM passwords", [], |row| row.get(0)).unwrap();
    let hash = PasswordHash::new(&hash).unwrap();
    assert!(argon2::Argon2::default().verify_password(b"open sesame", &hash).is_ok());
}

#[test]
fn a_domain_needs_a_mail_server_or_an_address() {
    let store = Store::with(["--store", "players.db", "--name-server", &name_server::start()]);
    for domain in ["mail", "bücher", "four", "six"] {
        store.does(&format!("add Ann ann@{domain}.example.org"));
    }
    store.refuses("add Ann ann@missing.example.org", "missing.example.org does not exist");
    store.refuses("add Ann ann@ab--cd.example.org", "does not receive email");
    store.refuses("add Ann ann@null.example.org", "does not receive email");
    store.refuses("add Ann ann@bare.example.org", "does not receive email");
    store.does("add Ann ann@missing.example.org --no-dns");

    let (_, _, errors) = store.run("import -", "Bob,bob@mail.example.org\nCy,cy@null.example.org");
    assert!(errors.starts_with("-, line 2: The domain null.example.org"), "{errors}");
}

#[test]
fn a_name_server_that_fails_or_says_nothing_stops_nobody() {
    let store = Store::with(["--store", "players.db", "--name-server", &name_server::start()]);
    store.does("add Ann ann@failing.example.org");
    store.does("add Ann ann@silent.example.org");
}
