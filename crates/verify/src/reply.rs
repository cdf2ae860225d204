//! A line from the program, read as a reply.

use parlour_engine::wording::{clipped, one_of, printable};
use serde_json::{Map, Value};

const STATUSES: [&str; 4] = ["playing", "won", "drawn", "lost"];

/// A member that is null or empty is as good as absent, and letter case does not matter.
#[derive(Clone, Debug)]
pub(super) struct Reply {
    pub(super) ok: bool,
    pub(super) status: Option<&'static str>,
    pub(super) turn: Option<String>,
    pub(super) winner: Option<String>,
    pub(super) code: Option<String>,
    pub(super) board: Option<Vec<String>>,
}

/// The members of a line that holds a JSON object.
pub(super) fn members(line: &str) -> Option<Map<String, Value>> {
    serde_json::from_str(line.trim_start_matches('\u{feff}')).ok()
}

impl Reply {
    /// # Errors
    /// What is wrong with it, to follow "The program's reply".
    pub(super) fn read(mut members: Map<String, Value>) -> Result<Self, String> {
        let mut member = |key: &str| members.remove(key).filter(|value| !value.is_null());
        let wrong = |key: &str, value: &Value, wanted: &str| {
            format!("has {} as its `{key}`, which must be {wanted}.", shown(value))
        };
        let ok = match member("ok") {
            Some(Value::Bool(ok)) => ok,
            Some(other) => return Err(wrong("ok", &other, "true or false")),
            None => {
                return Err(
                    "has no `ok`. Every reply says `\"ok\": true` or `\"ok\": false`.".to_owned()
                );
            }
        };
        let statuses = one_of(STATUSES.map(|status| format!("\"{status}\"")));
        let status = match member("status") {
            Some(value) => {
                let is_meant = |status: &&str| {
                    value.as_str().is_some_and(|text| text.eq_ignore_ascii_case(status))
                };
                Some(
                    STATUSES
                        .into_iter()
                        .find(is_meant)
                        .ok_or_else(|| wrong("status", &value, &statuses))?,
                )
            }
            None if ok => {
                return Err(format!("has no `status`. With `\"ok\": true` it must be {statuses}."));
            }
            None => None,
        };
        let mut text = |key: &str, wanted: &str| match member(key) {
            Some(Value::String(text)) => Ok(Some(text).filter(|text| !text.is_empty())),
            Some(other) => Err(wrong(key, &other, wanted)),
            None => Ok(None),
        };
        let mark = "a mark, such as \"X\" or \"R\"";
        let (turn, winner) = (text("turn", mark)?, text("winner", mark)?);
        let code = text("code", "a string, such as \"taken\"")?;
        let rows = |value: Value| {
            serde_json::from_value(value.clone()).map_err(|_| {
                wrong(
                    "board",
                    &value,
                    "an array with one string for each row, such as [\"X..\", \".O.\", \"...\"]",
                )
            })
        };
        Ok(Self { ok, status, turn, winner, code, board: member("board").map(rows).transpose()? })
    }
}

fn shown(value: &Value) -> String {
    printable(&clipped(&value.to_string(), 60))
}
