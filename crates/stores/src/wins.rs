//! A count of earlier wins, as a spreadsheet's cell may spell it.

use parlour_engine::wording::excerpt;
use parlour_players::Error;
use unicode_normalization::UnicodeNormalization;

/// Reads a whole number. An empty cell is no wins.
pub(super) fn parse(cell: &str) -> Result<u32, Error> {
    let text: String = cell.trim().nfkc().collect();
    whole_number(if text.is_empty() { "0" } else { &text }).ok_or_else(|| {
        Error::Invalid(format!(
            "\"{}\" is not a number of wins. Write a whole number in digits alone, such as 12.",
            excerpt(cell.trim())
        ))
    })
}

fn whole_number(text: &str) -> Option<u32> {
    let decimals = [".0", ".00", ",0", ",00"];
    let text = decimals.iter().find_map(|zeros| text.strip_suffix(zeros)).unwrap_or(text);
    let groups: Vec<_> = text.split([',', '.', ' ', '\'', '’']).collect();
    match groups[..] {
        [digits] => digits.parse().ok(),
        // One in England and a thousand in Germany, or the other way round.
        [_, "000"] if text.contains(['.', ',']) => None,
        [first, ..] if first.is_empty() || first.len() > 3 || first.starts_with('0') => None,
        _ if groups[1..].iter().all(|group| group.len() == 3) => groups.concat().parse().ok(),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn a_whole_number_is_read_in_any_spelling() {
        for cell in ["1250", "1250.0", "1,250", "1.250,00", "1\u{a0}250", "1'250", "１２５０"] {
            assert_eq!(parse(cell), Ok(1250), "{cell}");
        }
        assert_eq!((parse(" "), parse("1 000")), (Ok(0), Ok(1000)));
    }

    #[test]
    fn what_is_not_whole_or_could_be_two_numbers_is_refused() {
        for cell in ["-1", "2.5", "0.250", "1.000", "1,000", "1.2E+03", "n/a", "4294967296"] {
            assert!(parse(cell).is_err(), "{cell}");
        }
    }
}
