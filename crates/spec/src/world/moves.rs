//! The moves that steps make, and how they were answered.

use parlour_engine::{AnyMatch, Event, Hint, Level, Player, Refusal, Screen, Seat, Status};

use super::journal::{Need, Seen};
use super::{GameWorld, Phase, Who};

pub(super) const UNMADE_ROLLS: &str =
    "A step gives rolls that are never made. Give only those that the game makes with Dice::roll.";

#[derive(Default)]
pub(super) struct Moves {
    /// How each move was answered, of the latest step that made any; and the board before them.
    pub(super) answers: Vec<Result<(), Refusal>>,
    before: Option<Screen>,
    /// The place of the first of their events.
    start: usize,
    /// What to say of a refusal, unless a step checks it.
    unchecked: Option<String>,
    pub(super) hint: Option<Option<Hint>>,
    /// The seats that "I" have moved for.
    pub(super) mine: Vec<Seat>,
    /// Moves that are said to have been played, and that wait for their player's turn.
    waiting: Vec<(Seat, String)>,
    /// Whether a step has given rolls.
    pub(super) has_rolls: bool,
    pub(super) has_moved_in_step: bool,
    pub(super) were_made_under_when: bool,
    /// By a user's function, less those that it took back.
    pub(super) played_in_call: isize,
}

impl Moves {
    pub(super) fn waiting_cause(&self) -> Option<&'static str> {
        (!self.waiting.is_empty()).then_some(
            "A player is said to have played a move whose turn never came. Give the other player \
             a move before it, or say who goes first.",
        )
    }

    pub(super) fn assert_none_waiting(&self) {
        self.waiting_cause().inspect(|cause| panic!("{cause}"));
    }
}

impl GameWorld {
    /// Types a move for a seat. A refusal fails the scenario, unless a step goes on to check it.
    pub(crate) fn play(&mut self, seat: Seat, text: &str) {
        let answer = self.try_to_play(seat, text);
        self.expect_check(answer, &format!("The move \"{text}\""), "write \"tries to play\", or ");
    }

    /// Types a move that may be refused.
    pub(crate) fn try_to_play(&mut self, seat: Seat, text: &str) -> Result<(), Refusal> {
        if self.phase == Phase::InRoom
            && self.room.is_playing()
            && self.game().acting_seat() == seat
        {
            self.assert_refusal_was_checked();
            self.begin_moves();
            let answer = self.play_in_room(text);
            self.moves.answers.push(answer.clone());
            return answer;
        }
        self.attempt(|game| game.play_as(seat, text))
    }

    /// Plays a move for whoever is next, and fails at once if it is refused.
    pub(crate) fn play_surely(&mut self, text: &str) {
        let seat = self.game().acting_seat();
        if let Err(refusal) = self.try_to_play(seat, text) {
            panic!("The move \"{text}\" was refused as \"{}\": {refusal}", refusal.code());
        }
    }

    /// Plays a move, as `find` gives it, as soon as its player's turn comes.
    pub(crate) fn play_in_turn(&mut self, find: impl FnOnce(&mut Self) -> (Seat, String)) {
        let mut waiting = std::mem::take(&mut self.moves.waiting);
        waiting.push(find(self));
        while let status = self.game().status()
            && let Some(next) = waiting
                .iter()
                .position(|&(seat, _)| status == Status::Turn(seat) || status.is_over())
        {
            self.play_surely(&waiting.remove(next).1);
        }
        self.moves.waiting = waiting;
    }

    /// Does something other than move, which is accepted or refused as a move is.
    pub(crate) fn act(
        &mut self,
        need: Need,
        action: impl FnOnce(&mut dyn AnyMatch) -> Result<(), Refusal>,
    ) {
        self.needs(need);
        let answer = self.attempt(action);
        self.expect_check(answer, "This", "");
    }

    /// Does something that may be refused.
    pub(crate) fn attempt(
        &mut self,
        action: impl FnOnce(&mut dyn AnyMatch) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.assert_refusal_was_checked();
        self.begin_play();
        self.begin_moves();
        let answer = action(self.game());
        self.catch_up();
        self.moves.answers.push(answer.clone());
        answer
    }

    /// Unless a step has seated the players, the perfect computer takes the first seat that I have
    /// not said is mine.
    pub(crate) fn begin_loop(&mut self) {
        self.assert_refusal_was_checked();
        let me = self.setup.me.is_some().then(|| self.seat(&Who::Me));
        let is_seated = !(self.setup.names.is_empty() && self.setup.computers.is_empty());
        let game = self.begin_play();
        let others = game.seats().into_iter().find(|&seat| Some(seat) != me);
        if let Some(seat) = others.filter(|_| !is_seated && game.players().len() > 1) {
            game.set_player(seat, Player::computer(Level::Perfect)).expect("the seat exists");
        }
        self.story().begin_loop();
    }

    pub(crate) fn run_loop(&mut self) {
        self.begin_moves();
        loop {
            self.game().advance();
            self.catch_up();
            if self.game().status().is_over() {
                break;
            }
            let Some(text) = self.story.queue.pop_front() else { break };
            let seat = self.mover(&Who::Me);
            _ = self.try_to_play(seat, &text);
        }
        self.story.end_loop();
    }

    /// The first move of a step puts an end to what checks can say of earlier ones.
    pub(super) fn begin_moves(&mut self) {
        self.begin_moves_at(self.story.events.len());
    }

