//! Tic-tac-toe on a grid of any size, such as gomoku's.

use std::fmt::Display;

use super::{TicTacToe, prompt, read_position, taken};
use crate::engine::screen::{Cell, Layout};
use crate::engine::setting::Setting;
use crate::engine::{Dice, Refusal, RefusalCode, Screen, Seat, SetupError, input};
use crate::games::any_size::Placing;
use crate::games::board::Piece;
use crate::games::pieces::{Pieces, places};
use crate::games::size::Size;

/// On a longer side, numbers in the cells would hide the marks, so rows and columns have names.
const LONGEST_NUMBERED_SIDE: usize = 7;

fn has_names(size: Size) -> bool {
    size.width.max(size.height) > LONGEST_NUMBERED_SIDE
}

fn column_name(x: usize) -> char {
    char::from(b'a' + x as u8)
}

/// The position that a name such as `h8` or `8h` stands for, if the text is written so.
fn read_name(size: Size, text: &str) -> Option<Result<usize, Refusal>> {
    let (row, column) = text.split_at_checked(text.len().checked_sub(1)?)?;
    let is_reversed = column.starts_with(|c: char| c.is_ascii_lowercase());
    let (column, row) = if is_reversed { (column, row) } else { text.split_at_checked(1)? };
    let x = (0..26).find(|&x| column.starts_with(column_name(x)))?;
    let y = row.trim().parse::<u8>().ok().map(usize::from)?;
    if x < size.width && (1..=size.height).contains(&y) {
        return Some(Ok(TicTacToe::move_at(size, x, y - 1)));
    }
    let last = format!("{}{}", column_name(size.width - 1), size.height);
    let message = format!("{column}{y} is off the board. Choose a square from a1 to {last}.");
    let refusal = Refusal::new(RefusalCode::OutOfRange, message);
    Some(Err(refusal.with_input(text).with("min", "a1").with("max", last)))
}

impl Placing for TicTacToe {
    const SIZE: [Setting; 3] = super::SIZE;

    fn read(size: Size, text: &str, advice: impl Display) -> Result<usize, Refusal> {
        let named = read_name(size, &input::tidy(text)).filter(|_| has_names(size));
        named.unwrap_or_else(|| read_position(text, size.width, size.height, advice))
    }

    #[inline]
    fn landing(pieces: &Pieces, number: usize) -> Option<(usize, usize)> {
        let index = number.checked_sub(1).filter(|index| *index < pieces.size.cells())?;
        let (x, y) = (index % pieces.size.width, index / pieces.size.width);
        (pieces.empty_in_row(y) >> x & 1 == 1).then_some((x, y))
    }

    fn no_room(size: Size, number: usize, advice: impl Display) -> Refusal {
        let (x, y) = ((number - 1) % size.width, (number - 1) / size.width);
        let name = has_names(size).then(|| format!(" ({}{})", column_name(x), y + 1));
        taken(number, &name.unwrap_or_default(), advice)
    }

    #[inline]
    fn open(pieces: &Pieces) -> impl Iterator<Item = usize> {
        let size = pieces.size;
        let row = move |y| places(pieces.empty_in_row(y)).map(move |x| Self::move_at(size, x, y));
        (0..size.height).flat_map(row)
    }

    #[inline]
    fn any_open(pieces: &Pieces, dice: &mut Dice) -> Option<usize> {
        let mut skip = dice.below(pieces.size.cells() - pieces.count);
        (0..pieces.size.height).find_map(|y| {
            let empty = pieces.empty_in_row(y);
            let Some(rest) = skip.checked_sub(empty.count_ones() as usize) else {
                return places(empty).nth(skip).map(|x| Self::move_at(pieces.size, x, y));
            };
            skip = rest;
            None
        })
    }

    #[inline]
    fn move_at(size: Size, x: usize, y: usize) -> usize {
        y * size.width + x + 1
    }

    fn check_standing(_: &Pieces) -> Result<(), SetupError> {
        Ok(())
    }

    fn could_be_last(_: &Pieces, _: usize, _: usize) -> bool {
        true
    }

    /// Nothing falls, so any order will do.
    fn check_order(_: &[Piece], _: Seat, _: &[Piece]) -> Result<(), SetupError> {
        Ok(())
    }

    fn lay_out(size: Size, rows: Vec<Vec<Cell>>) -> Screen {
        let mut screen = Screen::new(Layout::Grid, rows, prompt(size.cells()));
        screen.move_length = (size.cells() <= 9).then_some(1);
        if has_names(size) {
            screen.prompt += ", or a square such as b3";
            screen.row_labels = (1..=size.height).map(|row| row.to_string()).collect();
            screen.column_labels = (0..size.width).map(|x| column_name(x).to_string()).collect();
        }
        screen
    }
}
