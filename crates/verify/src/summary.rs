//! What a verification has come to, for the console and for the report's first page.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use parlour_engine::wording::{capitalised, counted, printable, quoted};
use parlour_spec::console::{BAD, badge};
use parlour_spec::document::Document;
use parlour_spec::outcome::{Outcome, Verdict};
use unicode_width::UnicodeWidthStr;

use super::cause::Cause;
use super::features::DIFFERENCES;
use super::inquiry::Inquiry;

impl Inquiry<'_> {
    pub(super) fn verdict(&self) -> Verdict {
        match self.scenarios.differ + self.generated.differ {
            1.. => Verdict::Failed,
            0 if self.moves == 0 => Verdict::Skipped,
            0 if !self.unseen_endings().is_empty() => Verdict::Failed,
            0 => Verdict::Passed,
        }
    }

    /// One line.
    pub(super) fn summary(&self) -> String {
        let title = capitalised(self.house.game.title);
        if self.verdict() == Verdict::Skipped {
            return format!("{title}. No move was compared.");
        }
        let (scenarios, generated) =
            (self.scenarios.of("scenario"), self.generated.of("generated game"));
        let caveat = if self.has_boards || self.moves == 0 {
            ""
        } else {
            " No `board` was given, so none was compared."
        };
        let is_untried = !self.has_refusals && self.verdict() == Verdict::Passed;
        let refusals = if is_untried { " No refused move was compared." } else { "" };
        format!("{title}. {scenarios}. {generated}.{caveat}{refusals}")
    }
}

/// What the report leads with. One fault of the program is one difference, however many games show it.
pub(super) fn headline(differences: usize, has_failed: bool) -> String {
    match (differences, has_failed) {
        (0, true) => "Not verified".to_owned(),
        (0, false) => "No difference in what was compared".to_owned(),
        (count, _) => counted(count, "difference"),
    }
}

/// The Markdown of the report's first page.
pub(super) fn cover(command: &str, inquiries: &[Inquiry<'_>], skipped: &[(&str, usize)]) -> String {
    let mut text = format!("# A program, held to parlour's rules\n\n    {command}\n\n");
    text.extend(inquiries.iter().map(|inquiry| format!("- {}\n", inquiry.summary())));
    text += "\nWhat passed or failed was played to the program, and its replies were compared with \
        parlour's. A picture is of parlour's board, unless it says otherwise. The contents and the \
        filters count each difference, and each family of generated games, as one more scenario.\n";
    if !skipped.is_empty() {
        text += "\nA skipped scenario shows nothing about the program:\n\n| skipped | because |\n| --- | --- |\n";
    }
    text.extend(skipped.iter().map(|(reason, count)| format!("| {count} | {reason} |\n")));
    text
}

/// Why scenarios were skipped, and how many for each reason, with the commonest first.
pub(super) fn skipped<'a>(outcomes: &'a [Outcome<'_>]) -> Vec<(&'a str, usize)> {
    let mut reasons = BTreeMap::<&str, usize>::new();
    let skipped = outcomes.iter().filter(|outcome| outcome.is_skipped);
    for reason in skipped.filter_map(|outcome| outcome.note.as_deref()) {
        *reasons.entry(reason).or_default() += 1;
    }
    let mut reasons = Vec::from_iter(reasons);
    reasons.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    reasons
}

pub(super) fn print(
    out: &mut impl Write,
    inquiries: &[Inquiry<'_>],
    causes: &[Cause<'_>],
    rules: &[Document],
    reasons: &[(&str, usize)],
) -> io::Result<()> {
    for inquiry in inquiries {
        writeln!(out, "{} {}", badge(inquiry.verdict()), inquiry.summary())?;
    }
    if !reasons.is_empty() {
        writeln!(out, "\nSkipped:")?;
    }
    reasons.iter().try_for_each(|(reason, count)| writeln!(out, "{count:>6} {reason}"))?;
    for (number, cause) in (1..).zip(causes) {
        writeln!(out, "\n{BAD}Difference {number} of {}. {}{BAD:#}", causes.len(), cause.name())?;
        explain(cause, rules)
            .iter()
            .try_for_each(|line| writeln!(out, "{}", format!("  {line}").trim_end()))?;
    }
    Ok(())
}

/// Where the report is, and the verdict. A verification that has failed ends with its error instead.
pub(super) fn print_end(
    out: &mut impl Write,
    page: Option<&Path>,
    differences: usize,
    has_failed: bool,
) -> io::Result<()> {
    match (page, differences) {
        (Some(page), 0) => writeln!(out, "\nReport: {}", page.display())?,
        (Some(page), _) => {
            let scenarios = page.with_file_name(DIFFERENCES);
            writeln!(out, "\nAs scenarios: {}\nReport: {}", scenarios.display(), page.display())?;
        }
        (None, 0) => {}
        (None, _) => writeln!(
            out,
            "\n--report DIR, before the `--`, draws these on a page and writes them as scenarios."
        )?,
    }
    match differences {
        0 if has_failed => writeln!(out),
        0 => writeln!(out, "\nThe program agrees with parlour in all that was compared."),
        count => writeln!(out, "\nThe program differs from parlour in {}.", counted(count, "way")),
    }
}

fn explain(cause: &Cause<'_>, rules: &[Document]) -> Vec<String> {
    let (example, mut lines) = (&cause.example, Vec::new());
    if let Some((document, rule)) = cause.rule(rules) {
        lines.push(format!("Rule:  {} ({}:{})", rule.name, document.path, rule.line));
    }
    lines.push(format!("Game:  {}", printable(&example.trace.request(&example.ours[0].screen))));
    let plain = |input: &String| !input.is_empty() && input.chars().all(char::is_alphanumeric);
    let inputs = example
        .trace
        .inputs
        .iter()
        .map(|input| if plain(input) { input.clone() } else { quoted(input) });
    if !example.trace.inputs.is_empty() {
        lines.push(format!("Moves: {}", inputs.collect::<Vec<_>>().join(" ")));
    }
    lines.extend([example.sentence(), String::new()]);

    let ((ours, theirs), [our_state, their_state]) = (example.boards(), example.states());
    let theirs = theirs.unwrap_or_else(|| vec!["(no board given)".to_owned()]);
    let height = ours.len().max(theirs.len());
    let column = |title: &str, mut rows: Vec<String>, state: String| {
        rows.resize(height, String::new());
        [vec![title.to_owned()], rows, vec![state]].concat()
    };
    let (left, right) =
        (column("parlour", ours, our_state), column("the program", theirs, their_state));
    let width = left.iter().map(|row| row.width()).max().unwrap_or_default() + 4;
    lines.extend(
        left.iter()
            .zip(right)
            .map(|(left, right)| format!("  {left}{}{right}", " ".repeat(width - left.width()))),
    );

    lines.extend([String::new(), cause.seen()]);
    lines.extend(cause.advice());
    lines
}

impl Cause<'_> {
    pub(super) fn seen(&self) -> String {
        let counts = [(self.cases.len(), "scenario"), (self.generated, "generated game")];
        let counts: Vec<_> = counts
            .iter()
            .filter(|&&(count, _)| count > 0)
            .map(|(count, noun)| counted(*count, noun))
            .collect();
        format!("Seen in {}.", counts.join(" and "))
    }
}
