//! Runs Gherkin feature files against the engine, and writes their report.
//!
//! [`Spec`] runs them. [`GameWorld`] takes steps of your own, and is an ordinary `cucumber::World`,
//! so `GameWorld::run("features")` works too.

pub use parlour_spec::{GameWorld, Spec};
