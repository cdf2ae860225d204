//! A game in play: moves, commands, keeping it, and recording its end.

use super::page::{Board, Body};
use super::{Person, Room, Step};
use crate::calendar;
use crate::engine::input::tidy;
use crate::engine::screen::Layout;
use crate::engine::wording::capitalised;
use crate::engine::{AnyMatch, Level, Player, Seat, Status};
use crate::players::{Email, GameResult, KeptGame, Outcome};

/// What can be done at the table besides moving.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    Hint,
    Undo,
    /// Gives up the word for another. It counts as no game.
    Clear,
    Rules,
    Menu,
    Quit,
}

impl Command {
    /// What to type for it. Wordle is offered no word of five letters, which could be a guess.
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Hint => "hint",
            Self::Undo => "undo",
            Self::Clear => "clear",
            Self::Rules => "help",
            Self::Menu => "menu",
            Self::Quit => "quit",
        }
    }
}

#[derive(Debug)]
pub(super) struct Table {
    game: Box<dyn AnyMatch>,
    /// Names this game among the kept games and in results.
    id: String,
    /// The account in each seat.
    emails: [Option<Email>; 2],
    hinted: Option<String>,
    /// Off once saving has failed, so that a broken store does not slow every move.
    autosave: bool,
}

impl Table {
    pub(super) fn new(game: Box<dyn AnyMatch>) -> Self {
        Self { game, id: new_id(), emails: [None, None], hinted: None, autosave: true }
    }

    pub(super) fn emails(&self) -> impl Iterator<Item = &Email> {
        self.emails.iter().flatten()
    }

    /// The computer's level, if it is to move.
    fn thinker(&self) -> Option<Level> {
        self.game.players()[self.game.status().to_move().ok()?.index()].level()
    }

    fn kept(&self) -> KeptGame {
        let names: Vec<_> = self.game.players().iter().map(Player::name).collect();
        let day = jiff::ZonedDateTime::now().strftime("%-d %b %H:%M").to_string();
        let label =
            format!("{}: {}, {day}", capitalised(self.game.info().title), names.join(" and "));
        KeptGame { id: self.id.clone(), label, emails: self.emails.clone(), save: self.game.save() }
    }

    fn results(&self) -> Vec<GameResult> {
        let view = self.game.view();
        let result = |(seat, email): (Seat, &Option<Email>)| {
            let outcome = match view.status {
                Status::Won(winner) if winner == seat => Outcome::Won,
                Status::Drawn => Outcome::Drawn,
                _ => Outcome::Lost,
            };
            let mut result = GameResult::new(&self.id, email.as_ref()?, &view.game, outcome);
            result.guesses = view.screen.share.as_ref().map(|_| view.history.len() as u32);
            Some(result)
        };
        self.game.info().seats().zip(&self.emails).filter_map(result).collect()
    }
}

fn new_id() -> String {
    format!("{:032x}", rand::random::<u128>())
}

impl Room {
    /// The game that is being played, or has just ended.
    #[cfg(feature = "spec")]
    pub(crate) fn game(&self) -> Option<&dyn AnyMatch> {
        self.table.as_ref().map(|table| &*table.game)
    }

    /// Whether a typed line is taken for a move, unless it is a command.
    pub(crate) fn is_at_table(&self) -> bool {
        matches!(self.step, Step::Table)
    }

    /// Plays text as a move, whatever else it might mean.
    pub(crate) fn play(&mut self, text: &str) {
        self.notices.clear();
        let Some(table) = &mut self.table else { return };
        match table.game.play(text) {
            Ok(()) => self.moved(),
            Err(refusal) => {
                self.note_play();
                self.warn(refusal);
            }
        }
    }

