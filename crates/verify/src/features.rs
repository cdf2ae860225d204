//! The feature files that a verification writes: its differences, and a sample of each family.

use parlour_engine::{Catalog, GameInfo};
use parlour_spec::document::Document;
use parlour_spec::read::{Dialect, read};
use parlour_spec::transcript::{self, Failure};

use super::cause::Cause;
use super::inquiry::Sample;
use super::trace::{Trace, go_alike};

pub(super) const DIFFERENCES: &str = "differences.feature";
pub(super) const DIFFERENCES_OPENING: &str = "Feature: Where the program differs\n  \
    Each scenario is the shortest game found for one kind of difference, and passes on parlour";
pub(super) const GENERATED: &str = "generated";

/// `causes` has those without a rule first, and those of one rule together.
pub(super) fn differences(causes: &[Cause<'_>], rules: &[Document]) -> Result<Document, Failure> {
    let mut source =
        format!("{DIFFERENCES_OPENING}.\n  The next run replaces this file, so work on a copy.\n");
    let mut heading = None;
    for cause in causes {
        let rule = cause.rule(rules).map(|(_, rule)| rule.name.as_str());
        if let Some(rule) = rule.filter(|_| std::mem::replace(&mut heading, rule) != rule) {
            source += &format!("\n  Rule: {rule}\n");
        }
        let mut text = scenario(&cause.name(), &cause.example.trace)?;
        text += &format!("    # {}\n", cause.example.sentence());
        if let (_, Some(rows)) = cause.example.boards() {
            text += "    # The program's board:\n";
            text.extend(rows.iter().map(|row| format!("    #   {row}\n")));
        }
        let margin = if rule.is_some() { "  " } else { "" };
        source.push('\n');
        source.extend(text.lines().map(|line| format!("{margin}{line}\n")));
    }
    Ok(read(DIFFERENCES.to_owned(), source))
}

pub(super) fn generated(game: &GameInfo, samples: &[Sample]) -> Result<Document, Failure> {
    let mut source = format!("Feature: Generated games of {}\n", game.title);
    for sample in samples {
        source += &format!("\n{}", scenario(sample.name, &sample.trace)?);
    }
    Ok(read(format!("{GENERATED}/{}.feature", game.name), source))
}

/// Without a word list, where the bundled one gives the same game.
fn scenario(name: &str, trace: &Trace) -> Result<String, Failure> {
    let mut game = trace.start(true)?;
    let ours = trace.answers_of(&mut *game);
    if let Ok(mut plainer) = trace.start(false)
        && go_alike(&trace.answers_of(&mut *plainer), &ours)
    {
        game = plainer;
    }
    let events = game.take_events();
    let (_, steps) = transcript::scenario(&Catalog::standard(), &*game, &events)?;
    Ok(transcript::written(name, &steps, Dialect::new("en").ok_or("English is built in")?, false))
}
