//! Exhaustive sweeps of the board games, against published counts.

use std::collections::HashSet;

use parlour_engine::games::{ConnectFour, TicTacToe};
use parlour_engine::{Dice, Game, Level, Seat, Status, Strategy};

fn after<G: Game>(game: &G, mv: G::Move) -> G {
    let mut next = game.clone();
    assert!(next.play(mv).is_ok());
    next
}

fn walk<G: Game>(game: &G, visit: &mut impl FnMut(&G)) {
    visit(game);
    game.moves().for_each(|mv| walk(&after(game, mv), visit));
}

fn perft<G: Game>(game: &G, depth: u32) -> usize {
    match depth {
        1 => game.moves().count(),
        _ => game.moves().map(|mv| perft(&after(game, mv), depth - 1)).sum(),
    }
}

#[test]
fn tic_tac_toe_has_255_168_games() {
    let (mut x, mut o, mut drawn) = (0, 0, 0);
    walk(&TicTacToe::default(), &mut |game| match game.status() {
        Status::Won(Seat::FIRST) => x += 1,
        Status::Won(_) => o += 1,
        Status::Drawn => drawn += 1,
        _ => {}
    });
    assert_eq!((x, o, drawn, x + o + drawn), (131_184, 77_904, 46_080, 255_168));
}

/// Length 10 is too slow for an unoptimised build; `benches/boards` checks it.
#[test]
fn connect_four_has_the_known_numbers_of_sequences() {
    let known = [7, 49, 343, 2_401, 16_807, 117_649, 823_536, 5_673_234, 39_394_572];
    for (depth, count) in (1..).zip(known) {
        assert_eq!(perft(&ConnectFour::default(), depth), count, "depth {depth}");
    }
}

fn drawing(game: &TicTacToe) -> String {
    let cell = |cell: &parlour_engine::screen::Cell| cell.text.chars().next().unwrap_or('.');
    let rows = TicTacToe::screen(game).rows;
    rows.iter().map(|row| row.iter().map(cell).collect()).collect::<Vec<String>>().join("/")
}

#[test]
fn a_grid_is_accepted_exactly_when_a_game_reaches_it() {
    for first in [Seat::FIRST, Seat::SECOND] {
        let mut games = HashSet::new();
        walk(&TicTacToe::new(first), &mut |game| _ = games.insert(*game));
        let reached: HashSet<_> = games.iter().map(|game| (drawing(game), game.status())).collect();
        let accepted: HashSet<_> = (0..19_683_usize)
            .filter_map(|number| {
                let cell = |place| ['.', 'X', 'O'][number / 3_usize.pow(place) % 3];
                let rows = [0, 3, 6].map(|start| (start..start + 3).map(cell).collect::<String>());
                let game = TicTacToe::from_grid(&rows.join("/"), first).ok()?;
                Some((rows.join("/"), game.status()))
            })
            .collect();
        assert_eq!(accepted.len(), 5_478);
        assert_eq!(accepted, reached);
    }
}

/// Plays the perfect player against every line, and counts the games.
fn never_loses(game: &TicTacToe, perfect: Seat) -> usize {
    match game.status() {
        Status::Turn(seat) if seat == perfect => {
            let chosen = TicTacToe::choose(game, Level::Perfect, &mut Dice::new(0)).unwrap();
            never_loses(&after(game, chosen), perfect)
        }
        Status::Turn(_) => game.moves().map(|mv| never_loses(&after(game, mv), perfect)).sum(),
        ended => {
            assert_ne!(ended, Status::Won(perfect.other()), "{}", drawing(game));
            1
        }
    }
}

#[test]
fn the_perfect_player_never_loses_on_either_side() {
    for first in [Seat::FIRST, Seat::SECOND] {
        for perfect in [Seat::FIRST, Seat::SECOND] {
            assert!(never_loses(&TicTacToe::new(first), perfect) > 50);
        }
    }
}

#[test]
fn each_tic_tac_toe_level_beats_the_one_below() {
    for pair in Level::ALL.windows(2) {
        let mut wins = [0, 0];
        for seed in 0..200 {
            let (mut game, mut dice) =
                (TicTacToe::new(Seat::new(seed % 2)), Dice::new(seed.into()));
            while let Status::Turn(seat) = game.status() {
                game =
                    after(&game, TicTacToe::choose(&game, pair[seat.index()], &mut dice).unwrap());
            }
            if let Status::Won(seat) = game.status() {
                wins[seat.index()] += 1;
            }
        }
        println!("{} beats {} by {} to {}", pair[1], pair[0], wins[1], wins[0]);
        assert!(wins[1] > wins[0] * 3 / 2, "{pair:?} won {wins:?}");
    }
}
