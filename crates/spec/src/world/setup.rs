//! The settings of a scenario. A step makes one, or checks that the game has it.

use std::collections::BTreeMap;

use parlour_engine::save::Save;
use parlour_engine::setting::Kind;
use parlour_engine::wording::quoted;
use parlour_engine::{AnyMatch, Catalog, Player, Seat, Settings, SetupError};

use super::drawing::Drawing;
use super::{GameWorld, Mood, Moves, Phase, Who};

/// Players and drawings are read when the game starts, so that settings can come in any order.
#[derive(Clone)]
pub(crate) struct Setup {
    pub(crate) game: String,
    pub(crate) names: Vec<String>,
    pub(crate) computers: Vec<(Who, Player)>,
    pub(crate) first: Option<Who>,
    pub(crate) drawing: Option<Drawing>,
    /// Who I have said that I am.
    pub(super) me: Option<Who>,
    settings: Settings,
}

impl Setup {
    pub(super) fn new() -> Self {
        // A scenario must pass or fail the same way every time.
        Self::of("tic-tac-toe", Settings::new().seed(0))
    }

    fn of(game: &str, settings: Settings) -> Self {
        let (names, computers, first, drawing, me) = Default::default();
        Self { game: game.to_owned(), names, computers, first, drawing, me, settings }
    }

    /// The settings with which this match would begin again.
    fn like(game: &dyn AnyMatch) -> Self {
        let settings = save_of(game).settings_for_people().players(game.players().to_vec());
        let names = game.players().iter().map(|player| player.name().to_owned()).collect();
        let seats = (1..).zip(game.players()).filter(|(_, player)| player.level().is_some());
        let computers = seats.map(|(seat, own)| (Who::Named(format!("{seat}")), own.clone()));
        Self { names, computers: computers.collect(), ..Self::of(game.info().name, settings) }
    }

    pub(crate) fn change(&mut self, change: impl FnOnce(Settings) -> Settings) {
        self.settings = change(std::mem::take(&mut self.settings));
    }

    pub(crate) fn start(&self, catalog: &Catalog) -> Result<Box<dyn AnyMatch>, SetupError> {
        let game = catalog.find(&self.game)?;
        let mut people: Vec<Player> = self.names.iter().map(Player::person).collect();
        people.resize(people.len().max(game.fewest_players), Player::person(""));
        let mut players = people.clone();
        for (who, computer) in &self.computers {
            players[who.seat(&game, &people)?.index()] = computer.clone();
        }
        let mut settings = self.settings.clone();
        if let Some(who) = &self.first {
            let who = self.me.as_ref().filter(|_| *who == Who::Me).unwrap_or(who);
            // A name still stands for its seat after the computer has taken it.
            let seated = if matches!(who, Who::Named(_)) { &people } else { &players };
            settings = settings.first(who.seat(&game, seated)?);
        }
        settings = settings.players(players);
        if let Some(drawing) = &self.drawing {
            let empty = catalog.start(game.name, &settings)?.view().screen;
            settings = settings.grid(drawing.on(&empty).join("/"));
        }
        catalog.start(game.name, &settings)
    }
}

fn save_of(game: &dyn AnyMatch) -> Save {
    game.save().parse().expect("a match reads its own save")
}

