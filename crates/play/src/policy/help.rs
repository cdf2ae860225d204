//! What a player is told of a game.

use parlour_engine::setting::{Kind, Setting};
use parlour_engine::wording::{all_of, printable};
use parlour_engine::words::{LANGUAGE, Language, WordList};
use parlour_engine::{AnyMatch, GameInfo};

/// How to play, and who made the game.
pub fn about(game: &GameInfo) -> String {
    match game.authors {
        [] => game.rules.to_owned(),
        authors => format!("{} The game is by {}.", game.rules, all_of(authors)),
    }
}

/// The same, and how this match differs from the usual one.
pub fn help(game: &dyn AnyMatch) -> String {
    match house_rules(game).collect::<Vec<_>>() {
        rules if rules.is_empty() => about(&game.info()),
        rules => format!(
            "{} This match differs by its house rules: {}.",
            about(&game.info()),
            rules.join(", ")
        ),
    }
}

/// Each option that is not as usual: "hard mode", "width 8".
fn house_rules(game: &dyn AnyMatch) -> impl Iterator<Item = String> {
    game.info().settings().filter_map(|setting: Setting| {
        let name = setting.label.to_lowercase();
        match setting.kind {
            _ if setting.secret || !game.settings().has(setting.key) => None,
            Kind::Date => None,
            _ if setting == LANGUAGE => {
                let language: Language = game.settings().read(&setting).ok()?;
                Some(format!("in {}", language.name()))
            }
            Kind::List | Kind::Grid => Some(name),
            kind => {
                let value: String = game.settings().read(&setting).ok()?;
                let rule = if kind == Kind::Flag { name } else { format!("{name} {value}") };
                (setting.default != Some(&value)).then(|| printable(&rule))
            }
        }
    })
}

/// How this match is played, in a phrase each: its day, the computer's level, its house rules.
pub fn mode(game: &dyn AnyMatch) -> impl Iterator<Item = String> {
    let date =
        game.info().date_setting().and_then(|setting| game.settings().read_given(&setting).ok()?);
    let daily = date.map(|date: parlour_engine::Date| format!("the daily word of {date}"));
    let level = game.players().iter().filter_map(|player| player.level()).max();
    let computer = level.map(|level| format!("computer level: {level}"));
    daily.into_iter().chain(computer).chain(house_rules(game))
}

/// What a player should know of the word lists that they gave a match, a sentence each.
pub fn list_notes(game: &dyn AnyMatch) -> Vec<String> {
    let (info, settings) = (game.info(), game.settings());
    let length = info
        .settings()
        .find(|setting| setting.counts_letters)
        .and_then(|setting| settings.read(&setting).ok());
    let notes = |setting: Setting| {
        let list: WordList = settings.read_given(&setting).ok()??;
        let list = length.map_or_else(|| list.clone(), |length| list.of_length(length));
        Some(list.notes().map(|note| format!("{}: {note}.", setting.label)).collect::<Vec<_>>())
    };
    info.settings()
        .filter(|setting| setting.kind == Kind::List)
        .filter_map(notes)
        .flatten()
        .collect()
}
