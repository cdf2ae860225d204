//! A match, and who may move in it.

use parlour_engine::{AnyMatch, Clock, Level, Player, Seat, Status};
use parlour_play::policy::{Action, Company, secret};
use parlour_players::Account;
use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::rounds::Round;
use super::throttle::Owner;

/// Who has a seat.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Holder {
    /// Whoever has the API token or the cookie with this hash.
    Token(String),
    /// Whoever is logged in to the account with this email.
    Account(String),
    Computer,
    /// The first visitor to ask for it.
    Vacant,
}

impl Holder {
    /// Somebody who has left for good. No token has an empty hash.
    pub(super) const GONE: Self = Self::Token(String::new());

    pub(super) fn of(account: &Account) -> Self {
        Self::Account(account.email.key().to_owned())
    }

    pub(super) fn is_person(&self) -> bool {
        matches!(self, Self::Token(_) | Self::Account(_))
    }
}

/// A match is copied to be changed, and the copy takes its place once it is stored.
#[derive(Clone, Debug)]
pub(super) struct MatchState {
    pub(super) game: Box<dyn AnyMatch>,
    pub(super) metadata: Metadata,
    /// When it last changed, in seconds since 1970.
    pub(super) touched: i64,
    /// What was last played through the API, to know a request that was sent twice.
    pub(super) last_input: Option<(Seat, String)>,
    /// The latest version that the computer's move made.
    pub(super) replied: Option<u64>,
    /// The round that the change under way puts away, with its id.
    pub(super) ended: Option<(String, Box<Self>)>,
}

/// What is stored beside a match's save.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Metadata {
    /// Grows with every change that players can see. A form names the version that it was drawn from.
    pub(super) version: u64,
    pub(super) seats: Vec<Holder>,
    /// Whoever set the secret for somebody else.
    pub(super) host: Option<Holder>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) host_name: Option<String>,
    pub(super) round: Round,
    /// Stands for the form or the match that this one began from, to know a request that is sent twice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) origin: Option<String>,
    /// The size of the match's own word lists.
    pub(super) list_bytes: usize,
    /// The client that opened the match, and in whose quotas it counts.
    #[serde(default)]
    pub(super) owner: Owner,
}

impl MatchState {
    /// Seats `people` in the seats that the computer leaves.
    pub(super) fn new(
        game: Box<dyn AnyMatch>,
        owner: Owner,
        mut people: impl FnMut(Seat) -> Holder,
    ) -> Self {
        let holder = |(seat, player): (Seat, &Player)| match player.level() {
            Some(_) => Holder::Computer,
            None => people(seat),
        };
        let seats: Vec<_> = game.seats().into_iter().zip(game.players()).map(holder).collect();
        let (score, played) = (vec![0; seats.len()], super::now_in_milliseconds());
        let round = Round { score, played, ..Round::default() };
        Self::with(game, Metadata { seats, round, owner, ..Metadata::default() }, super::now())
    }

    /// The clock stands still until everybody has come.
    pub(super) fn with(game: Box<dyn AnyMatch>, metadata: Metadata, touched: i64) -> Self {
        let mut state =
            Self { game, metadata, touched, last_input: None, replied: None, ended: None };
        if state.vacancy().is_some() {
            state.game.set_clock(Clock::new(Default::default));
        }
        state
    }

