//! `parlour suggest`, `parlour review`, and a Wordle solver that is stopped.
#![cfg(feature = "cli")]

use assert_cmd::cargo::cargo_bin_cmd;
use parlour::words::WordList;
use serde_json::{Value, json};

/// The exit status, stdout and stderr.
fn parlour(line: &str) -> (i32, String, String) {
    let output = cargo_bin_cmd!().args(line.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn answer(line: &str) -> Value {
    let (status, stdout, stderr) = parlour(&format!("{line} --json"));
    assert_eq!(status, 0, "{stderr}");
    serde_json::from_str(&stdout).unwrap()
}

#[track_caller]
fn fails(line: &str, status: i32, cause: &str) {
    let (actual, stdout, stderr) = parlour(line);
    assert!(actual == status && stdout.is_empty() && stderr.contains(cause), "{actual}: {stderr}");
}

#[test]
fn a_suggestion_lists_the_words_left_and_hard_mode_keeps_to_the_clues() {
    let left = json!(["batch", "catch", "hatch", "latch", "patch", "watch"]);
    let free = answer("suggest wordle match=-GGGG");
    let hard = answer("suggest wordle --hard match=-GGGG");
    assert_eq!((&free["candidates"], &hard["candidates"]), (&left, &left));
    assert!(!free["guess"].as_str().unwrap().ends_with("atch"));
    assert!(hard["guess"].as_str().unwrap().ends_with("atch"));
    for marks in ["bgggg", "02222", "⬛\u{fe0f}🟩🟩🟩🟩"] {
        assert_eq!(answer(&format!("suggest wordle MATCH={marks}")), free);
    }
    assert_eq!(
        answer("suggest wordle match=GGGGG"),
        json!({"candidates": ["match"], "others": [], "guess": "match"})
    );
    assert!(parlour("suggest wordle match=-GGGG").1.starts_with("6 words left:\nbatch catch"));
}

#[test]
fn words_that_are_not_our_answers_are_named_and_nothing_is_claimed_of_the_rest() {
    let clues = "suggest wordle slate=--Y-Y cream=--YG-";
    let found = answer(clues);
    assert_eq!((&found["candidates"], &found["others"][0]), (&json!(["began"]), &json!("vegan")));
    let said = parlour(clues).1;
    assert!(said.contains("vegan") && !said.contains("It is that word"), "{said}");
    assert_eq!(
        answer("suggest wordle bards=G-GGG dirty=YGG--"),
        json!({"candidates": [], "others": ["birds"], "guess": "birds"})
    );
    let review = answer("review wordle slate cream vegan");
    assert_eq!(review["moves"][1]["others"], found["others"]);
}

#[test]
fn squares_may_follow_their_guess_and_a_share_grid_lacks_the_guesses() {
    let run = |pasted: &str| cargo_bin_cmd!().args(["suggest", "wordle", pasted]).output().unwrap();
    for clue in [
        "crane ⬛⬛🟨⬛🟩",
        "CRANE⬛⬛🟨⬛🟩",
        "Wordle 1,234 3/6*\ncrane ⬛⬛🟨⬛🟩",
        "crane: --Y-G\n",
    ] {
        assert_eq!(run(clue), run("crane=--Y-G"), "{clue}");
    }
    for grid in [
        "Wordle 1,234 2/6\n\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩",
        "⬛⬛🟨⬛🟩",
        "crane slate ⬛⬛🟨⬛🟩 🟩🟩🟩🟩🟩",
    ] {
        assert!(String::from_utf8(run(grid).stderr).unwrap().contains("the guesses are needed"));
    }
}

#[test]
fn a_guess_that_only_the_other_game_knows_still_counts() {
    assert_eq!(answer("suggest wordle zatch=-GGGG")["candidates"].as_array().unwrap().len(), 7);
}

#[test]
fn marks_that_cannot_be_are_named() {
    for (clues, cause) in [
        (
            "crane=G---- cloud=-----",
            "crane=G---- says that the word has C, but cloud=----- that it has none",
        ),
        ("crane=G---- stomp=G----", "makes the first letter C, but stomp=G---- makes it S"),
        ("crane=GGGGY", "has a yellow E, but leaves it no other place"),
        ("speed=---Y-", "a gray E before a yellow one"),
        ("crane=YYY-- moist=YYY--", "more than 5 letters"),
    ] {
        fails(&format!("suggest wordle {clues}"), 1, cause);
    }
    fails(
        "suggest wordle match=-GGGG zzzzz=G----",
        1,
        "zzzzz=G---- rules out all that was left, 8 words",
    );
    for (clue, cause) in
        [("crane", "has no marks"), ("crane=--Y", "3 marks for 5"), ("crane=--R--", "is no mark")]
    {
        fails(&format!("suggest wordle {clue}"), 2, cause);
    }
}

#[test]
fn a_board_game_is_reviewed_however_its_moves_are_written() {
    let review = answer("review tic-tac-toe 1 2");
    assert_eq!(
        review["moves"][1],
        json!({"move": "2", "before": "drawn", "after": "lost", "best": ["5"]})
    );
    assert_eq!(
        (answer("review tic-tac-toe 12"), answer("review tic-tac-toe 1,2")),
        (review.clone(), review)
    );
    let won = answer("review tic-tac-toe 14253");
    assert_eq!(
        won["moves"][4],
        json!({"move": "3", "before": "won", "after": "won", "best": ["3"]})
    );
    assert!(
        parlour("review tic-tac-toe --first O 1 2")
            .1
            .contains("X played 2, where 5 would have drawn.")
    );
    fails("review tic-tac-toe 1 1", 1, "move 2: Position 1 is taken");
    fails("review tic-tac-toe 142536", 1, "move 6: ");
    fails("review connect-four --width 8 4", 2, "usual boards");
}

#[test]
fn wordle_is_reviewed_against_its_last_guess_or_its_secret() {
    let review = answer("review wordle match latch");
    assert_eq!(
        (&review["moves"][0]["marks"], &review["moves"][0]["remaining"]),
        (&json!("-GGGG"), &json!(6))
    );
    assert_eq!(review["moves"][1]["best"][0], answer("suggest wordle match=-GGGG")["guess"]);
    assert_eq!(answer("review wordle match latch --secret patch")["moves"][1]["remaining"], 5);
}

#[test]
fn a_search_that_is_stopped_gives_a_strategy_and_a_bound_and_says_so() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let list = WordList::wordle_answers();
    let words: Vec<_> = list.words().iter().step_by(16).map(|word| word.as_str()).collect();
    std::fs::write(&file, words.join("\n")).unwrap();
    let (status, stdout, stderr) =
        parlour(&format!("solve wordle --time-limit 0 --answers {}", file.path().display()));
    let figure = |name: &str| -> usize {
        let line = stdout.lines().find_map(|line| line.strip_prefix(name));
        line.unwrap_or_else(|| panic!("{stdout}{stderr}"))
            .split(' ')
            .next()
            .unwrap()
            .parse()
            .unwrap()
    };
    let answers = words.join("\n").parse::<WordList>().unwrap().words().len();
    assert!(status == 0 && stdout.contains("NOT PROVED") && figure("played and won ") == answers);
    assert!((2 * answers..=figure("total ")).contains(&figure("lower bound ")));
    fails("solve wordle --time-limit soon", 2, "number of seconds");
}
