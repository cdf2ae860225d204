//! What one scenario's steps share. It drives a match through `AnyMatch` and holds no rule.

pub(crate) mod drawing;
mod frames;
pub mod journal;
mod looks;
mod mood;
mod moves;
mod notes;
mod outside;
mod players;
mod room;
mod setup;
mod story;

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use journal::Need;
pub(crate) use mood::Mood;
use moves::Moves;
use notes::Notes;
use parlour_engine::{AnyMatch, Catalog, Clock, Event, Game};
pub(crate) use players::Who;
use room::RoomVisit;
use setup::Setup;
pub(crate) use story::{Followed, LOOP_IS_OWED, Story};

/// How far the scenario's game has come.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// No step has spoken of one, so there is none to draw.
    Unused,
    SettingUp,
    /// Settings now come too late.
    Playing,
    /// It is a copy of the games room's.
    InRoom,
}

/// The [`cucumber::World`] of every step, ours and yours.
///
/// A step of your own is a function on it, as in the cucumber book. It runs beside ours, the report
/// draws the board after it, and its doc comment is its entry in the glossary.
///
/// ```
/// # mod parlour { pub use parlour_spec as spec; }
/// use cucumber::then;
/// use parlour::spec::GameWorld;
///
/// /// Counts the moves on offer.
/// #[then(expr = "there should be {int} legal move(s)")]
/// fn legal_moves(world: &mut GameWorld, expected: usize) {
///     assert_eq!(world.game().moves().len(), expected);
/// }
/// ```
pub struct GameWorld {
    pub(crate) catalog: Catalog,
    setup: Setup,
    game: Option<Box<dyn AnyMatch>>,
    phase: Phase,
    seconds: Arc<AtomicU64>,
    moves: Moves,
    story: Story,
    room: RoomVisit,
    /// What the report and `verify` learn of the scenario.
    pub(crate) notes: Notes,
}

impl GameWorld {
    /// The scenario's match, started from its settings if it has not been yet. Our steps see what
    /// you play on it, and how that was answered.
    ///
    /// # Panics
    /// If the game cannot start with those settings, which fails the step.
    pub fn game(&mut self) -> &mut (dyn AnyMatch + 'static) {
        self.moves.assert_none_waiting();
        self.try_game().unwrap_or_else(|cause| panic!("{cause}"))
    }

    /// The game itself, for a step that knows its type. It holds whatever the players may not see.
    ///
    /// # Panics
    /// If the scenario plays another game, which fails the step.
    pub fn state<G: Game>(&mut self) -> &G {
        let game = &*self.game();
        let (wanted, real) = (G::INFO.title, game.info().title);
        game.state().unwrap_or_else(|| panic!("This step is for a game of {wanted}, played by its own type, and not this one of {real}."))
    }

    pub(crate) fn with_catalog(catalog: Catalog) -> Self {
        Self {
            room: RoomVisit::with(catalog.clone()),
            catalog,
            setup: Setup::new(),
            game: None,
            phase: Phase::Unused,
            seconds: Arc::default(),
            moves: Moves::default(),
            story: Story::default(),
            notes: Notes::default(),
        }
    }

    fn try_game(&mut self) -> Result<&mut (dyn AnyMatch + 'static), String> {
        if self.phase == Phase::Unused {
            if self.room.has_been_entered() {
                return Err("No game has been started in the games room.".to_owned());
            }
            self.phase = Phase::SettingUp;
        }
        if self.game.is_none() {
            let game = self.setup.start(&self.catalog);
            self.replace_game(game.map_err(|cause| format!("The game cannot start. {cause}"))?);
        }
        self.follow_users_moves();
        Ok(self.game.as_deref_mut().ok_or("There is no game.")?)
    }

    /// The match, for a step that acts on it in a way that needs more than moves.
    pub(crate) fn play_with(&mut self, need: Need) -> &mut dyn AnyMatch {
        self.needs(need);
        self.begin_play()
    }

    fn begin_play(&mut self) -> &mut dyn AnyMatch {
        self.game();
        self.phase = Phase::Playing;
        self.game()
    }

    /// Goes on with this match.
    pub(crate) fn replace_game(&mut self, mut game: Box<dyn AnyMatch>) {
        let seconds = self.seconds.clone();
        game.set_clock(Clock::new(move || Duration::from_secs(seconds.load(Ordering::Relaxed))));
        self.notes.journal.iter_mut().for_each(|journal| journal.open(&*game));
        self.game = Some(game);
        self.catch_up();
    }

    /// Files the match's new events as "I" am told them, and gives them in full.
    fn catch_up(&mut self) -> Vec<Event> {
        let viewer = self.viewer();
        let Some(game) = &mut self.game else { return Vec::new() };
        let events = game.events_for_host();
        game.events_for(viewer).into_iter().for_each(|event| self.story.add(event));
        game.take_events();
        if let Some(journal) = &mut self.notes.journal {
            events.iter().for_each(|event| journal.add(event));
        }
        events
    }

    pub(crate) fn story(&mut self) -> &mut Story {
        self.game();
        &mut self.story
    }

    /// Moves the clock on: the games room's, once that has been entered.
    pub(crate) fn pass_time(&mut self, seconds: u64) {
        if self.room.has_been_entered() {
            self.room().pass_time(seconds);
            return self.follow_room();
        }
        self.play_with(Need::Clock);
        let later = self.seconds.load(Ordering::Relaxed).saturating_add(seconds);
        self.seconds.store(later, Ordering::Relaxed);
    }

    /// After the last step: why the scenario fails, if it set up something that never came about.
    pub(crate) fn close(&mut self, ends_with_setup: bool) -> Result<(), String> {
        match self.moves.waiting_cause() {
            _ if self.story.is_loop_owed() => Err(LOOP_IS_OWED.to_owned()),
            Some(cause) => Err(cause.to_owned()),
            None if self.has_unmade_rolls() => Err(moves::UNMADE_ROLLS.to_owned()),
            None if ends_with_setup && self.phase == Phase::SettingUp => self.try_game().map(drop),
            None => Ok(()),
        }
    }
}

/// The board, which cucumber's own writers can print when a step fails. It holds no secret.
impl fmt::Debug for GameWorld {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.game {
            Some(game) => write!(f, "GameWorld, playing {}:\n{}", game.info().title, game.view()),
            None => f.write_str("GameWorld, with no game yet"),
        }
    }
}
