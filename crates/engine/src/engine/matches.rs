//! A game with players, history and a clock.

mod any_match;
pub(super) mod events;
mod history;
mod setup;
mod undo;

use std::collections::VecDeque;
use std::fmt;

use events::{Events, Pending};
use history::{Audience, History, Played, Step};
use smol_str::SmolStr;

use super::clock::Stopwatch;
use super::game::has_hands;
use super::player::{check_seat, name_of};
use super::save::Entry;
use super::view::headline;
use super::{
    Dice, Event, Game, Level, LoadError, Player, Refusal, RefusalCode, Screen, Seat, Settings,
    SetupError, Status, View,
};

// The streams of a match's seed. Changing one changes every seeded game.
pub(super) const SETUP: u64 = 0;
const FIRST_MOVER: u64 = 1;
const NEXT_GAME: u64 = 2;
/// The computer's dice depend on the move's number alone, so a loaded save
/// plays on as the original would have.
const COMPUTER: u64 = 3;
/// So do the dice of a move. Those that follow a resignation have streams of their own.
const CHANCE: u64 = 1 << 32;
const LEAVING: u64 = 2 << 32;

/// One game between named players, with events, undo, a clock and saves. Most
/// of its methods are those of [`AnyMatch`](super::AnyMatch).
///
/// ```
/// # use parlour_engine as parlour;
/// use parlour::{AnyMatch, Match, Settings, games::Wordle};
///
/// let mut game = Match::<Wordle>::start(&Settings::new().secret("crane"))?;
/// game.play("eerie")?;
///
/// let mut later = Match::<Wordle>::load(&game.save())?;
/// later.play("CRANE")?;
/// assert_eq!(later.view().headline, "You won! The answer was \"crane\".");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Match<G> {
    game: G,
    /// As given, but with a seed wherever there is entropy for one.
    settings: Settings,
    /// Whether the seed was given. If not, the next game draws its own, also in a forked process.
    is_seeded: bool,
    /// Who went first, once any toss was made.
    first: Seat,
    players: Vec<Player>,
    history: History<G>,
    /// The rolls that have been given and not yet made.
    script: VecDeque<usize>,
    /// Whether the seed has had a say in anything but a secret, which a save holds.
    has_drawn: bool,
    /// Who has ended the game by resigning.
    resigned: Option<Seat>,
    /// What the computer has said of its move, until the game changes again.
    remark: Option<&'static str>,
    events: Events<G>,
    stopwatch: Stopwatch,
}

/// Shows no more than a spectator sees, where players keep something from each other.
impl<G: Game> fmt::Debug for Match<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Match");
        if !self.has_secrets() {
            fields.field("game", &self.game);
        }
        let history = self.history.told(Audience::Viewer(None));
        fields.field("settings", &self.settings).field("players", &self.players);
        fields.field("history", &history).field("status", &self.standing()).finish_non_exhaustive()
    }
}

impl<G: Game> Match<G> {
    /// Starts a match. If the computer is to move first, it waits for
    /// [`advance`](super::AnyMatch::advance).
    ///
    /// # Errors
    /// A player, seat or option that the game cannot use. On `wasm32-unknown-unknown`, also a secret
    /// or a first mover that is to be drawn without a [seed](Settings::seed).
    pub fn start(settings: &Settings) -> Result<Self, SetupError> {
        let mut started = Self::set_up(settings.clone())?;
        started.announce();
        Ok(started)
    }

    /// Opens what [`save`](super::AnyMatch::save) wrote, by replaying its moves under the rules.
    ///
    /// # Errors
    /// A save that is truncated, edited, newer than this release, or of another game.
    pub fn load(save: &str) -> Result<Self, LoadError> {
        Self::replay(save.parse()?)
    }

