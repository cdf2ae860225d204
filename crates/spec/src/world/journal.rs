//! The games that a scenario played, so that another program can be put through them.

use parlour_engine::{AnyMatch, Event, RefusalCode};

#[derive(Debug, Default)]
pub struct Journal {
    pub games: Vec<Entry>,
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
