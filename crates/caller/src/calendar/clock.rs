//! What was said of a time of day, and the times that it may be.

use jiff::SignedDuration;

use crate::vocabulary::calendar::Part;

const HOUR: i64 = 3600;
const DAY: i64 = 24 * HOUR;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Clock {
    /// From 0 to 24.
    pub hour: i8,
    /// Below zero for "ten to".
    pub minutes: i8,
    pub seconds: i8,
    pub dial: Dial,
}

/// What the way of saying an hour tells about which half of the day it is in.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Dial {
    /// "nine"
    #[default]
    Either,
    /// "09:00" is in the morning, unless the caller says otherwise.
    Padded,
    /// "noon", "21:00"
    Exact,
}

impl Clock {
    /// How long after the start of its day it may be. Tuesday night goes on into Wednesday, so that can be over a day.
    pub fn readings(self, part: Option<Part>) -> Vec<SignedDuration> {
        let at = |hour: i8| i64::from(hour) * HOUR + i64::from(self.minutes) * 60 + i64::from(self.seconds);
        let mut times = match (self.dial, part) {
            (Dial::Exact, _) | (Dial::Padded, None) => vec![at(self.hour).rem_euclid(DAY)],
            _ => [0, 12]
                .map(|half| at(self.hour % 12 + half).rem_euclid(DAY))
                .into_iter()
                .filter(|time| part.is_none_or(|part| self.is_in(part, time / HOUR)))
                .collect(),
        };
        let is_late = matches!(part, Some(Part::Evening | Part::Night));
        if let Some(small_hours) = times.iter_mut().find(|time| **time < 6 * HOUR) {
            let next_day = *small_hours + DAY;
            if is_late && self.hour % 12 == 0 {
                *small_hours = next_day;
            } else if is_late || self.hour == 24 {
                times.push(next_day);
            }
        }
        times.into_iter().map(SignedDuration::from_secs).collect()
    }

    fn is_in(self, part: Part, hour: i64) -> bool {
        match part {
            Part::Am => hour < 12,
            Part::Pm | Part::Afternoon => hour >= 12,
            // "las doce de la mañana" is noon.
            Part::Morning => hour < 12 || (hour == 12 && self.hour == 12 && self.minutes >= 0),
            Part::Evening => !(3..15).contains(&hour),
            Part::Night => !(6..18).contains(&hour),
        }
    }
}
