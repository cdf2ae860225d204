//! A [`Match`] as an [`AnyMatch`].

use std::time::Duration;

use smol_str::SmolStr;

use super::events::{Events, Pending};
use super::history::{Audience, History};
use super::{COMPUTER, Match, NEXT_GAME};
use crate::engine::any_match::sealed::Sealed;
use crate::engine::save::Save;
use crate::engine::setting::Kind;
use crate::engine::wording::clipped;
use crate::engine::{
    AnyMatch, Clock, Dice, Event, GameInfo, Hint, Level, Player, Refusal, RefusalCode, Seat,
    Settings, SetupError, Status, Strategy, View, cancel, perft,
};

const INPUT_KEPT: usize = 200;
/// Enough draws that a list of two words all but certainly gives the other one.
const REDRAWS: usize = 64;

impl<G: Strategy> Sealed for Match<G> {}

impl<G: Strategy> AnyMatch for Match<G> {
    fn info(&self) -> GameInfo {
        G::INFO
    }

    fn status(&self) -> Status {
        self.standing()
    }

    fn players(&self) -> &[Player] {
        &self.players
    }

    fn seats(&self) -> Vec<Seat> {
        self.each_seat().collect()
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.check_is_in(seat).is_err()
    }

    fn is_private(&self) -> bool {
        self.has_secrets()
    }

