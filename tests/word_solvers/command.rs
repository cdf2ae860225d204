//! `parlour solve wordle`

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
fn a_ranking_says_if_it_is_unfinished_or_why_it_is_short() {
    let said = |answers: &str, options| {
        let done = solve(&answers.replace(' ', "\n"), options).success();
        String::from_utf8(done.get_output().stdout.clone()).unwrap()
    };
    let stopped = said("batch catch latch", "--top 2 --time-limit 0");
    assert!(
        stopped.starts_with("best so far, with totals that a longer search may lower:\n  1. batch 6\nopener batch (not proved"),
        "{stopped}"
    );
    assert!(stopped.contains("another opener may be better"), "{stopped}");
    let short = said(&super::RHYMES[6..], "--top 2 --guesses g.txt --hard");
    assert!(short.starts_with("  1. climb 24\nno other opener wins every game\n"), "{short}");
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
    solve("", "").code(1).stdout("").stderr("error: a.txt: no line is a word of five letters\n");
    solve(&super::RHYMES.replace(' ', "\n"), "--opener fight --hard").code(1).stdout("");
    solve("batch", "--opener crane").code(2).stdout("");
    solve("batch", "--threads 0").code(2).stdout("");
}
