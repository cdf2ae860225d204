//! What the page of a report shows. `tests/browser/report.py` searches, filters and prints it.

use std::fs;

use super::{CLEAN, Folder};

fn page_of(feature: &str) -> String {
    let folder = Folder::with(feature);
    folder.spec(&[".", "--report", "out"]);
    let page = folder.read("out/index.html");
    page[page.find("<body>").unwrap()..page.find("<section id=\"steps\">").unwrap()].to_owned()
}

fn scenario(steps: &str) -> String {
    format!("Feature: F\n  Scenario: S\n{steps}\n")
}

#[test]
fn backgrounds_and_examples_keep_their_names_prose_and_tags() {
    let page = page_of(
        "Feature: F\n Background: The table is laid\n  Chairs too.\n  Given a game of Connect Four\n \
         Scenario Outline: S\n  When I play \"<n>\"\n  Then the move should be accepted\n  \
         @edge\n  Examples: The sides\n   Left first.\n   | n |\n   | 1 |\n",
    );
    for wanted in ["The table is laid", "Chairs too.", "The sides", "Left first.", ">@edge</span>"]
    {
        assert!(page.contains(wanted), "{wanted}");
    }
    assert!(page.contains(
        r#"<ol class="template"><li class="shared"><b>Given </b>a game of Connect Four"#
    ));
}

