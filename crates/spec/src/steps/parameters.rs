//! The `{parameters}` of our expressions.
//!
//! Editors read these attributes too. They understand only plain string literals, and only the
//! patterns that JavaScript shares with Rust.

mod kinds;

use std::convert::Infallible;
use std::str::FromStr;
use std::sync::LazyLock;

use cucumber::Parameter;
pub(crate) use kinds::{KINDS, Kind, named};
use parlour_engine::wording::quoted;
use parlour_engine::{Level, RefusalCode};
use regex::Regex;

use crate::world::Who;

/// For a type whose pattern lets through only what it can read.
macro_rules! read_by {
    ($name:ty, $read:expr) => {
        impl FromStr for $name {
            type Err = Infallible;

            fn from_str(text: &str) -> Result<Self, Infallible> {
                let read: fn(&str) -> Self = $read;
                Ok(read(text))
            }
        }
    };
}

#[derive(Debug, Parameter)]
#[param(name = "text", regex = "\"(?:[^\"\\\\]|\\\\.)*\"|'(?:[^'\\\\]|\\\\.)*'")]
pub(super) struct Text(pub(super) String);
read_by!(Text, |text| Text(unquoted(text)));

#[derive(Debug, Parameter)]
#[param(
    name = "letters",
    regex = "\"(?:[^\"\\\\]|\\\\.)*\"|'(?:[^'\\\\]|\\\\.)*'|\
             [^ ,\"'“”„«»‘’]+"
)]
pub(super) struct Letters(pub(super) String);
read_by!(Letters, |text| Letters(unquoted(text)));

#[derive(Debug, Parameter)]
#[param(
    name = "input",
    regex = "(?:(?:in|into|at|on|to) )?(?:the (?:cent(?:re|er)|middle|(?:top|bottom|middle)[- ](?:left|right|middle|cent(?:re|er)))\
             (?: corner| square| cell| position| column)?|\
             (?:[Pp]osition|[Cc]ell|[Ss]quare|[Cc]olumn|spot|space) (?:one|two|three|four|five|six|seven|eight|nine)|\
             (?:(?:[Pp]osition|[Cc]ell|[Ss]quare|[Cc]olumn|spot|space) )?\
             (?:\"(?:[^\"\\\\]|\\\\.)*\"|'(?:[^'\\\\]|\\\\.)*'|[A-Za-z]*-?[0-9]+))"
)]
pub(super) struct Input {
    /// For a place, its words: "top left".
    pub text: String,
    /// Whether the step called it a column, or a position; `None` if it did neither.
    pub(super) is_column: Option<bool>,
    pub(super) is_place: bool,
}
read_by!(Input, |text| {
    let start = text.find(['"', '\'']).or_else(|| Some(text.rfind(' ')? + 1)).unwrap_or_default();
    let noun = text[..start]
        .split_whitespace()
        .find(|word| !["in", "into", "at", "on", "to"].contains(word));
    if let Some((_, place)) = text.split_once("the ").filter(|_| noun == Some("the")) {
        return Input {
            text: place.to_owned(),
            is_column: place.ends_with("column").then_some(true),
            is_place: true,
        };
    }
    let spelt = spelt(&text[start..]).map(|number| number.to_string());
    let is_column = noun.map(|noun| noun.eq_ignore_ascii_case("column"));
    Input { text: spelt.unwrap_or_else(|| unquoted(&text[start..])), is_column, is_place: false }
});

#[derive(Debug, Parameter)]
#[param(
    name = "cell",
    regex = "(?:[Pp]osition|[Cc]ell|[Ss]quare|spot|space) (?:-?[0-9]+|one|two|three|four|five|six|seven|eight|nine)|\
             (?:[Ss]quare )?[a-z][0-9]+|the (?:cent(?:re|er)|middle|(?:top|bottom|middle)[- ](?:left|right|middle|cent(?:re|er)))\
             (?: corner| square| cell| position)?"
)]
pub(super) struct CellName(pub(super) Input);
read_by!(CellName, |text| CellName(text.parse().unwrap_or_else(|never| match never {})));

#[derive(Debug, Parameter)]
#[param(
    name = "numbers",
    regex = "(?:(?:in|at|on) )?(?:(?:position|cell|square|column)s )?[0-9]+(?:(?:,? and |, ?)[0-9]+)+"
)]
pub(super) struct Numbers(pub(super) Vec<String>);
read_by!(Numbers, |text| Numbers(items(text.trim_start_matches(|c: char| !c.is_ascii_digit()))));

