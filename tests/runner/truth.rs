//! Random scenarios, and a model that knows at which line each of them stops being true.
//!
//! The model has its own small games, and the meaning of keywords as the manual gives it.

use parlour::Catalog;
use parlour_spec::read::read;
use parlour_spec::run::{RunOptions, run};
use parlour_spec::shelf::Shelf;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Keyword {
    Given,
    When,
    Then,
    Star,
}

/// What a sentence is made from.
#[derive(Clone, Copy, Debug)]
struct Draw {
    kind: u8,
    values: [usize; 3],
    /// In place of the keyword that suits the sentence.
    keyword: Option<Keyword>,
    lies: bool,
}

fn draw() -> impl Strategy<Value = Draw> {
    use Keyword::*;
    let keyword = prop::option::weighted(0.15, prop::sample::select(vec![Given, When, Then, Star]));
    (0..12u8, prop::array::uniform3(0..60usize), keyword, prop::bool::weighted(0.06))
        .prop_map(|(kind, values, keyword, lies)| Draw { kind, values, keyword, lies })
}

trait Rules {
    fn opening(&self) -> String;
    /// Gives whether the move was accepted.
    fn play(&mut self, seat: Option<usize>, text: &str) -> bool;
    /// Adds a sentence of this game to the scenario.
    fn say(story: &mut Story<Self>, draw: Draw)
    where
        Self: Sized;
}

/// A scenario as it is being written, and what the manual says of it so far.
struct Story<G> {
    game: G,
    lines: Vec<String>,
    /// The first line that is false.
    failed: Option<usize>,
    /// The line of a refused move that no step has checked.
    unchecked: Option<usize>,
    /// Whether each move was accepted, of the latest step that made any.
    answers: Vec<bool>,
    has_moved_under_when: bool,
    has_checked: bool,
}

impl<G: Rules> Story<G> {
    fn write(&mut self, keyword: Keyword, text: &str) {
        let keyword =
            if keyword == Keyword::Star { "*".to_owned() } else { format!("{keyword:?}") };
        self.lines.push(format!("{keyword} {text}"));
    }

    fn expect(&mut self, holds: bool) {
        self.failed = self.failed.or((!holds).then_some(self.lines.len()));
    }

    fn check(&mut self, draw: Draw, text: &str, holds: bool) {
        self.write(draw.keyword.unwrap_or(Keyword::Then), text);
        self.has_checked = true;
        self.expect(holds);
    }

    /// A check with "should" or "should not", whichever is true unless it lies.
    fn claim(&mut self, draw: Draw, subject: &str, rest: &str, is_so: bool) {
        let should = if is_so != draw.lies { "should" } else { "should not" };
        self.check(draw, &format!("{subject} {should} {rest}"), !draw.lies);
    }

    /// Writes a sentence that states a fact, and gives whether it is to be made true.
    fn fact(&mut self, draw: Draw, text: &str, holds: bool) -> bool {
        let keyword = draw
            .keyword
            .unwrap_or([Keyword::Given, Keyword::When, Keyword::Then][draw.values[2] % 3]);
        let checks =
            keyword == Keyword::Then || keyword == Keyword::When && self.has_moved_under_when;
        self.write(keyword, text);
        self.has_checked |= checks;
        self.expect(holds || !checks);
        !checks
    }

    fn act(
        &mut self,
        draw: Draw,
        text: &str,
        seat: Option<usize>,
        moves: &[String],
        is_tried: bool,
    ) {
        let keyword = draw.keyword.unwrap_or(Keyword::When);
        self.write(keyword, text);
        self.expect(keyword != Keyword::Then);
        self.moves(seat, moves, is_tried);
        self.has_moved_under_when |= keyword != Keyword::Given;
    }

    fn moves(&mut self, seat: Option<usize>, moves: &[String], is_tried: bool) {
        self.answers.clear();
        for text in moves {
            self.failed = self.failed.or(self.unchecked);
            let is_accepted = self.game.play(seat, text);
            self.answers.push(is_accepted);
            self.unchecked = (!is_accepted && !is_tried).then_some(self.lines.len());
        }
    }

    /// Moves that a fact takes to come true.
    fn bring_about(&mut self, moves: &[String]) {
        if !moves.is_empty() {
            self.moves(None, moves, true);
            self.expect(!self.answers.contains(&false));
            self.has_moved_under_when |= self.lines.last().unwrap().starts_with("When");
        }
    }

    fn check_answers(&mut self, draw: Draw) {
        let is_accepted = self.answers.last().is_some_and(|&last| last != draw.lies);
        let holds = !self.answers.is_empty() && self.answers.iter().all(|&own| own == is_accepted);
        let verdict = if is_accepted { "accepted" } else { "refused" };
        self.check(draw, &format!("the move should be {verdict}"), holds);
        self.unchecked = self.unchecked.filter(|_| is_accepted);
    }
}

