//! Pons's test sets, solved with no book.
//!
//! Both solvers begin each pass over a set with an empty 64 MiB table whose
//! memory has been touched, and keep it from one position to the next. Parsing
//! is not timed, and every score is checked.

use std::path::Path;
use std::time::Instant;

use connect_four_ai as peer;
use parlour::Game;
use parlour::bots::connect_four::Solver;
use parlour::games::ConnectFour;

use crate::Outcome;

/// Each set's name, how many of its positions are timed, and in how many
/// passes. The fastest pass counts.
const SETS: [(&str, usize, usize); 6] = [
    ("Test_L3_R1", 1000, 9),
    ("Test_L2_R1", 1000, 9),
    ("Test_L2_R2", 1000, 1),
    ("Test_L1_R1", 1000, 5),
    ("Test_L1_R2", 100, 1),
    ("Test_L1_R3", 10, 1),
];
const HARDEST: (&str, usize) = ("Test_L1_R3", 50);

struct Case {
    moves: String,
    score: i32,
}

/// Means for one position.
#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    nodes: u64,
}

fn read(folder: &Path, set: &str, count: usize) -> Outcome<Vec<Case>> {
    let path = folder.join(set);
    let text =
        std::fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    let case = |line: &str| {
        let (moves, score) = line.split_once(' ').ok_or(format!("{set}: no score in {line:?}"))?;
        Ok(Case { moves: moves.to_owned(), score: score.trim().parse()? })
    };
    let cases: Vec<_> = text.lines().take(count).map(case).collect::<Outcome<_>>()?;
    if cases.len() < count {
        return Err(format!("{set} has fewer than {count} positions").into());
    }
    Ok(cases)
}

/// Times `solve`, which gives a score and the nodes that it took, on each position.
fn pass<P>(
    cases: &[Case],
    positions: &[P],
    mut solve: impl FnMut(&P) -> (i32, u64),
) -> Outcome<Cost> {
    let (start, mut total) = (Instant::now(), 0);
    for (case, position) in cases.iter().zip(positions) {
        let (score, nodes) = solve(position);
        if score != case.score {
            return Err(format!("{} scored {score}, not {}", case.moves, case.score).into());
        }
        total += nodes;
    }
    Ok(Cost {
        seconds: start.elapsed().as_secs_f64() / cases.len() as f64,
        nodes: total / cases.len() as u64,
    })
}

fn ours(cases: &[Case], threads: usize) -> Outcome<Cost> {
    let replay = |case: &Case| {
        let mut game = ConnectFour::default();
        for digit in case.moves.chars() {
            game.play(game.parse(&digit.to_string())?)?;
        }
        Ok(game)
    };
    let games: Vec<_> = cases.iter().map(replay).collect::<Outcome<_>>()?;
    let mut solver = Solver::new().without_book().threads(threads.try_into()?);
    solver.clear();
    pass(cases, &games, |game| {
        let before = solver.nodes();
        (solver.score(game), solver.nodes() - before)
    })
}

fn theirs(cases: &[Case]) -> Outcome<Cost> {
    let positions = cases.iter().map(|case| peer::Position::from_moves(&case.moves));
    let positions: Vec<_> = positions.collect::<Result<_, _>>()?;
    let mut solver = peer::Solver::empty();
    for key in 0..peer::TranspositionTable::MAX_SIZE as u64 {
        solver.transposition_table.put(key, 0, peer::TTFlag::Exact, 0);
    }
    solver.reset();
    pass(cases, &positions, |position| {
        (solver.solve(position).into(), solver.explored_positions as u64)
    })
}

fn time(seconds: f64) -> String {
    match seconds {
        ..0.001 => format!("{:.1} µs", seconds * 1e6),
        ..1.0 => format!("{:.2} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

pub fn beside_peer(folder: &Path) -> Outcome {
    println!("| set | positions | parlour | nodes | connect-four-ai | nodes | times as fast |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
    let mut product = 1.0;
    for (set, count, passes) in SETS {
        let cases = read(folder, set, count)?;
        let faster = |one: Cost, other: Cost| if one.seconds < other.seconds { one } else { other };
        let (mut us, mut them) = (ours(&cases, 1)?, theirs(&cases)?);
        for _ in 1..passes {
            (us, them) = (faster(us, ours(&cases, 1)?), faster(them, theirs(&cases)?));
        }
        let ratio = them.seconds / us.seconds;
        product *= ratio;
        let [us, them] = [us, them].map(|cost| format!("{} | {}", time(cost.seconds), cost.nodes));
        println!("| {set} | {count} | {us} | {them} | {ratio:.1} |");
    }
    println!("| geometric mean | | | | | | {:.1} |", product.powf(1.0 / SETS.len() as f64));
    Ok(())
}

pub fn two_threads(folder: &Path) -> Outcome {
    let (set, count) = HARDEST;
    let cases = read(folder, set, count)?;
    println!("| threads, on the first {count} of {set} | time | nodes | times as fast |");
    println!("| --- | ---: | ---: | ---: |");
    let mut alone = None;
    for threads in [1, 2] {
        let Cost { seconds, nodes } = ours(&cases, threads)?;
        let ratio = *alone.get_or_insert(seconds) / seconds;
        println!("| {threads} | {} | {nodes} | {ratio:.2} |", time(seconds));
    }
    Ok(())
}

/// Solves all 6,000 positions, with our solver only.
pub fn check_all(folder: &Path) -> Outcome {
    println!("| set | right | time | nodes |\n| --- | ---: | ---: | ---: |");
    for (set, ..) in SETS {
        let cases = read(folder, set, 1000)?;
        let Cost { seconds, nodes } = ours(&cases, 1)?;
        println!("| {set} | {} | {} | {nodes} |", cases.len(), time(seconds));
    }
    Ok(())
}
