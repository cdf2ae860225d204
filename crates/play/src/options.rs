//! The options of all the games of a catalog, for flags and for JSON.

use parlour_engine::setting::Setting;
use parlour_engine::wording::{all_of, capitalised};
use parlour_engine::{Catalog, GameInfo};

/// Each key that some game takes, with those games and their descriptions of it.
pub fn all(catalog: &Catalog) -> Vec<(&'static str, Vec<(GameInfo, Setting)>)> {
    let mut options: Vec<(_, Vec<_>)> = Vec::new();
    for (game, setting) in
        catalog.games().flat_map(|game| game.settings().map(move |setting| (game, setting)))
    {
        match options.iter_mut().find(|(key, _)| *key == setting.key) {
            Some((_, uses)) => uses.push((game, setting)),
            None => options.push((setting.key, vec![(game, setting)])),
        }
    }
    options
}

/// One line of help for one of those keys. Games that say the same of it share a sentence.
pub fn describe(uses: &[(GameInfo, Setting)]) -> String {
    let sentence = |alike: &[(GameInfo, Setting)]| {
        let games = capitalised(&all_of(alike.iter().map(|(game, _)| game.title)));
        format!("{games}: {}", alike[0].1.description())
    };
    uses.chunk_by(|a, b| a.1 == b.1).map(sentence).collect::<Vec<_>>().join(". ")
}
