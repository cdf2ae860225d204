//! Checks of Wordle and hangman.

use super::{Call, Check, Definition, same, setup, spaced, then};
use crate::engine::input::tidy;
use crate::engine::screen::{Cell, Layout, Tone};
use crate::engine::{Screen, text};
use crate::spec::outcome::Failure;
use crate::spec::world::World;
use crate::words::WordList;

pub(super) const STEPS: &[Definition] = &[
    then(
        "the guess should be marked {string}",
        "The latest Wordle guess: G for green, Y for yellow and - for gray.",
        marked,
    ),
    then("the key {string} should be green", "Its letter has been right.", |world, call| {
        colour(world, call, "green")
    }),
    then("the key {string} should be yellow", "Its letter is elsewhere.", |world, call| {
        colour(world, call, "yellow")
    }),
    then(
        "the key {string} should be gray/grey",
        "Its letter is not in the word.",
        |world, call| colour(world, call, "gray"),
    ),
    then("the key {string} should be unused", "Its letter has not been tried.", |world, call| {
        colour(world, call, "unused")
    }),
    then("the keyboard should be {string}", "Every key, in order.", |world, call| {
        same("The keyboard", spaced(call.text(0)), text::blanks(&world.screen()?.keys))
    }),
    then(
        "the disabled keys should be {string}",
        "The keys that cannot be pressed.",
        |world, call| {
            let mut keys = world.screen()?.keys;
            keys.retain(|key| key.input.is_none());
            same("The list of disabled keys", spaced(call.text(0)), text::blanks(&keys))
        },
    ),
    then(
        "the word should read {string}",
        "The hangman word, with _ for a blank, and a wider gap between two words.",
        |world, call| {
            let words: Vec<String> = call.text(0).split("  ").map(spaced).collect();
            let words: Vec<String> = words.into_iter().filter(|word| !word.is_empty()).collect();
            let screen = screen_of(world, Layout::Blanks)?;
            same("The word", words.join("   "), text::blanks(&screen.rows.concat()))
        },
    ),
    then(
        "the misses should be {string}",
        "The wrong letters, in the order guessed.",
        |world, call| {
            let misses = screen_of(world, Layout::Blanks)?.misses.join(" ");
            same("The list of misses", spaced(call.text(0)), misses)
        },
    ),
    then(
        "I should have {int} chance(s) left",
        "Guesses in Wordle, misses in hangman.",
        |world, call| {
            let chances = world.screen()?.chances.ok_or("This game counts no chances.")?;
            same("The number of chances", call.value::<usize>(0)?, chances)
        },
    ),
    then(
        "the answer should be shown as {string}",
        "The secret of a finished game.",
        |world, call| {
            let answer = world.screen()?.answer.ok_or("The answer is not shown.")?;
            same("The answer", tidy(call.text(0)), answer)
        },
    ),
    then(
        "nothing should give away {string}",
        "The word is in no view, event, refusal or debugging output of the match.",
        |world, call| {
            let game = world.game()?;
            let seen = format!("{game:?} {:?} {}", game.view(), game.view());
            let seen = format!("{seen} {:?} {:?}", world.events, world.answer);
            match seen.to_lowercase().contains(&tidy(call.text(0))) {
                true => Err(format!("\"{}\" shows in: {seen}", call.text(0)).into()),
                false => Ok(()),
            }
        },
    ),
    then("the share grid should be:", "What a player can post afterwards.", |world, call| {
        let share = world.screen()?.share.ok_or("There is no share grid.")?;
        same("The share grid", call.doc_string(), share)
    })
    .with_doc_string(),
    then("there should be no share grid", "There is nothing to post.", |world, _| {
        world.screen()?.share.map_or(Ok(()), |share| Err(format!("There is one:\n{share}").into()))
    }),
    then(
        "this list should give Wordle {string} and skip {int} line(s):",
        "The five-letter words that a list yields, and the count in its notice.",
        |_, call| {
            let list = setup::lines(call).parse::<WordList>()?;
            let list = list.of_length(crate::games::wordle::LENGTH);
            same("The list", spaced(call.text(0)), spaced(&list.to_string()))?;
            same("The number of skipped lines", call.value::<usize>(1)?, list.skipped())
        },
    )
    .with_table(),
];

fn screen_of(world: &mut World, layout: Layout) -> Result<Screen, Failure> {
    let title = world.game()?.info().title;
    let screen = Some(world.screen()?).filter(|screen| screen.layout == layout);
    Ok(screen.ok_or_else(|| format!("This step does not fit a game of {title}."))?)
}

fn marked(world: &mut World, call: &Call<'_>) -> Check {
    if let Some(Err(refusal)) = &world.answer {
        return Err(format!("The guess was refused, not marked: {refusal}").into());
    }
    let mut screen = screen_of(world, Layout::Tiles)?;
    let played = |row: &&mut Vec<Cell>| row.iter().any(|cell| !cell.text.is_empty());
    let row = screen.rows.iter_mut().rfind(played).ok_or("No guess has been played.")?;
    let marks = call.text(0).to_uppercase();
    let Err(mut failure) = same("The marking", &marks, text::marks(row)) else { return Ok(()) };
    if marks.chars().count() != row.len() {
        return Err(failure);
    }
    for (cell, mark) in row.iter_mut().zip(marks.chars()) {
        cell.tone = match mark {
            'G' => Tone::Green,
            'Y' => Tone::Yellow,
            _ => Tone::Gray,
        };
    }
    (screen.keys, screen.chances) = (Vec::new(), None);
    failure.expected = Some(Box::new(screen));
    Err(failure)
}

fn colour(world: &mut World, call: &Call<'_>, expected: &str) -> Check {
    let letter = tidy(call.text(0));
    let key = world.screen()?.keys.into_iter().find(|key| key.text == letter);
    let actual = match key.ok_or_else(|| format!("The keyboard has no key \"{letter}\"."))?.tone {
        Tone::Green => "green",
        Tone::Yellow => "yellow",
        Tone::Gray => "gray",
        _ => "unused",
    };
    same(&format!("The key \"{letter}\""), expected, actual)
}
