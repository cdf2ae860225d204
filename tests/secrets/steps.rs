//! A scenario sees as its "I" does, and cannot pass by looking away.

use std::process::ExitCode;

use parlour::Catalog;
use parlour::spec::Spec;

use crate::throws::{HISTORY, Throws};

fn passes(catalog: Catalog, steps: &str) -> bool {
    let file = tempfile::Builder::new().suffix(".feature").tempfile().unwrap();
    std::fs::write(&file, format!("Feature: F\nScenario: S\n{}", steps.replace("; ", "\n")))
        .unwrap();
    Spec::new(file.path()).catalog(catalog).run() == ExitCode::SUCCESS
}

#[test]
fn what_i_am_told_of_a_move_is_something_that_i_see() {
    let steps =
        r#"Given a game of Throws; And I am B; When A plays "rock"; Then I should not see "rock""#;
    assert!(passes(crate::catalog(), &format!(r#"{steps}; But I should see "a throw""#)));
    assert!(!passes(Catalog::empty().with::<Throws<HISTORY>>(), steps));
}

#[test]
fn i_see_my_own_die_and_must_say_who_i_am() {
    let dealt = r#"Given a game of Liar's Dice; And the next rolls are "1 1 1 1 1 2 2 2 2 2""#;
    let holds = |steps| passes(crate::catalog(), &format!("{dealt}; {steps}"));
    assert!(holds(r#"And I am B; Then I should not see "1""#));
    assert!(!holds(r#"And I am A; Then I should not see "1""#));
    assert!(!holds(r#"Then I should not see "1""#));
}

#[test]
fn every_roll_that_is_given_must_be_made() {
    let holds = |rolls: &str, later: &str| {
        let steps =
            format!(r#"Given a game of Liar's Dice; And the next rolls are "{rolls}"; {later}"#);
        passes(crate::catalog(), &format!("{steps}; Then the game should be in play"))
    };
    let call = r#"When A plays "1x1"; Given the next rolls are "3"; When B plays "liar""#;
    assert!(holds(&"1 ".repeat(10), call));
    assert!(!holds(&"1 ".repeat(11), call) && !holds(&"1 ".repeat(11), ""));
}
