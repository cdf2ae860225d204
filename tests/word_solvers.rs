//! The Wordle and hangman solvers, against plain search and through the real games.

use std::collections::{BTreeMap, HashMap};
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;

use parlour::bots::wordle::{SolveError, Solver, score_all};
use parlour::games::wordle::Mark;
use parlour::games::{Hangman, Wordle};
use parlour::words::{Word, WordList};
use parlour::{Dice, Game, Hint, Level, Match, Settings, Status, Strategy};

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Perfect];
const RHYMES: &str = "bight fight light might night right sight tight";

fn list(words: &str) -> WordList {
    words.replace(' ', "\n").parse().unwrap()
}

fn filtered(list: &WordList, keep: impl Fn(&&str) -> bool) -> WordList {
    let words: Vec<_> = list.words().iter().map(Word::as_str).filter(keep).collect();
    words.join("\n").parse().unwrap()
}

/// Words whose letter in each place is drawn from that place's choices.
fn made_up(count: usize, places: [&str; 5], dice: &mut Dice) -> WordList {
    let places = places.map(|letters| letters.chars().collect::<Vec<_>>());
    let word = |_| places.iter().map(|letters| dice.pick(letters).unwrap()).collect::<String>();
    list(&(0..count).map(word).collect::<Vec<_>>().join(" "))
}

fn game<G: Strategy>(settings: &Settings, secret: &str, moves: &str) -> G {
    let mut game = Match::<G>::start(&settings.clone().secret(secret)).unwrap().game().clone();
    for typed in moves.split_whitespace() {
        game.play(game.parse(typed).unwrap()).unwrap();
    }
    game
}

fn hint<G: Strategy>(settings: &Settings, secret: &str, moves: &str) -> Hint {
    G::hint(&game::<G>(settings, secret, moves).view(None)).unwrap()
}

/// Plays every secret at a level. Gives the games won, and the chances left in all.
fn tournament<G: Strategy>(
    settings: &Settings,
    secrets: &WordList,
    level: Level,
) -> (usize, usize) {
    let (mut won, mut chances) = (0, 0);
    // The top two levels roll no dice, so a position need only be thought about once.
    let mut known = HashMap::new();
    for (seed, secret) in (0..).zip(secrets.words()) {
        let (mut game, mut dice) = (game::<G>(settings, secret.as_str(), ""), Dice::new(seed));
        while !game.status().is_over() {
            let view = game.view(None);
            let mut choose = || G::choose(&view, level, &mut dice).unwrap();
            let chosen = match level {
                Level::Easy | Level::Medium => choose(),
                _ => known.entry(format!("{view:?}")).or_insert_with(choose).clone(),
            };
            game.play(chosen).unwrap();
        }
        won += usize::from(matches!(game.status(), Status::Won(_)));
        chances += G::screen(&game.view(None)).chances.unwrap();
    }
    (won, chances)
}

/// Tries every guess everywhere. It learns the marks and what is legal from the real game.
struct PlainSearch {
    /// For a guess and a secret: the marks, and a bit for each word that may be guessed next.
    results: Vec<Vec<(Vec<Mark>, u64)>>,
}

impl PlainSearch {
    fn new(settings: &Settings, answers: &WordList) -> Self {
        let start = |secret: &Word| game::<Wordle>(settings, secret.as_str(), "");
        let games: Vec<_> = answers.words().iter().map(start).collect();
        let words: Vec<Word> = games[0].moves().collect();
        let row = |guess: &Word| {
            let mut legal = HashMap::new();
            let result = |game: &Wordle| {
                let mut game = game.clone();
                let marks = game.play(guess.clone()).unwrap().marks().to_vec();
                let bit = |(at, word)| u64::from(game.check(word).is_ok()) << at;
                let bits = || words.iter().enumerate().map(bit).sum();
                (marks.clone(), *legal.entry(marks).or_insert_with(bits))
            };
            games.iter().map(result).collect()
        };
        Self { results: words.iter().map(row).collect() }
    }

