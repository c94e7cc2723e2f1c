//! Moments and local dates.

use chrono::{DateTime, Datelike, Months, NaiveDate, SecondsFormat};
use serde::{Deserialize, Serialize};

const DAY_MILLIS: i64 = 86_400_000;
/// The last day of the year 9999, past which RFC 3339 cannot go.
const LAST_DAY: i32 = 2_932_896;

/// Milliseconds since 1970, stored as RFC 3339.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Timestamp(i64);

impl Timestamp {
    pub fn from_unix_millis(millis: i64) -> Self {
        Self(millis.clamp(0, i64::from(LAST_DAY) * DAY_MILLIS))
    }

    pub fn unix_millis(self) -> i64 {
        self.0
    }

    /// The date on a wall calendar `utc_offset` seconds east of Greenwich.
    pub fn day(self, utc_offset: i32) -> Day {
        Day(0).plus((self.0 + i64::from(utc_offset) * 1000).div_euclid(DAY_MILLIS) as i32)
    }
}

impl TryFrom<String> for Timestamp {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let moment = DateTime::parse_from_rfc3339(&text).map_err(|_| "not an RFC 3339 time")?;
        Ok(Self::from_unix_millis(moment.timestamp_millis()))
    }
}

impl From<Timestamp> for String {
    fn from(moment: Timestamp) -> Self {
        DateTime::from_timestamp_millis(moment.0)
            .unwrap_or_default()
            .to_rfc3339_opts(SecondsFormat::Millis, true)
    }
}

/// A date, as days since 1970. It belongs to no time zone, so travel and clock changes cannot
/// move a result to another day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(i32);

impl Day {
    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days).clamp(0, LAST_DAY))
    }

    pub fn number(self) -> i32 {
        self.0
    }

    fn date(self) -> NaiveDate {
        NaiveDate::from_epoch_days(self.0).unwrap_or_default()
    }

    /// Year, month and day of the month.
    pub fn parts(self) -> (i32, u32, u32) {
        let date = self.date();
        (date.year(), date.month(), date.day())
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> u32 {
        self.date().weekday().num_days_from_monday()
    }

    pub fn month_start(self) -> Self {
        self.plus(-(self.date().day0() as i32))
    }

    pub fn next_month_start(self) -> Self {
        let next = self.month_start().date().checked_add_months(Months::new(1));
        next.map_or(self, |date| Self(0).plus(date.to_epoch_days()))
    }
}

impl std::fmt::Display for Day {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (year, month, day) = self.parts();
        write!(out, "{year}-{month:02}-{day:02}")
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Timestamp::try_from(text + "T00:00:00Z")
            .map(|moment| moment.day(0))
            .map_err(|_| "not a date")
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}
