//! What one scenario's steps share. It drives a match through `AnyMatch` and holds no rule.

mod frames;
pub mod journal;
mod plan;
mod room;
mod story;

use std::collections::VecDeque;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use parlour_engine::{AnyMatch, Catalog, Clock, Event, Hint, Refusal, Screen, Seat};

pub(super) use frames::Frames;
use journal::Journal;
use plan::Plan;
pub(super) use plan::Who;
use room::RoomVisit;
pub(super) use story::{Followed, Story};

use super::document::Role;
use super::outcome::{Failure, Frame};

pub(super) const LOOP_IS_OWED: &str =
    "An input was queued, but no step says \"the game continues\" after it.";

const OUT_OF_TURN: &str = "A player is said to have played a move whose turn never came. Give the \
    other player a move before it, or say who goes first.";

/// The [`cucumber::World`] of every step, ours and yours.
///
/// A step of your own is a function on it, as in the cucumber book. It runs beside ours under any
/// keyword, the report draws the board after it, and its doc comment is its entry in the glossary.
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
    pub(super) catalog: Catalog,
    pub(super) plan: Plan,
    game: Option<Box<dyn AnyMatch>>,
    /// Whether a step has set up or asked for a game, so that there is one to draw.
    in_use: bool,
    /// Whether play has begun, after which settings come too late.
    begun: bool,
    seconds: Arc<AtomicU64>,
    /// How the latest input or undo was answered.
    answer: Option<Result<(), Refusal>>,
    pub(super) hint: Option<Option<Hint>>,
    /// Who I have said that I am, and the seat for which I first moved.
    pub(super) me: Option<Who>,
    pub(super) mover: Option<Seat>,
    /// Moves that are said to have been played, and that wait for their player's turn.
    pub(super) waiting: Vec<(Seat, String)>,
    /// My inputs for the turn loop.
    pub(super) queue: VecDeque<String>,
    /// Whether an input has been queued since the loop last ran.
    pub(super) loop_is_owed: bool,
    story: Story,
    pub(super) room: RoomVisit,
    /// Whether the game is a copy of the room's, whose own lines the report shows.
    is_rooms: bool,
    /// `None` where nobody will look at the pictures.
    pub(super) frames: Option<Frames>,
    /// `None` where nobody will play its games again.
    pub(super) journal: Option<Journal>,
    /// What the step that failed has to show besides its message.
    pub(super) failure: Option<Failure>,
}

impl GameWorld {
    /// The scenario's match, started from its settings if it has not been yet. Our steps see what
    /// you play on it, and how that was answered.
    ///
    /// # Panics
    /// If the game cannot start with those settings, which fails the step.
    pub fn game(&mut self) -> &mut dyn AnyMatch {
        assert!(self.waiting.is_empty(), "{OUT_OF_TURN}");
        self.try_game().unwrap_or_else(|cause| panic!("{cause}"))
    }

    pub(super) fn with_catalog(catalog: Catalog) -> Self {
        Self {
            room: RoomVisit::with(catalog.clone()),
            catalog,
            plan: Plan::new(),
            game: None,
            in_use: false,
            begun: false,
            seconds: Arc::default(),
            answer: None,
            hint: None,
            me: None,
            mover: None,
            waiting: Vec::new(),
            queue: VecDeque::new(),
            loop_is_owed: false,
            story: Story::default(),

            is_rooms: false,
            frames: None,
            journal: None,
            failure: None,
        }
    }

    fn try_game(&mut self) -> Result<&mut dyn AnyMatch, String> {
        if !self.in_use && self.room.has_been_entered() {
            return Err("No game has been started in the games room.".to_owned());
        }
        self.in_use = true;
        if self.game.is_none() {
            let game = self.plan.start(&self.catalog);
            self.replace_game(game.map_err(|cause| format!("The game cannot start. {cause}"))?);
        }
        self.catch_up();
        Ok(self.game.as_deref_mut().ok_or("There is no game.")?)
    }

    /// Learns from the match's events what has been played on it, by whichever step.
    fn catch_up(&mut self) {
        for event in self.game.iter_mut().flat_map(|game| game.take_events()) {
            match &event {
                Event::Refused { refusal, .. } => self.answer = Some(Err(refusal.clone())),
                Event::Played { .. } | Event::Undone { .. } | Event::Resigned { .. } => {
                    self.answer = Some(Ok(()))
                }
                _ => {}
            }
            self.begun |= self.answer.is_some();
            self.journal.iter_mut().for_each(|journal| journal.add(&event));
            self.story.add(event);
        }
    }

    /// The plan, for a step that changes a setting.
    pub(super) fn setup(&mut self) -> &mut Plan {
        self.catch_up();
        assert!(!self.begun, "This setting comes too late. Put it before the first move.");
        (self.game, self.in_use, self.story) = (None, true, Story::default());
        &mut self.plan
    }