    pub(crate) fn command(&mut self, command: Command) {
        self.notices.clear();
        let Some(table) = &mut self.table else { return };
        match command {
            Command::Hint => {
                let hint = table.game.hint();
                table.hinted = hint.as_ref().map(|hint| hint.input.clone());
                self.say(hint.map_or("There is no hint for this.".to_owned(), |hint| hint.message));
            }
            Command::Undo => match table.game.undo() {
                Ok(()) => {
                    self.say("The move is taken back.");
                    self.moved();
                }
                Err(refusal) => self.warn(refusal),
            },
            Command::Clear => {
                let id = table.id.clone();
                self.say("Here is a new word.");
                self.ask(|players| players.local().drop_kept(&id));
                self.play_again();
            }
            Command::Rules => self.go(Step::Rules { in_game: true }),
            Command::Menu if self.players.is_some() => {
                self.leave_table();
                self.go(Step::Lobby);
            }
            Command::Menu | Command::Quit => self.quit(),
        }
    }

    /// Whether the computer is to move, so that a face should call [`think`](Self::think).
    pub(crate) fn is_thinking(&self) -> bool {
        self.is_at_table() && self.table.as_ref().and_then(Table::thinker).is_some()
    }

    /// Plays one move for the computer, which can take a while.
    pub(crate) fn think(&mut self) {
        const PLAYS: &str = "The computer plays";
        let Some(table) = &mut self.table else { return };
        if table.thinker().is_some_and(|level| table.game.play_computer(level).is_ok()) {
            let played = table.game.view().history.pop().unwrap_or_default();
            // A greeting stays until a person has had a chance to read it.
            self.notices.retain(|notice| !notice.text.starts_with(PLAYS));
            self.say(format!("{PLAYS} {played}."));
            self.moved();
        }
    }

    pub(super) fn answer_at_table(&mut self, text: &str) {
        let command = match tidy(text).as_str() {
            "?" => Some(Command::Hint),
            "back" => Some(Command::Menu),
            // The game says why, if it has no undo.
            "undo" => Some(Command::Undo),
            word => self.commands().into_iter().find(|command| command.word() == word),
        };
        match command {
            Some(command) => self.command(command),
            None => self.play(text),
        }
    }

    fn commands(&self) -> Vec<Command> {
        let layout = self.table.as_ref().map(|table| table.game.view().screen.layout);
        let offered = [
            (Command::Hint, true),
            (Command::Undo, self.game.undo),
            (Command::Clear, layout == Some(Layout::Blanks)),
            (Command::Rules, true),
            (Command::Menu, self.players.is_some()),
            (Command::Quit, true),
        ];
        offered.into_iter().filter_map(|(command, on)| on.then_some(command)).collect()
    }

    pub(super) fn board(&self) -> Body {
        let Some(table) = &self.table else { return Body::Empty };
        Body::Board(Box::new(Board {
            game: self.game,
            view: table.game.view(),
            commands: self.commands(),
            hinted: table.hinted.clone(),
            thinking: self.is_thinking(),
        }))
    }

    pub(super) fn prompt(&self) -> String {
        let asked = self.table.as_ref().filter(|_| !self.is_thinking());
        asked.map(|table| format!("{}.", table.game.view().screen.prompt)).unwrap_or_default()
    }

    /// Starts the chosen game for those who are seated, and the computer if it has a level.
    pub(super) fn start(&mut self, computer: Option<Level>) {
        let people = self.seated.iter().map(|person| Player::person(person.name()));
        let players = people.chain(computer.map(Player::computer));
        let mut settings = self.surroundings.settings.clone().players(players);
        let email = |seat: usize| Some(self.seated.get(seat)?.account()?.email.clone());
        let (mut id, emails) = (new_id(), [email(0), email(1)]);
        if self.daily
            && let Some(today) = self.surroundings.today.or_else(|| calendar::today().ok())
        {
            settings = settings.date(today);
            if let Some(email) = &emails[0] {
                // With one id for the day, it is carried on if it was begun, and counts once.
                id = format!("{} {today} {}", self.game.name, email.key());
                self.say(format!("The word of {today} counts once in your statistics."));
            }
        }
        if let Some(begun) = self.kept.iter().find(|kept| kept.id == id) {
            return self.resume(begun.clone());
        }
        if self.hard_mode && self.game.options.contains(&"hard") {
            settings = settings.hard_mode(true);
            self.say("Hard mode is on.");
        }
        let started = self.catalog.start(self.game.name, &settings);
        let Some(game) = self.accept(started) else { return self.go(Step::Game) };
        self.sit_at(Table { id, emails, ..Table::new(game) });
        self.announce_first_mover();
    }

