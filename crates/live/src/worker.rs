//! A copy of this program that does jobs: one a line, as JSON, on its stdin and stdout.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::jobs::Job;

/// Set in a worker, which has the server's own arguments.
const VARIABLE: &str = "PARLOUR_BOOK_WORKER";
/// Begins an answer. Any other line is one that a user's step has printed.
const ANSWER: &str = "\u{1e}answer ";
const LOOK_EVERY: Duration = Duration::from_millis(20);

pub(crate) fn is_this_process() -> bool {
    env::var_os(VARIABLE).is_some()
}

/// Does jobs until the server goes, which ends the process even in the middle of one.
pub(crate) fn work(
    prepare: impl FnOnce(),
    run: impl Fn(Job) -> Result<Value, String>,
) -> io::Result<()> {
    let (sender, jobs) = mpsc::channel();
    thread::spawn(move || {
        io::stdin().lines().map_while(Result::ok).for_each(|line| _ = sender.send(line));
        std::process::exit(0);
    });
    prepare();
    jobs.into_iter().try_for_each(|line| {
        let answer = serde_json::to_string(&run(serde_json::from_str(&line)?))?;
        writeln!(io::stdout(), "\n{ANSWER}{answer}")
    })
}

/// Why a job has no answer.
pub(crate) enum Unanswered {
    /// The worker says why, and can go on.
    Refused(String),
    /// It was no longer wanted after this long.
    GivenUp(Duration),
    Crashed,
}

/// Dropping it stops the process.
pub(crate) struct Worker {
    process: Child,
    answers: Receiver<String>,
}

impl Worker {
    pub(crate) fn start() -> io::Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command.args(env::args_os().skip(1)).env(VARIABLE, "1");
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (output, (sender, answers)) = (process.stdout.take(), mpsc::channel());
        thread::spawn(move || {
            let lines = output.into_iter().flat_map(|output| BufReader::new(output).split(b'\n'));
            for line in lines.map_while(Result::ok).filter(|line| !line.is_empty()) {
                let line = String::from_utf8_lossy(&line);
                match line.strip_prefix(ANSWER) {
                    Some(answer) => _ = sender.send(answer.to_owned()),
                    None => _ = writeln!(io::stdout(), "{line}"),
                }
            }
        });
        Ok(Self { process, answers })
    }

    /// Waits for the answer while `is_wanted`, which is told how long it has taken.
    pub(crate) fn ask<T: DeserializeOwned>(
        &mut self,
        job: &Job,
        is_wanted: impl Fn(Duration) -> bool,
    ) -> Result<T, Unanswered> {
        let (started, line) = (Instant::now(), serde_json::json!(job).to_string() + "\n");
        let input = self.process.stdin.as_mut().ok_or(Unanswered::Crashed)?;
        input.write_all(line.as_bytes()).map_err(|_| Unanswered::Crashed)?;
        loop {
            match self.answers.recv_timeout(LOOK_EVERY) {
                Ok(answer) => {
                    let answer: Result<T, String> =
                        serde_json::from_str(&answer).map_err(|_| Unanswered::Crashed)?;
                    return answer.map_err(Unanswered::Refused);
                }
                Err(RecvTimeoutError::Disconnected) => return Err(Unanswered::Crashed),
                Err(_) if !is_wanted(started.elapsed()) => {
                    return Err(Unanswered::GivenUp(started.elapsed()));
                }
                Err(_) => {}
            }
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // Either fails only if the process has gone already.
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
