//! From the text that a parameter's pattern has let through to its value.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use parlour_engine::wording::quoted;
use regex::Regex;

use super::*;

macro_rules! read_by {
    ($($name:ty),+: $read:expr) => {
        $(impl FromStr for $name {
            type Err = Infallible;

            fn from_str(text: &str) -> Result<Self, Infallible> {
                let read: fn(&str) -> Self = $read;
                Ok(read(text))
            }
        })+
    };
}

read_by!(Text, Value, GameName: |text| Self(unquoted(text)));
read_by!(Area, Fill, State, OwnResult, Message, Offer: |text| Self(text.to_owned()));
read_by!(Size, Extent, Keys, Tile, Entry, Arrival, Fixture: |text| Self(text.to_owned()));
read_by!(Person, AnyPlayer: |text| Self(who(text)));
read_by!(Whose: |text| Self(who(text.rsplit_once(['\'', '’']).map_or("I", |(owner, _)| owner))));
read_by!(Should: |text| Self(text == "should"));
read_by!(Colour: |text| Self(text.replace("grey", "gray")));
read_by!(ComputerLevel: |text| Self(text.parse().expect("the pattern lists the levels")));
read_by!(List: |text| Self(items(text)));
read_by!(CellName: |text| Self(read(text)));
read_by!(Pieces: |text| Self(text.split_once(' ').map_or(Piece::Any, |(kind, _)| read(kind))));
read_by!(Moves: |text| {
    let joined = items(text).join(" ");
    Self(joined.split_whitespace().map(|word| word.trim_end_matches(',').to_owned()).collect())
});
read_by!(Move: |text| match text.split(' ').collect::<Vec<_>>()[..] {
    ["word", word] => Self::Typed(unquoted(word)),
    ["position", number] => Self::Position(unquoted(number)),
    ["column", number] => Self::Column(unquoted(number)),
    ["row", row, "column", column] => {
        Self::Cell { row: unquoted(row.trim_end_matches(',')), column: unquoted(column) }
    }
    _ => Self::Typed(unquoted(text)),
});
read_by!(Piece: |text| match unquoted(text).trim() {
    "empty" | "." | "" => Self::Nothing,
    "taken" => Self::Any,
    mark => Self::Of(Who::Named(mark.to_owned())),
});
read_by!(Marks: |text| {
    let words = [("GREEN", "G"), ("YELLOW", "Y"), ("GRAY", "-"), ("GREY", "-"), (" AND ", "")];
    let signs = [("🟩", "G"), ("🟨", "Y"), ("⬛", "-"), ("⬜", "-"), (",", ""), (" ", "")];
    let text = unquoted(text).to_uppercase();
    Self(words.iter().chain(&signs).fold(text, |marks, (long, short)| marks.replace(long, short)))
});

impl FromStr for Count {
    type Err = TooLarge;

    fn from_str(text: &str) -> Result<Self, TooLarge> {
        let names = "zero one two three four five six seven eight nine ten";
        let spelt = names.split(' ').position(|name| name == text).or((text == "no").then_some(0));
        spelt.or_else(|| text.parse().ok()).map(Self).ok_or_else(|| TooLarge(text.to_owned()))
    }
}

/// Cucumber shows the `Debug` form of a parameter's error.
pub(in crate::steps) struct TooLarge(String);

impl fmt::Debug for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} cannot be used: it is too large.", quoted(&self.0))
    }
}

impl fmt::Display for Should {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0 { "should" } else { "should not" })
    }
}

fn read<T: FromStr<Err = Infallible>>(text: &str) -> T {
    let Ok(value) = text.parse();
    value
}

fn who(text: &str) -> Who {
    match text.strip_prefix("player ").unwrap_or(text) {
        "I" => Who::Me,
        "the computer" => Who::Computer,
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