    pub(super) fn play_again(&mut self) {
        let Some(table) = &mut self.table else { return };
        if let Err(problem) = table.game.restart() {
            return self.warn(problem);
        }
        (table.id, table.hinted, self.step) = (new_id(), None, Step::Table);
        self.announce_first_mover();
    }

    fn announce_first_mover(&mut self) {
        if let Some(Table { game, .. }) = &self.table
            && let Status::Turn(seat) = game.status()
            && let Some(mark) = self.game.mark(seat)
            && self.players.is_some()
        {
            let name = game.players()[seat.index()].name();
            self.say(format!("{name} ({mark}) wins the toss and goes first."));
        }
    }

    pub(super) fn resume(&mut self, kept: KeptGame) {
        let loaded = self.catalog.load(&kept.save);
        let Some(game) = self.accept(loaded) else { return self.go(Step::Kept) };
        for email in kept.emails.iter().flatten() {
            if let Some(account) = self.ask(|players| players.find(email)).flatten() {
                self.arrive(Person::Member(account));
            }
        }
        self.say("Here is the game as you left it.");
        self.sit_at(Table { id: kept.id, emails: kept.emails, ..Table::new(game) });
    }

    pub(super) fn forget(&mut self, kept: &KeptGame) {
        if self.ask(|players| players.local().drop_kept(&kept.id)).is_some() {
            self.say("That game is thrown away.");
        }
        self.go(Step::Lobby);
    }

    pub(super) fn sit_at(&mut self, mut table: Table) {
        table.game.set_clock(self.surroundings.clock.clone());
        self.game = table.game.info();
        self.step = if table.game.status().is_over() { Step::Result } else { Step::Table };
        self.table = Some(table);
    }

    fn note_play(&mut self) {
        let Some(table) = &mut self.table else { return };
        match self.players {
            None => self.played = Some(table.game.clone()),
            Some(_) => drop(table.game.take_events()),
        }
    }

    /// Keeps the game after every move, so that not even a kill loses it, and records its end.
    fn moved(&mut self) {
        self.note_play();
        let Some(mut table) = self.table.take() else { return };
        table.hinted = None;
        if table.game.status().is_over() {
            self.step = Step::Result;
            // In this order, a kill in between leaves a last move to play again, under the same id.
            self.ask(|players| players.record(&table.results()));
            self.ask(|players| players.local().drop_kept(&table.id));
        } else if table.autosave {
            table.autosave = self.keep(&table).is_some();
        }
        self.table = Some(table);
    }

    /// Keeps a game that has begun, and tells whether it had. `None` if the store failed.
    fn keep(&mut self, table: &Table) -> Option<bool> {
        let local = self.players.as_deref()?.local();
        let begun = !table.game.view().history.is_empty();
        let written = if begun { local.keep(&table.kept()) } else { local.drop_kept(&table.id) };
        self.accept(written.map_err(|cause| format!("This game could not be kept. {cause}")))?;
        Some(begun)
    }

    pub(super) fn leave_table(&mut self) {
        let unfinished = self.table.take().filter(|table| !table.game.status().is_over());
        if unfinished.is_some_and(|table| self.keep(&table) == Some(true)) {
            self.cheer("Your game is kept. Choose \"Carry on with a game\" to finish it.");
        }
    }
}
