//! Games of tic-tac-toe and Connect Four, of any size.

use std::collections::BTreeSet;

use parlour_engine::games::{AnySize, DIRECTIONS, Placing, Size};
use parlour_engine::{Dice, Game, Seat, Status};

use super::{Families, shuffled};
use crate::house::House;
use crate::trace::{FIRST, Trace};

/// A column and a row, from the top left.
type Place = (usize, usize);
type Moves = Vec<usize>;

/// Of this many ways to build a line, the shortest is kept.
const TRIES: usize = 8;
/// With more lines than this, each is finished at one of its cells, and not at every one.
const FEW_LINES: usize = 300;
const FULL_BOARDS: usize = 12;
/// How often a refusal is repeated, for a program that has a few turns to spare.
const REPEATS: usize = 5;
const RANDOM_GAMES: usize = 100;
/// How many moves may be spent looking for full boards.
const EFFORT: usize = 40_000;

pub(super) fn families<G: Placing>(house: &House, dice: &mut Dice) -> Families {
    let opening = AnySize::<G>::new(&house.settings).ok()?;
    let (size, first) = (opening.size(), opening.status().to_move().ok()?);
    let trace = |moves: &Moves| Trace { inputs: texts(moves), ..house.setup.clone() };
    let traces = |games: &[Moves]| games.iter().map(trace).collect::<Vec<_>>();

    let wins = every_way(&opening, &lines(size, size.line), &[first, first.other()], dice);
    let long = every_way(&opening, &lines(size, size.line + 1), &[first], dice);
    let finish = |line: &Vec<Place>| {
        let top = line.iter().min_by_key(|(_, y)| y)?;
        shortest(&opening, line, *top, first, dice)
    };
    let wrapped: Vec<Moves> = wrapped_lines(size).iter().filter_map(finish).collect();
    let (won_last, drawn) = full_boards(&opening, dice);
    let random: Vec<Moves> = (0..RANDOM_GAMES).map(|_| play_out(opening.clone(), dice)).collect();

    // What is refused, and then the rest of a game.
    let interrupted = |before: &[usize], input: String, dice: &mut Dice| {
        let rest = play_out(after(&opening, before), dice);
        let inputs = [texts(before), vec![input], texts(&rest)].concat();
        Trace { inputs, ..house.setup.clone() }
    };
    let mut no_room = Vec::new();
    for (number, seat) in
        opening.moves().flat_map(|number| [(number, first), (number, first.other())])
    {
        if let Some(before) = use_up(&opening, number, seat, dice) {
            no_room.push(interrupted(&before, number.to_string(), dice));
        }
    }
    let last = G::move_at(size, size.width - 1, size.height - 1);
    let [beyond, further] = [1, 2].map(|more| (last + more).to_string());
    let mut no_move = Vec::new();
    let junk = ["0", &beyond, "-1", &further, "", " ", "x", "three", "1.5"];
    for text in junk {
        for (played, game) in random.iter().take(3).enumerate() {
            no_move.push(interrupted(&game[..played.min(game.len() - 1)], text.to_owned(), dice));
        }
    }

    // A refusal that is counted as a move shows only when the board fills.
    for moves in drawn.iter().take(3) {
        let with = |place: usize, input: String| {
            let mut trace = trace(moves);
            trace.inputs.splice(place..place, vec![input; REPEATS]);
            trace
        };
        let is_used_up =
            |place: &usize| after(&opening, &moves[..*place]).landing(moves[place - 1]).is_none();
        no_room.extend(
            (1..moves.len())
                .find(is_used_up)
                .map(|played| with(played, moves[played - 1].to_string())),
        );
        no_move.extend(junk.map(|text| with(0, text.to_owned())));
    }

    let mut finished: Vec<&Moves> = wins.iter().collect();
    finished.sort_by_key(|moves| moves.len());
    let mut late = Vec::new();
    for moves in finished.into_iter().take(4).chain(drawn.first()) {
        let every_move = opening.moves().take(15).map(|number| [&moves[..], &[number]].concat());
        late.extend(every_move.map(|moves| trace(&moves)));
    }

    let other = G::INFO.mark(first.other()).filter(|_| !house.fixes(FIRST) && !house.fixes("grid"));
    let other_first = other.into_iter().flat_map(|mark| {
        random.iter().take(10).map(move |moves| house.adding(trace(moves), FIRST, mark))
    });
    Some(vec![
        ("Every winning line", traces(&wins)),
        ("Lines that would wrap round an edge", traces(&wrapped)),
        ("Runs longer than needed", traces(&long)),
        ("A win with the last cell", traces(&won_last)),
        ("A full board without a line", traces(&drawn)),
        ("A move that finds no room, and more play", no_room),
        ("Text that is no move, and more play", no_move),
        ("Moves after the end", late),
        ("The other player first", other_first.collect()),
        ("Random games", traces(&random)),
    ])
}

