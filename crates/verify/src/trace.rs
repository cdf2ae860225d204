//! A game as the protocol can tell it, and what parlour answers to it.

use std::collections::BTreeMap;

use parlour_engine::games::{Hangman, Wordle};
use parlour_engine::save::Save;
use parlour_engine::setting::Kind;
use parlour_engine::words::{Word, WordList};
use parlour_engine::{
    AnyMatch, Catalog, Game, GameInfo, Refusal, Screen, Seat, Settings, SetupError,
};
use parlour_play::policy::HouseRules;
use parlour_protocol::referee::Standing;
use parlour_spec::transcript::enough_words;
use serde_json::Value;

pub(super) const FIRST: &str = "first";
pub(super) const SECRET: &str = "secret";
pub(super) const CHANCES: &str = "chances";
pub(super) const HARD: &str = "hard";
const WORDS: &str = "words";

/// One `new`, and the `play`s that follow it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Trace {
    pub(super) game: GameInfo,
    /// `first`, and each option that is neither a list nor at its default.
    pub(super) options: BTreeMap<String, String>,
    /// The words of the game, besides its secret. None, for hangman on the usual alphabet.
    pub(super) words: Vec<String>,
    pub(super) inputs: Vec<String>,
    /// Whether it has a word that no dictionary has.
    pub(super) is_made_up: bool,
}

/// What parlour says to one request.
#[derive(Clone, Debug)]
pub(super) struct Answer {
    pub(super) refusal: Option<Refusal>,
    pub(super) standing: Standing,
    pub(super) screen: Screen,
}

impl Answer {
    pub(super) fn code(&self) -> Option<&'static str> {
        self.refusal.as_ref().map(|refusal| refusal.code().as_str())
    }
}

/// Whether two games went the same way, as far as the protocol tells.
pub(super) fn go_alike(a: &[Answer], b: &[Answer]) -> bool {
    a.iter()
        .map(|answer| (answer.code(), &answer.standing))
        .eq(b.iter().map(|answer| (answer.code(), &answer.standing)))
}

/// The words that can be played in a word game that has not begun.
pub(super) fn vocabulary(opening: &dyn AnyMatch) -> Option<WordList> {
    let settings = opening.settings();
    match opening.info() {
        game if game == Wordle::INFO => {
            Some(Wordle::new(settings).ok()?.view(None).guesses().clone())
        }
        game if game == Hangman::INFO => {
            Some(Hangman::new(settings).ok()?.view(None).words().clone())
        }
        _ => None,
    }
}

impl Trace {
    /// The set-up of a match that has not begun. Of its own lists, only the alphabet is kept.
    pub(super) fn opening(opening: &dyn AnyMatch) -> Self {
        let game = opening.info();
        let save: Save = opening.save().parse().expect("a match reads its own save");
        let (options, words, inputs) = Default::default();
        let mut trace = Self { game, options, words, inputs, is_made_up: false };
        let first =
            save.first().filter(|seat| *seat != Seat::FIRST).and_then(|seat| game.mark(seat));
        trace.options.extend(first.map(|mark| (FIRST.to_owned(), mark.to_owned())));
        for (key, value) in save.options() {
            let Some(setting) = game.settings().find(|setting| setting.key == key) else {
                continue;
            };
            match setting.kind {
                // The secret already says which word it was.
                Kind::Date => {}
                Kind::Flag if value != "true" => {}
                Kind::Grid => {
                    let rows = Standing::new(&game, opening.status(), &opening.view().screen).board;
                    trace.options.insert(key.to_owned(), rows.join("/"));
                }
                Kind::List if let Some(list) = vocabulary(opening) => {
                    let words = enough_words(list.words().iter().map(Word::as_str), |_| false);
                    trace.words = words.map(str::to_owned).collect();
                }
                _ if setting.default == Some(&value) => {}
                _ => drop(trace.options.insert(key.to_owned(), value)),
            }
        }
        // Hangman needs no list to be told of the usual alphabet.
        if game == Hangman::INFO && trace.words.iter().all(|word| word.is_ascii()) {
            trace.words.clear();
        }
        trace
    }