/// Tic-tac-toe or Connect Four.
struct Board {
    has_gravity: bool,
    rows: Vec<Vec<Option<usize>>>,
    first: usize,
    me: Option<usize>,
    has_begun: bool,
}

impl Board {
    fn new(has_gravity: bool, me: Option<usize>) -> Self {
        let (height, width) = if has_gravity { (6, 7) } else { (3, 3) };
        Self { has_gravity, rows: vec![vec![None; width]; height], first: 0, me, has_begun: false }
    }

    fn name(&self, seat: usize) -> &'static str {
        [["X", "O"], ["Red", "Yellow"]][usize::from(self.has_gravity)][seat]
    }

    fn has_won(&self, seat: usize) -> bool {
        let at = |y: i32, x: i32| *self.rows.get(y as usize)?.get(x as usize)?;
        let line = 0..3 + i32::from(self.has_gravity);
        let starts = (0..6).flat_map(|y| (0..7).map(move |x| (y, x)));
        let mut lines =
            starts.flat_map(|start| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|way| (start, way)));
        lines.any(|((y, x), (dy, dx))| {
            line.clone().all(|n| at(y + n * dy, x + n * dx) == Some(seat))
        })
    }

    fn to_move(&self) -> Option<usize> {
        let cells = self.rows.concat();
        let is_over = self.has_won(0) || self.has_won(1) || !cells.contains(&None);
        (!is_over).then(|| (self.first + cells.iter().flatten().count()) % 2)
    }
}

impl Rules for Board {
    fn opening(&self) -> String {
        let game = if self.has_gravity { "Connect Four" } else { "tic-tac-toe" };
        let me = self.me.map(|seat| format!("Given I am {}\n", self.name(seat)));
        format!("Given a game of {game}\n{}", me.unwrap_or_default())
    }

    fn play(&mut self, seat: Option<usize>, text: &str) -> bool {
        self.has_begun = true;
        let (next, number) = (self.to_move(), text.parse::<usize>().unwrap().wrapping_sub(1));
        let cell = match self.has_gravity {
            true => self
                .rows
                .iter_mut()
                .rev()
                .find_map(|row| row.get_mut(number).filter(|cell| cell.is_none())),
            false => self.rows.iter_mut().flatten().nth(number).filter(|cell| cell.is_none()),
        };
        let is_in_turn = next.is_some() && seat.is_none_or(|seat| Some(seat) == next);
        cell.filter(|_| is_in_turn).map(|cell| *cell = next).is_some()
    }

    fn say(story: &mut Story<Self>, draw: Draw) {
        let (game, [a, b, c]) = (&story.game, draw.values);
        let (seat, name) = (a % 2, game.name(a % 2));
        let (y, x) = (b % game.rows.len(), c % game.rows[0].len());
        match draw.kind {
            0..=3 => {
                let seat = game.to_move().filter(|_| a % 8 > 0).unwrap_or(seat);
                let (who, seat) =
                    if a % 3 == 0 { ("I", game.me) } else { (game.name(seat), Some(seat)) };
                let number = (b % (game.rows.concat().len().min(9) + 1)).to_string();
                let verb = if c % 2 == 0 { "tries to play" } else { "plays" };
                story.act(draw, &format!("{who} {verb} {number}"), seat, &[number], c % 2 == 0);
            }
            4 if !story.answers.is_empty() || draw.lies => story.check_answers(draw),
            5 if !game.has_begun || draw.keyword.is_some() => {
                let (holds, is_late) = (game.first == seat, game.has_begun);
                if story.fact(draw, &format!("{name} goes first"), holds) {
                    story.expect(!is_late);
                    story.game.first = seat;
                }
            }
            6 if game.has_gravity => {
                let room = game.rows.iter().filter(|row| row[x].is_none()).count();
                if story.fact(draw, &format!("column {} is full", x + 1), room == 0) {
                    story.bring_about(&vec![(x + 1).to_string(); room]);
                }
            }
            7 => {
                story.claim(draw, "it", &format!("be {name}'s turn"), game.to_move() == Some(seat))
            }
            8 => story.claim(draw, name, "have won", game.has_won(seat)),
            9 => story.claim(draw, "the game", "be over", game.to_move().is_none()),
            10 => {
                let count = game.rows[y].iter().filter(|cell| **cell == Some(seat)).count();
                let said = count + usize::from(draw.lies);
                story.check(
                    draw,
                    &format!("row {} should have {said} {name} pieces", y + 1),
                    !draw.lies,
                );
            }
            _ => {
                let (cell, holds) =
                    (format!("row {}, column {}", y + 1, x + 1), game.rows[y][x] == Some(seat));
                story.claim(draw, &cell, &format!("be {name}"), holds);
            }
        }
    }
}

