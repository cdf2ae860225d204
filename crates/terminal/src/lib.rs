//! The room on a whole terminal: keys in, pictures out, and the terminal put back afterwards.

mod arrangement;
mod board;
mod choices;
mod controls;
mod draw;
mod letters;
mod palette;
mod picture;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use controls::{Controls, Input};
pub use palette::Palette;
use parlour_engine::AnyMatch;
use parlour_room::Room;
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

/// How long a disc falls or a row of tiles turns over.
const MOTION: Duration = Duration::from_millis(250);
/// The computer waits this long, so that its move can be told from the one before.
const COURTESY: Duration = Duration::from_millis(400);
/// Work that takes longer than this is said to be going on.
const NOTICEABLE: Duration = Duration::from_millis(300);
/// How long leaving waits for a store or a search. The game was kept after its last move.
const LAST_WAIT: Duration = Duration::from_secs(1);

/// ECMA-48's modes in which a terminal leaves right-to-left letters where they are put, and does not.
const AS_PLACED: &[u8] = b"\x1b[8l";
const REORDERED: &[u8] = b"\x1b[8h";

/// Runs the room until it is left or a signal ends it, then prints its goodbye. Gives the game of a room
/// for one game, as it was last played.
pub fn run(room: Room, palette: Palette) -> io::Result<Option<Box<dyn AnyMatch>>> {
    let signalled = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    let signals = [signal_hook::consts::TERM_SIGNALS, &[signal_hook::consts::SIGHUP]].concat();
    #[cfg(not(unix))]
    let signals = signal_hook::consts::TERM_SIGNALS.to_vec();
    for signal in signals {
        signal_hook::flag::register(signal, Arc::clone(&signalled))?;
    }
    // `NO_COLOR` has had its say in the choice of palette.
    ratatui::crossterm::style::force_color_output(true);
    let mut host = Host { room: Arc::new(Mutex::new(room)), job: None };
    // `try_init` also makes a panic, on any thread, restore the terminal.
    let outcome = ratatui::try_init().and_then(|mut terminal| {
        let _ = io::stdout().write_all(AS_PLACED);
        let outcome = show(&mut terminal, &mut host, palette, &signalled);
        let _ = io::stdout().write_all(REORDERED);
        let _ = terminal.show_cursor();
        // Dropping it would panic about the cursor if the terminal has been closed.
        std::mem::forget(terminal);
        outcome
    });
    let _ = ratatui::try_restore();
    let (farewell, played) = host.close();
    if !io::stdout().is_terminal() {
        // The window has been closed: there is nobody left to tell anything.
        return Ok(played);
    }
    outcome?;
    io::stdout().write_all(farewell.as_bytes())?;
    Ok(played)
}

fn show(
    terminal: &mut DefaultTerminal,
    host: &mut Host,
    palette: Palette,
    signalled: &AtomicBool,
) -> io::Result<()> {
    let mut controls = Controls::new(host.room().page(), palette);
    let (events, mut keys) = (events(), VecDeque::new());
    let mut moved = Instant::now() - MOTION;
    while !signalled.load(Ordering::Relaxed) {
        if host.is_free() {
            if host.room().is_closed() {
                break;
            }
            let page = host.room().page();
            // A move typed ahead is no answer to "What next?".
            if controls.page.board().is_some_and(|board| board.thinking) && !page.choices.is_empty()
            {
                keys.clear();
            }
            if controls.turn_to(page) {
                moved = Instant::now();
            }
            let thinking = controls.page.board().is_some_and(|board| board.thinking);
            // Keys typed ahead wait for the computer, but for the one that leaves.
            let next = keys.pop_front_if(|(key, _)| !thinking || *key == KeyCode::Esc);
            if let Some((key, at)) = next {
                host.begin(controls.press(key, at));
                continue;
            }
            host.begin((thinking && moved.elapsed() > COURTESY).then_some(Input::Think));
        }
        controls.progress = moved.elapsed().div_duration_f32(MOTION).min(1.0);
        controls.waiting = host.job.as_ref().is_some_and(|(_, at)| at.elapsed() > NOTICEABLE);
        terminal.draw(|frame| draw::page(frame, &mut controls))?;

        let lively = host.job.is_some() || controls.progress < 1.0;
        let key = match events.recv_timeout(Duration::from_millis(if lively { 15 } else { 100 })) {
            Ok(event) => event?.as_key_event().filter(|key| key.kind != KeyEventKind::Release),
            Err(_) => None,
        };
        // Control with Alt is how Windows reports a letter typed with AltGr.
        let code = match key.map(|key| (key.modifiers == KeyModifiers::CONTROL, key.code)) {
            Some((true, KeyCode::Char('c' | 'd'))) => break,
            Some((true, KeyCode::Char('h'))) => KeyCode::Backspace,
            Some((true, KeyCode::Char('j'))) => KeyCode::Enter,
            Some((false, code)) => code,
            _ => continue,
        };
        keys.push_back((code, Instant::now()));
    }
    Ok(())
}

/// Reads on a thread of its own, because crossterm never returns once the window has been closed.
fn events() -> Receiver<io::Result<Event>> {
    let (sender, receiver) = sync_channel(0);
    std::thread::spawn(move || while sender.send(event::read()).is_ok() {});
    receiver
}

/// Runs the room's work on another thread: a search, a name server or a sheet can take seconds,
/// and meanwhile the window must still redraw and Ctrl-C must still leave.
struct Host {
    room: Arc<Mutex<Room>>,
    job: Option<(JoinHandle<()>, Instant)>,
}

impl Host {
    fn room(&self) -> MutexGuard<'_, Room> {
        self.room.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn begin(&mut self, input: Option<Input>) {
        let Some(input) = input else { return };
        let room = Arc::clone(&self.room);
        let job = move || input.apply(&mut room.lock().unwrap_or_else(PoisonError::into_inner));
        self.job = Some((std::thread::spawn(job), Instant::now()));
    }

    fn is_free(&mut self) -> bool {
        if let Some((job, _)) = self.job.take_if(|(job, _)| job.is_finished())
            && let Err(panic) = job.join()
        {
            let _ = ratatui::crossterm::execute!(io::stdout(), ratatui::crossterm::cursor::Show);
            std::panic::resume_unwind(panic);
        }
        self.job.is_none()
    }

    /// Closes the room if it is open, and gives its last words and the game that it played.
    fn close(mut self) -> (String, Option<Box<dyn AnyMatch>>) {
        let started = Instant::now();
        while !self.is_free() {
            if started.elapsed() > LAST_WAIT {
                return ("Goodbye!\n".to_owned(), None);
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        let mut room = self.room();
        if !room.is_closed() {
            room.quit();
        }
        (room.page().in_lines(None), room.played.take())
    }
}
