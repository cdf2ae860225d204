//! What each meaning looks like.

use parlour_engine::screen::Tone;
use parlour_room::Mood;
use ratatui::style::{Color, Style};

/// A set of colours. Each is from the 256 that terminals agree on, and reads on dark and light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Palette {
    /// Green and yellow tiles, red and yellow discs
    Standard,
    /// Orange and blue, with brackets as a second cue
    #[value(alias = "color-blind")]
    ColourBlind,
    /// No colour at all
    None,
}

const BLACK: u8 = 16;
const WHITE: u8 = 231;

impl Palette {
    pub(super) fn next(self) -> Self {
        match self {
            Self::Standard => Self::ColourBlind,
            Self::ColourBlind => Self::None,
            Self::None => Self::Standard,
        }
    }

    pub(super) fn has_colour(self) -> bool {
        self != Self::None
    }

    /// The colour of a piece, tile or key, and of the text on it.
    fn colours(self, tone: Tone) -> (u8, u8) {
        match (self, tone) {
            (Self::ColourBlind, Tone::First | Tone::Green) => (208, BLACK),
            (Self::ColourBlind, Tone::Second | Tone::Yellow) => (117, BLACK),
            (_, Tone::First) => (160, WHITE),
            (_, Tone::Second | Tone::Yellow) => (220, BLACK),
            (_, Tone::Green) => (28, WHITE),
            (_, Tone::Gray) => (239, 250),
            _ => (252, BLACK),
        }
    }

    fn colour(self, index: u8) -> Color {
        if self.has_colour() { Color::Indexed(index) } else { Color::Reset }
    }

    fn pen(self, index: u8) -> Style {
        Style::new().fg(self.colour(index))
    }

    /// Strokes in a tone's colour.
    pub(super) fn ink(self, tone: Tone) -> Style {
        self.pen(self.colours(tone).0)
    }

    /// Text on a patch of a tone's colour.
    pub(super) fn fill(self, tone: Tone) -> Style {
        let (patch, text) = self.colours(tone);
        match (self, tone) {
            (Self::None, Tone::Gray) => Style::new().dim(),
            (_, Tone::Gray) => self.pen(text).bg(self.colour(patch)),
            _ => self.pen(text).bg(self.colour(patch)).bold(),
        }
    }

    /// What stands on either side of a letter where its colour may not be enough.
    pub(super) fn cue(self, tone: Tone) -> (&'static str, &'static str) {
        match (self, tone) {
            (Self::Standard, _) => (" ", " "),
            (_, Tone::Green) => ("[", "]"),
            (_, Tone::Yellow) => ("(", ")"),
            (_, Tone::Gray) => ("-", "-"),
            _ => (" ", " "),
        }
    }

    /// The frame that discs drop into.
    pub(super) fn frame(self) -> Style {
        Style::new().bg(self.colour(if self == Self::Standard { 26 } else { 240 }))
    }

    /// An empty place in the frame.
    pub(super) fn hole(self) -> Style {
        self.pen(233)
    }

    /// The chosen item, and the bar at the top.
    pub(super) fn highlight(self) -> Style {
        match self {
            Self::None => Style::new().reversed().bold(),
            _ => self.pen(WHITE).bg(self.colour(61)).bold(),
        }
    }

    /// What is behind the winning line.
    pub(super) fn glow(self) -> Style {
        match self {
            Self::None => Style::new().reversed(),
            Self::Standard => Style::new().bg(self.colour(120)),
            Self::ColourBlind => Style::new().bg(self.colour(WHITE)),
        }
    }

    /// Lines and labels that should not draw the eye.
    pub(super) fn faint(self) -> Style {
        self.pen(244)
    }

    pub(super) fn accent(self) -> Style {
        self.pen(105).bold()
    }

    pub(super) fn notice(self, mood: Mood) -> Style {
        match (self, mood) {
            (_, Mood::Plain) => Style::new(),
            (Self::Standard, Mood::Good) => self.pen(35).bold(),
            (Self::Standard, Mood::Problem) => self.pen(203).bold(),
            (_, Mood::Good) => self.pen(33).bold(),
            (_, Mood::Problem) => self.pen(208).bold(),
        }
    }

    /// The colour of the title's `letter`th letter.
    pub(super) fn rainbow(self, letter: usize) -> Style {
        const RAINBOW: [u8; 7] = [203, 208, 178, 35, 38, 69, 170];
        self.pen(RAINBOW[letter % RAINBOW.len()]).bold()
    }

    /// A share grid in this palette's colours.
    pub(super) fn share(self, grid: &str) -> String {
        match self {
            Self::ColourBlind => grid.replace('🟩', "🟧").replace('🟨', "🟦"),
            _ => grid.to_owned(),
        }
    }
}
