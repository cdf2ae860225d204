//! What has happened in a match, and what each viewer is told of it.

use std::sync::Arc;

use smol_str::{SmolStr, ToSmolStr};

use crate::engine::save::Entry;
use crate::engine::{Game, Seat, Sight};

#[derive(Clone, Copy)]
pub(super) enum Audience {
    /// Is told everything.
    Host,
    /// A seat, or a spectator.
    Viewer(Option<Seat>),
}

impl Audience {
    pub(super) fn includes(self, seat: Seat) -> bool {
        matches!(self, Self::Host) || matches!(self, Self::Viewer(Some(own)) if own == seat)
    }
}

#[derive(Clone)]
pub(super) struct Played {
    pub(super) seat: Seat,
    pub(super) text: SmolStr,
    /// A spectator's, and then each seat's. `None` for a move that is open to all.
    sights: Option<Arc<[Sight]>>,
}

impl Played {
    /// A move that `seat` is about to play, in a match of so many `seats`.
    #[inline]
    pub(super) fn new<G: Game>(game: &G, seats: usize, seat: Seat, mv: &G::Move) -> Self {
        let sight = |place: usize| match place.checked_sub(1).map(|index| Seat::new(index as u8)) {
            Some(own) if own == seat => Sight::Open,
            viewer => game.sight(mv, viewer),
        };
        let is_open = (0..=seats).all(|place| sight(place) == Sight::Open);
        Self {
            seat,
            text: mv.to_smolstr(),
            sights: (!is_open).then(|| (0..=seats).map(sight).collect()),
        }
    }

    pub(super) fn is_open(&self) -> bool {
        self.sights.is_none()
    }

    pub(super) fn is_sealed(&self) -> bool {
        self.sights.iter().any(|all| all.iter().any(|sight| matches!(sight, Sight::Sealed(_))))
    }

    pub(super) fn told(&self, audience: Audience, is_unsealed: bool) -> String {
        let (Some(sights), Audience::Viewer(viewer)) = (&self.sights, audience) else {
            return self.text.to_string();
        };
        match viewer.and_then(|seat| sights.get(seat.index() + 1)).unwrap_or(&sights[0]) {
            Sight::Sealed(text) if !is_unsealed => text.clone(),
            Sight::Hidden(text) => text.clone(),
            _ => self.text.to_string(),
        }
    }
}

#[derive(Clone)]
pub(super) struct Step<G> {
    pub(super) played: Played,
    /// Kept only by a game that has undo.
    pub(super) before: Option<G>,
    pub(super) has_rolled: bool,
}

#[derive(Clone)]
pub(super) struct History<G> {
    pub(super) steps: Vec<Step<G>>,
    /// The sealed moves among this many first ones have been shown.
    pub(super) unsealed: usize,
    /// What is no move, each with the number of moves before it.
    pub(super) asides: Vec<(usize, Entry)>,
}

impl<G> History<G> {
    pub(super) fn new() -> Self {
        Self { steps: Vec::new(), unsealed: 0, asides: Vec::new() }
    }

    pub(super) fn add_aside(&mut self, entry: Entry) {
        self.asides.push((self.steps.len(), entry));
    }

    pub(super) fn resignations(&self) -> impl Iterator<Item = (usize, Seat)> {
        self.asides.iter().filter_map(|(moves, entry)| match entry {
            Entry::Resigned(seat) => Some((*moves, *seat)),
            _ => None,
        })
    }

    /// Takes back all but the first `moves`. Rolls that were given since have not been made, and stay.
    pub(super) fn cut(&mut self, moves: usize) -> Vec<Step<G>> {
        self.asides.iter_mut().for_each(|(place, _)| *place = moves.min(*place));
        self.unsealed = self.unsealed.min(moves);
        self.steps.split_off(moves)
    }

    pub(super) fn told(&self, audience: Audience) -> Vec<String> {
        let steps = self.steps.iter().enumerate();
        steps.map(|(place, step)| step.played.told(audience, place < self.unsealed)).collect()
    }

    pub(super) fn log(&self) -> Vec<Entry> {
        let (mut log, mut asides) = (Vec::new(), self.asides.iter().peekable());
        for place in 0..=self.steps.len() {
            log.extend(
                std::iter::from_fn(|| asides.next_if(|(own, _)| *own == place))
                    .map(|(_, entry)| entry.clone()),
            );
            log.extend(self.steps.get(place).map(|step| Entry::Move(step.played.text.to_string())));
        }
        log
    }
}
