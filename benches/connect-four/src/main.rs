//! Measures the Connect Four solver and players. Prints Markdown tables.

mod games;
mod sets;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const USAGE: &str =
    "Usage: connect-four-bench peer|threads|check FOLDER, or connect-four-bench games
FOLDER holds Pascal Pons's test sets, Test_L1_R1 to Test_L3_R1.";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["peer", folder] => sets::beside_peer(Path::new(folder)),
        ["threads", folder] => sets::two_threads(Path::new(folder)),
        ["check", folder] => sets::check_all(Path::new(folder)),
        ["games"] => games::tournament(),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    outcome
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
