//! Connect Four for two people at one keyboard: `cargo run --example two_players`.

use parlour::{AnyMatch, Match, Settings, games::ConnectFour};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Match::<ConnectFour>::start(&Settings::new().players(["Jim", "Bob"]))?;
    println!("{}", game.view());
    for line in std::io::stdin().lines() {
        match game.play(&line?) {
            Ok(()) => println!("{}", game.view()),
            Err(refusal) => println!("{refusal}"),
        }
        if game.status().is_over() {
            break;
        }
    }
    Ok(())
}
