//! A chapter: how to play, a picture, and its features and rules, with their fine print folded.

use std::io::{self, Write};

use maud::{Markup, html};

use super::book::{Chapter, FINE_PRINT, Feature, PICTURE, Part, Rule};
use super::section::{data_tags, fold, link, prose, tags, within};
use super::{figure, scenario, strip};
use crate::document::{Section, Step};
use crate::outcome::Run;

/// The features in the book's own folder have no `number`, and no heading.
pub(super) fn write(
    run: &Run<'_>,
    chapter: &Chapter<'_>,
    number: Option<usize>,
    out: &mut impl Write,
) -> io::Result<()> {
    let is_fine = chapter.outcomes.iter().all(|outcome| outcome.case.has_tag(FINE_PRINT));
    let element = html! {
        section.chapter.small[is_fine] {
            @if let Some(number) = number {
                header id=(chapter.id) {
                    h2 { small { "Chapter " (number) } " " (link(chapter)) }
                    (prose(chapter.prose, 2, chapter.folder))
                    (picture(chapter))
                }
            }
        }
    };
    within(out, element, |out| {
        chapter.children.iter().try_for_each(|child| feature(run, child, out))
    })
}

pub(super) fn picture(chapter: &Chapter<'_>) -> Markup {
    let pictured = chapter.outcomes.iter().filter(|outcome| outcome.case.has_tag(PICTURE));
    pictured.filter(|outcome| outcome.failure.is_none()).find_map(figure::last).unwrap_or_default()
}

fn feature(run: &Run<'_>, feature: &Feature<'_>, out: &mut impl Write) -> io::Result<()> {
    let document = feature.outcomes[0].case.document;
    let section = &document.feature;
    let folds = section.has_tag(FINE_PRINT);
    let heading = html! { h3 { (title(feature, folds)) (tags(section)) } };
    let about = html! { p.place { (document.path) } (prose(feature.prose, 5, feature.folder)) (background(section, feature)) };
    let element = html! { section.feature id=(feature.id) data-path=(document.path) data-tags=[data_tags(section)] {} };
    within(out, element, |out| {
        headed(out, feature, folds, [heading, about], |out| {
            feature.children.iter().try_for_each(|child| rule(run, child, folds, out))
        })
    })
}

/// Nothing folds again if it `is_in_fold`.
fn rule(run: &Run<'_>, rule: &Rule<'_>, is_in_fold: bool, out: &mut impl Write) -> io::Result<()> {
    let Some(section) = rule.outcomes[0].case.rule else {
        return within(out, html! { section.rule {} }, |out| scenarios(run, rule, is_in_fold, out));
    };
    let folds = !is_in_fold && section.has_tag(FINE_PRINT);
    let heading =
        html! { h4 { small { (section.keyword) } " " (title(rule, folds)) (tags(section)) } };
    let about = html! { (prose(rule.prose, 6, rule.folder)) (background(section, rule)) };
    let element = html! { section.rule id=(rule.id) data-tags=[data_tags(section)] {} };
    within(out, element, |out| {
        headed(out, rule, folds, [heading, about], |out| {
            scenarios(run, rule, is_in_fold || folds, out)
        })
    })
}

/// A click on the title of a fold opens it, so that is no link.
fn title<Child>(part: &Part<'_, Child>, folds: bool) -> Markup {
    if folds {
        html! { (part.title) }
    } else {
        link(part)
    }
}

/// A part under its heading. If it `folds`, the heading is all that shows at first.
fn headed<Child, W: Write>(
    out: &mut W,
    part: &Part<'_, Child>,
    folds: bool,
    [heading, about]: [Markup; 2],
    content: impl FnOnce(&mut W) -> io::Result<()>,
) -> io::Result<()> {
    if !folds {
        write!(out, "<header>{}{}</header>", heading.0, about.0)?;
        return content(out);
    }
    within(out, fold(heading, part.outcomes), |out| {
        write!(out, "<header>{}</header>", about.0)?;
        content(out)
    })
}

/// A board that it sets up is drawn as the part's first scenario found it.
fn background<Child>(owner: &Section, part: &Part<'_, Child>) -> Markup {
    let first = &part.outcomes[0];
    let picture = |step: &Step| {
        let (_, own) =
            first.case.written_steps().zip(&first.steps).find(|(own, _)| own.line == step.line)?;
        let frame = own.frames.first().filter(|_| own.draws_the_board)?;
        figure::figure((frame, true), figure::numbering(first))
    };
    let item = |step: &Step| match picture(step) {
        Some(_) => strip::step_item(&step.bare(), None, None),
        None => strip::step_item(step, None, None),
    };
    html! {
        @if let Some(background) = owner.background() {
            div.background {
                h5 { small { (background.keyword) } " " (background.name) }
                (prose(&background.prose, 6, part.folder))
                ol { @for step in &background.steps { (item(step)) } }
                @for own in background.steps.iter().filter_map(picture) { (own) }
            }
        }
    }
}

/// The main scenarios, and then the fine print in one fold.
fn scenarios(
    run: &Run<'_>,
    rule: &Rule<'_>,
    is_in_fold: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let (fine, main): (Vec<_>, Vec<_>) = (rule.children.iter())
        .partition(|child| !is_in_fold && child.outcomes[0].case.scenario.has_tag(FINE_PRINT));
    main.iter().try_for_each(|child| scenario::write(run, child, is_in_fold, out))?;
    if fine.is_empty() {
        return Ok(());
    }
    within(out, fold(html! {}, fine.iter().flat_map(|child| child.outcomes)), |out| {
        fine.iter().try_for_each(|child| scenario::write(run, child, true, out))
    })
}
