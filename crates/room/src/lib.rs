//! The games room: menus, logging in and play as one state machine.
//!
//! A face shows the [`Page`], and hands back what was typed. The room draws nothing, reads no
//! keys and knows no rule of any game.

mod environment;
mod game_in_play;
mod house_rules;
mod keeping;
mod menu;
mod page;
pub mod plain;
mod playing;
mod seating;
mod starting;
mod statistics;

#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::Arc;

use parlour_engine::input::tidy;
use parlour_engine::wording::{one_of, quoted};
use parlour_engine::{AnyMatch, GameInfo};
use parlour_play::policy::HouseRules;
use parlour_players::{Error, KeptGame, Players};

pub use environment::{Environment, LocalTime};
use game_in_play::GameInPlay;
use menu::{Action, Step};
pub use page::{Board, Body, TITLE, TITLE_LETTERS};
pub use page::{Mood, Notice, Page};
pub use parlour_play::command::Command;
use seating::Person;
pub use statistics::Report;

/// One visit to the games room.
pub struct Room {
    /// `None` in a room that holds a single game, with no menus and nothing kept.
    players: Option<Arc<Players>>,
    pub environment: Environment,
    step: Step,
    /// What the last input led to.
    notices: Vec<Notice>,
    /// The game that was chosen last, and how it is to be played.
    game: GameInfo,
    daily: bool,
    seats: usize,
    /// By the game's name.
    house_rules: HashMap<&'static str, HouseRules>,
    /// Who has taken a seat at the game being set up.
    seated: Vec<Person>,
    /// Who has said who they are on this visit, and need not do so again.
    present: Vec<Person>,
    kept: Vec<KeptGame>,
    in_play: Option<GameInPlay>,
    /// In a room for one game, that game after its latest input, with its events.
    pub played: Option<Box<dyn AnyMatch>>,
}

impl Room {
    /// Opens at the main menu.
    pub fn open(players: Arc<Players>, environment: Environment) -> Self {
        let mut room = Self::new(Some(players), environment);
        room.retry_results();
        room.go(Step::Lobby);
        room
    }

    /// Opens at a game that has been set up already, and closes when it is left.
    pub fn for_one_game(game: Box<dyn AnyMatch>, environment: Environment) -> Self {
        let mut room = Self::new(None, environment);
        room.begin(GameInPlay::new(game));
        room
    }

    fn new(players: Option<Arc<Players>>, environment: Environment) -> Self {
        Self {
            players,
            environment,
            step: Step::Lobby,
            notices: Vec::new(),
            game: GameInfo::new("", ""),
            daily: false,
            seats: 0,
            house_rules: HashMap::new(),
            seated: Vec::new(),
            present: Vec::new(),
            kept: Vec::new(),
            in_play: None,
            played: None,
        }
    }

    /// Takes a typed line: a choice, a name, an email, a move or a command.
    pub fn answer(&mut self, text: &str) {
        self.notices.clear();
        let typed = tidy(text);
        let choices = self.choices();
        let game = self.environment.catalog.find(&typed).ok();
        let chosen = (1..).zip(&choices).find(|(number, choice)| {
            choice.fits(*number, &typed)
                || matches!(choice.action, Action::Choose(own) if Some(own) == game)
        });
        if let Some((_, choice)) = chosen {
            return self.act(choice.action.clone());
        }
        match (typed.as_str(), self.step.clone()) {
            (_, Step::Playing) => self.answer_in_play(text),
            ("quit", _) => self.quit(),
            ("q", Step::Lobby) => self.quit(),
            ("", Step::Pass(_)) => self.act(Action::TakeScreen),
            ("back", step) if !matches!(step, Step::Lobby) => self.back(),
            ("", Step::Rules { .. } | Step::Statistics { .. } | Step::Review(_)) => self.back(),
            (_, Step::LogIn) => self.log_in(text),
            (_, Step::NewName(email)) => self.take_name(text, email),
            (_, Step::NewEmail(name)) => self.take_email(name, text),
            (_, Step::Option(setting)) => self.take_option(&setting, text),
            (_, Step::GuestName) => self.take_guest(text),
            (_, Step::WhoseStatistics) => self.look_up_statistics(text),
            _ => {
                let numbers = (1..=choices.len()).map(|number| number.to_string());
                let letters = choices.iter().filter_map(|choice| choice.letter).map(String::from);
                let allowed = one_of(numbers.chain(letters));
                self.warn(match typed.as_str() {
                    "" => format!("You typed nothing. Choose {allowed}."),
                    _ => format!("{} is not a choice. Choose {allowed}.", quoted(text.trim())),
                });
            }
        }
    }