/// How a match that has not begun is set up, by what a message would call each thing.
fn facts(game: &dyn AnyMatch) -> BTreeMap<String, String> {
    let (info, save, view) = (game.info(), save_of(game), game.view());
    let given: BTreeMap<&str, String> = save.options().collect();
    let options = info.settings().filter_map(|setting| {
        let value = match (given.get(setting.key), setting.kind) {
            (Some(value), _) => value.clone(),
            (None, Kind::Flag) => setting.default.unwrap_or("off").to_owned(),
            (None, _) if setting.key == "chances" => view.screen.chances?.to_string(),
            (None, _) => setting.default?.to_owned(),
        };
        let value = setting.spelling(&value).ok().flatten().unwrap_or(value);
        Some((format!("the option \"{}\"", setting.key), value))
    });
    let player = |seat: Seat| {
        let player = &game.players()[seat.index()];
        player.level().map_or(player.name().to_owned(), |level| format!("the {level} computer"))
    };
    let players =
        game.seats().into_iter().map(|seat| (format!("player {}", seat.index() + 1), player(seat)));
    let first = view.status.to_move().ok().and_then(|seat| info.mark(seat));
    let rest = [
        ("the game", info.title.to_owned()),
        ("the number of players", game.players().len().to_string()),
        ("the seed", save.seed().unwrap_or_default().to_string()),
        ("the first mover", first.unwrap_or_default().to_owned()),
    ];
    options.chain(players).chain(rest.map(|(what, value)| (what.to_owned(), value))).collect()
}

impl GameWorld {
    /// Makes a setting. Where the keyword asks for a check, fails unless the game has it already.
    pub(crate) fn set(&mut self, change: impl FnOnce(&mut Setup)) {
        if self.checks_setting() {
            return self.check_setting(change).unwrap_or_else(|cause| {
                panic!(
                    "{cause}\nHere the setting is only checked. To make it, write it under Given, \
                     before the first move."
                )
            });
        }
        change(self.prepare());
    }

    /// The settings, for a step that changes them and could check nothing.
    pub(crate) fn prepare(&mut self) -> &mut Setup {
        assert!(!self.has_begun(), "This setting comes too late. Put it before the first move.");
        (self.game, self.phase) = (None, Phase::SettingUp);
        self.story.forget();
        &mut self.setup
    }

    pub(crate) fn set_option(&mut self, key: &str, value: String) {
        self.set(|setup| setup.change(|settings| settings.set(key, value)));
    }

    fn check_setting(&mut self, change: impl FnOnce(&mut Setup)) -> Result<(), String> {
        let mut setup = Setup { me: self.setup.me.clone(), ..Setup::like(self.game()) };
        let start = |setup: &Setup| {
            let game = setup.start(&self.catalog);
            game.map(|game| facts(&*game)).map_err(|cause| format!("The game is not so. {cause}"))
        };
        let actual = start(&setup)?;
        change(&mut setup);
        let said = start(&setup)?;
        let Some((what, value)) =
            said.iter().find(|(what, value)| actual.get(*what) != Some(value))
        else {
            return Ok(());
        };
        let real = actual.get(what).map_or("not set".to_owned(), |real| quoted(real));
        Err(format!("The game is not so: {what} is {real}, and not {}.", quoted(value)))
    }

    /// Names the game. After play, and not under `Then`, that starts another.
    pub(crate) fn set_game(&mut self, name: &str) {
        let name = self.catalog.find(name).unwrap_or_else(|cause| panic!("{cause}")).name;
        if self.notes.mood != Mood::Then {
            self.set_same_game();
        }
        self.set(|setup| setup.game = name.to_owned());
    }

    /// Once play has begun, starts afresh with no settings.
    pub(crate) fn set_same_game(&mut self) {
        if self.has_begun() {
            self.assert_refusal_was_checked();
            let (game, me) = (self.game().info().name.to_owned(), self.setup.me.take());
            self.setup = Setup { game, me, ..Setup::new() };
            (self.phase, self.moves) = (Phase::SettingUp, Moves::default());
            self.notes.mood = Mood::Given;
        }
        self.prepare();
    }

    /// The game of a scenario that names none.
    pub(crate) fn set_usual_game(&mut self, name: &str) {
        name.clone_into(&mut self.setup.game);
    }

    pub(crate) fn set_me(&mut self, who: Who) {
        if self.checks_setting() {
            let (me, said) = (self.seat(&Who::Me), self.seat(&who));
            return assert!(me == said, "I am {}.", self.name_of(me));
        }
        self.setup.me = Some(who);
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn has_begun(&mut self) -> bool {
        self.follow_users_moves();
        matches!(self.phase, Phase::Playing | Phase::InRoom)
    }
}
