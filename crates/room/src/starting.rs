//! Starting a game, and starting the next.

use parlour_engine::{AnyMatch, Level, Player, Settings, SetupError, Status};
use parlour_players::results;

use super::{GameInPlay, Room, Step};

impl Room {
    /// The settings of the chosen game, with its house rules and its date but without players.
    fn settings(&self) -> Result<Settings, SetupError> {
        let settings = self.house_rules().apply(&self.game, self.environment.settings.clone())?;
        Ok(match self.game.date_setting().filter(|_| self.daily) {
            Some(date) => settings.set(date.key, (self.environment.now)()?.date),
            None => settings,
        })
    }

    /// The chosen game as it would start, to find out whether its house rules go together.
    pub(super) fn trial(&self) -> Result<Box<dyn AnyMatch>, SetupError> {
        self.environment.catalog.start(self.game.name, &self.settings()?)
    }

    /// Starts the chosen game for those who are seated. If the computer has a level, it takes the
    /// other seats.
    pub(super) fn start(&mut self, computer: Option<Level>) {
        let people = self.seated.iter().map(|person| Player::person(person.name()));
        let players = people.chain(computer.map(Player::computer).into_iter().cycle());
        let players: Vec<_> = players.take(self.seats).collect();
        let Some(settings) = self.accept(self.settings()) else { return self.go(Step::Game) };
        let emails = self.seated.iter().map(|person| Some(person.account()?.email.clone()));
        let (mut id, emails) = (results::new_id(), emails.collect::<Vec<_>>());
        if let Some(day) = results::day(&self.game, &settings)
            && let Some(person) = self.seated.first()
        {
            // Kept under one id for the day, it is carried on if it was begun.
            id = format!("{} {day} {}", self.game.name, person.key());
            if person.account().is_some() {
                self.say(format!("The word of {day:.10} counts once in your statistics."));
            }
            match self.ask(|players| players.local().find_kept(&id)) {
                Some(Some(begun)) => return self.resume(begun),
                Some(None) => {}
                // A new game would be kept in place of one that could not be read.
                None => return self.go(Step::Game),
            }
        }
        let started = self.environment.catalog.start(self.game.name, &settings.players(players));
        let started = started.map_err(|cause| cause.for_player());
        let Some(game) = self.accept(started) else { return self.go(Step::Game) };
        self.announce_house_rules();
        if !results::counts(&*game) && emails.iter().any(Option::is_some) {
            self.say("With these house rules, the game does not count in your statistics.");
        }
        self.begin(GameInPlay { id, emails, ..GameInPlay::new(game) });
        self.announce_first_mover();
    }

    pub(super) fn play_again(&mut self) {
        let Some(in_play) = &mut self.in_play else { return };
        if let Err(problem) = in_play.game.restart() {
            return self.warn(problem);
        }
        (in_play.id, in_play.hinted, in_play.stored) = (results::new_id(), None, None);
        in_play.sharing = Default::default();
        self.step = in_play.step();
        self.announce_first_mover();
    }

    fn announce_first_mover(&mut self) {
        if let Some(GameInPlay { game, .. }) = &self.in_play
            && let Status::Turn(seat) = game.status()
            && let Some(mark) = self.game.mark(seat)
            && self.players.is_some()
            && game.players().len() > 1
        {
            let name = game.players()[seat.index()].name();
            self.say(format!("{name} ({mark}) wins the toss and goes first."));
        }
    }

    pub(super) fn begin(&mut self, mut in_play: GameInPlay) {
        in_play.game.set_clock(self.environment.clock.clone());
        self.game = in_play.game.info();
        self.step = in_play.step();
        self.in_play = Some(in_play);
    }
}
