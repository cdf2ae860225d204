//! A match, and who may move in it.

use parlour_engine::{AnyMatch, Clock, Level, Player, Seat, Status};
use parlour_play::policy::{Action, Company, permit_restart};
use parlour_players::{Account, Email, GameResult, results};
use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::throttle::Owner;

/// Who has a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// Stands for the form that started the match, to know one that is sent twice.
    pub(super) form: Option<String>,
}

/// What is stored beside a match's save.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Metadata {
    /// Grows with every change. A form names the version that it was drawn from.
    pub(super) version: u64,
    pub(super) seats: Vec<Holder>,
    /// Whoever set the secret for somebody else.
    pub(super) host: Option<Holder>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) host_name: Option<String>,
    /// The id under which this game's result is still to be recorded, if it counts.
    pub(super) result: Option<String>,
    /// The id under which it has been recorded, for a guest who logs in afterwards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) recorded: Option<String>,
    /// How the game before this one ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) last_headline: Option<String>,
    /// Each seat's wins in the earlier games of this match.
    pub(super) wins: Vec<u32>,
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
        let wins = vec![0; seats.len()];
        Self::with(game, Metadata { seats, wins, owner, ..Metadata::default() }, super::now())
    }

    /// The clock stands still until everybody has come.
    pub(super) fn with(game: Box<dyn AnyMatch>, metadata: Metadata, touched: i64) -> Self {
        let mut state =
            Self { game, metadata, touched, last_input: None, replied: None, form: None };
        if state.vacancy().is_some() {
            state.game.set_clock(Clock::new(Default::default));
        }
        state
    }

    fn seats(&self) -> impl Iterator<Item = (Seat, &Holder)> {
        self.game.seats().into_iter().zip(&self.metadata.seats)
    }

    /// Everybody who plays here, or set the word.
    pub(super) fn holders(&self) -> impl Iterator<Item = &Holder> {
        self.metadata.seats.iter().chain(&self.metadata.host)
    }

    /// Who a visitor is here. Logged in at their opponent's screen, they are still only themselves.
    pub(super) fn identity<'a>(&self, who: &'a [Holder]) -> Option<&'a Holder> {
        who.iter().find(|own| self.holders().any(|holder| holder == *own))
    }

    pub(super) fn involves(&self, who: &[Holder]) -> bool {
        self.identity(who).is_some()
    }

    pub(super) fn has_member(&self) -> bool {
        self.holders().any(|holder| matches!(holder, Holder::Account(_)))
    }

    pub(super) fn is_host(&self, who: &[Holder]) -> bool {
        self.identity(who).is_some_and(|own| self.metadata.host.as_ref() == Some(own))
    }

    /// The seat that `who` speaks for. On a shared screen, that is the one to move.
    pub(super) fn seat_of(&self, who: &[Holder]) -> Option<Seat> {
        let own = self.identity(who)?;
        let held = self.seats().filter(|(_, holder)| *holder == own);
        let rank =
            |&seat: &Seat| (self.game.status() != Status::Turn(seat), self.game.is_out(seat));
        held.map(|(seat, _)| seat).min_by_key(rank)
    }

    /// Whether `who` is several people at one screen, who keep something from each other.
    pub(super) fn is_guarded(&self, who: &[Holder]) -> bool {
        let own = self.identity(who);
        self.seats().filter(|(_, holder)| Some(*holder) == own).count() > 1
            && self.game.is_private()
    }

    /// Whether the game is over for `who`, though others may play on.
    pub(super) fn is_over_for(&self, who: &[Holder]) -> bool {
        self.game.status().is_over() || self.seat_of(who).is_some_and(|seat| self.game.is_out(seat))
    }

    pub(super) fn vacancy(&self) -> Option<Seat> {
        let free = self.seats().find(|(_, holder)| **holder == Holder::Vacant);
        free.map(|(seat, _)| seat).filter(|_| !self.game.status().is_over())
    }

    /// Who has a stake in the game besides `who`.
    pub(super) fn company(&self, who: &[Holder]) -> Company {
        let own = self.identity(who);
        let is_other = |holder: &Holder| {
            Some(holder) != own && ![Holder::Computer, Holder::Vacant].contains(holder)
        };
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

    /// Gives all that `old` holds here to `new`.
    pub(super) fn replace(&mut self, old: &Holder, new: &Holder) {
        let holders = self.metadata.seats.iter_mut().chain(&mut self.metadata.host);
        holders.filter(|holder| *holder == old).for_each(|holder| holder.clone_from(new));
    }

    /// The strongest computer in the match.
    pub(super) fn level(&self) -> Option<Level> {
        self.game.players().iter().filter_map(Player::level).max()
    }

    pub(super) fn awaits_computer(&self) -> bool {
        let to_move = |seat| self.game.status() == Status::Turn(seat);
        self.seats().any(|(seat, holder)| *holder == Holder::Computer && to_move(seat))
    }

    /// A seat's wins in this match, the present game included.
    pub(super) fn wins(&self, seat: Seat) -> u32 {
        self.metadata.wins[seat.index()] + u32::from(self.game.status() == Status::Won(seat))
    }

    pub(super) fn check_version(&self, seen: Option<u64>) -> Result<(), Failure> {
        match seen {
            Some(seen) if seen != self.metadata.version => Err(Failure::stale()),
            _ => Ok(()),
        }
    }

    /// The seat for which `who` may do this.
    pub(super) fn permit(&self, action: Action, who: &[Holder]) -> Result<Seat, Failure> {
        let seat = self.seat_of(who).ok_or_else(Failure::only_watching)?;
        action.permit(&*self.game, seat, self.company(who)).map_err(Failure::not_allowed)?;
        Ok(seat)
    }

    /// A game counts as it first ended, so one that is opened again is played for nothing.
    pub(super) fn undo(&mut self, who: &[Holder]) -> Result<(), Failure> {
        self.permit(Action::Undo, who)?;
        if self.game.status().is_over() {
            (self.metadata.result, self.metadata.recorded) = (None, None);
        }
        Ok(self.game.undo()?)
    }

    /// Closes the books on this game. The caller then restarts the match.
    pub(super) fn end_round(&mut self, who: &[Holder]) -> Result<(), Failure> {
        permit_restart(&*self.game, self.company(who)).map_err(Failure::not_allowed)?;
        if self.metadata.seats.contains(&Holder::GONE) {
            return Err(Failure::not_allowed("The other player has left. Start a new game."));
        }
        self.metadata.wins = self.game.seats().into_iter().map(|seat| self.wins(seat)).collect();
        self.metadata.last_headline =
            self.game.status().is_over().then(|| self.game.view().headline);
        (self.metadata.result, self.metadata.recorded) = (Some(results::new_id()), None);
        Ok(())
    }

    /// The results that the accounts in this match have yet to be given.
    pub(super) fn results(&self) -> Vec<GameResult> {
        // Nobody loses to a seat that was never taken.
        let counts = self.game.status().is_over() && !self.metadata.seats.contains(&Holder::Vacant);
        let Some(id) = self.metadata.result.as_ref().filter(|_| counts) else {
            return Vec::new();
        };
        let account = |holder: &Holder| match holder {
            Holder::Account(email) => Email::parse(email).ok(),
            _ => None,
        };
        results::of(&*self.game, id, &self.metadata.seats.iter().map(account).collect::<Vec<_>>())
    }
}
