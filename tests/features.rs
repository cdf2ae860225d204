//! Runs `features/` against the engine, and writes the rule book.

use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let report = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("rule-book");
    parlour::spec::Spec::new("features").report(report).test("features")
}