    /// The same set-up with these inputs. At Wordle, those that `opening` takes become its words.
    pub(super) fn playing(&self, inputs: Vec<String>, opening: &dyn AnyMatch) -> Self {
        let mut trace = Self { inputs: Vec::new(), ..self.clone() };
        for input in
            inputs.iter().filter(|input| self.game == Wordle::INFO && opening.check(input).is_ok())
        {
            trace.allow(input);
        }
        Self { inputs, ..trace }
    }

    pub(super) fn allow(&mut self, word: &str) {
        if !self.words.iter().any(|known| known == word) {
            self.words.push(word.to_owned());
        }
    }

    pub(super) fn secret(&self) -> Option<&str> {
        self.options.get(SECRET).map(String::as_str)
    }

    /// The member `words`, if the request has one.
    fn list(&self) -> Option<Vec<&str>> {
        let others =
            self.words.iter().map(String::as_str).filter(|word| Some(*word) != self.secret());
        let list = self.secret().into_iter().chain(others).collect();
        (self.game == Wordle::INFO || !self.words.is_empty()).then_some(list)
    }

    /// The `new` request. `opening` is parlour's board before the first move.
    pub(super) fn request(&self, opening: &Screen) -> String {
        let kind = |key: &str| {
            self.game.settings().find(|setting| setting.key == key).map(|setting| setting.kind)
        };
        let value = |key: &str, text: &str| match kind(key) {
            Some(Kind::Flag) => Value::Bool(true),
            Some(Kind::Number { .. }) => text.parse::<u64>().map_or(Value::Null, Value::from),
            _ => text.into(),
        };
        let mut members: Vec<(&str, Value)> =
            vec![("op", "new".into()), ("game", self.game.name.into())];
        members.extend(self.secret().map(|secret| (SECRET, secret.into())));
        members.extend(self.list().map(|list| (WORDS, list.into())));
        if self.game == Hangman::INFO && !self.options.contains_key(CHANCES) {
            members.push((CHANCES, opening.chances.into()));
        }
        let options = self.options.iter().filter(|(key, _)| *key != SECRET);
        members.extend(options.map(|(key, text)| (key.as_str(), value(key, text))));
        let members: Vec<_> =
            members.iter().map(|(key, value)| format!("\"{key}\":{value}")).collect();
        format!("{{{}}}", members.join(","))
    }

    /// parlour's match, set up as the request says, or else on its bundled lists.
    pub(super) fn start(&self, with_words: bool) -> Result<Box<dyn AnyMatch>, SetupError> {
        let (mut rules, mut settings) = (HouseRules::default(), Settings::new().seed(0));
        for (key, value) in &self.options {
            match key.as_str() {
                FIRST => settings = settings.first_by_mark(&self.game, value)?,
                _ => rules.set(key, value),
            }
        }
        if let Some(list) = self.list().filter(|_| with_words) {
            rules.set(WORDS, list.join("\n"));
        }
        Catalog::standard().start(self.game.name, &rules.apply(&self.game, settings)?)
    }

    /// parlour's answer to `new`, then to each input.
    pub(super) fn answers(&self) -> Result<Vec<Answer>, SetupError> {
        Ok(self.answers_of(&mut *self.start(true)?))
    }

    /// Plays the inputs on a match that has not begun.
    pub(super) fn answers_of(&self, game: &mut dyn AnyMatch) -> Vec<Answer> {
        let answer = |game: &dyn AnyMatch, refusal| {
            let screen = game.view().screen;
            Answer { refusal, standing: Standing::new(&self.game, game.status(), &screen), screen }
        };
        let mut answers = vec![answer(game, None)];
        for input in &self.inputs {
            let refusal = game.play(input).err();
            answers.push(answer(game, refusal));
        }
        answers
    }
}

pub(super) fn play_request(input: &str) -> String {
    format!(r#"{{"op":"play","input":{}}}"#, Value::from(input))
}
