//! Games of Wordle.

use std::collections::BTreeMap;

use parlour_engine::games::Wordle;
use parlour_engine::words::{Word, WordList, letters};
use parlour_engine::{Dice, Game};

use super::{Families, shuffled};
use crate::house::House;
use crate::trace::{HARD, SECRET, Trace};

/// The places of a word at which one letter stands, a bit for each.
type Places = u32;

/// Five letters have just under this many patterns. Of longer words' patterns, as many are drawn.
const PATTERNS: usize = 1_024;
/// How many secrets each way of ending is played with.
const SECRETS: usize = 3;
/// How many clues of each kind are put to hard mode.
const CLUES: usize = 5;
const NEIGHBOURS: usize = 8;
const RANDOM_GAMES: usize = 50;

struct Maker<'a> {
    house: &'a House,
    /// In the seed's order, with the common words first.
    guesses: Vec<&'a str>,
    answers: Vec<&'a str>,
    list: &'a WordList,
    chances: usize,
    length: usize,
}

/// A secret and a guess, and where one letter stands in each.
struct Pair {
    places: (Places, Places),
    secret: String,
    guess: String,
}

pub(super) fn families(house: &House, dice: &mut Dice) -> Families {
    let view = Wordle::new(&house.settings).ok()?.view(None);
    let all = |list| WordList::words(list).iter().map(Word::as_str).collect::<Vec<_>>();
    let common = shuffled(all(view.answers()), dice);
    let maker = Maker {
        house,
        guesses: [common.clone(), shuffled(all(view.guesses()), dice)].concat(),
        answers: house.setup.secret().map_or(common, |secret| vec![secret]),
        list: view.guesses(),
        chances: view.chances(),
        length: view.length(),
    };
    let pairs = maker.pairs(dice);
    let secrets = || maker.answers.iter().copied().take(SECRETS);
    let (chances, maker) = (maker.chances, &maker);
    // So many wrong guesses, between what comes before and after them.
    let game = |secret: &str, before: &[&str], misses: usize, after: &[&str]| {
        maker.trace(secret, &[before, &maker.misses(secret, misses), after].concat())
    };

    let (mut endings, mut refused, mut late) = (Vec::new(), Vec::new(), Vec::new());
    for secret in secrets() {
        endings.extend((0..chances).map(|misses| game(secret, &[], misses, &[secret])));
        endings.push(game(secret, &[], chances, &[]));
        for junk in maker.junk(secret) {
            let spoilt = |mut trace: Trace| {
                trace.inputs.insert(0, junk.clone());
                trace
            };
            refused.push(spoilt(game(secret, &[], chances - 1, &[secret])));
            refused.push(spoilt(game(secret, &[], chances, &[])));
        }
        late.extend([
            game(secret, &[secret], 1, &[]),
            game(secret, &[secret], 0, &[secret]),
            game(secret, &[], chances, &[secret]),
            game(secret, &[], chances + 1, &[]),
        ]);
    }
    let again =
        secrets().map(|secret| maker.trace(secret, &maker.misses(secret, 1).repeat(chances)));
    let hard = maker.hard_mode(&pairs, dice);
    let random = (0..RANDOM_GAMES).filter_map(|_| {
        let secret = dice.pick(&maker.answers)?;
        let guesses: Option<Vec<&str>> =
            (0..chances).map(|_| dice.pick(&maker.answers).copied()).collect();
        let guesses = guesses?;
        let count =
            guesses.iter().position(|guess| guess == secret).map_or(chances, |place| place + 1);
        Some(maker.trace(secret, &guesses[..count]))
    });
    Some(vec![
        (
            "Every pattern of repeated letters",
            pairs.iter().map(|pair| maker.trace(&pair.secret, &[&pair.guess])).collect(),
        ),
        ("A win with each guess, and a loss", endings),
        ("Each clue of hard mode", hard),
        ("A refused guess, and more play", refused),
        ("The same guess again", again.collect()),
        ("Guesses after the end", late),
        ("Random games", random.collect()),
    ])
}

