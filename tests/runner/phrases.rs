//! Phrase books, as a team keeps them beside its features.

use std::fs;

use super::Folder;

const CLUB: &str = "Game: Connect Four

Values:
  | number | player |
  | 1      | Red    |
  | 2      | Yellow |

Ignore: the rack is out

Phrase: contestant <number> feeds/fills slot <slot>( again)
Phrase: slot <slot> is fed by contestant <number>
  When <player> plays <slot>

Phrase: contestant <number> is on top of <slot>
  Then the top of column <slot> should be <player>
";

fn club(book: &str, steps: &str) -> Folder {
    let folder = Folder::with(format!("Feature: F\n  Scenario: S\n{steps}\n"));
    fs::write(folder.0.path().join("club.phrases"), book).unwrap();
    folder
}

fn passes(book: &str, steps: &str) {
    let (status, output) = club(book, steps).spec(&["a.feature"]);
    assert!(status == 0, "{book}\n{steps}\n{output}");
}

fn fails(book: &str, steps: &str, wanted: &[&str]) {
    let (status, output) = club(book, steps).spec(&["a.feature"]);
    assert!(status == 1 && wanted.iter().all(|text| output.contains(text)), "{wanted:?}\n{output}");
}

const TRUE: &str = "Given the rack is out\nWhen contestant 1 feeds slot 4\n\
    And slot 4 is fed by contestant 2\nAnd contestant 1 fills slot 4 again\nThen contestant 1 is on top of 4";

#[test]
fn a_sentence_stands_for_its_steps_however_the_book_was_saved() {
    passes(CLUB, TRUE);
    passes(&format!("\u{feff}{}", CLUB.replace('\n', " \r\n").replace("  ", "\t")), TRUE);
    passes("Phrase: ba\u{308}r\n Then X goes first", "Then b\u{e4}r");
    passes(
        "# language: de\nPhrase: los\n Wenn X plays 1\n Und O plays 2",
        "When los\nThen O has played 2",
    );
}

#[test]
fn a_book_serves_its_folder_and_those_below() {
    let folder = club(CLUB, TRUE);
    let (root, feature) = (folder.0.path(), folder.read("a.feature"));
    for place in ["own/deep", "other"] {
        fs::create_dir_all(root.join(place)).unwrap();
        fs::write(root.join(place).join("b.feature"), &feature).unwrap();
    }
    assert_eq!(folder.spec(&["own/deep/b.feature"]).0, 0);
    fs::rename(root.join("club.phrases"), root.join("own/club.phrases")).unwrap();
    assert!(folder.spec(&["."]).1.ends_with("1 passed, 2 failed\n"));
    assert_eq!(folder.spec(&["own/deep/../../other"]).0, 1);
    assert!(
        folder.spec(&[".", "--phrases", "./own/club.phrases"]).1.ends_with("3 passed, 0 failed\n")
    );
}

#[test]
fn a_failure_names_the_sentence_and_the_step_of_its_phrase() {
    let lines =
        ["a.feature:7: The top disc of column 4 should be Y", "club.phrases:15: Then the top"];
    fails(CLUB, &TRUE.replace("Then contestant 1", "Then contestant 2"), &lines);
    let lines = ["a.feature:5: The move \"4\" was refused", "club.phrases:12: When Red plays 4"];
    fails(CLUB, &TRUE.replace("by contestant 2", "by contestant 1"), &lines);
    fails(
        CLUB,
        &TRUE.replace("slot 4\n", "slot four\n"),
        &["a.feature:4: ", "undefined", "club.phrases:12"],
    );
}