    fn after(&self, guess: usize, secrets: &[usize], legal: u64, left: usize) -> Option<usize> {
        let mut groups = BTreeMap::<_, Vec<usize>>::new();
        for &secret in secrets {
            groups.entry(&self.results[guess][secret]).or_default().push(secret);
        }
        let cost = |((marks, next), group): (&(Vec<Mark>, u64), Vec<usize>)| match group.len() {
            _ if marks == &[Mark::Green; 5] => Some(0),
            _ if left == 1 => None,
            1 => Some(1),
            // A guess that tells nothing is never needed, unless it is the opener.
            size if size == secrets.len() && left < 6 => None,
            _ => (0..self.results.len())
                .filter(|guess| (legal & next) >> guess & 1 == 1)
                .filter_map(|guess| self.after(guess, &group, legal & next, left - 1))
                .min(),
        };
        Some(secrets.len() + groups.into_iter().map(cost).sum::<Option<usize>>()?)
    }
}

#[test]
fn the_solver_agrees_with_plain_search_on_totals_and_on_what_is_impossible() {
    let (mut solved, mut impossible, mut harder) = (0, 0, 0);
    for seed in 0..90 {
        let mut dice = Dice::new(seed);
        let (count, places) = match seed % 3 {
            0 => (16, ["abc"; 5]),
            1 => (14, ["bcdfg", "a", "bch", "e", "ez"]),
            _ => (16, ["bcdfghijk", "a", "a", "e", "e"]),
        };
        let answers = made_up(count, places, &mut dice);
        let others = made_up(seed as usize % 4 + 1, ["abcdefg"; 5], &mut dice);
        let words = list(&format!("{answers}{others}"));
        let opener = dice.below(words.words().len());
        let totals = [false, true].map(|hard| {
            let settings = Settings::new().words(words.clone()).hard_mode(hard);
            let secrets: Vec<usize> = (0..answers.words().len()).collect();
            let expected = PlainSearch::new(&settings, &answers).after(opener, &secrets, !0, 6);
            let solver = Solver::new(&answers, &others).opener(words.words()[opener].clone());
            match solver.hard_mode(hard).solve(|_| ()) {
                Ok(plan) => assert_eq!(Some(plan.total()), expected, "seed {seed}, hard {hard}"),
                Err(SolveError::NoStrategy { .. }) => assert_eq!(None, expected, "seed {seed}"),
                Err(error) => panic!("seed {seed}: {error}"),
            }
            expected
        });
        solved += totals.iter().flatten().count();
        impossible += totals.iter().filter(|total| total.is_none()).count();
        harder += usize::from(totals[0] != totals[1]);
    }
    assert!(solved > 100 && impossible > 10 && harder > 10, "{solved} {impossible} {harder}");
}

#[test]
fn the_best_openers_are_those_of_plain_search() {
    for seed in 0..12 {
        let mut dice = Dice::new(seed);
        let places =
            [["abc"; 5], ["bcdfg", "a", "bch", "e", "ez"], ["bcdfghijk", "a", "a", "e", "e"]];
        let answers = made_up(14, places[seed as usize % 3], &mut dice);
        let others = made_up(4, ["abcdefg"; 5], &mut dice);
        let (words, hard) = (list(&format!("{answers}{others}")), seed % 2 == 1);
        let settings = Settings::new().words(words.clone()).hard_mode(hard);
        let plain = PlainSearch::new(&settings, &answers);
        let secrets: Vec<usize> = (0..answers.words().len()).collect();
        let total =
            |(at, word): (_, &Word)| Some((word.clone(), plain.after(at, &secrets, !0, 6)?));
        let mut expected: Vec<_> = words.words().iter().enumerate().filter_map(total).collect();
        expected.sort_by_key(|(_, total)| *total);
        for count in 1..=words.words().len() + 1 {
            let solver = Solver::new(&answers, &others).hard_mode(hard);
            let best = match solver.best_openers(count, &AtomicBool::new(false), |_| ()) {
                Err(SolveError::NoOpenerAtAll) => Vec::new(),
                found => found.unwrap().best,
            };
            assert_eq!(best, expected[..count.min(expected.len())], "seed {seed}");
        }
    }
}

