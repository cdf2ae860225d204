//! What each key does, and what the face itself remembers: the cursor and half-typed text.

use std::time::{Duration, Instant};

use parlour_engine::input::tidy;
use parlour_engine::screen::{Cell, Layout, Screen};
use parlour_engine::wording::is_unprintable;
use parlour_play::policy::Action;
use parlour_room::{Board, Command, Page, Room};
use ratatui::crossterm::event::KeyCode;
use unicode_segmentation::UnicodeSegmentation;

use super::Palette;
use super::letters::key_rows;

/// A number acts at once. An Enter this soon after it is habit, not a second choice, and so is one
/// this soon after the key that ended a game.
const HABIT: Duration = Duration::from_millis(500);
/// The most that can be typed, in bytes: more than any name or email.
const LONGEST_TEXT: usize = 300;

/// Something for the room to do.
#[derive(Debug)]
pub(super) enum Input {
    Answer(String),
    Play(String),
    Command(Command),
    Back,
    Think,
}

impl Input {
    pub(super) fn apply(self, room: &mut Room) {
        match self {
            Self::Answer(text) => room.answer(&text),
            Self::Play(text) => room.play(&text),
            Self::Command(command) => room.command(command),
            Self::Back => room.back(),
            Self::Think => room.think(),
        }
    }
}

/// The key for a command, and the words for both. Quitting is Ctrl-C, or Esc and then Quit.
pub(super) fn binding(command: Command) -> Option<(KeyCode, &'static str, &'static str)> {
    match command {
        Command::Act(Action::Hint) => Some((KeyCode::Char('?'), "?", "Hint")),
        Command::Act(Action::Undo) => Some((KeyCode::Char('u'), "U", "Undo")),
        Command::Act(Action::Clear) => Some((KeyCode::Tab, "Tab", "Clear")),
        Command::Act(Action::Resign) => Some((KeyCode::F(3), "F3", "Resign")),
        Command::Rules => Some((KeyCode::F(1), "F1", "Rules")),
        Command::Menu | Command::Quit => None,
    }
}

/// A page, and how far the player has got with answering it.
#[derive(Debug)]
pub(super) struct Controls {
    pub(super) page: Page,
    pub(super) palette: Palette,
    /// The index of the highlighted choice.
    pub(super) choice: usize,
    pub(super) typed: String,
    /// The row and column of the cell or key that Enter plays.
    cursor: (usize, usize),
    /// Off for a player who types moves.
    pointing: bool,
    /// How many lines of a long page are out of sight above.
    pub(super) scroll: usize,
    /// How far the last move has come in appearing, from 0 to 1.
    pub(super) progress: f32,
    /// Whether the room has been busy for a while.
    pub(super) waiting: bool,
    acted: Option<Instant>,
    /// When the last key was pressed, unless that was a choice after the game's end.
    played: Option<Instant>,
    /// A command that ends the game, whose key has been pressed once of twice.
    pub(super) unconfirmed: Option<Command>,
}

impl Controls {
    pub(super) fn new(page: Page, palette: Palette) -> Self {
        let mut controls = Self {
            choice: page.likely,
            page,
            palette,
            typed: String::new(),
            cursor: (0, 0),
            pointing: false,
            scroll: 0,
            progress: 1.0,
            waiting: false,
            acted: None,
            played: None,
            unconfirmed: None,
        };
        let targets = controls.targets();
        if controls.layout().is_some_and(|layout| matches!(layout, Layout::Grid | Layout::Discs)) {
            controls.cursor =
                (targets.len().saturating_sub(1) / 2, targets.first().map_or(0, Vec::len) / 2);
            controls.pointing = true;
        }
        controls.settle();
        controls
    }

    /// Goes on to the room's latest page, and tells whether a move has just been played.
    pub(super) fn turn_to(&mut self, page: Page) -> bool {
        let moves = |page: &Page| page.board().map(|board| board.view.history.len());
        let (before, after) = (moves(&self.page), moves(&page));
        let same_question = self.page.question == page.question || before.and(after).is_some();
        if same_question
            && self.page.heading == page.heading
            && self.page.choices.len() == page.choices.len()
        {
            // A refused word or email stays, to be corrected.
            if before != after {
                self.typed.clear();
            }
            let hinted = |page: &Page| page.board().and_then(|board| board.hinted.clone());
            let hint = hinted(&page).filter(|_| hinted(&self.page).is_none());
            self.page = page;
            self.point_at(hint);
            self.settle();
        } else {
            *self =
                Self { acted: self.acted, played: self.played, ..Self::new(page, self.palette) };
        }
        matches!((before, after), (Some(before), Some(after)) if after > before)
    }

    /// The cell or key under the cursor, if that is shown.
    pub(super) fn cursor(&self) -> Option<(usize, usize)> {
        let in_play = self.page.board().is_some_and(|board| !board.thinking);
        Some(self.cursor).filter(|_| self.pointing && in_play && self.target().is_some())
    }

