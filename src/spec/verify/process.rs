//! Somebody's program as a process: its three pipes, none of which can block us, and its end.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::lines::{Line, read_start};

pub(super) const LONGEST_REPLY_MIB: usize = 1;
const STDERR_KEPT: usize = 4 << 10;
const POLL: Duration = Duration::from_millis(5);

/// Dropping it kills the program, and on Unix whatever that has started. There is one at a time.
pub(super) struct Process {
    child: Child,
    requests: Option<Sender<String>>,
    lines: Receiver<Line>,
    stderr: Arc<Mutex<VecDeque<u8>>>,
    /// Is disconnected when stderr ends.
    stderr_end: Receiver<()>,
}

impl Process {
    pub(super) fn start(program: &OsString, arguments: &[OsString]) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        let mut child = group::spawn(&mut command)?;
        #[cfg(not(unix))]
        let mut child = command.spawn()?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(mut stdin), Some(stdout), Some(mut errors)) = pipes else {
            unreachable!("all are piped")
        };

        let (requests, to_write) = channel::<String>();
        thread::spawn(move || {
            to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
        });

        let (read, lines) = sync_channel(1);
        let mut stdout = BufReader::new(stdout);
        thread::spawn(move || {
            while let Ok(Some(line)) = read_start(&mut stdout, LONGEST_REPLY_MIB << 20) {
                if (line.too_long || !line.text.trim().is_empty()) && read.send(line).is_err() {
                    break;
                }
            }
        });

        let (stderr, (is_open, stderr_end)) = (Arc::<Mutex<VecDeque<u8>>>::default(), channel());
        let tail = stderr.clone();
        thread::spawn(move || {
            let (_is_open, mut bytes): (Sender<()>, _) = (is_open, [0; STDERR_KEPT]);
            while let Ok(count @ 1..) = errors.read(&mut bytes) {
                let mut tail = tail.lock().unwrap_or_else(PoisonError::into_inner);
                tail.extend(&bytes[..count]);
                let excess = tail.len().saturating_sub(STDERR_KEPT);
                tail.drain(..excess);
            }
        });
        Ok(Self { child, requests: Some(requests), lines, stderr, stderr_end })
    }

    /// A program that no longer reads gives itself away by its silence.
    pub(super) fn send(&self, line: &str) {
        self.requests.iter().for_each(|requests| drop(requests.send(format!("{line}\n"))));
    }

    /// The next line of its output that is not blank.
    pub(super) fn receive(&self, patience: Duration) -> Result<Line, RecvTimeoutError> {
        self.lines.recv_timeout(patience)
    }

    pub(super) fn close_input(&mut self) {
        self.requests = None;
    }

    /// How it ended, if it does so in time.
    pub(super) fn exit(&mut self, patience: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + patience;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => thread::sleep(POLL),
                ended => return ended.ok().flatten(),
            }
        }
    }

    /// Kills it, and gives the end of its stderr.
    pub(super) fn stop(&mut self, patience: Duration) -> String {
        self.kill();
        let _ = self.stderr_end.recv_timeout(patience);
        let mut tail = self.stderr.lock().unwrap_or_else(PoisonError::into_inner);
        String::from_utf8_lossy(tail.make_contiguous()).into_owned()
    }

    /// Either call fails only for a program that is already gone.
    fn kill(&mut self) {
        #[cfg(unix)]
        group::kill();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// The program runs in a process group of its own, so that a wrapper such as `sh` or `npm` cannot
/// leave a child behind. Ctrl-C does not reach such a group, so a thread passes it on.
#[cfg(unix)]
mod group {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::{Mutex, MutexGuard, PoisonError};

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGHUP, TERM_SIGNALS};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    /// Whether the thread runs, and the one group. A group that has been killed is forgotten, since
    /// its number may be given to another.
    static WATCH: Mutex<(bool, Option<Pid>)> = Mutex::new((false, None));

    fn watch() -> MutexGuard<'static, (bool, Option<Pid>)> {
        WATCH.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn spawn(command: &mut Command) -> io::Result<Child> {
        let (is_watched, leader) = &mut *watch();
        if !std::mem::replace(is_watched, true) {
            let mut signals = Signals::new(TERM_SIGNALS.iter().chain(&[SIGHUP]))?;
            std::thread::spawn(move || {
                for signal in &mut signals {
                    // The lock is kept, so that nobody takes the program's end for its own doing.
                    let mut watch = watch();
                    end(watch.1.take());
                    let _ = emulate_default_handler(signal);
                }
            });
        }
        command.process_group(0).spawn().inspect(|child| *leader = Some(Pid::from_child(child)))
    }

    pub(super) fn kill() {
        end(watch().1.take());
    }

    fn end(leader: Option<Pid>) {
        leader.into_iter().for_each(|leader| _ = kill_process_group(leader, Signal::KILL));
    }
}
