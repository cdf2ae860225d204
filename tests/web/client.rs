//! A server of the test's own, and just enough HTTP to talk to it.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(60);

pub struct Server {
    pub process: Child,
    pub address: String,
    folder: TempDir,
}

/// On a SQLite file and with no DNS, unless the arguments name a store or a name server.
fn parlour(folder: &TempDir, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    let file = if arguments.contains(&"--store") { "--local-store" } else { "--store" };
    command.args(arguments).arg(file).arg(folder.path().join("store"));
    command.args((!arguments.contains(&"--name-server")).then_some("--no-dns"));
    command
}

fn launch(folder: &TempDir, options: &[&str]) -> (Child, String) {
    launch_with(folder, &mut parlour(folder, &[&["serve", "--port", "0"], options].concat()))
}

fn launch_with(folder: &TempDir, command: &mut Command) -> (Child, String) {
    let log = std::fs::File::create(folder.path().join("log")).unwrap();
    let mut process = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
    let mut line = String::new();
    BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
    (process, line.trim().split_once("http://").expect("a URL").1.to_owned())
}

impl Server {
    pub fn start(options: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let (process, address) = launch(&folder, options);
        Self { process, address, folder }
    }

    /// Under a `ulimit`, such as `-n 100`. A write past `-f` fails as on a full disk.
    #[cfg(unix)]
    pub fn with_limit(limit: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let (serve, mut shell) = (parlour(&folder, &["serve", "--port", "0"]), Command::new("sh"));
        shell.args(["-c", &format!(r#"trap '' XFSZ; ulimit {limit}; exec "$0" "$@""#)]);
        let (process, address) =
            launch_with(&folder, shell.arg(serve.get_program()).args(serve.get_args()));
        Self { process, address, folder }
    }

    /// What it has said on stderr.
    pub fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// Asks it to stop, and tells whether it did so without complaint.
    #[cfg(unix)]
    pub fn stop(&mut self) -> bool {
        Command::new("sh").args(["-c", &format!("kill {}", self.process.id())]).status().unwrap();
        self.process.wait().unwrap().success()
    }

    pub fn kill_and_restart(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
        (self.process, self.address) = launch(&self.folder, &[]);
    }

    /// Makes every match older, as if the server had been away.
    pub fn pass_days(&mut self, days: u32) {
        let age = "UPDATE web_matches SET touched = touched - ? * 86400";
        self.store().execute(age, [days]).unwrap();
        self.kill_and_restart();
    }

    /// Reads a match's word from the store, as no browser can.
    pub fn secret(&self, path: &str) -> String {
        let select = "SELECT state ->> 'save' FROM web_matches WHERE '/match/' || id = ?";
        let save: String = self.store().query_one(select, [path], |row| row.get(0)).unwrap();
        save.lines().find_map(|line| line.strip_prefix("option secret ")).unwrap().to_owned()
    }

    /// Another command on the same store.
    pub fn command(&self, arguments: &[&str]) -> assert_cmd::Command {
        let mut command = assert_cmd::Command::from_std(parlour(&self.folder, arguments));
        command.timeout(PATIENCE);
        command
    }

    pub fn store_path(&self) -> PathBuf {
        self.folder.path().join("store")
    }

    pub fn store(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.store_path()).unwrap()
    }

    /// What the store holds, as in "ann wordle won 3, bob hangman lost".
    pub fn results(&self) -> String {
        let select = "SELECT group_concat(concat_ws(' ', email, game, outcome, guesses), ', '
            ORDER BY number) FROM results";
        let all: Option<String> = self.store().query_one(select, [], |row| row.get(0)).unwrap();
        all.unwrap_or_default().replace("@example.org", "")
    }

    /// Sends a request such as `GET /`, and leaves the answer to be read.
    pub fn ask(&self, request: &str, headers: &[(&str, &str)], body: &str) -> TcpStream {
        let length = body.len().to_string();
        let usual =
            [("Host", &*self.address), ("Connection", "close"), ("Content-Length", &length)];
        let headers: BTreeMap<_, _> = usual.iter().chain(headers).copied().collect();
        let head: String =
            headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(format!("{request} HTTP/1.1\r\n{head}\r\n{body}").as_bytes()).unwrap();
        stream
    }

    pub fn send(&self, request: &str, headers: &[(&str, &str)], body: &str) -> Answer {
        let answer = Answer::read(self.ask(request, headers, body));
        crate::openapi::check(request, &answer);
        answer
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send(&format!("GET {path}"), &[], "")
    }

    pub fn try_open(&self, request: &Value) -> Answer {
        self.send("POST /api/matches", &[], &request.to_string())
    }

    pub fn open(&self, request: Value) -> Match {
        crate::openapi::check_schema("NewMatch", &request);
        let started = self.try_open(&request).expect(201).json();
        let tokens = serde_json::from_value(started["tokens"].clone()).unwrap();
        Match { path: format!("/api/matches/{}", started["id"].as_str().unwrap()), tokens }
    }

    /// A request such as `POST undo`, with the token of a person in the match.
    pub fn act(&self, game: &Match, person: usize, request: &str, body: Value) -> Answer {
        let (method, action) = request.split_once(' ').unwrap();
        let bearer = format!("Bearer {}", game.tokens[person]);
        let request = format!("{method} {}/{action}", game.path);
        self.send(&request, &[("Authorization", &bearer)], &body.to_string())
    }

    pub fn play(&self, game: &Match, person: usize, input: &str) -> Answer {
        self.act(game, person, "POST moves", json!({ "input": input }))
    }

    /// Plays moves for each person in turn.
    pub fn play_all(&self, game: &Match, inputs: &str) {
        for (turn, input) in inputs.split(' ').enumerate() {
            self.play(game, turn % game.tokens.len(), input).expect(200);
        }
    }

    pub fn view(&self, game: &Match) -> Value {
        self.get(&game.path).expect(200).json()["view"].take()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub struct Match {
    pub path: String,
    pub tokens: Vec<String>,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    head: String,
    pub body: String,
}

impl Answer {
    pub fn read(mut stream: TcpStream) -> Self {
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Self { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    pub fn headers(&self, name: &str) -> Vec<&str> {
        self.head.lines().filter_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).collect()
    }

    /// Where a redirect leads.
    #[track_caller]
    pub fn location(self) -> String {
        self.expect(303).headers("location")[0].to_owned()
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }

    #[track_caller]
    pub fn expect(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{}", self.body);
        self
    }

    #[track_caller]
    pub fn refused(self, status: u16, code: &str) -> Self {
        assert_eq!(self.json()["code"], code, "{}", self.body);
        self.expect(status)
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.body.contains(text), "no {text:?} in {}", self.body);
        self
    }

    #[track_caller]
    pub fn omits(self, text: &str) -> Self {
        assert!(!self.body.contains(text), "{text:?} in {}", self.body);
        self
    }

    /// Checks what is said beside a form's field.
    #[track_caller]
    pub fn faults(self, field: &str, text: &str) -> Self {
        let said = self.body.split_once(&format!(r#" id="{field}-mistake""#));
        let said = said.and_then(|(_, rest)| rest.split('<').next()).unwrap_or_default();
        assert!(said.contains(text), "no {text:?} by {field} in {}", self.body);
        self
    }

    /// The text that follows `before`, up to the next quotation mark.
    pub fn after(&self, before: &str) -> &str {
        self.body.split_once(before).expect(before).1.split('"').next().unwrap()
    }
}

/// A browser with cookies and no scripts.
#[derive(Clone, Default)]
pub struct Browser {
    pub cookies: BTreeMap<String, String>,
    pub headers: Vec<(&'static str, &'static str)>,
}

pub const PASSWORD: &str = "correct horse";

impl Browser {
    pub fn signed_up(server: &Server, name: &str) -> Self {
        let mut browser = Self::default();
        browser.sign_up(server, name).expect(303);
        browser
    }

    pub fn sign_up(&mut self, server: &Server, name: &str) -> Answer {
        let email = format!("{name}@example.org");
        self.post(server, "/sign-up", &[("name", name), ("email", &email), ("password", PASSWORD)])
    }

    pub fn log_in(&mut self, server: &Server, email: &str, password: &str) -> Answer {
        self.post(server, "/log-in", &[("email", email), ("password", password)])
    }

    pub fn join(&mut self, server: &Server, path: &str, name: &str) {
        self.post(server, &format!("{path}/join"), &[("name", name)]).expect(303);
    }

    fn send(&mut self, server: &Server, request: &str, body: &str) -> Answer {
        let cookies: String =
            self.cookies.iter().map(|(key, value)| format!("{key}={value}; ")).collect();
        let own = [("Cookie", &*cookies), ("Content-Type", "application/x-www-form-urlencoded")];
        let answer = server.send(request, &[&own[..], &self.headers].concat(), body);
        for cookie in answer.headers("set-cookie") {
            let (name, value) = cookie.split(';').next().unwrap().split_once('=').unwrap();
            self.cookies.insert(name.into(), value.into());
        }
        answer
    }

    pub fn get(&mut self, server: &Server, path: &str) -> Answer {
        self.send(server, &format!("GET {path}"), "")
    }

    pub fn post(&mut self, server: &Server, path: &str, form: &[(&str, &str)]) -> Answer {
        let field = |(key, value): &(&str, &str)| {
            format!("{key}={}&", utf8_percent_encode(value, NON_ALPHANUMERIC))
        };
        self.send(server, &format!("POST {path}"), &form.iter().map(field).collect::<String>())
    }

    /// Starts a match, and gives its path.
    pub fn start(&mut self, server: &Server, game: &str, form: &[(&str, &str)]) -> String {
        self.post(server, &format!("/play/{game}"), form).location()
    }

    /// The paths of the games on the front page: those in play, then those that are over.
    pub fn matches(&mut self, server: &Server) -> Vec<String> {
        let page = self.get(server, "/").body;
        page.split("href=\"/match/").skip(1).map(|rest| format!("/match/{}", &rest[..32])).collect()
    }

    /// Loads a match's page and presses one of its buttons.
    pub fn press(&mut self, server: &Server, path: &str, field: &str, value: &str) -> Answer {
        let page = self.get(server, path);
        self.post(server, path, &[("version", page.after("data-version=\"")), (field, value)])
    }

    pub fn play_all(&mut self, server: &Server, path: &str, inputs: &str) {
        for input in inputs.split(' ') {
            self.press(server, path, "input", input).expect(303);
        }
    }
}

#[track_caller]
pub fn eventually(mut condition: impl FnMut() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < PATIENCE, "it never came true");
        std::thread::sleep(Duration::from_millis(50));
    }
}

/// The statuses, in order, of eight copies of a request that are sent together.
pub fn eight_at_once(request: impl Fn() -> Answer + Sync) -> Vec<u16> {
    let mut statuses: Vec<u16> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..8).map(|_| scope.spawn(|| request().status)).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    statuses.sort_unstable();
    statuses
}
