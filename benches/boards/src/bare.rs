//! Bitboard loops that check nothing: the floor for what a move can cost.

use parlour::Dice;

const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// Plays one random game, and gives its number of moves.
pub fn tic_tac_toe(dice: &mut Dice) -> u64 {
    let (mut cells, mut own, mut other) = ([0, 1, 2, 3, 4, 5, 6, 7, 8], 0_u16, 0_u16);
    for played in 0..9 {
        cells.swap(played, played + dice.below(9 - played));
        (own, other) = (other, own | 1 << cells[played]);
        if LINES.iter().fold(false, |won, &line| won | (other & line == line)) {
            return played as u64 + 1;
        }
    }
    9
}

fn has_four(discs: u64) -> bool {
    let fours = [1, 6, 7, 8].map(|step| {
        let pairs = discs & (discs >> step);
        pairs & (pairs >> (2 * step))
    });
    fours[0] | fours[1] | fours[2] | fours[3] != 0
}

/// Plays one random game, and gives its number of moves.
pub fn connect_four(dice: &mut Dice) -> u64 {
    let (mut columns, mut open, mut own, mut filled) = ([0, 1, 2, 3, 4, 5, 6], 7, 0_u64, 0_u64);
    for played in 1..=42 {
        let index = dice.below(open);
        let bottom = 1 << (7 * columns[index]);
        (own, filled) = (own ^ filled, filled | (filled + bottom));
        if has_four(own ^ filled) {
            return played;
        }
        if filled & (bottom << 5) != 0 {
            open -= 1;
            columns[index] = columns[open];
        }
    }
    42
}

pub fn perft<const ASK: bool>(own: u64, filled: u64, depth: u32) -> u64 {
    let mut total = 0;
    for bottom in (0..7).map(|column| 1 << (7 * column)) {
        if filled & (bottom << 5) == 0 {
            let (own, filled) = (own ^ filled, filled | (filled + bottom));
            if depth == 1 {
                std::hint::black_box((own, filled, ASK.then(|| has_four(own ^ filled))));
                total += 1;
            } else if !has_four(own ^ filled) {
                total += perft::<ASK>(own, filled, depth - 1);
            }
        }
    }
    total
}

pub fn perft_counting(own: u64, filled: u64, depth: u32) -> u64 {
    let open = (0..7).map(|column| 1 << (7 * column)).filter(|bottom| filled & (bottom << 5) == 0);
    if depth == 1 {
        return open.count() as u64;
    }
    let after = open.map(|bottom| (own ^ filled, filled | (filled + bottom)));
    let in_play = after.filter(|(own, filled)| !has_four(own ^ filled));
    in_play.map(|(own, filled)| perft_counting(own, filled, depth - 1)).sum()
}
