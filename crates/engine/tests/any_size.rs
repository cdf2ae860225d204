//! Boards of any size against a slow, plain implementation, and the computer on them.

use parlour_engine::games::{AnySize, ConnectFour, TicTacToe};
use parlour_engine::{
    AnyMatch, Catalog, Dice, Game, Level, Match, RefusalCode, Seat, Settings, Status,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Every cell in a row of rows, and every line looked for from every cell.
struct Plain {
    rows: Vec<Vec<Option<Seat>>>,
    line: i32,
    falls: bool,
    exact: bool,
}

impl Plain {
    fn at(&self, x: i32, y: i32) -> Option<Seat> {
        *self.rows.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?)?
    }

    /// Each legal move, with the cell that it fills.
    fn moves(&self) -> Vec<(usize, (usize, usize))> {
        let (width, height) = (self.rows[0].len(), self.rows.len());
        let lowest = |x: usize| (0..height).rev().find(|&y| self.rows[y][x].is_none());
        let cells = (0..width * height).map(|index| (index + 1, (index % width, index / width)));
        match self.falls {
            true => (0..width).filter_map(|x| Some((x + 1, (x, lowest(x)?)))).collect(),
            false => cells.filter(|&(_, (x, y))| self.rows[y][x].is_none()).collect(),
        }
    }

    fn is_in_line(&self, x: i32, y: i32) -> bool {
        let run = |dx: i32, dy: i32| {
            (1..).take_while(|n| self.at(x + n * dx, y + n * dy) == self.at(x, y)).count() as i32
        };
        self.at(x, y).is_some()
            && [(1, 0), (0, 1), (1, 1), (1, -1)]
                .iter()
                .map(|&(dx, dy)| 1 + run(dx, dy) + run(-dx, -dy))
                .any(|run| run == self.line || run > self.line && !self.exact)
    }
}

fn size(width: usize, height: usize, line: usize) -> Settings {
    Settings::new().set("width", width).set("height", height).set("line", line)
}

fn drawn(game: &dyn AnyMatch) -> String {
    let row = |row: &Vec<parlour_engine::screen::Cell>| {
        row.iter()
            .map(|cell| if cell.text.is_empty() { "." } else { &cell.text })
            .collect::<String>()
    };
    game.view().screen.rows.iter().map(row).collect::<Vec<_>>().join("/")
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 96, ..Config::default() })]

    #[test]
    fn a_random_game_goes_as_on_a_plain_board(
        falls: bool, exact: bool, width in 3..=15_usize, height in 3..=15_usize, line in 3..=15_usize, seed: u64,
    ) {
        // Short lines are the likelier to be made, so half the games have one.
        let line = if seed % 2 == 0 { 3 + line % 3 } else { line }.min(width.max(height));
        let (name, settings) = (if falls { "connect-four" } else { "tic-tac-toe" }, size(width, height, line).set("exact", exact));
        let mut game = Catalog::standard().start(name, &settings)?;
        let mut plain = Plain { rows: vec![vec![None; width]; height], line: line as i32, falls, exact };
        let (mut dice, mut status) = (Dice::new(seed), Status::Turn(Seat::FIRST));
        while let Status::Turn(seat) = status {
            let moves = plain.moves();
            prop_assert_eq!(game.moves(), moves.iter().map(|(number, _)| number.to_string()).collect::<Vec<_>>());
            let other = dice.below(width * height + 2);
            prop_assert_eq!(game.check(&other.to_string()).is_ok(), moves.iter().any(|&(number, _)| number == other));
            let &(number, (x, y)) = dice.pick(&moves).unwrap();
            game.play(&number.to_string())?;
            plain.rows[y][x] = Some(seat);
            status = match (plain.is_in_line(x as i32, y as i32), plain.moves().is_empty()) {
                (true, _) => Status::Won(seat),
                (_, true) => Status::Drawn,
                _ => Status::Turn(seat.other()),
            };
            prop_assert_eq!(game.status(), status);
        }
        for (y, row) in (0..).zip(game.view().screen.rows) {
            for (x, cell) in (0..).zip(row) {
                let mark = plain.at(x, y).and_then(|seat| game.info().mark(seat)).unwrap_or("");
                prop_assert_eq!((cell.text.as_str(), cell.winning), (mark, plain.is_in_line(x, y)));
            }
        }
        prop_assert_eq!(Catalog::standard().load(&game.save())?.view(), game.view());
        prop_assert_eq!(Catalog::standard().start(name, &settings.grid(drawn(&*game)))?.status(), status);
    }
}

/// Random games seldom end at an edge.
#[test]
fn on_the_largest_board_a_line_wins_wherever_it_lies() {
    let empty = AnySize::<TicTacToe>::new(&size(15, 15, 3)).unwrap();
    for (start, (dx, dy)) in
        (0..225).flat_map(|start| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|way| (start, way)))
    {
        let cells = [0, 1, 2].map(|n| (start % 15 + n * dx, start / 15 + n * dy));
        if cells.iter().all(|(x, y)| (0..15).contains(x) && (0..15).contains(y)) {
            let line = cells.map(|(x, y): (i32, i32)| (y * 15 + x + 1) as usize);
            let (mut game, mut others) = (empty, (1..).filter(|number| !line.contains(number)));
            for number in
                [line[0], others.next().unwrap(), line[1], others.next().unwrap(), line[2]]
            {
                game.play(number).unwrap();
            }
            assert_eq!(game.status(), Status::Won(Seat::FIRST), "{line:?}");
        }
    }
}

#[test]
fn on_the_usual_boards_it_counts_the_same_games() {
    fn count<G: Game>(game: &G, depth: u32) -> u64 {
        let after = |mv| {
            let mut next = game.clone();
            next.play(mv).map_or(0, |_| count(&next, depth - 1))
        };
        if depth == 0 { 1 } else { game.moves().map(after).sum() }
    }
    assert_eq!(count(&AnySize::<TicTacToe>::new(&Settings::new()).unwrap(), 6), 54_720);
    assert_eq!(count(&AnySize::<ConnectFour>::new(&Settings::new()).unwrap(), 5), 16_807);
}

#[test]
fn a_number_off_the_board_is_refused_by_the_typed_game_too() {
    let mut game = AnySize::<TicTacToe>::new(&size(4, 4, 3)).unwrap();
    for number in [0, 17, usize::MAX] {
        assert_eq!(game.play(number).unwrap_err().code(), RefusalCode::OutOfRange);
    }
}

#[test]
fn the_types_of_the_usual_boards_name_the_way_to_another() {
    let refusal = Match::<ConnectFour>::start(&size(8, 7, 4)).unwrap_err();
    assert!(refusal.to_string().contains("AnySize"), "{refusal}");
    assert!(Match::<ConnectFour>::start(&size(7, 6, 4)).is_ok());
}

#[test]
fn easy_beats_random_and_medium_beats_easy() {
    use Level::{Easy, Medium, Random};
    for (name, settings) in [("connect-four", size(8, 7, 4)), ("tic-tac-toe", size(9, 9, 5))] {
        for (level, below) in [(Easy, Random), (Medium, Easy)] {
            let wins = (0..10).filter(|&seed| {
                let mut game =
                    Catalog::standard().start(name, &settings.clone().seed(seed)).unwrap();
                let seat = Seat::new(seed as u8 % 2);
                while let Status::Turn(mover) = game.status() {
                    game.play_computer(if mover == seat { level } else { below }).unwrap();
                }
                game.status() == Status::Won(seat)
            });
            let wins = wins.count();
            assert!(wins >= 7, "{name}: {level} won {wins} of 10");
        }
    }
}
