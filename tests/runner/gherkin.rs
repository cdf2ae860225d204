//! Every file that is Gherkin, and the limits on what one expands to.

use std::fs;

use serde_json::Value;

use super::{CLEAN, Folder, fails};

/// A feature in which a lost rule or background would leave the wrong player to move.
const TEMPLATE: &str = r#"# language: LANGUAGE
{feature}: F
  {rule}: R
    {background}: B
      {given}I play 1
    {scenario}: S
      {when}I play 2
      {then}O should have played 2
      {and}it is X's turn
      {but}X has not won
  {rule}: T
    {scenarioOutline}: O
      {then}position 1 should be "<m>"
      {examples}: E
        | m |
        |   |
"#;

#[test]
fn every_keyword_of_every_language_is_read() {
    let table = fs::read("crates/spec/data/gherkin-languages.json").unwrap();
    let official: Value = serde_json::from_slice(&table).unwrap();
    let (folder, mut files) = (Folder::with(CLEAN), 0);
    for (language, own) in official.as_object().unwrap() {
        let lists: Vec<(&String, Vec<&Value>)> = (own.as_object().unwrap().iter())
            .filter_map(|(kind, words)| Some((kind, words.as_array()?.iter().collect())))
            .collect();
        for turn in 0..lists.iter().map(|(_, words)| words.len()).max().unwrap() {
            let text =
                lists.iter().fold(TEMPLATE.replace("LANGUAGE", language), |text, (kind, words)| {
                    text.replace(
                        &format!("{{{kind}}}"),
                        words[turn % words.len()].as_str().unwrap(),
                    )
                });
            fs::write(folder.0.path().join(format!("{language}-{turn}.feature")), text).unwrap();
            files += 1;
        }
    }
    let (_, output) = folder.spec(&["."]);
    assert!(
        files > 200 && output.ends_with(&format!("\n{} passed, 0 failed\n", 2 * files + 1)),
        "{output}"
    );
}

#[test]
fn a_slip_in_a_heading_of_another_language_is_named() {
    let text = "# language: es\nCaracterística: A\n Regla de negocios: B\n  Escenario: C\n   Entonces the game is in play\n";
    fails(text, 3, "Did you mean \"Regla de negocio:\"?");
}

#[test]
fn prose_may_say_what_a_step_says() {
    let prose = "Opening\n  In the end X wins\n  * the game is over\n  When the game is over,\n  X goes first\n";
    assert_eq!(Folder::with(CLEAN.replace("Opening\n", prose)).spec(&["."]).0, 0);
}

#[test]
fn a_comment_can_follow_a_row() {
    assert_eq!(Folder::with(CLEAN.replace("| X | . | . |", "| X | . | . | # X")).spec(&["."]).0, 0);
}

#[test]
fn neither_a_table_nor_a_doc_string_is_lost() {
    let doc = "      \"\"\"json\n      {}\n      \"\"\"\n";
    fails(&format!("{CLEAN}{doc}"), 6, "takes a table, but no doc string");
    fails(&CLEAN.replace("be:\n", &format!("be:\n{doc}")), 6, "takes a table, but no doc string");
    fails(
        &format!("{CLEAN}{doc}").replace("the grid", "the save"),
        6,
        "takes a doc string, but no table",
    );
    fails(&format!("{CLEAN}{doc}{doc}"), 13, "only one doc string");
    fails(&format!("{CLEAN}{doc}      | X | . | . |\n"), 13, "only one table");
}

#[test]
fn markdown_with_gherkin_runs_and_its_slips_are_named() {
    let text = fs::read_to_string("tests/interop/syntax/markdown.feature.md").unwrap();
    let run = |text: &str, arguments: &[&str]| {
        let folder = Folder::with("");
        fs::remove_file(folder.0.path().join("a.feature")).unwrap();
        fs::write(folder.0.path().join("a.feature.md"), text).unwrap();
        folder.spec(&[&["."], arguments].concat()).1
    };
    assert!(run(&text, &[]).ends_with("\n4 passed, 0 failed\n"));
    assert!(run(&text, &["--tags", "@corner"]).ends_with("\n2 passed, 0 failed\n"));
    assert!(
        run(&text.replace("# Feature: ", "# "), &[]).contains("a.feature.md: Opening moves (4")
    );
    for slip in ["1. When X", "When X", "* **When** X", "- [ ] When X"] {
        assert!(
            run(&text.replace("* When X", slip), &[]).contains("This reads as a step."),
            "{slip}"
        );
    }
    assert!(run(&text.replace("`@corner` `@quick`", "@corner"), &[]).contains("in backticks"));
    assert!(run(&text.replace("| 9 ", "| 10 "), &[]).ends_with("\n3 passed, 1 failed\n"));
    assert!(
        run(&text.replace("* When X", "* Wehn X"), &[]).contains("Did you mean: When X plays 5")
    );
    assert!(
        run(&text.replace("Scenario: The", "Senario: The"), &[])
            .contains("Did you mean \"Scenario:\"?")
    );
}

#[test]
fn an_empty_tag_expression_selects_everything() {
    assert!(Folder::with(CLEAN).spec(&[".", "--tags", " "]).1.ends_with("1 passed, 0 failed\n"));
}

#[cfg(unix)]
#[test]
fn a_link_that_leads_nowhere_is_a_warning() {
    let folder = Folder::with(CLEAN);
    std::os::unix::fs::symlink("gone", folder.0.path().join("b.feature")).unwrap();
    std::os::unix::fs::symlink(".", folder.0.path().join("again")).unwrap();
    let (status, output) = folder.spec(&["."]);
    assert!(
        status == 0 && output.contains("warning: ./b.feature is a link to nothing"),
        "{output}"
    );
    assert_eq!(folder.spec(&["b.feature"]).0, 1);
}

#[test]
fn what_a_file_expands_to_is_limited() {
    let outline = |steps: &str, rows: &str| {
        format!("Feature: A\n Scenario Outline: B\n{steps}  Examples:\n  | n |\n{rows}")
    };
    let step = "  Then I should see \"<n>\"\n";
    fails(&outline(&step.repeat(1_000), &"  | X |\n".repeat(1_000)), 2, "limit of 750000 steps");
    fails(&outline(&step.repeat(10_001), "  | X |\n"), 2, "has 10001 steps. The limit is 10000.");
    let (wide_step, wide_row) =
        (step.replace("<n>", &"<n>".repeat(3_000)), format!("| {} |\n", "X".repeat(9_000)));
    fails(&outline(&wide_step, &wide_row.repeat(10)), 2, "limit of 128 MiB");
}

#[test]
fn spaces_at_the_ends_of_a_doc_strings_lines_are_no_difference() {
    let feature = include_str!("../../features/5-every-game/7-resigning.feature");
    let (status, output) = Folder::with(feature.replace('\n', "  \n")).spec(&["."]);
    assert_eq!(status, 0, "{output}");
}
