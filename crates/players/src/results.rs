//! When a result counts, and under which id. An account has at most one result with an id.

use parlour_engine::setting::Kind;
use parlour_engine::{AnyMatch, Date, GameInfo, Settings, Status};
use parlour_play::policy::HouseRules;

use crate::{Email, GameResult, Outcome};

/// An id for one game.
pub fn new_id() -> String {
    format!("{:032x}", rand::random::<u128>())
}

/// The id for a game under these rules; `None` if a player knows its secret, and could tell.
pub fn id_for(game: &GameInfo, rules: &HouseRules) -> Option<String> {
    let is_known =
        game.settings().any(|setting| setting.secret && rules.get(setting.key).is_some());
    (!is_known).then(new_id)
}

/// Which day's word these settings play: `2027-01-31`, or for six letters `2027-01-31-6`.
pub fn day(game: &GameInfo, settings: &Settings) -> Option<String> {
    let date: Date = settings.read_given(&game.date_setting()?).ok()??;
    let length = game.settings().filter(|setting| setting.counts_letters).find_map(|setting| {
        settings.read::<String>(&setting).ok().filter(|value| setting.default != Some(value))
    });
    Some(length.map_or_else(|| date.to_string(), |length| format!("{date}-{length}")))
}

/// Whether a game can count at all. From one's own list or a drawn board, anybody can win.
pub fn counts(game: &dyn AnyMatch) -> bool {
    let mut given = game.info().settings().filter(|setting| game.settings().has(setting.key));
    !given.any(|setting| matches!(setting.kind, Kind::List | Kind::Grid))
}

/// The results of a finished game, for the account in each seat. A day's word has one id wherever
/// it is played, in place of `id`, so that a second go at a known word counts for nothing.
pub fn of(game: &dyn AnyMatch, id: &str, accounts: &[Option<Email>]) -> Vec<GameResult> {
    let (info, status) = (game.info(), game.status());
    if !status.is_over() || !counts(game) || accounts.iter().all(Option::is_none) {
        return Vec::new();
    }
    let daily = day(&info, game.settings()).map(|day| GameResult::daily_id(info.name, &day));
    let (view, mut results) = (game.view(), Vec::<GameResult>::new());
    for (seat, email) in game.seats().into_iter().zip(accounts) {
        // On a shared screen one account holds several seats, and plays in the first.
        let Some(email) =
            email.as_ref().filter(|email| results.iter().all(|own| own.email != **email))
        else {
            continue;
        };
        let outcome = match status {
            Status::Won(winner) if winner == seat => Outcome::Won,
            _ if game.is_out(seat) => Outcome::Lost,
            Status::Drawn => Outcome::Drawn,
            // Where a resignation ends a game of several, the others have neither won nor lost.
            Status::Lost if view.resigned.is_some_and(|resigned| resigned != seat) => continue,
            _ => Outcome::Lost,
        };
        let mut result = GameResult::new(daily.as_deref().unwrap_or(id), email, info.name, outcome);
        result.guesses = info.presentation.chart.then_some(view.history.len() as u32);
        results.push(result);
    }
    results
}
