#![doc = include_str!("../docs/embedding.md")]

pub mod bots;
#[cfg(feature = "sqlite")]
mod calendar;
mod catalog;
#[cfg(feature = "cli")]
pub mod cli;
pub mod conformance;
mod engine;
pub mod games;
#[cfg(any(feature = "spec", feature = "web"))]
mod html;
mod lines;
#[cfg(feature = "sqlite")]
#[cfg_attr(not(feature = "web"), allow(dead_code, reason = "each front end uses a part"))]
mod players;
#[cfg_attr(not(feature = "web"), allow(unused, reason = "each front end uses a part"))]
mod policy;
#[cfg(feature = "cli")]
mod protocol;
#[cfg(feature = "serde")]
mod serde_forms;
#[cfg(feature = "spec")]
pub mod spec;
pub mod terminal;
#[cfg(any(feature = "cli", feature = "spec"))]
mod text_file;
#[cfg(feature = "web")]
mod web;
pub mod words;

pub use catalog::Catalog;
pub use engine::{
    AnyMatch, Clock, Date, Dice, Event, Field, Game, GameInfo, Hint, Level, LoadError, Match,
    Player, Refusal, RefusalCode, Seat, Secret, Settings, SetupError, Status, Strategy, Variant,
    View, input, screen, setting,
};

/// Runs the code in the README as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// Compiles the code in the manual's page on steps.
#[cfg(all(doctest, feature = "spec"))]
#[doc = include_str!("../docs/own-steps.md")]
struct OwnSteps;
