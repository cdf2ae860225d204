//! Why a scenario failed: the cause, and what was expected beside what happened.

use maud::{Markup, html};

use super::figure::picture;
use crate::difference::{Stretch, stretches};
use crate::evidence::Failure;

pub(super) fn explanation(failure: &Failure) -> Markup {
    let side = |title: &str, content: Markup| html! { figure { figcaption { (title) } (content) } };
    let [wanted, got] = failure.titles();
    let mut cells = failure.actual.iter().flat_map(|board| board.rows.iter().flatten());
    html! {
        pre.cause { (failure.message) }
        div.sides {
            @if let Some(expected) = &failure.expected {
                (side(wanted, picture(expected)))
            } @else if let Some([expected, actual]) = failure.texts.as_deref() {
                @let stretches = stretches(expected, actual);
                (side(wanted, marked(&stretches, 0)))
                (side(got, marked(&stretches, 1)))
            }
            @if let Some(actual) = &failure.actual {
                (side(if failure.expected.is_some() { got } else { "The board" }, picture(actual)))
            }
        }
        @if cells.any(|cell| cell.changed) { p.note { "Here a ring marks what differs." } }
    }
}

/// One of the two texts, with a mark where it differs. White space that ends a mark is made visible.
fn marked(stretches: &[Stretch], side: usize) -> Markup {
    let visible = |text: &str| -> String {
        let blank = |c: char| match c {
            ' ' => "␣".to_owned(),
            '\n' => "↵\n".to_owned(),
            _ => format!("‹U+{:04X}›", u32::from(c)),
        };
        let (inner, start) = (text.trim(), text.len() - text.trim_start().len());
        let [before, after] = [&text[..start], &text[start + inner.len()..]];
        before
            .chars()
            .map(blank)
            .chain([inner.to_owned()])
            .chain(after.chars().map(blank))
            .collect()
    };
    html! {
        pre {
            @for stretch in stretches {
                @if stretch[0] == stretch[1] { (stretch[0]) } @else { mark.differs { (visible(&stretch[side])) } }
            }
        }
    }
}
