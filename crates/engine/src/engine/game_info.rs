//! How a game describes itself.

use std::ops::RangeInclusive;

use super::Seat;
use super::setting::{Kind, Setting, SettingList};

/// What a front end needs to know of a game before it starts.
///
/// ```
/// # use parlour_engine as parlour;
/// const NIM: parlour::GameInfo = parlour::GameInfo::new("nim", "Nim")
///     .with_marks(&["A", "B"])
///     .with_rules("Whoever takes the last stone wins.")
///     .with_undo();
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct GameInfo {
    /// The name in commands, JSON and saves: `connect-four`.
    pub name: &'static str,
    /// The name for people: `Connect Four`.
    pub title: &'static str,
    /// Each seat's mark, in seat order. Empty for a lone player.
    pub marks: &'static [&'static str],
    /// The fewest players of a match. The most is one for each mark.
    pub fewest_players: usize,
    /// How to play, in a few plain sentences.
    pub rules: &'static str,
    /// The keys of the [options](crate::Settings::set) that the game takes.
    pub options: &'static [&'static str],
    /// Whether moves can be taken back.
    pub undo: bool,
    /// The game in a few words, for a list of games.
    pub summary: &'static str,
    /// Who made the game, if that is known.
    pub authors: &'static [&'static str],
    #[cfg_attr(feature = "serde", serde(skip))]
    described: &'static [Setting],
    /// What the front ends show of a bundled game besides its board.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub presentation: Presentation,
}

/// What a bundled game asks the front ends to show of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Presentation {
    /// The time in play.
    pub clock: bool,
    /// A chart of its wins, by the number of guesses.
    pub chart: bool,
    /// The moves of a game that serves as its picture, and that game's secret.
    pub sample: (&'static str, Option<&'static str>),
}

impl Presentation {
    pub(crate) const PLAIN: Self = Self { clock: false, chart: false, sample: ("", None) };
}

impl GameInfo {
    /// A game for one player, with no options and no undo.
    pub const fn new(name: &'static str, title: &'static str) -> Self {
        Self {
            name,
            title,
            marks: &[],
            fewest_players: 1,
            rules: "",
            options: &[],
            undo: false,
            summary: "",
            authors: &[],
            described: &[],
            presentation: Presentation::PLAIN,
        }
    }

    /// Gives the game a seat for each mark.
    #[must_use]
    pub const fn with_marks(self, marks: &'static [&'static str]) -> Self {
        Self { marks, fewest_players: if marks.is_empty() { 1 } else { marks.len() }, ..self }
    }

    /// Lets each match have its own number of players, who take the first marks.
    ///
    /// # Panics
    /// Unless the marks have been given, and the range runs from 1 or more up to their number.
    #[must_use]
    pub const fn with_players(self, range: RangeInclusive<usize>) -> Self {
        let (fewest, most) = (*range.start(), *range.end());
        assert!(
            most == self.marks.len(),
            "call with_marks first, with a mark for each of the most players"
        );
        assert!(0 < fewest && fewest <= most, "a match has at least one player");
        Self { fewest_players: fewest, ..self }
    }

    /// Says how to play.
    #[must_use]
    pub const fn with_rules(self, rules: &'static str) -> Self {
        Self { rules, ..self }
    }

    /// Says what the game is, in a few words.
    #[must_use]
    pub const fn with_summary(self, summary: &'static str) -> Self {
        Self { summary, ..self }
    }

    /// Credits those who made the game.
    #[must_use]
    pub const fn with_authors(self, authors: &'static [&'static str]) -> Self {
        Self { authors, ..self }
    }

    /// [Describes](crate::setting) the options that the game takes. A match refuses any other.
    #[must_use]
    pub const fn with_settings<const N: usize>(self, list: &'static SettingList<N>) -> Self {
        Self { options: &list.keys, described: &list.settings, ..self }
    }

    pub(crate) const fn with_presentation(self, presentation: Presentation) -> Self {
        Self { presentation, ..self }
    }

    /// Lets players take moves back.
    #[must_use]
    pub const fn with_undo(self) -> Self {
        Self { undo: true, ..self }
    }

    /// The description of each of the [`options`](GameInfo::options).
    pub fn settings(&self) -> impl ExactSizeIterator<Item = Setting> + use<> {
        self.described.iter().copied()
    }

    /// The option that plays a day's game, if there is one.
    pub fn date_setting(&self) -> Option<Setting> {
        self.settings().find(|setting| setting.kind == Kind::Date)
    }

    /// How many players a match can have.
    pub fn players(&self) -> RangeInclusive<usize> {
        self.fewest_players..=self.seats().len()
    }

    /// The seats of its largest match, in order. [`AnyMatch::seats`](crate::AnyMatch::seats) has those of one match.
    pub fn seats(&self) -> impl ExactSizeIterator<Item = Seat> + use<> {
        (0..self.marks.len().max(1) as u8).map(Seat::new)
    }

    /// The seat that has this mark, in either letter case.
    pub fn seat(&self, mark: &str) -> Option<Seat> {
        let mut seats = self.seats().zip(self.marks);
        seats.find(|(_, own)| own.eq_ignore_ascii_case(mark.trim())).map(|(seat, _)| seat)
    }

    /// The mark of a seat, if it has one.
    pub fn mark(&self, seat: Seat) -> Option<&'static str> {
        self.marks.get(seat.index()).copied()
    }
}
