//! A scenario's visit to the games room.

use std::sync::{Arc, MutexGuard};
use std::time::Duration;

use parlour_engine::{Catalog, Clock, Refusal};
use parlour_players::{Memory, Players};
use parlour_room::{Environment, Mood, Page, Room, plain};

use super::journal::Need;
use super::outside::{Outside, Shared, Unreliable};
use super::{GameWorld, Phase};
use crate::evidence::Frame;

/// Unless a step gives another, so that a scenario goes the same way on any day.
const USUAL_DATE: &str = "2027-01-01";
/// How many lines of an answer the report shows. Its end is what the next step is about.
const SHOWN_LINES: usize = 16;

/// The room is not entered until a step needs it.
#[derive(Default)]
pub(crate) struct RoomVisit {
    /// What the latest lines were answered with.
    pub(crate) said: String,
    /// How the game answered the latest line, if that was a move or was refused as one.
    answer: Option<Result<(), Refusal>>,
    /// The save of the game that was played last.
    last_game: Option<String>,
    catalog: Catalog,
    outside: Shared,
    environment: Option<Environment>,
    room: Option<Room>,
    shown: Option<Page>,
    store: Memory,
}

impl RoomVisit {
    pub(super) fn with(catalog: Catalog) -> Self {
        Self { catalog, ..Self::default() }
    }

    pub(crate) fn outside(&self) -> MutexGuard<'_, Outside> {
        self.outside.get()
    }

    pub(crate) fn change(&mut self, change: impl Fn(&mut Environment)) {
        change(self.environment());
        if let Some(room) = &mut self.room {
            change(&mut room.environment);
        }
    }

    fn environment(&mut self) -> &mut Environment {
        let (outside, catalog) = (self.outside.clone(), &self.catalog);
        self.environment.get_or_insert_with(|| {
            let usual = Environment::on(USUAL_DATE.parse().expect("a valid date"));
            let clock = Clock::new(move || Duration::from_secs(outside.get().seconds));
            Environment {
                catalog: catalog.clone(),
                clock,
                settings: usual.settings.seed(0),
                ..usual
            }
        })
    }

    pub(crate) fn players(&self) -> Arc<Players> {
        let remote = Unreliable { store: self.store.clone(), outside: self.outside.clone() };
        let players = self.store.players().with_remote(Box::new(remote));
        Arc::new(players.checking(Box::new(self.outside.clone())))
    }

    /// Types lines, entering the room first if need be, and gives the lines that it objected to,
    /// each with the objection.
    fn type_lines(&mut self, lines: &[&str]) -> Result<Vec<String>, Box<dyn std::error::Error>> {
        let (players, environment) = (self.players(), self.environment().clone());
        let (mut said, mut objections) = (Vec::new(), Vec::new());
        let room = self.room.get_or_insert_with(|| Room::open(players, environment));
        if self.shown.is_none() {
            plain::catch_up(room, &mut self.shown, &mut said)?;
        }
        if !lines.is_empty() {
            said.clear();
        }
        for line in lines {
            if room.is_closed() {
                return Err("The room has been left. Come back before typing more.".into());
            }
            let verdict = room.game().filter(|_| room.is_playing()).map(|game| game.check(line));
            room.answer(line);
            // A line that is no move can still be a command.
            let told = |refusal: &Refusal| {
                room.page().notices.iter().any(|notice| notice.text == refusal.message())
            };
            self.answer = verdict.filter(|verdict| verdict.as_ref().err().is_none_or(told));
            plain::catch_up(room, &mut self.shown, &mut said)?;
            self.last_game = room.game().map(|game| game.save()).or(self.last_game.take());
            let problem =
                room.page().notices.into_iter().find(|notice| notice.mood == Mood::Problem);
            objections.extend(
                problem.map(|notice| format!("\"{line}\" was not accepted: {}", notice.text)),
            );
        }
        self.said = String::from_utf8(said)?;
        Ok(objections)
    }

    /// Ends the visit as a power cut would: only what is in the store remains.
    pub(crate) fn vanish(&mut self) {
        (self.room, self.shown) = (None, None);
    }

    pub(super) fn pass_time(&mut self, seconds: u64) {
        let later = self.outside().seconds.saturating_add(seconds);
        self.outside().seconds = later;
        let game = self.room.as_ref().and_then(Room::game);
        self.last_game = game.map(|game| game.save()).or(self.last_game.take());
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.room.as_ref().is_some_and(Room::is_playing)
    }

    pub(crate) fn has_been_entered(&self) -> bool {
        self.room.is_some()
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.room.as_ref().is_some_and(Room::is_closed)
    }
}

impl GameWorld {
    pub(crate) fn room(&mut self) -> &mut RoomVisit {
        self.needs(Need::Room);
        &mut self.room
    }

    /// What the room answered last, if it has been entered.
    pub(crate) fn rooms_answer(&self) -> &str {
        &self.room.said
    }

    /// Types lines that the room may object to, unless they are to set the scene or are `choices`.
    pub(crate) fn type_in_room(&mut self, lines: &[&str], are_choices: bool) {
        let has_own_game = matches!(self.phase, Phase::SettingUp | Phase::Playing);
        let is_astray = has_own_game && !self.room.has_been_entered();
        let objections = self.room().type_lines(lines).unwrap_or_else(|cause| panic!("{cause}"));
        let is_setup = self.notes.mood == super::Mood::Given;
        if let Some(objection) = objections.first() {
            assert!(!is_astray, "\"I type\" goes to the games room. For a move, say \"I play\".");
            assert!(!is_setup && !are_choices, "{objection}");
        }
        self.follow_room();
        self.show_room();
    }

    /// Shows the room's answer, unless it was only to set the scene.
    fn show_room(&mut self) {
        if self.notes.mood != super::Mood::Given {
            let said: Vec<_> = self.room.said.trim_matches('\n').lines().collect();
            let shown = &said[said.len().saturating_sub(SHOWN_LINES)..];
            let cut = if shown.len() < said.len() { "…\n" } else { "" };
            self.show(Frame::text(format!("{cut}{}", shown.join("\n"))));
        }
    }

    /// Types a move for the player whose turn it is in the room, and gives the game's answer.
    pub(super) fn play_in_room(&mut self, text: &str) -> Result<(), Refusal> {
        let objections = self.room().type_lines(&[text]).unwrap_or_else(|cause| panic!("{cause}"));
        let answer = self.room.answer.take();
        self.follow_room();
        self.show_room();
        answer.unwrap_or_else(|| {
            panic!("The room took \"{text}\" for no move. {}", objections.concat())
        })
    }

    /// Makes the game that the room played last the one that checks see.
    pub(super) fn follow_room(&mut self) {
        let Some(Ok(game)) = self.room.last_game.as_ref().map(|save| self.catalog.load(save))
        else {
            return;
        };
        if let Some(answer) = self.room.answer.take() {
            self.begin_moves();
            self.moves.answers = vec![answer];
        }
        self.story.forget();
        self.replace_game(game);
        (self.phase, self.moves.hint) = (Phase::InRoom, None);
    }
}