    /// The game itself, for the host. It knows the secret. That a player has resigned is the
    /// match's to know, so ask that for the [status](super::AnyMatch::status).
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The game as it was before the first move.
    pub(crate) fn opening(&self) -> Result<G, SetupError> {
        G::start(&self.settings, self.first, &mut self.settings.setup_dice())
    }

    /// The same match on another state, for the conformance kit.
    pub(crate) fn with_game(&self, game: G) -> Self {
        Self { game, ..self.clone() }
    }

    fn dice(&self, stream: u64) -> Dice {
        Dice::stream(self.settings.seed.unwrap_or_default(), stream)
    }

    fn check_seat(&self, seat: Seat) -> Result<(), SetupError> {
        check_seat(&G::INFO, self.players.len(), seat)
    }

    fn each_seat(&self) -> impl Iterator<Item = Seat> + use<G> {
        G::INFO.seats().take(self.players.len())
    }

    /// Shows the board, says what comes next, and runs the clock only in play.
    fn announce(&mut self) {
        self.remark = None;
        let status = self.standing();
        self.stopwatch.run(!status.is_over());
        let is_resigned = self.resigned.is_some();
        self.events.add(Pending::Shown { game: self.game.clone(), is_resigned });
        self.events.add(Pending::Stands(status));
    }

    /// The game's status, unless a resignation has ended it.
    fn standing(&self) -> Status {
        let Some(resigned) = self.resigned else { return self.game.status() };
        match self.others_in(resigned)[..] {
            [winner] => Status::Won(winner),
            _ => Status::Lost,
        }
    }

    fn has_left(&self, seat: Seat) -> bool {
        let has_resigned = self.history.resignations().any(|(_, own)| own == seat);
        has_resigned && self.resigned != Some(seat) || self.game.is_out(seat)
    }

    fn others_in(&self, seat: Seat) -> Vec<Seat> {
        self.each_seat().filter(|&other| other != seat && !self.has_left(other)).collect()
    }

    fn check_is_in(&self, seat: Seat) -> Result<(), Refusal> {
        let refusal = || Refusal::new(RefusalCode::NotYourTurn, "You are out of this game.");
        if seat.index() < self.players.len() && self.has_left(seat) {
            Err(refusal())
        } else {
            Ok(())
        }
    }

    fn concede(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.standing().to_move()?;
        self.check_is_in(seat)?;
        let mut goes_on = self.others_in(seat).len() > 1;
        if goes_on {
            self.change(LEAVING + seat.index() as u64, |game| {
                goes_on = game.leave(seat);
                Ok(())
            })?;
        }
        if !goes_on {
            self.resigned = Some(seat);
            self.game.concede();
        }
        self.history.add_aside(Entry::Resigned(seat));
        self.events.add(Pending::Resigned(seat));
        if self.standing().is_over() {
            self.unseal();
        }
        Ok(())
    }

    fn give_rolls(&mut self, rolls: Vec<usize>) {
        if !rolls.is_empty() {
            self.script = rolls.iter().copied().collect();
            self.history.add_aside(Entry::Rolls(rolls));
        }
    }

    /// Changes the game and lets chance follow, or does neither. Tells whether dice were rolled.
    #[inline]
    fn change(
        &mut self,
        stream: u64,
        change: impl FnOnce(&mut G) -> Result<(), Refusal>,
    ) -> Result<bool, Refusal> {
        let before = (!self.script.is_empty()).then(|| self.game.clone());
        change(&mut self.game)?;
        let mut dice = self.dice(stream);
        dice.script.clone_from(&self.script);
        self.game.chance(&mut dice);
        if let Some((game, cause)) = before.zip(dice.misroll()) {
            self.game = game;
            return Err(Refusal::new(RefusalCode::Custom("bad-roll"), cause));
        }
        let has_rolled = dice.have_rolled();
        (self.has_drawn, self.script) = (self.has_drawn || dice.has_drawn(), dice.script);
        Ok(has_rolled)
    }

