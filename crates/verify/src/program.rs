//! Asking the program, and saying plainly what it did if that was not to answer.

use std::ffi::OsString;
use std::fmt;
use std::io::ErrorKind;
use std::process::ExitStatus;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use parlour_engine::wording::{clipped, counted, printable};
use parlour_play::lines::Line;

use super::process::{LONGEST_REPLY_MIB, Process};
use super::reply::{self, Reply};

/// How long a program gets to end, once it has reason to.
const GRACE: Duration = Duration::from_secs(1);
/// How much of a request or a line a message repeats, in characters.
const ECHO: usize = 300;
const STDERR_LINES: usize = 20;
const NOT_JSON: &str = "The program printed a line that is not a JSON object. Its stdout is for \
    replies alone, each on one line, as `json.dumps` or `JSON.stringify` writes it. Send \
    prompts, boards and debugging text to stderr.";

pub(super) struct Program {
    process: Process,
    timeout: Duration,
    /// The latest `new`, and the requests since.
    game: Vec<String>,
    pub(super) misbehaviour: Option<Misbehaviour>,
}

/// What a program did in place of answering. It has been stopped.
#[derive(Debug)]
pub(super) struct Misbehaviour {
    cause: String,
    game: Vec<String>,
    stderr: String,
    /// Whether earlier replies may have been taken for those to other requests.
    pub(super) is_out_of_step: bool,
}

impl Program {
    /// # Errors
    /// Why it cannot be started.
    pub(super) fn start(command: &[OsString], timeout: Duration) -> Result<Self, String> {
        let (name, arguments) = command.split_first().ok_or("No program is named after `--`.")?;
        let process = Process::start(name, arguments).map_err(|cause| {
            let name = name.to_string_lossy();
            let advice = match cause.kind() {
                ErrorKind::NotFound if name.contains(' ') => {
                    " Give the command and each argument as a word of its own, without quotes \
                     round them all."
                }
                _ if std::path::Path::new(&*name).is_file() => {
                    " Name a script's interpreter too, as in `-- python3 game.py`, or give a \
                     program's path, as in `-- ./game`."
                }
                _ => "",
            };
            printable(&format!("The program `{name}` cannot be started: {cause}.{advice}"))
        })?;
        Ok(Self { process, timeout, game: Vec::new(), misbehaviour: None })
    }

    /// Sends a `new`. `None` if the program misbehaves.
    pub(super) fn begin(&mut self, request: String) -> Option<Reply> {
        let reply = self.expect_silence().and_then(|()| {
            self.game.clear();
            self.ask(request)
        });
        reply.map_err(|misbehaviour| self.misbehaviour = Some(misbehaviour)).ok()
    }

    /// Sends a `play`. `None` if the program misbehaves.
    pub(super) fn play(&mut self, request: String) -> Option<Reply> {
        let reply = self.expect_silence().and_then(|()| self.ask(request));
        reply.map_err(|misbehaviour| self.misbehaviour = Some(misbehaviour)).ok()
    }

    /// Closes its input. A farewell is harmless, but a reply that is left over is not.
    /// `complaint` is anything else that there is against it.
    pub(super) fn finish(mut self, complaint: Option<String>) -> Option<Misbehaviour> {
        if self.misbehaviour.is_some() {
            return self.misbehaviour;
        }
        self.process.close_input();
        let is_reply = |line: &Line| {
            reply::members(&line.text).is_some_and(|members| members.contains_key("ok"))
        };
        let left_over = self.process.receive(GRACE).ok().filter(is_reply);
        if left_over.is_none() {
            self.process.exit(GRACE);
        }
        left_over.map(|line| self.out_of_step(&line)).or_else(|| Some(self.stop(complaint?)))
    }

    fn expect_silence(&mut self) -> Result<(), Misbehaviour> {
        // What it prints as it starts is read as its first reply, so that there is a request to show.
        match (!self.game.is_empty()).then(|| self.process.receive(Duration::ZERO)) {
            Some(Ok(line)) => self.read(&line).and_then(|_| Err(self.out_of_step(&line))),
            _ => Ok(()),
        }
    }

