//! A menu's numbered choices.

use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::Controls;
use super::picture::{Picture, span};

/// The choices in a column, or else in as few lines as they take.
pub(super) fn picture(controls: &Controls, width: usize, column: bool) -> Picture {
    let (palette, labels) = (controls.palette, &controls.page.choices);
    let widest = labels.iter().map(|label| label.width()).max().filter(|_| column).unwrap_or(0);
    let choice = |(index, label): (usize, &String)| {
        let room = width.saturating_sub(6);
        let mut label = format!("{label}{}", " ".repeat(widest.saturating_sub(label.width())));
        while label.width() > room {
            label.pop();
        }
        // The tenth choice is on the key 0.
        let number = (index + 1) % 10;
        if index == controls.choice {
            return Picture::text(format!(" ▸ {number} {label} "), palette.highlight());
        }
        let number = span(format!("   {number} "), palette.accent());
        Picture::line([number, span(label + " ", Style::new())])
    };
    let all = labels.iter().enumerate().map(choice);
    if column { Picture::above(all) } else { Picture::flowed(all, 0, width) }
}
