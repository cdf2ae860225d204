//! Measures the word games' solvers: bulk scoring, the time a hint takes, and the levels.

mod hints;
mod scoring;
mod tournament;

use std::error::Error;

use parlour::words::WordList;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["scoring"] => scoring::run(&WordList::wordle_answers(), &WordList::wordle_guesses()),
        ["scoring", answers, guesses] => scoring::run(&read(answers)?, &read(guesses)?),
        ["hints"] => hints::run(),
        ["tournament"] => tournament::run(),
        _ => Err("usage: scoring [ANSWERS GUESSES] | hints | tournament".into()),
    }
}

fn read(path: &str) -> Outcome<WordList> {
    Ok(std::fs::read_to_string(path).map_err(|cause| format!("{path}: {cause}"))?.parse()?)
}
