//! A game with players, history and a clock.

mod any_match;
pub(super) mod events;

use events::{Events, Pending};
use smol_str::{SmolStr, ToSmolStr};

use super::clock::Stopwatch;
use super::dice::fresh_seed;
use super::player::check_seat;
use super::save::Save;
use super::setting::Kind;
use super::settings::First;
use super::view::headline;
use super::{
    Dice, Game, Level, LoadError, Player, Refusal, RefusalCode, Screen, Seat, Settings, SetupError,
    Status, View,
};

// The streams of a match's seed. Changing one changes every seeded game.
const SETUP: u64 = 0;
const FIRST_MOVER: u64 = 1;
const NEXT_GAME: u64 = 2;
/// The computer's dice depend on the move's number alone, so a loaded save
/// plays on as the original would have.
const COMPUTER: u64 = 3;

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
#[derive(Clone, Debug)]
pub struct Match<G> {
    game: G,
    /// As given, but with a seed wherever there is entropy for one.
    settings: Settings,
    /// Whether the seed was given. If not, the next game draws its own, also in a forked process.
    is_seeded: bool,
    /// Who went first, once any toss was made.
    first: Seat,
    players: Vec<Player>,
    history: Vec<Step<G>>,
    resigned: Option<Seat>,
    events: Events<G>,
    stopwatch: Stopwatch,
}

#[derive(Clone, Debug)]
struct Step<G> {
    /// Kept only by a game that has undo.
    before: Option<G>,
    seat: Seat,
    text: SmolStr,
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
        G::start(&self.settings, self.first, &mut self.dice(SETUP))
    }

    pub(crate) fn replay(save: Save) -> Result<Self, LoadError> {
        if save.game != G::INFO.name {
            return Err(LoadError::OtherGame(save.game));
        }
        let mut loaded =
            Self::set_up(save.settings).map_err(|cause| LoadError::Invalid(cause.to_string()))?;
        for (number, text) in (1..).zip(&save.moves) {
            loaded.game.parse(text).and_then(|mv| loaded.record(mv)).map_err(|refusal| {
                LoadError::Invalid(format!("Move {number} is refused. {refusal}"))
            })?;
        }
        if let Some(seat) = save.resigned {
            check_seat(&G::INFO, seat).map_err(|cause| LoadError::Invalid(cause.to_string()))?;
            loaded.concede(seat).map_err(|refusal| {
                LoadError::Invalid(format!("The resignation is refused. {refusal}"))
            })?;
        }
        loaded.stopwatch.set(save.elapsed, false);
        loaded.announce();
        Ok(loaded)
    }

    fn set_up(mut settings: Settings) -> Result<Self, SetupError> {
        settings.check_options(&G::INFO)?;
        let mut settings = G::normalised(settings)?;
        let is_seeded = settings.seed.is_some();
        settings.seed = settings.seed.or_else(fresh_seed);
        let seed = settings.seed.unwrap_or_default();
        for seat in G::INFO.seats() {
            settings.players.entry(seat).or_insert_with(|| Player::person(""));
        }
        let players = std::mem::take(&mut settings.players)
            .into_iter()
            .map(|(seat, player)| player.seated(&G::INFO, seat))
            .collect::<Result<Vec<_>, _>>()?;
        let first = match settings.first {
            First::Seat(seat) => seat,
            First::Random => Seat::new(Dice::stream(seed, FIRST_MOVER).below(players.len()) as u8),
        };
        check_seat(&G::INFO, first)?;
        let start = |first| {
            let mut dice = Dice::stream(seed, SETUP);
            let game = G::start(&settings, first, &mut dice)?;
            if settings.seed.is_none()
                && (dice.have_rolled() || matches!(settings.first, First::Random))
            {
                return Err(SetupError::new(
                    "This game is set up by chance, and this system has none to give. Give it a seed \
                     from the host: in WebAssembly, one from `crypto.getRandomValues`.",
                ));
            }
            Ok(game)
        };
        let has_position =
            G::INFO.settings().any(|option| option.kind == Kind::Grid && settings.has(option.key));
        let (first, game) = match (start(first), settings.first) {
            (Ok(game), _) => (first, game),
            // A position can show who went first, whatever the toss says.
            (Err(cause), First::Random) if has_position => {
                let mut others = G::INFO.seats().filter(|seat| *seat != first);
                others.find_map(|seat| Some((seat, start(seat).ok()?))).ok_or(cause)?
            }
            (Err(cause), _) => return Err(cause),
        };
        // Whose turn it is belongs to the position, so neither a save nor a restart tosses again.
        if has_position {
            settings.first = First::Seat(first);
        }
        let players =
            players.into_iter().map(|player| player.at_most(game.strongest_level())).collect();
        Ok(Self {
            game,
            first,
            settings,
            is_seeded,
            players,
            history: Vec::new(),
            resigned: None,
            events: Events::new(),
            stopwatch: Stopwatch::default(),
        })
    }

    fn dice(&self, stream: u64) -> Dice {
        Dice::stream(self.settings.seed.unwrap_or_default(), stream)
    }

    /// Shows the board, says what comes next, and runs the clock only in play.
    fn announce(&mut self) {
        let status = self.standing();
        self.stopwatch.run(!status.is_over());
        let is_resigned = self.resigned.is_some();
        self.events.add(Pending::Shown { game: self.game.clone(), is_resigned });
        self.events.add(Pending::Stands(status));
    }

    /// The game's status, unless somebody has resigned.
    fn standing(&self) -> Status {
        match self.resigned {
            None => self.game.status(),
            Some(seat) if self.players.len() == 2 => Status::Won(seat.other()),
            Some(_) => Status::Lost,
        }
    }

    fn concede(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.standing().to_move()?;
        self.resigned = Some(seat);
        self.game.concede();
        Ok(())
    }

    fn screen(game: &G, is_resigned: bool, viewer: Option<Seat>) -> Screen {
        let mut screen = G::screen(&game.view(viewer));
        if is_resigned {
            screen
                .rows
                .iter_mut()
                .flatten()
                .chain(&mut screen.keys)
                .for_each(|cell| cell.input = None);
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
            let name = self.players.get(to_move.index()).map_or("somebody else", Player::name);
            let message = format!("It is not your turn. Wait for {name} to move.");
            let refusal = Refusal::new(RefusalCode::NotYourTurn, message);
            return Err(refusal.with("player", name).with("seat", to_move.index()));
        }
        self.game.parse(text)
    }

    fn record(&mut self, mv: G::Move) -> Result<Pending<G>, Refusal> {
        let seat = self.game.status().to_move()?;
        let (before, text) = (G::INFO.undo.then(|| self.game.clone()), mv.to_smolstr());
        self.game.play(mv)?;
        self.history.push(Step { before, seat, text: text.clone() });
        Ok(Pending::Played(seat, text))
    }

    fn apply(&mut self, mv: G::Move) -> Result<(), Refusal> {
        let played = self.record(mv)?;
        self.events.add(played);
        self.announce();
        Ok(())
    }

    fn moves_played(&self) -> Vec<String> {
        self.history.iter().map(|step| step.text.to_string()).collect()
    }

    fn view_of(&self, viewer: Option<Seat>) -> View {
        let (status, screen) =
            (self.standing(), Self::screen(&self.game, self.resigned.is_some(), viewer));
        View {
            game: G::INFO.name.to_owned(),
            status,
            headline: headline(&G::INFO, status, self.resigned, &self.players, &screen),
            players: self.players.clone(),
            history: self.moves_played(),
            seconds: self.stopwatch.elapsed().as_secs(),
            screen,
            resigned: self.resigned,
        }
    }
}
