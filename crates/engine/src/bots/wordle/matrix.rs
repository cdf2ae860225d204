//! Every guess's pattern for each of some secrets, and how finely each guess splits them.

use multiversion::multiversion;

use super::lexicon::Lexicon;
use super::scoring::Pattern;
use crate::engine::cancel;

/// How many guesses are compared side by side: four AVX2 registers.
const LANES: usize = 128;

/// Aligned, so that no load straddles two cache lines.
#[repr(align(64))]
struct Block([Pattern; LANES]);

/// The best that any guess does for some secrets.
pub(super) enum Finest {
    /// This is the first guess that tells them all apart.
    Perfect(u32),
    /// None makes more groups than this, with one more counted for a guess that may win.
    AtMost(usize),
}

/// A row for each secret and a column for each guess.
pub(super) struct PatternMatrix {
    guesses: usize,
    rows: Vec<Vec<Block>>,
    /// If known, the most groups that any guess of each block makes of all the secrets.
    ceilings: Vec<u8>,
}

impl PatternMatrix {
    /// `None` if that is cancelled.
    pub(super) fn new(lexicon: &Lexicon, secrets: &[u32]) -> Option<Self> {
        let (guesses, mut patterns) = (lexicon.spellings.len(), Vec::new());
        let row = |&secret| {
            lexicon.columns.as_guesses(lexicon.spelling(secret), &mut patterns);
            patterns.resize(guesses.next_multiple_of(LANES), 0);
            (!cancel::is_requested())
                .then(|| patterns.as_chunks().0.iter().copied().map(Block).collect())
        };
        Some(Self {
            guesses,
            rows: secrets.iter().map(row).collect::<Option<_>>()?,
            ceilings: Vec::new(),
        })
    }

    /// The table of some guesses and some secrets alone, each numbered afresh from 0.
    pub(super) fn part(&self, guesses: &[u32], secrets: &[u16]) -> Self {
        let row = |&secret: &u16| {
            let row = &self.rows[usize::from(secret)][..];
            let block = |chunk: &[u32]| {
                let mut block = Block([0; LANES]);
                for (pattern, &guess) in block.0.iter_mut().zip(chunk) {
                    *pattern = row[guess as usize / LANES].0[guess as usize % LANES];
                }
                block
            };
            guesses.chunks(LANES).map(block).collect()
        };
        Self {
            guesses: guesses.len(),
            rows: secrets.iter().map(row).collect(),
            ceilings: Vec::new(),
        }
    }