#[derive(Debug, Parameter)]
#[param(
    name = "moves",
    regex = "(?:\"(?:[^\"\\\\]|\\\\.)*\"|'(?:[^'\\\\]|\\\\.)*'|[0-9]+)\
             (?:(?:,? and |, ?| )(?:\"(?:[^\"\\\\]|\\\\.)*\"|'(?:[^'\\\\]|\\\\.)*'|[0-9]+))*"
)]
pub(super) struct Moves(pub(super) Vec<String>);
read_by!(Moves, |text| {
    let joined = items(text).join(" ");
    Moves(joined.split_whitespace().map(|word| word.trim_end_matches(',').to_owned()).collect())
});

#[derive(Debug, Parameter)]
#[param(
    name = "guesses",
    regex = "(?:the (?:word|letter)s? )?\
             (?:\"(?:[^\"\\\\]|\\\\.)*\"|'(?:[^'\\\\]|\\\\.)*'|[^ ,\"'“”„«»‘’]+)\
             (?:(?:,? and |, )\
             (?:\"(?:[^\"\\\\]|\\\\.)*\"|'(?:[^'\\\\]|\\\\.)*'|[^ ,\"'“”„«»‘’]+))*"
)]
pub(super) struct Guesses(pub(super) Vec<String>);
read_by!(Guesses, |text| {
    let list = text.strip_prefix("the ").and_then(|rest| rest.split_once(' '));
    Guesses(items(list.map_or(text, |(_, list)| list)))
});

#[derive(Debug, Parameter)]
#[param(
    name = "player",
    regex = "I|me|[Tt]he (?:computer|player)|(?:[Pp]layer )?\
             (?:\"(?:[^\"\\\\]|\\\\.)*\"|'(?:[^'\\\\]|\\\\.)*'|\
             [A-HJ-ZÀ-Þ][^ \"'’]*|I[^ \"'’]+|[xo]|red|yellow)"
)]
pub(super) struct AnyPlayer(pub(super) Who);
read_by!(AnyPlayer, |text| AnyPlayer(who(text)));

#[derive(Debug, Parameter)]
#[param(
    name = "name",
    regex = "(?:[Pp]layer )?(?:\"(?:[^\"\\\\]|\\\\.)*\"|'(?:[^'\\\\]|\\\\.)*'|\
             [A-HJ-ZÀ-Þ][^ \"'’]*|I[^ \"'’]+|[xo]|red|yellow)"
)]
pub(super) struct PlayerName(pub(super) Who);
read_by!(PlayerName, |text| PlayerName(who(text)));

#[derive(Debug, Parameter)]
#[param(
    name = "whose",
    regex = "my|(?:the computer|(?:[Pp]layer )?(?:\"[^\"]*\"|\
             [A-HJ-ZÀ-Þ][^ \"'’]*|I[^ \"'’]+|[xo]|red|yellow))['’]s"
)]
pub(super) struct Whose(pub(super) Who);
read_by!(Whose, |text| Whose(who(text.rsplit_once(['\'', '’']).map_or("I", |(owner, _)| owner))));

#[derive(Debug, Parameter)]
#[param(name = "game", regex = "[^\"']+?")]
pub(super) struct GameName(pub(super) String);
read_by!(GameName, |text| GameName(text.to_owned()));

#[derive(Debug, Parameter)]
#[param(
    name = "title",
    regex = "[Tt]ic[- ]?[Tt]ac[- ]?[Tt]oe|[Cc]onnect[- ]?(?:[Ff]our|4)|[Ww]ordle|[Hh]angman|\
             [Nn]oughts[- ]and[- ][Cc]rosses"
)]
pub(super) struct Title(pub(super) String);
read_by!(Title, |text| Title(text.to_owned()));

#[derive(Debug, Parameter)]
#[param(
    name = "how",
    regex = "(?:,?(?: and)? (?:against (?:the|an?) (?:[a-z]+ )?computer|(?:in|on|with) hard mode|\
             (?:with )?(?:[0-9]+|one|two|three|four|five|six|seven|eight|nine) (?:lives|life|chances?|guess(?:es)?|letters|columns|rows|in a row)|\
             on an? [0-9]+ ?(?:by|x) ?[0-9]+ (?:board|grid)|(?:with|for|between) two (?:players|people)))*"
)]
pub(super) struct How {
    /// The word for its level.
    pub(super) computer: Option<String>,
    pub(super) hard_mode: bool,
    /// Each with its key.
    pub(super) options: Vec<(&'static str, String)>,
}
read_by!(How, |text| {
    let words: Vec<&str> = text.split([' ', ',']).collect();
    let before =
        |nouns: &[&str]| words.windows(2).find(|pair| nouns.contains(&pair[1])).map(|pair| pair[0]);
    let counts: [(_, &[&str]); 4] = [
        ("chances", &["lives", "life", "chances", "chance", "guesses", "guess"]),
        ("length", &["letters"]),
        ("width", &["columns"]),
        ("height", &["rows"]),
    ];
    let in_digits = |word: &str| spelt(word).map_or(word.to_owned(), |number| number.to_string());
    let count = |(key, nouns)| Some((key, in_digits(before(nouns)?)));
    let line = words.windows(4).find(|run| run[1..] == ["in", "a", "row"]);
    let board = text.split_once(" on a").map_or("", |(_, board)| board);
    let digits = board.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let sides = ["width", "height"].into_iter().zip(digits.map(str::to_owned));
    let sides = sides.chain(line.map(|run| ("line", in_digits(run[0]))));
    let level = |word| if ["the", "a"].contains(&word) { "perfect" } else { word };
    How {
        computer: before(&["computer"]).map(|word| level(word).to_owned()),
        hard_mode: text.contains("hard mode"),
        options: counts.into_iter().filter_map(count).chain(sides).collect(),
    }
});

#[derive(Debug, Parameter)]
#[param(name = "level", regex = "[^ ]+")]
pub(super) struct ComputerLevel(pub(super) Level);

impl FromStr for ComputerLevel {
    type Err = Unusable;

