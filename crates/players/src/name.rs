//! What a player is called.

use std::fmt;

use parlour_engine::wording::excerpt;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::Error;

/// A name of 2 to 12 letters in any script. Two players can share one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// Checks a name as it was typed.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let name: String = text.trim().nfc().collect();
        let problem = match name.graphemes(true).count() {
            0 => "The name is missing.".to_owned(),
            _ if !name.graphemes(true).all(is_letter) => {
                format!("\"{}\" has a digit, a space or a sign.", excerpt(&name))
            }
            1 => format!("\"{name}\" is too short."),
            2..=12 => return Ok(Self(name)),
            _ => format!("\"{}\" is too long.", excerpt(&name)),
        };
        Err(Error::Invalid(format!("{problem} A name is 2 to 12 letters.")))
    }

    /// Takes a name from a store as it stands: a sheet kept by hand may well say "Mary Jane".
    pub fn stored(text: &str) -> Self {
        Self(excerpt(text.trim()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A letter with its accents and joiners, but no more of them than a script needs.
fn is_letter(grapheme: &str) -> bool {
    let is_accent = |c| is_combining_mark(c) || matches!(c, '\u{200c}' | '\u{200d}');
    grapheme.starts_with(|c| is_base(c) && !is_combining_mark(c))
        && grapheme.chars().all(|c| is_base(c) || is_accent(c))
        && grapheme.chars().count() <= 6
}

/// Unicode also calls Roman numerals, blank Hangul fillers and boxed letters alphabetic.
fn is_base(c: char) -> bool {
    c.is_alphabetic()
        && !c.is_numeric()
        && !matches!(c, '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}')
        && !matches!(c, '\u{24b6}'..='\u{24e9}' | '\u{1f130}'..='\u{1f189}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_of_any_script_make_a_name() {
        for name in ["Al", "Maximilianus", "Zoë", "Даша", "美咲", "प्रिया", "น้ำฝน"]
        {
            assert_eq!(Name::parse(name).unwrap().as_str(), name);
        }
    }

    #[test]
    fn a_name_is_the_same_however_it_was_typed() {
        assert_eq!(Name::parse(" Zoe\u{308}\r"), Name::parse("Zoë"));
    }

    #[test]
    fn a_refusal_names_the_cause() {
        let piled_up = format!("Ann{}", "\u{301}".repeat(50));
        for (name, cause) in [
            (" ", "missing"),
            ("E\u{301}", "too short"),
            ("Maximilianuss", "too long"),
            ("R2D2", "digit"),
            ("Mary Jane", "space"),
            ("O'Neil", "sign"),
            ("HenryⅧ", "digit"),
            ("\u{3164}\u{3164}", "sign"),
            ("🅰🅱", "sign"),
            ("\u{1b}[2JAnn", r#""\u{1b}[2JAnn""#),
            (&piled_up, "sign"),
        ] {
            let message = Name::parse(name).unwrap_err().to_string();
            assert!(message.contains(cause), "{name:?}: {message}");
        }
    }
}
