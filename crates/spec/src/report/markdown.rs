//! Prose as HTML. What a writer types stays text: no markup of theirs reaches
//! the page, and the page loads nothing.

use std::path::Path;

use maud::{Markup, PreEscaped};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::images::embedded;

/// Renders Markdown whose top heading is to be an `h{top}`, with its images from `folder`.
pub(super) fn render(prose: &str, top: usize, folder: Option<&Path>) -> Markup {
    let deeper = |level: HeadingLevel| {
        HeadingLevel::try_from(level as usize + top - 1).unwrap_or(HeadingLevel::H6)
    };
    let text = dedent(prose);
    let (mut linked, mut unshown) = (false, Vec::new());
    let events = Parser::new_ext(&text, Options::ENABLE_TABLES).filter_map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        Event::Start(Tag::HtmlBlock) => Some(Event::Start(Tag::Paragraph)),
        Event::End(TagEnd::HtmlBlock) => Some(Event::End(TagEnd::Paragraph)),
        Event::Start(Tag::Image { link_type, dest_url, title, id }) => {
            let found = embedded(folder, &dest_url);
            unshown.push(
                found.as_ref().err().map(|cause| format!(" ({dest_url} is not shown: {cause})")),
            );
            found
                .ok()
                .map(|url| Event::Start(Tag::Image { link_type, dest_url: url.into(), title, id }))
        }
        Event::End(TagEnd::Image) => {
            Some(unshown.pop()?.map_or(event, |note| Event::Text(note.into())))
        }
        Event::Start(Tag::Link { ref dest_url, .. }) => {
            linked = ["https://", "http://", "#"].iter().any(|start| dest_url.starts_with(start));
            linked.then_some(event)
        }
        Event::End(TagEnd::Link) => linked.then_some(event),
        Event::Start(Tag::Heading { level, id, classes, attrs }) => {
            Some(Event::Start(Tag::Heading { level: deeper(level), id, classes, attrs }))
        }
        Event::End(TagEnd::Heading(level)) => Some(Event::End(TagEnd::Heading(deeper(level)))),
        event => Some(event),
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    PreEscaped(html)
}

/// Removes the indentation that every line has, which Markdown would take for code.
fn dedent(prose: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let written = prose.lines().filter(|line| !line.trim().is_empty());
    let margin = written.map(indent).min().unwrap_or_default();
    prose.lines().map(|line| line.get(margin..).unwrap_or_default()).collect::<Vec<_>>().join("\n")
}

/// A README's opening `# Title`, if it has one, and the rest.
pub(super) fn split_title(readme: &str) -> (Option<&str>, &str) {
    let (first, rest) = readme.trim_start().split_once('\n').unwrap_or((readme.trim(), ""));
    first.strip_prefix("# ").map_or((None, readme), |title| (Some(title.trim()), rest))
}
