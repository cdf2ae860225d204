//! A definition to paste, for an undefined step.

use super::nearest::tokens;
use crate::document::Step;

/// Text as a Cucumber Expression that matches only itself.
pub(super) fn escaped(text: &str) -> String {
    let escape = |c: char| "(){}/\\".contains(c).then_some('\\').into_iter().chain([c]);
    text.chars().flat_map(escape).collect()
}

pub(crate) fn snippet(step: &Step) -> String {
    let mut arguments = vec!["world: &mut GameWorld".to_owned()];
    let (mut expression, mut name, mut rest) = (String::new(), Vec::new(), step.text.as_str());
    for token in tokens(&step.text) {
        let (before, after) = rest.split_once(token).unwrap_or_default();
        (expression, rest) = (expression + before, after);
        let number = token.trim_end_matches([',', '.', ':']);
        let quoted = token.len() > 1
            && ['"', '\''].iter().any(|&quote| token.starts_with(quote) && token.ends_with(quote));
        if quoted {
            expression += "{string}";
            arguments.push(format!("text{}: String", arguments.len()));
        } else if number.parse::<i64>().is_ok() && !number.starts_with('+') {
            expression += &token.replacen(number, "{int}", 1);
            arguments.push(format!("number{}: i64", arguments.len()));
        } else {
            expression += &escaped(token);
            name.extend(
                token.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()),
            );
        }
    }
    if step.doc.is_some() || !step.table.is_empty() {
        arguments.push("step: &cucumber::gherkin::Step".to_owned());
    }
    // Led by its keyword, the name is neither a word of Rust's nor one that begins with a digit.
    let keyword = format!("{:?}", step.role).to_lowercase();
    let name = if name.is_empty() { "step".to_owned() } else { name.join("_").to_lowercase() };
    format!(
        "#[{keyword}(expr = {expression:?})]\nfn {keyword}_{name}({}) {{\n    \
         panic!(\"This step is not written yet.\");\n}}",
        arguments.join(", ")
    )
}
