//! The games that a scenario played, so that another program can be put through them.

use parlour_engine::{AnyMatch, Event, RefusalCode};

/// What a scenario needs of a game, besides people's moves and their answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// Undoing, resigning or starting again.
    TakingBack,
    /// The computer's moves, hints or reviews.
    Computer,
    Saves,
    Clock,
    Chance,
    /// Another question or change, such as whether a move would be accepted.
    Questions,
    /// Settings with which no game starts.
    BadSetup,
    Room,
}

/// What a check asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// Whether a move was refused, with what code, or how the game stands.
    Result,
    /// Details of those, such as the words of a refusal or the list of moves.
    InPart,
    Turn,
    /// What the cells hold.
    Board,
    Other,
}

#[derive(Debug, Default)]
pub struct Journal {
    pub games: Vec<Entry>,
    /// The first such need. The scenario was run no further.
    pub need: Option<Need>,
    /// The place of the step that is running.
    step: usize,
    /// An input that has yet to be answered.
    typed: Option<String>,
}

#[derive(Debug)]
pub struct Entry {
    /// The match before its first move.
    pub opening: Box<dyn AnyMatch>,
    pub step: usize,
    pub inputs: Vec<Input>,
}

/// What a person typed or the computer played.
#[derive(Debug)]
pub struct Input {
    pub text: String,
    pub step: usize,
    pub refusal: Option<RefusalCode>,
}

impl Journal {
    /// Each setting starts the game afresh, so one in which nothing was played is replaced.
    pub(super) fn open(&mut self, game: &dyn AnyMatch) {
        self.games.pop_if(|entry| entry.inputs.is_empty());
        self.games.push(Entry { opening: game.fork(), step: self.step, inputs: Vec::new() });
    }

    pub(super) fn add(&mut self, event: &Event) {
        let (text, refusal) = match event {
            Event::Input { text, .. } => return self.typed = Some(text.clone()),
            Event::Played { text, .. } => (self.typed.take().unwrap_or_else(|| text.clone()), None),
            Event::Refused { refusal, .. } => {
                (self.typed.take().unwrap_or_default(), Some(refusal.code()))
            }
            _ => return,
        };
        if let Some(game) = self.games.last_mut() {
            game.inputs.push(Input { text, step: self.step, refusal });
        }
    }

    pub(super) fn end_step(&mut self) {
        self.step += 1;
    }
}
