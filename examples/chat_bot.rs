//! A chat bot that plays any game with many people at once. Between messages it
//! keeps nothing but each person's save, as a real bot would in its database.
//!
//! `cargo run --example chat_bot`, then type messages such as `ann: play wordle`,
//! `bob: play tic-tac-toe`, `ann: crane` and `bob: hint`.

use std::collections::HashMap;
use std::error::Error;

use parlour::{Catalog, Level, Player, Settings};

#[derive(Default)]
struct Bot {
    catalog: Catalog,
    saves: HashMap<String, String>,
}

impl Bot {
    /// Every error, a refusal included, is a sentence fit to send back.
    fn reply(&mut self, sender: &str, message: &str) -> Result<String, Box<dyn Error>> {
        let mut game = match (message.strip_prefix("play "), self.saves.get(sender)) {
            (Some(name), _) => {
                let seats = self.catalog.find(name)?.seats().len();
                let players = [Player::person(sender), Player::computer(Level::Medium)];
                let settings = Settings::new().players(players.into_iter().take(seats));
                self.catalog.start(name, &settings)?
            }
            (None, Some(save)) => {
                let mut game = self.catalog.load(save)?;
                match message {
                    "hint" => return Ok(game.hint().ok_or("The game is over.")?.message),
                    "undo" => game.undo()?,
                    _ => game.play(message)?,
                }
                game
            }
            (None, None) => return Err("Say \"play wordle\" to start a game.".into()),
        };
        game.advance();
        self.saves.insert(sender.to_owned(), game.save());
        Ok(game.view().to_string())
    }
}

fn main() -> std::io::Result<()> {
    let mut bot = Bot::default();
    for line in std::io::stdin().lines() {
        let line = line?;
        let (sender, message) = line.split_once(':').unwrap_or(("you", &line));
        let reply = bot.reply(sender.trim(), message.trim());
        println!("@{}\n{}\n", sender.trim(), reply.unwrap_or_else(|error| error.to_string()));
    }
    Ok(())
}

#[test]
fn two_people_play_their_own_games() -> Result<(), Box<dyn Error>> {
    let mut bot = Bot::default();
    bot.reply("ann", "play wordle")?;
    bot.reply("bob", "play tic-tac-toe")?;
    assert!(bot.reply("bob", "5")?.ends_with("bob (X) to move."));
    assert!(bot.reply("ann", "salet")?.contains("Chances left: 5"));
    assert!(bot.reply("bob", "5").unwrap_err().to_string().starts_with("Position 5 is taken."));
    Ok(())
}
