//! The games room as a process: through a pipe, and on a terminal.
#![cfg(feature = "cli")]

use assert_cmd::cargo::cargo_bin_cmd;

#[test]
fn a_pipe_gets_plain_lines_and_a_later_run_carries_the_game_on() {
    let folder = tempfile::tempdir().unwrap();
    let visit = |input: &[u8]| {
        let mut command = cargo_bin_cmd!("parlour");
        command.current_dir(&folder).args(["--no-dns", "--store", "players"]).write_stdin(input);
        String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
    };
    let first = visit(b"\xff\r\n2\r\n1\r\nn\r\nAnn\r\nann@example.org\r\n2\r\n3\r\n\r\n1\r\n2\r\n");
    assert!(first.contains("Your game is kept.") && first.ends_with("Ann! Come back soon.\n"));
    assert!(!first.contains('\u{1b}'));
    let second = visit(b"5\n1\n1\n2\n1\n2\n1\nstatistics\n");
    assert!(second.contains("won!") && second.contains("Connect Four      1"), "{second}");
}

/// Uses util-linux's `script` for the terminal.
#[cfg(target_os = "linux")]
mod on_a_terminal {
    use std::io::{Read, Write};
    use std::process::{Child, Command, Stdio};
    use std::sync::mpsc::{Receiver, channel};
    use std::time::Duration;

    const ROOM: &str = "--no-dns --store players";

    struct Terminal {
        script: Child,
        output: Receiver<Vec<u8>>,
        seen: Vec<u8>,
        folder: tempfile::TempDir,
    }

    impl Terminal {
        fn run(no_color: &str, arguments: &str) -> Self {
            let folder = tempfile::tempdir().unwrap();
            let shell = format!(
                "stty cols 80 rows 24; before=$(stty -g)
                 sh -c 'echo $$ >pid; exec \"$PARLOUR\" {arguments}'; status=$?
                 [ $before = $(stty -g) ] && echo restored with status $status"
            );
            let mut script = Command::new("script")
                .args(["--quiet", "--flush", "--command", &shell, "log"])
                .envs([("PARLOUR", env!("CARGO_BIN_EXE_parlour")), ("NO_COLOR", no_color)])
                .envs([("SHELL", "/bin/sh"), ("TERM", "xterm-256color")])
                .env_remove("PARLOUR_PALETTE")
                .current_dir(&folder)
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()
                .expect("this test needs the script command");
            let (mut stdout, (sender, output)) = (script.stdout.take().unwrap(), channel());
            std::thread::spawn(move || {
                let mut chunk = [0; 4096];
                while let Ok(length @ 1..) = stdout.read(&mut chunk) {
                    let _ = sender.send(chunk[..length].to_vec());
                }
            });
            Self { script, output, seen: Vec::new(), folder }
        }

        fn types(&mut self, keys: &str) -> &mut Self {
            self.script.stdin.as_ref().unwrap().write_all(keys.as_bytes()).unwrap();
            self
        }

        fn has_shown(&self, text: &str) -> bool {
            String::from_utf8_lossy(&self.seen).contains(text)
        }

        #[track_caller]
        fn awaits(&mut self, text: &str) -> &mut Self {
            while !self.has_shown(text) {
                let Ok(chunk) = self.output.recv_timeout(Duration::from_secs(60)) else {
                    panic!("no {text:?} in {:?}", String::from_utf8_lossy(&self.seen));
                };
                self.seen.extend(chunk);
            }
            self
        }

        #[track_caller]
        fn is_left_as_it_was(&mut self) {
            self.awaits("restored with status 0");
            let seen = String::from_utf8_lossy(&self.seen);
            let (screen, after) = seen.rsplit_once("\u{1b}[?1049l").expect("the first screen");
            assert!(screen.rfind("\u{1b}[?25h") > screen.rfind("\u{1b}[?25l"), "no cursor");
            assert!(after.contains("Goodbye"), "{after:?}");
        }
    }

    impl Drop for Terminal {
        fn drop(&mut self) {
            let _ = self.script.kill();
            let _ = self.script.wait();
        }
    }

    #[test]
    fn a_game_is_played_with_arrows_and_the_room_is_left_by_the_menu() {
        let mut terminal = Terminal::run("", ROOM);
        terminal.awaits("Hangman").types("\u{1b}[B\r\r3Ann\r23Bob\r1212121");
        terminal.awaits("[38;5;").awaits("Bob").types("4").is_left_as_it_was();
        assert!(terminal.has_shown("Goodbye, Ann and Bob!"));
    }

    #[test]
    fn control_c_keeps_the_game() {
        let mut terminal = Terminal::run("", ROOM);
        terminal.awaits("Hangman").types("413Ann\rzz").awaits("already").types("\u{3}");
        terminal.awaits("Your game is kept.").is_left_as_it_was();
    }

    #[test]
    fn a_signal_restores_the_terminal() {
        for signal in ["TERM", "INT", "HUP"] {
            let mut terminal = Terminal::run("", ROOM);
            let kill = format!("kill -{signal} $(cat pid)");
            let folder = terminal.awaits("Hangman").folder.path();
            Command::new("sh").args(["-c", &kill]).current_dir(folder).status().unwrap();
            terminal.is_left_as_it_was();
        }
    }

    #[test]
    fn closing_the_window_ends_the_process() {
        let mut terminal = Terminal::run("", ROOM);
        let pid = std::fs::read_to_string(terminal.awaits("Hangman").folder.path().join("pid"));
        let stat = format!("/proc/{}/stat", pid.unwrap().trim());
        terminal.script.kill().unwrap();
        let has_ended = |_| {
            std::thread::sleep(Duration::from_millis(20));
            std::fs::read_to_string(&stat).map_or(true, |stat| stat.contains(") Z "))
        };
        assert!((0..3000).any(has_ended));
    }

    #[test]
    fn play_fills_the_screen_and_honours_no_color() {
        let mut terminal = Terminal::run("1", "play hangman --secret ox");
        terminal.awaits("Hangman").types("ox").awaits("won!").types("2").is_left_as_it_was();
        assert!(!terminal.has_shown("8;5;"));
    }

    #[test]
    fn plain_lines_can_be_asked_for() {
        let mut terminal = Terminal::run("", &format!("--plain {ROOM}"));
        terminal.awaits("7. Quit").types("7\r").awaits("restored with status 0");
        assert!(!terminal.has_shown("\u{1b}"));
    }
}
