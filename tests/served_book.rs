//! `spec --serve` in a user's own program, whose steps misbehave. The test runs itself again as that
//! program. `tests/browser/trying.py` uses the page.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, ExitCode, Stdio};
use std::{env, fs};

use cucumber::when;
use parlour::spec::GameWorld;
use serde_json::{Value, json};

#[when("I think for ever")]
fn thinks(_world: &mut GameWorld) {
    loop {
        std::thread::park();
    }
}

#[when("I pull the plug")]
fn aborts(_world: &mut GameWorld) {
    std::process::exit(3);
}

#[when("I chatter")]
fn chatters(_world: &mut GameWorld) {
    print!("no line break");
}

const FEATURE: &str = r#"# language: de
Funktionalität: F
  Grundlage:
    Wenn X plays 1
  Szenariogrundriss: S <n>
    Und O plays <n>
    Dann the board should be:
      | X | O | . |
      | . | . | . |
      | . | . | . |
    Beispiele:
      | n |
      | 2 |
"#;

struct Server(Child, String);

impl Server {
    fn start(folder: &std::path::Path, paths: &[&str]) -> Self {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["spec", "--serve", "--port", "0"]).args(paths).current_dir(folder);
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let address = line.split_once("http://").unwrap().1.to_owned();
        assert!(address.starts_with("127.0.0.1:"), "{line}");
        Self(child, address)
    }

    fn send(&self, line: &str, headers: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.1).unwrap();
        let host =
            if headers.contains("Host:") { String::new() } else { format!("Host: {}\r\n", self.1) };
        let kind = "Content-Type: application/json\r\nConnection: close";
        let request = format!(
            "{line} HTTP/1.1\r\n{host}{headers}{kind}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        stream.write_all(request.as_bytes()).unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        (reply[9..12].parse().unwrap(), reply.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    /// The path and the text with which each editor begins.
    fn editors(&self) -> Vec<(String, String)> {
        let (page, mut editors) = (self.send("GET /", "", "").1, Vec::new());
        let value = |rest: &str| {
            let escaped = rest.split('"').next().unwrap().replace("&quot;", "\"");
            escaped.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
        };
        for feature in page.split(" data-path=\"").skip(1) {
            editors.extend(
                feature.split(" data-gherkin=\"").skip(1).map(|rest| (value(feature), value(rest))),
            );
        }
        editors
    }

    fn ask(&self, request: Value) -> Value {
        serde_json::from_str(&self.send("POST /draft", "", &request.to_string()).1).unwrap()
    }

    fn run(&self, steps: &str, edit: Value) -> Value {
        let text = format!("Feature: F\n  Scenario: S\n{steps}\n");
        self.ask(json!({ "task": "run", "path": "a.feature", "text": text, "edit": edit }))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

fn only_its_own_page_is_answered(server: &Server) {
    let request = json!({ "task": "run", "path": "a.feature", "text": "" }).to_string();
    for (line, headers, status) in [
        ("POST /draft", format!("Origin: http://{}\r\n", server.1), 200),
        ("POST /draft", "Origin: http://example.org\r\n".to_owned(), 403),
        (
            "POST /draft",
            "Sec-Fetch-Site: same-site\r\nSec-Fetch-Dest: document\r\n".to_owned(),
            403,
        ),
        ("GET /", "Host: example.org\r\n".to_owned(), 403),
        (
            "GET /book.js",
            "Sec-Fetch-Site: cross-site\r\nSec-Fetch-Dest: script\r\n".to_owned(),
            403,
        ),
        ("GET /", "Sec-Fetch-Site: cross-site\r\nSec-Fetch-Dest: document\r\n".to_owned(), 200),
        ("GET /a.feature", String::new(), 404),
    ] {
        assert_eq!(server.send(line, &headers, &request).0, status, "{line} {headers}");
    }
    assert_eq!(
        server.send("POST /draft", "", &request.replace("a.feature", "../a.feature")).0,
        404
    );
}

fn it_outlives_any_scenario(server: &Server) {
    let rows = format!("When X plays <n>\nExamples:\n|n|\n{}", "|1|\n".repeat(101));
    for (steps, message) in [
        ("When I think for ever", "was stopped"),
        ("When I pull the plug", "crashed"),
        (&"When X tries to play 1\n".repeat(12_000), "at most 256 KiB"),
        (&rows, "at most 100 scenarios"),
        ("Then X wins\n@wip\nScenario:\nThen X wins", "does not run"),
    ] {
        let answer = server.run(steps, Value::Null);
        assert!(answer["message"].as_str().unwrap().contains(message), "{answer}");
        assert_eq!(server.run("When I chatter\nThen X goes first", Value::Null)["passes"], true);
    }
}

fn an_edit_leaves_a_scenario_that_passes(server: &Server) {
    let (check, play) = (|| json!("check"), |text: &str| json!({ "play": text }));
    for (steps, edit, wanted) in [
        (
            "When X plays 1\nAnd O plays 1\nAnd O plays 2",
            check(),
            "as \"taken\"\n    When O plays 2\n",
        ),
        (
            "When X plays 1\nThen the board should be:\n|O|\nAnd X wins",
            check(),
            "# |O|\n    # Then X wins\n",
        ),
        (
            "Given the perfect computer plays as O",
            play("5"),
            "When X plays 5\n    And the perfect computer moves\n",
        ),
        (
            "Given the perfect computer plays as X",
            play("go"),
            "X\n    When the perfect computer moves\n",
        ),
        (
            "Given a game of hangman",
            play("<b>\""),
            "When I play \"<b>\\\"\"\n    Then the move should be refused",
        ),
        (
            "Given a game of Wordle\nWhen I guess crane\nAnd I try \"a\"",
            check(),
            "\"a\"\n    Then I should have 5 chances",
        ),
    ] {
        let edited = server.run(steps, edit);
        let text = edited["text"].as_str().unwrap_or_else(|| panic!("{edited}"));
        assert!(
            text.contains(wanted) && !edited["html"].as_str().unwrap().contains("<b>&quot;"),
            "{text}"
        );
        assert!(edited["passes"] == true || edited["lacksChecks"] == true, "{edited}");
    }
    assert_eq!(server.run("When X dances", check())["message"], "Mend the step that fails first.");
}

fn a_completion_suits_the_keyword_and_the_game(server: &Server) {
    for (game, line, first) in [
        ("hangman", "When I gu", Some("I guess \"a\"")),
        ("tic-tac-toe", "When I gu", None),
        ("tic-tac-toe", "When I ch", Some("I chatter")),
        ("tic-tac-toe", "Then the game should be d", Some("the game should be drawn")),
        ("tic-tac-toe", "Then X res", None),
        ("tic-tac-toe", "When I pic", Some("I pick 5")),
        ("tic-tac-toe", "Given a game of C", Some("a game of Connect Four")),
    ] {
        let text = format!("Feature: F\nScenario: S\n{line}");
        let found = server
            .ask(json!({ "task": "complete", "path": "a.feature", "text": text, "game": game }));
        assert_eq!(found[0]["sentence"].as_str(), first, "{line}: {found}");
    }
}

fn main() -> ExitCode {
    if env::args().nth(1).is_some_and(|command| command == "spec") {
        return parlour::cli::run(parlour::Catalog::standard());
    }
    if env::args().any(|argument| argument == "--list") {
        return ExitCode::SUCCESS;
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.feature"), FEATURE).unwrap();
    let own = Server::start(folder.path(), &["."]);
    assert!(
        own.editors()[0]
            .1
            .contains("Szenario: S 2\n    Wenn X plays 1\n    Angenommen O plays 2\n")
    );
    only_its_own_page_is_answered(&own);
    it_outlives_any_scenario(&own);
    an_edit_leaves_a_scenario_that_passes(&own);
    a_completion_suits_the_keyword_and_the_game(&own);

    // Each scenario of a book passes by itself, as its editor has it.
    for (server, least) in [(own, 1), (Server::start(folder.path(), &[]), 600)] {
        let editors = server.editors();
        assert!(editors.len() >= least);
        for (path, text) in editors {
            let answer = server.ask(json!({ "task": "run", "path": path, "text": text }));
            assert_eq!(answer["passes"], true, "{text}{answer}");
        }
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    ExitCode::SUCCESS
}
