//! Days and times that are counted from another: "in two weeks", "3 days after Tuesday", "il y a une heure".

use jiff::Span;
use jiff::civil::Date;

use super::{Grammar, Parsed};
use crate::calendar::clock::{Clock, Dial};
use crate::calendar::day::{self, Day};
use crate::vocabulary::Vocabulary;
use crate::vocabulary::calendar::{Numeral, Sense, Unit};

/// A length of time. Months and days are on the calendar, and minutes on the clock.
#[derive(Clone, Copy, Default)]
struct Length {
    months: i64,
    days: i64,
    minutes: i64,
    /// The last unit that it was said in.
    unit: Option<Unit>,
}

struct Offset {
    length: Length,
    /// 1 or -1.
    direction: i64,
    /// Now, if there is none.
    from: Option<Vec<Day>>,
}

impl Grammar<'_> {
    pub(super) fn counted_day(&self, at: usize) -> Parsed<Vec<Day>> {
        let (Offset { length, direction, from }, end) =
            self.offset(at).filter(|(offset, _)| offset.length.minutes == 0)?;
        let mut starts = from.map_or_else(|| vec![self.today()], |days| day::dates(&days, self.today()));
        // "A week from Tuesday" does not count from the Tuesday that has gone.
        if direction > 0 && starts.last().is_some_and(|&last| last >= self.today()) {
            starts.retain(|&start| start >= self.today());
        }
        let counts_both_ends = Vocabulary::of(self.setting.language).calendar.counts_both_ends;
        let weeks = (counts_both_ends && matches!(length.days, 8 | 15)).then(|| length.days - 1);
        let counted = |start: Date, days: i64| {
            let span = Span::new().try_months(length.months * direction).ok()?.try_days(days * direction).ok()?;
            let date = start.checked_add(span).ok()?;
            // "Tuesday in two weeks" is in the week of that day.
            Some(Day { week: (length.months == 0 && days % 7 == 0).then_some(date), ..Day::counted(date) })
        };
        let lengths = || weeks.into_iter().chain([length.days]);
        let days: Vec<Day> =
            starts.iter().flat_map(|&start| lengths().filter_map(move |days| counted(start, days))).collect();
        // Counted from "March", it is still no other day.
        Some((if days.is_empty() { vec![Day::default()] } else { days }, end))
    }

    /// To the minute, as people mean it.
    pub(super) fn instant(&self, at: usize) -> Parsed<(Day, Clock)> {
        let (Offset { length, direction, from: None }, end) = self.offset(at)? else { return None };
        if length.minutes == 0 {
            return None;
        }
        let span =
            Span::new().try_months(length.months).ok()?.try_days(length.days).ok()?.try_minutes(length.minutes).ok()?;
        let then = self.setting.now.checked_add(span.checked_mul(direction).ok()?).ok()?.datetime();
        let clock = Clock { hour: then.hour(), minutes: then.minute(), seconds: 0, dial: Dial::Exact };
        Some(((Day::counted(then.date()), clock), end))
    }

    fn offset(&self, at: usize) -> Parsed<Offset> {
        let (lead, start) = match self.sense(at) {
            Sense::In => (Some(1), self.skip(at + 1, Sense::Around)),
            Sense::Since => (Some(-1), self.skip(at + 1, Sense::Around)),
            _ => (None, at),
        };
        let (length, end) = self.length(start).filter(|_| start == at || self.is_near(start))?;
        let from_now = |direction, end| Some((Offset { length, direction, from: None }, end));
        let is_weeks = lead.is_none() && matches!(length.unit, Some(Unit::Week | Unit::Fortnight));
        let direction = match self.next(end) {
            Sense::Ago => return from_now(-1, end + 1),
            Sense::After => 1,
            Sense::Before => -1,
            // "a week on Tuesday", "two weeks tomorrow"
            Sense::On if is_weeks && self.sense(at) == Sense::A => 1,
            Sense::Today(_) if is_weeks => {
                return self.named_day(end).map(|(days, end)| (Offset { length, direction: 1, from: Some(days) }, end));
            }
            // "Two days later" tells a story, from some day that is not today.
            Sense::Later if length.minutes > 0 => return from_now(1, end + 1),
            _ => return from_now(lead?, end),
        };
        if self.next(end + 1) == Sense::Now {
            return from_now(direction, end + 2);
        }
        match self.past_links(end + 1).find_map(|at| self.named_day(at)) {
            Some((days, end)) => Some((Offset { length, direction, from: Some(days) }, end)),
            // "30 minutos después"
            None if length.minutes > 0 && direction > 0 && self.gap(end + 1).is_break() => from_now(1, end + 1),
            // "in two days, after five"
            None if self.past_links(end + 1).any(|at| self.clock(at).is_some()) => from_now(lead?, end),
            None => None,
        }
    }

    /// "two weeks", "an hour and a half", "a week and two days", "deux heures trente"
    fn length(&self, at: usize) -> Parsed<Length> {
        // The end of "1.5 hours" or "2-3 days".
        if self.number_before(at).is_some() && !self.gap(at).is_break() {
            return None;
        }
        let (length, end) = self.quantity(at, Length::default())?;
        let rest = end + usize::from(matches!(self.next(end), Sense::And | Sense::Plus));
        if self.gap(rest).is_break() {
            return Some((length, end));
        }
        if let Some(longer) =
            self.quantity(rest, length).filter(|_| self.numeral(rest).is_some() && (rest > end || length.minutes > 0))
        {
            return Some(longer);
        }
        let fraction = self.skip(rest, Sense::A);
        match (length.unit, self.sense(fraction), self.small(rest, 1..=59)) {
            (Some(Unit::Hour), Sense::Fraction(minutes), _) => {
                Some((length.plus(minutes.into(), Unit::Minute), fraction + 1))
            }
            (Some(Unit::Hour), _, Some(minutes)) => Some((length.plus(minutes.into(), Unit::Minute), rest + 1)),
            // "A month and a half" names no day.
            (_, Sense::Fraction(_), _) => None,
            _ => Some((length, end)),
        }
    }

    /// `so_far`, and one more count of a unit.
    fn quantity(&self, at: usize, so_far: Length) -> Parsed<Length> {
        let (count, at) = match self.sense(at) {
            Sense::Number(Numeral { value, is_ordinal: false, .. }) => {
                (Some(u16::try_from(value).ok()?.into()), at + 1)
            }
            Sense::A => (Some(1), at + 1),
            _ => (None, at),
        };
        if count.is_some() && self.gap(at).is_break() {
            return None;
        }
        let unit_at = |at: usize| match self.sense(at) {
            Sense::Unit(unit) => Some(unit),
            Sense::Hours => Some(Unit::Hour),
            _ => None,
        };
        // "half an hour", "un quart d'heure", "two and a half hours"
        let has_and = count.is_some() && self.sense(at) == Sense::And;
        let fraction = if has_and { self.skip(at + 1, Sense::A) } else { at };
        if let Sense::Fraction(minutes) = self.sense(fraction) {
            let unit = self.skip(self.skip(fraction + 1, Sense::Of), Sense::A);
            let (count, minutes) = (count.unwrap_or(1), i64::from(minutes));
            let minutes = if has_and { count * 60 + minutes } else { count * minutes };
            return (unit_at(unit)? == Unit::Hour).then_some((so_far.plus(minutes, Unit::Minute), unit + 1));
        }
        // "the day after tomorrow"
        let count = count.or(matches!(self.next(at + 1), Sense::After | Sense::Before).then_some(1))?;
        Some((so_far.plus(count, unit_at(at)?), at + 1))
    }
}

impl Length {
    fn plus(mut self, count: i64, unit: Unit) -> Self {
        match unit {
            Unit::Minute => self.minutes += count,
            Unit::Hour => self.minutes += count * 60,
            Unit::Day => self.days += count,
            Unit::Week => self.days += count * 7,
            Unit::Fortnight => self.days += count * 14,
            Unit::Month => self.months += count,
            Unit::Year => self.months += count * 12,
        }
        Self { unit: Some(unit), ..self }
    }
}
