//! Finding the words in a list as people have it: with counts, columns, commas, flags or brackets.
//!
//! The core is too small for a CSV or JSON library, and only the strings are wanted.

use std::borrow::Cow;

const SEPARATORS: [char; 8] = [',', ';', '\t', '|', '、', '，', '،', '؛'];
/// What a header calls the column of words.
const HEADINGS: [&str; 6] = ["word", "words", "lemma", "term", "answer", "solution"];
/// A title may stand above the header.
const HEADER_WITHIN: usize = 5;
/// A lone line that is longer than this cannot be one phrase.
const LONGEST_PHRASE: usize = 64;

/// What should be a word, and the number of its line.
pub(crate) type Entry<'a> = (usize, Cow<'a, str>);

/// The entries of a list, each with the number of its line.
pub fn entries(text: &str) -> Vec<Entry<'_>> {
    let text = text.trim_start_matches('\u{feff}');
    if let Some(quote) = quote_of_literal(text) {
        return json_strings(text, quote);
    }
    let lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
    let lines: Vec<(usize, &str)> = lines.filter(|(_, line)| !line.trim().is_empty()).collect();
    let is_hunspell =
        lines.first().is_some_and(|(_, line)| is_number(line.trim())) && text.contains('/');
    let header = header(&lines);
    let mut entries = Vec::new();
    for (index, &(number, line)) in lines.iter().enumerate().skip(is_hunspell.into()) {
        let line = line.strip_prefix("- ").or(line.strip_prefix("* ")).unwrap_or(line);
        let mut add = |text| entries.push((number, Cow::Borrowed(text)));
        let is_run =
            lines.len() == 1 && line.chars().count() > LONGEST_PHRASE && !line.contains(SEPARATORS);
        match header {
            _ if is_hunspell => add(line.split(['/', '\t']).next().unwrap_or(line)),
            Some((at, _)) if index <= at => {}
            Some((_, Some(column))) => add(fields(line).nth(column).unwrap_or(line)),
            _ if line.starts_with('#') => add(line),
            _ if is_run => line.split_whitespace().for_each(add),
            // Beside a count, there is one word. Any other column tells of it.
            _ if has_number(line) => add(fields(line)
                .map(without_numbers)
                .find(|field| !field.is_empty())
                .unwrap_or(line)),
            _ => fields(line).filter(|field| !field.is_empty()).for_each(add),
        }
    }
    entries
}

/// The kind of quote, if the text is JSON or an array from a program: `WORDS = ['lemon', 'melon'];`
fn quote_of_literal(text: &str) -> Option<char> {
    let is_content =
        |line: &&str| !line.is_empty() && !line.starts_with("```") && !line.starts_with("//");
    let content = || text.lines().map(str::trim).filter(is_content);
    let first = content().next()?;
    let opening = first
        .split_once('=')
        .filter(|_| !first.starts_with(['[', '{']))
        .map_or(first, |(_, line)| line);
    let is_closed = content().next_back()?.trim_end_matches(';').ends_with([']', '}']);
    let quote = content().flat_map(str::chars).find(|c| ['"', '\''].contains(c));
    quote.filter(|_| is_closed && opening.trim_start().starts_with(['[', '{']))
}

/// The index of the header among the lines, and the column that it names for the words.
fn header(lines: &[(usize, &str)]) -> Option<(usize, Option<usize>)> {
    let is_heading =
        |field: &str| HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(field));
    let above_rows = lines.iter().take(HEADER_WITHIN.min(lines.len().saturating_sub(1)));
    above_rows.enumerate().find_map(|(at, &(_, line))| {
        let (columns, rest) = (fields(line).count(), &lines[at + 1..]);
        let is_table = columns > 1
            && rest.iter().take(HEADER_WITHIN).any(|row| fields(row.1).count() == columns);
        match fields(line).position(is_heading).filter(|_| is_table) {
            Some(column) => Some((at, Some(column))),
            None => {
                let has_columns = is_table || line.trim().contains(' ');
                let is_counted =
                    |row: &(usize, &str)| has_number(row.1) && !is_number(row.1.trim());
                (has_columns && !has_number(line) && rest.iter().all(is_counted))
                    .then_some((at, None))
            }
        }
    })
}

/// A line's columns, without their quotes.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let is_separator = move |c: char| {
        is_quoted ^= c == '"';
        !is_quoted && SEPARATORS.contains(&c)
    };
    line.split(is_separator).map(|field| field.trim().trim_matches('"'))
}

fn is_number(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| "0123456789.,:)%+-e".contains(c))
}

fn has_number(line: &str) -> bool {
    fields(line).flat_map(str::split_whitespace).any(is_number)
}

/// Without the rank before a word and the counts after it.
fn without_numbers(mut field: &str) -> &str {
    while let Some(last) = field.split_whitespace().next_back().filter(|last| is_number(last)) {
        field = field.trim_end().strip_suffix(last).unwrap_or_default();
    }
    let rank = field.split_once(' ').filter(|(first, _)| is_number(first));
    rank.map_or(field, |(_, rest)| rest).trim()
}

/// Every string that is a value, and the keys of an object that gives each word its count.
fn json_strings(text: &str, quote: char) -> Vec<Entry<'_>> {
    let (mut entries, mut rest, mut line, mut depth) = (Vec::new(), text, 1, 0);
    while let Some((before, after)) = rest.split_once(quote) {
        line += before.matches('\n').count();
        depth += before.matches(['[', '{']).count() as isize
            - before.matches([']', '}']).count() as isize;
        let mut is_escaped = false;
        let is_end = |c: char| {
            !std::mem::replace(&mut is_escaped, false) && {
                is_escaped = c == '\\';
                c == quote
            }
        };
        let (string, after) = after.split_once(is_end).unwrap_or((after, ""));
        let value = after.trim_start().strip_prefix(':').map(str::trim_start);
        if value.is_none_or(|value| depth == 1 && value.starts_with(|c: char| c.is_ascii_digit())) {
            entries.push((line, unescaped(string)));
        }
        rest = after;
    }
    entries
}

/// Only `\uXXXX` can stand for a letter. A string with any other escape is no word as it stands.
fn unescaped(string: &str) -> Cow<'_, str> {
    let mut parts = string.split("\\u");
    let mut units: Vec<u16> = parts.next().unwrap_or_default().encode_utf16().collect();
    for part in parts {
        let unit = part
            .split_at_checked(4)
            .and_then(|(hex, rest)| Some((u16::from_str_radix(hex, 16).ok()?, rest)));
        let Some((unit, rest)) = unit else { return string.into() };
        units.extend(std::iter::once(unit).chain(rest.encode_utf16()));
    }
    String::from_utf16_lossy(&units).into()
}