    /// The plan, for a step that names a game. After play, that is a new game.
    pub(super) fn setup_game(&mut self, name: &str) -> &mut Plan {
        let name = self.catalog.find(name).unwrap_or_else(|cause| panic!("{cause}")).name;
        self.catch_up();
        if self.begun {
            (self.plan, self.begun, self.is_rooms) = (Plan::new(), false, false);
            (self.answer, self.hint, self.mover) = (None, None, None);
        }
        let plan = self.setup();
        plan.game = name.to_owned();
        plan
    }

    /// The match, for a step that acts on it.
    pub(super) fn play(&mut self) -> &mut dyn AnyMatch {
        self.in_use = true;
        self.game();
        (self.begun, self.answer, self.is_rooms) = (true, None, false);
        self.game()
    }

    /// Does something that is accepted or refused as a move is.
    pub(super) fn attempt(
        &mut self,
        action: impl FnOnce(&mut dyn AnyMatch) -> Result<(), Refusal>,
    ) {
        let answer = action(self.play());
        self.catch_up();
        self.answer = Some(answer);
    }

    /// How the latest input or undo was answered.
    pub(super) fn answer(&mut self) -> Option<Result<(), Refusal>> {
        self.catch_up();
        self.answer.clone()
    }

    pub(super) fn story(&mut self) -> &mut Story {
        self.game();
        &mut self.story
    }

    pub(super) fn replace_game(&mut self, mut game: Box<dyn AnyMatch>) {
        let seconds = self.seconds.clone();
        game.set_clock(Clock::new(move || Duration::from_secs(seconds.load(Ordering::Relaxed))));
        self.journal.iter_mut().for_each(|journal| journal.open(&*game));
        self.game = Some(game);
    }

    /// Makes the game that the room played last the one that checks see.
    pub(super) fn follow_room(&mut self) {
        let Some(Ok(game)) = self.room.last_game().map(|save| self.catalog.load(save)) else {
            return;
        };
        self.replace_game(game);
        (self.in_use, self.begun, self.is_rooms) = (true, true, true);
        (self.answer, self.hint, self.story) = (self.room.answer.clone(), None, Story::default());
    }

    pub(super) fn pass_time(&self, seconds: u64) {
        let later = self.seconds.load(Ordering::Relaxed).saturating_add(seconds);
        self.seconds.store(later, Ordering::Relaxed);
    }

    pub(super) fn screen(&mut self) -> Screen {
        self.game().view().screen
    }

    pub(super) fn seat(&mut self, who: &Who) -> Seat {
        let who = self.me.clone().filter(|_| *who == Who::Me).unwrap_or_else(|| who.clone());
        let (mover, game) = (self.mover.filter(|_| who == Who::Me), self.game());
        who.seat(&game.info(), game.players())
            .or_else(|cause| mover.ok_or(cause))
            .unwrap_or_else(|cause| panic!("{cause}"))
    }

    /// The board before the latest move or input.
    pub(super) fn screen_before(&mut self) -> Screen {
        self.story().board_before().cloned().unwrap_or_else(|| panic!("No move has been tried."))
    }

    /// Whether a step has set up a game outside the room.
    pub(super) fn has_own_game(&self) -> bool {
        self.in_use && !self.is_rooms
    }

    /// Fails the step, with texts or boards for the report to set side by side.
    pub(super) fn fail(&mut self, failure: Failure) -> ! {
        let message = failure.in_plain();
        self.failure = Some(failure);
        panic!("{message}")
    }

    /// After the last step: fails if something that the scenario set up was never used.
    pub(super) fn close(&mut self, last: Role) -> Result<(), String> {
        if self.loop_is_owed {
            return Err(LOOP_IS_OWED.to_owned());
        }
        if !self.waiting.is_empty() {
            return Err(OUT_OF_TURN.to_owned());
        }
        if last == Role::Given && self.in_use { self.try_game().map(drop) } else { Ok(()) }
    }

    /// Adds a frame to this step, in place of the usual picture of the board.
    pub(super) fn show(&mut self, frame: Frame) {
        if let Some(frames) = &mut self.frames {
            frames.show(frame);
        }
    }

    /// The board as it stands, if there is one.
    pub(super) fn board(&mut self) -> Option<Screen> {
        self.in_use.then(|| Some(self.try_game().ok()?.view().screen))?
    }

    pub(super) fn end_step(&mut self) {
        let wanted =
            self.frames.as_ref().is_some_and(|frames| !frames.is_full()) && self.has_own_game();
        let board = wanted.then(|| self.picture()).flatten();
        if let Some(frames) = &mut self.frames {
            frames.cut(board, self.begun);
        }
        if self.journal.is_some() {
            self.catch_up();
            self.journal.iter_mut().for_each(Journal::end_step);
        }
    }

    fn picture(&mut self) -> Option<Frame> {
        let view = self.try_game().ok()?.view();
        let notes = view.screen.score_line().into_iter().chain(view.screen.caption.clone());
        let mut caption = match &self.answer {
            Some(Err(refusal)) => format!("Refused: {refusal}"),
            _ => view.headline,
        };
        notes.for_each(|note| caption += &format!(" {note}"));
        if view.seconds > 0 {
            caption += &format!(" Clock: {} s.", view.seconds);
        }
        Some(Frame::board(view.screen, caption))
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
