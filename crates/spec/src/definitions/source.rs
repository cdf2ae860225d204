//! A step as its author wrote it. Cucumber registers only a regular expression and a place, so the
//! expression and the doc comment are read from the source at that place.

use std::path::{Path, PathBuf};

use cucumber::codegen::LazyRegex;
use cucumber::step::Location;

use crate::expression::escaped;
use crate::steps::topics::Topic;

pub(super) struct Written {
    pub(super) text: String,
    pub(super) is_regex: bool,
    pub(super) help: String,
    pub(super) reads_step: bool,
}

impl Written {
    /// Where the source is not to be had, the text is the regular expression.
    pub(super) fn at(location: Location, topic: Option<&Topic>, regex: LazyRegex) -> Self {
        let line = location.line as usize - 1;
        let written = match topic {
            Some(topic) => Self::read(topic.source, line),
            None => users_source(location.path).and_then(|source| Self::read(&source, line)),
        };
        written.unwrap_or_else(|| Self {
            text: regex().as_str().to_owned(),
            is_regex: true,
            help: String::new(),
            reads_step: true,
        })
    }

    /// Reads the attribute on `line`, counted from 0, and the function that it stands on.
    fn read(source: &str, line: usize) -> Option<Self> {
        let start = source.split_inclusive('\n').take(line).map(str::len).sum();
        let (above, rest) = source.split_at(start);
        let (name, arguments) = rest.trim_start().strip_prefix("#[")?.split_once('(')?;
        ["given", "when", "then"].iter().find(|macro_name| name.ends_with(**macro_name))?;
        let (kind, literal) = match arguments.trim_start().split_once('=') {
            Some((kind, literal)) if ["expr", "regex"].contains(&kind.trim()) => {
                (kind.trim(), literal)
            }
            _ => ("", arguments),
        };
        let text = string_literal(literal.trim_start())?;
        let function = rest.find("fn ")?;
        let signature = rest[function..].split('{').next()?;
        let in_item = |line: &&str| {
            line.starts_with("///") || !(line.is_empty() || line.ends_with(['}', ';', '{']))
        };
        let mut lines: Vec<&str> = above.lines().rev().map(str::trim).take_while(in_item).collect();
        lines.reverse();
        lines.extend(rest[..function].lines().map(str::trim));
        let help: Vec<&str> =
            lines.iter().filter_map(|line| Some(line.strip_prefix("///")?.trim())).collect();
        Some(Self {
            text: if kind.is_empty() { escaped(&text) } else { text },
            is_regex: kind == "regex",
            help: help.join(" "),
            reads_step: signature.contains("step"),
        })
    }
}

/// The compiler gives a path from the workspace's root, and cargo runs a test in a member of it.
fn users_source(path: &str) -> Option<String> {
    let starts =
        [std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from), std::env::current_dir().ok()];
    let mut roots = starts.iter().flatten().flat_map(|start| start.ancestors());
    roots.find_map(|root: &Path| std::fs::read_to_string(root.join(path)).ok())
}

/// The value of the string literal, plain or raw, with which `code` begins.
fn string_literal(code: &str) -> Option<String> {
    let (prefix, rest) = code.split_once('"')?;
    if let Some(hashes) = prefix.strip_prefix('r') {
        return Some(rest.split_once(&format!("\"{hashes}"))?.0.to_owned());
    }
    let (mut value, mut chars) = (String::new(), rest.chars().peekable());
    loop {
        match chars.next()? {
            '"' => return Some(value),
            '\\' => match chars.next()? {
                '\r' | '\n' => while chars.next_if(|c| c.is_whitespace()).is_some() {},
                escaped => value.push(escaped),
            },
            c => value.push(c),
        }
    }
}

#[test]
fn every_way_of_writing_an_attribute_is_read() {
    let source = r##"fn other() {}
/// Takes {some}
/// stones.
#[given(expr = "I say \"{word}\" \
    twice")]
#[cucumber::when(
    regex = r#"^I say "(\d+)"$"#
)]
#[then("a (b) = c/d")]
async fn say(world: &mut GameWorld, #[step] it: &Step) {}
"##;
    let read = |line| Written::read(source, line).map(|written| (written.text, !written.is_regex));
    assert_eq!(read(3), Some(("I say \"{word}\" twice".to_owned(), true)));
    assert_eq!(read(5), Some((r#"^I say "(\d+)"$"#.to_owned(), false)));
    assert_eq!(read(8), Some((r"a \(b\) = c\/d".to_owned(), true)));
    assert_eq!(read(0), None);
    let last = Written::read(source, 8).unwrap();
    assert_eq!((last.help.as_str(), last.reads_step), ("Takes {some} stones.", true));
}
