//! Moments and local dates.

use chrono::{DateTime, Datelike, Months, NaiveDate, SecondsFormat};
use std::fmt;
use std::str::FromStr;

const DAY_MILLIS: i64 = 86_400_000;
/// The last day of the year 9999, past which RFC 3339 cannot go.
const LAST_DAY: i32 = 2_932_896;

/// Milliseconds since 1970, stored as RFC 3339.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(i64);

impl Timestamp {
    pub fn from_unix_millis(millis: i64) -> Self {
        Self(millis.clamp(0, i64::from(LAST_DAY) * DAY_MILLIS))
    }

    pub fn unix_millis(self) -> i64 {
        self.0
    }

    pub fn plus_millis(self, millis: i64) -> Self {
        Self::from_unix_millis(self.0 + millis)
    }

    /// The date on a wall calendar `utc_offset` seconds east of Greenwich.
    pub fn day(self, utc_offset: i32) -> Day {
        Day(0).plus((self.0 + i64::from(utc_offset) * 1000).div_euclid(DAY_MILLIS) as i32)
    }
}

impl FromStr for Timestamp {
    type Err = chrono::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // The lenient reader, which takes `+0200` too, is several times slower.
        let moment = DateTime::parse_from_rfc3339(text).or_else(|_| text.parse())?;
        Ok(Self::from_unix_millis(moment.timestamp_millis()))
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moment = DateTime::from_timestamp_millis(self.0).unwrap_or_default();
        out.write_str(&moment.to_rfc3339_opts(SecondsFormat::Millis, true))
    }
}

/// A date, as days since 1970. It belongs to no time zone, so travel and clock changes cannot
/// move a result to another day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(i32);

impl Day {
    pub const FIRST: Self = Self(0);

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

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(out, "{year}-{month:02}-{day:02}")
    }
}

impl FromStr for Day {
    type Err = chrono::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(format!("{text}T00:00:00Z").parse::<Timestamp>()?.day(0))
    }
}
