//! Marks that no word at all could have been given.

use super::marks::{Clue, Mark};
use crate::engine::wording::{capital, counted, ordinal};

/// What is wrong with these clues, each alone or any two together, in a sentence.
pub fn among(clues: &[Clue], has_dotless_i: bool) -> Option<String> {
    let pairs = clues.iter().flat_map(|one| clues.iter().map(move |other| (one, other)));
    let name = |letter: &str| capital(letter, has_dotless_i);
    let alone = clues.iter().find_map(|clue| within(clue, &name));
    alone
        .or_else(|| pairs.into_iter().find_map(|(one, other)| between(one, other, &name)))
        .or_else(|| overfull(clues, &name))
}

/// How often the secret has a letter at least, and whether that is exact.
fn count(clue: &Clue, letter: &str) -> (usize, bool) {
    let marks: Vec<Mark> =
        clue.letters().filter(|&(own, _)| own == letter).map(|(_, mark)| mark).collect();
    (marks.iter().filter(|&&mark| mark != Mark::Gray).count(), marks.contains(&Mark::Gray))
}

fn within(clue: &Clue, name: &impl Fn(&str) -> String) -> Option<String> {
    let letters: Vec<_> = clue.letters().collect();
    letters.iter().enumerate().filter(|(_, (_, mark))| *mark == Mark::Yellow).find_map(|(at, &(letter, _))| {
        let places = letters.iter().filter(|&&(own, mark)| own != letter && mark != Mark::Green).count();
        let yellows = letters.iter().filter(|&&tile| tile == (letter, Mark::Yellow)).count();
        let (clue, name) = (clue.written(), name(letter));
        if letters[..at].contains(&(letter, Mark::Gray)) {
            return Some(format!("{clue} has a gray {name} before a yellow one, but yellows are given from the left."));
        }
        (places < yellows).then(|| format!("{clue} has a yellow {name}, but leaves it no other place."))
    })
}

fn between(one: &Clue, other: &Clue, name: &impl Fn(&str) -> String) -> Option<String> {
    let (first, second) = (one.written(), other.written());
    let mut places = (1..).zip(one.letters().zip(other.letters()));
    places.find_map(|(place, ((letter, mark), (rival, its_mark)))| {
        let (nth, own, is_green) = (ordinal(place), name(letter), its_mark == Mark::Green);
        let ((least, _), (most, is_exact)) = (count(one, letter), count(other, letter));
        Some(match mark {
            _ if is_exact && most == 0 && least > 0 => {
                format!("{first} says that the word has {own}, but {second} that it has none.")
            }
            _ if is_exact && most < least => format!(
                "{first} says that the word has {own} {}, but {second} only {most}.",
                counted(least, "time")
            ),
            Mark::Green if letter != rival && is_green => format!(
                "{first} makes the {nth} letter {own}, but {second} makes it {}.",
                name(rival)
            ),
            Mark::Green if letter == rival && !is_green => {
                format!("{first} makes the {nth} letter {own}, but {second} says that it is not.")
            }
            _ => return None,
        })
    })
}

fn overfull(clues: &[Clue], name: &impl Fn(&str) -> String) -> Option<String> {
    let mut letters: Vec<&str> =
        clues.iter().flat_map(Clue::letters).map(|(letter, _)| letter).collect();
    letters.sort_unstable();
    letters.dedup();
    let least = |letter| clues.iter().map(|clue| count(clue, letter).0).max().unwrap_or(0);
    let needed: Vec<_> =
        letters.into_iter().flat_map(|letter| vec![name(letter); least(letter)]).collect();
    let length = clues.first()?.marks.len();
    (needed.len() > length).then(|| {
        format!("Together they ask for {}, which is more than {length} letters.", needed.join(" "))
    })
}
