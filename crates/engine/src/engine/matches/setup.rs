//! Making a match, from settings or from a save.

use super::events::Events;
use super::history::History;
use super::{FIRST_MOVER, Match};
use crate::engine::clock::Stopwatch;
use crate::engine::dice::fresh_seed;
use crate::engine::player::check_seat;
use crate::engine::save::{Entry, Save};
use crate::engine::setting::Kind;
use crate::engine::settings::First;
use crate::engine::{Dice, Game, LoadError, Player, Seat, Settings, SetupError};

impl<G: Game> Match<G> {
    pub(crate) fn replay(save: Save) -> Result<Self, LoadError> {
        if save.game != G::INFO.name {
            return Err(LoadError::OtherGame(save.game));
        }
        let mut loaded =
            Self::set_up(save.settings).map_err(|cause| LoadError::Invalid(cause.to_string()))?;
        for entry in save.log {
            let number = loaded.history.steps.len() + 1;
            match entry {
                Entry::Move(text) => {
                    (loaded.game.parse(&text).and_then(|mv| loaded.record(mv, None)))
                        .map_err(|refusal| format!("Move {number} is refused. {refusal}"))
                }
                Entry::Resigned(seat) => {
                    (loaded.check_seat(seat).map_err(|cause| cause.to_string())).and_then(|()| {
                        loaded
                            .concede(seat)
                            .map_err(|refusal| format!("The resignation is refused. {refusal}"))
                    })
                }
                Entry::Rolls(rolls) => {
                    loaded.give_rolls(rolls);
                    Ok(())
                }
            }
            .map_err(LoadError::Invalid)?;
        }
        loaded.events = Events::new();
        loaded.stopwatch.set(save.elapsed, false);
        loaded.announce();
        Ok(loaded)
    }

    pub(super) fn set_up(mut settings: Settings) -> Result<Self, SetupError> {
        settings.check_options(&G::INFO)?;
        let mut settings = G::normalised(settings)?;
        let is_seeded = settings.seed.is_some();
        settings.seed = settings.seed.or_else(fresh_seed);
        let seed = settings.seed.unwrap_or_default();
        let (count, most) = (settings.seats.max(G::INFO.fewest_players), G::INFO.seats().len());
        settings.seats = count;
        let beyond = settings.players.keys().map(|seat| seat.index()).find(|index| *index >= most);
        check_seat(&G::INFO, most, Seat::new(beyond.unwrap_or(most.min(count - 1)) as u8))?;
        for seat in G::INFO.seats().take(count) {
            settings.players.entry(seat).or_insert_with(|| Player::person(""));
        }
        let players = std::mem::take(&mut settings.players)
            .into_iter()
            .map(|(seat, player)| player.seated(&G::INFO, seat))
            .collect::<Result<Vec<_>, _>>()?;
        let first = match settings.first {
            First::Seat(seat) => seat,
            First::Random => Seat::new(Dice::stream(seed, FIRST_MOVER).below(players.len()) as u8),
        };
        check_seat(&G::INFO, count, first)?;
        let start = |first| {
            let mut dice = settings.setup_dice();
            let game = G::start(&settings, first, &mut dice)?;
            dice.misroll().map_or(Ok(()), |cause| Err(SetupError::new(cause)))?;
            if settings.seed.is_none()
                && (dice.has_drawn() || matches!(settings.first, First::Random))
            {
                return Err(SetupError::new(
                    "This game is set up by chance, and this system has none to give. Give it a seed \
                     from the host: in WebAssembly, one from `crypto.getRandomValues`.",
                ));
            }
            Ok((game, dice))
        };
        let has_position =
            G::INFO.settings().any(|option| option.kind == Kind::Grid && settings.has(option.key));
        let (first, (game, dice)) = match (start(first), settings.first) {
            (Ok(game), _) => (first, game),
            // A position can show who went first, whatever the toss says.
            (Err(cause), First::Random) if has_position => {
                let mut others = G::INFO.seats().take(count).filter(|seat| *seat != first);
                others.find_map(|seat| Some((seat, start(seat).ok()?))).ok_or(cause)?
            }
            (Err(cause), _) => return Err(cause),
        };
        // Whose turn it is belongs to the position, so neither a save nor a restart tosses again.
        if has_position {
            settings.first = First::Seat(first);
        }
        let players =
            players.into_iter().map(|player| player.at_most(game.strongest_level())).collect();
        Ok(Self {
            has_drawn: dice.has_drawn() && game.secret().is_none(),
            script: dice.script,
            game,
            first,
            settings,
            is_seeded,
            players,
            history: History::new(),
            resigned: None,
            remark: None,
            events: Events::new(),
            stopwatch: Stopwatch::default(),
        })
    }
}
