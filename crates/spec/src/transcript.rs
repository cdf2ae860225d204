//! Writing Gherkin: a game that has been played, or one case by itself.

use std::collections::HashSet;

use parlour_engine::input::tidy;
use parlour_engine::save::{Entry, Save};
use parlour_engine::screen::{Cell, Layout};
use parlour_engine::wording::{all_of, counted, is_unprintable};
use parlour_engine::{AnyMatch, Catalog, Event, GameInfo, Seat, Status, View, text};
use unicode_segmentation::UnicodeSegmentation;

use super::document::{Case, Role};
use super::read::Dialect;

/// A step, with the rows of its table.
pub type Line = (Role, String, Vec<Vec<String>>);
pub type Failure = Box<dyn std::error::Error + Send + Sync>;

/// The name and the steps of a scenario that plays the same game. The computer's moves are plain ones.
pub fn scenario(
    catalog: &Catalog,
    game: &dyn AnyMatch,
    events: &[Event],
) -> Result<(String, Vec<Line>), Failure> {
    let (info, view, save) = (game.info(), game.view(), game.save().parse::<Save>()?);
    let moves = Vec::from_iter(
        save.log
            .iter()
            .filter_map(|entry| if let Entry::Move(text) = entry { Some(text) } else { None }),
    );
    let mut refusals = refusals(events, moves.len());
    let typed: HashSet<String> = (moves.iter().copied())
        .chain(refusals.iter().map(|(_, text, _)| text))
        .map(|text| tidy(text))
        .collect();
    let mut replay = catalog.start(info.name, &save.settings_for_people())?;
    let marks = Vec::from_iter(info.marks.iter().take(view.players.len()).map(|mark| quoted(mark)));
    let between =
        (marks.len() > info.fewest_players).then(|| format!(" between {}", all_of(&marks)));
    let mut steps =
        vec![line(Role::Given, format!("a game of {}{}", info.title, between.unwrap_or_default()))];
    let seed = save.seed().filter(|_| game.has_chance());
    steps.extend(seed.map(|seed| line(Role::Given, format!("the seed is {seed}"))));
    let rolled = |rolls: &[usize]| {
        let rolls = Vec::from_iter(rolls.iter().map(usize::to_string)).join(" ");
        (!rolls.is_empty()).then(|| line(Role::Given, format!("the next rolls are \"{rolls}\"")))
    };
    steps.extend(rolled(save.rolls()));
    let mark = |status: Status| info.mark(status.to_move().ok()?);
    if let Some(first) = mark(replay.status()).filter(|first| info.marks.first() != Some(first)) {
        steps.push(line(Role::Given, format!("{} goes first", quoted(first))));
    }
    steps.extend(save.options().filter_map(|(key, value)| setting(key, &value, &typed)));
    let mut number = 0;
    for entry in save.log.iter().map(Some).chain([None]) {
        let plays = |text: &str| match mark(replay.status()) {
            Some(mark) => line(Role::When, format!("{} plays {}", quoted(mark), quoted(text))),
            None => line(Role::When, format!("I play {}", quoted(text))),
        };
        while let Some((_, text, code)) = refusals.pop_if(|&mut (before, ..)| before == number) {
            steps.extend([plays(&text), refused_as(code)]);
        }
        match entry {
            Some(Entry::Move(text)) => {
                steps.push(plays(text));
                replay.play(text)?;
                steps.extend(marking(&replay.view()));
                number += 1;
            }
            Some(&Entry::Resigned(seat)) => {
                let who = info
                    .mark(seat)
                    .map_or("I resign".to_owned(), |mark| format!("{} resigns", quoted(mark)));
                steps.push(line(Role::When, who));
                replay.resign(seat)?;
            }
            Some(Entry::Rolls(rolls)) => {
                steps.extend(rolled(rolls));
                replay.set_rolls(rolls);
            }
            None => {}
        }
    }
    // In the scenario, every seat is a person's, so only a lone player is "I".
    let view = if view.players.len() == 1 { game.view_for(Seat::FIRST) } else { view };
    let (ending, checks) = standing(&info, &view, quoted);
    steps.extend(checks);
    Ok((
        format!("A game of {}, {ending} after {}", info.title, counted(view.history.len(), "move")),
        steps,
    ))
}

