//! The specification's own check: every check in it can fail, and every step is as the glossary says.

mod falsehood;
mod features;
mod vocabulary;

use parlour_engine::Catalog;

use crate::document::{Document, Step};
use crate::lookup::{self, Reading};
use crate::outcome::Outcome;
use crate::read::read;
use crate::run::{RunOptions, run};
use crate::shelf::Shelf;
use crate::sources::{Origin, Sources};
use crate::world::Mood;

fn specification() -> Sources {
    Sources::gather(Origin::Disk, &["../../features".to_owned()]).unwrap()
}

fn document(source: &str) -> Document {
    let document = read("a.feature".to_owned(), source.to_owned());
    assert_eq!(document.mistake.as_ref().map(|mistake| &mistake.cause), None);
    document
}

fn outcomes(document: &Document, options: RunOptions) -> Vec<Outcome<'_>> {
    let cases = Vec::from_iter(document.cases());
    run(&cases, &Catalog::standard(), &Shelf::default(), options).unwrap().0
}

fn reading(step: &Step) -> Reading {
    let mood = step.role.map_or(Mood::Own, Mood::from);
    let found = lookup::reading(&step.text, mood, &Catalog::standard());
    found.unwrap_or_else(|_| panic!("undefined: {}", step.text))
}
