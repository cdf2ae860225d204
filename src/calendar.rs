//! The local date, which front ends pass to the engine for the daily word.

use crate::engine::{Date, SetupError};

pub(crate) fn today() -> Result<Date, SetupError> {
    jiff::ZonedDateTime::now().date().to_string().parse()
}
