//! The stems of a `.dic` file, as hunspell(5) describes it.

use super::{Entries, Entry};

/// It begins with the number of its words, which a comment or more numbers can follow.
fn is_count(line: &str) -> bool {
    let numbers = line.split('#').next().unwrap_or_default().trim();
    !numbers.is_empty() && numbers.chars().all(|c| c.is_ascii_digit() || c.is_whitespace())
}

pub(super) fn is_dictionary(text: &str) -> bool {
    let mut lines = text.trim_start().lines();
    lines.next().is_some_and(is_count)
        && lines.any(|line| line.contains('/') || first_field(line).is_some())
}

pub(super) fn read(text: &str, is_no_word: impl Fn(&str) -> bool) -> Entries {
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).peekable();
    lines.next_if(|(_, line)| is_count(line));
    let entries = lines.filter(|(_, line)| !line.starts_with(['\t', '#']));
    let entry = |(number, line)| match stem_and_flags(line) {
        (stem, flags) if is_no_word(flags) => {
            Entry::new(number, stem).left_out("forbidden or only part of a word")
        }
        (stem, _) => Entry::new(number, stem),
    };
    let all = entries.map(entry).collect();
    Entries { form: "a Hunspell dictionary".to_owned(), all }
}

/// Where a space begins a morphological field, such as `po:noun`.
fn first_field(line: &str) -> Option<usize> {
    line.as_bytes().windows(4).position(|start| {
        matches!(start, [b' ', one, two, b':'] if one.is_ascii_alphabetic() && two.is_ascii_alphanumeric())
    })
}

/// Flags follow a slash, unless it is escaped. Fields follow a tab, or a space if they have a name.
fn stem_and_flags(line: &str) -> (&str, &str) {
    let fields = [line.find('\t'), first_field(line)].into_iter().flatten().min();
    let entry = &line[..fields.filter(|at| *at > 0).unwrap_or(line.len())];
    match entry.match_indices('/').find(|&(at, _)| at > 0 && !entry[..at].ends_with('\\')) {
        Some((at, _)) => (&entry[..at], entry[at + 1..].split(' ').next().unwrap_or_default()),
        None => (entry, ""),
    }
}
