//! Randomness that a seed repeats in every release.

use std::collections::VecDeque;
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
pub struct Dice {
    generator: ChaCha8Rng,
    /// What a host has said that the next rolls are.
    pub(crate) script: VecDeque<usize>,
    /// Whether a roll has come from the script, and the first that its die could not show.
    is_scripted: bool,
    misroll: Option<(usize, usize)>,
}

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
        Self { generator, script: VecDeque::new(), is_scripted: false, misroll: None }
    }

    pub(crate) fn have_rolled(&self) -> bool {
        self.has_drawn() || self.is_scripted
    }

    /// Whether the seed has been called on.
    pub(crate) fn has_drawn(&self) -> bool {
        self.generator.get_word_pos() > 0
    }

    /// What to say, if the script had a roll that could not be made.
    pub(crate) fn misroll(&self) -> Option<String> {
        let (value, sides) = self.misroll?;
        Some(format!("The next roll is to be {value}, but it is one of 1 to {sides}."))
    }

    pub(crate) fn seed(&mut self) -> u64 {
        self.generator.next_u64()
    }

    /// A number from 0 up to but excluding `sides`; 0 if there are no sides.
    // `rand` does not promise that its range sampling stays the same. Scaling
    // does, and favours no side by more than `sides` parts in 2³².
    #[inline]
    pub fn below(&mut self, sides: usize) -> usize {
        ((u128::from(self.generator.next_u32()) * sides as u128) >> 32) as usize
    }

    /// A number from 1 to `sides`. A [host](crate::AnyMatch::set_rolls) or a scenario can say what it is.
    pub fn roll(&mut self, sides: usize) -> usize {
        let scripted = self.script.pop_front();
        self.is_scripted |= scripted.is_some();
        match scripted {
            Some(value) if (1..=sides).contains(&value) => value,
            Some(value) => {
                self.misroll.get_or_insert((value, sides));
                1
            }
            None => 1 + self.below(sides),
        }
    }

    /// Takes a card out of a pile, by a [roll](Dice::roll) of its place there.
    pub fn draw<T>(&mut self, pile: &mut Vec<T>) -> Option<T> {
        (!pile.is_empty()).then(|| pile.remove(self.roll(pile.len()) - 1))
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
