//! The rules: four games, the matches that they are played in, and their computer players.
//!
//! Depend on `parlour`, which re-exports what is meant for you. The rest is for its front ends.
#![deny(missing_docs, missing_debug_implementations)]

pub mod bots;
mod catalog;
pub mod conformance;
mod engine;
pub mod games;
#[cfg(feature = "serde")]
mod serde_forms;
pub mod words;

pub use catalog::Catalog;
pub use engine::*;