    pub(super) fn press(&mut self, key: KeyCode, at: Instant) -> Option<Input> {
        let is_recent =
            |then: Option<Instant>| then.is_some_and(|then| at.duration_since(then) < HABIT);
        let habit = is_recent(self.acted.take());
        let is_over = self.page.board().is_some_and(|board| board.view.status.is_over());
        let is_repeat =
            is_over && matches!(key, KeyCode::Enter | KeyCode::Char(' ')) && is_recent(self.played);
        // A key that is held down goes on being a repeat.
        self.played = Some(at).filter(|_| is_repeat || !is_over);
        let unconfirmed = self.unconfirmed.take();
        let input = match key {
            _ if is_repeat => None,
            KeyCode::Enter if habit => None,
            KeyCode::Esc if unconfirmed.is_some() => None,
            KeyCode::Esc => Some(Input::Back),
            KeyCode::F(2) => {
                self.palette = self.palette.next();
                None
            }
            KeyCode::Char(c) if is_unprintable(c) => None,
            _ if !self.page.choices.is_empty() => self.choose(key),
            _ => match self.page.board().cloned() {
                Some(board) => match self.command_for(key, &board) {
                    Some(command) => self.confirm(command, unconfirmed, &board),
                    None => self.play(key, &board),
                },
                None => self.write(key, None).map(Input::Answer),
            },
        };
        if input.is_some() && matches!(key, KeyCode::Char(c) if c != ' ') {
            self.acted = Some(at);
        }
        input
    }

    fn choose(&mut self, key: KeyCode) -> Option<Input> {
        let count = self.page.choices.len();
        let scrolls = self.page.question.is_empty();
        match key {
            KeyCode::Up | KeyCode::PageUp if scrolls => self.scroll = self.scroll.saturating_sub(3),
            KeyCode::Down | KeyCode::PageDown if scrolls => self.scroll += 3,
            KeyCode::Up | KeyCode::Left => self.choice = (self.choice + count - 1) % count,
            KeyCode::Down | KeyCode::Right | KeyCode::Tab => {
                self.choice = (self.choice + 1) % count
            }
            KeyCode::Enter | KeyCode::Char(' ') => {
                return Some(Input::Answer((self.choice + 1).to_string()));
            }
            KeyCode::Char('0') if count >= 10 => return Some(Input::Answer("10".to_owned())),
            KeyCode::Char(c) => return Some(Input::Answer(c.to_string())),
            _ => {}
        }
        None
    }

    /// Edits the text, which for a `screen` is no longer than its moves, and gives it on Enter.
    fn write(&mut self, key: KeyCode, screen: Option<&Screen>) -> Option<String> {
        let last_letter = |text: &str| text.grapheme_indices(true).next_back().map_or(0, |l| l.0);
        match key {
            KeyCode::Enter => return Some(self.typed.clone()),
            KeyCode::Backspace | KeyCode::Delete => self.typed.truncate(last_letter(&self.typed)),
            KeyCode::Char(c) if self.typed.len() < LONGEST_TEXT => {
                self.typed.push(c);
                let is_too_long = |own: &Screen| {
                    own.move_length.is_some_and(|most| own.letters(&self.typed).len() > most)
                };
                if screen.is_some_and(is_too_long) {
                    self.typed.pop();
                }
            }
            _ => {}
        }
        None
    }

    fn command_for(&self, key: KeyCode, board: &Board) -> Option<Command> {
        let lowered = key.as_char().map_or(key, |c| KeyCode::Char(c.to_ascii_lowercase()));
        let bound = |command: &Command| binding(*command).is_some_and(|(own, ..)| own == lowered);
        let is_typing =
            lowered.as_char().is_some_and(|c| c.is_alphabetic() && self.spells(c, board));
        board.commands.iter().copied().find(bound).filter(|_| !is_typing)
    }

    /// Whether a letter goes on a move that is being typed, or begins one that is on offer.
    fn spells(&self, letter: char, board: &Board) -> bool {
        let screen = &board.view.screen;
        let mut inputs =
            screen.rows.iter().flatten().chain(&screen.keys).flat_map(|cell| &cell.input);
        !self.typed.is_empty() || inputs.any(|input| input.starts_with(letter))
    }

    /// Resigning takes a second press, and so does clearing a game of more than one player.
    fn confirm(
        &mut self,
        command: Command,
        pressed: Option<Command>,
        board: &Board,
    ) -> Option<Input> {
        let is_grave = match command {
            Command::Act(Action::Resign) => true,
            Command::Act(Action::Clear) => board.view.players.len() > 1,
            _ => false,
        };
        self.unconfirmed = Some(command).filter(|_| is_grave && pressed != Some(command));
        self.unconfirmed.is_none().then_some(Input::Command(command))
    }

