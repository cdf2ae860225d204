//! Measures the word games' solvers: bulk scoring, the exact solver, the time a hint takes, and the levels.

mod hints;
mod scoring;
mod tournament;

use std::error::Error;

use cpu_time::ThreadTime;
use parlour::bots::wordle::Solver;
use parlour::words::WordList;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["scoring"] => scoring::run(&WordList::wordle_answers(), &WordList::wordle_guesses()),
        ["scoring", answers, guesses] => scoring::run(&read(answers)?, &read(guesses)?),
        ["solve", answers, guesses] => solve(answers, guesses, None),
        ["solve", answers, guesses, opener] => solve(answers, guesses, Some(opener)),
        ["hints"] => hints::run(),
        ["tournament"] => tournament::run(),
        _ => Err(
            "usage: scoring [ANSWERS GUESSES] | solve ANSWERS GUESSES [OPENER] | hints | tournament"
                .into(),
        ),
    }
}

/// Times all that `parlour solve wordle` does: reading the lists, searching and replaying.
fn solve(answers: &str, guesses: &str, opener: Option<&str>) -> Outcome {
    for (mode, hard) in [("normal", false), ("hard mode", true)] {
        let start = ThreadTime::now();
        let mut solver = Solver::new(&read(answers)?, &read(guesses)?);
        if let Some(opener) = opener {
            solver = solver.opener(opener.parse()?);
        }
        let solved = solver.hard_mode(hard).solve(|_| ());
        print!("{mode:10} {:5.2} s, ", start.elapsed().as_secs_f64());
        match solved {
            Ok(plan) => println!("{}, total {}", plan.opener(), plan.total()),
            Err(cause) => println!("{cause}"),
        }
    }
    Ok(())
}

fn read(path: &str) -> Outcome<WordList> {
    Ok(std::fs::read_to_string(path).map_err(|cause| format!("{path}: {cause}"))?.parse()?)
}