    /// The guesses that give each of `secrets` a pattern of its own.
    pub(super) fn splitters<'a>(&'a self, secrets: &'a [u16]) -> impl Iterator<Item = usize> {
        (0..self.guesses.div_ceil(LANES)).flat_map(move |at| {
            let lanes = tell_apart(&self.rows, secrets, at).into_iter().flatten().enumerate();
            lanes.filter(|(_, tells)| *tells != 0).map(move |(lane, _)| at * LANES + lane)
        })
    }

    /// Takes note of every guess's groups of all the secrets. It makes no more of some of them.
    pub(super) fn cap(&mut self, groups: &[u8]) {
        self.ceilings =
            groups.chunks(LANES).flat_map(|block| block.iter().copied().max()).collect();
    }

    pub(super) fn pattern(&self, guess: u32, secret: u16) -> Pattern {
        self.rows[usize::from(secret)][guess as usize / LANES].0[guess as usize % LANES]
    }

    /// What [`PatternMatrix::count_groups`] costs, in single reads of the table.
    pub(super) fn work(&self, guesses: usize, secrets: usize) -> usize {
        let read = if guesses == self.guesses { 4 } else { LANES };
        guesses.div_ceil(LANES) * secrets * (read + 2 * secrets)
    }

    /// Counts the groups into which each of `guesses`, which must be ascending, splits `secrets`.
    pub(super) fn count_groups(&self, guesses: &[u32], secrets: &[u16]) -> Vec<u8> {
        let (mut gathered, mut scratch) = (Vec::new(), Vec::with_capacity(secrets.len()));
        let rows = self.rows_for(guesses, secrets, &mut gathered);
        let blocks = (0..guesses.len().div_ceil(LANES))
            .filter_map(|at| count_distinct(&rows, at, 0, &mut scratch));
        let mut counts = blocks.collect::<Vec<_>>().into_flattened();
        counts.truncate(guesses.len());
        counts
    }

    /// `winners` are the ascending places among `guesses` of the secrets themselves. The answer is
    /// no lower than `best`, and the higher that is the sooner it comes.
    pub(super) fn finest(
        &self,
        guesses: &[u32],
        secrets: &[u16],
        winners: impl Iterator<Item = usize>,
        mut best: usize,
    ) -> Finest {
        let (mut gathered, mut winners) = (Vec::new(), winners.peekable());
        let mut scratch = Vec::with_capacity(secrets.len());
        let ceilings = if guesses.len() == self.guesses { &self.ceilings[..] } else { &[] };
        let rows = self.rows_for(guesses, secrets, &mut gathered);
        for (at, chunk) in guesses.chunks(LANES).enumerate() {
            let is_here = |place: &usize| place / LANES == at;
            let least =
                if winners.peek().is_some_and(is_here) { 0 } else { best.min(secrets.len() - 1) };
            if ceilings.get(at).is_some_and(|&most| usize::from(most) <= least) {
                continue;
            }
            let Some(counts) = count_distinct(&rows, at, least, &mut scratch) else { continue };
            let most = counts[..chunk.len()].iter().copied().max().unwrap_or(0);
            if let Some(lane) = (usize::from(most) == secrets.len())
                .then(|| counts.iter().position(|&count| count == most))
                .flatten()
            {
                return Finest::Perfect(chunk[lane]);
            }
            best = best.max(most.into());
            while let Some(place) = winners.next_if(is_here) {
                best = best.max(usize::from(counts[place % LANES]) + 1);
            }
        }
        Finest::AtMost(best)
    }

    /// The rows of `secrets` with only the columns of `guesses`. Unless that is all, they are copied.
    fn rows_for<'a>(
        &'a self,
        guesses: &[u32],
        secrets: &[u16],
        copies: &'a mut Vec<Vec<Block>>,
    ) -> Vec<&'a [Block]> {
        if guesses.len() == self.guesses {
            return secrets.iter().map(|&secret| &self.rows[usize::from(secret)][..]).collect();
        }
        *copies = self.part(guesses, secrets).rows;
        copies.iter().map(Vec::as_slice).collect()
    }
}

/// For each lane of one block, 0 unless all of `secrets` differ in it. `None` if they do in none.
#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn tell_apart(rows: &[Vec<Block>], secrets: &[u16], at: usize) -> Option<[u8; LANES]> {
    let mut nearest = [u8::MAX; LANES];
    for (index, &secret) in secrets.iter().enumerate().skip(1) {
        let Block(block) = &rows[usize::from(secret)][at];
        for &other in &secrets[..index] {
            let Block(earlier) = &rows[usize::from(other)][at];
            for lane in 0..LANES {
                nearest[lane] = nearest[lane].min(block[lane] ^ earlier[lane]);
            }
        }
        if nearest.iter().fold(0, |any, own| any | own) == 0 {
            return None;
        }
    }
    Some(nearest)
}

/// Counts the different patterns in each lane of one block, but gives up once no lane can have over `least`.
/// Comparing all pairs is quadratic, but it needs no scattered writes, and so beats a histogram for
/// small sets.
#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn count_distinct(
    rows: &[&[Block]],
    at: usize,
    least: usize,
    blocks: &mut Vec<Block>,
) -> Option<[u8; LANES]> {
    let mut counts = [0; LANES];
    blocks.clear();
    for (index, row) in rows.iter().enumerate() {
        let Block(block) = row[at];
        let mut nearest = [1; LANES];
        for Block(earlier) in &*blocks {
            // No iterator and no call: they make an unoptimised build several times slower.
            let mut lane = 0;
            while lane < LANES {
                let difference = block[lane] ^ earlier[lane];
                nearest[lane] = if difference < nearest[lane] { difference } else { nearest[lane] };
                lane += 1;
            }
        }
        blocks.push(Block(block));
        let mut most = 0;
        for lane in 0..LANES {
            counts[lane] += nearest[lane];
            most = if counts[lane] > most { counts[lane] } else { most };
        }
        if usize::from(most) + (rows.len() - 1 - index) <= least {
            return None;
        }
    }
    Some(counts)
}
