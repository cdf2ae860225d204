//! What the glossary and the suggestions know of each parameter.

use std::sync::{LazyLock, OnceLock};

use cucumber::Parameter;
use parlour_engine::Catalog;
use regex::Regex;

use super::*;

pub(crate) struct Kind {
    pub(crate) name: &'static str,
    pub(crate) regex: &'static str,
    pub(crate) sample: &'static str,
    /// What follows "{name} is".
    pub(crate) help: String,
    whole: OnceLock<Regex>,
}

impl Kind {
    fn of<P: Parameter>(sample: &'static str, help: &str) -> Self {
        Self { name: P::NAME, regex: P::REGEX, sample, help: help.into(), whole: OnceLock::new() }
    }

    pub(crate) fn takes(&self, value: &str) -> bool {
        let compile = || Regex::new(&format!("^(?:{})$", self.regex)).expect("a valid pattern");
        self.whole.get_or_init(compile).is_match(value)
    }

    /// One whose pattern is a list of words.
    fn choice<P: Parameter>() -> Self {
        let help = parlour_engine::wording::one_of(P::REGEX.split('|'));
        Self::of::<P>(P::REGEX.split('|').next().unwrap_or_default(), &help)
    }
}

pub(crate) static KINDS: LazyLock<Vec<Kind>> = LazyLock::new(|| {
    vec![
        Kind::of::<GameName>("Wordle", "the name or title of a game"),
        Kind::of::<Person>(
            "X",
            "I, a mark or a name, such as X, Red, Jim, \"Mary Ann\" or player 1, who has the first mark",
        ),
        Kind::of::<AnyPlayer>("X", "a person, or the computer"),
        Kind::of::<Whose>("X's", "such as X's, Jim's, my or the computer's"),
        Kind::of::<Move>(
            "5",
            "such as 5, h8, word crane, column 4 or row 2, column 1; any other text goes in quotes",
        ),
        Kind::of::<Moves>("\"1 4 2\"", "moves in order, such as \"1 4 2\" or 1, 4 and 2"),
        Kind::of::<CellName>(
            "position 5",
            "such as position 5, or row 2, column 1, counted from 1 at the top left; on a board that \
             names its squares, h8. A row or column can also be top, bottom, left, right or middle",
        ),
        Kind::of::<Area>("the board", "the board, or such as row 2, row bottom or column 4"),
        Kind::of::<Piece>("X", "a mark, such as X or Red; or empty, or taken"),
        Kind::of::<Pieces>("discs", "such as discs, marks, red discs, X marks or empty cells"),
        Kind::of::<Text>(
            "\"a\"",
            "any text in quotes, where \\r, \\t and \\\" are a carriage return, a tab and a quote",
        ),
        Kind::of::<Value>("\"a\"", "one word, or any text in quotes"),
        Kind::of::<List>("\"a\"", "one or more values, such as \"a\", \"b\" and \"c\""),
        Kind::of::<Count>("3", "a whole number, such as 3, three or no"),
        Kind::of::<Tile>("letter 1", "every letter, letter last, or such as letter 2"),
        Kind::of::<Marks>(
            "\"--Y-G\"",
            "colours in order: \"--Y-G\", ⬛⬛🟨⬛🟩 or gray gray yellow gray green",
        ),
        Kind::choice::<Should>(),
        Kind::choice::<ComputerLevel>(),
        Kind::choice::<Size>(),
        Kind::choice::<Fill>(),
        Kind::choice::<State>(),
        Kind::choice::<OwnResult>(),
        Kind::choice::<Message>(),
        Kind::choice::<Offer>(),
        Kind::choice::<Extent>(),
        Kind::choice::<Colour>(),
        Kind::choice::<Keys>(),
        Kind::choice::<Entry>(),
        Kind::choice::<Arrival>(),
        Kind::choice::<Fixture>(),
    ]
});

/// In a phrase, a name's first word hints at its kind, as in `<count down>`.
pub(crate) fn named(name: &str) -> Option<&'static Kind> {
    KINDS.iter().find(|kind| Some(kind.name) == name.split(' ').next())
}

/// Whether a pattern is only words with bars between them.
pub(crate) fn is_list(regex: &str) -> bool {
    !regex.contains(['[', '*'])
}

pub(crate) fn regex(name: &str) -> &'static str {
    named(name).map_or(".*", |kind| kind.regex)
}

/// A title can be any text, so only the catalog can tell where one ends.
pub(crate) fn is_known(name: &str, value: &str, catalog: &Catalog) -> bool {
    name != GameName::NAME || value.parse().is_ok_and(|GameName(game)| catalog.find(&game).is_ok())
}
