//! What was said of a day, and the dates that it may be.

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};

use crate::vocabulary::calendar::Shift;

/// A year of two digits may be that of a birth, or of an expiry.
const YEARS_BACK: i16 = 110;
const YEARS_AHEAD: i16 = 20;

/// A "Friday the 13th" comes at least this often.
const MOST_MONTHS_APART: i64 = 20;
/// So does a 29 February.
const MOST_YEARS_APART: i16 = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Year {
    Full(i16),
    LastTwoDigits(i16),
    /// Digits stood in its place, but make no year.
    Garbled,
}

/// Every field is something that the caller said. None is a default.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Day {
    pub of_month: Option<i8>,
    pub month: Option<i8>,
    pub year: Option<Year>,
    pub weekday: Option<Weekday>,
    /// The "next" of "next Tuesday".
    pub shift: Option<Shift>,
    /// The "first" of "the first Monday of May".
    pub rank: Option<i8>,
    /// Any day of the week that is meant: "next week".
    pub week: Option<Date>,
    /// A day that was counted from another: "tomorrow", "in two weeks".
    pub counted: Option<Date>,
}

impl Day {
    pub fn counted(date: Date) -> Self {
        Self { counted: Some(date), ..Self::default() }
    }

    /// Both as one day, unless they tell the same part of it.
    pub fn and(self, other: Self) -> Option<Self> {
        let merged = self.or(other);
        (merged.parts() == self.parts() + other.parts()).then_some(merged)
    }

    /// This day, with what it leaves unsaid of the `old` one that it corrects.
    pub fn instead_of(self, old: Self) -> Self {
        let kept = if self.counted.is_some() {
            Self::default()
        } else if self.has_calendar_part() {
            Self { of_month: old.of_month, month: old.month, year: old.year, ..Self::default() }
        } else if self.week.is_some() {
            Self { weekday: old.weekday, ..Self::default() }
        } else if self.shift.is_none() {
            Self { week: old.week, shift: old.shift, ..Self::default() }
        } else {
            Self::default()
        };
        self.or(kept)
    }

    pub fn has_calendar_part(self) -> bool {
        self.of_month.is_some() || self.month.is_some() || self.year.is_some()
    }

    fn or(self, other: Self) -> Self {
        Self {
            of_month: self.of_month.or(other.of_month),
            month: self.month.or(other.month),
            year: self.year.or(other.year),
            weekday: self.weekday.or(other.weekday),
            shift: self.shift.or(other.shift),
            rank: self.rank.or(other.rank),
            week: self.week.or(other.week),
            counted: self.counted.or(other.counted),
        }
    }

    fn parts(self) -> usize {
        let calendar = [self.of_month.is_some(), self.month.is_some(), self.year.is_some(), self.weekday.is_some()];
        let relative = [self.shift.is_some(), self.rank.is_some(), self.week.is_some(), self.counted.is_some()];
        calendar.into_iter().chain(relative).filter(|&is_said| is_said).count()
    }

    /// There is none if a part is missing, or if the parts disagree.
    pub fn dates(self, today: Date) -> Vec<Date> {
        let mut dates = match self {
            Self { weekday: Some(weekday), week: Some(week), .. } => in_week_of(week, weekday).into_iter().collect(),
            Self { counted: Some(date), .. } => vec![date],
            Self { month: Some(month), .. } => self.in_month(month, today),
            Self { of_month: Some(day), year: None, .. } => self.in_any_month(day, today),
            Self { weekday: Some(weekday), year: None, rank: None, .. } => by_weekday(weekday, self.shift, today),
            _ => Vec::new(),
        };
        dates.retain(|&date| self.agrees_with(date));
        dates
    }

    fn agrees_with(self, date: Date) -> bool {
        self.of_month.is_none_or(|day| day == date.day())
            && self.month.is_none_or(|month| month == date.month())
            && self.weekday.is_none_or(|weekday| weekday == date.weekday())
            && self.week.is_none_or(|week| in_week_of(week, date.weekday()) == Some(date))
            && self.year.is_none_or(|year| year.is(date.year()))
    }

