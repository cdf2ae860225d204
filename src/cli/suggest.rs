//! `parlour suggest`

use std::io::{self, Write};
use std::process::ExitCode;

use clap::ArgMatches;
use parlour_engine::games::wordle::{Clue, Mark, Wordle, WordleView, contradiction, elsewhere};
use parlour_engine::wording::{counted, one_of, quoted};
use parlour_engine::words::Word;
use parlour_engine::{Catalog, Game, GameInfo, Settings, Strategy};

use super::{GameNames, Outcome, Usage, options, voice};

const MOST_CLUES: usize = 50;
/// Of the words that are left, plain output lists this many.
const WORDS_SHOWN: usize = 60;
/// Of other words that fit, an error names this many.
const WORDS_NAMED: usize = 5;
const FORM: &str = "Write a guess and its marks as crane=--Y-G: G is green, Y yellow and - gray.";

#[derive(clap::Args)]
pub(super) struct SuggestArgs {
    /// The game
    #[arg(value_parser = GameNames::default())]
    game: GameInfo,
    /// Each guess so far with its marks, as in crane=--Y-G: G is green, Y yellow and - gray
    #[arg(value_name = "GUESS=MARKS")]
    clues: Vec<String>,
    /// Print {"candidates":[…],"guess":"…"}
    #[arg(long)]
    json: bool,
}

pub(super) fn games() -> Catalog {
    Catalog::empty().with::<Wordle>()
}

pub(super) fn run(args: SuggestArgs, flags: &ArgMatches) -> Outcome {
    if args.clues.len() > MOST_CLUES {
        return Err(Usage::new(format_args!("A game has at most {MOST_CLUES} guesses.")).into());
    }
    let settings = options::apply(flags, &games(), &args.game, Settings::new().seed(0))?;
    let game = Wordle::new(&settings).map_err(Usage::new)?;
    let clues: Vec<_> =
        args.clues.iter().map(|text| clue(&game, text)).collect::<Result<_, _>>()?;
    if clues.len() >= game.view(None).chances() {
        voice::say("note: the game's guesses are used up. If it allows more, give --chances.");
    }
    let view = elsewhere::after(game.view(None), clues);
    let candidates: Vec<&str> =
        view.fitting(view.answers()).into_iter().map(Word::as_str).collect();
    let Some(&first) = candidates.first() else { return Err(why_none_fits(&view).into()) };
    let hint = Wordle::hint(&view);
    let guess = hint.as_ref().map_or(first, |hint| &hint.input);

    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", serde_json::json!({ "candidates": candidates, "guess": guess }))?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut words = candidates[..candidates.len().min(WORDS_SHOWN)].join(" ");
    if let more @ 1.. = candidates.len().saturating_sub(WORDS_SHOWN) {
        words += &format!(" and {more} more, which --json lists");
    }
    writeln!(out, "{} left:\n{}\n", counted(candidates.len(), "word"), textwrap::fill(&words, 78))?;
    match &hint {
        Some(hint) => writeln!(out, "Try {guess}. {}", hint.reason.as_deref().unwrap_or_default())?,
        None => writeln!(out, "You have found it: {guess}.")?,
    }
    Ok(ExitCode::SUCCESS)
}

/// The other game may accept words that our list lacks, so any word of the right letters will do.
fn clue(game: &Wordle, text: &str) -> Result<Clue, Usage> {
    let (guess, marks) = text
        .split_once(['=', ':'])
        .ok_or_else(|| Usage::new(format_args!("{} has no marks. {FORM}", quoted(text))))?;
    let guess = game.parse(guess).map_err(Usage::new)?;
    let mark = |sign: char| match sign.to_ascii_uppercase() {
        'G' | '2' | '🟩' | '🟧' => Ok(Mark::Green),
        'Y' | '1' | '🟨' | '🟦' => Ok(Mark::Yellow),
        '-' | '.' | '_' | 'B' | 'X' | '0' | '⬛' | '⬜' => Ok(Mark::Gray),
        _ => Err(Usage::new(format_args!(
            "{} in {} is no mark. {FORM}",
            quoted(&sign.to_string()),
            quoted(text)
        ))),
    };
    // A square that was copied may carry the selector that makes it an emoji.
    let marks: Vec<Mark> =
        marks.trim().chars().filter(|&c| c != '\u{fe0f}').map(mark).collect::<Result<_, _>>()?;
    let view = game.view(None);
    if marks.len() != view.length() {
        let count = counted(marks.len(), "mark");
        return Err(Usage::new(format_args!(
            "{} has {count} for {} letters. {FORM}",
            quoted(text),
            view.length()
        )));
    }
    Ok(elsewhere::clue(&view, guess, marks))
}

fn why_none_fits(view: &WordleView) -> String {
    let clues = view.clues();
    if let Some(cause) = contradiction::among(clues, view.guesses().has_letter("ı")) {
        return format!("No word fits these marks. {cause}");
    }
    let left = |count: usize| {
        elsewhere::after(view.clone(), clues[..count].to_vec()).fitting(view.answers()).len()
    };
    let last = (0..clues.len()).take_while(|&count| left(count) > 0).last().unwrap_or(0);
    let others: Vec<_> = view.fitting(view.guesses()).into_iter().take(WORDS_NAMED).collect();
    let advice = match others[..] {
        [] => "Check the marks, or give that game's list with --words.".to_owned(),
        _ => format!("If that game has other answers, try {}.", one_of(others)),
    };
    format!(
        "No answer of the list fits these marks: {} rules out all that was left, {}. {advice}",
        clues[last].written(),
        counted(left(last), "word")
    )
}
