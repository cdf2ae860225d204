//! The Wordle solver's plans, its errors, and its scoring.

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;

use parlour::bots::wordle::{SolveError, Solver, score_all};
use parlour::games::Wordle;
use parlour::words::{Word, WordList};
use parlour::{Dice, Game, Settings};

use super::{RHYMES, filtered, game, list, made_up};

#[test]
fn ruling_openers_out_leaves_those_that_are_best_when_each_is_solved() {
    let answers = filtered(&WordList::wordle_answers(), |word| word.ends_with('h'));
    let mut late_leaders = 0;
    for hard in [false, true] {
        let solver = Solver::new(&answers, &answers).hard_mode(hard);
        let solved = |opener: &Word| {
            Some((
                opener.clone(),
                solver.clone().opener(opener.clone()).solve(|_| ()).ok()?.total(),
            ))
        };
        let mut expected: Vec<_> = answers.words().iter().filter_map(solved).collect();
        expected.sort_by_key(|(_, total)| *total);
        for count in [1, 15] {
            let found = solver.best_openers(count, &AtomicBool::new(false), |_| ()).unwrap();
            assert_eq!(found.best, expected[..count.min(expected.len())]);
            assert_eq!((found.plan.opener().clone(), found.plan.total()), expected[0]);
            assert!(found.searched == found.all && !found.plan.is_cut_short());
        }
        late_leaders +=
            usize::from(!solver.solve(|_| ()).is_ok_and(|it| it.total() == expected[0].1));
    }
    assert_ne!(late_leaders, 0, "some best opener must be none of the promising ones");
}

#[test]
fn following_a_written_tree_wins_every_game_in_the_plans_total() {
    let answers = filtered(&WordList::wordle_answers(), |word| word.ends_with('h'));
    let plan = Solver::new(&answers, &answers).solve(|_| ()).unwrap();
    let tree = plan.to_string();
    let follow = |secret: &Word| {
        let mut game = game::<Wordle>(&Settings::new(), secret.as_str(), "");
        let mut lines = tree.lines();
        let mut guess = lines.next().unwrap();
        for depth in 1.. {
            let clue = game.play(game.parse(guess).unwrap()).unwrap();
            if clue.word() == secret {
                return depth;
            }
            let indent = "  ".repeat(depth);
            let start = format!("{indent}{} ", &clue.written()[6..]);
            let mut branch = lines.by_ref().take_while(|line| line.starts_with(&indent));
            guess = branch.find_map(|line| line.strip_prefix(&start)).unwrap();
        }
        unreachable!()
    };
    assert_eq!(answers.words().iter().map(follow).sum::<usize>(), plan.total());
}

#[test]
fn six_rhymes_can_be_found_one_by_one_but_not_seven() {
    let solver = |words: &str| Solver::new(&list(words), &list(words));
    let plan = solver(&RHYMES[12..]).solve(|_| ()).unwrap();
    assert_eq!((plan.total(), plan.distribution()), (21, vec![1; 6]));

    let seven = solver(&RHYMES[6..]);
    assert_eq!(seven.solve(|_| ()).unwrap_err(), SolveError::NoOpener);
    let error = seven.opener("fight".parse().unwrap()).solve(|_| ()).unwrap_err();
    assert!(error.to_string().contains("after the marks -GGGG, 6 answers fit"), "{error}");
}

#[test]
fn the_solver_refuses_what_it_cannot_use() {
    let solve = |answers: &WordList, opener: &str| {
        Solver::new(answers, &list("crane")).opener(opener.parse().unwrap()).solve(|_| ())
    };
    assert_eq!(solve(&list("cat"), "crane").unwrap_err(), SolveError::NoAnswers);
    let unknown = SolveError::UnknownOpener("zzzzz".parse().unwrap());
    assert_eq!(solve(&list("those"), "zzzzz").unwrap_err(), unknown);
    let many = made_up(21_000, ["abcdefghijklmnopqrstuvwxyz"; 5], &mut Dice::new(0));
    assert_eq!(solve(&many, "crane").unwrap_err(), SolveError::TooManyWords);
}

#[test]
fn a_plan_ends_each_game_on_its_answer_and_progress_only_rises() {
    let answers = filtered(&WordList::wordle_answers(), |word| word.starts_with("st"));
    let heard = Mutex::new(Vec::new());
    let solver = Solver::new(&answers, &list("crane"));
    let plan = solver.solve(|share| heard.lock().unwrap().push(share)).unwrap();
    assert!(plan.games().map(|game| game.last().unwrap().word()).eq(answers.words()));
    let heard = heard.into_inner().unwrap();
    assert!(heard.len() > 10 && heard.is_sorted() && heard.last() == Some(&1.0), "{heard:?}");

    #[cfg(feature = "threads")]
    assert!(solver.threads(3.try_into().unwrap()).solve(|_| ()).unwrap().games().eq(plan.games()));
}

#[test]
fn bulk_scoring_matches_letters_across_two_alphabets() {
    let mut rows = Vec::new();
    score_all(&list("bären cat жажда"), &list("baren hören ärger"), |guess, marks| {
        rows.push((guess.to_string(), marks.to_vec()));
    });
    let pattern = |digits| u8::from_str_radix(digits, 3).unwrap();
    let marks = ["20222", "00222", "01120"].map(pattern).to_vec();
    assert_eq!(rows, [("bären".to_owned(), marks), ("жажда".to_owned(), vec![0; 3])]);
}
