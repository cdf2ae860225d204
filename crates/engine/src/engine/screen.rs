//! A game laid out as plain data, so that a front end can draw any game and know no rule.

/// The shape in which cells are drawn. It says nothing of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Layout {
    /// Squares that hold marks.
    Grid,
    /// Columns that discs drop into.
    Discs,
    /// A row of letter tiles for each guess.
    Tiles,
    /// One word, with a blank for each hidden letter.
    Blanks,
}

/// What a cell or key means. The front end picks the colour and a second cue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Tone {
    /// Nothing yet: an open cell, a blank, an unused key.
    #[default]
    Empty,
    /// Text that belongs to nobody and judges nothing.
    Plain,
    /// The first seat's piece.
    First,
    /// The second seat's piece.
    Second,
    /// A right letter.
    Green,
    /// A letter that belongs elsewhere.
    Yellow,
    /// A wrong letter, or one that was never found.
    Gray,
}

/// A place on the board, or a key of the keyboard.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Cell {
    /// The mark or letter; empty if there is none.
    pub text: String,
    /// What the cell means.
    pub tone: Tone,
    /// What choosing it types. `None` if it cannot be chosen now.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub input: Option<String>,
    /// Whether the last move changed it.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "std::ops::Not::not"))]
    pub changed: bool,
    /// Whether it is part of the winning line.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "std::ops::Not::not"))]
    pub winning: bool,
}

impl Cell {
    /// A cell that shows `text`.
    pub fn new(text: impl Into<String>, tone: Tone) -> Self {
        Self { text: text.into(), tone, ..Self::default() }
    }
}

/// A count that is shown beside the board, such as one side's discs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Score {
    /// Whose or what it is.
    pub label: String,
    /// How many.
    pub points: i64,
}

impl Score {
    /// A count with its label.
    pub fn new(label: impl Into<String>, points: i64) -> Self {
        Self { label: label.into(), points }
    }
}

/// Everything there is to draw of a game. It prints as plain text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Screen {
    /// The shape of the board.
    pub layout: Layout,
    /// The board, top row first.
    pub rows: Vec<Vec<Cell>>,
    /// What to ask the player for: "Choose a column, 1 to 7".
    pub prompt: String,
    /// The on-screen keyboard, in the order of the alphabet. Beside a board, the moves that have no
    /// cell, such as a pass.
    pub keys: Vec<Cell>,
    /// Wrong letters, in the order guessed.
    pub misses: Vec<String>,
    /// How many guesses or misses are left, in a game that counts them.
    pub chances: Option<usize>,
    /// The secret, once the game is over.
    pub answer: Option<String>,
    /// The result without its letters, once the game is over.
    pub share: Option<String>,
    /// A name for each row, from the top, or none.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub row_labels: Vec<String>,
    /// A name for each column, from the left, or none.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub column_labels: Vec<String>,
    /// The score, in a game that keeps one.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub score: Vec<Score>,
    /// A line to go with the board: "5 in a row win."
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub caption: Option<String>,
    /// How many [letters](Self::letters) every move has, if that is fixed. With 1, a key press is a move.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub move_length: Option<usize>,
}

impl Screen {
    /// A board and a prompt, with nothing around them.
    pub fn new(layout: Layout, rows: Vec<Vec<Cell>>, prompt: impl Into<String>) -> Self {
        Self {
            layout,
            rows,
            prompt: prompt.into(),
            keys: Vec::new(),
            misses: Vec::new(),
            chances: None,
            answer: None,
            share: None,
            row_labels: Vec::new(),
            column_labels: Vec::new(),
            score: Vec::new(),
            caption: None,
            move_length: None,
        }
    }

    /// The same, with nothing to choose.
    pub(super) fn without_inputs(mut self) -> Self {
        self.rows.iter_mut().flatten().chain(&mut self.keys).for_each(|cell| cell.input = None);
        self
    }

    /// The cells of each word of a phrase, which a narrow page keeps on one line.
    pub fn words(&self) -> impl Iterator<Item = &[Cell]> {
        self.rows.iter().flat_map(|row| row.split(|cell| cell.text == " "))
    }

    /// Splits typed text into letters. Where a key has several characters, such as Welsh ll, they are one.
    pub fn letters<'a>(&self, typed: &'a str) -> Vec<&'a str> {
        let keys =
            self.keys.iter().map(|key| key.text.as_str()).filter(|_| self.layout == Layout::Tiles);
        let keys: Vec<_> = keys.collect();
        let small = typed.to_ascii_lowercase();
        let mut rest = typed;
        let cut = |letter: &str| {
            let (own, after) = rest.split_at(letter.len());
            rest = after;
            own
        };
        crate::words::letters_with(&small, &keys).map(cut).collect()
    }

    /// Whether the keyboard has ı, so that the capital of i is İ.
    pub fn has_dotless_i(&self) -> bool {
        self.keys.iter().any(|key| key.text == "ı")
    }

    /// Rows hold a word's first letter first either way.
    pub fn is_right_to_left(&self) -> bool {
        let is_such = |key: &&Cell| super::wording::is_right_to_left(&key.text);
        self.keys.iter().filter(is_such).count() * 2 > self.keys.len()
    }

    /// Whether its squares have names.
    pub fn is_labelled(&self) -> bool {
        !self.row_labels.is_empty() || !self.column_labels.is_empty()
    }

    /// A cell's name by the labels: `h8`, or `North 3` where they would not read as one word.
    pub fn square(&self, y: usize, x: usize) -> Option<String> {
        let (row, column) = (self.row_labels.get(y)?, self.column_labels.get(x)?);
        let is_one_word =
            column.chars().all(char::is_alphabetic) && row.chars().all(char::is_numeric);
        Some(if is_one_word { format!("{column}{row}") } else { format!("{row} {column}") })
    }

    /// The latest move, with its square if that has another name: "113 (h8)".
    pub fn located(&self, text: &str) -> String {
        let places =
            self.rows.iter().enumerate().flat_map(|(y, row)| (0..row.len()).map(move |x| (y, x)));
        match places.filter(|&(y, x)| self.rows[y][x].changed).collect::<Vec<_>>()[..] {
            [(y, x)] if let Some(name) = self.square(y, x).filter(|name| name != text) => {
                format!("{text} ({name})")
            }
            _ => text.to_owned(),
        }
    }

    /// Whether only some of the empty cells can be chosen, so that those are worth pointing out.
    pub fn has_few_choices(&self) -> bool {
        self.rows.iter().flatten().any(|cell| cell.text.is_empty() && cell.input.is_none())
    }

    /// "Score: B 4, W 1"
    pub fn score_line(&self) -> Option<String> {
        let counts: Vec<_> =
            self.score.iter().map(|score| format!("{} {}", score.label, score.points)).collect();
        (!counts.is_empty()).then(|| format!("Score: {}", counts.join(", ")))
    }
}
