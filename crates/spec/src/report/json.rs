//! JSON whose long arrays are made as they are written, so that a large run is
//! never in memory twice.

use std::cell::RefCell;

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::Value;

pub(super) enum Json<'a> {
    /// An object's plain members, and the rest.
    Object(Value, Vec<(&'static str, Json<'a>)>),
    Array(RefCell<Box<dyn Iterator<Item = Json<'a>> + 'a>>),
}

impl<'a> Json<'a> {
    pub(super) fn object(members: Value) -> Self {
        Self::Object(members, Vec::new())
    }

    pub(super) fn array(items: impl Iterator<Item = Self> + 'a) -> Self {
        Self::Array(RefCell::new(Box::new(items)))
    }

    /// An object of one member.
    pub(super) fn named(key: &'static str, value: Self) -> Self {
        Self::object(Value::Null).with(key, value)
    }

    pub(super) fn with(mut self, key: &'static str, value: Self) -> Self {
        if let Self::Object(_, members) = &mut self {
            members.push((key, value));
        }
        self
    }
}

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Array(items) => serializer.collect_seq(&mut *items.borrow_mut()),
            Self::Object(plain, rest) => {
                let mut map = serializer.serialize_map(None)?;
                // Both formats want an absent member left out, not null.
                let mut plain =
                    plain.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
                plain.try_for_each(|(key, value)| map.serialize_entry(key, value))?;
                rest.iter().try_for_each(|(key, value)| map.serialize_entry(key, value))?;
                map.end()
            }
        }
    }
}
