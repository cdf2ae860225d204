//! `parlour review`

use std::io::{self, Write};
use std::process::ExitCode;

use clap::ArgMatches;
use parlour_engine::bots::review::{Review, SCOPE};
use parlour_engine::games::{ConnectFour, TicTacToe, Wordle};
use parlour_engine::words::{DATE, SECRET};
use parlour_engine::{Catalog, GameInfo, Settings};

use super::{GameNames, Outcome, Usage, options, voice};

#[derive(clap::Args)]
pub(super) struct ReviewArgs {
    /// The game
    #[arg(value_parser = GameNames::default())]
    game: GameInfo,
    /// The moves in order: 4 4 5 3, 4,4,5,3 or 4453. In Wordle the last guess is taken for the
    /// answer, unless --secret, --date or --seed gives it
    #[arg(value_name = "MOVE", required = true)]
    moves: Vec<String>,
    /// Print {"moves":[…]}
    #[arg(long)]
    json: bool,
    /// Who moved first: a mark, such as O
    #[arg(long, value_name = "MARK")]
    first: Option<String>,
    /// The seed that the game was played with
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(super) fn games() -> Catalog {
    Catalog::empty().with::<TicTacToe>().with::<ConnectFour>().with::<Wordle>()
}

pub(super) fn run(args: ReviewArgs, flags: &ArgMatches) -> Outcome {
    let (catalog, info) = (games(), &args.game);
    let mut settings =
        options::apply(flags, &catalog, info, Settings::new().seed(args.seed.unwrap_or(0)))?;
    if let Some(first) = &args.first {
        settings = settings.first_by_mark(info, first).map_err(Usage::new)?;
    }
    let mut game = catalog.start(info.name, &settings).map_err(Usage::new)?;
    if !Review::is_possible(&*game) {
        return Err(Usage::new(SCOPE).into());
    }
    let moves = split(&args.moves, game.view().screen.move_length == Some(1));
    if moves.iter().any(|mv| mv.contains('=')) {
        return Err(Usage::new("Give the moves without marks. Wordle's follow from its answer, which is --secret or else the last guess.").into());
    }
    let is_drawn = args.seed.is_some() || settings.has(SECRET.key) || settings.has(DATE.key);
    if let Some(last) =
        moves.last().filter(|_| !is_drawn && info.settings().any(|setting| setting.secret))
        && let Ok(ending_there) = catalog.start(info.name, &settings.secret(*last))
    {
        voice::say("note: the last guess is taken for the answer. For another, give --secret.");
        game = ending_there;
    }
    for (number, text) in (1..).zip(moves) {
        game.play(text).map_err(|refusal| format!("move {number}: {refusal}"))?;
    }
    let review = Review::of(&*game).ok_or(SCOPE)?;
    match args.json {
        true => writeln!(io::stdout(), "{}", serde_json::to_string(&review)?)?,
        false => writeln!(io::stdout(), "{review}")?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Moves of one character may also run together, if they are all in one argument.
fn split(arguments: &[String], is_one_key: bool) -> Vec<&str> {
    let parts = arguments
        .iter()
        .flat_map(|argument| argument.split(|c: char| c == ',' || c.is_whitespace()));
    match parts.filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
        [run] if is_one_key => run.split_inclusive(|_| true).collect(),
        ref apart => apart.to_vec(),
    }
}