    fn in_month(self, month: i8, today: Date) -> Vec<Date> {
        // "the last Friday of May"
        let rank = self.rank.or((self.shift == Some(Shift::Last)).then_some(-1));
        let in_year = |year: i16| match (self.of_month, self.weekday) {
            (Some(day), _) => Date::new(year, month, day).ok(),
            (None, weekday) => Date::new(year, month, 1).ok()?.nth_weekday_of_month(rank?, weekday?).ok(),
        };
        let now = today.year();
        match self.year {
            Some(Year::Full(year)) => in_year(year).into_iter().collect(),
            Some(year) => {
                (now - YEARS_BACK..=now + YEARS_AHEAD).filter(|&full| year.is(full)).filter_map(in_year).collect()
            }
            None => {
                let shift = self.shift.filter(|_| self.of_month.is_some());
                let [earlier, later] =
                    [-1, 1].map(|step| (0..=MOST_YEARS_APART).filter_map(move |n| in_year(now + n * step)));
                nearest(earlier, later, shift, today)
            }
        }
    }

    fn in_any_month(self, day: i8, today: Date) -> Vec<Date> {
        let in_month = |months: i64| {
            let month = today.checked_add(months.months()).ok()?;
            Date::new(month.year(), month.month(), day).ok().filter(|&date| self.agrees_with(date))
        };
        let [earlier, later] = [-1, 1].map(|step| (0..=MOST_MONTHS_APART).filter_map(move |n| in_month(n * step)));
        nearest(earlier, later, self.shift, today)
    }
}

impl Year {
    pub const LAST: u64 = 2199;

    pub fn of_four_digits(digits: u64) -> Option<Self> {
        digits.try_into().ok().filter(|_| (1500..=Self::LAST).contains(&digits)).map(Self::Full)
    }

    fn is(self, year: i16) -> bool {
        self == Self::Full(year) || self == Self::LastTwoDigits(year % 100)
    }
}

/// The dates of every way to read a day, in order.
pub fn dates(days: &[Day], today: Date) -> Vec<Date> {
    let mut dates: Vec<Date> = days.iter().flat_map(|day| day.dates(today)).collect();
    dates.sort_unstable();
    dates.dedup();
    dates
}

/// The last and the next of two series of dates that lead away from today, or the one that `shift` points to.
fn nearest(
    mut earlier: impl Iterator<Item = Date>,
    mut later: impl Iterator<Item = Date>,
    shift: Option<Shift>,
    today: Date,
) -> Vec<Date> {
    let last = earlier.find(|&date| date <= today).filter(|_| shift != Some(Shift::Next));
    let next = later.find(|&date| date > today).filter(|_| shift != Some(Shift::Last));
    last.into_iter().chain(next).collect()
}

fn by_weekday(weekday: Weekday, shift: Option<Shift>, today: Date) -> Vec<Date> {
    let nth = |nth: i32| today.nth_weekday(nth, weekday).ok();
    let in_week = |weeks: i64| in_week_of(today.checked_add(weeks.weeks()).ok()?, weekday);
    let is_today = today.weekday() == weekday;
    // Nobody calls tomorrow or the day after by "next", so on a Sunday "next Monday" may skip one.
    let is_too_close = (1..=2).contains(&today.weekday().until(weekday));
    let readings = match shift {
        None => [if is_today { Some(today) } else { nth(-1) }, nth(1)],
        Some(Shift::This) => [in_week(0), nth(1).filter(|_| !is_today)],
        Some(Shift::Next) => [nth(1), if is_too_close { nth(2) } else { in_week(1) }],
        Some(Shift::AfterNext) => [nth(2), nth(1).filter(|_| is_today)],
        Some(Shift::Last) => [in_week(-1), nth(-1)],
    };
    readings.into_iter().flatten().collect()
}

/// Weeks start on Monday.
fn in_week_of(date: Date, weekday: Weekday) -> Option<Date> {
    date.checked_add((weekday.to_monday_zero_offset() - date.weekday().to_monday_zero_offset()).days()).ok()
}
