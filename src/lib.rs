//! A rules engine.
