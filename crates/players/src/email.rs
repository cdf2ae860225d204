//! The address that tells one account from another.

use std::borrow::Cow;
use std::fmt;

use email_address::EmailAddress;
use idna::uts46::{AsciiDenyList, DnsLength, Hyphens, Uts46};
use parlour_engine::wording::{excerpt, is_hidden};
use unicode_normalization::UnicodeNormalization;

use super::Error;

/// The most that mail servers carry, in bytes.
const LONGEST: usize = 254;

/// A well-formed address. It prints as it was typed, and compares by its [`key`](Self::key).
#[derive(Clone, Debug, Eq)]
pub struct Email {
    typed: String,
    key: String,
}

impl Email {
    /// Checks the form of an address; whether its domain exists is asked at sign-up.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let typed: String = text.trim().nfc().collect();
        let problem = match key_of(&typed) {
            Some(key) => return Ok(Self { typed, key }),
            None if typed.is_empty() => "The email is missing.".to_owned(),
            None => format!("\"{}\" is not an email address.", excerpt(&typed)),
        };
        Err(Error::Invalid(format!("{problem} An email looks like ann@example.org.")))
    }

    /// The address as it was typed.
    pub fn as_str(&self) -> &str {
        &self.typed
    }

    /// The address in lower case with its domain in ASCII: what every table, `web_sessions`
    /// included, holds in its `email` column. It parses back to an equal address.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The domain as DNS spells it.
    pub fn domain(&self) -> &str {
        self.key.rsplit('@').next().unwrap_or_default()
    }
}

fn key_of(address: &str) -> Option<String> {
    // The standard allows spaces and more between quotes, but in practice those are slips.
    let is_slip = |c: char| c.is_whitespace() || is_hidden(c) || matches!(c, '"' | '\u{fffd}');
    if address.len() > LONGEST || address.contains(is_slip) {
        return None;
    }
    let (local, domain) = address.rsplit_once('@')?;
    let local: String = local.to_lowercase().nfc().collect();
    let domain = ascii_domain(domain)?;
    let (_, ending) = domain.rsplit_once('.')?;
    let key = format!("{local}@{domain}");
    (EmailAddress::is_valid_local_part(&local)
        && ending.contains(|c: char| c.is_ascii_alphabetic())
        && key.len() <= LONGEST)
        .then_some(key)
}

/// Hyphens can stand anywhere inside a label, as in `ab--cd.org`.
fn ascii_domain(domain: &str) -> Option<Cow<'_, str>> {
    let (deny, hyphens) = (AsciiDenyList::STD3, Hyphens::CheckFirstLast);
    Uts46::new().to_ascii(domain.as_bytes(), deny, hyphens, DnsLength::Verify).ok()
}

impl PartialEq for Email {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl fmt::Display for Email {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.typed)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn case_and_the_spelling_of_a_domain_do_not_matter() {
        let typed = Email::parse(" Jörg@Bücher.Example\r").unwrap();
        assert_eq!(typed.as_str(), "Jörg@Bücher.Example");
        assert_eq!(typed.domain(), "xn--bcher-kva.example");
        assert_eq!(typed, Email::parse("JÖRG@xn--bcher-kva.example").unwrap());
    }

    #[test]
    fn unusual_addresses_are_accepted() {
        for address in ["=1+1@example.org", "o'neil+games@a.b.example.org", "a@ab--cd.org"] {
            assert_eq!(Email::parse(address).unwrap().key(), address);
        }
    }

    #[test]
    fn malformed_addresses_are_refused() {
        let long = format!("{}@example.org", "a".repeat(65));
        for address in [
            "",
            "ann",
            "ann@",
            "@example.org",
            "ann@example",
            "ann@example.org.",
            "ann@example..org",
            "ann@-example.org",
            "ann@exa_mple.org",
            "ann@127.0.0.1",
            "ann@bob@example.org",
            "a..b@example.org",
            "ann smith@example.org",
            "Ann <ann@example.org>",
            "ann\u{9b}2J@example.org",
            &long,
        ] {
            assert!(Email::parse(address).is_err(), "{address:?}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: prop::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn both_stored_forms_parse_back(text in "\\PC{1,6}@[a-zA-Zäßİ]{1,6}\\.org") {
            if let Ok(email) = Email::parse(&text) {
                prop_assert_eq!(&Email::parse(email.key())?, &email);
                prop_assert_eq!(&Email::parse(email.as_str())?, &email);
            }
        }
    }
}