#[test]
fn following_a_written_tree_wins_every_game_in_the_plans_total() {
    let answers = filtered(&WordList::wordle_answers(), |word| word.ends_with('h'));
    let plan = Solver::new(&answers, &answers).solve(|_| ()).unwrap();
    let tree = plan.to_string();
    let follow = |secret: &Word| {
        let mut game = game::<Wordle>(&Settings::new(), secret.as_str(), "");
        let mut lines = tree.lines();
        let mut guess = lines.next().unwrap();
        for depth in 1.. {
            let clue = game.play(game.parse(guess).unwrap()).unwrap();
            if clue.word() == secret {
                return depth;
            }
            let indent = "  ".repeat(depth);
            let start = format!("{indent}{} ", &clue.written()[6..]);
            let mut branch = lines.by_ref().take_while(|line| line.starts_with(&indent));
            guess = branch.find_map(|line| line.strip_prefix(&start)).unwrap();
        }
        unreachable!()
    };
    assert_eq!(answers.words().iter().map(follow).sum::<usize>(), plan.total());
}

#[test]
fn six_rhymes_can_be_found_one_by_one_but_not_seven() {
    let solver = |words: &str| Solver::new(&list(words), &list(words));
    let plan = solver(&RHYMES[12..]).solve(|_| ()).unwrap();
    assert_eq!((plan.total(), plan.distribution()), (21, vec![1; 6]));

    let seven = solver(&RHYMES[6..]);
    assert_eq!(seven.solve(|_| ()).unwrap_err(), SolveError::NoOpener);
    let error = seven.opener("fight".parse().unwrap()).solve(|_| ()).unwrap_err();
    assert!(error.to_string().contains("after the marks -GGGG, 6 answers fit"), "{error}");
}

#[test]
fn the_solver_refuses_what_it_cannot_use() {
    let solve = |answers: &WordList, opener: &str| {
        Solver::new(answers, &list("crane")).opener(opener.parse().unwrap()).solve(|_| ())
    };
    assert_eq!(solve(&list("cat"), "crane").unwrap_err(), SolveError::NoAnswers);
    let unknown = SolveError::UnknownOpener("zzzzz".parse().unwrap());
    assert_eq!(solve(&list("those"), "zzzzz").unwrap_err(), unknown);
    let many = made_up(21_000, ["abcdefghijklmnopqrstuvwxyz"; 5], &mut Dice::new(0));
    assert_eq!(solve(&many, "crane").unwrap_err(), SolveError::TooManyWords);
}

#[test]
fn a_plan_ends_each_game_on_its_answer_and_progress_only_rises() {
    let answers = filtered(&WordList::wordle_answers(), |word| word.starts_with("st"));
    let heard = Mutex::new(Vec::new());
    let solver = Solver::new(&answers, &list("crane"));
    let plan = solver.solve(|share| heard.lock().unwrap().push(share)).unwrap();
    assert!(plan.games().map(|game| game.last().unwrap().word()).eq(answers.words()));
    let heard = heard.into_inner().unwrap();
    assert!(heard.len() > 10 && heard.is_sorted() && heard.last() == Some(&1.0), "{heard:?}");

    #[cfg(feature = "threads")]
    assert!(solver.threads(3.try_into().unwrap()).solve(|_| ()).unwrap().games().eq(plan.games()));
}

#[test]
fn bulk_scoring_matches_letters_across_two_alphabets() {
    let mut rows = Vec::new();
    score_all(&list("bären cat жажда"), &list("baren hören ärger"), |guess, marks| {
        rows.push((guess.to_string(), marks.to_vec()));
    });
    let pattern = |digits| u8::from_str_radix(digits, 3).unwrap();
    let marks = ["20222", "00222", "01120"].map(pattern).to_vec();
    assert_eq!(rows, [("bären".to_owned(), marks), ("жажда".to_owned(), vec![0; 3])]);
}

