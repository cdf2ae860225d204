//! Bare `parlour`: the games room, in the face that suits the terminal.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::sync::Arc;

use parlour_engine::{AnyMatch, Catalog, EVENTS_KEPT, Event};
use parlour_play::plain::play_watched;
use parlour_room::{Environment, Room, plain};
use parlour_terminal as full_screen;
use parlour_terminal::Palette;

use super::players::StoreArgs;
use super::{Outcome, calendar};

#[derive(clap::Args)]
pub(super) struct RoomArgs {
    #[command(flatten)]
    face: FaceArgs,
    #[command(flatten)]
    store: StoreArgs,
}

#[derive(clap::Args)]
pub(super) struct FaceArgs {
    /// Use plain lines, even on a terminal; best with a screen reader
    #[arg(long)]
    plain: bool,
    /// The colours of the full screen [default: standard, or none if NO_COLOR is set]
    #[arg(long, env = "PARLOUR_PALETTE", ignore_case = true)]
    palette: Option<Palette>,
}

impl FaceArgs {
    fn palette(&self) -> Palette {
        let no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        self.palette.unwrap_or(if no_colour { Palette::None } else { Palette::Standard })
    }

    fn is_full_screen(&self) -> bool {
        let dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        !self.plain && !dumb && io::stdin().is_terminal() && io::stdout().is_terminal()
    }
}

pub(super) fn run(args: RoomArgs, catalog: Catalog) -> Outcome {
    let mut room = Room::open(
        Arc::new(args.store.open()?),
        Environment { catalog, ..Environment::new(calendar::now) },
    );
    if args.face.is_full_screen() {
        full_screen::run(room, args.face.palette())?;
    } else {
        plain::run(&mut room, io::stdin().lock(), io::stdout().lock())?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Plays one game, on the full screen if the terminal has one. Gives it as it was left, with its
/// latest events.
pub(super) fn play_one(
    mut game: Box<dyn AnyMatch>,
    face: &FaceArgs,
) -> io::Result<(Box<dyn AnyMatch>, Vec<Event>)> {
    if face.is_full_screen() {
        let played = full_screen::run(
            Room::for_one_game(game.clone(), Environment::new(calendar::now)),
            face.palette(),
        )?;
        let game = played.unwrap_or(game);
        let events = game.events_for_host();
        return Ok((game, events));
    }
    let mut events = VecDeque::new();
    play_watched(&mut *game, io::stdin().lock(), io::stdout().lock(), |event| {
        events.push_back(event);
        events.drain(..events.len().saturating_sub(EVENTS_KEPT));
    })?;
    Ok((game, events.into()))
}
