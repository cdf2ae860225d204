//! Judging a board by its stretches: the runs of cells in which a winning line could stand.

use crate::engine::Seat;
use crate::games::{AnySize, DIRECTIONS, Placing, Size};

/// What a stretch is worth to its only occupant, by how many pieces it lacks.
const WORTH: [i32; 5] = [0, 600, 60, 8, 1];
/// What filling the last gap of a stretch gains: more than all else that a cell can.
pub(super) const COMPLETES: i32 = 1 << 20;

/// Cells are counted row by row from 0. Every figure is kept up as pieces come and go.
pub(super) struct Stretches {
    line: usize,
    cells_of: Vec<Vec<usize>>,
    through: Vec<Vec<usize>>,
    /// Each seat's pieces in each stretch.
    pieces: Vec<[usize; 2]>,
    /// What each seat would gain by a piece in each cell.
    gains: Vec<[i32; 2]>,
    totals: [i32; 2],
}

impl Stretches {
    pub(super) fn of<G: Placing>(game: &AnySize<G>) -> Self {
        let size @ Size { width, line, .. } = game.size();
        let starts = (0..size.cells()).flat_map(|cell| DIRECTIONS.map(|step| (cell, step)));
        let cells_of: Vec<_> =
            starts.filter_map(|(cell, step)| stretch(size, cell, step)).collect();
        let mut through = vec![Vec::new(); size.cells()];
        for (stretch, cells) in cells_of.iter().enumerate() {
            cells.iter().for_each(|&cell| through[cell].push(stretch));
        }
        let gains = through.iter().map(|all| [all.len() as i32 * gain(line, 0, 0); 2]).collect();
        let pieces = vec![[0; 2]; cells_of.len()];
        let mut stretches = Self { line, cells_of, through, pieces, gains, totals: [0; 2] };
        for cell in 0..size.cells() {
            if let Some(seat) = game.owner(cell % width, cell / width) {
                stretches.change(cell, seat, 1);
            }
        }
        stretches
    }

    /// Adds a piece for 1, or takes it away for -1. Gives the work that this took.
    pub(super) fn change(&mut self, cell: usize, seat: Seat, by: isize) -> usize {
        let line = self.line;
        let figures = |[a, b]: [usize; 2]| {
            [gain(line, a, b), gain(line, b, a), worth(line, a, b), worth(line, b, a)]
        };
        for &stretch in &self.through[cell] {
            let pieces = &mut self.pieces[stretch];
            let before = figures(*pieces);
            pieces[seat.index()] = pieces[seat.index()].saturating_add_signed(by);
            let after = figures(*pieces);
            for side in 0..2 {
                self.totals[side] += after[side + 2] - before[side + 2];
                let more = after[side] - before[side];
                self.cells_of[stretch].iter().for_each(|&cell| self.gains[cell][side] += more);
            }
        }
        self.through[cell].len() * line
    }

    pub(super) fn gain(&self, cell: usize, seat: Seat) -> i32 {
        self.gains[cell][seat.index()]
    }

    /// How much better the seat to move stands. Having the move makes its stretches worth more.
    pub(super) fn lead(&self, mover: Seat) -> i32 {
        self.totals[mover.index()] * 5 / 4 - self.totals[mover.other().index()]
    }
}

/// The cells of the stretch that begins at `start`, if it stays on the board.
fn stretch(size: Size, start: usize, (across, down): (isize, isize)) -> Option<Vec<usize>> {
    let cell = |along: isize| {
        let x = (start % size.width).checked_add_signed(along * across)?;
        let y = (start / size.width).checked_add_signed(along * down)?;
        (x < size.width && y < size.height).then_some(y * size.width + x)
    };
    (0..size.line as isize).map(cell).collect()
}

fn worth(line: usize, own: usize, other: usize) -> i32 {
    match (own, other) {
        (0, _) | (_, 1..) => 0,
        // In a long line, each piece still counts for something.
        _ => WORTH.get(line - own).unwrap_or(&0) + own as i32,
    }
}

fn gain(line: usize, own: usize, other: usize) -> i32 {
    match line - own {
        _ if other > 0 => 0,
        0 | 1 => COMPLETES,
        _ => worth(line, own + 1, 0) - worth(line, own, 0),
    }
}