    fn begin_moves_at(&mut self, event: usize) {
        if !std::mem::replace(&mut self.moves.has_moved_in_step, true) {
            self.moves.before = self.story.board_before(event).cloned();
            self.moves.answers.clear();
            self.moves.start = event;
        }
    }

    /// Learns from the match's events what a user's step has played. That step was given each
    /// answer itself, so its moves count as tried.
    pub(super) fn follow_users_moves(&mut self) {
        let known = self.story.events.len();
        let answers: Vec<_> = self.catch_up().iter().filter_map(answer_and_progress).collect();
        if answers.is_empty() {
            return;
        }
        self.assert_refusal_was_checked();
        self.begin_moves_at(known);
        self.phase = Phase::Playing;
        for (answer, progress) in answers {
            self.moves.answers.push(answer);
            self.moves.played_in_call += progress;
        }
    }

    fn expect_check(&mut self, answer: Result<(), Refusal>, what: &str, remedy: &str) {
        self.moves.unchecked = answer.err().map(|refusal| {
            let code = refusal.code();
            format!(
                "{what} was refused, and no step checks that: {refusal}\nIf that is meant, \
                 {remedy}follow it with: Then the move should be refused as \"{code}\""
            )
        });
    }

    /// Why the scenario fails, unless a step checks the latest refusal.
    pub(crate) fn unchecked_refusal(&self) -> Option<&str> {
        self.moves.unchecked.as_deref()
    }

    pub(crate) fn assert_refusal_was_checked(&self) {
        self.unchecked_refusal().inspect(|cause| panic!("{cause}"));
    }

    /// For a check that has found the latest refusal in its own way.
    pub(crate) fn has_checked_refusal(&mut self) {
        self.moves.unchecked = None;
    }

    pub(crate) fn latest_refusal(&self) -> Option<Refusal> {
        self.moves.answers.last()?.clone().err()
    }

    /// Whether "I" am told why the latest move was refused.
    pub(crate) fn is_told_of_refusal(&self) -> bool {
        let latest = self.story.events.iter().rev().find_map(answer_and_progress);
        !matches!(latest, Some((Err(told), _)) if told.code().as_str() == "hidden")
    }

    /// How each move was answered, of the latest step that made any.
    pub(crate) fn answers(&mut self) -> Vec<Result<(), Refusal>> {
        self.sees(Seen::Result);
        assert!(!self.moves.answers.is_empty(), "No move has been tried.");
        self.moves.answers.clone()
    }

    /// The latest move's refusal, for a step that checks it.
    pub(crate) fn refusal(&mut self) -> Refusal {
        self.sees(Seen::InPart);
        self.answers();
        self.has_checked_refusal();
        self.latest_refusal().unwrap_or_else(|| panic!("The move was accepted, not refused."))
    }

    /// Who typed those moves, or else played them.
    pub(crate) fn latest_movers(&mut self) -> Vec<Seat> {
        assert!(!self.moves.answers.is_empty(), "No move has been tried.");
        let events = self.story.events.get(self.moves.start..).unwrap_or_default();
        let has_input = events.iter().any(|event| matches!(event, Event::Input { .. }));
        let mover = |event: &Event| match event {
            Event::Input { seat, .. } | Event::Resigned { seat, .. } => Some(*seat),
            Event::Played { seat, .. } if !has_input => Some(*seat),
            _ => None,
        };
        events.iter().filter_map(mover).collect()
    }

    /// The board before those moves.
    pub(crate) fn screen_before(&self) -> Screen {
        self.moves.before.clone().unwrap_or_else(|| panic!("No move has been tried."))
    }

    /// Before the first move, they begin with the first deal.
    pub(crate) fn give_rolls(&mut self, rolls: Vec<usize>) {
        self.needs(Need::Chance);
        assert!(!self.has_begun() || !self.has_unmade_rolls(), "{UNMADE_ROLLS}");
        self.moves.has_rolls = true;
        match self.has_begun() {
            true => self.game().set_rolls(&rolls),
            false => self.prepare().change(|settings| settings.rolls(rolls)),
        }
    }

    pub(super) fn has_unmade_rolls(&mut self) -> bool {
        self.moves.has_rolls && self.try_game().is_ok_and(|game| game.rolls_left() > 0)
    }

    pub(crate) fn ask_for_hint(&mut self) {
        let game = self.play_with(Need::Computer);
        let (hint, mover) =
            (game.hint(), game.status().to_move().ok().filter(|_| game.is_private()));
        assert!(
            self.viewer().is_none_or(|me| mover.is_none_or(|seat| seat == me)),
            "A hint is for the player to move."
        );
        self.moves.hint = Some(hint);
    }

    /// The answer to the latest request for a hint.
    pub(crate) fn hint(&self) -> Option<Hint> {
        self.moves.hint.clone().unwrap_or_else(|| panic!("No step has asked for a hint."))
    }
}

/// The answer that an event gives to a move, and by how many moves it takes the game on.
fn answer_and_progress(event: &Event) -> Option<(Result<(), Refusal>, isize)> {
    match event {
        Event::Refused { refusal, .. } => Some((Err(refusal.clone()), 0)),
        Event::Played { .. } | Event::Resigned { .. } => Some((Ok(()), 1)),
        Event::Undone { moves, .. } => Some((Ok(()), -moves.cast_signed())),
        _ => None,
    }
}
