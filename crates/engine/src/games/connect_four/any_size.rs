//! Connect Four in a frame of any size.

use std::fmt::Display;

use super::{ConnectFour, full, lay_out, order};
use crate::engine::screen::Cell;
use crate::engine::setting::Setting;
use crate::engine::{Dice, Refusal, Screen, Seat, SetupError, input};
use crate::games::any_size::Placing;
use crate::games::board::{Piece, impossible};
use crate::games::pieces::{Pieces, places};
use crate::games::size::Size;

/// How many cells of a column are empty above its highest disc.
#[inline]
fn room(pieces: &Pieces, x: usize) -> usize {
    (pieces.filled_in_column(x) | 1 << pieces.size.height).trailing_zeros() as usize
}

impl Placing for ConnectFour {
    const SIZE: [Setting; 3] = super::SIZE;

    fn read(size: Size, text: &str, advice: impl Display) -> Result<usize, Refusal> {
        input::number(text, 1..=size.width, advice)
    }

    #[inline]
    fn landing(pieces: &Pieces, number: usize) -> Option<(usize, usize)> {
        let x = number.checked_sub(1).filter(|x| *x < pieces.size.width)?;
        Some((x, room(pieces, x).checked_sub(1)?))
    }

    fn no_room(_: Size, number: usize, advice: impl Display) -> Refusal {
        full(number, advice)
    }

    #[inline]
    fn open(pieces: &Pieces) -> impl Iterator<Item = usize> {
        places(pieces.empty_in_row(0)).map(|x| x + 1)
    }

    #[inline]
    fn any_open(pieces: &Pieces, dice: &mut Dice) -> Option<usize> {
        match pieces.empty_in_row(0) {
            all if all + 1 == 1 << pieces.size.width => Some(dice.below(pieces.size.width) + 1),
            some => places(some).nth(dice.below(some.count_ones() as usize)).map(|x| x + 1),
        }
    }

    fn move_at(_: Size, x: usize, _: usize) -> usize {
        x + 1
    }

    fn check_standing(pieces: &Pieces) -> Result<(), SetupError> {
        let has_gap = |&x: &usize| {
            room(pieces, x) + pieces.filled_in_column(x).count_ones() as usize != pieces.size.height
        };
        let floating = |x: usize| impossible(format_args!("a disc floats in column {}", x + 1));
        (0..pieces.size.width).find(has_gap).map(floating).map_or(Ok(()), Err)
    }

    fn could_be_last(pieces: &Pieces, x: usize, y: usize) -> bool {
        y == room(pieces, x)
    }

    fn check_order(discs: &[Piece], first: Seat, winning: &[Piece]) -> Result<(), SetupError> {
        order::check(discs, first, winning)
    }

    fn lay_out(size: Size, rows: Vec<Vec<Cell>>) -> Screen {
        lay_out(rows, size.width)
    }
}
