//! Randomness that a seed repeats in every release.

use std::fmt;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// A seeded source of chance. The same seed gives the same rolls on every
/// machine and in every release.
///
/// ```
/// # use parlour_engine as parlour;
/// let roll = parlour::Dice::new(7).below(6);
/// assert_eq!(roll, parlour::Dice::new(7).below(6));
/// ```
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Dice that roll as `seed` dictates.
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// One of a seed's independent series of rolls, so that one draw never
    /// shifts or betrays another.
    pub(crate) fn stream(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream);
        Self(generator)
    }

    pub(crate) fn have_rolled(&self) -> bool {
        self.0.get_word_pos() > 0
    }

    pub(crate) fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but excluding `sides`; 0 if there are no sides.
    // `rand` does not promise that its range sampling stays the same. Scaling
    // does, and favours no side by more than `sides` parts in 2³².
    #[inline]
    pub fn below(&mut self, sides: usize) -> usize {
        ((u128::from(self.0.next_u32()) * sides as u128) >> 32) as usize
    }

    /// One of `choices`, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len()))
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Dice(..)")
    }
}

/// A seed from the operating system. It is asked each time, because a forked process would repeat
/// whatever its parent had kept. `wasm32-unknown-unknown` has no system to ask.
pub(crate) fn fresh_seed() -> Option<u64> {
    cfg_select! {
        all(target_family = "wasm", target_os = "unknown") => None,
        _ => getrandom::u64().ok(),
    }
}
