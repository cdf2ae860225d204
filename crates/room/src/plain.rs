//! The room in plain lines, for pipes and screen readers.

use std::io::{self, BufRead, Write};

use parlour_play::lines::read_line;
use parlour_play::plain::LONGEST_LINE;

use super::{Page, Room};

/// Runs the room until it is left or the input ends.
pub fn run(room: &mut Room, input: impl BufRead, output: impl Write) -> io::Result<()> {
    let outcome = converse(room, input, output);
    if !room.is_closed() {
        room.quit();
    }
    outcome
}

fn converse(room: &mut Room, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut shown = None;
    loop {
        catch_up(room, &mut shown, &mut output)?;
        if room.is_closed() {
            return Ok(());
        }
        match read_line(&mut input, LONGEST_LINE)? {
            // What was cut off could make the rest mean something else.
            Some(line) if line.too_long => room.answer(&format!("{}…", line.text)),
            Some(line) => room.answer(&line.text),
            None => room.quit(),
        }
    }
}

/// Prints what has changed since `shown`, and lets the computer move until a person is needed.
pub fn catch_up(
    room: &mut Room,
    shown: &mut Option<Page>,
    output: &mut impl Write,
) -> io::Result<()> {
    loop {
        let page = room.page();
        output.write_all(page.in_lines(shown.as_ref()).as_bytes())?;
        output.flush()?;
        *shown = Some(page);
        if !room.is_thinking() {
            return Ok(());
        }
        room.think();
    }
}
