//! A calendar day, for the daily word.

use std::fmt;
use std::str::FromStr;

use super::SetupError;
use super::wording::quoted;

/// A day of the Gregorian calendar, written `2027-01-31`. It has no time zone:
/// the host passes in the player's own date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    /// The date with this year (1–9999), month (1–12) and day.
    ///
    /// # Errors
    /// A day that the calendar does not have.
    pub fn new(year: u16, month: u8, day: u8) -> Result<Self, SetupError> {
        let date = Self { year, month, day };
        if (1..=9999).contains(&year) && (1..=days_in(year, month)).contains(&day) {
            Ok(date)
        } else {
            Err(SetupError::new(format!("The calendar has no day {date}.")))
        }
    }

    /// Whole days since the calendar began; 0001-01-01 is day 1.
    pub(crate) fn number(self) -> usize {
        let years = usize::from(self.year) - 1;
        let leap_days = years / 4 - years / 100 + years / 400;
        let months = (1..self.month).map(|month| usize::from(days_in(self.year, month)));
        years * 365 + leap_days + months.sum::<usize>() + usize::from(self.day)
    }
}

fn days_in(year: u16, month: u8) -> u8 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        1 | 3 | 5 | 7 | 8 | 10 | 12 => 31,
        4 | 6 | 9 | 11 => 30,
        2 => 28 + u8::from(leap),
        _ => 0,
    }
}

impl FromStr for Date {
    type Err = SetupError;

    /// Takes the year first, since `01/02/2027` names two different days.
    fn from_str(text: &str) -> Result<Self, SetupError> {
        let parts: Vec<&str> = text.trim().split(['-', '/', '.']).collect();
        if let [year, month, day] = parts[..]
            && year.len() == 4
            && let (Ok(year), Ok(month), Ok(day)) = (year.parse(), month.parse(), day.parse())
        {
            return Self::new(year, month, day);
        }
        Err(SetupError::new(format!(
            "{} is not a date. Write the year first, as in 2027-01-31.",
            quoted(text)
        )))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
