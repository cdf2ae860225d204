//! What every front end shares, and the simplest of them: one game in plain lines.

pub mod command;
pub mod lines;
pub mod options;
pub mod plain;
pub mod policy;
