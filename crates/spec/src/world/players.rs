//! Who the players of a scenario are.

use parlour_engine::wording::{one_of, printable, quoted};
use parlour_engine::{GameInfo, Player, Seat, SetupError};

use super::GameWorld;
use crate::difference;

const COLOURS: [(&str, &str); 2] = [("red", "R"), ("yellow", "Y")];

/// A player, as a step speaks of one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Who {
    Me,
    Computer,
    /// By name, mark, colour, or seat: its number from 1, or "last".
    Named(String),
}

impl Who {
    pub(super) fn seat(&self, game: &GameInfo, players: &[Player]) -> Result<Seat, SetupError> {
        let seats = || game.seats().zip(players);
        let only = |is_computer: bool, advice: &str| {
            let fitting = seats().filter(|(_, player)| player.level().is_some() == is_computer);
            match fitting.collect::<Vec<_>>()[..] {
                [(seat, _)] => Ok(seat),
                _ => Err(SetupError::new(format!("{advice} Name {}.", known(game, players)))),
            }
        };
        let name = match self {
            Self::Me => return only(false, "It is not clear which player \"I\" am."),
            Self::Computer => return only(true, "It is not clear which player the computer is."),
            Self::Named(name) => name,
        };
        let lower = name.to_lowercase();
        let named = seats().find(|(_, player)| player.name().to_lowercase() == lower);
        let colour = COLOURS.iter().find(|&&(colour, _)| colour == lower);
        let seat = (named.map(|(seat, _)| seat))
            .or_else(|| game.seat(name))
            .or_else(|| game.seat(colour?.1))
            .or_else(|| game.seats().take(players.len()).last().filter(|_| name == "last"))
            .or_else(|| game.seats().nth(name.parse::<usize>().ok()?.checked_sub(1)?));
        seat.filter(|seat| seat.index() < players.len()).ok_or_else(|| {
            // One letter may look like a mark.
            let is_odd = !name.is_ascii() && name.chars().count() == 1;
            let name = if is_odd { difference::named(&printable(name)) } else { quoted(name) };
            let (title, known) = (game.title, known(game, players));
            SetupError::new(format!(
                "Nobody in this game of {title} is called {name}. Name {known}."
            ))
        })
    }
}

fn known(game: &GameInfo, players: &[Player]) -> String {
    let names = players
        .iter()
        .map(Player::name)
        .filter(|name| !name.is_empty() && !game.marks.contains(name));
    one_of(
        game.marks
            .iter()
            .copied()
            .take(players.len())
            .chain(names)
            .chain(game.marks.is_empty().then_some("I")),
    )
}

impl GameWorld {
    /// "I" am who I have said, or else the only person, or else the one player whom I have moved for.
    pub(crate) fn seat(&mut self, who: &Who) -> Seat {
        let who = self.setup.me.clone().filter(|_| *who == Who::Me).unwrap_or_else(|| who.clone());
        let game = self.game();
        match (who.seat(&game.info(), game.players()), &self.moves.mine[..]) {
            (Ok(seat), _) => seat,
            (_, &[seat]) if who == Who::Me => seat,
            (Err(cause), _) => panic!("{cause}"),
        }
    }

    /// Until I have said who I am, I am each player whom I have moved for.
    pub(crate) fn is(&mut self, who: &Who, seat: Seat) -> bool {
        *who == Who::Me && self.setup.me.is_none() && self.moves.mine.contains(&seat)
            || self.seat(who) == seat
    }

    /// Whose view the scenario has: mine, if it is clear who I am, and otherwise a spectator's.
    pub(crate) fn viewer(&self) -> Option<Seat> {
        let game = self.game.as_ref()?;
        let me = self.setup.me.as_ref().unwrap_or(&Who::Me);
        me.seat(&game.info(), game.players()).ok().or(match self.moves.mine[..] {
            [seat] => Some(seat),
            _ => None,
        })
    }

    /// The seat that moves. Until I have said who I am, I move for whoever is next.
    pub(crate) fn mover(&mut self, who: &Who) -> Seat {
        if *who != Who::Me || self.setup.me.is_some() {
            return self.seat(who);
        }
        let seat = self.game().acting_seat();
        if !self.moves.mine.contains(&seat) {
            self.moves.mine.push(seat);
        }
        seat
    }

    /// The seat that gives up, which need not be next. Having moved, I am not my opponent.
    pub(crate) fn resigner(&mut self, who: &Who) -> Seat {
        if self.moves.mine.is_empty() { self.mover(who) } else { self.seat(who) }
    }

    pub(crate) fn name_of(&mut self, seat: Seat) -> String {
        self.game().players()[seat.index()].name().to_owned()
    }
}