    fn ask(&mut self, request: String) -> Result<Reply, Misbehaviour> {
        let request = in_ascii(&request);
        self.process.send(&request);
        self.game.push(request);
        let cause = match self.process.receive(self.timeout) {
            Ok(line) => return self.read(&line),
            Err(RecvTimeoutError::Disconnected) => match self.process.exit(GRACE) {
                Some(status) => ended(status),
                None => "The program closed its output before it answered.".to_owned(),
            },
            Err(RecvTimeoutError::Timeout) => self.silence(),
        };
        Err(self.stop(cause))
    }

    fn read(&mut self, line: &Line) -> Result<Reply, Misbehaviour> {
        let cause = match reply::members(&line.text).map(Reply::read) {
            _ if line.too_long => format!(
                "The program sent a line of over {LONGEST_REPLY_MIB} MiB. A reply is one short \
                 line."
            ),
            Some(Ok(reply)) => return Ok(reply),
            Some(Err(fault)) => format!("The program's reply {fault}"),
            None => NOT_JSON.to_owned(),
        };
        Err(self.stop(format!("{cause}\nIt printed: {}", echo(&line.text))))
    }

    /// A reply that sits in a buffer comes out when the program's input ends.
    fn silence(&mut self) -> String {
        if let Some(status) = self.process.exit(Duration::ZERO) {
            return ended(status);
        }
        let waited = counted(self.timeout.as_secs() as usize, "second");
        self.process.close_input();
        match self.process.receive(GRACE) {
            Ok(line) if reply::members(&line.text).is_none() => {
                format!("{NOT_JSON}\nIt printed: {}", echo(&line.text))
            }
            Ok(_) => format!(
                "The program did not answer in {waited}, and then did once its input was closed. \
                 It must read one line at a time, end each reply with a line break, and flush \
                 its output: in Python, `print(reply, flush=True)`."
            ),
            Err(_) => format!(
                "The program did not answer in {waited}. It must answer every request with one \
                 line. If it is only slow, allow it longer with --timeout."
            ),
        }
    }

    fn out_of_step(&mut self, line: &Line) -> Misbehaviour {
        let cause = format!(
            "The program sent more replies than it had requests, so none can be trusted. It must \
             answer each request with exactly one line.\nIt printed: {}",
            echo(&line.text)
        );
        Misbehaviour { is_out_of_step: true, ..self.stop(cause) }
    }

    fn stop(&mut self, cause: String) -> Misbehaviour {
        let (game, stderr) = (self.game.clone(), self.process.stop(GRACE));
        Misbehaviour { cause, game, stderr, is_out_of_step: false }
    }
}

/// The same JSON with all but ASCII escaped. On Windows a program does not expect UTF-8 from a pipe.
fn in_ascii(json: &str) -> String {
    let escaped = |unit: u16| match u8::try_from(unit) {
        Ok(byte @ ..0x7f) => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    json.encode_utf16().map(escaped).collect()
}

fn ended(status: ExitStatus) -> String {
    match status.code() {
        Some(code) => format!("The program exited with status {code} before it answered."),
        None => format!("The program was killed before it answered ({status})."),
    }
}

fn echo(text: &str) -> String {
    printable(&clipped(text, ECHO))
}

/// Several lines. Those of the program have a margin, so that none can pass for ours or for a CI command.
impl fmt::Display for Misbehaviour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)?;
        if let Some((last, earlier)) = self.game.split_last() {
            write!(f, "\nLast request: {}", echo(last))?;
            if !earlier.is_empty() {
                write!(f, "\nBefore it, in the same game:")?;
                earlier.iter().try_for_each(|request| write!(f, "\n  {}", echo(request)))?;
            }
        }
        let lines: Vec<&str> = self.stderr.trim_end().lines().collect();
        match &lines[lines.len().saturating_sub(STDERR_LINES)..] {
            [] => write!(f, "\nIts stderr is empty."),
            tail => {
                write!(f, "\nIts stderr ends:")?;
                tail.iter()
                    .try_for_each(|line| write!(f, "\n  | {}", echo(&line.replace('\t', "    "))))
            }
        }
    }
}
