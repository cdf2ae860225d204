//! How much of a scenario the protocol can express, judged by its steps.

use parlour_spec::definitions::{self, Definition};
use parlour_spec::document::{Role, Step};
use parlour_spec::steps::Subject;

/// The member of a reply in which a check can be seen to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Member {
    /// `ok` or `status`, which every reply has.
    Required,
    /// The same for a part of it: a check of a refusal's words also says that there was one.
    InPart,
    Turn,
    Board,
}

/// Steps that act where the protocol cannot, by the names of their functions, with the reason.
const BEYOND: [(&str, &[&str]); 7] = [
    ("The protocol has no undo, resignation or restart.", &["undo", "resigns", "resign", "clear"]),
    (
        "The protocol has no computer player, hint or review.",
        &["perfect_move", "computer_move", "play_to_the_end", "ask_for_hint", "review"],
    ),
    ("The protocol has no saves.", &["save_and_load", "load", "save_is", "save_is_refused"]),
    ("The protocol has no clock or calendar.", &["time_passes", "date_is"]),
    ("The protocol leaves nothing to chance.", &["seed_is", "random_first_mover"]),
    (ONLY_MOVES, &["ask", "take_seat", "wipe_view", "ways"]),
    (
        "The protocol sends only set-ups that can be played.",
        &["does_not_start", "impossible", "impossible_because"],
    ),
];
const ROOM: &str = "The protocol has no games room.";
pub(super) const ONLY_MOVES: &str = "The protocol can only play a move, for whoever is next.";

/// The checks that a reply bears out, by the names of their functions.
const CHECKS: [(Member, &[&str]); 4] = [
    (
        Member::InPart,
        &[
            "refusal_says",
            "refusal_mentions",
            "refusal_carries",
            "winning_line",
            "no_winning_line",
            "last_move",
            "history",
            "has_played",
            "have_played",
            "has_played_each",
            "events",
        ],
    ),
    (
        Member::Required,
        &[
            "is_accepted",
            "is_refused",
            "refused_as",
            "refused_because",
            "invalid",
            "invalid_as",
            "state",
            "has_won",
            "has_won_in",
            "has_lost",
            "has_not_won",
            "no_winner",
            "has_ended",
            "goes_on",
            "ends_drawn",
            "terminal_next",
            "hanged",
            "is_correct",
        ],
    ),
    (Member::Turn, &["turn", "whose_turn", "whose_turn_for_short", "is_first", "goes_next"]),
    (
        Member::Board,
        &[
            "grid",
            "unchanged",
            "updates",
            "marked",
            "tile",
            "all_tiles",
            "word_reads",
            "letters_show",
            "blank_count",
            "position_is",
            "position_holds",
            "empty_cells",
            "filled_cells",
            "column_has_room",
            "landed",
            "column_is_full",
            "column_is_empty",
            "column_holds",
            "column_is",
            "bottom_of_column",
            "bottom_holds",
            "top_of_column",
            "board_is_empty",
            "board_is_full",
        ],
    ),
];

fn definition(step: &Step) -> Option<&'static Definition> {
    definitions::find(&step.text, step.role).ok()
}

fn is_among(definition: &Definition, names: &[&str]) -> bool {
    definition.written.function.as_deref().is_some_and(|name| names.contains(&name))
}

/// Why these steps cannot be played to a program, if they cannot.
pub(super) fn obstacle(steps: &[Step]) -> Option<&'static str> {
    steps.iter().filter_map(definition).find_map(|definition| {
        let is_room = definition.group.is_some_and(|group| group.subject == Subject::Room);
        let beyond = BEYOND.iter().find(|(_, names)| is_among(definition, names));
        is_room.then_some(ROOM).or(beyond.map(|(reason, _)| *reason))
    })
}

/// Each step that checks something, and where a reply would show it.
pub(super) fn checks(steps: &[Step]) -> impl Iterator<Item = (&Step, Option<Member>)> {
    steps.iter().filter_map(|step| {
        let definition = definition(step).filter(|definition| definition.role == Role::Then)?;
        Some((
            step,
            CHECKS.iter().find(|(_, names)| is_among(definition, names)).map(|&(member, _)| member),
        ))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_is_a_step() {
        let names = BEYOND
            .iter()
            .flat_map(|&(_, names)| names)
            .chain(CHECKS.iter().flat_map(|&(_, names)| names));
        let is_unknown = |name: &&&str| {
            !definitions::all().iter().any(|definition| is_among(definition, &[name]))
        };
        assert_eq!(names.filter(is_unknown).collect::<Vec<_>>(), [] as [&&str; 0]);
    }
}
