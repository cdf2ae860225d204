//! Cutting a game down to what its difference needs.

use super::circumstance::{Circumstances, circumstances};
use super::compare::{Comparison, Difference, compare};
use super::house::House;
use super::program::Program;
use super::trace::{Answer, SECRET, Trace};

/// How many requests one difference may cost.
const REQUESTS: usize = 10_000;
/// In a game of up to this many moves, every two are tried without. That keeps the turns in order.
const PAIRED: usize = 24;

struct Shrinker<'a> {
    program: &'a mut Program,
    house: &'a House,
    best: Difference,
    requests: usize,
}

/// The shortest game found with the same symptom, in no circumstance that this one lacks. `None` if
/// the program, asked again, does not do as it did.
pub(super) fn shrink(
    program: &mut Program,
    house: &House,
    found: &Difference,
) -> Option<Difference> {
    let mut shrinker = Shrinker { program, house, best: found.clone(), requests: 0 };
    if !shrinker.keeps(found.trace.clone()) && shrinker.program.misbehaviour.is_none() {
        return None;
    }
    while smaller(house, &shrinker.best.trace.clone()).any(|trace| shrinker.keeps(trace)) {}
    Some(shrinker.best)
}

impl Shrinker<'_> {
    /// Whether `trace` shows the difference too. If so it is the best.
    fn keeps(&mut self, trace: Trace) -> bool {
        let outcome = |answer: &Answer| (answer.code(), answer.standing.status);
        let (wanted, is_spent) = (outcome(self.best.disputed()), self.requests >= REQUESTS);
        let ours = (!is_spent && self.program.misbehaviour.is_none()).then(|| trace.answers().ok());
        // Only a game that parlour ends in the same way is worth the program's time.
        let Some(ours) =
            ours.flatten().filter(|ours| ours.iter().any(|answer| outcome(answer) == wanted))
        else {
            return false;
        };
        self.requests += ours.len();
        match compare(self.program, &trace, ours) {
            Comparison::Differs(next)
                if next.symptom == self.best.symptom
                    && self.circumstances(&next).is_subset(&self.circumstances(&self.best)) =>
            {
                self.best = *next;
                true
            }
            _ => false,
        }
    }

    fn circumstances(&self, difference: &Difference) -> Circumstances {
        circumstances(self.house, &difference.trace, &difference.ours, difference.symptom)
    }
}

/// `trace` without an option, a stretch of inputs, two inputs, or the words that it does not use.
fn smaller<'a>(house: &'a House, trace: &'a Trace) -> impl Iterator<Item = Trace> + 'a {
    let changed = move |change: &dyn Fn(&mut Trace)| {
        let mut trace = trace.clone();
        change(&mut trace);
        trace
    };
    let count = trace.inputs.len();
    let keys = trace.options.keys().filter(|key| *key != SECRET && !house.fixes(key));
    let options = keys.map(move |key| changed(&|copy| drop(copy.options.remove(key))));
    let lengths =
        std::iter::successors(Some(count.next_power_of_two() / 2), |length| Some(length / 2));
    let stretches = lengths.take_while(|length| *length > 0).flat_map(move |length| {
        (0..=count - length)
            .map(move |start| changed(&|copy| drop(copy.inputs.drain(start..start + length))))
    });
    let pairs = (0..count).filter(move |_| count <= PAIRED).flat_map(move |second| {
        (0..second.saturating_sub(1)).map(move |first| {
            changed(&|copy| {
                [second, first].into_iter().for_each(|place| drop(copy.inputs.remove(place)))
            })
        })
    });
    let is_used = |word: &String| trace.inputs.contains(word) || house.setup.words.contains(word);
    let words =
        Some(changed(&|copy| copy.words.retain(is_used))).filter(|shorter| shorter != trace);
    options.chain(stretches).chain(pairs).chain(words)
}