    fn play(&mut self, key: KeyCode, board: &Board) -> Option<Input> {
        let screen = &board.view.screen;
        if screen.layout == Layout::Tiles {
            let is_key = |c: char| screen.keys.iter().any(|key| key.text.starts_with(c));
            let is_letter = |c: char| !c.is_ascii() || c.is_ascii_alphabetic() || is_key(c);
            let wanted = key.as_char().is_none_or(is_letter);
            return wanted.then(|| self.write(key, Some(screen))).flatten().map(Input::Play);
        }
        if key == KeyCode::Char('q') && screen.keys.is_empty() && !self.spells('q', board) {
            return Some(Input::Back);
        }
        let is_text = match key {
            KeyCode::Char(' ') | KeyCode::Enter | KeyCode::Backspace | KeyCode::Delete => {
                !self.typed.is_empty()
            }
            _ => key.as_char().is_some(),
        };
        if is_text && screen.move_length != Some(1) {
            let written = self.write(key, Some(screen));
            self.pointing = false;
            self.point_at(Some(tidy(&self.typed)));
            return written.map(|_| Input::Play(std::mem::take(&mut self.typed)));
        }
        self.typed.clear();
        let was_pointing = std::mem::replace(&mut self.pointing, true);
        match key {
            KeyCode::Char(c) if c != ' ' => {
                self.point_at(Some(tidy(&c.to_string())));
                self.pointing = false;
                return Some(Input::Play(c.to_string()));
            }
            KeyCode::Enter | KeyCode::Char(_) if was_pointing => {
                return self.target().map(Input::Play);
            }
            KeyCode::Down if screen.layout == Layout::Discs && was_pointing => {
                return self.target().map(Input::Play);
            }
            KeyCode::Left | KeyCode::Right => self.step_along(key == KeyCode::Right),
            KeyCode::Up | KeyCode::Down => self.step_across(key == KeyCode::Down),
            _ => {}
        }
        None
    }

    fn layout(&self) -> Option<Layout> {
        self.page.board().map(|board| board.view.screen.layout)
    }

    /// The cells or keys that the cursor moves over.
    fn targets(&self) -> Vec<Vec<&Cell>> {
        let Some(screen) = self.page.board().map(|board| &board.view.screen) else { return vec![] };
        let rows = screen.rows.iter().map(|row| row.iter().collect());
        match screen.layout {
            Layout::Discs => rows.take(1).chain(key_rows(screen)).collect(),
            Layout::Blanks => key_rows(screen),
            Layout::Tiles => Vec::new(),
            _ => rows.chain(key_rows(screen)).collect(),
        }
    }

    /// The places that can be played, in reading order, with what they type.
    fn open(&self) -> Vec<((usize, usize), String)> {
        let mut open = Vec::new();
        for (row, cells) in self.targets().into_iter().enumerate() {
            let place = |(column, cell): (_, &Cell)| Some(((row, column), cell.input.clone()?));
            open.extend(cells.into_iter().enumerate().filter_map(place));
        }
        open
    }

    fn target(&self) -> Option<String> {
        self.open().into_iter().find(|(place, _)| *place == self.cursor).map(|(_, input)| input)
    }

    /// At the place that plays this, or that has it as its column's and row's labels.
    fn point_at(&mut self, input: Option<String>) {
        let screen = self.page.board().map(|board| &board.view.screen);
        let name = |(y, x): (usize, usize)| screen?.square(y, x);
        let is_meant = |(place, own): &(_, String)| {
            input.is_some() && (Some(own) == input.as_ref() || name(*place) == input)
        };
        if let Some((place, _)) = self.open().into_iter().find(is_meant) {
            (self.cursor, self.pointing) = (place, true);
        }
    }

    /// Moves off a place that can no longer be played.
    fn settle(&mut self) {
        if self.target().is_none() {
            self.step_along(true);
        }
    }

    /// To the next open place in reading order, or the one before, going round at the ends.
    fn step_along(&mut self, forwards: bool) {
        let mut places: Vec<_> = self.open().into_iter().map(|(place, _)| place).collect();
        if !forwards {
            places.reverse();
        }
        let beyond =
            |place: &&(usize, usize)| **place != self.cursor && (**place > self.cursor) == forwards;
        self.cursor = *places.iter().find(beyond).or(places.first()).unwrap_or(&self.cursor);
    }

    /// To the nearest open place in a row below, or above.
    fn step_across(&mut self, down: bool) {
        let (row, column) = self.cursor;
        let places = self.open().into_iter().map(|(place, _)| place);
        let beyond = places.filter(|place| place.0 != row && (place.0 > row) == down);
        let nearest = beyond.min_by_key(|place| (place.1.abs_diff(column), place.0.abs_diff(row)));
        self.cursor = nearest.unwrap_or(self.cursor);
    }
}
