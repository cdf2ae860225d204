//! Slips of the pen. Gherkin takes any line that it does not know for prose, so
//! a misspelt keyword would silently drop a step or a whole scenario.

use parlour_engine::wording::quoted;
use strsim::osa_distance;

use super::dialect::Dialect;
use crate::document::{Kind, Mistake, Role};

const STEP_KEYWORDS: [&str; 5] = ["Given", "When", "Then", "And", "But"];
const HEADINGS: [&str; 7] =
    ["Scenario", "Scenario Outline", "Background", "Examples", "Example", "Rule", "Feature"];
const WORDS_NEAR_KEYWORDS: [&str; 8] =
    ["the", "they", "them", "than", "thin", "ten", "give", "gives"];

/// The keyword that `word` is a slip for, if any.
fn nearest(word: &str, keywords: &[&'static str]) -> Option<&'static str> {
    let word = word.trim().to_lowercase();
    let distances = keywords.iter().map(|keyword| {
        let allowed = if keyword.len() < 8 { 1 } else { 2 };
        (osa_distance(&word, &keyword.to_lowercase()), allowed, *keyword)
    });
    distances
        .filter(|(distance, allowed, _)| distance <= allowed)
        .min()
        .map(|(.., keyword)| keyword)
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

/// Why a line is not the heading that it looks like.
fn as_heading(text: &str) -> Option<String> {
    let keyword = text.split_once([':', '：']).map(|(keyword, _)| keyword);
    let mut candidates = keyword.into_iter().chain([first_word(text).0]);
    let (typed, meant) = candidates.find_map(|typed| Some((typed, nearest(typed, &HEADINGS)?)))?;
    Some(format!("{} is not a heading. Did you mean \"{meant}:\"?", quoted(typed)))
}

/// A slip for one of the longer headings of a language other than English.
fn as_own_heading(typed: &str, dialect: Dialect) -> Option<String> {
    let headings = dialect.headings().filter(|(word, kind)| {
        dialect.language != "en" && word.chars().count() >= 8 && *kind != Kind::Examples
    });
    let meant = nearest(typed, &headings.map(|(word, _)| word).collect::<Vec<_>>())?;
    Some(format!("{} is not a heading. Did you mean \"{meant}:\"?", quoted(typed)))
}

/// Why a line, in a place for a step, is not the step that its first word makes it look like.
fn as_step(text: &str) -> Option<String> {
    let (word, rest) = first_word(text);
    let joined = |keyword: &&str| {
        let after = text.strip_prefix(keyword).unwrap_or_default();
        after.starts_with(|c: char| c == '\t' || c.is_uppercase())
    };
    if let Some(keyword) = STEP_KEYWORDS.into_iter().find(joined) {
        return Some(format!("\"{keyword}\" needs a space after it."));
    }
    let keyword = nearest(word.trim_end_matches(':'), &STEP_KEYWORDS)?;
    let is_slip = keyword.len() > 3 && !WORDS_NEAR_KEYWORDS.contains(&word.to_lowercase().as_str());
    match keyword == word {
        true => Some("This step is in no scenario, or not in the file's language.".to_owned()),
        false => (is_slip || keyword.eq_ignore_ascii_case(word)).then(|| {
            format!("{} is not a step keyword. Did you mean: {keyword} {rest}", quoted(word))
        }),
    }
}

/// A line where only a step, a row or a heading can stand.
pub(super) fn stray(line: usize, text: &str, advice: &str) -> Mistake {
    let unknown = || format!("{} is neither a step nor a heading. {advice}", quoted(text));
    Mistake::at(line, as_heading(text).or_else(|| as_step(text)).unwrap_or_else(unknown))
}

pub(super) fn before_feature(line: usize, text: &str) -> Mistake {
    let cause = "A feature file begins with \"Feature:\", or with \"# language:\" and that word \
                 in its own language.";
    let slip = as_heading(text).filter(|cause| cause.contains("\"Feature:\""));
    Mistake::at(line, slip.unwrap_or_else(|| cause.to_owned()))
}

/// Looks for a step or a heading that has been taken for prose.
pub(super) fn in_prose(
    prose: &[(usize, &str)],
    under: Kind,
    dialect: Dialect,
) -> Result<(), Mistake> {
    let mut fenced = false;
    // The latest line that could have been meant as a heading.
    let mut suspect = None;
    // The first of the latest lines that each begin with a step's keyword.
    let mut first_step = None;
    let (takes_steps, mut sentence_ended) =
        (matches!(under, Kind::Background | Kind::Scenario), true);
    for &(line, text) in prose {
        let text = text.trim();
        let where_steps_begin = takes_steps && sentence_ended;
        sentence_ended = text.is_empty() || text.ends_with(['.', '!', '?', ':']);
        fenced ^= text.starts_with("```");
        if fenced || text.is_empty() {
            continue;
        }
        let keyword = text.split_once(':').map(|(keyword, _)| keyword);
        if let Some(keyword) = keyword
            && !keyword.ends_with('s')
            && keyword.starts_with(char::is_uppercase)
            && (nearest(keyword, &HEADINGS[..3]).is_some()
                || keyword.trim().eq_ignore_ascii_case("rule"))
        {
            return Err(stray(line, text, ""));
        }
        if let Some(cause) = keyword.and_then(|keyword| as_own_heading(keyword, dialect)) {
            return Err(Mistake::at(line, cause));
        }
        if let Some(cause) = as_step(text).filter(|_| where_steps_begin) {
            return Err(Mistake::at(line, cause));
        }
        // Prose may begin a line with "When", but does not go on to "Then" as a scenario does.
        let step = dialect.step(text).filter(|step| step.keyword != "* ");
        if let Some(first) = first_step
            && step.as_ref().is_some_and(|step| step.role == Some(Role::Then))
        {
            return Err(
                suspect.unwrap_or_else(|| Mistake::at(first, "This step is in no scenario."))
            );
        }
        if step.is_some() || text.starts_with('|') && first_step.is_some() {
            first_step.get_or_insert(line);
            continue;
        }
        first_step = None;
        let unknown = |keyword| format!("{} is not a heading, yet steps follow.", quoted(keyword));
        let cause = as_heading(text).or_else(|| keyword.map(unknown));
        suspect = cause.map(|cause| Mistake::at(line, cause)).or(suspect);
    }
    Ok(())
}

/// Looks at a Markdown heading or bullet that is about to be taken for prose.
pub(super) fn in_markdown(
    line: usize,
    text: &str,
    dialect: Dialect,
    title: Option<&str>,
    bullet: Option<&str>,
    takes_steps: bool,
) -> Result<(), Mistake> {
    let heading = title
        .filter(|title| title.split_once(':').is_some_and(|(keyword, _)| !keyword.ends_with('s')));
    // A numbered or ticked item, a keyword in bold, or a line that has lost its bullet.
    let bare = text.replace(['*', '_'], "").replace("[x]", "");
    let step = dialect.step(bare.trim_start_matches(|c: char| !c.is_alphabetic()));
    if takes_steps && step.is_some() && !text.ends_with(['.', '!', '?', ',']) {
        return Err(Mistake::at(
            line,
            "This reads as a step. In Markdown, write it after a plain \"* \".",
        ));
    }
    if !text.is_empty() && text.split_whitespace().all(|word| word.starts_with('@')) {
        return Err(Mistake::at(line, "In Markdown, a tag stands in backticks, as in `@skip`."));
    }
    let cause = heading.and_then(as_heading).or_else(|| as_step(bullet.filter(|_| takes_steps)?));
    cause.map_or(Ok(()), |cause| Err(Mistake::at(line, cause)))
}