pub fn refused_as(code: &str) -> Line {
    line(Role::Then, format!("the move should be refused as \"{code}\""))
}

/// A check of the latest guess, in a game that colours it.
pub fn marking(view: &View) -> Option<Line> {
    let row = view.screen.rows.get(view.history.len().checked_sub(1)?)?;
    let check = format!("the guess should be marked \"{}\"", text::marks(row));
    (view.screen.layout == Layout::Tiles).then(|| line(Role::Then, check))
}

/// How the game stands: in a few words, and as checks in which `name` writes each mark.
pub fn standing(info: &GameInfo, view: &View, name: fn(&str) -> String) -> (String, Vec<Line>) {
    let (ending, check) = match view.status {
        Status::Won(seat) if let Some(mark) = info.mark(seat) => {
            (format!("won by {mark}"), format!("{} should have won", name(mark)))
        }
        Status::Turn(seat) if let Some(mark) = info.mark(seat) => {
            ("left".to_owned(), format!("it should be {}'s turn", name(mark)))
        }
        Status::Turn(_) => ("left".to_owned(), "the game should be in play".to_owned()),
        Status::Won(_) => ("won".to_owned(), "the game should be won".to_owned()),
        Status::Drawn => ("drawn".to_owned(), "the game should be drawn".to_owned()),
        Status::Lost => ("lost".to_owned(), "the game should be lost".to_owned()),
    };
    (ending, position(&view.screen).into_iter().chain([line(Role::Then, check)]).collect())
}

/// What was refused, with its code and the number of moves before it; latest first. What came
/// before an undo or a fresh start no longer has a place in the game.
fn refusals(events: &[Event], mut moves: usize) -> Vec<(usize, String, &'static str)> {
    let mut found = Vec::new();
    for pair in events.windows(2).rev() {
        match pair {
            [Event::Played { .. }, _] => moves = moves.saturating_sub(1),
            [Event::Resigned { .. } | Event::Revealed { .. }, Event::Shown { .. }] => {}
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

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

pub fn written(name: &str, steps: &[Line], dialect: Dialect, markdown: bool) -> String {
    let heading = if markdown { "## " } else { "  " };
    let steps = written_steps(steps, None, dialect, markdown);
    format!("{heading}{}: {name}\n{steps}", dialect.scenario_keyword())
}

/// Steps to follow one whose role is `before`.
pub fn written_steps(
    steps: &[Line],
    mut before: Option<Role>,
    dialect: Dialect,
    markdown: bool,
) -> String {
    let [bullet, margin] = if markdown { ["* ", "  "] } else { ["    ", "      "] };
    let mut lines = String::new();
    for (role, text, table) in steps {
        let keyword =
            dialect.step_keyword(Some(*role).filter(|role| before.replace(*role) != Some(*role)));
        lines += &format!("{bullet}{keyword}{text}\n");
        lines.extend(table.iter().map(|row| format!("{margin}| {} |\n", row.join(" | "))));
    }
    lines
}

/// A feature file with only this case, with its backgrounds and its example written out.
pub(crate) fn alone(case: &Case<'_>) -> String {
    let document = case.document;
    let dialect = Dialect::new(&document.language).expect("it was read in this language");
    let mut text = match dialect.language {
        "en" => String::new(),
        language => format!("# language: {language}\n"),
    };
    text += &format!("{}: {}\n", dialect.feature_keyword(), document.feature.name);
    text += &written(&case.name().replace('\n', " "), &[], dialect, false);
    let mut before = None;
    for step in case.steps() {
        // After a background, "And" would go on from another step than it did.
        let is_same = std::mem::replace(&mut before, step.role) == step.role;
        let keyword =
            step.role.map_or("* ", |_| dialect.step_keyword(step.role.filter(|_| !is_same)));
        text += &format!("    {keyword}{}\n", step.text.replace('\n', "\\n"));
        text.extend(step.attachment().lines().map(|line| format!("    {line}\n")));
    }
    text
}
