//! Moves and commands during a game.

use parlour_engine::Event;
use parlour_engine::bots::review::Review;
use parlour_play::policy::sharing::called;
use parlour_play::policy::{self, Action, Company};

use super::page::{Board, Body};
use super::{Command, GameInPlay, Room, Step};

impl Room {
    /// The game that is being played, or has just ended.
    pub fn game(&self) -> Option<&dyn parlour_engine::AnyMatch> {
        self.in_play.as_ref().map(|in_play| &*in_play.game)
    }

    /// Whether a typed line is taken for a move, unless it is a command.
    pub fn is_playing(&self) -> bool {
        matches!(self.step, Step::Playing)
    }

    /// Plays text as a move, whatever else it might mean.
    pub fn play(&mut self, text: &str) {
        self.notices.clear();
        if self.is_overtaken() {
            return;
        }
        let Some(in_play) = &mut self.in_play else { return };
        match in_play.game.play(text) {
            Ok(()) => self.has_played(),
            Err(refusal) => {
                self.note_play();
                self.warn(refusal);
            }
        }
    }

    pub fn command(&mut self, command: Command) {
        self.notices.clear();
        if matches!(command, Command::Act(_)) && self.is_overtaken() {
            return;
        }
        let Some(GameInPlay { game, hinted, id, .. }) = &mut self.in_play else { return };
        match command {
            Command::Act(action)
                if let Err(why) = action.permit(&**game, game.acting_seat(), Company::None) =>
            {
                self.warn(why)
            }
            Command::Act(Action::Hint) => {
                let hint = game.hint();
                *hinted = hint.as_ref().map(|hint| hint.input.clone());
                self.say(hint.map_or("There is no hint for this.".to_owned(), |hint| hint.message));
            }
            Command::Act(Action::Undo) => match game.undo() {
                Ok(()) => {
                    self.say("The move is taken back.");
                    self.moved();
                }
                Err(refusal) => self.warn(refusal),
            },
            Command::Act(Action::Clear) => {
                let (id, has_word) =
                    (id.clone(), game.info().settings().any(|setting| setting.secret));
                self.say(if has_word { "Here is a new word." } else { "Here is a new game." });
                self.ask(|players| players.local().drop_kept(&id));
                self.play_again();
            }
            Command::Act(Action::Resign) => match game.resign(game.acting_seat()) {
                Ok(()) => self.has_played(),
                Err(refusal) => self.warn(refusal),
            },
            Command::Rules => self.go(Step::Rules { in_game: true }),
            Command::Menu if self.players.is_some() => {
                self.leave_game();
                self.go(Step::Lobby);
            }
            Command::Menu | Command::Quit => self.quit(),
        }
    }

    /// Whether the computer is to move, so that a face should call [`think`](Self::think).
    pub(crate) fn is_thinking(&self) -> bool {
        self.is_playing() && self.in_play.as_ref().and_then(GameInPlay::thinker).is_some()
    }

    /// Plays one move for the computer, which can take a while.
    pub fn think(&mut self) {
        if self.is_overtaken() {
            return;
        }
        let Some(in_play) = &mut self.in_play else { return };
        if in_play.thinker().is_some_and(|level| in_play.game.play_computer(level).is_ok()) {
            self.has_played();
        }
    }

    /// Tells of the latest move or resignation, unless the one who has the screen made it.
    fn has_played(&mut self) {
        let Some(in_play @ GameInPlay { game, sharing, .. }) = &self.in_play else { return };
        let (events, screen) = (game.events_for(sharing.viewer(&**game)), in_play.view().screen);
        let is_passed = sharing.awaited(&**game).is_some();
        let latest = events
            .iter()
            .rposition(|event| matches!(event, Event::Played { .. } | Event::Resigned { .. }));
        let tell = |event: &Event| match event {
            Event::Played { seat, text, .. }
                if is_passed || game.players()[seat.index()].level().is_some() =>
            {
                Some((
                    format!("{} plays", called(&**game, *seat)),
                    format!(" {}.", screen.located(text)),
                ))
            }
            Event::Revealed { seat, text, .. } => {
                Some((format!("{} played", called(&**game, *seat)), format!(" {text}.")))
            }
            Event::Resigned { seat, .. } if game.is_out(*seat) => {
                Some((called(&**game, *seat), " resigns.".to_owned()))
            }
            _ => None,
        };
        for (start, end) in
            Vec::from_iter(events[latest.unwrap_or_default()..].iter().filter_map(tell))
        {
            // A greeting stays until a person has had a chance to read it.
            self.notices.retain(|notice| !notice.text.starts_with(&start));
            self.say(start + &end);
        }
        self.moved();
    }

    pub(super) fn take_screen(&mut self) {
        if let Some(in_play) = &mut self.in_play {
            in_play.sharing.pass(&*in_play.game);
            self.step = in_play.step();
        }
    }

    pub(super) fn answer_in_play(&mut self, text: &str) {
        match self.in_play.as_ref().and_then(|in_play| Command::read(&*in_play.game, text)) {
            Some(command) => self.command(command),
            None => self.play(text),
        }
    }

    pub(super) fn review(&mut self) {
        if let Some(review) = self.in_play.as_ref().and_then(|in_play| Review::of(&*in_play.game)) {
            self.go(Step::Review(review));
        }
    }

    pub(super) fn board(&self) -> Body {
        let Some(in_play @ GameInPlay { game, hinted, .. }) = &self.in_play else {
            return Body::Empty;
        };
        let actions = policy::offered(&**game, game.acting_seat(), Company::None).into_iter();
        let menu = self.players.is_some().then_some(Command::Menu);
        let others = [Some(Command::Rules), menu, Some(Command::Quit)].into_iter().flatten();
        let commands: Vec<_> = actions.map(Command::Act).chain(others).collect();
        Body::Board(Box::new(Board {
            game: self.game,
            view: in_play.view(),
            words: commands.iter().map(|command| command.word(&**game)).collect(),
            commands,
            hinted: hinted.clone(),
            thinking: self.is_thinking(),
        }))
    }

    pub(super) fn prompt(&self) -> String {
        let asked = self.in_play.as_ref().filter(|_| !self.is_thinking());
        asked.map(|in_play| format!("{}.", in_play.view().screen.prompt)).unwrap_or_default()
    }

    /// The rules of the chosen game, or of the one in play.
    pub(super) fn rules(&self, in_game: bool) -> String {
        let in_play = self.in_play.as_ref().filter(|_| in_game);
        match in_play {
            Some(in_play) => policy::help(&*in_play.game),
            None => {
                self.trial().map_or_else(|_| policy::about(&self.game), |game| policy::help(&*game))
            }
        }
    }

    pub(super) fn note_play(&mut self) {
        let Some(in_play) = &mut self.in_play else { return };
        match self.players {
            None => self.played = Some(in_play.game.clone()),
            Some(_) => drop(in_play.game.take_events()),
        }
    }
}
