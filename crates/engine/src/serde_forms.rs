//! With the feature `serde`, small types are stored as a person would write them,
//! and checked again when read.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::engine::Date;
use crate::games::connect_four::Column;
use crate::games::tic_tac_toe::Position;
use crate::words::{Word, WordList};

macro_rules! stored_as {
    ($type:ty, $plain:ty, $write:ident, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.$write().serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$plain>::deserialize(deserializer).map($read)?.map_err(D::Error::custom)
            }
        }
    };
}

stored_as!(Date, String, to_string, |text| text.parse::<Date>());
stored_as!(Word, String, to_string, |text| text.parse::<Word>());
stored_as!(WordList, String, to_string, |text| text.parse::<WordList>());
stored_as!(Position, usize, number, Position::new);
stored_as!(Column, usize, number, Column::new);
