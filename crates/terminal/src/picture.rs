//! Blocks of styled text that can be measured before they are drawn, so that the largest
//! picture that fits the window can be chosen.

use parlour_engine::wording::is_right_to_left;
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Lines, from the top, that start in the same column.
#[derive(Clone, Debug, Default)]
pub(super) struct Picture(pub(super) Vec<Line<'static>>);

pub(super) fn span(text: impl Into<String>, style: Style) -> Span<'static> {
    Span::styled(text.into(), style)
}

fn spaces(width: usize) -> Span<'static> {
    Span::raw(" ".repeat(width))
}

/// `text` in the middle of `width` columns, however wide its letters are.
pub(super) fn centred(text: &str, width: usize) -> String {
    let spare = width.saturating_sub(text.width());
    format!("{}{text}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2))
}

/// A line with each word of a right-to-left script turned round, since the face places every letter itself.
pub(super) fn in_reading_order(line: &str) -> String {
    let mut letters: Vec<&str> = line.graphemes(true).collect();
    letters.split_mut(|letter| !is_right_to_left(letter)).for_each(<[_]>::reverse);
    letters.concat()
}

impl Picture {
    pub(super) fn line(spans: impl IntoIterator<Item = Span<'static>>) -> Self {
        Self(vec![Line::from_iter(spans)])
    }

    pub(super) fn text(text: impl Into<String>, style: Style) -> Self {
        Self::line([span(text, style)])
    }

    pub(super) fn lines(lines: impl IntoIterator<Item = impl Into<String>>, style: Style) -> Self {
        Self::above(lines.into_iter().map(|line| Self::text(line, style)))
    }

    pub(super) fn gap(height: usize) -> Self {
        Self(vec![Line::default(); height])
    }

    /// `text` in lines of at most `width`, broken between words where it can be.
    pub(super) fn wrapped(text: &str, style: Style, width: usize) -> Self {
        let lines = textwrap::wrap(text.trim(), width);
        Self::lines(
            lines.iter().filter(|line| !line.is_empty()).map(|line| in_reading_order(line)),
            style,
        )
    }

    /// One under another, flush left.
    pub(super) fn above(parts: impl IntoIterator<Item = Self>) -> Self {
        Self(parts.into_iter().flat_map(|part| part.0).collect())
    }

    /// One under another, each in the middle.
    pub(super) fn stacked(parts: impl IntoIterator<Item = Self>) -> Self {
        let parts: Vec<_> = parts.into_iter().collect();
        let width = parts.iter().map(Self::width).max().unwrap_or(0);
        Self::above(parts.into_iter().map(|part| part.centred(width)))
    }

    /// Side by side, `gap` apart, each halfway down.
    pub(super) fn beside(parts: impl IntoIterator<Item = Self>, gap: usize) -> Self {
        let parts: Vec<_> = parts.into_iter().collect();
        let height = parts.iter().map(Self::height).max().unwrap_or(0);
        let mut whole = Self::gap(height);
        let mut start = 0;
        for part in parts {
            let (width, top) = (part.width(), (height - part.height()) / 2);
            for (line, own) in whole.0[top..].iter_mut().zip(part.0) {
                line.spans.push(spaces(start - line.width()));
                line.spans.extend(own.spans);
            }
            start += width + gap;
        }
        whole
    }

    /// Side by side, going on underneath where `width` runs out.
    pub(super) fn flowed(parts: impl IntoIterator<Item = Self>, gap: usize, width: usize) -> Self {
        Self::flowed_by(parts, gap, width, |row, part| row.into_iter().chain([part]).collect())
    }

    /// The same, where `order` puts a row so far and its next part from left to right.
    pub(super) fn flowed_by(
        parts: impl IntoIterator<Item = Self>,
        gap: usize,
        width: usize,
        order: impl Fn(Option<Self>, Self) -> Vec<Self>,
    ) -> Self {
        let mut rows: Vec<Self> = Vec::new();
        for part in parts {
            let row = rows.pop_if(|row| row.width() + gap + part.width() <= width);
            rows.push(Self::beside(order(row, part), gap));
        }
        Self::stacked(rows)
    }

    /// In the middle of at least `width` columns.
    pub(super) fn centred(mut self, width: usize) -> Self {
        let margin = width.saturating_sub(self.width()) / 2;
        for line in &mut self.0 {
            line.spans.insert(0, spaces(margin));
            line.spans.push(spaces(width.saturating_sub(line.width())));
        }
        self
    }

    /// Each line in the middle of `width` columns.
    pub(super) fn each_centred(self, width: usize) -> Self {
        Self::above(self.0.into_iter().map(|line| Self(vec![line]).centred(width)))
    }

    /// At least `height` lines high, so that what is around it stays put when it changes.
    pub(super) fn at_least(mut self, height: usize) -> Self {
        self.0.resize(self.height().max(height), Line::default());
        self
    }

    pub(super) fn width(&self) -> usize {
        self.0.iter().map(Line::width).max().unwrap_or(0)
    }

    pub(super) fn height(&self) -> usize {
        self.0.len()
    }

    pub(super) fn fits(&self, size: Size) -> bool {
        self.width() <= size.width.into() && self.height() <= size.height.into()
    }
}
