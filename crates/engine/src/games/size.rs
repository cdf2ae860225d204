//! How large a board is, and the options that say so.

use crate::engine::setting::{Kind, Setting};
use crate::engine::{Settings, SetupError};

/// One less than the bits of a line, so that four lines side by side in a word do not touch.
const LONGEST_SIDE: usize = 15;
const SIDE: Kind = Kind::Number { min: 3, max: LONGEST_SIDE };

/// The options `width`, `height` and `line`, with a game's defaults.
pub(super) const fn settings([width, height, line]: [&'static str; 3]) -> [Setting; 3] {
    [
        Setting::new("width", "Width", SIDE).with_help("How many columns").with_default(width),
        Setting::new("height", "Height", SIDE).with_help("How many rows").with_default(height),
        Setting::new("line", "In a row", SIDE)
            .with_help("How many in a row win")
            .with_default(line),
    ]
}

pub(super) const EXACT: Setting =
    Setting::new("exact", "Exact line", Kind::Flag).with_help("A longer line does not win");

/// A board's width and height, and how many in a row win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// How many columns.
    pub width: usize,
    /// How many rows.
    pub height: usize,
    /// How many in a row win.
    pub line: usize,
    /// Whether the board has room for a longer line, and that does not win.
    pub is_exact: bool,
}

impl Size {
    pub(super) fn read(settings: &Settings, described: &[Setting; 3]) -> Result<Self, SetupError> {
        let [width, height, line] = described.map(|setting| settings.read::<usize>(&setting));
        let (width, height, line) = (width?, height?, line?);
        if line > width.max(height) {
            return Err(described[2].refusal(format_args!(
                "{line} in a row do not fit on a board of {width} by {height}. \
                 Choose a shorter line or a larger board."
            )));
        }
        Ok(Self {
            width,
            height,
            line,
            is_exact: settings.read(&EXACT)? && line < width.max(height),
        })
    }

    /// Whether the settings leave the size as it usually is.
    pub(super) fn is_usual(
        settings: &Settings,
        described: &[Setting; 3],
    ) -> Result<bool, SetupError> {
        let is_given = described.iter().chain([&EXACT]).any(|setting| settings.has(setting.key));
        Ok(!is_given
            || Self::read(settings, described)? == Self::read(&Settings::new(), described)?)
    }

    /// Refuses another size, for a type whose bitboards hold only the usual one.
    pub(super) fn check_usual(
        settings: &Settings,
        described: &[Setting; 3],
    ) -> Result<(), SetupError> {
        let message = "This type holds only the usual board. For another size or an exact line, start the game \
                       from a Catalog, or as an AnySize of this type.";
        Self::is_usual(settings, described)?.then_some(()).ok_or_else(|| SetupError::new(message))
    }

    /// The width times the height.
    #[inline]
    pub fn cells(self) -> usize {
        self.width * self.height
    }
}
