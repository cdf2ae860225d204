//! The board games through parlour's public, checked API, beside the
//! `board-game` crate and a bare bitboard loop, on one thread.
//!
//! `cargo run --release --manifest-path benches/boards/Cargo.toml [levels]`

mod bare;
mod levels;

use std::hint::black_box;

use board_game::board::{Board, BoardMoves};
use board_game::games::{connect4::Connect4, ttt::TTTBoard};
use board_game::util::game_stats::perft_naive;
use cpu_time::ThreadTime;
use internal_iterator::InternalIterator;
use parlour::games::connect_four::Column;
use parlour::games::{AnySize, ConnectFour, TicTacToe};
use parlour::{Dice, Game, Settings};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

/// Many short rounds, so that the best of them ran undisturbed.
const ROUNDS: usize = 60;

fn playout<G: Game>(mut game: G, dice: &mut Dice) -> u64 {
    let mut moves = 0;
    while let Some(mv) = game.random_move(dice) {
        game.play(mv).expect("a legal move");
        moves += 1;
    }
    black_box(game.status());
    moves
}

fn peer_playout<B: Board + Default>(generator: &mut ChaCha8Rng) -> u64 {
    let (mut board, mut moves) = (B::default(), 0);
    while let Ok(mv) = board.random_available_move(generator) {
        board.play(mv).expect("a legal move");
        moves += 1;
    }
    black_box(board.outcome());
    moves
}

#[inline]
fn after(mut game: ConnectFour, column: Column) -> ConnectFour {
    game.play(column).expect("a legal move");
    game
}

/// Every leaf is played, and its whole state is made to exist. With `ASK`, so is its status.
fn perft<const ASK: bool>(game: &ConnectFour, depth: u32) -> u64 {
    let (game, mut total) = (*game, 0);
    for next in game.moves().map(|mv| after(game, mv)) {
        total += match depth {
            1 if ASK => seen(&next.status()) * seen(&next),
            1 => seen(&next),
            _ => perft::<ASK>(&next, depth - 1),
        };
    }
    total
}

/// The same walk on the peer, whose `play` always works out who won. Its own
/// `perft_naive` only counts the last moves.
fn peer_perft(board: &Connect4, depth: u32) -> u64 {
    let (board, mut total) = (board.clone(), 0);
    let Ok(moves) = board.available_moves() else { return 0 };
    moves.map(|mv| board.clone_and_play(mv).expect("a legal move")).for_each(|next| {
        total += if depth == 1 { seen(&next) } else { peer_perft(&next, depth - 1) };
    });
    total
}

fn seen<T>(leaf: &T) -> u64 {
    black_box(leaf);
    1
}

/// As `perft_naive` does it: the last moves are counted, not played.
fn perft_counting(game: &ConnectFour, depth: u32) -> u64 {
    let game = *game;
    match depth {
        1 => game.moves().count() as u64,
        _ => game.moves().map(|mv| perft_counting(&after(game, mv), depth - 1)).sum(),
    }
}

fn repeat(games: usize, mut playout: impl FnMut() -> u64) -> u64 {
    (0..games).map(|_| playout()).sum()
}

/// Runs the three in turn, and prints the best rate of each.
fn row(name: &str, mut contenders: [&mut dyn FnMut() -> u64; 3]) {
    let mut best = [0.0_f64; 3];
    for _ in 0..ROUNDS {
        for (best, work) in best.iter_mut().zip(&mut contenders) {
            let start = ThreadTime::now();
            *best = best.max(work() as f64 / start.elapsed().as_secs_f64() / 1e6);
        }
    }
    let allocations = allocation_counter::measure(|| _ = contenders[0]()).count_total;
    let [ours, peer, bare] = best;
    println!(
        "| {name} | {ours:.0} | {peer:.0} | {bare:.0} | {:.1}× | {allocations} |",
        ours / peer
    );
}

fn main() {
    if std::env::args().nth(1).is_some_and(|word| word == "levels") {
        return levels::tournament();
    }
    assert_eq!(perft::<false>(&ConnectFour::default(), 10), 268_031_646);
    let counts = [
        perft_counting(&ConnectFour::default(), 8),
        peer_perft(&Connect4::default(), 8),
        perft_naive(&Connect4::default(), 8),
        bare::perft::<true>(0, 0, 8),
        bare::perft_counting(0, 0, 8),
    ];
    assert_eq!(counts, [5_673_234; 5]);
    // All three draw from ChaCha8.
    let (mut ours, mut peer, mut bare) = (Dice::new(1), ChaCha8Rng::seed_from_u64(1), Dice::new(1));
    println!("| millions a second | parlour | board-game | bare loop | ratio | allocations |");
    println!("| --- | --- | --- | --- | --- | --- |");
    row(
        "tic-tac-toe playouts, moves",
        [
            &mut || repeat(20_000, || playout(TicTacToe::default(), &mut ours)),
            &mut || repeat(20_000, || peer_playout::<TTTBoard>(&mut peer)),
            &mut || repeat(20_000, || bare::tic_tac_toe(&mut bare)),
        ],
    );
    row(
        "Connect Four playouts, moves",
        [
            &mut || repeat(10_000, || playout(ConnectFour::default(), &mut ours)),
            &mut || repeat(10_000, || peer_playout::<Connect4>(&mut peer)),
            &mut || repeat(10_000, || bare::connect_four(&mut bare)),
        ],
    );
    let wider = AnySize::<ConnectFour>::new(&Settings::new().set("width", 8).set("height", 7))
        .expect("a size in range");
    row(
        "the same, with parlour on 8 by 7 and the others on 7 by 6",
        [
            &mut || repeat(10_000, || playout(black_box(wider), &mut ours)),
            &mut || repeat(10_000, || peer_playout::<Connect4>(&mut peer)),
            &mut || repeat(10_000, || bare::connect_four(&mut bare)),
        ],
    );
    row(
        "Connect Four perft 7, every leaf played",
        [
            &mut || perft::<false>(&ConnectFour::default(), black_box(7)),
            &mut || peer_perft(&Connect4::default(), black_box(7)),
            &mut || bare::perft::<false>(0, 0, black_box(7)),
        ],
    );
    row(
        "the same, and every leaf asked who won",
        [
            &mut || perft::<true>(&ConnectFour::default(), black_box(7)),
            &mut || peer_perft(&Connect4::default(), black_box(7)),
            &mut || bare::perft::<true>(0, 0, black_box(7)),
        ],
    );
    row(
        "Connect Four perft 8, leaves counted (`perft_naive`)",
        [
            &mut || perft_counting(&ConnectFour::default(), black_box(8)),
            &mut || perft_naive(&Connect4::default(), black_box(8)),
            &mut || bare::perft_counting(0, 0, black_box(8)),
        ],
    );
}
