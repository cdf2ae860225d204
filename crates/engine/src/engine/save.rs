//! The save format: a version, the setup and the moves, a line each, then a checksum.
//!
//! ```text
//! parlour save 1
//! game wordle
//! seed 7
//! first 0
//! person 0 Jim
//! option secret crane
//! milliseconds 12000
//! move eerie
//! checksum 0a1b2c3d
//! ```
//!
//! Among the moves, `resigned` and a seat stand where a player resigned, and `rolls` where the next
//! rolls were given. `opening-rolls` has those that were given before the start.
//!
//! Values are percent-encoded, so a save is ASCII and no editor's line ends or
//! trimming change it. The checksum is the CRC-32 of the lines above it. It
//! catches accidents and casual edits; it is no signature.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::settings::First;
use super::wording::quoted;
use super::{Player, Seat, Settings};

const HEADER: &str = "parlour save ";
const VERSION: u32 = 1;
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'%');
/// Room for the largest word lists, escaped.
const LARGEST: usize = 128 << 20;

/// Why a save could not be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LoadError {
    /// The text does not begin as a save does.
    NotASave,
    /// A later release wrote it, in this format version.
    Newer(u32),
    /// Its end is missing.
    Truncated,
    /// It no longer matches its checksum.
    Edited,
    /// It is a save of this game, which was not the one asked for or is not in the catalog.
    OtherGame(String),
    /// It is whole, but describes no legal match, for this reason.
    Invalid(String),
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotASave => write!(f, "This is not a save: a save begins \"{HEADER}{VERSION}\"."),
            Self::Newer(version) => write!(
                f,
                "This save is in format {version}, newer than this release reads. Upgrade parlour."
            ),
            Self::Truncated => write!(f, "This save is truncated: its last line is missing."),
            Self::Edited => write!(f, "This save was edited or damaged: its checksum is wrong."),
            Self::OtherGame(game) => write!(f, "This save is of another game, {}.", quoted(game)),
            Self::Invalid(cause) => write!(f, "This save is invalid. {cause}"),
        }
    }
}

impl std::error::Error for LoadError {}

/// A save that has been read, but not yet replayed.
#[expect(missing_debug_implementations, reason = "its moves can spell the secret")]
pub struct Save {
    /// The game's name.
    pub game: String,
    pub(crate) settings: Settings,
    pub(super) elapsed: Duration,
    /// What happened, in order.
    pub log: Vec<Entry>,
}

/// One thing that happened in a match.
#[derive(Clone)]
#[expect(missing_debug_implementations, reason = "it can be a sealed move")]
pub enum Entry {
    /// A move, as it would be typed.
    Move(String),
    /// This seat gave up.
    Resigned(Seat),
    /// The next rolls were given.
    Rolls(Vec<usize>),
}

impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = vec![format!("{HEADER}{VERSION}"), format!("game {}", escape(&self.game))];
        lines.extend(self.settings.seed.map(|seed| format!("seed {seed}")));
        lines.push(match self.settings.first {
            First::Seat(seat) => format!("first {}", seat.index()),
            First::Random => "first random".to_owned(),
        });
        lines.extend(self.settings.players.iter().map(|(seat, player)| match player.level() {
            Some(level) => format!("computer {} {level}", seat.index()),
            None => format!("person {} {}", seat.index(), escape(player.name())),
        }));
        for (key, value) in &self.settings.options {
            lines.push(format!("option {} {}", escape(key), escape(&value.to_string())));
        }
        lines.push(format!("milliseconds {}", self.elapsed.as_millis()));
        let listed = |rolls: &[usize]| Vec::from_iter(rolls.iter().map(usize::to_string)).join(",");
        if !self.settings.rolls.is_empty() {
            lines.push(format!("opening-rolls {}", listed(&self.settings.rolls)));
        }
        lines.extend(self.log.iter().map(|entry| match entry {
            Entry::Move(text) => format!("move {}", escape(text)),
            Entry::Resigned(seat) => format!("resigned {}", seat.index()),
            Entry::Rolls(rolls) => format!("rolls {}", listed(rolls)),
        }));
        let lines: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
        writeln!(f, "{}\nchecksum {}", lines.join("\n"), checksum(&lines))
    }
}

