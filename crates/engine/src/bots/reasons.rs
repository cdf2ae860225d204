//! Why a move is good, in a game of making a line.

use std::cmp::Ordering;

use crate::engine::screen::{Layout, Screen, Tone};
use crate::engine::wording::in_words;
use crate::engine::{Game, Hint};

type Place = (usize, usize);

/// Suggests `mv` where `line` in a row win, or exactly so many. If the board itself shows no reason, `outlook` is asked
/// how the game ends for the mover with best play, if that is known.
pub(super) fn hint<G: Game>(
    game: &G,
    mv: G::Move,
    (line, is_exact): (usize, bool),
    outlook: impl FnOnce() -> Option<Ordering>,
) -> Option<Hint> {
    let (next, board, place) = after(game, mv.clone())?;
    let own = board.rows[place.0][place.1].tone;
    let other = if own == Tone::First { Tone::Second } else { Tone::First };
    let wins = |place, tone| {
        runs(&board, place, tone).iter().any(|&run| run == line || run > line && !is_exact)
    };
    let wins_next = |mv| after(&next, mv).is_some_and(|(.., place)| wins(place, own));
    let reason = if wins(place, own) {
        format!("makes {} in a row", in_words(line))
    } else if wins(place, other) {
        format!("blocks {} in a row", in_words(line - 1))
    } else if next.moves().filter(|mv| wins_next(mv.clone())).count() > 1 {
        "makes two threats at once".to_owned()
    } else {
        match outlook() {
            Some(Ordering::Greater) => "leads to a win, however well the other side plays",
            Some(Ordering::Equal) => "is sure of a draw",
            Some(Ordering::Less) => "holds out longest against best play",
            None => "looks best, as far ahead as the computer sees",
        }
        .to_owned()
    };
    let noun = if board.layout == Layout::Discs { "Column" } else { "Position" };
    let located = Hint::new(board.located(&mv.to_string()));
    Some(Hint { input: mv.to_string(), ..located.with_reason(format!("{noun} {mv} {reason}.")) })
}

/// The game after a move, its board, and the row and column where the piece lies.
fn after<G: Game>(game: &G, mv: G::Move) -> Option<(G, Screen, Place)> {
    let mut next = game.clone();
    next.play(mv).ok()?;
    let board = G::screen(&next.view(None));
    let place = board
        .rows
        .iter()
        .enumerate()
        .find_map(|(y, row)| Some((y, row.iter().position(|cell| cell.changed)?)))?;
    Some((next, board, place))
}

/// The length of each line through a place, if a piece of this tone lay there.
fn runs(board: &Screen, (y, x): Place, tone: Tone) -> [usize; 4] {
    let onward = |dy: isize, dx: isize| {
        let cell = |n: isize| {
            board.rows.get(y.checked_add_signed(n * dy)?)?.get(x.checked_add_signed(n * dx)?)
        };
        (1..).take_while(|&n| cell(n).is_some_and(|cell| cell.tone == tone)).count()
    };
    [(0, 1), (1, 0), (1, 1), (1, -1)].map(|(dy, dx)| 1 + onward(dy, dx) + onward(-dy, -dx))
}