    fn from_str(text: &str) -> Result<Self, Unusable> {
        text.parse::<Level>().map(Self).map_err(|cause| Unusable(cause.to_string()))
    }
}

#[derive(Debug, Parameter)]
#[param(
    name = "count",
    regex = "-?[0-9]+|no|zero|one|two|three|four|five|six|seven|eight|nine|ten"
)]
pub(super) struct Count(pub(super) usize);

impl FromStr for Count {
    type Err = Unusable;

    fn from_str(text: &str) -> Result<Self, Unusable> {
        let spelt = spelt(text).or((text == "no").then_some(0));
        spelt.or_else(|| text.parse().ok()).map(Self).ok_or_else(|| {
            Unusable(format!("{} cannot be used: it is below 0, or too large.", quoted(text)))
        })
    }
}

/// Counted from 0; `None` is the last.
#[derive(Debug, Parameter)]
#[param(name = "nth", regex = "first|second|third|fourth|fifth|last|[1-9](?:st|nd|rd|th)")]
pub(super) struct Nth(pub(super) Option<usize>);
read_by!(Nth, |text| {
    let digit = text.chars().next().and_then(|c| c.to_digit(10)).map(|digit| digit as usize - 1);
    Nth(digit.or_else(|| {
        "first second third fourth fifth".split(' ').position(|ordinal| ordinal == text)
    }))
});

/// Whether the step says that it is so, or that it is not.
#[derive(Clone, Copy, Debug, Parameter)]
#[param(
    name = "should be",
    regex = "should(?: not|n['’]t)?(?: still| now)? be|(?:is|are)(?: not|n['’]t)?(?: still| now)?"
)]
pub(super) struct ShouldBe(pub(super) bool);
read_by!(ShouldBe, |text| ShouldBe(!text.contains(['\'', '’']) && !text.contains("not")));

#[derive(Clone, Copy, Debug, PartialEq, Parameter)]
#[param(
    name = "state",
    regex = "in play|in progress|ongoing|over|finished|won|lost|drawn|tied|a draw|a tie"
)]
pub(super) enum State {
    InPlay,
    Over,
    Won,
    Lost,
    Drawn,
}
read_by!(State, |text| match text {
    "in play" | "in progress" | "ongoing" => State::InPlay,
    "over" | "finished" => State::Over,
    "won" => State::Won,
    "lost" => State::Lost,
    _ => State::Drawn,
});

#[derive(Debug, Parameter)]
#[param(
    name = "code",
    regex = "\"(?:[^\"\\\\]|\\\\.)*\"|'(?:[^'\\\\]|\\\\.)*'|\
             the game (?:is(?: already)? over|has(?: already)? ended)|\
             it is not (?:my|their|[A-Za-z]+'s) turn|out of turn|\
             (?:it is |(?:the|that) (?:move|guess|word|letter|position|cell|square|column) is )?(?:already )?\
             (?:taken|occupied|full|out of range|off the board|too (?:short|long)|the wrong length|\
             not an?(?: real| valid| known)? (?:word|letter|number)|not in the (?:word list|dictionary))|\
             (?:I |it was |it has )?(?:have )?already (?:been )?(?:guessed|tried)(?: it| (?:that|the|this) letter)?|\
             (?:of )?hard mode|[a-z]+(?:-[a-z]+)*"
)]
pub(super) struct Code {
    pub(super) code: String,
    /// As the step put it, if that was not the code.
    pub(super) words: String,
}
read_by!(Code, |text| {
    let endings = [
        ("over ended", RefusalCode::GameOver),
        ("turn", RefusalCode::NotYourTurn),
        ("taken occupied", RefusalCode::Taken),
        ("full", RefusalCode::ColumnFull),
        ("range board", RefusalCode::OutOfRange),
        ("short long length", RefusalCode::WrongLength),
        ("word list dictionary", RefusalCode::NotAWord),
        ("letter", RefusalCode::NotALetter),
        ("number", RefusalCode::NotANumber),
        ("mode", RefusalCode::HardMode),
    ];
    let last = text.rsplit(' ').next().unwrap_or_default();
    let meant = endings
        .iter()
        .find(|(words, _)| words.split(' ').any(|word| word == last))
        .map(|&(_, meant)| meant);
    let again = [" guessed", " tried"]
        .iter()
        .any(|verb| text.contains(verb))
        .then_some(RefusalCode::AlreadyGuessed);
    match again.or(meant).filter(|_| !text.starts_with(['"', '\''])) {
        Some(code) => Code { code: code.to_string(), words: text.to_owned() },
        None => Code { code: unquoted(text), words: String::new() },
    }
});