impl FromStr for Save {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Self, LoadError> {
        if text.len() > LARGEST {
            return Err(LoadError::Invalid(format!("It is over {} MiB.", LARGEST >> 20)));
        }
        let lines = text.trim_start_matches('\u{feff}').split(['\r', '\n']).map(str::trim);
        let mut lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
        let version = lines.first().and_then(|line| line.strip_prefix(HEADER)?.parse().ok());
        match version {
            Some(VERSION) => {}
            Some(newer @ 2..) => return Err(LoadError::Newer(newer)),
            _ => return Err(LoadError::NotASave),
        }
        let sum = lines.iter().find_map(|line| line.strip_prefix("checksum "));
        let sum = sum.filter(|sum| sum.len() >= 8).ok_or(LoadError::Truncated)?;
        lines.pop();
        if sum != checksum(&lines) {
            return Err(LoadError::Edited);
        }
        let empty = Self {
            game: String::new(),
            settings: Settings { is_saved: true, ..Settings::new() },
            elapsed: Duration::ZERO,
            log: Vec::new(),
        };
        (1..).zip(lines).skip(1).try_fold(empty, |save, (number, line)| {
            let unreadable = || LoadError::Invalid(format!("Line {number} cannot be read."));
            save.with_line(line).ok_or_else(unreadable)
        })
    }
}

impl Save {
    /// The options that the match was set up with, and its secret.
    pub fn options(&self) -> impl Iterator<Item = (&str, String)> {
        self.settings.options.iter().map(|(key, value)| (key.as_str(), value.to_string()))
    }

    /// Who went first, unless that was left to a toss.
    pub fn first(&self) -> Option<Seat> {
        match self.settings.first {
            First::Seat(seat) => Some(seat),
            First::Random => None,
        }
    }

    /// What fixed everything that was left to chance.
    pub fn seed(&self) -> Option<u64> {
        self.settings.seed
    }

    /// The rolls that were given before the start.
    pub fn rolls(&self) -> &[usize] {
        &self.settings.rolls
    }

    /// The set-up, with a person in every seat.
    pub fn settings_for_people(&self) -> Settings {
        Settings { players: std::collections::BTreeMap::new(), ..self.settings.clone() }
    }

    fn with_line(mut self, line: &str) -> Option<Self> {
        let mut words = line.splitn(3, ' ').map(unescape);
        let (kind, first, second) = (words.next()?, words.next(), words.next());
        let (first, second) = (first.unwrap_or_default(), second.unwrap_or_default());
        let seat = || first.parse().ok().map(Seat::new);
        let rolls = || first.split(',').map(|roll| roll.parse().ok()).collect::<Option<Vec<_>>>();
        match kind.as_str() {
            "game" => self.game = first,
            "seed" => self.settings.seed = Some(first.parse().ok()?),
            "first" if first == "random" => self.settings.first = First::Random,
            "first" => self.settings.first = First::Seat(seat()?),
            "person" => self.settings = self.settings.player(seat()?, second),
            "computer" => {
                let computer = Player::computer(second.parse().ok()?);
                self.settings = self.settings.player(seat()?, computer);
            }
            "option" => self.settings = self.settings.set(&first, second),
            "milliseconds" => self.elapsed = Duration::from_millis(first.parse().ok()?),
            "opening-rolls" => self.settings.rolls = rolls()?,
            "move" => self.log.push(Entry::Move(first)),
            "resigned" => self.log.push(Entry::Resigned(seat()?)),
            "rolls" => self.log.push(Entry::Rolls(rolls()?)),
            _ => return None,
        }
        Some(self)
    }
}

fn checksum(lines: &[&str]) -> String {
    format!("{:08x}", crc32fast::hash(lines.join("\n").as_bytes()))
}

fn escape(value: &str) -> String {
    utf8_percent_encode(value, ESCAPED).to_string()
}

fn unescape(value: &str) -> String {
    percent_decode_str(value).decode_utf8_lossy().into_owned()
}
