//! The local date and time, which the engine and the room are given.

use parlour_engine::{Date, SetupError};
use parlour_room::LocalTime;

pub(super) fn now() -> Result<LocalTime, SetupError> {
    let now = jiff::ZonedDateTime::now();
    let (hour, minute) = (now.hour().cast_unsigned(), now.minute().cast_unsigned());
    Ok(LocalTime { date: now.date().to_string().parse()?, hour, minute })
}

pub(super) fn today() -> Result<Date, SetupError> {
    now().map(|now| now.date)
}
