//! Where the games of a batch get their seeds.

use parlour::{Dice, Settings};

/// Without a seed it keeps nothing, so forks of a batch go different ways.
pub(crate) struct Seeds(Option<Dice>);

impl Seeds {
    pub(crate) fn new(seed: Option<u64>) -> Self {
        Self(seed.map(Dice::new))
    }

    /// The settings of the next game.
    pub(crate) fn next(&mut self, settings: Settings) -> Settings {
        let Some(dice) = &mut self.0 else { return settings };
        settings.seed((0..4).fold(0, |seed, _| seed << 16 | dice.below(1 << 16) as u64))
    }
}