#[test]
fn reports_show_the_sentence_and_on_request_its_steps() {
    let folder = club(CLUB, TRUE);
    assert!(!folder.spec(&[".", "--report", "out"]).1.contains("Yellow plays 4"));
    assert!(
        folder.spec(&[".", "--verbose"]).1.contains("= When Yellow plays 4  (club.phrases:12)")
    );
    let folded = "slot 4 is fed by contestant 2<details class=\"parts\"><summary>stands for</summary><ol><li>When Yellow plays 4";
    assert!(folder.read("out/index.html").contains(folded));
    assert!(folder.read("out/cucumber.json").contains(r#""location":"club.phrases:11""#));
    let steps: Vec<serde_json::Value> =
        serde_json::from_str(&folder.spec(&[".", "--steps", "slot", "--json"]).1).unwrap();
    assert_eq!(steps[0]["expression"], "{person} play(s) {move}");
    assert_eq!(steps[0]["phrases"][1], "slot <slot> is fed by contestant <number>");
}

#[test]
fn each_step_of_a_phrase_has_its_own_keyword() {
    let book = "Ignore: so\nPhrase: O opens\n * O goes first\nPhrase: X moves\n When X plays 1\n\
        Phrase: O must wait\n When O tries to play 1\n Then the move should be refused";
    passes(book, "Given O opens\nThen O opens");
    passes(book, "Then O must wait");
    fails(book, "Then O opens", &["the first mover is \"X\""]);
    fails(
        book,
        "Then X moves\nAnd X has played 1",
        &["a.feature:3: ", "club.phrases:4 does not end in a check"],
    );
    fails(book, "Then so\nAnd X goes first", &["a.feature:3: ", "club.phrases:1 has it ignored"]);
    fails(book, "Given so\nWhen X moves", &["checks nothing"]);
}

#[test]
fn a_value_is_passed_on_as_written_and_a_table_goes_to_the_last_step() {
    let book = "Phrase: <who> says <what> to all\n When <who> tries to play <what>\n\
        Phrase: after <n> it is:\n When X plays <n>\n Then the board should be:\n\
        Phrase: only <mark> is in\n Then the board should be:\n |<mark>|.|.|\n |.|.|.|\n |.|.|.|";
    passes(book, "When X says \"hi says to all\" to all\nThen I should see \"hi says to all\"");
    passes(book, "Then after 1 it is:\n|X|.|.|\n|.|.|.|\n|.|.|.|\nAnd only X is in");
    fails(book, "When X plays 1\nThen only O is in", &["not as expected"]);
    fails(book, "When X plays 1\nThen only X is in\n|O|", &["has its own table"]);
}

#[test]
fn symbols_translate_a_table_and_a_doc_string() {
    let book = "Symbols:\n | ❌ | X |\n | X | O |\n | ⬜ | . |\nPhrase: it shows:\n Then the board should be:";
    let (table, lines) = ("|❌|X|⬜|\n|⬜|⬜|⬜|\n|.|.|.|", "```\n❌X⬜\n⬜⬜⬜\n...\n```");
    for drawing in [table, lines] {
        passes(book, &format!("When the moves 1, 2 are played\nThen it shows:\n{drawing}"));
        fails(
            book,
            &format!("When the moves 2, 1 are played\nThen it shows:\n{drawing}"),
            &["not as"],
        );
    }
    fails(
        "Symbols:\n | a |",
        "Then X goes first",
        &["club.phrases:2: A row of Symbols has two cells"],
    );
}

#[test]
fn a_phrase_comes_before_our_steps_and_two_that_match_fail() {
    passes(
        "Phrase: X plays <n>\n When O goes first\n And O plays <n>",
        "When X plays 5\nThen position 5 is O",
    );
    let both = "Phrase: <who> opens\n When <who> plays 1\nPhrase: X opens\n When X plays 2";
    fails(
        both,
        "When X opens\nThen X has played 1",
        &["ambiguous", "(club.phrases:1)", "(club.phrases:3)"],
    );
}

#[test]
fn a_mistake_in_a_book_is_named_before_anything_runs() {
    for (right, wrong, line, cause) in [
        ("Connect Four", "chess", 1, "There is no game \"chess\""),
        ("Ignore:", "Game: Wordle\nIgnore:", 8, "one Game"),
        ("Ignore:", "Ignor:", 8, "begins with Phrase:"),
        ("Ignore: the rack is out", "Ignore: it\n When X plays 1", 9, "under no Phrase"),
        ("| Yellow |", "| Yellow | x |", 6, "has 3 cells"),
        ("| 2 ", "| 1 ", 6, "has a row already"),
        ("( again)", "( again", 10, "does not have a matching"),
        ("slot <slot>(", "slot {int}(", 10, "<name>"),
        ("plays <slot>", "plays <column>", 12, "<column> is no name of the Phrase on line 10"),
        ("plays <slot>", "plays 1", 10, "No step uses <slot>"),
        (
            "plays <slot>",
            "plys <slot>",
            12,
            "undefined. The nearest known sentence is: Red plays 1",
        ),
        (
            "<player> plays <slot>",
            "contestant <number> is on top of <slot>",
            12,
            "another of your own",
        ),
        ("  Then the top of column <slot> should be <player>\n", "", 14, "has no steps"),
        ("is out", &"x".repeat(500), 8, "1 to 500 bytes"),
        (
            "plays <slot>\n",
            &format!("plays <slot>\n{}", " And I undo\n".repeat(100)),
            10,
            "at most 100 steps",
        ),
    ] {
        let (status, output) = club(&CLUB.replace(right, wrong), "Then X goes first").spec(&["."]);
        let named = output.lines().find(|said| said.starts_with(&format!("club.phrases:{line}: ")));
        assert!(status == 1 && named.is_some_and(|said| said.contains(cause)), "{wrong}\n{output}");
        assert!(!output.contains("passed"), "{output}");
    }
}

#[test]
fn a_sentence_that_can_be_cut_in_too_many_ways_is_refused() {
    let book = "Ignore: <a> x <b> x <c> x <d> x <e> y z";
    fails(book, &format!("Given y z {}y z .", "x ".repeat(1_000)), &["too many ways"]);
}

#[test]
fn the_phrase_that_is_offered_for_an_undefined_step_can_be_pasted() {
    let steps = "Given a game of Connect Four\nWhen the players alternately play columns 1, 2, 1, 2, 1, 2, 1\nThen Red wins";
    let output = club("", steps).spec(&["."]).1;
    assert!(
        output.contains("nearest known sentence is: the moves 1, 2, 1, 2, 1, 2, 1 are played"),
        "{output}"
    );
    let (phrase, rust) = output[output.find("  Phrase: ").unwrap()..].split_once("\n  \n").unwrap();
    assert!(rust.starts_with("  #[when("));
    passes(phrase, steps);
}

#[test]
fn the_example_in_spanish_passes() {
    let example = std::env::current_dir().unwrap().join("examples/phrases");
    assert!(
        Folder::with("").spec(&[example.to_str().unwrap()]).1.ends_with("3 passed, 0 failed\n")
    );
}
