//! Turns cucumber's events into a record of each scenario, from which every report is written.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use cucumber::event::{self, Cucumber, Info, StepError};
use cucumber::{Event, cli, parser};

use crate::world::GameWorld;

/// What became of one scenario.
pub(super) struct Record {
    pub(super) started: SystemTime,
    /// How long each step that passed took.
    pub(super) passed: Vec<Duration>,
    /// The step that did not pass: how long it took, and the message of its panic, if it ran.
    pub(super) stopped: Option<(Duration, Option<String>)>,
    /// The world as the scenario left it.
    pub(super) world: Option<GameWorld>,
}

/// A writer is shown the world only when a step fails, so the hook after each scenario leaves it here.
pub(super) type Worlds = Rc<RefCell<std::collections::VecDeque<Option<GameWorld>>>>;

/// Takes scenarios that run one at a time.
#[derive(Default)]
pub(super) struct Recorder {
    pub(super) worlds: Worlds,
    /// By file and line.
    pub(super) records: HashMap<(Option<PathBuf>, usize), Record>,
    current: Option<Record>,
    step_started: Option<SystemTime>,
}

impl cucumber::Writer<GameWorld> for Recorder {
    type Cli = cli::Empty;

    async fn handle_event(
        &mut self,
        event: parser::Result<Event<Cucumber<GameWorld>>>,
        _: &cli::Empty,
    ) {
        let Ok(Event { at, value: Cucumber::Feature(feature, event), .. }) = event else { return };
        let (event::Feature::Scenario(scenario, event)
        | event::Feature::Rule(_, event::Rule::Scenario(scenario, event))) = event
        else {
            return;
        };
        match event.event {
            event::Scenario::Started => {
                self.current =
                    Some(Record { started: at, passed: Vec::new(), stopped: None, world: None });
            }
            event::Scenario::Background(_, step) | event::Scenario::Step(_, step) => {
                self.step(at, step)
            }
            event::Scenario::Finished => {
                let world = self.worlds.borrow_mut().pop_front().flatten();
                let place = (feature.path.clone(), scenario.position.line);
                self.records
                    .extend(self.current.take().map(|record| (place, Record { world, ..record })));
            }
            event::Scenario::Hook(..) | event::Scenario::Log(_) => {}
        }
    }
}

impl cucumber::writer::Normalized for Recorder {}

impl Recorder {
    fn step(&mut self, at: SystemTime, event: event::Step<GameWorld>) {
        let Some(record) = &mut self.current else { return };
        let took = self
            .step_started
            .and_then(|started| at.duration_since(started).ok())
            .unwrap_or_default();
        match event {
            event::Step::Started => self.step_started = Some(at),
            event::Step::Passed(..) => record.passed.push(took),
            event::Step::Failed(.., StepError::Panic(payload)) => {
                record.stopped = Some((took, Some(message(&payload))));
            }
            event::Step::Failed(..) | event::Step::Skipped => record.stopped = Some((took, None)),
        }
    }
}

fn message(payload: &Info) -> String {
    let text = payload.downcast_ref::<String>().map(String::as_str);
    text.or_else(|| payload.downcast_ref::<&str>().copied())
        .unwrap_or("The step panicked.")
        .to_owned()
}
