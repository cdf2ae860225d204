//! The rule book: one HTML file that needs no network and no script.

use std::collections::BTreeSet;
use std::io::{self, Write};

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::book::{Book, Chapter, Feature, Part, arrange};
use super::{markdown, scenario};
use crate::engine::wording::counted;
use crate::html::BOARD_CSS;
use crate::spec::glossary::{self, Glossary};
use crate::spec::outcome::{Run, Totals};
use crate::spec::run::DRAWN;

/// How many failures the top of the page lists; the rest stand in their chapters.
const LISTED: usize = 200;

/// Writes a scenario at a time, so that the page of a large run is never in memory whole.
pub(super) fn write(run: &Run<'_>, out: &mut impl Write) -> io::Result<()> {
    let book = arrange(run);
    write!(out, "{}<html lang=\"en\">{}<body>", DOCTYPE.0, head(&book).0)?;
    write!(out, "{}<main>{}", navigation(&book).0, cover(run, &book).0)?;
    let mut numbers = 1..;
    for chapter in &book.children {
        let number = (!chapter.id.is_empty()).then(|| numbers.next()).flatten();
        write!(out, "<section class=\"chapter\">{}", chapter_heading(chapter, number).0)?;
        chapter.children.iter().try_for_each(|feature| write_feature(run, feature, out))?;
        writeln!(out, "</section>")?;
    }
    let script = include_str!("report.js");
    writeln!(out, "{}</main><script>{script}</script></body></html>", glossary(run).0)
}

fn write_feature(run: &Run<'_>, feature: &Feature<'_>, out: &mut impl Write) -> io::Result<()> {
    let document = feature.outcomes[0].case.document;
    let heading = html! {
        header id=(feature.id) {
            h3 {
                (link(feature))
                @for tag in &document.feature.tags { " " span.tag { (tag.name) } }
            }
            p.place { (document.path) }
            (markdown::render(feature.prose, 5))
        }
    };
    write!(out, "<section class=\"feature\">{}", heading.0)?;
    for rule in &feature.children {
        let heading = html! {
            @if let Some(section) = rule.outcomes[0].case.rule {
                header id=(rule.id) {
                    h4 {
                        small { (section.keyword) } " " (link(rule))
                        @for tag in &section.tags { " " span.tag { (tag.name) } }
                    }
                    (markdown::render(rule.prose, 6))
                }
            }
        };
        write!(out, "<section class=\"rule\">{}", heading.0)?;
        for scenario in &rule.children {
            write!(out, "{}<div class=\"cases\">", scenario::opening(scenario))?;
            for outcome in scenario.outcomes {
                write!(out, "{}", scenario::body(run, outcome).0)?;
            }
            writeln!(out, "</div></article>")?;
        }
        write!(out, "</section>")?;
    }
    write!(out, "</section>")
}

fn link<Child>(part: &Part<'_, Child>) -> Markup {
    html! { a href={ "#" (part.id) } { (part.title) } }
}

fn head(book: &Book<'_>) -> Markup {
    html! {
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            link rel="icon" href="data:,";
            title { (book.title) }
            style { (PreEscaped(BOARD_CSS)) (PreEscaped(include_str!("report.css"))) }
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
            details open {
                summary { "Contents" }
                @for chapter in &book.children {
                    @if !chapter.id.is_empty() { p { (link(chapter)) } }
                    ul { @for feature in &chapter.children { (entry(feature)) } }
                }
                p { a href="#steps" { "Glossary of steps" } }
            }
        }
    }
}

fn cover(run: &Run<'_>, book: &Book<'_>) -> Markup {
    let totals @ Totals { passed, failed, skipped } = Totals::of(&run.outcomes);
    let features = || book.children.iter().flat_map(|chapter| &chapter.children);
    let rules = || features().flat_map(|feature| &feature.children);
    let scenarios = rules().flat_map(|rule| &rule.children);
    let broken = scenarios.flat_map(|scenario| {
        scenario.outcomes.iter().filter_map(move |it| Some((scenario, it, it.failure.as_ref()?)))
    });
    let tags: BTreeSet<&str> =
        run.outcomes.iter().flat_map(|it| it.case.tags()).map(|tag| tag.name.as_str()).collect();
    let date = jiff::Timestamp::try_from(run.started).unwrap_or_default();
    let took = run.took().as_secs_f64();
    html! {
        header.cover {
            h1 { (book.title) }
            div class={ "totals " (totals.verdict().name()) } {
                strong {
                    span.mark {}
                    @if failed > 0 { (failed) " failed, " }
                    (passed) " passed"
                    @if skipped > 0 { ", " (skipped) " skipped" }
                }
                span {
                    (counted(run.outcomes.len(), "scenario")) " of "
                    (counted(rules().filter(|rule| !rule.id.is_empty()).count(), "rule")) " in "
                    (counted(features().count(), "feature")) ", run on "
                    (date.strftime("%-d %B %Y at %H:%M UTC")) " in " (format!("{took:.1}")) " s"
                    @if failed.max(passed) > DRAWN {
                        ". Boards are drawn for the first " (DRAWN) " passes and failures."
                    }
                }
            }
            @if failed > 0 {
                ol.failures {
                    @for (scenario, outcome, (line, failure)) in broken.take(LISTED) {
                        li {
                            a href={ "#" (scenario.id) } { (outcome.case.name()) } " "
                            span.place { (outcome.case.document.path) ":" (line) }
                            br; (failure.message.lines().next().unwrap_or_default())
                        }
                    }
                }
            }
            (markdown::render(book.prose, 1))
        }
        form #filters hidden role="search" {
            input #search type="search" placeholder="Search" aria-label="Search";
            select #status aria-label="Status" {
                option value="" { "Any status" }
                option value="passed" { "Passed" }
                option value="failed" { "Failed" }
                option value="skipped" { "Skipped" }
            }
            select #tag aria-label="Tag" {
                option value="" { "Any tag" }
                @for tag in tags { option { (tag) } }
            }
            output #found {}
        }
    }
}

fn chapter_heading(chapter: &Chapter<'_>, number: Option<usize>) -> Markup {
    html! {
        @if let Some(number) = number {
            header id=(chapter.id) {
                h2 { small { "Chapter " (number) } " " (link(chapter)) }
                (markdown::render(chapter.prose, 2))
            }
        }
    }
}

fn glossary(run: &Run<'_>) -> Markup {
    let examples = Glossary::with_examples_from(run.by_document().map(|it| it[0].case.document));
    html! {
        section #steps {
            h2 { small { "Appendix" } " " a href="#steps" { "Glossary of steps" } }
            p { "These are all the phrases that a scenario can use. " (glossary::NOTATION) }
            @for (title, definitions) in glossary::sections() {
                h3 { (title) }
                dl {
                    @for wordings in glossary::entries(definitions) {
                        div {
                            dt {
                                @for (index, it) in wordings.iter().enumerate() {
                                    @if index > 0 { br; }
                                    b { (format!("{:?} ", it.role)) } (it.written.phrase)
                                }
                            }
                            dd { (wordings[0].written.help) }
                            dd { pre { (examples.example(&wordings[0])) } }
                        }
                    }
                }
            }
            h3 { "Options" }
            p { (glossary::OPTIONS) }
            dl {
                @for (game, setting) in glossary::options(run.catalog) {
                    div { dt { b { (game.title) } " " (setting.key) } dd { (setting.description()) } }
                }
            }
            h3 { "Parameters" }
            dl {
                @for kind in glossary::parameters() {
                    div { dt { "{" (kind.name) "}" } dd { (kind.help) } dd { pre { (kind.sample) } } }
                }
            }
        }
    }
}