const WORD: &str = "banana";

#[derive(Default)]
struct Hangman {
    guessed: String,
    /// Before the latest step that guessed.
    chances_before: usize,
}

impl Hangman {
    fn chances(&self) -> usize {
        WORD.len() - self.guessed.chars().filter(|&letter| !WORD.contains(letter)).count()
    }

    fn is_over(&self) -> bool {
        self.chances() == 0 || WORD.chars().all(|letter| self.guessed.contains(letter))
    }
}

impl Rules for Hangman {
    fn opening(&self) -> String {
        format!("Given a game of hangman with the secret word \"{WORD}\"\n")
    }

    fn play(&mut self, _: Option<usize>, text: &str) -> bool {
        let is_accepted = !self.is_over() && !self.guessed.contains(text);
        self.guessed += if is_accepted { text } else { "" };
        is_accepted
    }

    fn say(story: &mut Story<Self>, draw: Draw) {
        let (game, [a, b, c]) = (&story.game, draw.values);
        let (letter, chances) = (|n: usize| "abnuvwxyz"[n % 9..][..1].to_owned(), game.chances());
        match draw.kind {
            0..=3 => {
                let letters = &[letter(a), letter(b)][..1 + usize::from(c % 3 == 0)];
                story.game.chances_before = chances;
                story.act(
                    draw,
                    &format!("I guess {}", letters.join(" and ")),
                    None,
                    letters,
                    false,
                );
            }
            4 | 5 if !story.answers.is_empty() => story.check_answers(draw),
            6 | 7 if !story.answers.is_empty() => {
                let lost = game.chances_before - chances + usize::from(draw.lies);
                story.check(draw, &format!("I should lose {lost} chances"), !draw.lies);
            }
            8 => {
                let left = chances.saturating_sub(usize::from(a % 3 == 0));
                let wrong = ('c'..='m').find(|&letter| !game.guessed.contains(letter)).unwrap();
                if story.fact(draw, &format!("I have {left} lives left"), left == chances)
                    && left < chances
                {
                    story.game.chances_before = chances;
                    story.expect(!story.game.is_over());
                    story.bring_about(&[wrong.to_string()]);
                }
            }
            9 => story.claim(draw, "the game", "be in play", !game.is_over()),
            _ => {
                let shows = WORD.contains(&letter(a))
                    && (game.guessed.contains(&letter(a)) || chances == 0);
                story.claim(draw, &format!("the letter {}", letter(a)), "be revealed", shows);
            }
        }
    }
}

/// The scenario, and the line at which it must fail.
fn scenario<G: Rules>(game: G, draws: &[Draw]) -> (String, Option<usize>) {
    let lines =
        format!("Feature: F\nScenario: S\n{}", game.opening()).lines().map(String::from).collect();
    let (failed, unchecked, answers) = Default::default();
    let mut story = Story {
        game,
        lines,
        failed,
        unchecked,
        answers,
        has_moved_under_when: false,
        has_checked: false,
    };
    draws.iter().for_each(|&draw| G::say(&mut story, draw));
    (story.lines.join("\n"), story.failed.or(story.unchecked).or((!story.has_checked).then_some(2)))
}

#[test]
fn the_runner_fails_a_random_scenario_where_the_model_does() {
    let config = ProptestConfig {
        cases: 1_500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    let passed = std::cell::Cell::new(0);
    let scenarios =
        (0..3u8, prop::option::weighted(0.3, 0..2usize), prop::collection::vec(draw(), 1..14));
    let result = TestRunner::new(config).run(&scenarios, |(game, me, draws)| {
        let (text, expected) = match game {
            2 => scenario(Hangman::default(), &draws),
            _ => scenario(Board::new(game == 1, me), &draws),
        };
        let document = read("a.feature".to_owned(), text.clone());
        let cases = Vec::from_iter(document.cases());
        let (outcomes, undefined) =
            run(&cases, &Catalog::standard(), &Shelf::default(), RunOptions::default())?;
        let actual = outcomes[0].failure.as_ref().map(|(line, _)| *line);
        prop_assert!(
            undefined.is_empty() && actual == expected,
            "{text}\nexpected {expected:?}: {:?}",
            outcomes[0].explanation()
        );
        passed.set(passed.get() + usize::from(actual.is_none()));
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
    assert!((300..1_200).contains(&passed.get()), "{} of them were true", passed.get());
}
