//! Runs `features/` against the engine, and writes the rule book.

use std::path::Path;
use std::process::ExitCode;

use parlour_spec::Spec;

fn main() -> ExitCode {
    // Cargo starts a test in its crate, and paths on the command line are from the repository's root.
    std::env::set_current_dir("../..").expect("this crate is two folders down");
    let report = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("rule-book");
    Spec::new("features").report(report).test("features")
}
