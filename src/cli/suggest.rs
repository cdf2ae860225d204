//! `parlour suggest`

use std::io::{self, Write};
use std::process::ExitCode;

use clap::ArgMatches;
use parlour_engine::games::wordle::{Wordle, WordleView, contradiction, elsewhere};
use parlour_engine::wording::counted;
use parlour_engine::words::Word;
use parlour_engine::{Catalog, Game, GameInfo, Settings, Strategy};

use super::{GameNames, Outcome, Usage, clues, options, voice};

/// Of the words that are left, plain output lists this many.
const WORDS_SHOWN: usize = 60;

#[derive(clap::Args)]
pub(super) struct SuggestArgs {
    /// The game
    #[arg(value_parser = GameNames::default())]
    game: GameInfo,
    /// Each guess so far with its marks, as in crane=--Y-G: G is green, Y yellow and - gray
    #[arg(value_name = "GUESS=MARKS")]
    clues: Vec<String>,
    /// Print {"candidates":[…],"others":[…],"guess":"…"}
    #[arg(long)]
    json: bool,
}

pub(super) fn games() -> Catalog {
    Catalog::empty().with::<Wordle>()
}

pub(super) fn run(args: SuggestArgs, flags: &ArgMatches) -> Outcome {
    let settings = options::apply(flags, &games(), &args.game, Settings::new().seed(0))?;
    let game = Wordle::new(&settings).map_err(Usage::new)?;
    let clues = clues::read(&game, &args.clues)?;
    if clues.len() >= game.view(None).chances() {
        voice::say("note: the game's guesses are used up. If it allows more, give --chances.");
    }
    let view = elsewhere::after(game.view(None), clues);
    let [candidates, others] = [view.fitting(view.answers()), view.others()]
        .map(|words| Vec::from_iter(words.into_iter().map(Word::as_str)));
    let Some(&first) = candidates.first().or(others.first()) else {
        return Err(why_none_fits(&view).into());
    };
    let hint = Wordle::hint(&view);
    let guess = hint.as_ref().map_or(first, |hint| &hint.input);

    let mut out = io::stdout().lock();
    if args.json {
        writeln!(
            out,
            "{}",
            serde_json::json!({ "candidates": candidates, "others": others, "guess": guess })
        )?;
        return Ok(ExitCode::SUCCESS);
    }
    if !candidates.is_empty() {
        writeln!(out, "{} left:\n{}\n", counted(candidates.len(), "word"), listed(&candidates))?;
    }
    if !others.is_empty() {
        let count = counted(others.len(), "other word");
        writeln!(
            out,
            "{count}, not on the list of answers, likelier first:\n{}\n",
            listed(&others)
        )?;
    }
    match &hint {
        Some(hint) => writeln!(out, "Try {guess}. {}", hint.reason.as_deref().unwrap_or_default())?,
        None => writeln!(out, "You have found it: {guess}.")?,
    }
    Ok(ExitCode::SUCCESS)
}

fn listed(words: &[&str]) -> String {
    let mut shown = words[..words.len().min(WORDS_SHOWN)].join(" ");
    if let more @ 1.. = words.len().saturating_sub(WORDS_SHOWN) {
        shown += &format!(" and {more} more, which --json lists");
    }
    textwrap::fill(&shown, 78)
}

fn why_none_fits(view: &WordleView) -> String {
    let clues = view.clues();
    if let Some(cause) = contradiction::among(clues, view.guesses().has_letter("ı")) {
        return format!("No word fits these marks. {cause}");
    }
    let left = |count: usize| {
        elsewhere::after(view.clone(), clues[..count].to_vec()).fitting(view.guesses()).len()
    };
    let last = (0..clues.len()).take_while(|&count| left(count) > 0).last().unwrap_or(0);
    format!(
        "No word of the lists fits these marks: {} rules out all that was left, {}. Check the \
         marks, or give that game's words with --words or --guesses.",
        clues[last].written(),
        counted(left(last), "word")
    )
}
