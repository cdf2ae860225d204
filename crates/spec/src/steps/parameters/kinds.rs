//! What the glossary and the suggestions say of each parameter.

use std::sync::{LazyLock, OnceLock};

use cucumber::Parameter;
use regex::Regex;

use super::*;

#[derive(Debug)]
pub(crate) struct Kind {
    pub(crate) name: &'static str,
    pub(crate) regex: &'static str,
    pub(crate) sample: &'static str,
    /// What follows "{name} is".
    pub(crate) help: &'static str,
    /// What in an undefined step looks meant for it. Narrower than `regex` where that takes any word.
    telling: &'static str,
    compiled: OnceLock<Regex>,
}

impl Kind {
    fn new(
        name: &'static str,
        regex: &'static str,
        sample: &'static str,
        help: &'static str,
    ) -> Self {
        Self { name, regex, sample, help, telling: regex, compiled: OnceLock::new() }
    }

    fn of<P: Parameter>(sample: &'static str, help: &'static str) -> Self {
        Self::new(P::NAME, P::REGEX, sample, help)
    }

    fn told_by(self, telling: &'static str) -> Self {
        Self { telling, ..self }
    }

    /// Whether every Cucumber has it.
    pub(crate) fn is_standard(&self) -> bool {
        matches!(self.name, "int" | "string")
    }

    /// `text` as a value of this parameter, if it looks like one.
    pub(crate) fn take(&self, text: &str) -> Option<String> {
        let compile = || Regex::new(&format!("^(?:{})$", self.telling)).expect("a valid pattern");
        let fits = |text: &String| self.compiled.get_or_init(compile).is_match(text);
        let in_quotes = text.parse::<i64>().ok().map(|number| format!("\"{number}\""));
        [text.to_owned()].into_iter().chain(in_quotes).find(fits)
    }
}

pub(crate) static KINDS: LazyLock<Vec<Kind>> = LazyLock::new(|| {
    const QUOTED: &str = Text::REGEX;
    vec![
        Kind::of::<GameName>(
            "tic-tac-toe",
            "tic-tac-toe, Connect Four, Wordle, hangman, or a game of your own",
        )
        .told_by(Title::REGEX),
        Kind::of::<Title>("Wordle", "tic-tac-toe, Connect Four, Wordle or hangman"),
        Kind::of::<How>("", "nothing, or any of: against the computer, against the easy computer, in hard mode, with 6 lives, with 6 letters, on a 15 by 15 board, with 8 columns and 7 rows, with 5 in a row"),
        Kind::of::<CellName>("position 5", "a cell of a grid, such as position 5, h8, the centre or the top left corner"),
        Kind::of::<Numbers>("1 and 2", "two or more positions or columns, such as 1, 2 and 3"),
        Kind::of::<AnyPlayer>(
            "X",
            "a name or a mark, such as Jim, X or Red; or I, or the computer",
        ),
        Kind::of::<PlayerName>(
            "O",
            "a name or a mark, such as Jim, X or Red, in quotes if it has a space",
        ),
        Kind::of::<Whose>("O's", "such as X's, Red's, Jim's, my or the computer's"),
        Kind::of::<Input>(
            "5",
            "a move, such as 5, column 4 or the centre; any other text goes in quotes",
        ),
        Kind::of::<Moves>("\"1 4 2\"", "moves in order, such as \"1 4 2\" or 1, 4 and 2"),
        Kind::of::<Guesses>(
            "\"crane\"",
            "a word or a letter, or several, such as \"a\", \"b\" and \"c\"",
        )
        .told_by(QUOTED),
        Kind::of::<Letters>("\"crane\"", "a word or a letter, with or without quotes")
            .told_by(QUOTED),
        Kind::of::<Text>(
            "\"text\"",
            "any text in quotes, where \\r, \\t and \\\" are a carriage return, a tab and a quote",
        ),
        Kind::of::<Count>("3", "a whole number, such as 3, three or no"),
        Kind::of::<Nth>("first", "first to fifth, or last"),
        Kind::of::<ComputerLevel>("easy", "random, easy, medium, hard or perfect")
            .told_by("random|easy|medium|hard|perfect"),
        Kind::of::<ShouldBe>("should be", "\"should be\" or \"is\", with or without \"not\""),
        Kind::of::<State>("over", "in play, over, won, lost, drawn or a draw"),
        Kind::of::<Code>("\"taken\"", "a refusal's code, or its reason in a few words: game-over, not-your-turn, empty, not-a-number, \
             out-of-range, taken, column-full, wrong-length, not-a-letter, not-a-word, hard-mode, \
             already-guessed or cannot-undo")
            .told_by(QUOTED),
        Kind::of::<Piece>("X", "a mark, such as X or Red; or empty, or taken"),
        Kind::of::<Colour>("green", "green, yellow, gray or unused"),
        Kind::of::<Marks>(
            "\"--Y-G\"",
            "Wordle's colours in order, such as \"--Y-G\" or gray gray yellow gray green",
        ),
        Kind::new("int", "-?[0-9]+", "3", "a whole number"),
        Kind::new("string", QUOTED, "\"text\"", "any text in quotes"),
    ]
});

pub(crate) fn named(name: &str) -> Option<&'static Kind> {
    KINDS.iter().find(|kind| kind.name == name)
}