    /// Notes that the game has moved on.
    pub(super) fn note_move(&mut self) {
        self.metadata.version += 1;
        self.metadata.round.played = super::now_in_milliseconds();
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = (Seat, &Holder)> {
        self.game.seats().into_iter().zip(&self.metadata.seats)
    }

    /// Everybody who plays here, or set the word.
    pub(super) fn holders(&self) -> impl Iterator<Item = &Holder> {
        self.metadata.seats.iter().chain(&self.metadata.host)
    }

    pub(super) fn involves(&self, who: &Holder) -> bool {
        self.holders().any(|holder| holder == who)
    }

    pub(super) fn has_member(&self) -> bool {
        self.holders().any(|holder| matches!(holder, Holder::Account(_)))
    }

    pub(super) fn is_host(&self, who: &Holder) -> bool {
        self.metadata.host.as_ref() == Some(who)
    }

    /// The seat that `who` speaks for. On a shared screen, that is the one to move.
    pub(super) fn seat_of(&self, who: &Holder) -> Option<Seat> {
        let held = self.seats().filter(|(_, holder)| *holder == who);
        let rank =
            |&seat: &Seat| (self.game.status() != Status::Turn(seat), self.game.is_out(seat));
        held.map(|(seat, _)| seat).min_by_key(rank)
    }

    /// Whether `who` is several people at one screen.
    pub(super) fn is_shared_by(&self, who: &Holder) -> bool {
        self.seats().filter(|(_, holder)| *holder == who).count() > 1
    }

    /// Whether they keep something from each other, too.
    pub(super) fn is_guarded(&self, who: &Holder) -> bool {
        self.is_shared_by(who) && self.game.is_private()
    }

    /// Whether the word is a host's, and the list would give it away.
    pub(super) fn is_word_exposed(&self) -> bool {
        self.metadata.host.is_some() && secret::is_among_few(&*self.game)
    }

    /// Whether the game is over for `who`, though others may play on.
    pub(super) fn is_over_for(&self, who: &Holder) -> bool {
        self.game.status().is_over() || self.seat_of(who).is_some_and(|seat| self.game.is_out(seat))
    }

    pub(super) fn vacancy(&self) -> Option<Seat> {
        let free = self.seats().find(|(_, holder)| **holder == Holder::Vacant);
        free.map(|(seat, _)| seat).filter(|_| !self.game.status().is_over())
    }

    /// Who has a stake in the game besides `who`.
    pub(super) fn company(&self, who: &Holder) -> Company {
        let is_other = |holder: &Holder| holder != who && holder.is_person();
        match self.vacancy() {
            _ if self.holders().any(is_other) => Company::Remote,
            Some(_) => Company::Awaited,
            None => Company::None,
        }
    }

    pub(super) fn join(&mut self, holder: Holder, name: &str) -> Result<(), Failure> {
        let seat = self.vacancy().ok_or_else(Failure::seat_taken)?;
        self.game.set_player(seat, Player::person(name))?;
        self.metadata.seats[seat.index()] = holder;
        if self.vacancy().is_none() {
            self.game.set_clock(Clock::system());
        }
        Ok(())
    }

    /// Plays `other`'s game for one in place of this one, under this player's name.
    pub(super) fn take_game_of(&mut self, other: &Self) -> Result<(), Failure> {
        let player = self.game.players()[0].clone();
        (self.game, self.metadata.list_bytes) = (other.game.clone(), other.metadata.list_bytes);
        Ok(self.game.set_player(Seat::FIRST, player)?)
    }

    /// Gives all that `old` holds here to `new`.
    pub(super) fn replace(&mut self, old: &Holder, new: &Holder) {
        let holders = self.metadata.seats.iter_mut().chain(&mut self.metadata.host);
        holders.filter(|holder| *holder == old).for_each(|holder| holder.clone_from(new));
        self.metadata.version += 1;
    }

    /// The strongest computer in the match.
    pub(super) fn level(&self) -> Option<Level> {
        self.game.players().iter().filter_map(Player::level).max()
    }

    pub(super) fn awaits_computer(&self) -> bool {
        let to_move = |seat| self.game.status() == Status::Turn(seat);
        self.seats().any(|(seat, holder)| *holder == Holder::Computer && to_move(seat))
    }

    pub(super) fn check_version(&self, seen: Option<u64>) -> Result<(), Failure> {
        match seen {
            Some(seen) if seen != self.metadata.version => Err(Failure::stale()),
            _ => Ok(()),
        }
    }

    /// The seat for which `who` may do this.
    pub(super) fn permit(&self, action: Action, who: &Holder) -> Result<Seat, Failure> {
        let seat = self.seat_of(who).ok_or_else(Failure::only_watching)?;
        self.check_is_on_table()?;
        if action == Action::Hint && self.is_word_exposed() {
            return Err(Failure::not_allowed("A hint would give this word away."));
        }
        action.permit(&*self.game, seat, self.company(who)).map_err(Failure::not_allowed)?;
        Ok(seat)
    }
}
