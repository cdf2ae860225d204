//! One game in plain lines.

use std::io::{self, BufRead, Write};

use crate::engine::input::tidy;
use crate::engine::screen::Layout;
use crate::engine::{AnyMatch, Event, Status};
use crate::lines::read_line;

/// The longest line that a player can type, in bytes.
pub(crate) const LONGEST_LINE: usize = 4096;

/// Plays a match in plain lines, from a keyboard or a pipe, until the game or
/// the input ends. Besides moves it takes `?` for a hint, `undo`, `new`, `help`
/// and `quit`. Gives the status at which play stopped.
///
/// # Errors
/// The input or output failed.
///
/// ```
/// use parlour::{Catalog, Settings, terminal};
///
/// let mut game = Catalog::standard().start("hangman", &Settings::new().secret("ox"))?;
/// let mut output = Vec::new();
/// terminal::play(&mut *game, "o\nx\n".as_bytes(), &mut output)?;
/// assert!(String::from_utf8(output)?.contains("You won!"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn play(
    game: &mut dyn AnyMatch,
    input: impl BufRead,
    output: impl Write,
) -> io::Result<Status> {
    play_watched(game, input, output, drop)
}

/// The same, handing each event to `watch`.
pub(crate) fn play_watched(
    game: &mut dyn AnyMatch,
    mut input: impl BufRead,
    mut output: impl Write,
    mut watch: impl FnMut(Event),
) -> io::Result<Status> {
    writeln!(output, "A game of {}. {}", game.info().title, commands(game))?;
    loop {
        narrate(game, &mut output, &mut watch)?;
        let Status::Turn(seat) = game.status() else { break };
        if let Some(level) = game.players()[seat.index()].level() {
            game.play_computer(level).map_err(io::Error::other)?;
            continue;
        }
        let view = game.view_for(seat);
        writeln!(output, "{} {}:", view.headline, view.screen.prompt)?;
        output.flush()?;
        let Some(line) = read_line(&mut input, LONGEST_LINE)? else { break };
        match respond(game, &line.text, line.too_long) {
            Reply::Say(text) => writeln!(output, "{text}")?,
            Reply::Nothing => {}
            Reply::Quit => break,
        }
    }
    let view = game.view();
    writeln!(output, "{}", if view.status.is_over() { &view.headline } else { "Goodbye." })?;
    if let Some(share) = view.screen.share {
        writeln!(output, "\n{share}")?;
    }
    Ok(view.status)
}

enum Reply {
    Say(String),
    Nothing,
    Quit,
}

fn commands(game: &dyn AnyMatch) -> String {
    let undo = if game.info().undo { "undo to take a move back, " } else { "" };
    format!("Type ? for a hint, {undo}new to start again, help for the rules, or quit.")
}

fn respond(game: &mut dyn AnyMatch, text: &str, too_long: bool) -> Reply {
    if too_long {
        return Reply::Say(format!("That line is over {LONGEST_LINE} bytes. Type one move."));
    }
    let say_error = |error: Option<String>| error.map_or(Reply::Nothing, Reply::Say);
    let played =
        |game: &mut dyn AnyMatch| say_error(game.play(text).err().map(|it| it.to_string()));
    // A legal move is never taken for a command.
    let command = if game.check(text).is_ok() { String::new() } else { tidy(text) };
    match command.as_str() {
        "?" | "hint" => {
            Reply::Say(game.hint().map_or("This game has no hints.".into(), |it| it.message))
        }
        "help" => Reply::Say(format!("{}\n{}", game.info().rules, commands(game))),
        "undo" => say_error(game.undo().err().map(|refusal| refusal.to_string())),
        // In Wordle, "clear" is a guess even when the list refuses it.
        "clear" if game.view().screen.layout == Layout::Tiles => played(game),
        "new" | "clear" => say_error(game.restart().err().map(|error| error.to_string())),
        "quit" => Reply::Quit,
        _ => played(game),
    }
}

/// Prints what has happened since the last call.
fn narrate(
    game: &mut dyn AnyMatch,
    output: &mut impl Write,
    mut watch: impl FnMut(Event),
) -> io::Result<()> {
    for event in game.take_events() {
        match &event {
            Event::Shown { screen } if screen.layout == Layout::Blanks => {
                writeln!(output, "\n{screen}\nTime: {} s\n", game.view().seconds)?;
            }
            Event::Shown { screen } => writeln!(output, "\n{screen}\n")?,
            Event::Played { seat, text } if game.players()[seat.index()].level().is_some() => {
                writeln!(output, "The computer plays {text}.")?;
            }
            _ => {}
        }
        watch(event);
    }
    Ok(())
}
