//! Guesses and their marks, as people type or paste them.

use parlour_engine::Game;
use parlour_engine::games::wordle::{Clue, Mark, Wordle, elsewhere};
use parlour_engine::wording::{counted, quoted};

use super::Usage;

const MOST: usize = 50;
const FORM: &str = "Write a guess and its marks as crane=--Y-G: G is green, Y yellow and - gray.";
const SQUARES: [char; 6] = ['🟩', '🟧', '🟨', '🟦', '⬛', '⬜'];

/// A guess is followed by its marks, after `=`, `:` or a space. The other game may accept words
/// that our list lacks, so any word of the right letters will do.
pub(super) fn read(game: &Wordle, arguments: &[String]) -> Result<Vec<Clue>, Usage> {
    // A square that was copied may carry the selector that makes it an emoji.
    let text = arguments.join(" ").replace('\u{fe0f}', "");
    let parts = text.split(|c: char| c == '=' || c == ':' || c.is_whitespace());
    let parts =
        parts.flat_map(|part| <[_; 2]>::from(part.split_at(part.find(SQUARES).unwrap_or(0))));
    let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
    // The title of a share grid ends with its score, such as 3/6.
    let title = parts.iter().position(|part| part.contains('/') && text.contains(SQUARES));
    let parts = &parts[title.map_or(0, |score| score + 1)..];
    if parts.iter().step_by(2).any(|guess| guess.starts_with(SQUARES)) {
        return Err(Usage::new(
            "A share grid has the marks, but the guesses are needed too. Put each before its row, \
             as in \"crane ⬛⬛🟨⬛🟩\".",
        ));
    }
    if parts.len() > 2 * MOST {
        return Err(Usage::new(format_args!("A game has at most {MOST} guesses.")));
    }
    parts.chunks(2).map(|pair| clue(game, pair[0], pair.get(1).copied())).collect()
}

fn clue(game: &Wordle, guess: &str, signs: Option<&str>) -> Result<Clue, Usage> {
    let mistake = |cause: String| Usage::new(format_args!("{cause}. {FORM}"));
    let signs = signs.ok_or_else(|| mistake(format!("{} has no marks", quoted(guess))))?;
    let (word, view) = (game.parse(guess).map_err(Usage::new)?, game.view(None));
    let whole = quoted(&format!("{guess}={signs}"));
    let mark = |sign: char| match sign.to_ascii_uppercase() {
        'G' | '2' | '🟩' | '🟧' => Ok(Mark::Green),
        'Y' | '1' | '🟨' | '🟦' => Ok(Mark::Yellow),
        '-' | '.' | '_' | 'B' | 'X' | '0' | '⬛' | '⬜' => Ok(Mark::Gray),
        _ => Err(mistake(format!("{} in {whole} is no mark", quoted(&sign.to_string())))),
    };
    let marks: Vec<Mark> = signs.chars().map(mark).collect::<Result<_, _>>()?;
    if marks.len() != view.length() {
        let count = counted(marks.len(), "mark");
        return Err(mistake(format!("{whole} has {count} for {} letters", view.length())));
    }
    Ok(elsewhere::clue(&view, word, marks))
}