#[test]
fn fine_print_is_folded_once_and_a_failure_is_not() {
    let tagged = CLEAN.replace("  Scenario", "  @fine-print\n  Scenario");
    for feature in [&tagged, &format!("@fine-print\n{tagged}")] {
        assert_eq!(page_of(feature).matches(r#"<details class="fine">"#).count(), 1);
        assert!(page_of(&feature.replace("\"1\"", "\"2\"")).contains(r#"class="fine" open>"#));
    }
    assert!(!page_of(CLEAN).contains(r#"class="fine""#));
}

#[test]
fn a_board_is_drawn_only_where_it_says_something() {
    for (steps, boards) in [
        ("Given a game of Connect Four\nWhen I play 1\nThen it should be Yellow's turn", 1),
        ("Given a game of Connect Four\nWhen I play 9\nThen the move should be refused", 0),
        ("Given a game of Connect Four\nThen the grid should be empty", 1),
        // Where no game is named, it is tic-tac-toe.
        ("When X plays 1\nAnd O plays 1\nThen the move should be refused", 1),
    ] {
        let page = page_of(&scenario(steps));
        assert!(page.contains("1 passed"), "{steps}");
        assert_eq!(page.matches("class=\"board").count(), boards, "{steps}");
    }
}

#[test]
fn a_difference_that_is_hard_to_see_is_marked_and_named() {
    for (check, mark, words) in [
        ("the game should say \"X  to move.\"", "␣", "a space expected, nothing found"),
        ("the game should say \"\u{425} to move.\"", "\u{425}", "(U+0425) expected"),
        ("the refusal should mention \"not\u{2009}between\"", "‹U+2009›", "(U+2009) expected"),
    ] {
        let feature = scenario(&format!("When I play \"0\"\nThen {check}"));
        assert!(page_of(&feature).contains(&format!("\"differs\">{mark}</mark>")), "{check}");
        assert!(Folder::with(feature).spec(&["."]).1.contains(words), "{check}");
    }
}

#[test]
fn a_look_alike_is_named_wherever_it_stands() {
    for (check, words) in [
        ("position 5 should be \"\u{425}\"", "(U+0425)"),
        ("the move should be refused as \"t\u{430}ken\"", "(U+0430) expected"),
        ("the grid should be:\n|0|.|.|\n|.|X|.|\n|.|.|.|", "(U+0030) expected"),
        ("the g\u{430}me goes on", "(U+0430) is no Latin letter"),
    ] {
        let feature = scenario(&format!("When I play 5\nAnd I play 1\nAnd I play 1\nThen {check}"));
        assert!(Folder::with(feature).spec(&["."]).1.contains(words), "{check}");
    }
}

#[test]
fn the_picture_of_a_lone_folder_is_on_the_cover() {
    let page = page_of(&CLEAN.replace("  Scenario", "  @picture\n  Scenario"));
    assert!(page[..page.find("<nav").unwrap()].contains("class=\"board"));
}

#[test]
fn the_list_of_failures_has_them_all_and_names_each_row() {
    let rows: String = (10..310).map(|n| format!("| {n} |\n")).collect();
    let page = page_of(&format!(
        "Feature: F\nScenario Outline: S\nWhen I play <n>\nThen the move should be accepted\nExamples:\n| n |\n{rows}"
    ));
    let list = &page[..page.find("</ol>").unwrap()];
    assert_eq!(list.matches("<li>").count(), 300);
    assert!(list.contains("<q>309</q>") && list.contains("/s/row/309\""));
    assert!(page.contains("/s/row/309\" class=\"example failed\""));
}

#[test]
fn chapters_are_in_the_order_of_their_numbers_and_told_apart() {
    let folder = Folder::with(CLEAN);
    for name in ["10-ten", "2-two", "mine/rules", "yours/rules"] {
        fs::create_dir_all(folder.0.path().join(name)).unwrap();
        fs::write(folder.0.path().join(name).join("a.feature"), CLEAN).unwrap();
    }
    folder.spec(&[".", "--report", "out"]);
    let page = folder.read("out/index.html");
    let titles = [">two<", ">ten<", ">rules (mine/rules)<", ">rules (yours/rules)<"];
    assert!(titles.map(|title| page.find(title).expect(title)).is_sorted());
}

#[test]
fn the_values_of_a_step_are_bold_whatever_they_hold() {
    let page = page_of(&scenario(
        "When I play \"a\\\"b\"\nAnd I play 'c'\nThen it should be X's turn, as it's \"d\"",
    ));
    let bold = page.split("<strong>").skip(2).filter_map(|rest| rest.split("</strong>").next());
    assert_eq!(Vec::from_iter(bold), ["&quot;a\\&quot;b&quot;", "'c'", "&quot;d&quot;"]);
}

/// The classes of the cells that a failure rings, on the expected board and on the actual one.
fn rings(steps: &str) -> Vec<String> {
    let page = page_of(&scenario(steps));
    let cells = page[page.find("class=\"sides\"").unwrap()..].split("<i class=\"").skip(1);
    let ringed =
        cells.filter_map(|cell| cell.split("</i>").next()).filter(|cell| cell.contains(" c"));
    ringed.map(|cell| cell.replace(" c\">", ":")).collect()
}

#[test]
fn a_failure_rings_only_what_differs() {
    let wordle = "Given a game of Wordle with the secret word \"crane\"\nWhen I guess cabin\nThen";
    assert_eq!(rings(&format!("{wordle} the guess should be marked GG--Y")), ["g:a", "y:a"]);
    assert_eq!(rings(&format!("{wordle} the guesses should be marked:\n|GY-YY|")), ["y:i", "n:i"]);
    assert_eq!(rings(&format!("{wordle} letter 3 should be green")), ["n:b"]);
    assert_eq!(rings(&format!("{wordle} the game should be won")), [""; 0]);
    assert_eq!(rings("When X plays 1\nAnd O plays 2\nThen position 1 should be O"), ["a:X"]);
    let small = "When X plays 5\nThen the board should be:\n|.|.|\n|X|.|";
    assert_eq!(rings(small), [""; 0]);
    let sizes = "The drawing has 2 rows and 2 columns, but the board has 3 rows and 3 columns.";
    assert!(page_of(&scenario(small)).contains(sizes));
}

#[test]
fn what_should_be_seen_or_not_is_marked() {
    for (check, mark) in [
        ("see \"O to muve\"", "u"),
        ("not see \"to move\"", "to move"),
        ("see \"cheese\"", "cheese"),
    ] {
        let page = page_of(&scenario(&format!("When X plays 5\nThen I should {check}")));
        assert!(page.contains(&format!("\"differs\">{mark}</mark>")), "{check}");
    }
}

#[test]
fn a_grid_is_shown_once_and_its_positions_are_numbered() {
    let page = page_of(CLEAN);
    assert!(!page.contains("| X |") && page.contains("strip numbered"));
    let inputs = "When X plays 1\nThen choosing each cell should play:\n|.|2|3|\n|4|5|6|\n|7|8|9|";
    assert!(page_of(&scenario(inputs)).contains("| 4 | 5 | 6 |"));
}

#[test]
fn a_film_says_whose_move_each_picture_is() {
    let page =
        page_of(&scenario("Given I will enter 5\nWhen the game continues\nThen O should go next"));
    let movers = page.split("class=\"mover\">").skip(1).filter_map(|rest| rest.split('<').next());
    assert_eq!(Vec::from_iter(movers), ["X, the computer", "O, the person", "X, the computer"]);
}

#[test]
fn prose_shows_images_of_its_own_folder_only() {
    let folder = Folder::with(CLEAN);
    let (root, own) = (folder.0.path(), folder.0.path().join("own"));
    fs::create_dir(&own).unwrap();
    let prose =
        "Opening\n  ![near](a%20b.svg) ![far](../far.svg) ![text](a.feature) ![big](big.PNG)";
    fs::write(own.join("a.feature"), CLEAN.replace("Opening", prose)).unwrap();
    fs::write(own.join("ReadMe.MD"), "# My title\n![cover](<a b.svg>)").unwrap();
    fs::write(own.join("a b.svg"), "<svg/>").unwrap();
    fs::write(own.join("big.PNG"), vec![0; (2 << 20) + 1]).unwrap();
    fs::write(root.join("far.svg"), "private").unwrap();
    folder.spec(&["own", "--report", "out"]);
    let page = folder.read("out/index.html");
    for wanted in [
        "<h1>My title</h1>",
        "<img src=\"data:image/svg+xml,%3Csvg/%3E\" alt=\"near\"",
        "%3E\" alt=\"cover\"",
        "far (../far.svg is not shown: it is no file in this feature's folder)",
        "it is no PNG",
        "it is over 2 MiB",
        "<code>parlour spec own --serve</code>",
    ] {
        assert!(page.contains(wanted), "{wanted}");
    }
    assert_eq!(page.matches("<img").count(), 2);
}