#[test]
fn each_wordle_level_beats_the_one_below_and_perfect_plays_the_optimum() {
    let answers = filtered(&WordList::wordle_answers(), |word| word.ends_with("er") && *word < "m");
    for hard in [false, true] {
        let settings = Settings::new().words(answers.clone()).hard_mode(hard);
        let results = LEVELS.map(|level| tournament::<Wordle>(&settings, &answers, level));
        // A loss counts as a seventh guess.
        let spared = results.map(|(won, chances)| won + chances);
        assert!(spared.is_sorted_by(|a, b| a < b), "hard {hard}: {results:?}");

        let opener = hint::<Wordle>(&settings, "after", "").input.parse().unwrap();
        let solver = Solver::new(&answers, &answers).hard_mode(hard).opener(opener);
        let games = answers.words().len();
        assert_eq!(results[3], (games, 6 * games - solver.solve(|_| ()).unwrap().total()));
    }
}

#[test]
fn each_hangman_level_beats_the_one_below() {
    let words = filtered(&WordList::hangman(), |word| word.len() == 4 && word.contains('a'));
    let settings = Settings::new().words(words.clone());
    let wins = LEVELS.map(|level| tournament::<Hangman>(&settings, &words, level).0);
    assert!(wins.is_sorted_by(|a, b| a < b), "{wins:?}");
}

#[test]
fn every_level_takes_a_win_that_is_one_move_away() {
    let wordle =
        game::<Wordle>(&Settings::new().words(list("crane crate those")), "crate", "crane");
    let hangman = game::<Hangman>(&Settings::new().words(list("game gate")), "game", "g a t e");
    for (level, seed) in LEVELS.into_iter().flat_map(|level| (0..8).map(move |seed| (level, seed)))
    {
        let guess = Wordle::choose(&wordle.view(None), level, &mut Dice::new(seed));
        assert_eq!(guess.unwrap().as_str(), "crate");
        let letter = Hangman::choose(&hangman.view(None), level, &mut Dice::new(seed));
        assert_eq!(letter.unwrap().as_str(), "m");
    }
}

#[test]
fn a_hint_counts_exactly_the_words_that_would_have_given_the_same_game() {
    fn check<G: Strategy>(words: &WordList, secret: &str, moves: &str) {
        let settings = Settings::new().words(words.clone());
        let screen = |secret: &str| {
            let mut game = game::<G>(&settings, secret, "");
            for typed in moves.split_whitespace() {
                game.play(game.parse(typed).unwrap()).ok()?;
            }
            Some(G::screen(&game.view(None)))
        };
        let seen = screen(secret);
        let alike = words.words().iter().filter(|word| screen(word.as_str()) == seen).count();
        assert_eq!(hint::<G>(&settings, secret, moves).remaining, Some(alike), "{secret}: {moves}");
    }
    let words = filtered(&WordList::wordle_answers(), |word| word.contains("ee"));
    for (secret, moves) in [("sheep", ""), ("sheep", "eerie"), ("greed", "speed creek")] {
        check::<Wordle>(&words, secret, moves);
    }
    for (secret, moves) in [("sheep", ""), ("sheep", "e"), ("greed", "e s r")] {
        check::<Hangman>(&words, secret, moves);
    }
    check::<Hangman>(&"ab-cd\nab cd\nax cd\nabxcd".parse().unwrap(), "ab cd", "a");
}

#[test]
fn every_level_keeps_moving_legally_when_the_secret_is_in_no_list() {
    for level in LEVELS {
        for hard in [false, true] {
            let settings = Settings::new().words(list(RHYMES)).hard_mode(hard);
            assert_eq!(tournament::<Wordle>(&settings, &list("eight жажда"), level), (0, 0));
        }
        let settings = Settings::new().words(list("cat dog")).chances(26);
        assert_eq!(tournament::<Hangman>(&settings, &list("quiz café"), level).0, 2);
    }
}

#[test]
fn a_hint_falls_back_on_the_guesses_and_then_says_that_nothing_fits() {
    let settings = Settings::new().words(list("crane crate")).guesses(list("those"));
    let guessed = hint::<Wordle>(&settings, "those", "crane");
    assert_eq!((guessed.input.as_str(), guessed.remaining), ("those", Some(1)));
    assert_eq!(hint::<Wordle>(&settings, "jumbo", "crane").remaining, Some(0));
}

