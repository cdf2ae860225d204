//! How the computer's levels fare against each other on boards of other sizes.

use std::time::Duration;

use cpu_time::ThreadTime;
use parlour::{Catalog, Level, Seat, Settings, Status};

const GAMES: u64 = 100;

pub fn tournament() {
    use Level::{Easy, Hard, Medium, Random};
    println!(
        "| won, drawn, lost | easy against random | medium against easy | hard against medium | slowest move |"
    );
    println!("| --- | --- | --- | --- | --- |");
    for (name, width, height, line) in
        [("connect-four", 8, 7, 4), ("connect-four", 9, 6, 5), ("tic-tac-toe", 15, 15, 5)]
    {
        let settings = Settings::new().set("width", width).set("height", height).set("line", line);
        let mut slowest = Duration::ZERO;
        print!("| {name}, {line} in a row on {width} by {height} |");
        for (level, below) in [(Easy, Random), (Medium, Easy), (Hard, Medium)] {
            let [mut won, mut drawn, mut lost] = [0; 3];
            for seed in 0..GAMES {
                let mut game = Catalog::standard()
                    .start(name, &settings.clone().seed(seed))
                    .expect("a size in range");
                let seat = Seat::new((seed % 2) as u8);
                while let Status::Turn(mover) = game.status() {
                    let start = ThreadTime::now();
                    game.play_computer(if mover == seat { level } else { below }).expect("a move");
                    slowest = slowest.max(start.elapsed());
                }
                match game.status() {
                    Status::Won(winner) if winner == seat => won += 1,
                    Status::Drawn => drawn += 1,
                    _ => lost += 1,
                }
            }
            print!(" {won}, {drawn}, {lost} |");
        }
        println!(" {slowest:.0?} |");
    }
}
