//! A drawn Connect Four board is taken if, and only if, some game reaches it.

use std::collections::HashSet;

use parlour_engine::games::ConnectFour;
use parlour_engine::{AnyMatch, Catalog, Dice, Seat, Settings, Status};

const RED_ON_YELLOW: &str = "......./......./......./......./...R.../...Y...";

fn size(width: usize, height: usize, line: usize) -> Settings {
    Settings::new().set("width", width).set("height", height).set("line", line)
}

fn start(settings: &Settings) -> Result<Box<dyn AnyMatch>, parlour_engine::SetupError> {
    Catalog::standard().start("connect-four", settings)
}

fn drawn(game: &dyn AnyMatch) -> String {
    let row = |row: &Vec<parlour_engine::screen::Cell>| -> String {
        row.iter().map(|cell| if cell.text.is_empty() { "." } else { &cell.text }).collect()
    };
    game.view().screen.rows.iter().map(row).collect::<Vec<_>>().join("/")
}

#[test]
fn on_a_small_frame_exactly_the_boards_of_real_games_are_taken() {
    let (mut reached, mut waiting) = (HashSet::new(), vec![start(&size(3, 3, 3)).unwrap()]);
    while let Some(game) = waiting.pop() {
        if reached.insert(drawn(&*game)) {
            waiting.extend(game.moves().iter().map(|column| {
                let mut next = game.clone();
                next.play(column).unwrap();
                next
            }));
        }
    }
    for number in 0..3_usize.pow(9) {
        let cell = |place: u32| ['.', 'R', 'Y'][number / 3_usize.pow(place) % 3];
        let grid = [0, 3, 6].map(|row| String::from_iter((row..row + 3).map(cell))).join("/");
        let is_taken = start(&size(3, 3, 3).grid(&grid)).is_ok();
        assert_eq!(is_taken, reached.contains(&grid), "{grid}");
    }
}

/// Players who keep to their own last column, or to the other's, stack what random play seldom does.
#[test]
fn the_boards_of_long_games_are_taken_on_every_size() {
    for seed in 0..120 {
        let mut dice = Dice::new(seed);
        let (width, height) = [(7, 6), (9, 9), (15, 15), (15, 6), (5, 15)][seed as usize % 5];
        let settings = size(width, height, if width == 7 { 4 } else { width.max(height) });
        let (mut game, mut played) = (start(&settings).unwrap(), Vec::<String>::new());
        let (habit, length) = (dice.below(5), width * height - dice.below(width * height / 2));
        while played.len() < length && !game.status().is_over() {
            let moves = game.moves();
            let again = played.iter().rev().nth(seed as usize % 2);
            let again = again.filter(|column| moves.contains(column) && dice.below(5) < habit);
            played.push(again.or(dice.pick(&moves)).unwrap().clone());
            game.play(&played[played.len() - 1]).unwrap();
        }
        let grid = drawn(&*game);
        let status = start(&settings.grid(&grid)).map(|started| started.status());
        assert_eq!(status, Ok(game.status()), "{grid}");
    }
}

#[test]
fn a_board_that_takes_too_long_to_judge_is_refused_as_such() {
    // Yellow has no move after Red's first disc in column 1, whichever of millions of positions that
    // is dropped in.
    let rows = [('.', "Y"), ('.', "R"), ('Y', "Y"), ('Y', "R"), ('R', "Y"), ('R', "R")];
    let rows = rows.map(|(first, others)| format!("{first}{}.", others.repeat(13)));
    let refusal = start(&size(15, 6, 15).grid(rows.join("/"))).unwrap_err();
    assert!(refusal.to_string().contains("1,000,000 positions"), "{refusal}");
}

#[test]
fn the_bare_game_refuses_what_a_match_does() {
    assert!(ConnectFour::from_grid(RED_ON_YELLOW, Seat::FIRST).is_err());
    assert!(ConnectFour::from_grid(RED_ON_YELLOW, Seat::SECOND).is_ok());
}

#[test]
fn a_toss_gives_way_to_the_only_player_who_can_have_begun_and_a_save_keeps_that() {
    for seed in 0..8 {
        let game = start(&Settings::new().grid(RED_ON_YELLOW).random_first().seed(seed)).unwrap();
        assert_eq!(game.status(), Status::Turn(Seat::SECOND));
        assert_eq!(Catalog::standard().load(&game.save()).unwrap().status(), game.status());
    }
}
