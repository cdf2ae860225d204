//! How much of a scenario the protocol can express, judged by what it needed of parlour.

use parlour_spec::world::journal::Need;

pub(super) const ONLY_MOVES: &str = "The protocol can only play a move, for whoever is next.";

/// Why a scenario with this need cannot be played to a program.
pub(super) fn obstacle(need: Need) -> &'static str {
    match need {
        Need::TakingBack => "The protocol has no undo, resignation or restart.",
        Need::Computer => "The protocol has no computer player, hint or review.",
        Need::Saves => "The protocol has no saves.",
        Need::Clock => "The protocol has no clock or calendar.",
        Need::Chance => "The protocol leaves nothing to chance.",
        Need::Questions => ONLY_MOVES,
        Need::BadSetup => "The protocol sends only set-ups that can be played.",
        Need::Room => "The protocol has no games room.",
    }
}
