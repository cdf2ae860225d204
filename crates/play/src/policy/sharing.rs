//! One screen for several people: whose hand it may show, and when it must be passed on.

use parlour_engine::{AnyMatch, Seat, Status};

/// Enough blank lines to push a hand out of a terminal's window.
pub const COVER: usize = 80;

/// Who has the screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sharing(Option<Seat>);

impl Sharing {
    /// The person who is to move, if the screen must first be passed to them.
    pub fn awaited(self, game: &dyn AnyMatch) -> Option<Seat> {
        let seat = game.status().to_move().ok().filter(|&seat| is_person(game, seat))?;
        (self.0 != Some(seat) && is_guarded(game)).then_some(seat)
    }

    pub fn is_held(self) -> bool {
        self.0.is_some()
    }

    pub fn pass(&mut self, game: &dyn AnyMatch) {
        self.0 = game.status().to_move().ok();
    }

    /// Whose view it may show. Between two people, and at the end, that is a spectator's.
    pub fn viewer(self, game: &dyn AnyMatch) -> Option<Seat> {
        match is_guarded(game) {
            true => self.0.filter(|_| {
                self.awaited(game).is_none() && matches!(game.status(), Status::Turn(_))
            }),
            false => Some(game.acting_seat()).filter(|&seat| is_person(game, seat)),
        }
    }
}

fn is_person(game: &dyn AnyMatch, seat: Seat) -> bool {
    game.players()[seat.index()].level().is_none()
}

/// Whether several people play, and keep something from each other.
fn is_guarded(game: &dyn AnyMatch) -> bool {
    game.players().iter().filter(|player| player.level().is_none()).count() > 1 && game.is_private()
}

/// What to call a player in telling of their move.
pub fn called(game: &dyn AnyMatch, seat: Seat) -> String {
    let name = game.name_of(seat);
    if is_person(game, seat) { name } else { format!("The {}", name.replacen('C', "c", 1)) }
}
