//! One game in plain lines.

use std::io::{self, BufRead, Write};

use parlour_engine::{AnyMatch, Event, Seat, Status};

use super::command::{Command, spelling};
use crate::lines::read_line;
use crate::policy::sharing::{COVER, Sharing, called};
use crate::policy::{self, Action, Company};

/// The longest line that a player can type, in bytes.
pub const LONGEST_LINE: usize = 4096;

/// Plays a match in plain lines, from a keyboard or a pipe, until the game or
/// the input ends. Besides moves it takes `?` for a hint, `undo`, `new`, `resign`,
/// `help` and `quit`; where such a word could be a move, `/` before it makes it the command. Gives the status at which play stopped.
///
/// It shows a player their own hand. Where several people keep hands from each other, it scrolls the
/// window clear between their turns, and waits for the next of them.
///
/// # Errors
/// The input or output failed.
///
/// ```
/// # mod parlour { pub use parlour_engine::*; pub use parlour_play::plain as terminal; }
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

/// The same, handing each event to `watch` in full.
pub fn play_watched(
    game: &mut dyn AnyMatch,
    mut input: impl BufRead,
    mut output: impl Write,
    mut watch: impl FnMut(Event),
) -> io::Result<Status> {
    writeln!(output, "A game of {}. {}", game.info().title, commands(game))?;
    let mut sharing = Sharing::default();
    loop {
        if let Some(seat) = sharing.awaited(game) {
            write!(output, "{}", "\n".repeat(if sharing.is_held() { COVER } else { 1 }))?;
            if !take_over(game, seat, &mut input, &mut output)? {
                game.events_for_host().into_iter().for_each(&mut watch);
                break;
            }
            sharing.pass(game);
        }
        let viewer = sharing.viewer(game);
        narrate(game, viewer, &mut output, &mut watch)?;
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

/// Waits for the person in `seat` to have the screen, and tells whether they have come.
fn take_over(
    game: &dyn AnyMatch,
    seat: Seat,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<bool> {
    let name = called(game, seat);
    loop {
        writeln!(
            output,
            "Pass the screen to {name}. {name}, press Enter when nobody else is looking:"
        )?;
        output.flush()?;
        match read_line(&mut input, LONGEST_LINE)? {
            Some(line) if line.text.trim().is_empty() => return Ok(true),
            Some(line) if Command::read(game, &line.text) != Some(Command::Quit) => {}
            _ => return Ok(false),
        }
    }
}

enum Reply {
    Say(String),
    Nothing,
    Quit,
}

fn commands(game: &dyn AnyMatch) -> String {
    let advice = |action| match action {
        Action::Hint => format!("{} for a hint", spelling(game, "?")),
        Action::Undo => format!("{} to take a move back", spelling(game, "undo")),
        Action::Clear => format!("{} to start again", spelling(game, "new")),
        Action::Resign => format!("{} to give up", spelling(game, "resign")),
    };
    let actions = policy::offered(game, game.acting_seat(), Company::None).into_iter().map(advice);
    let (help, quit) = (spelling(game, "help"), spelling(game, "quit"));
    format!("Type {}, {help} for the rules, or {quit}.", actions.collect::<Vec<_>>().join(", "))
}

fn respond(game: &mut dyn AnyMatch, text: &str, too_long: bool) -> Reply {
    if too_long {
        return Reply::Say(format!("That line is over {LONGEST_LINE} bytes. Type one move."));
    }
    fn if_refused(outcome: Result<(), impl ToString>) -> Reply {
        outcome.map_or_else(|cause| Reply::Say(cause.to_string()), |()| Reply::Nothing)
    }
    match Command::read(game, text) {
        Some(Command::Act(action))
            if let Err(why) = action.permit(game, game.acting_seat(), Company::None) =>
        {
            Reply::Say(why.to_owned())
        }
        Some(Command::Act(Action::Hint)) => {
            Reply::Say(game.hint().map_or("This game has no hints.".into(), |hint| hint.message))
        }
        Some(Command::Act(Action::Undo)) => if_refused(game.undo()),
        Some(Command::Act(Action::Clear)) => if_refused(game.restart()),
        Some(Command::Act(Action::Resign)) => if_refused(game.resign(game.acting_seat())),
        Some(Command::Rules) => Reply::Say(format!("{}\n{}", policy::help(game), commands(game))),
        Some(Command::Quit) => Reply::Quit,
        Some(Command::Menu) | None => if_refused(game.play(text)),
    }
}

/// Prints what has happened since the last call.
fn narrate(
    game: &mut dyn AnyMatch,
    viewer: Option<Seat>,
    output: &mut impl Write,
    watch: impl FnMut(Event),
) -> io::Result<()> {
    let is_private = game.is_private();
    for event in game.events_for(viewer) {
        match &event {
            Event::Shown { screen, .. } if game.info().presentation.clock => {
                writeln!(output, "\n{screen}\nTime: {} s\n", game.view().seconds)?;
            }
            Event::Shown { screen, .. } => writeln!(output, "\n{screen}\n")?,
            // A person's move has been seen as they typed it, unless the screen has been passed since.
            Event::Played { seat, text, .. }
                if game.players()[seat.index()].level().is_some()
                    || is_private && viewer != Some(*seat) =>
            {
                writeln!(
                    output,
                    "{} plays {}.",
                    called(game, *seat),
                    game.view().screen.located(text)
                )?;
            }
            Event::Revealed { seat, text, .. } => {
                writeln!(output, "{} played {text}.", called(game, *seat))?
            }
            Event::Resigned { seat, .. } if game.is_out(*seat) => {
                writeln!(output, "{} resigns.", called(game, *seat))?
            }
            _ => {}
        }
    }
    game.events_for_host().into_iter().for_each(watch);
    game.take_events();
    Ok(())
}
