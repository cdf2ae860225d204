//! A game move by move, beside what the solvers would have played.

use std::any::Any;
use std::cmp::Ordering;
use std::fmt;

use super::connect_four::SOLVER;
use super::look_ahead::Outlook;
use crate::engine::wording::{counted, one_of};
use crate::engine::{AnyMatch, Game, Level, Match, Status, Strategy, cancel};
use crate::games::{ConnectFour, TicTacToe, Wordle};

/// The words that are left are named if there are no more than this.
const WORDS_NAMED: usize = 4;

/// What to say of a game that has no review.
pub const SCOPE: &str =
    "Only Wordle, and tic-tac-toe and Connect Four on their usual boards, can be reviewed.";

/// A game, move by move.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(untagged))]
pub enum Review {
    /// Of a board game.
    Board {
        /// In order.
        moves: Vec<BoardMove>,
    },
    /// Of Wordle.
    Wordle {
        /// In order.
        moves: Vec<Guess>,
    },
}

/// A move, beside the best ones.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct BoardMove {
    #[cfg_attr(feature = "serde", serde(skip))]
    player: String,
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    played: String,
    /// The mover's result with best play.
    before: &'static str,
    after: &'static str,
    /// Every move that wins soonest, draws, or loses latest.
    best: Vec<String>,
}

/// A guess, beside the solver's.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Guess {
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    played: String,
    marks: String,
    /// How many of the list's answers fit afterwards, and which.
    remaining: usize,
    candidates: Vec<String>,
    /// The other accepted words that fit, if the secret need not be one of the answers.
    others: Vec<String>,
    /// What a hint would have suggested.
    best: Vec<String>,
}

impl Review {
    /// Whether a solver knows this game.
    pub fn is_possible(game: &dyn AnyMatch) -> bool {
        let game: &dyn Any = game;
        game.is::<Match<TicTacToe>>()
            || game.is::<Match<ConnectFour>>()
            || game.is::<Match<Wordle>>()
    }

    /// In a front end, where a review during play would be a cheat.
    pub fn is_on_offer(game: &dyn AnyMatch) -> bool {
        game.status().is_over() && !game.movers().is_empty() && Self::is_possible(game)
    }

    /// Connect Four can take some seconds. `None` also if that is [cancelled](cancel).
    pub fn of(game: &dyn AnyMatch) -> Option<Self> {
        let view = game.view();
        let movers = game.movers().into_iter().map(|seat| game.name_of(seat));
        let moves = movers.zip(&view.history);
        if let Some(game) = opening::<TicTacToe>(game) {
            let score = |game: &TicTacToe| match Outlook::of(game, Level::Perfect) {
                Some(outlook) => outlook.score,
                None if game.status() == Status::Drawn => 0,
                None => -i32::MAX,
            };
            return board(game, moves, |game| Some(score(game)));
        }
        match opening::<ConnectFour>(game) {
            Some(game) => board(game, moves, |game| SOLVER.score_unless_cancelled(game)),
            None => wordle(opening(game)?, &view.history),
        }
    }

    /// The headings, and a row for each move. A row that is marked threw a result away.
    pub fn table(&self) -> (Vec<&'static str>, Vec<(bool, Vec<String>)>) {
        match self {
            Self::Board { moves } => {
                let row = |mv: &BoardMove| {
                    let cells = [&mv.player, &mv.played, mv.before, mv.after, &one_of(&mv.best)];
                    (mv.before != mv.after, cells.map(str::to_owned).into())
                };
                (vec!["Player", "Move", "Before", "After", "Best"], moves.iter().map(row).collect())
            }
            Self::Wordle { moves } => {
                let row = |guess: &Guess| {
                    let mut left = counted_out(&guess.candidates, "");
                    if !guess.others.is_empty() {
                        left += &format!("; {}", counted_out(&guess.others, " less likely"));
                    }
                    (
                        false,
                        vec![guess.played.clone(), guess.marks.clone(), guess.best.concat(), left],
                    )
                };
                (vec!["Guess", "Marks", "Solver", "Words left"], moves.iter().map(row).collect())
            }
        }
    }

