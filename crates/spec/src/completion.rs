//! The ways in which a step that is half typed can go on.

use std::collections::HashSet;
use std::ops::Range;

use parlour_engine::{AnyMatch, Catalog, Settings};

use crate::definitions::DEFINITIONS;
use crate::document::Role;
use crate::expression::{Expression, Part, usual};
use crate::lookup::{self, Meaning};
use crate::phrases::{ENGLISH, Phrase};
use crate::shelf::Shelf;
use crate::steps::parameters::kinds::{self, Kind};
use crate::world::Mood;

const OFFERED: usize = 8;
/// How many sentences are looked up, to find those.
const TRIED: usize = 80;
/// A longer beginning is not completed.
const LONGEST: usize = 200;
/// How often the beginning may be cut in two, for one wording.
const CUTS: usize = 1_000;

#[derive(Debug)]
pub struct Completion {
    pub sentence: String,
    /// Where the first value stands that is only an example.
    pub example: Option<Range<usize>>,
}

/// A step that is being typed.
pub struct Beginning<'a> {
    pub text: &'a str,
    pub role: Option<Role>,
    /// The feature file that it is for, and the name of its scenario's game.
    pub path: &'a str,
    pub game: Option<&'a str>,
}

/// The user's phrases and steps come first, then our steps, then our other wordings. Each is a known sentence
/// that suits the keyword and the game.
pub fn completions(typed: &Beginning<'_>, shelf: &Shelf, catalog: &Catalog) -> Vec<Completion> {
    let books = shelf.of(typed.path);
    let game = typed.game.and_then(|game| catalog.start(game, &Settings::new().seed(0)).ok());
    let of_phrase =
        |phrase: &Phrase| slots(&phrase.expression, Some(phrase), game.as_deref(), catalog);
    let is_apt = |role: Role| typed.role.is_none_or(|own| own == role);
    let (own, steps): (Vec<_>, Vec<_>) = DEFINITIONS.iter().partition(|step| step.topic.is_none());
    let steps = own.into_iter().chain(steps).filter(|step| is_apt(step.role));
    let steps = steps
        .filter_map(|step| Some(slots(step.expression.as_ref()?, None, game.as_deref(), catalog)));
    // Ours that take any text have no example to offer.
    let is_any_text = |slot: &Slot| matches!(slot, Slot::Value(_, None));
    let ours = ENGLISH.phrases.iter().filter(|_| typed.text.contains(' '));
    let wordings = books
        .iter()
        .flat_map(|book| &book.phrases)
        .map(of_phrase)
        .chain(steps)
        .chain(ours.map(of_phrase).filter(|slots| !slots.iter().any(is_any_text)));

    let mood = typed.role.map_or(Mood::Own, Mood::from);
    let is_known =
        |found: &Completion| match lookup::meaning(&found.sentence, mood, &books, catalog) {
            Ok(Meaning::Known(reading)) => {
                let mut topics = reading.calls.iter().filter_map(|call| call.definition.topic);
                is_apt(reading.role)
                    && game.as_deref().is_none_or(|game| topics.all(|topic| (topic.suits)(game)))
            }
            Ok(Meaning::Phrase(_, _, steps)) => match steps.last().map(|step| step.role) {
                Some(role) => role.is_none_or(|role| (role == Role::Then) == (mood == Mood::Then)),
                None => mood != Mood::Then,
            },
            Err(_) => false,
        };
    let mut seen = HashSet::from([typed.text.to_owned()]);
    let found = wordings.take_while(|_| typed.text.len() <= LONGEST).flat_map(|slots| {
        let mut search = Search { typed: typed.text, cuts: 0, found: Vec::new() };
        search.follow(&slots, 0);
        search.found
    });
    found
        .filter(|own| seen.insert(own.sentence.clone()))
        .take(TRIED)
        .filter(is_known)
        .take(OFFERED)
        .collect()
}

