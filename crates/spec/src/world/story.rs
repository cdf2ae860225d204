//! The events of a match, and how far the checks of a scenario have followed them.

use std::collections::VecDeque;

use parlour_engine::{Event, Refusal, Screen, Seat};

pub(crate) const LOOP_IS_OWED: &str =
    "An input was queued, but no step says \"the game continues\" after it.";

/// The story starts where `the game continues` began, and otherwise at the latest input or move.
/// A check looks at the next event of its kind: if that one is wrong, it looks no further.
#[derive(Clone, Debug, Default)]
pub(crate) struct Story {
    pub(crate) events: Vec<Event>,
    /// Where in `events` the story starts, and where the next check starts to look.
    start: usize,
    cursor: usize,
    /// Whether the loop is running, so that a new input starts no new story.
    looping: bool,
    /// Whether the story is that of a loop, which opens with the board as it then stood.
    opens_with_board: bool,
    /// The input that the latest check named, until another says whether it was refused.
    named: Option<usize>,
    /// My inputs for the turn loop, and whether one has been added since it last ran.
    pub(super) queue: VecDeque<String>,
    has_new_input: bool,
}

impl Story {
    /// Forgets the events, for another game. What is queued stays.
    pub(super) fn forget(&mut self) {
        let (queue, has_new_input) = (std::mem::take(&mut self.queue), self.has_new_input);
        *self = Self { queue, has_new_input, ..Self::default() };
    }

    pub(crate) fn enqueue(&mut self, input: String) {
        self.queue.push_back(input);
        self.has_new_input = true;
    }

    pub(crate) fn is_loop_owed(&self) -> bool {
        self.has_new_input
    }

    pub(super) fn add(&mut self, event: Event) {
        let starts_afresh = match (self.events.last(), &event) {
            (Some(Event::Input { .. }), Event::Played { .. }) => false,
            (
                Some(
                    Event::Played { .. }
                    | Event::Revealed { .. }
                    | Event::Undone { .. }
                    | Event::Resigned { .. },
                ),
                Event::Shown { .. },
            ) => false,
            (
                _,
                Event::Input { .. }
                | Event::Played { .. }
                | Event::Undone { .. }
                | Event::Resigned { .. }
                | Event::Shown { .. },
            ) => true,
            _ => false,
        };
        if starts_afresh && !self.looping {
            // A match's first board is no update.
            self.start_at(self.events.len().max(1), false);
        }
        self.events.push(event);
    }

    fn start_at(&mut self, start: usize, opens_with_board: bool) {
        (self.start, self.cursor, self.opens_with_board, self.named) =
            (start, start, opens_with_board, None);
    }

    /// Leaves nothing that has happened for a check to find, but whose turn it is.
    pub(crate) fn start_here(&mut self) {
        self.start_at(self.events.len().saturating_sub(1), false);
    }

    /// Forgets how the present board came about, and starts at the present turn.
    pub(crate) fn begin_loop(&mut self) {
        let shown = self.events.iter().rposition(|event| matches!(event, Event::Shown { .. }));
        self.events.drain(..shown.unwrap_or_default());
        let now = self
            .events
            .iter()
            .rposition(|event| matches!(event, Event::Turn { .. } | Event::Ended { .. }));
        self.start_at(now.unwrap_or_default(), true);
        (self.looping, self.has_new_input) = (true, false);
    }

    pub(crate) fn end_loop(&mut self) {
        self.looping = false;
    }

    /// Where the story starts in `events`, and the event that a check matched last.
    pub(crate) fn progress(&self) -> (usize, Option<usize>) {
        (self.start, (self.cursor > self.start).then(|| self.cursor - 1))
    }

    /// The board that was shown last before the event in this place.
    pub(super) fn board_before(&self, place: usize) -> Option<&Screen> {
        self.events[..place].iter().rev().find_map(|event| match event {
            Event::Shown { screen, .. } => Some(screen),
            _ => None,
        })
    }

    fn ahead(&self) -> impl Iterator<Item = (usize, &Event)> {
        self.events.iter().enumerate().skip(self.cursor)
    }

    fn next(&self, is_of_kind: impl Fn(&Event) -> bool) -> Option<usize> {
        self.ahead().find(|(_, event)| is_of_kind(event)).map(|(index, _)| index)
    }

    /// Moves past the event at `found` if it is the one wanted. The error is where the check stopped.
    fn follow(&mut self, found: Option<usize>, wanted: impl Fn(&Event) -> bool) -> Followed {
        let index = found.ok_or(None)?;
        if !wanted(&self.events[index]) {
            return Err(Some(index));
        }
        (self.cursor, self.opens_with_board) = (self.cursor.max(index + 1), false);
        Ok(())
    }

    /// A story can be told from the person's side: its first check may pass over the turns with
    /// which the computer opens.
    pub(crate) fn turn(
        &mut self,
        wanted: impl Fn(Seat) -> bool,
        is_person: impl Fn(Seat) -> bool,
    ) -> Followed {
        let of = |event: &Event, test: &dyn Fn(Seat) -> bool| matches!(event, Event::Turn { seat, .. } if test(*seat));
        let is_wanted = |event: &Event| of(event, &wanted);
        let next = self.next(|event| matches!(event, Event::Turn { .. } | Event::Ended { .. }));
        let persons =
            self.next(|event| of(event, &is_person)).filter(|_| self.cursor == self.start);
        self.follow(next, is_wanted)
            .or_else(|stop| self.follow(persons, is_wanted).map_err(|_| stop))
    }

    /// The loop's opening board counts only if another follows it.
    pub(crate) fn update(&mut self) -> Followed {
        let is_board = |event: &Event| matches!(event, Event::Shown { .. });
        if self.opens_with_board && self.next(is_board).is_some() {
            self.opens_with_board = false;
            return Ok(());
        }
        self.follow(
            self.next(|event| is_board(event) || matches!(event, Event::Refused { .. })),
            is_board,
        )
    }

    pub(crate) fn input(&mut self, typed: &str) -> Followed {
        let next = self.next(|event| matches!(event, Event::Input { .. }));
        self.follow(next, |event| matches!(event, Event::Input { text, .. } if text == typed))?;
        self.named = next;
        Ok(())
    }

    /// Of the input just named, or else of the next one.
    pub(crate) fn refusal(&mut self, wanted: impl Fn(&Refusal) -> bool) -> Followed {
        let input =
            self.named.take().or_else(|| self.next(|event| matches!(event, Event::Input { .. })));
        let answer = input.map(|index| index + 1).filter(|index| *index < self.events.len());
        self.follow(
            answer,
            |event| matches!(event, Event::Refused { refusal, .. } if wanted(refusal)),
        )
    }

    /// The turn that is under way must be the last.
    pub(crate) fn end(&mut self) -> Followed {
        let is_turn = |event: &Event| matches!(event, Event::Turn { .. });
        let under_way =
            self.cursor == self.start && self.events.get(self.start).is_some_and(is_turn);
        let stops =
            |(_, event): &(usize, &Event)| is_turn(event) || matches!(event, Event::Ended { .. });
        let next = self.ahead().skip(usize::from(under_way)).find(stops).map(|(place, _)| place);
        self.follow(next, |event| !is_turn(event))
    }
}

/// On failure, the place of the event that came instead, if any did.
pub(crate) type Followed = Result<(), Option<usize>>;
