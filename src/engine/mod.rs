//! What every game shares: seats, refusals, matches and saves. Knows no game.

mod any_match;
mod clock;
mod date;
mod dice;
mod game;
mod game_info;
pub mod input;
mod matches;
mod perft;
mod player;
mod refusal;
pub(crate) mod save;
pub mod screen;
mod seat;
mod secret;
pub mod setting;
mod settings;
mod setup_error;
mod strategy;
pub(crate) mod text;
mod view;
pub(crate) mod wording;

pub use any_match::AnyMatch;
pub use clock::Clock;
pub use date::Date;
pub use dice::Dice;
pub use game::Game;
pub use game_info::GameInfo;
pub(crate) use game_info::Presentation;
pub use matches::Match;
#[cfg(feature = "cli")]
pub(crate) use matches::events::EVENTS_KEPT;
pub use player::Player;
#[cfg(feature = "web")]
pub(crate) use player::UNNAMED;
pub use refusal::{Field, Refusal, RefusalCode};
pub use save::LoadError;
pub use screen::Screen;
pub use seat::{Seat, Status};
pub use secret::Secret;
pub use settings::Settings;
pub use setup_error::SetupError;
pub use strategy::{Hint, Level, Strategy, Variant};
pub use view::{Event, View};