    /// The table in plain lines, numbered, with `!` on a move that gave a result away.
    pub fn lines(&self) -> Vec<(bool, String)> {
        let (headings, mut rows) = self.table();
        rows.insert(0, (false, headings.into_iter().map(str::to_owned).collect()));
        let width =
            |column: usize| rows.iter().map(|row| row.1[column].chars().count()).max().unwrap_or(0);
        let line = |(number, (is_slip, cells)): (usize, &(bool, Vec<String>))| {
            let cells =
                cells.iter().enumerate().map(|(at, cell)| format!("  {cell:0$}", width(at)));
            let number = if number == 0 { "#".to_owned() } else { number.to_string() };
            let sign = if *is_slip { '!' } else { ' ' };
            (*is_slip, format!("{number:>2}{sign}{}", cells.collect::<String>().trim_end()))
        };
        rows.iter().enumerate().map(line).collect()
    }

    /// What the table comes to.
    pub fn verdict(&self) -> String {
        match self {
            Self::Board { moves } => {
                let slips: Vec<_> = (1..).zip(moves).filter(|(_, mv)| mv.before != mv.after).collect();
                let key = "Before and after are the mover's result with best play.";
                match slips.last() {
                    None => format!("{key} Nobody gave a result away."),
                    Some((number, it)) => format!(
                        "{key} {} gave a result away. The last was move {number}: {} played {}, where {} would have {}.",
                        counted(slips.len(), "move"), it.player, it.played, one_of(&it.best), it.before
                    ),
                }
            }
            Self::Wordle { .. } => "The solver's guess is the hint for that turn. The words left are those of the list of answers. Where the word was chosen, the other accepted words that fit follow as less likely.".to_owned(),
        }
    }
}

/// "3: catch latch match", or only the count of many.
fn counted_out(words: &[String], kind: &str) -> String {
    match words.len() {
        count @ 1..=WORDS_NAMED => format!("{count}{kind}: {}", words.join(" ")),
        count if count > 0 && !kind.is_empty() => {
            format!("{count}{kind}: {} …", words[..WORDS_NAMED - 1].join(" "))
        }
        count => count.to_string(),
    }
}

/// The game before its first move, if it is a `G`.
fn opening<G: Game>(game: &dyn Any) -> Option<G> {
    game.downcast_ref::<Match<G>>()?.opening().ok()
}

/// `score` is for the player to move, or in a game that is over for whoever would be.
fn board<'a, G: Game + Copy>(
    mut game: G,
    moves: impl Iterator<Item = (String, &'a String)>,
    score: impl Fn(&G) -> Option<i32>,
) -> Option<Review> {
    let result = |score: i32| match score.cmp(&0) {
        Ordering::Greater => "won",
        Ordering::Equal => "drawn",
        Ordering::Less => "lost",
    };
    let judge = |(player, played): (String, &String)| {
        let scored = game.moves().map(|mv| {
            let mut next = game;
            next.play(mv.clone()).ok()?;
            Some((mv.to_string(), -score(&next)?))
        });
        let scores: Vec<_> = scored.collect::<Option<_>>().filter(|_| !cancel::is_requested())?;
        let (most, own) = (
            scores.iter().map(|&(_, score)| score).max()?,
            scores.iter().find(|(mv, _)| mv == played)?.1,
        );
        game.play(game.parse(played).ok()?).ok()?;
        let best =
            scores.into_iter().filter(|&(_, score)| score == most).map(|(mv, _)| mv).collect();
        Some(BoardMove {
            player,
            played: played.clone(),
            before: result(most),
            after: result(own),
            best,
        })
    };
    Some(Review::Board { moves: moves.map(judge).collect::<Option<_>>()? })
}

fn wordle(mut game: Wordle, guesses: &[String]) -> Option<Review> {
    let judge = |played: &String| {
        (!cancel::is_requested()).then_some(())?;
        let best = Wordle::hint(&game.view(None)).into_iter().map(|hint| hint.input).collect();
        let marks = game.play(game.parse(played).ok()?).ok()?.written_marks();
        let view = game.view(None);
        let [candidates, others] = [view.fitting(view.answers()), view.others()]
            .map(|words| Vec::from_iter(words.into_iter().map(|word| word.to_string())));
        Some(Guess {
            played: played.clone(),
            marks,
            remaining: candidates.len(),
            candidates,
            others,
            best,
        })
    };
    Some(Review::Wordle { moves: guesses.iter().map(judge).collect::<Option<_>>()? })
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines().iter().try_for_each(|(_, line)| writeln!(f, "{line}"))?;
        write!(f, "\n{}", self.verdict())
    }
}
