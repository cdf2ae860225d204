//! The events that nobody has taken yet.

use std::collections::VecDeque;

use smol_str::SmolStr;

use crate::engine::{Event, Refusal, Screen, Seat, Status};

/// How many events a match keeps for somebody to take.
pub const EVENTS_KEPT: usize = 4096;

/// An [`Event`] whose board has not been drawn. Drawing costs many times what a move does, and a
/// host that only plays never asks for it.
#[derive(Clone, Debug)]
pub(super) enum Pending<G> {
    Shown {
        game: G,
        is_resigned: bool,
    },
    /// `Turn`, or `Ended`.
    Stands(Status),
    Input(Seat, SmolStr),
    Refused(Seat, Refusal),
    Played(Seat, SmolStr),
    Undone(usize),
    Resigned(Seat),
}

#[derive(Clone, Debug)]
pub(super) struct Events<G>(VecDeque<Pending<G>>);

impl<G> Events<G> {
    pub(super) fn new() -> Self {
        Self(VecDeque::new())
    }

    pub(super) fn add(&mut self, event: Pending<G>) {
        if self.0.len() == EVENTS_KEPT {
            self.0.pop_front();
        }
        self.0.push_back(event);
    }

    pub(super) fn take(&mut self, draw: impl Fn(&G, bool) -> Screen) -> Vec<Event> {
        let event = |pending| match pending {
            Pending::Shown { game, is_resigned } => {
                Event::Shown { screen: draw(&game, is_resigned) }
            }
            Pending::Stands(Status::Turn(seat)) => Event::Turn { seat },
            Pending::Stands(status) => Event::Ended { status },
            Pending::Input(seat, text) => Event::Input { seat, text: text.into() },
            Pending::Refused(seat, refusal) => Event::Refused { seat, refusal },
            Pending::Played(seat, text) => Event::Played { seat, text: text.into() },
            Pending::Undone(moves) => Event::Undone { moves },
            Pending::Resigned(seat) => Event::Resigned { seat },
        };
        std::mem::take(&mut self.0).into_iter().map(event).collect()
    }
}