    fn has_chance(&self) -> bool {
        self.has_drawn
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn acting_seat(&self) -> Seat {
        let still_in = self.each_seat().filter(|&seat| !self.has_left(seat));
        let mut seats =
            self.game.status().to_move().into_iter().chain(still_in).chain(self.each_seat());
        seats.find(|&seat| self.level(seat).is_none()).unwrap_or(Seat::FIRST)
    }

    fn movers(&self) -> Vec<Seat> {
        self.history.steps.iter().map(|step| step.played.seat).collect()
    }

    fn view(&self) -> View {
        self.view_of(None)
    }

    fn view_for(&self, seat: Seat) -> View {
        self.view_of(Some(seat))
    }

    fn play(&mut self, text: &str) -> Result<(), Refusal> {
        self.play_as(self.acting_seat(), text)
    }

    fn play_as(&mut self, seat: Seat, text: &str) -> Result<(), Refusal> {
        let kept: SmolStr =
            if text.len() <= INPUT_KEPT { text.into() } else { clipped(text, INPUT_KEPT).into() };
        let Err(refusal) = self.read(seat, text).and_then(|mv| self.record(mv, Some(kept.clone())))
        else {
            self.announce();
            return Ok(());
        };
        let is_private = self.players.len() > 1 && self.has_secrets();
        self.events.add(Pending::Input { seat, text: kept, is_private });
        self.events.add(Pending::Refused { seat, refusal: refusal.clone(), is_private });
        if let status @ Status::Turn(_) = self.standing() {
            self.events.add(Pending::Stands(status));
        }
        Err(refusal)
    }

    fn check(&self, text: &str) -> Result<(), Refusal> {
        self.check_as(self.acting_seat(), text)
    }

    fn check_as(&self, seat: Seat, text: &str) -> Result<(), Refusal> {
        self.game.check(&self.read(seat, text)?)
    }

    fn parse(&self, text: &str) -> Result<String, Refusal> {
        self.game.parse(text).map(|mv| mv.to_string())
    }

    fn moves(&self) -> Vec<String> {
        self.game.moves().take_while(|_| self.resigned.is_none()).map(|mv| mv.to_string()).collect()
    }

    fn moves_for(&self, viewer: Option<Seat>) -> Vec<String> {
        let may_know = viewer.map(Status::Turn) == Some(self.standing()) || !self.has_secrets();
        if may_know { self.moves() } else { Vec::new() }
    }

    fn perft(&self, depth: u8, progress: &dyn Fn(u64, u64)) -> u64 {
        perft::count(&self.game, depth, progress)
    }

    fn strongest_level(&self) -> Level {
        self.game.strongest_level()
    }

    fn levels(&self) -> Vec<Level> {
        let only_guesses = self.game.status().to_move().is_ok_and(|seat| {
            G::choose(&self.game.view(Some(seat)), Level::Easy, &mut Dice::new(0)).is_none()
        });
        let strongest = if only_guesses { Level::Random } else { self.strongest_level() };
        Level::ALL.iter().copied().filter(|level| *level <= strongest).collect()
    }

    fn advance(&mut self) {
        while let Status::Turn(seat) = self.standing()
            && let Some(level) = self.level(seat)
            && self.play_computer(level).is_ok()
        {}
    }

    fn play_computer(&mut self, level: Level) -> Result<(), Refusal> {
        let seat = self.standing().to_move()?;
        let mut dice = self.dice(COMPUTER + self.history.steps.len() as u64);
        let chosen = match level {
            Level::Random => None,
            _ => G::choose_with_remark(
                &self.game.view(Some(seat)),
                level.min(self.game.strongest_level()),
                &mut dice,
            ),
        };
        if cancel::is_requested() {
            return Err(Refusal::new(
                RefusalCode::Custom("cancelled"),
                "The search was cancelled.",
            ));
        }
        let chosen = chosen.or_else(|| Some((self.game.random_move(&mut dice)?, None)));
        let (mv, remark) = chosen.ok_or_else(Refusal::game_over)?;
        self.record(mv, None)?;
        self.announce();
        self.remark = remark;
        Ok(())
    }

    fn hint(&self) -> Option<Hint> {
        let view = self.game.view(Some(self.standing().to_move().ok()?));
        let hint = G::hint(&view).filter(|_| !cancel::is_requested())?;
        let misleads = hint.remaining > Some(0)
            && self.game.secret().is_some_and(|secret| !G::counts_secret(&view, secret));
        Some(if misleads { Hint::new(hint.input) } else { hint })
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        self.take_back()
    }

    fn resign(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.standing().to_move()?;
        if self.players.get(seat.index()).is_none_or(|player| player.level().is_some()) {
            let message = "No person has that seat, and only a person can resign.";
            return Err(Refusal::new(RefusalCode::NotYourTurn, message));
        }
        self.concede(seat)?;
        self.announce();
        Ok(())
    }

    fn restart(&mut self) -> Result<(), SetupError> {
        let mut settings = self.settings.clone().players(self.players.clone());
        for setting in G::INFO.settings() {
            if setting.secret || setting.kind == Kind::Date || setting.key == "secret" {
                settings.options.remove(setting.key);
            }
        }
        settings.rolls.clear();
        let mut dice = self.dice(NEXT_GAME);
        let mut draw = || {
            Self::set_up(Settings { seed: self.is_seeded.then(|| dice.seed()), ..settings.clone() })
        };
        let mut next = draw()?;
        for _ in 0..REDRAWS {
            if next.game.secret().is_some_and(|new| Some(new) == self.game.secret()) {
                next = draw()?;
            }
        }
        (self.game, self.settings, self.first) = (next.game, next.settings, next.first);
        (self.history, self.script, self.has_drawn) = (History::new(), next.script, next.has_drawn);
        self.resigned = None;
        self.stopwatch.set(Duration::ZERO, false);
        self.announce();
        Ok(())
    }

    fn set_player(&mut self, seat: Seat, player: Player) -> Result<(), SetupError> {
        self.check_seat(seat)?;
        self.players[seat.index()] =
            player.seated(&G::INFO, seat)?.at_most(self.game.strongest_level());
        Ok(())
    }

    fn set_clock(&mut self, clock: Clock) {
        self.stopwatch.set_clock(clock);
    }

    fn take_events(&mut self) -> Vec<Event> {
        let events = self.events_for(None);
        self.events = Events::new();
        events
    }

    fn events_for(&self, viewer: Option<Seat>) -> Vec<Event> {
        self.events_told(Audience::Viewer(viewer))
    }

    fn events_for_host(&self) -> Vec<Event> {
        self.events_told(Audience::Host)
    }

    fn set_rolls(&mut self, rolls: &[usize]) {
        self.give_rolls(rolls.to_vec());
    }

    fn rolls_left(&self) -> usize {
        self.script.len()
    }

    fn save(&self) -> String {
        let mut settings = self.settings.clone().players(self.players.clone());
        if let Some(secret) = self.game.secret() {
            settings = settings.secret(secret.reveal());
        }
        let (game, elapsed) = (G::INFO.name.to_owned(), self.stopwatch.elapsed());
        Save { game, settings, elapsed, log: self.history.log() }.to_string()
    }

    fn fork(&self) -> Box<dyn AnyMatch> {
        Box::new(self.clone())
    }
}
