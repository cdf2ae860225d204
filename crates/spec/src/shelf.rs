//! Finding the phrase books of feature files, and proofreading them against the steps.

use std::collections::{BTreeMap, HashMap};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use parlour_engine::Catalog;

use crate::advice;
use crate::definitions::DEFINITIONS;
use crate::document::{Mistake, Step, placeholders};
use crate::expression::QUOTED;
use crate::lookup::{self, Reading};
use crate::phrases::{self, Book, ENGLISH, Phrase};
use crate::steps::parameters::kinds::{self, KINDS};
use crate::world::Mood;

const LARGEST_MIB: usize = 4;
/// What is tried for a name that may be any text.
const SAMPLES: [&str; 4] = ["1", "\"1\"", "a", "Wordle"];

/// The books that serve one folder, the nearest first.
pub(crate) type Books = Arc<[Arc<Book>]>;

/// The books of each folder of feature files.
#[derive(Default)]
pub struct Shelf(HashMap<PathBuf, Books>);

impl Shelf {
    /// Reads the books of these feature files, and the `added` ones that serve them all.
    ///
    /// # Errors
    /// Every mistake, each on a line that begins with its place.
    pub fn gather<'a>(
        features: impl Iterator<Item = &'a str>,
        is_on_disk: bool,
        added: &[PathBuf],
        catalog: &Catalog,
    ) -> Result<Self, String> {
        let (mut shelf, mut read) = (Self::default(), BTreeMap::<PathBuf, Arc<Book>>::new());
        let mut mistakes = Vec::new();
        for feature in features {
            shelf.0.entry(folder_of(feature)).or_insert_with_key(|folder| {
                let found = if is_on_disk { books_above(folder) } else { Vec::new() };
                let mut books = Vec::<Arc<Book>>::new();
                for path in found.iter().chain(added) {
                    let identity = path.canonicalize().unwrap_or_else(|_| path.clone());
                    let book = read.entry(identity).or_insert_with(|| open(path, &mut mistakes));
                    if !books.iter().any(|known| Arc::ptr_eq(known, book)) {
                        books.push(book.clone());
                    }
                }
                books.into()
            });
        }
        for books in shelf.0.values() {
            mistakes.extend(rival_games(books));
        }
        for book in read.values() {
            let peers =
                shelf.0.values().find(|books| books.iter().any(|own| Arc::ptr_eq(own, book)));
            let found = proofread(book, peers.map_or(&[], |books| &books[..]), catalog);
            mistakes.extend(found.iter().map(|mistake| placed(&book.path, mistake)));
        }
        mistakes.dedup();
        if mistakes.is_empty() { Ok(shelf) } else { Err(mistakes.join("\n")) }
    }

    pub fn is_empty(&self) -> bool {
        self.books().next().is_none()
    }

    pub(crate) fn of(&self, feature: &str) -> Books {
        self.0.get(&folder_of(feature)).cloned().unwrap_or_default()
    }

    /// Each book once, in the order of their paths.
    pub(crate) fn books(&self) -> impl Iterator<Item = &Book> {
        let all = self.0.values().flat_map(|books| books.iter());
        BTreeMap::from_iter(all.map(|book| (&book.path, &**book))).into_values()
    }
}

fn folder_of(feature: &str) -> PathBuf {
    Path::new(feature).parent().unwrap_or(Path::new("")).to_owned()
}

/// The `*.phrases` files in a folder and in those above it, the nearest first.
pub(crate) fn books_above(folder: &Path) -> Vec<PathBuf> {
    let here = std::env::current_dir().unwrap_or_default();
    let mut whole = PathBuf::new();
    for component in here.join(folder).components() {
        if component == Component::ParentDir { _ = whole.pop() } else { whole.push(component) }
    }
    let is_book = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        name.ends_with(".phrases") && !name.starts_with('.') && !path.is_dir()
    };
    let within = |folder: &Path| {
        let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
        let mut books = Vec::from_iter(entries.map(|entry| entry.path()).filter(is_book));
        books.sort();
        books
    };
    let from_here = |path: PathBuf| path.strip_prefix(&here).map_or(path.clone(), Path::to_owned);
    whole.ancestors().flat_map(within).map(from_here).collect()
}

fn placed(path: &str, mistake: &Mistake) -> String {
    format!("{path}:{}: {}", mistake.line, mistake.cause)
}

