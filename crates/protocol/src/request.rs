//! A JSON object, read a member at a time. A refusal can then name its member, and what nobody
//! asks for is never built in memory.

use std::collections::BTreeMap;
use std::fmt;

use parlour_engine::wording::{clipped, one_of, printable};
use serde::Deserialize;
use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::Problem;

const MOST_MEMBERS: usize = 100;
/// For an array or an object, but for a list of words.
const LARGEST_NEST_KIB: usize = 64;

pub struct Request<'a> {
    members: BTreeMap<String, &'a RawValue>,
    asked: Vec<&'static str>,
}

impl<'a> Request<'a> {
    pub fn parse(json: &'a [u8]) -> Result<Self, Problem> {
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        let Members(members) = serde_json::from_slice(json).map_err(unreadable)?;
        Ok(Self { members, asked: Vec::new() })
    }

    /// A member that may be absent or null. `kind` says what it must be, as in "a string".
    pub fn optional<T: Deserialize<'a>>(
        &mut self,
        key: &'static str,
        kind: &str,
    ) -> Result<Option<T>, Problem> {
        let is_large =
            |json: &str| json.starts_with(['[', '{']) && json.len() > LARGEST_NEST_KIB << 10;
        self.read(key, kind, |json| {
            serde_json::from_str(Some(json).filter(|text| !is_large(text))?).ok()
        })
    }

    pub fn required<T: Deserialize<'a>>(
        &mut self,
        key: &'static str,
        kind: &str,
    ) -> Result<T, Problem> {
        self.optional(key, kind)?
            .ok_or_else(|| unreadable(format_args!("missing field `{key}`, which is {kind}")))
    }

    /// An array of strings, a line each.
    pub(super) fn lines(&mut self, key: &'static str) -> Result<Option<String>, Problem> {
        let read = |json| {
            serde_json::from_str::<Option<Lines>>(json).ok().map(|lines| lines.map(|lines| lines.0))
        };
        self.read(key, "an array of strings", read)
    }

    /// Refuses a member that nothing has asked for.
    pub fn finish(self) -> Result<(), Problem> {
        self.members.keys().next().map_or(Ok(()), |key| {
            let known = one_of(self.asked.iter().map(|key| format!("`{key}`")));
            Err(unreadable(format_args!("unknown field `{}`, expected {known}", clipped(key, 40))))
        })
    }

    fn read<T>(
        &mut self,
        key: &'static str,
        kind: &str,
        read: impl FnOnce(&'a str) -> Option<Option<T>>,
    ) -> Result<Option<T>, Problem> {
        self.asked.push(key);
        let Some(json) = self.members.remove(key).map(RawValue::get) else { return Ok(None) };
        read(json).ok_or_else(|| {
            unreadable(format_args!("`{key}` must be {kind}, but is {}", clipped(json, 40)))
        })
    }
}

pub(super) fn unreadable(cause: impl fmt::Display) -> Problem {
    let cause = printable(&clipped(&cause.to_string(), 300));
    Problem::new("bad-request", format!("The request cannot be read: {cause}."))
}

struct Members<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(BTreeMap::new()))
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry()? {
            self.0.insert(key, value);
            if self.0.len() > MOST_MEMBERS {
                return Err(de::Error::custom(format_args!("it has over {MOST_MEMBERS} members")));
            }
        }
        Ok(self)
    }
}

struct Lines(String);

impl<'a> Deserialize<'a> for Lines {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(String::new()))
    }
}

impl<'a> Visitor<'a> for Lines {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array of strings")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut lines: A) -> Result<Self, A::Error> {
        while let Some(line) = lines.next_element::<String>()? {
            self.0 += &line;
            self.0.push('\n');
        }
        self.0.pop();
        Ok(self)
    }
}