impl Maker<'_> {
    /// A game in which all of `guesses` are words.
    fn trace(&self, secret: &str, guesses: &[&str]) -> Trace {
        let mut trace = self.house.with(SECRET, secret);
        guesses.iter().for_each(|guess| trace.allow(guess));
        trace.inputs = guesses.iter().map(|guess| guess.to_string()).collect();
        trace.is_made_up = !guesses.iter().chain([&secret]).all(|word| self.is_listed(word));
        trace
    }

    fn is_listed(&self, word: &str) -> bool {
        word.parse().is_ok_and(|word: Word| self.list.contains(&word))
    }

    /// A program with words of its own is asked about those alone.
    fn may_make_up(&self) -> bool {
        !self.house.has_own_words() && !self.house.fixes(SECRET) && self.list.language().is_none()
    }

    /// Different wrong guesses, as far as there are any. In hard mode, the one word that is sure to obey its own clue.
    fn misses(&self, secret: &str, count: usize) -> Vec<&str> {
        let different = if self.house.setup.options.contains_key(HARD) { 1 } else { count };
        let others = self.guesses.iter().copied().filter(|guess| *guess != secret);
        others.take(different).cycle().take(count).collect()
    }

    /// Nothing, too short, too long, not letters, and not a word.
    fn junk(&self, secret: &str) -> Vec<String> {
        let spelt: Vec<&str> = letters(secret).collect();
        let (short, last) = (spelt[..spelt.len() - 1].concat(), spelt[spelt.len() - 1]);
        let unknown = spelt
            .iter()
            .map(|letter| letter.repeat(self.length))
            .find(|word| word != secret && !self.is_listed(word));
        let misspelt =
            [format!("{secret}{last}"), format!("{short}1"), short, String::new(), " ".to_owned()];
        unknown.into_iter().chain(misspelt).collect()
    }

    /// For every way that one letter can stand in a secret and in a guess, real words if there are
    /// any. Marks are settled letter by letter, so these are all the cases that there are.
    fn pairs(&self, dice: &mut Dice) -> Vec<Pair> {
        let (secrets, guesses) = (by_places(&self.answers), by_places(&self.guesses));
        let count: usize = 1 << self.length;
        let every = (0..count).flat_map(|secret| (1..count).map(move |guess| (secret, guess)));
        let patterns: Vec<(usize, usize)> = match count * count <= PATTERNS {
            true => every.collect(),
            false => {
                let (secrets, guesses) =
                    (Vec::from_iter(secrets.keys()), Vec::from_iter(guesses.keys()));
                let draw =
                    |_| Some((**dice.pick(&secrets)? as usize, **dice.pick(&guesses)? as usize));
                (0..PATTERNS).filter_map(draw).collect()
            }
        };
        let pair = |(secret, guess): (usize, usize)| {
            let places = (secret as Places, guess as Places);
            let real =
                guesses.get(&places.1).into_iter().flatten().filter_map(|(letter, guess)| {
                    let secret = match places.0 {
                        0 => self.answers.iter().find(|answer| !answer.contains(letter))?,
                        places => secrets.get(&places)?.get(letter)?,
                    };
                    Some((secret.to_string(), guess.to_string()))
                });
            let made_up = || (self.spell(places.0, "bcdfghjk"), self.spell(places.1, "mnprstvw"));
            let real = dice.pick(&real.collect::<Vec<_>>()).cloned();
            let (secret, guess) = real.or_else(|| self.may_make_up().then(made_up))?;
            Some(Pair { places, secret, guess })
        };
        shuffled(patterns.into_iter().filter_map(pair).collect(), dice)
    }

    /// A word with an "a" at these places, and `others` elsewhere.
    fn spell(&self, places: Places, others: &str) -> String {
        let others = others.chars().cycle().take(self.length).enumerate();
        others.map(|(place, other)| if places >> place & 1 == 1 { 'a' } else { other }).collect()
    }

    /// After a guess with a green, a yellow, or several of one letter: words that keep every clue, and
    /// words that are one letter or one swap away from that.
    fn hard_mode(&self, pairs: &[Pair], dice: &mut Dice) -> Vec<Trace> {
        if self.house.fixes(HARD) && !self.house.setup.options.contains_key(HARD) {
            return Vec::new();
        }
        let kinds: [fn(Places, Places) -> bool; 4] = [
            |secret, guess| secret == guess && guess.count_ones() == 1,
            |secret, guess| {
                secret & guess == 0 && secret.count_ones() == 1 && guess.count_ones() == 1
            },
            |secret, guess| secret != guess && secret.count_ones() == 2 && guess.count_ones() == 2,
            |secret, guess| secret.count_ones() == 1 && guess.count_ones() == 2,
        ];
        let is_real = |pair: &&Pair| {
            pair.secret != pair.guess
                && self.is_listed(&pair.guess)
                && self.answers.contains(&&*pair.secret)
        };
        let chosen = kinds.into_iter().flat_map(|kind| {
            pairs
                .iter()
                .filter(move |pair| kind(pair.places.0, pair.places.1))
                .filter(is_real)
                .take(CLUES)
        });
        let mut traces = Vec::new();
        for Pair { secret, guess, .. } in chosen {
            let stranger = self
                .guesses
                .iter()
                .find(|word| letters(word).all(|letter| !secret.contains(letter)));
            let tries =
                [secret, guess].into_iter().flat_map(|word| self.near(word, stranger.copied()));
            traces.extend(tries.map(|next| self.trace(secret, &[guess, &next])));
            if let Some(stranger) = stranger {
                let inputs =
                    [&[&**guess][..], &[*stranger].repeat(self.chances), &[secret]].concat();
                traces.push(self.trace(secret, &inputs));
            }
        }
        // A short list has few near words, so there any that obey are tried.
        traces.extend(
            (0..RANDOM_GAMES * 4)
                .filter(|_| !self.may_make_up())
                .filter_map(|_| self.obedient(dice)),
        );
        traces.into_iter().map(|trace| self.house.adding(trace, HARD, true)).collect()
    }

    /// A wrong guess, and another that hard mode allows after it.
    fn obedient(&self, dice: &mut Dice) -> Option<Trace> {
        let (secret, guess) = (*dice.pick(&self.answers)?, *dice.pick(&self.guesses)?);
        let mut game =
            Wordle::new(&self.house.settings.clone().secret(secret).hard_mode(true)).ok()?;
        game.play(game.parse(guess).ok()?).ok()?;
        let is_new = |word: &Word| ![secret, guess].contains(&word.as_str());
        let allowed: Vec<Word> = game.moves().filter(is_new).take(NEIGHBOURS).collect();
        Some(self.trace(secret, &[guess, dice.pick(&allowed)?.as_str()]))
    }

    /// Real words that differ from `word` in up to two places. Then `word` with each letter changed
    /// for one of `stranger`, and with each two letters swapped.
    fn near(&self, word: &str, stranger: Option<&str>) -> Vec<String> {
        let spelt: Vec<&str> = letters(word).collect();
        let is_near = |other: &&&str| {
            (1..=2).contains(&letters(other).zip(&spelt).filter(|(a, b)| a != *b).count())
        };
        let mut near: Vec<String> = self
            .guesses
            .iter()
            .filter(is_near)
            .take(NEIGHBOURS)
            .map(|word| word.to_string())
            .collect();
        for (place, other) in
            stranger.filter(|_| self.may_make_up()).into_iter().flat_map(letters).enumerate()
        {
            let (mut changed, mut swapped) = (spelt.clone(), spelt.clone());
            changed[place] = other;
            swapped.swap(place, (place + 1) % spelt.len());
            near.extend([changed.concat(), swapped.concat()]);
        }
        near.retain(|other| other != word);
        near
    }
}

/// For each set of places and each letter, the first word that has the letter there and nowhere else.
fn by_places<'a>(words: &[&'a str]) -> BTreeMap<Places, BTreeMap<&'a str, &'a str>> {
    let mut found = BTreeMap::<_, BTreeMap<_, _>>::new();
    for &word in words {
        let spelt: Vec<&str> = letters(word).collect();
        for &letter in &spelt {
            let places = spelt
                .iter()
                .rev()
                .fold(0, |places, own| places << 1 | Places::from(*own == letter));
            found.entry(places).or_default().entry(letter).or_insert(word);
        }
    }
    found
}
