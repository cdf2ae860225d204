//! Turns cucumber's events into a record of each scenario, from which every report is written.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use cucumber::event::{self, Cucumber, Info, StepError};
use cucumber::{Event, cli, parser};

use super::stage::Stage;

/// What became of one scenario.
pub(super) struct Record {
    pub(super) started: SystemTime,
    /// How long each step that was begun took.
    pub(super) took: Vec<Duration>,
    /// The message of the step that did not pass.
    pub(super) panic: Option<String>,
    /// As the scenario left it.
    pub(super) stage: Option<Stage>,
}

/// A writer is shown the world only when a step fails, so the hook after each scenario leaves it here.
pub(super) type Worlds = Rc<RefCell<std::collections::VecDeque<Option<Stage>>>>;

/// Takes scenarios that run one at a time.
#[derive(Default)]
pub(super) struct Recorder {
    pub(super) worlds: Worlds,
    /// By file and line.
    pub(super) records: HashMap<(Option<PathBuf>, usize), Record>,
    current: Option<Record>,
    step_started: Option<SystemTime>,
}

impl cucumber::Writer<Stage> for Recorder {
    type Cli = cli::Empty;

    async fn handle_event(
        &mut self,
        event: parser::Result<Event<Cucumber<Stage>>>,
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
                    Some(Record { started: at, took: Vec::new(), panic: None, stage: None });
            }
            event::Scenario::Background(_, step) | event::Scenario::Step(_, step) => {
                self.step(at, step)
            }
            event::Scenario::Finished => {
                let stage = self.worlds.borrow_mut().pop_front().flatten();
                let place = (feature.path.clone(), scenario.position.line);
                self.records
                    .extend(self.current.take().map(|record| (place, Record { stage, ..record })));
            }
            event::Scenario::Hook(..) | event::Scenario::Log(_) => {}
        }
    }
}

impl cucumber::writer::Normalized for Recorder {}

impl Recorder {
    fn step(&mut self, at: SystemTime, event: event::Step<Stage>) {
        let Some(record) = &mut self.current else { return };
        let took = self
            .step_started
            .and_then(|started| at.duration_since(started).ok())
            .unwrap_or_default();
        match event {
            event::Step::Started => self.step_started = Some(at),
            event::Step::Failed(.., StepError::Panic(payload)) => {
                record.took.push(took);
                record.panic = Some(message(&payload));
            }
            _ => record.took.push(took),
        }
    }
}

fn message(payload: &Info) -> String {
    let text = payload.downcast_ref::<String>().map(String::as_str);
    text.or_else(|| payload.downcast_ref::<&str>().copied())
        .unwrap_or("The step panicked.")
        .to_owned()
}
