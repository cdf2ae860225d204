//! What features, rules, scenarios and examples show alike: a link, tags, prose, and a fold.

use std::io::{self, Write};
use std::path::Path;

use maud::{Markup, html};
use parlour_engine::wording::counted;

use super::book::{FINE_PRINT, PICTURE, Part};
use super::markdown;
use crate::document::Section;
use crate::outcome::Outcome;

pub(super) fn link<Child>(part: &Part<'_, Child>) -> Markup {
    html! { a href={ "#" (part.id) } { (part.title) } }
}

/// The tags as a reader sees them. Those that lay the book out show in its layout.
pub(super) fn tags(section: &Section) -> Markup {
    let is_layout =
        |name: &str| [FINE_PRINT, PICTURE].iter().any(|tag| tag.eq_ignore_ascii_case(name));
    html! {
        @for tag in section.tags.iter().filter(|tag| !is_layout(&tag.name)) { " " span.tag { (tag.name) } }
    }
}

/// The tags as the filter reads them. A case has those of every element around it.
pub(super) fn data_tags(section: &Section) -> Option<String> {
    let names: Vec<&str> = section.tags.iter().map(|tag| tag.name.as_str()).collect();
    (!names.is_empty()).then(|| names.join(" "))
}

/// Markdown whose top heading is to be an `h{top}`.
pub(super) fn prose(text: &str, top: usize, folder: Option<&Path>) -> Markup {
    html! { @if !text.trim().is_empty() { div.prose { (markdown::render(text, top, folder)) } } }
}

/// Writes `element` with what `content` writes at its end, so that the whole need not be in memory.
pub(super) fn within<W: Write>(
    out: &mut W,
    element: Markup,
    content: impl FnOnce(&mut W) -> io::Result<()>,
) -> io::Result<()> {
    let (opening, end) = element.0.split_at(element.0.rfind("</").unwrap_or_default());
    out.write_all(opening.as_bytes())?;
    content(out)?;
    writeln!(out, "{end}")
}

/// The fold for these cases, under `heading`. A failure is never folded away.
pub(super) fn fold<'a>(
    heading: Markup,
    cases: impl IntoIterator<Item = &'a Outcome<'a>>,
) -> Markup {
    let failures: Vec<bool> = cases.into_iter().map(|case| case.failure.is_some()).collect();
    html! {
        details.fine open[failures.contains(&true)] {
            summary { (heading) " " small.size { "Fine print: " (counted(failures.len(), "scenario")) } }
        }
    }
}
