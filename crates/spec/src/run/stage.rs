//! One scenario as cucumber runs it: its world, its phrase books, and what its sentences meant.

use std::convert::Infallible;
use std::fmt;
use std::sync::Arc;
use std::time::{Instant, SystemTime};

use cucumber::step::Context;
use futures::FutureExt;
use futures::future::LocalBoxFuture;
use parlour_engine::Catalog;

use crate::advice;
use crate::document::{Role, Step};
use crate::lookup::{self, Meaning, Miss};
use crate::outcome::{Part, StepOutcome, Verdict};
use crate::perform::{for_cucumber, perform};
use crate::phrases::Phrase;
use crate::shelf::Books;
use crate::world::journal::Seen;
use crate::world::{GameWorld, Mood};

pub(super) struct Stage {
    pub(super) world: GameWorld,
    pub(super) books: Books,
    pub(super) started: SystemTime,
    pub(super) steps: Vec<Step>,
    /// Of each sentence that has been begun. One that is under way counts as failed.
    pub(super) results: Vec<StepOutcome>,
    /// The sentence, and the step of its phrase, whose refusal no step has checked yet.
    pub(super) refused_at: Option<(usize, usize)>,
    /// Whether the latest sentence set something up.
    pub(super) ends_with_setup: bool,
}

impl Stage {
    pub(super) fn new(catalog: &Catalog, books: Books, steps: Vec<Step>) -> Self {
        let mut world = GameWorld::with_catalog(catalog.clone());
        if let Some((_, game)) = books.iter().find_map(|book| book.game.as_ref()) {
            world.set_usual_game(game);
        }
        let (results, refused_at, ends_with_setup) = Default::default();
        Self {
            world,
            books,
            started: SystemTime::now(),
            steps,
            results,
            refused_at,
            ends_with_setup,
        }
    }

    /// Looks the next sentence up, and notes what was found.
    pub(super) fn read_next(&mut self) {
        _ = self.read(&self.books.clone());
    }

    fn read<'a>(&mut self, books: &'a Books) -> Result<(Meaning<'a>, Mood), Miss> {
        let step = &self.steps[self.results.len()];
        let mood = self.world.mood_under(step.role);
        let meaning = lookup::meaning(&step.text, mood, books, &self.world.catalog);
        let mut result = StepOutcome::default();
        match &meaning {
            Ok(Meaning::Known(reading)) => {
                result.matches = vec![reading.matched.clone()];
                if !Arc::ptr_eq(&reading.matched.pattern, &reading.calls[0].definition.pattern) {
                    let calls = reading.calls.iter();
                    let part = |call: &lookup::Call| Part::of(call.mood.role(), &call.text, None);
                    result.parts = calls.map(part).collect();
                }
            }
            Ok(Meaning::Phrase(_, matched, steps)) => {
                let place = |own: &Step| format!("{}:{}", matched.pattern.path, own.line);
                let part =
                    |own: &Step| Part::of(own.role.or(step.role), &own.text, Some(place(own)));
                (result.matches, result.parts) =
                    (vec![matched.clone()], steps.iter().map(part).collect());
            }
            Err(Miss::Ambiguous(rivals)) => {
                (result.verdict, result.matches) = (Verdict::Ambiguous, rivals.clone());
            }
            Err(_) => result.verdict = Verdict::Undefined,
        }
        self.results.push(result);
        Ok((meaning?, mood))
    }

    async fn run_next(&mut self) {
        let (place, step) = (self.results.len(), self.steps[self.results.len()].clone());
        let books = self.books.clone();
        let (meaning, mood) =
            self.read(&books).unwrap_or_else(|miss| panic!("{}", advice::cause(&miss)));
        self.results[place].verdict = Verdict::Failed;
        let begun = Instant::now();
        let notes = &mut self.world.notes;
        (notes.seen, notes.has_looked, notes.has_drawing) = (None, false, false);
        let has_checked = match meaning {
            Meaning::Known(reading) => self.run(&reading, mood, step, (place, 0)).await,
            Meaning::Phrase(phrase, _, steps) => self.run_phrase(&step, phrase, steps).await,
        };
        let (result, notes) = (&mut self.results[place], &self.world.notes);
        (result.verdict, result.took) = (Verdict::Passed, begun.elapsed());
        result.seen = has_checked.then(|| notes.seen.unwrap_or(Seen::Other));
        result.looks_at_the_board = has_checked && notes.has_looked;
        result.draws_the_board = notes.has_drawing;
        self.world.end_sentence();
    }

    /// Gives whether any of its steps checked something.
    async fn run_phrase(&mut self, sentence: &Step, phrase: &Phrase, mut steps: Vec<Step>) -> bool {
        let (place, at) = (self.results.len() - 1, phrase.pattern.place());
        if let Some(last) = steps.last_mut().filter(|_| sentence.has_attachment()) {
            assert!(
                !last.has_attachment(),
                "The last step of the phrase at {at} has its own table or doc string."
            );
            phrase.pass_on(sentence, last);
        }
        let mut checks = Vec::new();
        for (number, step) in steps.into_iter().enumerate() {
            self.results[place].part = Some(number);
            let mood = self.world.mood_under(step.role.or(sentence.role));
            let reading = lookup::reading(&step.text, mood, &self.world.catalog);
            let reading = reading.unwrap_or_else(|miss| panic!("{}", advice::cause(&miss)));
            checks.push(self.run(&reading, mood, step, (place, number)).await);
        }
        self.results[place].part = None;
        if sentence.role == Some(Role::Then) && checks.last() != Some(&true) {
            let does = if checks.is_empty() { "has it ignored" } else { "does not end in a check" };
            panic!(
                "This sentence stands under Then, but the phrase at {at} {does}. Write Given or When before it, or give the phrase a Then."
            );
        }
        checks.contains(&true)
    }

    async fn run(
        &mut self,
        reading: &lookup::Reading,
        mood: Mood,
        step: Step,
        at: (usize, usize),
    ) -> bool {
        let has_checked = perform(&mut self.world, reading, mood, for_cucumber(&step)).await;
        self.refused_at = self.world.unchecked_refusal().map(|_| self.refused_at.unwrap_or(at));
        // A user's own step may look at anything.
        self.world.notes.has_looked |= reading.calls[0].definition.topic.is_none();
        self.ends_with_setup = reading.role == Role::Given;
        has_checked
    }

    /// Whether `verify` has learnt that it cannot follow this scenario.
    pub(super) fn is_out_of_reach(&self) -> bool {
        self.world.notes.journal.as_ref().is_some_and(|journal| journal.need.is_some())
    }
}

/// The one step that cucumber is given.
pub(super) fn run_sentence(stage: &mut Stage, _: Context) -> LocalBoxFuture<'_, ()> {
    async move {
        if stage.results.is_empty() {
            stage.started = SystemTime::now();
        }
        if !stage.is_out_of_reach() {
            stage.run_next().await;
        }
    }
    .boxed_local()
}

impl Default for Stage {
    fn default() -> Self {
        Self::new(&Catalog::empty(), Books::default(), Vec::new())
    }
}

impl cucumber::World for Stage {
    type Error = Infallible;

    async fn new() -> Result<Self, Infallible> {
        Ok(Self::default())
    }
}

impl fmt::Debug for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.world.fmt(f)
    }
}