    fn unseal(&mut self) {
        let History { steps, unsealed, .. } = &mut self.history;
        for step in steps[std::mem::replace(unsealed, steps.len())..]
            .iter()
            .filter(|step| step.played.is_sealed())
        {
            self.events.add(Pending::Revealed(step.played.clone()));
        }
    }

    /// Whether a player sees, has played or could play what others may not see.
    fn has_secrets(&self) -> bool {
        let could_hide = |seat| {
            // A lone player's moves can be a dictionary's worth, and have nobody to be kept from.
            let mut moves = self.game.moves().take_while(|_| self.players.len() > 1);
            moves.any(|mv| !Played::new(&self.game, self.players.len(), seat, &mv).is_open())
        };
        has_hands(&self.game, self.each_seat())
            || self.history.steps.iter().any(|step| !step.played.is_open())
            || self.game.status().to_move().is_ok_and(could_hide)
    }

    fn screen(game: &G, is_resigned: bool, viewer: Option<Seat>) -> Screen {
        let mut screen = G::screen(&game.view(viewer));
        if is_resigned {
            screen = screen.without_inputs();
            screen.answer =
                screen.answer.or(game.secret().map(|secret| secret.reveal().to_owned()));
        }
        screen
    }

    fn level(&self, seat: Seat) -> Option<Level> {
        self.players.get(seat.index()).and_then(Player::level)
    }

    fn read(&self, seat: Seat, text: &str) -> Result<G::Move, Refusal> {
        let to_move = self.standing().to_move()?;
        if seat != to_move || self.level(seat).is_some() {
            self.check_is_in(seat)?;
            let name = self.players.get(to_move.index()).map_or("somebody else", Player::name);
            let called = name_of(&G::INFO, &self.players, to_move);
            let message = format!("It is not your turn. Wait for {called} to move.");
            let refusal = Refusal::new(RefusalCode::NotYourTurn, message);
            return Err(refusal.with("player", name).with("seat", to_move.index()));
        }
        self.game.parse(text)
    }

    /// Plays a move, for which a person may have `typed` something.
    fn record(&mut self, mv: G::Move, typed: Option<SmolStr>) -> Result<(), Refusal> {
        let seat = self.game.status().to_move()?;
        let played = Played::new(&self.game, self.players.len(), seat, &mv);
        let (before, is_open) = (G::INFO.undo.then(|| self.game.clone()), played.is_open());
        let has_rolled =
            self.change(CHANCE + self.history.steps.len() as u64, |game| game.play(mv).map(drop))?;
        if let Some(text) = typed {
            self.events.add(Pending::Input { seat, text, is_private: !is_open });
        }
        self.events.add(Pending::Played(played.clone()));
        self.history.steps.push(Step { played, before, has_rolled });
        if is_open || self.game.status().is_over() {
            self.unseal();
        }
        Ok(())
    }

    fn events_told(&self, audience: Audience) -> Vec<Event> {
        let viewer = self
            .each_seat()
            .find(|&seat| matches!(audience, Audience::Viewer(Some(own)) if own == seat));
        self.events.told(audience, |game, is_resigned| Self::screen(game, is_resigned, viewer))
    }

    fn view_of(&self, viewer: Option<Seat>) -> View {
        let viewer = viewer.filter(|seat| seat.index() < self.players.len());
        let (status, mut screen) =
            (self.standing(), Self::screen(&self.game, self.resigned.is_some(), viewer));
        screen.caption = screen.caption.or(self.remark.map(str::to_owned));
        View {
            game: G::INFO.name.to_owned(),
            status,
            headline: headline(&G::INFO, status, self.resigned, &self.players, &screen),
            players: self.players.clone(),
            history: self.history.told(Audience::Viewer(viewer)),
            seconds: self.stopwatch.elapsed().as_secs(),
            screen,
            resigned: self.resigned,
            out: self.each_seat().filter(|&seat| self.has_left(seat)).collect(),
        }
    }
}