fn texts(moves: &[usize]) -> Vec<String> {
    moves.iter().map(usize::to_string).collect()
}

fn after<G: Placing>(game: &AnySize<G>, moves: &[usize]) -> AnySize<G> {
    let mut game = game.clone();
    moves.iter().for_each(|&number| drop(game.play(number)));
    game
}

fn ends<G: Placing>(game: &AnySize<G>, number: usize) -> bool {
    after(game, &[number]).status().is_over()
}

fn play_out<G: Placing>(mut game: AnySize<G>, dice: &mut Dice) -> Moves {
    std::iter::from_fn(|| game.random_move(dice).filter(|&number| game.play(number).is_ok()))
        .collect()
}

/// One of the moves that are `wanted` and do not end the game.
fn quiet_move<G: Placing>(
    game: &AnySize<G>,
    wanted: impl Fn(usize) -> bool,
    dice: &mut Dice,
) -> Option<usize> {
    let mut moves: Moves = game.moves().filter(|&number| wanted(number)).collect();
    std::iter::from_fn(|| (!moves.is_empty()).then(|| moves.swap_remove(dice.below(moves.len()))))
        .find(|&number| !ends(game, number))
}

/// The cells of each run of `length` from each cell in each direction, as if the board had no edge.
fn runs(size: Size, length: usize) -> impl Iterator<Item = Vec<(isize, isize)>> {
    let starts = (0..size.cells())
        .map(move |cell| ((cell % size.width) as isize, (cell / size.width) as isize));
    starts.flat_map(move |(x, y)| {
        DIRECTIONS.map(|(dx, dy)| {
            (0..length as isize).map(|step| (x + step * dx, y + step * dy)).collect()
        })
    })
}

fn lines(size: Size, length: usize) -> Vec<Vec<Place>> {
    let on_board =
        |value: isize, side: usize| usize::try_from(value).ok().filter(|place| *place < side);
    let place = |(x, y)| Some((on_board(x, size.width)?, on_board(y, size.height)?));
    runs(size, length).filter_map(|run| run.into_iter().map(place).collect()).collect()
}

/// What passes for a line where an index wraps round, or where the board is one flat array: of rows
/// or of columns, from the top or from the bottom.
fn wrapped_lines(size: Size) -> Vec<Vec<Place>> {
    let (width, height) = (size.width as isize, size.height as isize);
    let in_array = |index: isize| (0..width * height).contains(&index).then_some(index);
    let by_rows = |x, y| in_array(y * width + x).map(|index| (index % width, index / width));
    let by_columns = |x, y| in_array(x * height + y).map(|index| (index / height, index % height));
    let round = |x: isize, y: isize| Some((x.rem_euclid(width), y.rem_euclid(height)));
    let folds: [&dyn Fn(isize, isize) -> Option<_>; 3] = [&round, &by_rows, &by_columns];
    let mut found = BTreeSet::<BTreeSet<Place>>::new();
    for run in runs(size, size.line) {
        for cells in folds
            .iter()
            .filter_map(|fold| run.iter().map(|&(x, y)| fold(x, y)).collect::<Option<Vec<_>>>())
        {
            found.insert(cells.iter().map(|&(x, y)| (x as usize, y as usize)).collect());
            found.insert(
                cells.iter().map(|&(x, y)| (x as usize, (height - 1 - y) as usize)).collect(),
            );
        }
    }
    lines(size, size.line)
        .into_iter()
        .for_each(|line| _ = found.remove(&BTreeSet::from_iter(line)));
    found.into_iter().filter(|cells| cells.len() == size.line).map(Vec::from_iter).collect()
}

