//! The claimed date or time, and how the readings of a moment are held against it.

use jiff::civil::{Date, DateTime, Time};
use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, ZonedDateTime};

use super::moment::Moment;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Date,
    Time,
    DateTime,
}

#[derive(Debug)]
pub struct Value {
    meaning: Meaning,
    has_seconds: bool,
}

#[derive(Debug)]
enum Meaning {
    Date(Date),
    Time(Time),
    /// In the call's zone.
    Local(DateTime),
    Instant {
        instant: Timestamp,
        in_utc: bool,
    },
}

impl Value {
    /// Reads the extended ISO forms only: `19840312` and `1430` may be any code.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let has_date = matches!(text.as_bytes(), [b'0'..=b'9', _, _, _, b'-', _, _, b'-', _, _, ..]);
        let time = if has_date { text.get(11..).unwrap_or_default() } else { text };
        let local_time = &time[..time.find(|c| !matches!(c, '0'..='9' | ':' | '.')).unwrap_or(time.len())];
        let meaning = match &time[local_time.len()..] {
            _ if has_date && text.len() == 10 => Meaning::Date(text.parse().ok()?),
            _ if !local_time.contains(':') => return None,
            "" if has_date => Meaning::Local(text.parse().ok()?),
            "" => Meaning::Time(text.parse().or_else(|_| format!("0{text}").parse()).ok()?),
            offset => Meaning::Instant { instant: text.parse().ok()?, in_utc: offset.starts_with(['Z', 'z']) },
        };
        Some(Self { meaning, has_seconds: local_time.matches(':').count() > 1 })
    }

    pub fn kind(&self) -> Kind {
        match self.meaning {
            Meaning::Date(_) => Kind::Date,
            Meaning::Time(_) => Kind::Time,
            Meaning::Local(_) | Meaning::Instant { .. } => Kind::DateTime,
        }
    }

    pub(super) fn is_reading_of(&self, moment: &Moment, now: &ZonedDateTime) -> bool {
        match self.meaning {
            Meaning::Date(date) => moment.dates(now.date()).contains(&date),
            Meaning::Time(time) => moment.times().contains(&time),
            Meaning::Local(local) => {
                moment.instants(now).iter().any(|&said| now.time_zone().to_datetime(said) == local)
            }
            Meaning::Instant { instant, .. } => moment.instants(now).contains(&instant),
        }
    }

    /// The readings of `moment`, written as this value is.
    pub(super) fn write_readings_of(&self, moment: &Moment, now: &ZonedDateTime) -> Vec<String> {
        let time = if self.has_seconds { "%H:%M:%S" } else { "%H:%M" };
        let instants = |zone: &TimeZone, offset: &str| {
            let format = format!("%Y-%m-%dT{time}{offset}");
            let write = |instant: Timestamp| instant.to_zoned_datetime(zone.clone()).strftime(&format).to_string();
            moment.instants(now).into_iter().map(write).collect()
        };
        let mut readings: Vec<String> = match self.meaning {
            Meaning::Date(_) => moment.dates(now.date()).iter().map(Date::to_string).collect(),
            Meaning::Time(_) => moment.times().iter().map(|said| said.strftime(time).to_string()).collect(),
            Meaning::Local(_) => instants(now.time_zone(), ""),
            Meaning::Instant { in_utc: true, .. } => instants(&Offset::UTC.to_time_zone(), "Z"),
            Meaning::Instant { in_utc: false, .. } => instants(now.time_zone(), "%:z"),
        };
        readings.dedup();
        readings
    }
}