#[derive(Debug, Parameter)]
#[param(
    name = "piece",
    regex = "empty|open|free|taken|(?:an? )?(?:\"[^\"]*\"|[A-Zxo]|[Rr]ed|[Yy]ellow)(?: disc)?"
)]
pub(super) enum Piece {
    Nothing,
    Any,
    Of(Who),
}
read_by!(Piece, |text| {
    let bare = text.trim_start_matches("an ").trim_start_matches("a ").trim_end_matches(" disc");
    match unquoted(bare).trim() {
        "empty" | "open" | "free" | "." | "" => Piece::Nothing,
        "taken" => Piece::Any,
        mark => Piece::Of(Who::Named(mark.to_owned())),
    }
});

#[derive(Debug, Parameter)]
#[param(name = "colour", regex = "\"?(?:green|yellow|gr[ae]y|unused)\"?")]
pub(super) struct Colour(pub(super) String);
read_by!(Colour, |text| Colour(text.trim_matches('"').replace("grey", "gray")));

/// As `--Y-G`.
#[derive(Debug, Parameter)]
#[param(
    name = "marks",
    regex = "\"(?:[^\"\\\\]|\\\\.)*\"|'(?:[^'\\\\]|\\\\.)*'|[-GY]{2,}|\
             (?:green|yellow|gr[ae]y)(?:(?:,? and |,? )(?:green|yellow|gr[ae]y))+"
)]
pub(super) struct Marks(pub(super) String);
read_by!(Marks, |text| {
    let words = [("GREEN", "G"), ("YELLOW", "Y"), ("GRAY", "-"), ("GREY", "-"), (" AND ", "")];
    let signs = [("🟩", "G"), ("🟨", "Y"), ("⬛", "-"), ("⬜", "-"), (",", ""), (" ", "")];
    let text = unquoted(text).to_uppercase();
    Marks(words.iter().chain(&signs).fold(text, |marks, (long, short)| marks.replace(long, short)))
});

/// Why a value cannot be used. Cucumber shows the `Debug` form of such an error.
pub(super) struct Unusable(String);

impl std::fmt::Debug for Unusable {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

fn spelt(word: &str) -> Option<usize> {
    "zero one two three four five six seven eight nine ten".split(' ').position(|name| name == word)
}

fn who(text: &str) -> Who {
    match text.strip_prefix("player ").or_else(|| text.strip_prefix("Player ")).unwrap_or(text) {
        "I" | "me" | "the player" | "The player" => Who::Me,
        "the computer" | "The computer" => Who::Computer,
        name => Who::Named(unquoted(name)),
    }
}

/// The items of a list such as `"a", "b" and "c"`.
fn items(list: &str) -> Vec<String> {
    static ITEM: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(&format!("{}|[^ ,]+", Text::REGEX)).expect("a valid pattern"));
    let items = ITEM.find_iter(list).map(|item| item.as_str());
    items.filter(|item| *item != "and" || *item == list).map(unquoted).collect()
}

/// Takes off any quotes, and reads `\"`, `\\`, `\r`, `\n` and `\t` between them.
fn unquoted(text: &str) -> String {
    let Some(inner) =
        ['"', '\''].iter().find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote))
    else {
        return text.to_owned();
    };
    let mut plain = String::with_capacity(inner.len());
    let mut chars = inner.chars().peekable();
    while let Some(c) = chars.next() {
        let escape =
            if c == '\\' { chars.next_if(|next| "\"'\\rnt".contains(*next)) } else { None };
        plain.push(match escape {
            Some('r') => '\r',
            Some('n') => '\n',
            Some('t') => '\t',
            other => other.unwrap_or(c),
        });
    }
    plain
}