/// For each line and seat, a game for each cell that can finish it.
fn every_way<G: Placing>(
    opening: &AnySize<G>,
    lines: &[Vec<Place>],
    seats: &[Seat],
    dice: &mut Dice,
) -> Vec<Moves> {
    let mut games = Vec::new();
    for (line, &seat) in lines.iter().flat_map(|line| seats.iter().map(move |seat| (line, seat))) {
        let lasts = shuffled(line.clone(), dice);
        let ways = lasts.into_iter().filter_map(|last| shortest(opening, line, last, seat, dice));
        games.extend(ways.take(if lines.len() > FEW_LINES { 1 } else { line.len() }));
    }
    games
}

fn shortest<G: Placing>(
    opening: &AnySize<G>,
    cells: &[Place],
    last: Place,
    seat: Seat,
    dice: &mut Dice,
) -> Option<Moves> {
    let move_at = |(x, y): Place| G::move_at(opening.size(), x, y);
    let is_under_another =
        cells.iter().any(|&cell| move_at(cell) == move_at(last) && cell.1 < last.1);
    let tries = if is_under_another { 0 } else { TRIES };
    (0..tries).filter_map(|_| build(opening.clone(), cells, last, seat, dice)).min_by_key(Vec::len)
}

/// A game in which `seat` fills all of `cells`, ending with `last`, and which is not over before that.
fn build<G: Placing>(
    mut game: AnySize<G>,
    cells: &[Place],
    last: Place,
    seat: Seat,
    dice: &mut Dice,
) -> Option<Moves> {
    let (size, mut moves) = (game.size(), Vec::new());
    while let Status::Turn(mover) = game.status() {
        let open: Vec<Place> =
            cells.iter().copied().filter(|&(x, y)| game.owner(x, y).is_none()).collect();
        let leads_there = |number| open.iter().any(|&(x, y)| G::move_at(size, x, y) == number);
        let fills = |number| game.landing(number).filter(|place| cells.contains(place));
        let closing = G::move_at(size, last.0, last.1);
        if mover == seat && open == [last] && fills(closing).is_some() {
            moves.push(closing);
            return Some(moves);
        }
        let number = quiet_move(
            &game,
            |number| mover == seat && fills(number).is_some_and(|place| place != last),
            dice,
        )
        .or_else(|| {
            quiet_move(&game, |number| leads_there(number) && fills(number).is_none(), dice)
        })
        .or_else(|| quiet_move(&game, |number| fills(number).is_none(), dice))?;
        game.play(number).ok()?;
        moves.push(number);
    }
    None
}

/// Games that fill the board: those that the last cell wins, and those that are drawn.
fn full_boards<G: Placing>(opening: &AnySize<G>, dice: &mut Dice) -> (Vec<Moves>, Vec<Moves>) {
    let (size, mut won, mut drawn) = (opening.size(), Vec::new(), Vec::new());
    for _ in 0..EFFORT / size.cells() {
        let (mut game, mut moves) = (opening.clone(), Vec::new());
        while let Some(number) = quiet_move(&game, |_| true, dice).or_else(|| game.moves().next()) {
            game = after(&game, &[number]);
            moves.push(number);
        }
        let is_full = (0..size.cells())
            .all(|index| game.owner(index % size.width, index / size.width).is_some());
        let kind = if game.status() == Status::Drawn { &mut drawn } else { &mut won };
        if is_full && kind.len() < FULL_BOARDS {
            kind.push(moves);
        }
        if won.len() + drawn.len() == 2 * FULL_BOARDS {
            break;
        }
    }
    (won, drawn)
}

/// Moves after which `number` has no room and `seat` is to move.
fn use_up<G: Placing>(
    opening: &AnySize<G>,
    number: usize,
    seat: Seat,
    dice: &mut Dice,
) -> Option<Moves> {
    let (mut game, mut moves) = (opening.clone(), Vec::new());
    while game.landing(number).is_some() || game.status() != Status::Turn(seat) {
        let next = quiet_move(&game, |other| other == number, dice)
            .or_else(|| quiet_move(&game, |_| true, dice))?;
        game.play(next).ok()?;
        moves.push(next);
    }
    Some(moves)
}