#[test]
fn an_alphabet_of_hundreds_of_letters_changes_no_result() {
    let results = |letters: &str| {
        let answers = made_up(30, [letters; 5], &mut Dice::new(0));
        // 300 letters that are in no answer. They sort after a-z and before the other script.
        let filler: Vec<char> = ('一'..).take(300).collect();
        let filler: Vec<String> = filler.chunks(5).map(String::from_iter).collect();
        let words = list(&format!("{answers}{}", filler.join(" ")));
        let settings = Settings::new().words(words.clone());
        (
            Solver::new(&answers, &words).solve(|_| ()).unwrap().total(),
            tournament::<Wordle>(
                &settings.clone().words(answers.clone()).guesses(words),
                &answers,
                Level::Perfect,
            ),
            tournament::<Hangman>(&settings, &answers, Level::Hard),
        )
    };
    assert_eq!(results("龠龡龢龣"), results("abcd"));
}

#[test]
fn a_finished_game_has_no_hint() {
    let settings = Settings::new().words(list("crane crate"));
    assert_eq!(Wordle::hint(&game::<Wordle>(&settings, "crane", "crane").view(None)), None);
    for moves in ["c r a n e", "b d f g h"] {
        assert_eq!(Hangman::hint(&game::<Hangman>(&settings, "crane", moves).view(None)), None);
    }
}

#[cfg(feature = "cli")]
mod command {
    use assert_cmd::assert::Assert;

    /// Runs `parlour solve wordle` on a file of answers.
    fn solve(answers: &str, options: &str) -> Assert {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("a.txt"), answers).unwrap();
        std::fs::write(folder.path().join("g.txt"), "climb").unwrap();
        let arguments = format!("solve wordle --answers a.txt {options}");
        let mut command = assert_cmd::cargo::cargo_bin_cmd!("parlour");
        command.current_dir(&folder).args(arguments.split_whitespace()).assert()
    }

    #[test]
    fn it_prints_the_games_the_distribution_and_last_the_total() {
        let options = "--guesses g.txt --opener CLIMB --games --threads 2";
        solve("\u{feff}BATCH\r\n\r\ncatch \r\nlatch\r\nbatch", options)
            .success()
            .stderr("a.txt: 3 words, read as a word a line\ng.txt: 1 word, read as a word a line\n")
            .stdout(
                "climb batch\nclimb catch\nclimb latch\nopener climb\nguesses  games\n      \
             1      0\n      2      3\n      3      0\n      4      0\n      5      0\n      \
             6      0\nplayed and won 3 games\nmean 2.0000\ntotal 6\n",
            );
    }

    #[test]
    fn an_opener_is_called_best_only_once_that_is_proved() {
        let said = |options| {
            let done = solve("batch\ncatch\nlatch\nmatch", &format!("--guesses g.txt {options}"));
            String::from_utf8(done.success().get_output().stdout.clone()).unwrap()
        };
        assert!(said("").starts_with("opener climb (not proved best"));
        assert!(said("--prove").starts_with("opener climb (proved the best of all 5)\n"));
        assert!(said("--top 2").starts_with("  1. climb 8\n  2. batch 10\nopener climb (proved"));
        solve("batch", "--tree no/such/folder").code(1).stdout("");
        solve("batch", "--prove --opener batch").code(2).stdout("");
    }

    #[test]
    fn a_bad_line_is_named_and_the_rest_are_still_solved() {
        let done = solve("batch\n\ncat\ncatch\n\u{1b}[2J", "").code(1).stderr(
            "a.txt: 2 words, read as a word a line\n\
             error: a.txt, line 3: \"cat\" is not a word of five letters\n\
             error: a.txt, line 5: \"\\u{1b}[2J\" is not a word of five letters\n",
        );
        assert!(done.get_output().stdout.ends_with(b"\ntotal 3\n"));
    }

    #[test]
    fn without_a_plan_it_prints_no_total() {
        solve("", "")
            .code(1)
            .stdout("")
            .stderr("error: a.txt: no line is a word of five letters\n");
        solve(&super::RHYMES.replace(' ', "\n"), "--opener fight --hard").code(1).stdout("");
        solve("batch", "--opener crane").code(2).stdout("");
        solve("batch", "--threads 0").code(2).stdout("");
    }
}
