//! Playing in a terminal.

mod command;
#[cfg(feature = "cli")]
pub(crate) mod full_screen;
pub(crate) mod plain;
#[cfg(feature = "sqlite")]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "the faces use the rest"))]
pub(crate) mod room;

pub use plain::play;
#[cfg(feature = "cli")]
pub(crate) use plain::play_watched;
