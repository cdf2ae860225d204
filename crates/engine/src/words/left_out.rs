//! The entries of a list that are of no use, and why.

use crate::engine::wording::{ECHO, clipped};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    NotAWord,
    /// It has a letter that this language lacks.
    Foreign(&'static str),
    NotOfLength(usize),
    /// For a reason that the list's form gives.
    Other(&'static str),
}

/// For each fault, how many entries have it and the first of them.
#[derive(Clone, Debug, Default)]
pub(super) struct LeftOut(Vec<(Fault, usize, String)>);

impl LeftOut {
    pub(super) fn add(&mut self, fault: Fault, entry: &str) {
        match self.0.iter_mut().find(|(own, ..)| *own == fault) {
            Some((_, count, _)) => *count += 1,
            None => self.0.push((fault, 1, clipped(entry.trim(), ECHO))),
        }
    }

    pub(super) fn count(&self) -> usize {
        self.0.iter().map(|(_, count, _)| count).sum()
    }

    /// `skipped 3 entries: 2 not a word, such as "4711"; 1 not of 5 letters, such as "fig"`
    pub(super) fn note(&self) -> Option<String> {
        let reason = |(fault, count, example): &(Fault, usize, String)| {
            let why = match fault {
                Fault::NotAWord => "not a word".to_owned(),
                Fault::Foreign(language) => format!("not in the letters of {language}"),
                Fault::NotOfLength(length) => format!("not a word of {length} letters"),
                Fault::Other(reason) => (*reason).to_owned(),
            };
            let count = if self.0.len() > 1 { format!("{count} ") } else { String::new() };
            format!("{count}{why}, such as {}", crate::engine::wording::quoted(example))
        };
        let (count, reasons) =
            (self.count(), self.0.iter().map(reason).collect::<Vec<_>>().join("; "));
        (count > 0).then(|| {
            format!("skipped {count} {}: {reasons}", if count == 1 { "entry" } else { "entries" })
        })
    }
}
