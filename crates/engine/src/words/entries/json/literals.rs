//! The arrays and objects in a text, which may be a program or pasted from a page.

use jsonc_parser::ast::Value;
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::ParseError;
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, ParseOptions, Scanner, ScannerOptions, parse_to_ast};
use smol_str::{SmolStr, ToSmolStr};

use crate::engine::SetupError;
use crate::words::entries::{Entry, is_same};

/// Between a name's `=` and its bracket stands at most this much, such as `new Set(`.
const LONGEST_CALL: usize = 40;

pub(super) enum Node {
    Text(SmolStr),
    Number(SmolStr),
    /// `true`, `false` or `null`.
    Constant,
    Array(Vec<Member>),
    Object(Vec<Member>),
}

/// In an array, its key is its place from 1.
pub(super) struct Member {
    pub(super) line: usize,
    pub(super) key: SmolStr,
    pub(super) value: Node,
}

impl Node {
    pub(super) fn members(&self) -> &[Member] {
        match self {
            Self::Array(members) | Self::Object(members) => members,
            _ => &[],
        }
    }

    /// At any depth.
    pub(super) fn has_key(&self, key: &str) -> bool {
        self.members().iter().any(|own| is_same(&own.key, key) || own.value.has_key(key))
    }
}

impl Member {
    pub(super) fn text(&self) -> Option<&str> {
        if let Node::Text(text) = &self.value { Some(text) } else { None }
    }

    pub(super) fn entry(&self) -> Entry {
        match &self.value {
            Node::Text(text) | Node::Number(text) => Entry::new(self.line, text),
            _ => Entry::new(self.line, "…").left_out("not a string"),
        }
    }
}

/// One literal is given as it is. Several with names are an object, and several without an array.
pub(super) fn literals(text: &str) -> Result<Option<Node>, SetupError> {
    if !text.contains(['[', '{']) {
        return Ok(None);
    }
    // Python's comments become JavaScript's. In a string, neither is part of a word.
    let text = &format!(" {text}").replace(" #", " //").replace("\n#", "\n//");
    let source = Source { text, ends: text.match_indices('\n').map(|(at, _)| at).collect() };
    let (mut found, mut rest, mut is_program) = (Vec::<Member>::new(), text.trim_start(), false);
    while !rest.is_empty() {
        let line = rest.lines().next().unwrap_or_default();
        let opening = match line {
            _ if line.starts_with("/*") => {
                rest = rest.split_once("*/").map_or("", |(_, after)| after.trim_start());
                continue;
            }
            _ if line.starts_with("//") || line.starts_with("```") => None,
            _ if !is_program && line.starts_with(['[', '{']) => Some(("", rest)),
            _ => {
                is_program = true;
                declaration(line, rest)
            }
        };
        if let Some((name, literal)) = opening {
            let start = text.len() - literal.len();
            let (value, length) = source.parse(start)?;
            found.push(Member { line: source.line(start), key: name.into(), value });
            rest = &literal[length..];
            let next = rest.trim_start_matches(|c: char| c.is_whitespace() || ")\\".contains(c));
            if next.starts_with(['+', '|']) || next.starts_with(".concat") {
                return Err(SetupError::new(format!(
                    "The array on line {} is joined to another. Put all the words in one.",
                    source.line(start)
                )));
            }
        }
        rest = rest.split_once('\n').map_or("", |(_, after)| after.trim_start());
    }
    Ok(match found.len() {
        0 | 1 => found.pop().map(|only| only.value),
        _ if found[0].key.is_empty() => Some(Node::Array(found)),
        _ => Some(Node::Object(found)),
    })
}

/// For `const WORDS: string[] = [`, the name and the text from its bracket on. The `line` begins `rest`.
fn declaration<'a>(line: &'a str, rest: &'a str) -> Option<(&'a str, &'a str)> {
    let left = match line.split_once('=') {
        _ if line.starts_with("export default") => "export default",
        Some((left, _)) if !left.contains([',', '"', '\'']) => left,
        _ => return None,
    };
    let after = &rest[left.len()..];
    let mut signs =
        after.char_indices().take(LONGEST_CALL).filter(|(_, c)| "[{\"');>".contains(*c));
    let (bracket, _) = signs.next().filter(|(_, sign)| "[{".contains(*sign))?;
    let name = left.split([':', '+']).next()?.split_whitespace().next_back()?;
    Some((name, &after[bracket..]))
}

struct Source<'a> {
    text: &'a str,
    /// Where each line ends.
    ends: Vec<usize>,
}

impl Source<'_> {
    fn line(&self, at: usize) -> usize {
        self.ends.partition_point(|&end| end < at) + 1
    }

    /// The literal that begins at `start`, and its length.
    fn parse(&self, start: usize) -> Result<(Node, usize), SetupError> {
        let broken = |error: ParseError| {
            let (line, cause) = (self.line(start + error.range().start), error.kind());
            SetupError::new(format!(
                "The list cannot be read as JSON or an array. Line {line}: {cause}."
            ))
        };
        let rest = &self.text[start..];
        let (mut scanner, mut depth, mut has_keys) =
            (Scanner::new(rest, &ScannerOptions::default()), 0, false);
        while let Some(token) = scanner.scan().map_err(broken)? {
            match token {
                Token::OpenBrace | Token::OpenBracket => depth += 1,
                Token::CloseBrace | Token::CloseBracket => depth -= 1,
                Token::Colon => has_keys = true,
                _ => {}
            }
            if depth == 0 {
                break;
            }
        }
        let literal = &rest[..scanner.token_end()];
        // Java and C write an array in braces.
        let array = literal.strip_prefix('{').and_then(|inner| inner.strip_suffix('}'));
        let array = array.filter(|_| !has_keys).map(|inner| format!("[{inner}]"));
        let parsed = parse_to_ast(
            array.as_deref().unwrap_or(literal),
            &CollectOptions::default(),
            &ParseOptions::default(),
        );
        let value = parsed.map_err(broken)?.value;
        Ok((value.map_or(Node::Constant, |value| self.node(&value, start)), literal.len()))
    }

    fn node(&self, value: &Value, start: usize) -> Node {
        let member = |key, value: &Value| Member {
            line: self.line(start + value.start()),
            key,
            value: self.node(value, start),
        };
        match value {
            Value::StringLit(text) => Node::Text(text.value.as_ref().into()),
            Value::NumberLit(number) => Node::Number(number.value.into()),
            Value::Array(array) => Node::Array(
                (1..)
                    .zip(&array.elements)
                    .map(|(place, item): (usize, _)| member(place.to_smolstr(), item))
                    .collect(),
            ),
            Value::Object(object) => Node::Object(
                object
                    .properties
                    .iter()
                    .map(|own| member(own.name.as_str().into(), &own.value))
                    .collect(),
            ),
            Value::BooleanLit(_) | Value::NullKeyword(_) => Node::Constant,
        }
    }
}
