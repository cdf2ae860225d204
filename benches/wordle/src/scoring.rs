//! Bulk scoring beside a scalar loop, with which it must agree on every pair.

use std::hint::black_box;

use cpu_time::ThreadTime;
use parlour::bots::wordle::score_all;
use parlour::words::WordList;

use crate::Outcome;

const ROUNDS: usize = 7;

pub fn run(answers: &WordList, guesses: &WordList) -> Outcome {
    let (secrets, tries) = (bytes(answers)?, bytes(guesses)?);
    let pairs = secrets.len() * tries.len();
    let mut row = vec![0; secrets.len()];

    let (mut unchecked, mut agreed) = (tries.iter(), 0);
    score_all(guesses, answers, |_, patterns| {
        if let Some(guess) = unchecked.next() {
            scalar_row(guess, &secrets, &mut row);
            agreed += row.iter().zip(patterns).filter(|(a, b)| a == b).count();
        }
    });
    if agreed != pairs {
        return Err(format!("only {agreed} of {pairs} pairs agree").into());
    }
    println!("all {pairs} pairs agree");

    let scalar = rate(pairs, || {
        for guess in &tries {
            scalar_row(guess, &secrets, black_box(&mut row));
        }
    });
    let bulk = rate(pairs, || score_all(guesses, answers, |_, patterns| _ = black_box(patterns)));
    println!("scalar {scalar:.0} million pairs a second");
    println!("bulk   {bulk:.0} million pairs a second, {:.1} times as fast", bulk / scalar);
    Ok(())
}

/// Millions of pairs a second, in the best round.
fn rate(pairs: usize, mut round: impl FnMut()) -> f64 {
    let timed = |_| {
        let start = ThreadTime::now();
        round();
        pairs as f64 / start.elapsed().as_secs_f64() / 1e6
    };
    (0..ROUNDS).map(timed).fold(0.0, f64::max)
}

fn bytes(list: &WordList) -> Outcome<Vec<[u8; 5]>> {
    let word = |text: &str| text.as_bytes().try_into().ok().filter(|_| text.is_ascii());
    let words: Option<_> = list.words().iter().map(|own| word(own.as_str())).collect();
    Ok(words.ok_or("the scalar loop takes only words of five letters a-z")?)
}

/// The usual two passes over a table of spare letters, with no allocation and no bounds checks.
fn scalar_row(guess: &[u8; 5], secrets: &[[u8; 5]], row: &mut [u8]) {
    for (slot, secret) in row.iter_mut().zip(secrets) {
        let mut spare = [0_u8; 32];
        for (own, other) in secret.iter().zip(guess) {
            spare[usize::from(own % 32)] += u8::from(own != other);
        }
        *slot = guess.iter().zip(secret).fold(0, |pattern, (own, other)| {
            let spare = &mut spare[usize::from(own % 32)];
            let yellow = u8::from((own != other) & (*spare > 0));
            *spare -= yellow;
            3 * pattern + 2 * u8::from(own == other) + yellow
        });
    }
}
