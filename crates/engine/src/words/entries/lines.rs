//! A list without columns: a word a line, with or without its count, or words between commas.

use super::{Entries, Entry, is_same, is_sure_heading, without_numbers};
use crate::engine::wording::quoted;
use crate::words::letters;

const SEPARATORS: [char; 8] = [',', ';', '\t', '|', '、', '，', '،', '؛'];
/// A lone line that is longer than this cannot be one phrase.
const LONGEST_PHRASE: usize = 64;

type Line<'a> = (usize, &'a str);

pub(super) fn read(text: &str, column: Option<&str>) -> Entries {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let (comments, lines): (Vec<Line>, Vec<Line>) =
        lines.partition(|(_, line)| line.starts_with('#'));
    let (form, mut all) = match lines[..] {
        [(number, line)]
            if !line.contains(SEPARATORS) && letters(line).count() > LONGEST_PHRASE =>
        {
            let words = line.split_whitespace().map(|word| Entry::new(number, word));
            ("words between spaces".to_owned(), words.collect())
        }
        _ if 2 * lines.iter().filter(|line| is_counted(line)).count() >= lines.len().max(1) => {
            with_counts(&lines)
        }
        _ => plain(&lines, column),
    };
    all.extend(comments.into_iter().map(|(number, line)| Entry::new(number, line)));
    Entries { form, all }
}

fn is_counted((_, line): &Line) -> bool {
    !line.contains(SEPARATORS) && without_numbers(line) != *line
}

/// Above the first count, a line of several words is a title or the header.
fn with_counts(lines: &[Line]) -> (String, Vec<Entry>) {
    let is_title = |line: &&Line| !is_counted(line) && line.1.contains(' ');
    let rows = lines.iter().skip_while(is_title);
    let all = rows.map(|&(number, line)| Entry::new(number, without_numbers(line)));
    ("words with their numbers".to_owned(), all.collect())
}

fn plain(lines: &[Line], column: Option<&str>) -> (String, Vec<Entry>) {
    let entries = |&(number, line): &Line| {
        let line = line.trim_start_matches("- ").trim_start_matches("* ");
        let cells = line.split(SEPARATORS).map(|cell| cell.trim().trim_matches('"'));
        cells
            .filter(|cell| !cell.is_empty())
            .map(|cell| Entry::new(number, cell))
            .collect::<Vec<_>>()
    };
    let mut all: Vec<Entry> = lines.iter().flat_map(entries).collect();
    if all.len() > lines.len() {
        return ("words between commas".to_owned(), all);
    }
    let Some((first, rest)) = all.split_first() else { return ("lines".to_owned(), all) };
    // A list that parlour has written is sorted, and may begin with "word" too.
    let is_in_order =
        || rest.iter().all(|entry| entry.text.to_lowercase() > first.text.to_lowercase());
    if column.is_some_and(|name| is_same(name, &first.text))
        || is_sure_heading(&first.text) && !is_in_order()
    {
        return (format!("a word a line, under the heading {}", quoted(&all.remove(0).text)), all);
    }
    ("a word a line".to_owned(), all)
}