    /// Goes one step back, and out of the door from the main menu.
    pub fn back(&mut self) {
        self.notices.clear();
        let step = match self.step {
            Step::Lobby | Step::Closed => return self.quit(),
            Step::Playing | Step::Pass(_) => return self.command(Command::Menu),
            Step::Rules { in_game: true } => Step::Playing,
            Step::Statistics { after_game: true, .. } | Step::Review(_) => Step::Result,
            Step::Game | Step::Result | Step::Kept => Step::Lobby,
            Step::WhoseStatistics | Step::Statistics { .. } => Step::Lobby,
            Step::Forget => Step::Kept,
            Step::Rules { .. } | Step::HouseRules | Step::HowMany => Step::Game,
            Step::Option(_) => Step::HouseRules,
            Step::Who if self.seated.is_empty() => Step::Game,
            Step::Who | Step::Level => Step::Opponent,
            Step::Opponent => {
                self.seated.clear();
                Step::Who
            }
            Step::LogIn | Step::Unknown(_) | Step::GuestName => Step::Who,
            Step::NewName(_) | Step::NewEmail(_) => Step::Who,
        };
        self.go(step);
    }

    /// Keeps any game in play, says goodbye and closes. A face calls this when its input ends.
    pub fn quit(&mut self) {
        self.notices.clear();
        self.leave_game();
        self.retry_results();
        let names: Vec<_> = self.present.iter().map(Person::name).collect();
        self.cheer(match names.split_last() {
            None => "Goodbye! Come back soon.".to_owned(),
            Some((only, [])) => format!("Goodbye, {only}! Come back soon."),
            Some((last, rest)) => {
                format!("Goodbye, {} and {last}! Come back soon.", rest.join(", "))
            }
        });
        self.step = Step::Closed;
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.step, Step::Closed)
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Go(step) => self.go(step),
            Action::Back => self.back(),
            Action::Quit => self.quit(),
            Action::Choose(game) => {
                self.game = game;
                self.go(Step::Game);
            }
            Action::Play { daily } => {
                self.daily = daily;
                self.seated.clear();
                if self.accept(self.trial().map_err(|cause| cause.for_player())).is_some() {
                    self.seats = self.game.fewest_players;
                    self.go(if self.game.players().count() > 1 {
                        Step::HowMany
                    } else {
                        Step::Who
                    });
                }
            }
            Action::Seats(count) => {
                self.seats = count;
                self.go(Step::Who);
            }
            Action::TakeScreen => self.take_screen(),
            Action::Switch(setting) => self.switch(&setting),
            Action::Set(setting, value) => self.take_option(&setting, value),
            Action::UsualRules => self.reset_options(),
            Action::Seat(person) => self.seat(person),
            Action::Computer(level) => self.start(Some(level)),
            Action::Resume(kept) => self.resume(kept),
            Action::Forget(kept) => self.forget(&kept),
            Action::Again => self.play_again(),
            Action::Review => self.review(),
            Action::Statistics { after_game } => self.show_statistics(after_game),
        }
    }

    fn go(&mut self, step: Step) {
        self.step = step;
        if !matches!(self.step, Step::Lobby | Step::Kept) {
            return;
        }
        if self.players.is_none() {
            return self.quit();
        }
        self.in_play = None;
        self.look_up_kept();
        if matches!(self.step, Step::Kept) && self.kept.is_empty() {
            self.say("No game is waiting. One that you leave before its end is kept here.");
            self.step = Step::Lobby;
        }
    }

    fn retry_results(&mut self) {
        if self.ask(Players::retry).is_some_and(|sent| sent > 0) {
            self.cheer("The results that were waiting are saved now.");
        }
    }

    /// Asks the store, and tells the player if that fails.
    fn ask<T>(&mut self, question: impl FnOnce(&Players) -> Result<T, Error>) -> Option<T> {
        let answer = question(self.players.as_deref()?);
        self.accept(answer)
    }

    /// The value, or else a warning on the page.
    fn accept<T>(&mut self, outcome: Result<T, impl Display>) -> Option<T> {
        outcome.map_err(|problem| self.warn(problem)).ok()
    }

    fn say(&mut self, text: impl Display) {
        self.notices.push(Notice { mood: Mood::Plain, text: text.to_string() });
    }

    fn cheer(&mut self, text: impl Display) {
        self.notices.push(Notice { mood: Mood::Good, text: text.to_string() });
    }

    fn warn(&mut self, text: impl Display) {
        self.notices.push(Notice { mood: Mood::Problem, text: text.to_string() });
    }
}