/// What can stand in one part of a wording.
enum Slot {
    /// Spellings that mean the same.
    Words(Vec<String>),
    /// Values that are all offered, and the kind of any others that it takes.
    Choices(Vec<String>, Option<&'static Kind>),
    /// An example of a value of this kind, or of any text.
    Value(String, Option<&'static Kind>),
}

fn slots(
    expression: &Expression,
    phrase: Option<&Phrase>,
    game: Option<&dyn AnyMatch>,
    catalog: &Catalog,
) -> Vec<Slot> {
    let owned = |words: &mut dyn Iterator<Item = &str>| words.map(str::to_owned).collect();
    let marks = game.map_or(&[][..], |game| game.info().marks);
    let mut places = 0..;
    let slot = |part: &Part| {
        let name = match part {
            Part::Words(words) => return Slot::Words(words.clone()),
            Part::Name(name) => name.as_str(),
        };
        let kind = kinds::named(name);
        match (places.next().and_then(|place| phrase?.choices(place)), kind) {
            (Some(mut choices), _) => Slot::Choices(owned(&mut choices), None),
            (_, None) => Slot::Value(format!("<{name}>"), None),
            (_, Some(own)) => match own.name {
                "game" => Slot::Choices(owned(&mut catalog.games().map(|game| game.title)), None),
                "person" | "player" => {
                    Slot::Choices(owned(&mut marks.iter().copied().chain(["I"])), kind)
                }
                "piece" => Slot::Choices(owned(&mut marks.iter().copied().chain(["empty"])), kind),
                "whose" => {
                    let whose = marks.iter().map(|mark| format!("{mark}'s"));
                    Slot::Choices(whose.chain(["my".to_owned()]).collect(), kind)
                }
                _ if kinds::is_list(own.regex) => {
                    Slot::Choices(owned(&mut own.regex.split('|')), None)
                }
                _ => Slot::Value(own.sample.to_owned(), kind),
            },
        }
    };
    expression.0.iter().map(slot).collect()
}

struct Search<'a> {
    typed: &'a str,
    cuts: usize,
    found: Vec<Completion>,
}

impl Search<'_> {
    /// Fits what is typed from `at` on to the first of `slots`.
    fn follow(&mut self, slots: &[Slot], at: usize) {
        let (typed, rest) = (self.typed, &self.typed[at..]);
        self.cuts += 1;
        let Some((slot, later)) = slots.split_first().filter(|_| self.cuts < CUTS) else { return };
        let (offers, kind) = match slot {
            Slot::Words(_) | Slot::Value(..) if rest.is_empty() => {
                return self.finish(typed.to_owned(), slots);
            }
            Slot::Words(words) => (&words[..], None),
            Slot::Choices(choices, kind) => (&choices[..], kind.map(Some)),
            Slot::Value(example, kind) => (std::slice::from_ref(example), Some(*kind)),
        };
        let is_passed =
            |offer: &&String| offer.len() < rest.len() && rest.starts_with(offer.as_str());
        offers.iter().filter(is_passed).for_each(|offer| self.follow(later, at + offer.len()));
        let mut begun =
            Vec::from_iter(offers.iter().filter(|offer| offer.starts_with(rest)).cloned());
        if matches!(slot, Slot::Words(_)) && !begun.is_empty() {
            begun = vec![usual(&begun, &typed[..at]).to_owned()];
        }
        begun.iter().for_each(|offer| self.finish(format!("{}{offer}", &typed[..at]), later));
        // Any text could begin a sentence that begins with any text.
        let ends = (at + 1..=typed.len()).filter(|&end| typed.is_char_boundary(end));
        let fits = |&end: &usize| match kind {
            Some(Some(kind)) => kind.takes(&typed[at..end]),
            Some(None) => at > 0 || end < typed.len(),
            None => false,
        };
        ends.filter(fits).for_each(|end| self.follow(later, end));
    }

    fn finish(&mut self, mut sentence: String, slots: &[Slot]) {
        let mut example = None;
        for slot in slots {
            let start = sentence.len();
            sentence += match slot {
                Slot::Words(words) => usual(words, &sentence),
                Slot::Choices(choices, _) => choices.first().map_or("", String::as_str),
                Slot::Value(text, _) => {
                    let quote = usize::from(text.starts_with('"'));
                    example.get_or_insert(start + quote..start + text.len() - quote);
                    text
                }
            };
        }
        self.found.push(Completion { sentence, example });
    }
}
