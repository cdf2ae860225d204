//! What one scenario's steps share. It drives a match through `AnyMatch` and holds no rule.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::outcome::{Failure, Frame};
use super::steps::Role;
use super::steps::room::RoomWorld;
use crate::Catalog;
use crate::engine::input::{one_of, quoted};
use crate::engine::{
    AnyMatch, Clock, Event, GameInfo, Hint, Player, Refusal, Screen, Seat, Settings, SetupError,
};

const DEFAULT_GAME: &str = "tic-tac-toe";

/// The settings of a scenario. Players are named by text, which is resolved
/// when the game starts, so that settings can come in any order.
#[derive(Clone)]
pub(super) struct Plan {
    pub(super) game: String,
    pub(super) names: Vec<String>,
    pub(super) computers: Vec<(String, Player)>,
    pub(super) first: Option<String>,
    pub(super) settings: Settings,
}

impl Plan {
    fn new() -> Self {
        Self {
            game: DEFAULT_GAME.to_owned(),
            names: Vec::new(),
            computers: Vec::new(),
            first: None,
            // A scenario must pass or fail the same way every time.
            settings: Settings::new().seed(0),
        }
    }

    pub(super) fn change(&mut self, change: impl FnOnce(Settings) -> Settings) {
        self.settings = change(std::mem::take(&mut self.settings));
    }

    pub(super) fn start(&self, catalog: &Catalog) -> Result<Box<dyn AnyMatch>, SetupError> {
        let game = catalog.find(&self.game)?;
        let names: Vec<&str> = self.names.iter().map(String::as_str).collect();
        let mut settings = self.settings.clone().players(names.clone());
        for (who, computer) in &self.computers {
            settings = settings.player(seat_of(&game, &names, who)?, computer.clone());
        }
        if let Some(who) = &self.first {
            settings = settings.first(seat_of(&game, &names, who)?);
        }
        catalog.start(game.name, &settings)
    }
}

fn seat_of(game: &GameInfo, names: &[&str], who: &str) -> Result<Seat, SetupError> {
    let named = game.seats().zip(names).find(|(_, name)| name.to_lowercase() == who.to_lowercase());
    named.map(|(seat, _)| seat).or_else(|| game.seat(who)).ok_or_else(|| {
        let others = names.iter().filter(|name| !game.marks.contains(name));
        let known = one_of(game.marks.iter().chain(others));
        SetupError::new(format!("Nobody here is called {}. Name {known}.", quoted(who)))
    })
}

pub(super) struct World {
    pub(super) catalog: Catalog,
    pub(super) plan: Plan,
    game: Option<Box<dyn AnyMatch>>,
    /// Whether a step has set up or asked for a game, so that there is one to draw.
    in_use: bool,
    /// Whether play has begun, after which settings come too late.
    begun: bool,
    seconds: Arc<AtomicU64>,
    /// How the latest input or undo was answered.
    pub(super) answer: Option<Result<(), Refusal>>,
    pub(super) hint: Option<Option<Hint>>,
    /// My inputs for the turn loop.
    pub(super) queue: VecDeque<String>,
    /// Whether an input has been queued since the loop last ran.
    pub(super) loop_is_owed: bool,
    pub(super) events: Vec<Event>,
    /// Where in `events` the next check starts to look.
    pub(super) cursor: usize,
    pub(super) room: RoomWorld,
    frames: Vec<Frame>,
    /// The board as the step before left it.
    drawn: Option<Frame>,
}

impl World {
    pub(super) fn new(catalog: Catalog) -> Self {
        Self {
            catalog,
            plan: Plan::new(),
            game: None,
            in_use: false,
            begun: false,
            seconds: Arc::default(),
            answer: None,
            hint: None,
            queue: VecDeque::new(),
            loop_is_owed: false,
            events: Vec::new(),
            cursor: 0,
            room: RoomWorld::default(),
            frames: Vec::new(),
            drawn: None,
        }
    }

    /// The plan, for a step that changes a setting.
    pub(super) fn setup(&mut self) -> Result<&mut Plan, Failure> {
        if self.begun {
            return Err("This setting comes too late. Put it before the first move.".into());
        }
        (self.game, self.in_use, self.cursor) = (None, true, 0);
        self.events.clear();
        Ok(&mut self.plan)
    }

    /// The plan, for a step that names a game. After play, that is a new game.
    pub(super) fn setup_game(&mut self, name: &str) -> Result<&mut Plan, Failure> {
        let name = self.catalog.find(name)?.name;
        if self.begun {
            *self = Self::new(self.catalog.clone());
        }
        let plan = self.setup()?;
        plan.game = name.to_owned();
        Ok(plan)
    }

    /// The match, for a step that looks at it.
    pub(super) fn game(&mut self) -> Result<&mut dyn AnyMatch, Failure> {
        self.in_use = true;
        if self.game.is_none() {
            let game = self.plan.start(&self.catalog);
            self.replace_game(game.map_err(|cause| format!("The game cannot start. {cause}"))?);
        }
        let game = self.game.as_deref_mut().ok_or("There is no game.")?;
        self.events.extend(game.take_events());
        Ok(game)
    }

    /// The match, for a step that acts on it.
    pub(super) fn play(&mut self) -> Result<&mut dyn AnyMatch, Failure> {
        self.game()?;
        self.begun = true;
        self.answer = None;
        self.game()
    }

    /// After the last step: fails if something that the scenario set up was never used.
    pub(super) fn close(&mut self, last: Role) -> Result<(), Failure> {
        if self.loop_is_owed {
            return Err(
                "An input was queued, but no step says \"the game continues\" after it.".into()
            );
        }
        if last == Role::Given && self.in_use {
            self.game()?;
        }
        Ok(())
    }

    pub(super) fn replace_game(&mut self, mut game: Box<dyn AnyMatch>) {
        let seconds = self.seconds.clone();
        game.set_clock(Clock::new(move || Duration::from_secs(seconds.load(Ordering::Relaxed))));
        self.game = Some(game);
    }

    pub(super) fn pass_time(&self, seconds: u64) {
        self.seconds.fetch_add(seconds, Ordering::Relaxed);
    }

    pub(super) fn screen(&mut self) -> Result<Screen, Failure> {
        Ok(self.game()?.view().screen)
    }

    /// The seat of a player, by name or mark.
    pub(super) fn seat(&mut self, who: &str) -> Result<Seat, Failure> {
        let game = self.game()?;
        let names: Vec<&str> = game.players().iter().map(Player::name).collect();
        Ok(seat_of(&game.info(), &names, who)?)
    }

    /// Adds a frame to this step, in place of the usual picture of the board.
    pub(super) fn show(&mut self, frame: Frame) {
        self.frames.push(frame);
    }

    /// The board as it stands, if there is one.
    pub(super) fn board(&mut self) -> Option<Screen> {
        self.in_use.then(|| self.screen().ok())?
    }

    /// What to draw for the step just taken: nothing, if the board is as it was.
    pub(super) fn take_frames(&mut self) -> Vec<Frame> {
        let now = self.picture();
        if self.frames.is_empty() && now != self.drawn {
            self.frames.extend(now.clone());
        }
        self.drawn = now;
        std::mem::take(&mut self.frames)
    }

    fn picture(&mut self) -> Option<Frame> {
        let view = self.in_use.then(|| self.game().ok().map(|game| game.view()))??;
        let mut caption = match &self.answer {
            Some(Err(refusal)) => format!("Refused: {refusal}"),
            _ => view.headline,
        };
        if view.seconds > 0 {
            caption += &format!(" Clock: {} s.", view.seconds);
        }
        Some(Frame::board(view.screen, caption))
    }
}
