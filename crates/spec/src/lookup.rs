//! What a sentence stands for. It is looked for among the user's steps, the user's phrases, our
//! steps and our phrases, in that order.

use std::cell::Cell;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use parlour_engine::Catalog;
use unicode_normalization::UnicodeNormalization;

use crate::definitions::{DEFINITIONS, Definition};
use crate::document::{Role, Step};
use crate::expression::Match;
use crate::phrases::{Book, ENGLISH, Phrase, Sentence};
use crate::steps::parameters::kinds;
use crate::world::Mood;

/// Into how many others our phrases may turn one sentence, on the way to its steps.
const REWORDINGS: usize = 400;

/// One step function, and the sentence to call it with.
#[derive(Clone)]
pub(crate) struct Call {
    pub(crate) definition: &'static Definition,
    pub(crate) text: String,
    pub(crate) groups: Vec<Range<usize>>,
    pub(crate) mood: Mood,
}

/// A step, or one of our phrases.
#[derive(Clone)]
pub(crate) struct Reading {
    pub(crate) matched: Match,
    /// What the sentence as a whole is for.
    pub(crate) role: Role,
    pub(crate) calls: Vec<Call>,
}

pub(crate) enum Meaning<'a> {
    Known(Reading),
    /// A phrase of the user's, with its steps filled in.
    Phrase(&'a Phrase, Match, Vec<Step>),
}

pub(crate) enum Miss {
    Undefined,
    Ambiguous(Vec<Match>),
    /// The user's phrases could be tried on it in too many ways.
    TooInvolved,
}

/// The meaning of a sentence of a feature file.
pub(crate) fn meaning<'a>(
    text: &str,
    mood: Mood,
    books: &'a [Arc<Book>],
    catalog: &Catalog,
) -> Result<Meaning<'a>, Miss> {
    if let Some(reading) = users_step(text, mood)? {
        return Ok(Meaning::Known(reading));
    }
    users_phrase(text, books)?.map_or_else(|| ours(text, mood, catalog).map(Meaning::Known), Ok)
}

/// The meaning of a step of a phrase, which is never another phrase of the user's.
pub(crate) fn reading(text: &str, mood: Mood, catalog: &Catalog) -> Result<Reading, Miss> {
    users_step(text, mood)?.map_or_else(|| ours(text, mood, catalog), Ok)
}

/// How far a role is from what the keyword asks for, where a sentence has several.
fn distance(role: Role, mood: Mood) -> usize {
    match (mood, role) {
        (Mood::Given | Mood::When, Role::Then)
        | (Mood::AfterMove, Role::Then)
        | (Mood::Then, Role::Given) => 1,
        (Mood::AfterMove, Role::Given) | (Mood::Then, Role::When) => 2,
        _ => 0,
    }
}

fn as_step(definition: &'static Definition, text: &str, mood: Mood) -> Option<Reading> {
    let groups = definition.groups(text)?;
    let (matched, role) = (definition.matched(&groups), definition.role);
    Some(Reading {
        matched,
        role,
        calls: vec![Call { definition, text: text.into(), groups, mood }],
    })
}

fn users_step(text: &str, mood: Mood) -> Result<Option<Reading>, Miss> {
    let own = DEFINITIONS.iter().rev().take_while(|definition| definition.topic.is_none());
    let mut found = Vec::from_iter(own.filter_map(|definition| as_step(definition, text, mood)));
    let rank = |reading: &Reading| (Some(reading.role) != mood.role(), reading.role);
    let best = found.iter().map(rank).min();
    found.retain(|reading| Some(rank(reading)) == best);
    match found.len() {
        0 | 1 => Ok(found.pop()),
        _ => Err(Miss::Ambiguous(found.into_iter().rev().map(|rival| rival.matched).collect())),
    }
}

