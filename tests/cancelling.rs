//! Every search can be stopped.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use parlour::bots::wordle::{SolveError, Solver};
use parlour::words::WordList;
use parlour::{AnyMatch, Catalog, Level, Settings, cancel};

/// Three discs that no game reaches, and so no book holds.
fn outside_the_book() -> Box<dyn AnyMatch> {
    Catalog::standard().load(include_str!("fixtures/save-1-unreachable.txt")).unwrap()
}

/// True from the time that it has been asked so often.
fn after(times: usize) -> impl Fn() -> bool + Send + Sync {
    let asked = Arc::new(AtomicUsize::new(0));
    move || asked.fetch_add(1, Relaxed) >= times
}

#[test]
fn a_search_that_is_cancelled_midway_gives_no_hint_and_makes_no_move() {
    let start = |game, settings: Settings| Catalog::standard().start(game, &settings).unwrap();
    let mut wordle = start("wordle", Settings::new().secret("sight"));
    wordle.play("fuzzy").unwrap();
    let mut gomoku = start(
        "tic-tac-toe",
        Settings::new().set("width", "15").set("height", "15").set("line", "5"),
    );
    gomoku.play("h8").unwrap();
    for mut game in [outside_the_book(), wordle, gomoku] {
        let before = game.view().screen;
        assert_eq!(cancel::when(after(3), || game.hint()), None, "{before:?}");
        drop(cancel::when(after(3), || game.play_computer(Level::Perfect)));
        assert_eq!(game.view().screen, before);
    }
}

#[test]
fn a_stopped_solver_gives_a_plan_that_wins_and_a_true_lower_bound() {
    let all = WordList::wordle_answers();
    let some: Vec<_> = all.words().iter().step_by(2).map(|word| word.as_str()).collect();
    let answers: WordList = some.join("\n").parse().unwrap();
    let solver = Solver::new(&answers, &"fuzzy".parse().unwrap()).opener("fuzzy".parse().unwrap());
    let best = solver.solve(|_| ()).unwrap().total();
    let mut unproved = 0;
    for share in [0.0, 0.1, 0.5] {
        let stop = AtomicBool::new(share == 0.0);
        let plan = solver.solve_until(&stop, |done| _ = stop.fetch_or(done > share, Relaxed));
        let plan = plan.unwrap();
        assert!(plan.is_cut_short() && (plan.lower_bound()..=plan.total()).contains(&best));
        unproved += usize::from(plan.lower_bound() < plan.total());
    }
    assert_ne!(unproved, 0);
    assert_eq!(cancel::when(after(3), || solver.solve(|_| ())).unwrap_err(), SolveError::Stopped);
}

#[test]
fn a_stopped_proof_gives_a_plan_and_does_not_call_its_opener_best() {
    let all = WordList::wordle_answers();
    // Stopped at once, the one plan of a long list has no proof yet.
    for (step, share) in [(1, 0.0), (8, 0.5)] {
        let some: Vec<_> = all.words().iter().step_by(step).map(|word| word.as_str()).collect();
        let answers: WordList = some.join("\n").parse().unwrap();
        let solver = Solver::new(&answers, &answers).hard_mode(true);
        let stop = AtomicBool::new(share == 0.0);
        let found = solver.best_openers(2, &stop, |done| _ = stop.fetch_or(done > share, Relaxed));
        let found = found.unwrap();
        assert!(found.plan.is_cut_short() && found.searched < found.all, "{:?}", found.best);
        assert_eq!(found.plan.lower_bound() < found.plan.total(), step == 1);
        assert_eq!(found.plan.games().len(), answers.words().len());
        assert_eq!(found.best[0], (found.plan.opener().clone(), found.plan.total()));
    }
}
