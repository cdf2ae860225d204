//! The Connect Four solver against plain negamax, its book, and its levels.

use std::collections::HashMap;

use parlour_engine::bots::connect_four::Solver;
use parlour_engine::games::connect_four::{Column, ConnectFour};
use parlour_engine::{Dice, Game, Level, Seat, Status, Strategy};

/// Every position that the computer can meet with up to this many discs is in the book.
const BOOK_DEPTH: usize = 8;

fn after(game: &ConnectFour, column: Column) -> ConnectFour {
    let mut next = *game;
    next.play(column).unwrap();
    next
}

fn position(moves: &str) -> ConnectFour {
    let play = |game, digit: char| after(&game, game.parse(&digit.to_string()).unwrap());
    moves.chars().fold(ConnectFour::default(), play)
}

fn wins(game: &ConnectFour, column: Column) -> bool {
    matches!(after(game, column).status(), Status::Won(_))
}

/// A random game of `discs` moves in which nobody could ever win at once.
fn quiet_game(discs: i32, dice: &mut Dice) -> ConnectFour {
    loop {
        let start = ConnectFour::new(Seat::new(dice.below(2) as u8));
        let game = (0..discs).try_fold(start, |game, _| {
            let next = game.moves().map(|column| after(&game, column));
            let quiet: Vec<_> = next.filter(|next| !next.moves().any(|c| wins(next, c))).collect();
            dice.pick(&quiet).copied()
        });
        if let Some(game) = game {
            return game;
        }
    }
}

/// The score by its definition, through the game's own rules, with no pruning.
fn negamax(game: &ConnectFour, discs: i32, known: &mut HashMap<ConnectFour, i32>) -> i32 {
    if let Some(&score) = known.get(game) {
        return score;
    }
    let score = match game.status() {
        Status::Won(_) => -(22 - (discs + 1) / 2),
        _ => game.moves().map(|c| -negamax(&after(game, c), discs + 1, known)).max().unwrap_or(0),
    };
    known.insert(*game, score);
    score
}

#[test]
fn scores_and_moves_agree_with_plain_negamax() {
    let (solver, mut dice) = (Solver::new(), Dice::new(1));
    for discs in (28..=42).cycle().take(150) {
        let (game, mut known) = (quiet_game(discs, &mut dice), HashMap::new());
        let score = negamax(&game, discs, &mut known);
        let by_column = |column| (column, -negamax(&after(&game, column), discs + 1, &mut known));
        let columns: Vec<_> = game.moves().map(by_column).collect();

        assert_eq!(solver.score(&game), score, "{game:?}");
        assert_eq!(solver.column_scores(&game), columns, "{game:?}");
        match solver.best_move(&game) {
            Some(best) => assert!(columns.contains(&(best, score)), "{best} in {game:?}"),
            None => assert_eq!(game.status(), Status::Drawn),
        }
    }
}

#[test]
fn a_middle_game_scores_as_its_best_column_does() {
    let (solver, mut dice) = (Solver::new(), Dice::new(2));
    for discs in (20..28).cycle().take(48) {
        let game = quiet_game(discs, &mut dice);
        let best = Solver::new().column_scores(&game).into_iter().map(|(_, score)| score).max();
        assert_eq!(Some(solver.score(&game)), best, "{game:?}");
    }
}

#[test]
fn a_finished_game_has_a_score_but_no_move() {
    let solver = Solver::new();
    for (moves, score) in [
        ("7172717", -18),
        ("672472556214263117215631561535627373344744", -1),
        ("643426421252361677317153414534371522655677", 0),
    ] {
        let game = position(moves);
        assert_eq!(solver.score(&game), score);
        assert_eq!(solver.column_scores(&game), []);
        for &level in Level::ALL {
            assert_eq!(ConnectFour::choose(&game, level, &mut Dice::new(0)), None);
        }
    }
}

#[test]
fn the_best_move_does_not_depend_on_earlier_searches() {
    let (used, mut dice) = (Solver::new(), Dice::new(3));
    for _ in 0..20 {
        let game = quiet_game(22, &mut dice);
        used.column_scores(&game);
        assert_eq!(used.best_move(&game), Solver::new().best_move(&game), "{game:?}");
    }
}

#[cfg(feature = "threads")]
#[test]
fn threads_change_no_answer() {
    let (alone, mut dice) = (Solver::new(), Dice::new(4));
    let team = Solver::new().threads(3.try_into().unwrap());
    let mut long_searches = 0;
    while long_searches < 2 {
        let (game, before) = (quiet_game(16, &mut dice), alone.nodes());
        assert_eq!(team.score(&game), alone.score(&game), "{game:?}");
        assert_eq!(team.best_move(&game), alone.best_move(&game), "{game:?}");
        long_searches += usize::from(alone.nodes() - before > 20_000);
    }
}

#[test]
fn the_book_knows_the_published_value_of_each_first_move() {
    let solver = Solver::new();
    let scores = solver.column_scores(&ConnectFour::default());
    assert!(scores.iter().map(|(_, score)| *score).eq([-2, -1, 0, 1, 0, -1, -2]), "{scores:?}");
    assert!(format!("{solver:?}").contains("has_table: false"), "{solver:?}");
}