/// A book with a mistake is empty.
fn open(path: &Path, mistakes: &mut Vec<String>) -> Arc<Book> {
    let name = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let source = parlour_files::read(path, LARGEST_MIB)
        .map_err(|cause| Mistake::at(1, format!("This file cannot be read: {cause}.")));
    Arc::new(source.and_then(|source| phrases::read(&name, &source)).unwrap_or_else(|mistake| {
        mistakes.push(placed(&name, &mistake));
        Book { path: name.clone(), game: None, phrases: Vec::new() }
    }))
}

/// The nearest book that names a game decides, so two in one folder must not differ.
fn rival_games(books: &[Arc<Book>]) -> Option<String> {
    let mut games = books.iter().filter_map(|book| Some((&book.path, book.game.as_ref()?)));
    let (path, (line, game)) = games.next()?;
    let (rival, (at, _)) =
        games.find(|(other, (_, own))| folder_of(other) == folder_of(path) && own != game)?;
    Some(format!("{rival}:{at}: {path}:{line} names another Game for the same scenarios."))
}

/// The game that the catalog lacks, and the steps that no values could make defined.
pub(crate) fn proofread(book: &Book, peers: &[Arc<Book>], catalog: &Catalog) -> Vec<Mistake> {
    let game = book.game.iter().filter_map(|(line, name)| Some((*line, catalog.find(name).err()?)));
    let mut mistakes = BTreeMap::from_iter(game.map(|(line, cause)| (line, cause.to_string())));
    for phrase in &book.phrases {
        for (place, step) in phrase.steps.iter().enumerate() {
            let has_names = placeholders(&step.text).any(|(_, name)| name.is_some());
            if has_names && has_known_words(step)
                || sample_reading(phrase, place, catalog).is_some()
            {
                continue;
            }
            let sample = samples(phrase).next().unwrap_or_default().swap_remove(place);
            let cause = match lookup::users_phrase(&sample.text, peers) {
                Ok(None) => {
                    advice::undefined(&sample, &advice::nearest(&sample, &[], catalog, None))
                }
                _ => {
                    "A phrase cannot stand for another of your own. Write that one's steps.".into()
                }
            };
            mistakes.insert(step.line, cause);
        }
    }
    mistakes.into_iter().map(|(line, cause)| Mistake::at(line, cause)).collect()
}

/// A phrase's steps, with typical values for its names.
fn samples(phrase: &Phrase) -> impl Iterator<Item = Vec<Step>> {
    (0..SAMPLES.len()).map(|turn| {
        let value = |(place, name): (usize, &str)| {
            let choice = phrase.choices(place).and_then(|choices| choices.take(turn + 1).last());
            let kind = kinds::named(name).filter(|_| turn == 0);
            choice.or(kind.map(|kind| kind.sample)).unwrap_or(SAMPLES[turn])
        };
        phrase.steps_with(&Vec::from_iter(phrase.expression.names().enumerate().map(value)))
    })
}

/// What a phrase's step in this place means, for typical values.
pub(crate) fn sample_reading(phrase: &Phrase, place: usize, catalog: &Catalog) -> Option<Reading> {
    samples(phrase).find_map(|steps| {
        let step = &steps[place];
        lookup::reading(&step.text, step.role.map_or(Mood::Own, Mood::from), catalog).ok()
    })
}

/// A name may stand for words as well as values, so all that can be asked of the words around it is
/// that one step or phrase has them.
fn has_known_words(step: &Step) -> bool {
    let text: String = placeholders(&step.text).flat_map(|(before, _)| [before, " "]).collect();
    let text = QUOTED.replace_all(&text, " ");
    let words = text.split([' ', ',']).filter(|word| word.starts_with(char::is_lowercase));
    let words = Vec::from_iter(words);
    let patterns = DEFINITIONS.iter().map(|step| &step.pattern);
    patterns.chain(ENGLISH.phrases.iter().map(|phrase| &phrase.pattern)).any(|pattern| {
        let own = KINDS.iter().filter(|kind| pattern.text.contains(&format!("{{{}}}", kind.name)));
        let known =
            pattern.text.replace(['(', ')'], "") + &String::from_iter(own.map(|kind| kind.regex));
        words.iter().all(|word| known.contains(word))
    })
}
