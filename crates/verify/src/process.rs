//! Somebody's program as a process: its three pipes, none of which can block us, and its end.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use parlour_play::lines::{Line, read_start};

pub(super) const LONGEST_REPLY_MIB: usize = 1;
const STDERR_KEPT: usize = 4 << 10;
const POLL: Duration = Duration::from_millis(5);

/// Dropping it kills the program, and on Unix whatever that has started.
pub(super) struct Process {
    child: Child,
    #[cfg(unix)]
    group: Option<group::Group>,
    requests: Option<Sender<String>>,
    lines: Receiver<Line>,
    stderr: Arc<Mutex<VecDeque<u8>>>,
    /// Is disconnected when stderr ends.
    stderr_end: Receiver<()>,
}

impl Process {
    pub(super) fn start(program: &OsString, arguments: &[OsString]) -> io::Result<Self> {
        // On Windows, `Command` finds only an .exe, and so not `npm`, which is npm.cmd.
        let mut command = Command::new(which::which(program).unwrap_or_else(|_| program.into()));
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        let group = Some(group::Group::around(&mut command)?);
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
        Ok(Self {
            child,
            #[cfg(unix)]
            group,
            requests: Some(requests),
            lines,
            stderr,
            stderr_end,
        })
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
        drop(self.group.take());
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

#[cfg(unix)]
mod group {
    use std::io::{self, Read};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process_group};

    /// Says that it is ready, waits for its input to end, and kills its group.
    const GUARD: &str = "trap '' HUP INT QUIT TERM TSTP TTIN TTOU; echo; read -r _; kill -s KILL 0";

    /// A process group for the program, so that a wrapper such as `sh` or `npm` cannot leave a child
    /// behind. Its leader is a shell on a pipe from us, and that pipe closes however we end. So we
    /// handle no signal, and one that `nohup` has turned off stays off.
    pub(super) struct Group(Child);

    impl Group {
        pub(super) fn around(command: &mut Command) -> io::Result<Self> {
            let mut guard = Command::new("/bin/sh");
            guard.args(["-c", GUARD]).stdin(Stdio::piped()).stdout(Stdio::piped());
            let mut group = Self(guard.stderr(Stdio::null()).process_group(0).spawn()?);
            group.0.stdout.iter_mut().try_for_each(|ready| ready.read_exact(&mut [0]))?;
            command.process_group(group.0.id().cast_signed());
            Ok(group)
        }
    }

    impl Drop for Group {
        fn drop(&mut self) {
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
            let _ = self.0.wait();
        }
    }
}