#[test]
fn the_book_answers_every_opening_and_never_lets_its_score_fall() {
    fn walk(solver: &Solver, game: &ConnectFour, discs: usize, promised: i32) {
        let score = solver.score(game);
        assert_eq!(solver.nodes(), 0, "not in the book: {game:?}");
        assert!(score >= promised, "{game:?}");
        let next = after(game, solver.best_move(game).unwrap());
        if discs + 2 <= BOOK_DEPTH {
            next.moves().for_each(|reply| walk(solver, &after(&next, reply), discs + 2, score));
        }
    }
    let (solver, empty) = (Solver::new(), ConnectFour::new(Seat::SECOND));
    walk(&solver, &empty, 0, 1);
    empty.moves().for_each(|first| walk(&solver, &after(&empty, first), 1, -1));
}

/// Plays to the end, and returns the moves and the result.
fn play_out(mut game: ConnectFour, levels: [Level; 2], seed: u64) -> (Vec<Column>, Status) {
    let (mut dice, mut moves) = (Dice::new(seed), Vec::new());
    while let Status::Turn(seat) = game.status() {
        let column = ConnectFour::choose(&game, levels[seat.index()], &mut dice).unwrap();
        game = after(&game, column);
        moves.push(column);
    }
    (moves, game.status())
}

#[test]
fn perfect_play_ends_the_game_just_when_the_score_says() {
    let (solver, mut dice) = (Solver::new(), Dice::new(5));
    for seed in 0..30 {
        let game = quiet_game(22, &mut dice);
        let (score, mover) = (solver.score(&game), game.status().to_move().unwrap());
        let (moves, result) = play_out(game, [Level::Perfect; 2], seed);
        let winners_score = 22 - (22 + moves.len() as i32 + 1) / 2;
        let reached = match result {
            Status::Won(winner) if winner == mover => winners_score,
            Status::Won(_) => -winners_score,
            _ => 0,
        };
        assert_eq!(reached, score, "{game:?}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    // Perfect meets hard in `benches/connect-four`: a debug build searches too slowly.
    for (pair, games) in [
        ([Level::Easy, Level::Random], 20),
        ([Level::Medium, Level::Easy], 20),
        ([Level::Hard, Level::Medium], 4),
    ] {
        let mut lead = 0;
        for seed in 0..games {
            match play_out(ConnectFour::new(Seat::new(seed % 2)), pair, seed.into()).1 {
                Status::Won(Seat::FIRST) => lead += 1,
                Status::Won(_) => lead -= 1,
                _ => {}
            }
        }
        assert!(lead >= i32::from(games) / 2, "{pair:?}: a lead of {lead} in {games} games");
    }
}

#[test]
fn every_level_takes_a_win_and_otherwise_blocks_one() {
    let mut dice = Dice::new(6);
    for (moves, column) in [("121212", 1), ("12121", 1), ("172737", 4), ("17273", 4)] {
        for &level in &Level::ALL[1..] {
            let chosen = ConnectFour::choose(&position(moves), level, &mut dice);
            assert_eq!(chosen.map(Column::number), Some(column), "{level} after {moves}");
        }
    }
}

#[test]
fn a_seed_repeats_a_game_in_every_release() {
    let game = |levels, seed| {
        let (moves, _) = play_out(ConnectFour::default(), levels, seed);
        moves.iter().map(Column::to_string).collect::<String>()
    };
    assert_eq!(game([Level::Hard, Level::Easy], 7), "45533646442255362");
    assert_eq!(game([Level::Medium; 2], 7), "531333555442235122414");
    assert_ne!(game([Level::Medium; 2], 8), game([Level::Medium; 2], 7));
}

#[test]
fn every_position_of_up_to_eight_discs_is_scored_without_a_search() {
    let (solver, mut dice) = (Solver::new(), Dice::new(14));
    for discs in (0..8).cycle().take(4_000) {
        let game = quiet_game(discs, &mut dice);
        let best = solver.column_scores(&game).into_iter().map(|(_, score)| score).max();
        assert_eq!(best, Some(solver.score(&game)));
    }
    assert_eq!(solver.nodes(), 0);
}

#[test]
fn the_opening_scores_agree_with_the_book_and_with_the_search() {
    let (solver, searcher) = (Solver::new(), Solver::new().without_book());
    for line in
        include_str!("../data/connect-four-book.txt").lines().filter(|line| !line.starts_with('#'))
    {
        let [moves, score, _] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        assert_eq!(solver.score(&position(moves.trim_matches('-'))).to_string(), score, "{line}");
    }
    // Only quick wins and losses: a debug build searches slowly.
    let mut dice = Dice::new(8);
    let games = std::iter::repeat_with(|| quiet_game(8, &mut dice));
    for game in games.filter(|game| solver.score(game).abs() >= 11).take(40) {
        assert_eq!(solver.score(&game), searcher.score(&game));
    }
    let size = |name| {
        std::fs::metadata(format!("{}/data/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap().len()
    };
    assert!(size("connect-four-scores.bin") + size("connect-four-book.txt") < 1_000_000);
}
