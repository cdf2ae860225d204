//! Every guess's pattern for each of some secrets, and how finely each guess splits them.

use multiversion::multiversion;

use super::lexicon::Lexicon;
use super::scoring::Pattern;

/// How many guesses are compared side by side: four AVX2 registers.
const LANES: usize = 128;

type Block = [Pattern; LANES];

/// A row for each secret and a column for each guess.
pub(super) struct PatternMatrix {
    guesses: usize,
    rows: Vec<Vec<Pattern>>,
}

impl PatternMatrix {
    pub(super) fn new(lexicon: &Lexicon, secrets: &[u32]) -> Self {
        let guesses = lexicon.spellings.len();
        let padded = guesses.next_multiple_of(LANES);
        let row = |&secret| {
            let mut row = Vec::with_capacity(padded);
            lexicon.columns.as_guesses(lexicon.spelling(secret), &mut row);
            row.resize(padded, 0);
            row
        };
        Self { guesses, rows: secrets.iter().map(row).collect() }
    }

    pub(super) fn pattern(&self, guess: u32, secret: u16) -> Pattern {
        self.rows[usize::from(secret)][guess as usize]
    }

    /// What [`PatternMatrix::count_groups`] costs, in single reads of the table.
    pub(super) fn work(&self, guesses: usize, secrets: usize) -> usize {
        let read = if guesses == self.guesses { 4 } else { LANES };
        guesses.div_ceil(LANES) * secrets * (read + 2 * secrets)
    }

    /// Counts the groups into which each of `guesses`, which must be ascending, splits `secrets`.
    pub(super) fn count_groups(&self, guesses: &[u32], secrets: &[u16]) -> Vec<u8> {
        let mut counts = Vec::with_capacity(guesses.len().next_multiple_of(LANES));
        let mut blocks = vec![[0; LANES]; secrets.len()];
        for chunk in guesses.chunks(LANES) {
            for (block, &secret) in blocks.iter_mut().zip(secrets) {
                let row = &self.rows[usize::from(secret)];
                if guesses.len() == self.guesses {
                    block.copy_from_slice(&row[counts.len()..][..LANES]);
                } else {
                    for (pattern, &guess) in block.iter_mut().zip(chunk) {
                        *pattern = row[guess as usize];
                    }
                }
            }
            counts.extend_from_slice(&count_distinct(&blocks));
        }
        counts.truncate(guesses.len());
        counts
    }
}

/// Counts the different patterns in each lane. Comparing all pairs is quadratic, but it needs no
/// scattered writes, and so beats a histogram up to about 150 secrets; few sets are larger.
#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn count_distinct(blocks: &[Block]) -> [u8; LANES] {
    let mut counts = [0; LANES];
    for (index, block) in blocks.iter().enumerate() {
        let mut seen = [0; LANES];
        for earlier in &blocks[..index] {
            // No iterator and no call: they make an unoptimised build several times slower.
            let mut lane = 0;
            while lane < LANES {
                seen[lane] |= if block[lane] == earlier[lane] { u8::MAX } else { 0 };
                lane += 1;
            }
        }
        for lane in 0..LANES {
            counts[lane] += !seen[lane] & 1;
        }
    }
    counts
}
