//! The rule book. Unless it is served, it is one HTML file that needs no network and no script.

use std::collections::BTreeSet;
use std::io::{self, Write};

use maud::{DOCTYPE, Markup, PreEscaped, html};
use parlour_html::BOARD_CSS;

use super::book::{Book, Feature, arrange};
use super::section::link;
use super::{chapter, cover};
use crate::glossary::{self, Glossary};
use crate::outcome::{Edition, Run, Totals};

/// What a served page links to as `book.css` and `book.js`, and any other holds.
pub const STYLE: [&str; 3] = [BOARD_CSS, include_str!("report.css"), include_str!("pictures.css")];
pub const SCRIPT: [&str; 3] =
    [include_str!("search.js"), include_str!("filter.js"), include_str!("address.js")];

/// Stands in for the page from the start of a run until its end.
pub(super) const UNFINISHED: &str = "<!DOCTYPE html><html lang=\"en\"><meta charset=\"utf-8\"><title>No report</title>\
    <h1>No report</h1><p>The latest run is under way, or stopped before its end.</p></html>\n";
pub(super) const OPENING: &str = concat!(
    r#"<!DOCTYPE html><html lang="en">(?:<meta charset="utf-8"><title>No report</title><h1>|"#,
    r#"<head>.*<link rel="icon" href="data:,"><title>[^<]*</title><style>(?s:.*)</style></head><body>"#,
    r##"(?:<a class="skip" href="#book">Skip to the rules|<nav aria-label="Contents">))"##,
);

/// Writes a scenario at a time, so that the page of a large run is never in memory whole.
pub(super) fn write(run: &Run<'_>, out: &mut impl Write) -> io::Result<()> {
    let book = arrange(run);
    write!(out, "{}<html lang=\"en\">{}<body>", DOCTYPE.0, head(run, &book).0)?;
    write!(out, "<a class=\"skip\" href=\"#book\">Skip to the rules</a>")?;
    write!(out, "{}{}", cover::cover(run, &book).0, navigation(&book).0)?;
    write!(out, "<main id=\"book\" tabindex=\"-1\">{}", filters(run).0)?;
    let mut numbers = 1..;
    for chapter in &book.children {
        let number = (!chapter.id.is_empty()).then(|| numbers.next()).flatten();
        chapter::write(run, chapter, number, out)?;
    }
    write!(out, "{}<a class=\"back\" href=\"#contents\">Contents</a></main>", glossary(run).0)?;
    match run.edition {
        Edition::Served => writeln!(out, "<script src=\"book.js\"></script></body></html>"),
        _ => writeln!(out, "<script>{}</script></body></html>", SCRIPT.concat()),
    }
}

fn head(run: &Run<'_>, book: &Book<'_>) -> Markup {
    html! {
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            link rel="icon" href="data:,";
            title { (book.title) }
            @match run.edition {
                Edition::Served => link rel="stylesheet" href="book.css";,
                _ => style { (PreEscaped(STYLE.concat())) },
            }
        }
    }
}

fn navigation(book: &Book<'_>) -> Markup {
    let entry = |feature: &Feature<'_>| {
        let failed = Totals::of(feature.outcomes).failed;
        html! { li { (link(feature)) @if failed > 0 { " " b.count { "✗ " (failed) } } } }
    };
    html! {
        nav aria-label="Contents" {
            details #contents open {
                summary { "Contents" }
                div {
                    @for chapter in &book.children {
                        @if !chapter.id.is_empty() { p { (link(chapter)) } }
                        ul { @for feature in &chapter.children { (entry(feature)) } }
                    }
                    p { a href="#steps" { "Glossary of steps" } }
                }
            }
        }
    }
}

/// Each control's name is its name in the address.
fn filters(run: &Run<'_>) -> Markup {
    let tags: BTreeSet<&str> = run
        .outcomes
        .iter()
        .flat_map(|outcome| outcome.case.tags())
        .map(|tag| tag.name.as_str())
        .collect();
    html! {
        form #filters hidden role="search" autocomplete="off" {
            input #search name="q" type="search" placeholder="Search" aria-label="Search";
            select #status name="status" aria-label="Status" {
                option value="" { "Any status" }
                option value="passed" { "Passed" }
                option value="failed" { "Failed" }
                option value="skipped" { "Skipped" }
            }
            select #tag name="tag" aria-label="Tag" {
                option value="" { "Any tag" }
                @for tag in tags { option { (tag) } }
            }
            label { input #unfold name="unfold" type="checkbox"; " Unfold all" }
            output #found {}
            p #notice role="status" {}
        }
    }
}

fn glossary(run: &Run<'_>) -> Markup {
    let documents = run.by_document().map(|outcomes| outcomes[0].case.document);
    let glossary = Glossary::new(run.catalog, run.shelf, documents);
    let folded = |title: &str, content: Markup| {
        html! { details.fine { summary { h3 { (title) } } (content) } }
    };
    html! {
        section #steps {
            h2 { small { "Appendix" } " " a href="#steps" { "Glossary of steps" } }
            div.prose { p { "These are all the steps that a scenario can use. " (glossary::NOTATION) } }
            @for entries in glossary.topics() {
                (folded(entries[0].topic, html! {
                    dl {
                        @for entry in entries {
                            div data-pattern=[(!entry.patterns.is_empty()).then(|| entry.patterns.join("|"))] {
                                dt { b { (entry.keyword) " " } (entry.expression) }
                                dd { (entry.help) }
                                @if !entry.example.is_empty() { dd { pre { (entry.example) } } }
                                @if !entry.phrases.is_empty() {
                                    dd { details.parts {
                                        summary { "Other wordings" }
                                        ol { @for phrase in &entry.phrases { li { (phrase) } } }
                                    } }
                                }
                            }
                        }
                    }
                }))
            }
            (folded("Options", html! {
                div.prose { p { (glossary::OPTIONS) } }
                dl {
                    @for (game, setting) in glossary::options(run.catalog) {
                        div { dt { b { (game.title) } " " (setting.key) } dd { (setting.description()) } }
                    }
                }
            }))
            (folded("Parameters", html! {
                dl {
                    @for kind in glossary.parameters() {
                        div { dt { "{" (kind.name) "}" } dd { (kind.help) } dd { pre { (kind.sample) } } }
                    }
                    @for (name, values) in glossary.names() { div { dt { "<" (name) ">" } dd { (values) } } }
                }
            }))
        }
    }
}
