//! Where two texts differ, also if they look the same.

use unicode_segmentation::UnicodeSegmentation;

/// Texts with more words and gaps than this are not aligned, which takes the square of their number.
const ALIGNED: usize = 1_000;
/// The longest text, in bytes, whose like is looked for in another.
const SOUGHT: usize = 300;
/// A note names at most this many differences, each of at most this many characters.
const NAMED: usize = 5;

/// A stretch of the expected text and of the actual one, which may be equal.
pub(super) type Stretch = [String; 2];

/// Both texts from end to end, cut where they begin or cease to differ.
pub fn stretches(expected: &str, actual: &str) -> Vec<Stretch> {
    let [left, right] = [expected, actual].map(|text| Vec::from_iter(text.split_word_bounds()));
    if left.len().max(right.len()) > ALIGNED {
        return narrowed(&[expected.to_owned(), actual.to_owned()]).collect();
    }
    let words = diff::slice(&left, &right).into_iter().map(|word| match word {
        diff::Result::Left(word) => [*word, ""],
        diff::Result::Right(word) => ["", *word],
        diff::Result::Both(word, _) => [*word; 2],
    });
    let words: Vec<[&str; 2]> = words.collect();
    let runs = words.chunk_by(|a, b| (a[0] == a[1]) == (b[0] == b[1]));
    let joined = runs.map(|run| [0, 1].map(|side| run.iter().map(|word| word[side]).collect()));
    joined.flat_map(|stretch| narrowed(&stretch)).collect()
}

/// The letters with which both sides begin, what differs, and the letters with which both end.
fn narrowed([left, right]: &Stretch) -> impl Iterator<Item = Stretch> + use<> {
    fn shared<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> usize {
        pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len()).sum()
    }
    let start = shared(left.graphemes(true).zip(right.graphemes(true)));
    let rests = [&left[start..], &right[start..]];
    let end = shared(rests[0].graphemes(true).rev().zip(rests[1].graphemes(true).rev()));
    let split = rests.map(|rest| rest.split_at(rest.len() - end));
    let parts = [[&left[..start]; 2], split.map(|pair| pair.0), split.map(|pair| pair.1)];
    parts.map(|part| part.map(str::to_owned)).into_iter().filter(|part| *part != ["", ""])
}

/// Spells the differences out, if they are all of white space or of letters that may look alike.
pub(super) fn note(expected: &str, actual: &str) -> Option<String> {
    let mut differences = stretches(expected, actual);
    differences.retain(|[left, right]| left != right);
    let is_subtle = |stretch: &Stretch| {
        let letters = stretch.each_ref().map(|side| side.trim().graphemes(true).count());
        let is_ascii = stretch.iter().all(|side| side.is_ascii());
        let is_short = stretch.iter().all(|side| side.chars().count() <= NAMED);
        let is_among =
            |alike: &[&str; 3]| stretch.iter().all(|side| alike.contains(&side.as_str()));
        letters == [0, 0]
            || letters[0] == letters[1] && is_short && !is_ascii
            || [["0", "O", "o"], ["1", "I", "l"]].iter().any(is_among)
    };
    if differences.is_empty() || !differences.iter().all(is_subtle) {
        return None;
    }
    let pair =
        |[left, right]: &Stretch| format!("{} expected, {} found", named(left), named(right));
    let pairs: Vec<String> = differences.iter().take(NAMED).map(pair).collect();
    Some(format!("The difference is hard to see: {}.", pairs.join("; ")))
}

/// Names a Greek or Cyrillic letter that has strayed into a Latin word.
pub(super) fn stray_letter(text: &str) -> Option<String> {
    let mut latin =
        text.unicode_words().filter(|word| word.bytes().any(|byte| byte.is_ascii_alphabetic()));
    latin.find_map(|word| {
        let stray = word.matches(|c| matches!(c, '\u{370}'..='\u{4ff}')).next()?;
        Some(format!("In \"{word}\", {} is no Latin letter.", named(stray)))
    })
}

pub(super) fn named(text: &str) -> String {
    match text {
        "" => "nothing".to_owned(),
        " " => "a space".to_owned(),
        "\n" => "a line break".to_owned(),
        _ if text.bytes().all(|byte| byte == b' ') => format!("{} spaces", text.len()),
        _ => {
            let points = text.chars().take(NAMED).map(|c| format!("U+{:04X}", u32::from(c)));
            format!("\"{}\" ({})", text.replace('\n', "\\n"), Vec::from_iter(points).join(" "))
        }
    }
}

/// The part of `text` that is much like `sought`, if there is one.
pub(super) fn likest(sought: &str, text: &str) -> Option<String> {
    let words: Vec<&str> = text.split_word_bounds().take(ALIGNED).collect();
    let length = sought.split_word_bounds().count();
    if !(1..=SOUGHT).contains(&sought.len()) {
        return None;
    }
    let parts =
        words.windows(length).map(<[&str]>::concat).filter(|joined| joined.len() <= 2 * SOUGHT);
    let likeness = parts.map(|part| (strsim::normalized_levenshtein(sought, &part), part));
    likeness.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|best| best.0 >= 0.7).map(|best| best.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_names_only_what_is_hard_to_see() {
        for (expected, actual, wanted) in [
            ("X  won", "X won", Some("a space expected, nothing found")),
            ("X won ", "X won", Some("a space expected, nothing found")),
            ("X\u{a0}won", "X won", Some("\"\u{a0}\" (U+00A0) expected, a space found")),
            ("X w\u{43e}n", "X won", Some("\"\u{43e}\" (U+043E) expected, \"o\" (U+006F) found")),
            ("It’s", "It's", Some("\"’\" (U+2019) expected, \"'\" (U+0027) found")),
            ("e\u{301}", "é", Some("\"e\u{301}\" (U+0065 U+0301) expected, \"é\" (U+00E9) found")),
            ("0 won", "O won", Some("\"0\" (U+0030) expected, \"O\" (U+004F) found")),
            ("O won", "X won", None),
            ("O  won", "X won", None),
        ] {
            let wanted = wanted.map(|wanted| format!("The difference is hard to see: {wanted}."));
            assert_eq!(note(expected, actual), wanted);
        }
    }

    #[test]
    fn the_likest_part_is_near_or_absent() {
        let text = "Position 5 is taken. Choose 2, 3 or 4.";
        assert_eq!(likest("is  taken", text).as_deref(), Some("is taken"));
        assert_eq!(likest("column is full", text), None);
    }
}