pub(crate) fn users_phrase<'a>(
    text: &str,
    books: &'a [Arc<Book>],
) -> Result<Option<Meaning<'a>>, Miss> {
    if books.is_empty() {
        return Ok(None);
    }
    let (text, cuts) = (String::from_iter(text.nfc()), Cell::new(0));
    let sentence = Sentence::new(&text, &cuts);
    let phrases = books.iter().flat_map(|book| &book.phrases);
    let mut found =
        Vec::from_iter(phrases.filter_map(|phrase| Some((phrase, phrase.fit(&sentence, Some)?))));
    match found.len() {
        _ if sentence.is_too_involved() => Err(Miss::TooInvolved),
        0 | 1 => Ok(found.pop().map(|(phrase, matched)| {
            let steps = phrase.steps_for(&text, &matched);
            Meaning::Phrase(phrase, matched, steps)
        })),
        _ => Err(Miss::Ambiguous(found.into_iter().map(|(_, matched)| matched).collect())),
    }
}

fn our_steps(text: &str, mood: Mood) -> impl Iterator<Item = Reading> {
    let ours = DEFINITIONS.iter().take_while(|definition| definition.topic.is_some());
    ours.filter_map(move |definition| as_step(definition, text, mood))
}

fn ours(text: &str, mood: Mood, catalog: &Catalog) -> Result<Reading, Miss> {
    let search =
        &mut Search { catalog, cuts: &Cell::new(0), seen: HashMap::new(), path: Vec::new() };
    // A step that names no game of the catalog is left to say so itself.
    search.read(text, mood).or_else(|| our_steps(text, mood).last()).ok_or(Miss::Undefined)
}

/// One of our phrases fits a sentence only if its steps then mean something in turn.
struct Search<'a> {
    catalog: &'a Catalog,
    cuts: &'a Cell<usize>,
    /// `None` also for what is still being read, so that no phrase leads back to itself.
    seen: HashMap<(String, Mood), Option<Reading>>,
    /// The line of each phrase that led here, and the length of the sentence that it took.
    path: Vec<(usize, usize)>,
}

impl Search<'_> {
    fn read(&mut self, text: &str, mood: Mood) -> Option<Reading> {
        let mut best = our_steps(text, mood).find(|reading| self.has_known_values(reading));
        let is_apt = |best: &Option<Reading>| {
            best.as_ref().is_some_and(|reading| distance(reading.role, mood) == 0)
        };
        if is_apt(&best) || self.seen.len() == REWORDINGS {
            return best;
        }
        let key = (text.to_owned(), mood);
        if let Some(known) = self.seen.get(&key) {
            return known.clone().or(best);
        }
        self.seen.insert(key.clone(), None);
        let sentence = Sentence::new(text, self.cuts);
        ENGLISH.phrases.iter().find_map(|phrase| {
            // A phrase leads to itself only with a shorter sentence, as for the rest of a list.
            let here = (phrase.pattern.line, text.len());
            if self.path.iter().any(|&(line, length)| line == here.0 && length <= here.1) {
                return None;
            }
            phrase.fit(&sentence, |matched| {
                self.path.push(here);
                let found = self.read_all(&phrase.steps_for(text, &matched), mood);
                self.path.pop();
                let (role, calls) = found?;
                if best.as_ref().is_none_or(|best| distance(role, mood) < distance(best.role, mood))
                {
                    best = Some(Reading { matched, role, calls });
                }
                is_apt(&best).then_some(())
            })
        });
        self.seen.insert(key, best.clone());
        best
    }

    fn read_all(&mut self, steps: &[Step], mood: Mood) -> Option<(Role, Vec<Call>)> {
        let (mut role, mut calls) = (None, Vec::new());
        for step in steps {
            let reading = self.read(&step.text, step.role.map_or(mood, Mood::from))?;
            role = step.role.or(Some(reading.role));
            calls.extend(reading.calls);
        }
        Some((role?, calls))
    }

    fn has_known_values(&self, reading: &Reading) -> bool {
        let Call { definition, text, groups, .. } = &reading.calls[0];
        let names = definition.expression.iter().flat_map(|expression| expression.names());
        names
            .zip(&groups[1..])
            .all(|(name, at)| kinds::is_known(name, &text[at.clone()], self.catalog))
    }
}
