//! The events that nobody has taken yet.

use std::collections::VecDeque;

use smol_str::SmolStr;

use super::history::{Audience, Played};
use crate::engine::{Event, Refusal, RefusalCode, Screen, Seat, Status};

/// How many events a match keeps for somebody to take.
pub const EVENTS_KEPT: usize = 4096;

/// An [`Event`] whose board has not been drawn, and whose viewer is not known. Drawing costs many
/// times what a move does, and a host that only plays never asks for it.
#[derive(Clone)]
pub(super) enum Pending<G> {
    Shown {
        game: G,
        is_resigned: bool,
    },
    /// `Turn`, or `Ended`.
    Stands(Status),
    Input {
        seat: Seat,
        text: SmolStr,
        is_private: bool,
    },
    Refused {
        seat: Seat,
        refusal: Refusal,
        is_private: bool,
    },
    Played(Played),
    Revealed(Played),
    Undone(usize),
    Resigned(Seat),
}

#[derive(Clone)]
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

    /// Every audience gets as many events, of the same kinds.
    pub(super) fn told(&self, audience: Audience, draw: impl Fn(&G, bool) -> Screen) -> Vec<Event> {
        let event = |pending: &Pending<G>| match *pending {
            Pending::Shown { ref game, is_resigned } => {
                Event::Shown { screen: draw(game, is_resigned) }
            }
            Pending::Stands(Status::Turn(seat)) => Event::Turn { seat },
            Pending::Stands(status) => Event::Ended { status },
            Pending::Input { seat, is_private: true, .. } if !audience.includes(seat) => {
                Event::Input { seat, text: String::new() }
            }
            Pending::Input { seat, ref text, .. } => {
                Event::Input { seat, text: text.as_str().into() }
            }
            Pending::Refused { seat, is_private: true, .. } if !audience.includes(seat) => {
                Event::Refused {
                    seat,
                    refusal: Refusal::new(RefusalCode::Custom("hidden"), "The move was refused."),
                }
            }
            Pending::Refused { seat, ref refusal, .. } => {
                Event::Refused { seat, refusal: refusal.clone() }
            }
            Pending::Played(ref own) => {
                Event::Played { seat: own.seat, text: own.told(audience, false) }
            }
            Pending::Revealed(ref own) => {
                Event::Revealed { seat: own.seat, text: own.told(audience, true) }
            }
            Pending::Undone(moves) => Event::Undone { moves },
            Pending::Resigned(seat) => Event::Resigned { seat },
        };
        self.0.iter().map(event).collect()
    }
}
