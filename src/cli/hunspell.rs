//! A Hunspell dictionary, with the `.aff` file beside it that says what its entries mean.
//!
//! The spelling libraries cannot list a dictionary's words, and `spellbook` refuses Debian's Danish
//! one, so the few lines that matter here are read as hunspell(5) describes them.

use std::collections::HashSet;
use std::io;
use std::path::Path;

use encoding_rs::{Encoding, WINDOWS_1252};
use parlour_engine::words::entries::Entries;
use parlour_engine::words::list::LARGEST_MIB;

/// The stems of a `.dic` file; `None` for any other file, or if it has no `.aff`.
pub(super) fn read(path: &Path) -> io::Result<Option<Entries>> {
    let beside = path.with_extension("aff");
    if path.extension().is_none_or(|ending| ending != "dic") || !beside.exists() {
        return Ok(None);
    }
    let bytes = parlour_files::read_bytes(&beside, LARGEST_MIB)?;
    let encoding = Rules(&WINDOWS_1252.decode(&bytes).0).encoding()?;
    let (rules, stems) = (encoding.decode(&bytes).0, parlour_files::read_bytes(path, LARGEST_MIB)?);
    let rules = Rules(&rules);

    let mut entries = Entries::of_hunspell(&encoding.decode(&stems).0, rules.marks_no_word());
    entries.form += &format!(" in {}, with its .aff file", encoding.name());
    for (typed, stored) in rules.ligatures() {
        let holders = entries.all.iter_mut().filter(|entry| entry.text.contains(stored));
        holders.for_each(|entry| entry.text = entry.text.replace(stored, typed).into());
    }
    Ok(Some(entries))
}

/// The text of an `.aff` file.
#[derive(Clone, Copy)]
struct Rules<'a>(&'a str);

impl<'a> Rules<'a> {
    /// The values on each line that begins with `keyword`.
    fn lines(self, keyword: &'a str) -> impl Iterator<Item = Vec<&'a str>> {
        let words = self.0.split(['\n', '\r']).map(str::split_whitespace);
        words.filter_map(move |mut words| (words.next()? == keyword).then(|| words.collect()))
    }

    fn value(self, keyword: &'a str) -> Option<&'a str> {
        self.lines(keyword).flatten().next()
    }

    /// That of both files. Unless `SET` names one, it is Latin-1.
    fn encoding(self) -> io::Result<&'static Encoding> {
        let name = self.value("SET").unwrap_or("ISO8859-1");
        Encoding::for_label(name.trim_start_matches("microsoft-").as_bytes()).ok_or_else(|| {
            io::Error::other(format!("its .aff file names an encoding that is not known, {name:?}"))
        })
    }

    /// Splits what follows a slash into its flags.
    fn flags(self) -> impl Fn(&str) -> Vec<String> {
        // The first line gives their number, so each alias is at its own.
        let aliases: Vec<_> = self.lines("AF").map(|values| values.first().copied()).collect();
        let form = self.value("FLAG");
        move |flags: &str| {
            let alias = flags.parse().ok().and_then(|number: usize| *aliases.get(number)?);
            let flags = alias.unwrap_or(flags);
            let signs: Vec<char> = flags.chars().collect();
            match form {
                Some("num") => flags.split(',').map(str::to_owned).collect(),
                Some("long") => signs.chunks(2).map(String::from_iter).collect(),
                _ => signs.iter().map(char::to_string).collect(),
            }
        }
    }

    /// Tells whether a stem's flags say that it is forbidden, or only part of a word.
    fn marks_no_word(self) -> impl Fn(&str) -> bool {
        let named = |keys: [&'a str; 2]| {
            HashSet::from_iter(keys.map(|key| self.value(key)).into_iter().flatten())
        };
        let (never, needs_affix) =
            (named(["FORBIDDENWORD", "ONLYINCOMPOUND"]), named(["NEEDAFFIX", "PSEUDOROOT"]));
        let has = |flags: &[String], wanted: &HashSet<&str>| {
            flags.iter().any(|own| wanted.contains(&**own))
        };
        // A suffix can leave the stem as it is: French has its singulars and infinitives that way.
        let split = self.flags();
        let adds_nothing = |rule: Vec<&'a str>| {
            let [flag, stripped, suffix, ..] = rule[..] else { return None };
            let (suffix, more) = suffix.split_once('/').unwrap_or((suffix, ""));
            (suffix == stripped && !has(&split(more), &never) && !has(&split(more), &needs_affix))
                .then_some(flag)
        };
        let empty: HashSet<_> = self.lines("SFX").filter_map(adds_nothing).collect();
        move |flags: &str| {
            let flags = split(flags);
            has(&flags, &never) || has(&flags, &needs_affix) && !has(&flags, &empty)
        }
    }

    /// What `ICONV` has people type for a character that only the dictionary uses, as "ij" for "ĳ".
    fn ligatures(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let pairs =
            self.lines("ICONV").filter_map(|values| Some((*values.first()?, *values.get(1)?)));
        pairs.filter(|(typed, stored)| {
            typed.len() > 1
                && typed.bytes().all(|byte| byte.is_ascii_alphabetic())
                && !stored.is_ascii()
        })
    }
}
