//! Slips of the pen. Gherkin takes any line that it does not know for prose, so
//! a misspelt keyword would silently drop a step or a whole scenario.

use parlour_engine::wording::quoted;
use strsim::osa_distance;

use super::dialect::{Dialect, foreign_steps};
use crate::definitions::{self, correction, nearest_phrase};
use crate::document::{Kind, Mistake};

const STEP_KEYWORDS: [&str; 5] = ["Given", "When", "Then", "And", "But"];
const HEADINGS: [&str; 7] =
    ["Scenario", "Scenario Outline", "Background", "Examples", "Example", "Rule", "Feature"];
const WORDS_NEAR_KEYWORDS: [&str; 8] =
    ["the", "they", "them", "than", "thin", "ten", "give", "gives"];
/// How many words can stand in place of a step's keyword.
const KEYWORD_WORDS: usize = 3;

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

/// Whether a line is a known step after a few words, or none, in place of its keyword. Steps are
/// plain English, so one such as "X wins", which prose might well say, needs a keyword before it.
fn holds_step(text: &str, where_steps_begin: bool) -> bool {
    let rests = std::iter::successors(Some(text), |rest| Some(first_word(rest).1));
    let unlike_prose = |rest: &&str| rest.contains('"') || rest.contains(" should ");
    let bare = where_steps_begin && definitions::acts(text) && !text.ends_with(" first");
    let after_words = rests.take(KEYWORD_WORDS + 1).filter(unlike_prose);
    bare || after_words.chain(foreign_steps(text)).any(definitions::is_defined)
}

/// `WhenI play "5"`, or a tab where the space belongs.
fn as_unspaced_step(text: &str) -> Option<String> {
    STEP_KEYWORDS.iter().find_map(|keyword| {
        let (start, rest) = text.split_at_checked(keyword.len())?;
        let unspaced = start.eq_ignore_ascii_case(keyword) && !rest.starts_with(' ');
        let meant = unspaced.then(|| correction(rest.trim())).flatten()?;
        Some(format!("A keyword needs a space after it. Did you mean: {keyword} {meant}"))
    })
}

/// Why a line is not the step that it looks like.
/// `where_steps_begin` is the start of a sentence under a heading that takes
/// steps. There, a word that is nearly a keyword is enough.
fn as_step(text: &str, where_steps_begin: bool) -> Option<String> {
    if let Some(cause) = as_unspaced_step(text) {
        return Some(cause);
    }
    let (word, rest) = first_word(text);
    let near = nearest(word.trim_end_matches(':'), &STEP_KEYWORDS);
    let enough = |keyword: &str| {
        let slip =
            keyword.len() > 3 && !WORDS_NEAR_KEYWORDS.contains(&word.to_lowercase().as_str());
        where_steps_begin && (slip || keyword.eq_ignore_ascii_case(word))
    };
    if !(holds_step(text, where_steps_begin)
        || near.is_some_and(|near| enough(near) || correction(rest).is_some()))
    {
        return None;
    }
    Some(match near {
        Some(keyword) if keyword == word => {
            "This step is in no scenario, or not in the file's language.".to_owned()
        }
        Some(keyword) => format!(
            "{} is not a step keyword. Did you mean: {keyword} {}",
            quoted(word),
            nearest_phrase(rest)
        ),
        None => "This line reads as a step, but is in no scenario or does not begin with a \
                 step keyword such as Given, When or Then."
            .to_owned(),
    })
}

/// A line where only a step, a row or a heading can stand.
pub(super) fn stray(line: usize, text: &str, advice: &str) -> Mistake {
    let (word, _) = first_word(text);
    let keyword = || {
        let meant = nearest(word, &STEP_KEYWORDS).filter(|meant| *meant != word)?;
        Some(format!("{} is not a step keyword. Did you mean \"{meant}\"?", quoted(word)))
    };
    let cause = as_heading(text).or_else(|| as_step(text, false)).or_else(keyword);
    let unknown = || format!("{} is neither a step nor a heading. {advice}", quoted(text));
    Mistake::at(line, cause.unwrap_or_else(unknown))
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
        if let Some(cause) = as_step(text, where_steps_begin) {
            let lost_heading = suspect.filter(|_| matches!(under, Kind::Feature | Kind::Rule));
            return Err(lost_heading.unwrap_or_else(|| Mistake::at(line, cause)));
        }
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
    if takes_steps && step.is_some_and(|step| definitions::is_defined(step.text)) {
        return Err(Mistake::at(
            line,
            "This reads as a step. In Markdown, write it after a plain \"* \".",
        ));
    }
    if !text.is_empty() && text.split_whitespace().all(|word| word.starts_with('@')) {
        return Err(Mistake::at(line, "In Markdown, a tag stands in backticks, as in `@skip`."));
    }
    let cause = heading.and_then(as_heading).or_else(|| as_step(bullet?, takes_steps));
    cause.map_or(Ok(()), |cause| Err(Mistake::at(line, cause)))
}
