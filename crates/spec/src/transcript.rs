//! A game that has been played, written as a scenario.

use std::collections::HashSet;

use parlour_engine::input::tidy;
use parlour_engine::save::Save;
use parlour_engine::screen::{Cell, Layout};
use parlour_engine::wording::{counted, is_unprintable};
use parlour_engine::{AnyMatch, Catalog, Event, Status, text};
use unicode_segmentation::UnicodeSegmentation;

use super::document::Role;
use super::read::Dialect;

/// A step, with the rows of its table.
pub(super) type Line = (Role, String, Vec<Vec<String>>);
pub type Failure = Box<dyn std::error::Error + Send + Sync>;

/// The name and the steps of a scenario that plays the same game. The computer's moves are plain ones.
pub fn scenario(
    catalog: &Catalog,
    game: &dyn AnyMatch,
    events: &[Event],
) -> Result<(String, Vec<Line>), Failure> {
    let (info, view, save) = (game.info(), game.view(), game.save().parse::<Save>()?);
    let mut refusals = refusals(events, view.history.len());
    let typed: HashSet<String> = view
        .history
        .iter()
        .chain(refusals.iter().map(|(_, text, _)| text))
        .map(|text| tidy(text))
        .collect();
    let mut replay = catalog.start(info.name, &save.settings_for_people())?;
    let mut steps = vec![line(Role::Given, format!("a game of {}", info.title))];
    let mark = |status: Status| info.mark(status.to_move().ok()?);
    if let Some(first) = mark(replay.status()).filter(|first| info.marks.first() != Some(first)) {
        steps.push(line(Role::Given, format!("{} goes first", quoted(first))));
    }
    steps.extend(save.options().filter_map(|(key, value)| setting(key, &value, &typed)));
    for number in 0..=view.history.len() {
        let plays = |text: &str| match mark(replay.status()) {
            Some(mark) => line(Role::When, format!("{} plays {}", quoted(mark), quoted(text))),
            None => line(Role::When, format!("I play {}", quoted(text))),
        };
        while let Some((_, text, code)) = refusals.pop_if(|&mut (before, ..)| before == number) {
            steps.extend([
                plays(&text),
                line(Role::Then, format!("the move should be refused as \"{code}\"")),
            ]);
        }
        let Some(text) = view.history.get(number) else { break };
        steps.push(plays(text));
        replay.play(text)?;
        let screen = replay.view().screen;
        if screen.layout == Layout::Tiles
            && let Some(row) = screen.rows.get(number)
        {
            steps.push(line(
                Role::Then,
                format!("the guess should be marked \"{}\"", text::marks(row)),
            ));
        }
    }
    if let Some(seat) = view.resigned {
        let who = info
            .mark(seat)
            .map_or("I resign".to_owned(), |mark| format!("{} resigns", quoted(mark)));
        steps.push(line(Role::When, who));
    }
    let (ending, check) = match (view.status, mark(view.status)) {
        (Status::Won(seat), _) if let Some(mark) = info.mark(seat) => {
            (format!("won by {mark}"), format!("{} should have won", quoted(mark)))
        }
        (Status::Turn(_), Some(mark)) => {
            ("left".to_owned(), format!("it should be {}'s turn", quoted(mark)))
        }
        (Status::Turn(_), None) => ("left".to_owned(), "the game should be in play".to_owned()),
        (Status::Won(_), _) => ("won".to_owned(), "the game should be won".to_owned()),
        (Status::Drawn, _) => ("drawn".to_owned(), "the game should be drawn".to_owned()),
        (Status::Lost, _) => ("lost".to_owned(), "the game should be lost".to_owned()),
    };
    steps.extend(position(&view.screen));
    steps.push(line(Role::Then, check));
    Ok((
        format!("A game of {}, {ending} after {}", info.title, counted(view.history.len(), "move")),
        steps,
    ))
}

/// What was refused, with its code and the number of moves before it; latest first. What came
/// before an undo or a fresh start no longer has a place in the game.
fn refusals(events: &[Event], mut moves: usize) -> Vec<(usize, String, &'static str)> {
    let mut found = Vec::new();
    for pair in events.windows(2).rev() {
        match pair {
            [Event::Played { .. }, Event::Shown { .. }] => moves = moves.saturating_sub(1),
            [Event::Resigned { .. }, Event::Shown { .. }] => {}
            [_, Event::Shown { .. }] => break,
            // An event holds only the start of a long input, and no step can hold a control character.
            [Event::Input { text, .. }, Event::Refused { refusal, .. }]
                if !text.ends_with('…')
                    && !text.contains(|c| is_unprintable(c) || c == '\u{a0}') =>
            {
                found.push((moves, text.clone(), refusal.code().as_str()));
            }
            _ => {}
        }
    }
    found
}

fn setting(key: &str, value: &str, typed: &HashSet<String>) -> Option<Line> {
    let given = |text: String| Some(line(Role::Given, text));
    let list = |text: &str| {
        let needed = enough_words(value.lines(), |word| typed.contains(&tidy(word)));
        Some((Role::Given, text.to_owned(), needed.map(|word| vec![word.to_owned()]).collect()))
    };
    match (key, value) {
        ("secret", _) => given(format!("the secret word is {}", quoted(value))),
        ("hard", "true") => given("hard mode is on".to_owned()),
        ("chances", _) => given(format!("I am allowed {value} chances")),
        // The secret already says which word it was.
        ("date", _) => None,
        ("words", _) => list("the word list:"),
        ("guesses", _) => list("the other guesses:"),
        _ => given(format!("the option {} is {}", quoted(key), quoted(value))),
    }
}

/// Enough of a list for the same game: what was typed, and each letter of its alphabet.
pub fn enough_words<'a>(
    list: impl Iterator<Item = &'a str>,
    was_typed: impl Fn(&str) -> bool,
) -> impl Iterator<Item = &'a str> {
    let mut letters = HashSet::new();
    list.filter(move |word| {
        let known = letters.len();
        letters.extend(word.graphemes(true));
        letters.len() > known || was_typed(word)
    })
}

/// Checks of the board as it was left.
fn position(screen: &parlour_engine::Screen) -> Vec<Line> {
    let cell = |cell: &Cell| if cell.text.is_empty() { ".".to_owned() } else { cell.text.clone() };
    let board = match screen.layout {
        Layout::Tiles => None,
        Layout::Blanks => Some(line(
            Role::Then,
            format!("the word should read {}", quoted(&text::blanks(&screen.rows.concat()))),
        )),
        _ => Some((
            Role::Then,
            "the grid should be:".to_owned(),
            screen.rows.iter().map(|row| row.iter().map(cell).collect()).collect(),
        )),
    };
    let chances = screen.chances.map(|chances| {
        line(Role::Then, format!("I should have {} left", counted(chances, "chance")))
    });
    board.into_iter().chain(chances).collect()
}

fn line(role: Role, text: String) -> Line {
    (role, text, Vec::new())
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

pub fn written(name: &str, steps: &[Line], dialect: Dialect, markdown: bool) -> String {
    let [heading, bullet, margin] =
        if markdown { ["## ", "* ", "  "] } else { ["  ", "    ", "      "] };
    let mut lines = vec![format!("{heading}{}: {name}", dialect.scenario_keyword())];
    let mut before = None;
    for (role, text, table) in steps {
        let keyword =
            dialect.step_keyword(Some(*role).filter(|role| before.replace(*role) != Some(*role)));
        lines.push(format!("{bullet}{keyword}{text}"));
        lines.extend(table.iter().map(|row| format!("{margin}| {} |", row.join(" | "))));
    }
    lines.join("\n") + "\n"
}
