//! `parlour spec --watch`

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use assert_cmd::cargo::cargo_bin;

use super::{CLEAN, Folder, MIXED};

struct Watch {
    process: Child,
    /// The totals or the error of each run.
    endings: Receiver<String>,
}

impl Watch {
    fn start(folder: &Folder, path: &str) -> Self {
        let (output, input) = std::io::pipe().unwrap();
        let mut command = Command::new(cargo_bin!());
        command.current_dir(&folder.0).args(["spec", path, "--watch", "--report", "."]);
        let process = command.stdout(input.try_clone().unwrap()).stderr(input).spawn().unwrap();
        let (sender, endings) = channel();
        std::thread::spawn(move || {
            let lines = BufReader::new(output).lines().map_while(Result::ok);
            lines
                .filter(|line| line.contains(" passed, ") || line.starts_with("error: "))
                .try_for_each(|line| sender.send(line))
        });
        Self { process, endings }
    }

    #[track_caller]
    fn comes_to(&self, ending: &str) {
        let mut endings = std::iter::from_fn(|| self.endings.recv_timeout(PATIENCE).ok());
        assert!(endings.any(|line| line.starts_with(ending)), "no run ended with {ending:?}");
    }
}

const PATIENCE: Duration = Duration::from_secs(30);

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

#[test]
fn it_runs_again_when_a_file_is_replaced() {
    let folder = Folder::with(CLEAN);
    let watch = Watch::start(&folder, "a.feature");
    watch.comes_to("1 passed, 0 failed");
    for (text, ending) in [(&*CLEAN.replace("\"1\"", "2"), "0 passed, 1"), (MIXED, "4 passed, 0")] {
        fs::write(folder.0.path().join("draft"), text).unwrap();
        fs::rename(folder.0.path().join("draft"), folder.0.path().join("a.feature")).unwrap();
        watch.comes_to(ending);
    }
}

#[test]
fn it_follows_folders_that_go_and_come() {
    let folder = Folder::with(CLEAN);
    let at = |path: &str| folder.0.path().join(path);
    let fill = |path: &str, text: &str| {
        fs::create_dir(at(path)).and_then(|()| fs::write(at(path).join("a.feature"), text)).unwrap()
    };
    fill("features", CLEAN);
    let watch = Watch::start(&folder, "features");
    watch.comes_to("1 passed, 0 failed");

    fill("more", MIXED);
    fs::rename(at("more"), at("features/more")).unwrap();
    watch.comes_to("5 passed, 0 failed");

    fs::rename(at("features"), at("away")).unwrap();
    watch.comes_to("error: features");
    fs::rename(at("away"), at("features")).unwrap();
    watch.comes_to("5 passed, 0 failed");

    fs::remove_dir_all(at("features")).unwrap();
    watch.comes_to("error: features");
    fill("features", &CLEAN.replace("\"1\"", "2"));
    watch.comes_to("0 passed, 1 failed");
}

#[test]
fn it_runs_again_when_a_phrase_book_appears_or_changes() {
    let folder = Folder::with(CLEAN.replace("I play \"1\"", "I open"));
    let watch = Watch::start(&folder, "a.feature");
    watch.comes_to("0 passed, 1 failed");
    for (step, ending) in [("I play 1", "1 passed, 0"), ("I plya 1", "error: a phrase book")] {
        fs::write(folder.0.path().join("a.phrases"), format!("Phrase: I open\nWhen {step}"))
            .unwrap();
        watch.comes_to(ending);
    }
}
