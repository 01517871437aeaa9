//! Days that are named: "the twelfth of March eighty-four", "Tuesday of next week".

use jiff::ToSpan;

use super::{Grammar, Parsed};
use crate::calendar::day::{self, Day, Year};
use crate::calendar::numeric;
use crate::token::Gap;
use crate::vocabulary::calendar::{Numeral, Sense, Shift, Topic, Unit};

impl Grammar<'_> {
    /// The ways to read the day at `at`.
    pub(super) fn day(&self, at: usize) -> Parsed<Vec<Day>> {
        self.joined(at, |at| self.counted_day(at).or_else(|| self.description(at)))
    }

    /// A day that is not counted from another, and so may be counted from.
    pub(super) fn named_day(&self, at: usize) -> Parsed<Vec<Day>> {
        self.joined(at, |at| self.description(at))
    }

    /// As many descriptions as are about one day: "Tuesday / the 14th / of next month".
    fn joined(&self, at: usize, description: impl Fn(usize) -> Parsed<Vec<Day>>) -> Parsed<Vec<Day>> {
        let (mut days, mut end) = description(at)?;
        // "mardi 14" is a day, and "Tuesday ten twelve" a day and its time.
        let is_time = |at: usize, end: usize| end > at + 1 && self.clock(at).is_some_and(|(_, other)| other >= end);
        let more_at = |at: usize| description(at).filter(|&(_, end)| !is_time(at, end));
        while let Some((more, after)) = self.past_links(end).find_map(more_at)
            && let Some(merged) = self.merged(&days, &more)
        {
            (days, end) = (merged, after);
        }
        Some((days, end))
    }

    fn merged(&self, days: &[Day], more: &[Day]) -> Option<Vec<Day>> {
        let merged: Vec<Day> = days.iter().flat_map(|day| more.iter().filter_map(|&more| day.and(more))).collect();
        let has_dates = |days: &[Day]| !day::dates(days, self.today()).is_empty();
        // "Not today, Tuesday" has two days. "Tuesday the 15th of April" has one, even when that is a Wednesday.
        let is_one_phrase = days[0].weekday.is_some() && !days[0].has_calendar_part() && more[0].of_month.is_some();
        let are_two_days = !is_one_phrase && has_dates(days) && has_dates(more) && !has_dates(&merged);
        (!merged.is_empty() && !are_two_days).then_some(merged)
    }

    fn description(&self, at: usize) -> Parsed<Vec<Day>> {
        let one = |(day, end): (Day, usize)| (vec![day], end);
        if let Sense::Today(days) = self.sense(at) {
            return Some(one((self.counted(days)?, at + 1)));
        }
        let with_month =
            || self.day_first(at).or_else(|| self.month_first(at)).map(|(day, end)| self.with_shift(day, end));
        self.in_ordinals(at)
            .or_else(|| with_month().map(one))
            .or_else(|| self.first_of_two(at).or_else(|| self.second_of_two(at)).map(one))
            .or_else(|| self.in_digits(at))
            .or_else(|| self.weekday(at).or_else(|| self.period(at)).or_else(|| self.day_alone(at)).map(one))
    }

    pub(super) fn counted(&self, days: i8) -> Option<Day> {
        self.today().checked_add(days.days()).ok().map(Day::counted)
    }

    /// "12 March", "the twelfth day of March 1984"
    pub(super) fn day_first(&self, at: usize) -> Parsed<Day> {
        let numeral = self.numeral(at)?;
        let of_month = numeral.within(1..=31)?;
        let link = self.skip(at + 1, Sense::Unit(Unit::Day));
        let month_at =
            link + (link..link + 2).take_while(|&at| matches!(self.near(at), Sense::Of | Sense::The)).count();
        let (Sense::Month(month) | Sense::MaybeMonth(month)) = self.near(month_at) else { return None };
        // In "for 4, March 12" and "at 4 March 12th", the day comes after the month.
        let has_own_day =
            self.day_after_month(month_at + 1).is_some_and(|(day, _)| day.is_ordinal || self.gap(month_at).is_break());
        if has_own_day && !numeral.is_ordinal && month_at == at + 1 {
            return None;
        }
        // "12 Jan… January"
        let end = month_at + 1 + usize::from(self.near(month_at + 1) == Sense::Month(month));
        Some(self.with_year(Day { of_month: Some(of_month), month: Some(month), ..Day::default() }, end))
    }

    /// "March the twelfth 1984", and "March" or "March 1984", which lack their day.
    fn month_first(&self, at: usize) -> Parsed<Day> {
        let (Sense::Month(month) | Sense::MaybeMonth(month)) = self.sense(at) else { return None };
        let day = Day { month: Some(month), ..Day::default() };
        // "March nineteen eighty-four" is not the 19th.
        let is_only_year = matches!(self.full_year(at + 1), Some((Year::Full(1900..2100), end))
            if !matches!(self.next(end), Sense::Number(_)) && (at + 2..end).all(|at| !self.gap(at).is_break()));
        if !is_only_year && let Some((numeral, end)) = self.day_after_month(at + 1) {
            return Some(self.with_year(Day { of_month: numeral.within(1..=31), ..day }, end));
        }
        let (day, end) = self.with_year(day, at + 1);
        let is_month = self.sense(at) == Sense::Month(month) || matches!(self.before(at), Sense::In | Sense::Of);
        (is_month || day.year.is_some() || self.lexemes[at].topic == Some(Topic::MonthOrYear)).then_some((day, end))
    }

    /// The 3 of "du 3 au 7 juin" and "the 3rd or the 7th of June".
    fn first_of_two(&self, at: usize) -> Parsed<Day> {
        let of_month =
            self.numeral(at)?.within(1..=31).filter(|_| self.before(at) != Sense::At && self.ties_days(at + 1))?;
        let (second, _) = self.day_first(self.skip(at + 2, Sense::The))?;
        (second.of_month > Some(of_month)).then_some((Day { of_month: Some(of_month), ..second }, at + 1))
    }

    /// The 7th of "June 3rd to the 7th".
    fn second_of_two(&self, at: usize) -> Parsed<Day> {
        let numeral = self.numeral(at).filter(|numeral| numeral.is_ordinal || self.before(at) == Sense::The)?;
        let of_month = numeral.within(1..=31).filter(|_| self.counts_nothing(at + 1))?;
        let tie = at.checked_sub(1 + usize::from(self.before(at) == Sense::The)).filter(|&tie| self.ties_days(tie))?;
        let (first, _) = (tie.saturating_sub(3)..tie).find_map(|start| {
            self.day_first(start).or_else(|| self.month_first(start)).filter(|&(_, end)| end == tie)
        })?;
        (first.of_month? < of_month).then(|| self.with_year(Day { of_month: Some(of_month), ..first }, at + 1))
    }

    /// Whether the word at `at` may stand between two days that share their month.
    fn ties_days(&self, at: usize) -> bool {
        matches!(self.near(at), Sense::Or | Sense::And | Sense::Plus | Sense::To | Sense::Around)
    }

    fn day_after_month(&self, at: usize) -> Parsed<Numeral> {
        let at = at + usize::from(self.near(at) == Sense::The);
        let Sense::Number(numeral) = self.near(at) else { return None };
        let is_count = matches!(self.next(at + 1), Sense::Noun | Sense::Unit(_)) || self.is_plainly_time(at);
        (numeral.within(1..=31).is_some() && !is_count).then_some((numeral, at + 1))
    }

    fn with_year(&self, day: Day, end: usize) -> (Day, usize) {
        self.year_after(end).map_or((day, end), |(year, end)| (Day { year: Some(year), ..day }, end))
    }

    /// "le 3 mars prochain"
    fn with_shift(&self, day: Day, end: usize) -> (Day, usize) {
        let leads_on = matches!(self.next(end + 1), Sense::Unit(_) | Sense::Weekday(_));
        match self.next(end) {
            Sense::Shift(shift @ (Shift::Next | Shift::Last)) if !leads_on => {
                (Day { shift: Some(shift), ..day }, end + 1)
            }
            _ => (day, end),
        }
    }

    /// The year of a date that has reached `end`.
    fn year_after(&self, end: usize) -> Parsed<Year> {
        let is_link =
            |&at: &usize| matches!(self.near(at), Sense::Of | Sense::In | Sense::On | Sense::Unit(Unit::Year));
        let at = end + (end..end + 2).take_while(is_link).count();
        let numeral = self.numeral(at).filter(|numeral| !numeral.is_ordinal && self.gap(at) != Gap::NewSubject)?;
        // "12 March, 2026-04-14" has two dates.
        if self.with_marks(at).is_some() {
            return None;
        }
        if let Some(year) = self.full_year(at) {
            return Some(year);
        }
        if !self.is_near(at) || self.is_plainly_time(at) {
            return None;
        }
        // A small number might as well be an hour or a count.
        let could_be_other = (10..32).contains(&numeral.value) && self.lexemes[at].topic != Some(Topic::MonthOrYear);
        let is_year = if could_be_other {
            at == end && self.gap(at) != Gap::Resumed && self.stands_alone(at + 1)
        } else {
            self.counts_nothing(at + 1)
        };
        match numeral.width {
            2 if is_year => Some((Year::LastTwoDigits(numeral.value.try_into().ok()?), at + 1)),
            3.. if at == end && self.gap(at) == Gap::Space && self.next(at + 1) != Sense::Noun => {
                Some((numeric::year_of(&[numeral]).unwrap_or(Year::Garbled), at + 1))
            }
            _ => None,
        }
    }

    /// "1984", "nineteen oh five", "2000 and 7"
    pub(super) fn full_year(&self, at: usize) -> Parsed<Year> {
        let is_digits = |&next: &usize| (next == at || self.is_near(next)) && !self.is_plainly_time(next);
        let numerals: Vec<Numeral> = (at..at + 4).take_while(is_digits).map_while(|at| self.numeral(at)).collect();
        let (mut value, mut end) = (1..=numerals.len()).find_map(|length| {
            Some((numeric::joined(&numerals[..length]).filter(|all| all.width == 4)?.value, at + length))
        })?;
        if value % 100 == 0
            && matches!(self.next(end), Sense::And | Sense::Plus)
            && let Some(rest) = self.small(end + 1, 1..=99).filter(|_| self.counts_nothing(end + 2))
        {
            (value, end) = (value + u64::from(rest.unsigned_abs()), end + 2);
        }
        Year::of_four_digits(value).filter(|_| self.next(end) != Sense::Noun).map(|year| (year, end))
    }

    /// "Tuesday", "next Tuesday", "mardi prochain", "the first Monday"
    fn weekday(&self, at: usize) -> Parsed<Day> {
        let on = |weekday| Day { weekday: Some(weekday), ..Day::default() };
        let shifted = |weekday, shift| Some((Day { shift: Some(shift), ..on(weekday) }, at + 2));
        match (self.sense(at), self.next(at + 1)) {
            (Sense::Shift(shift), Sense::Weekday(weekday)) => match self.next(at + 2) {
                // "este martes que viene"
                Sense::Shift(other) if self.shifts_what_precedes(at + 2) => {
                    Some((Day { shift: Some(other), ..on(weekday) }, at + 3))
                }
                _ => shifted(weekday, shift),
            },
            (Sense::Past, Sense::Weekday(weekday)) => shifted(weekday, Shift::Last),
            (Sense::Weekday(weekday), Sense::Shift(shift)) if self.shifts_what_precedes(at + 1) => {
                shifted(weekday, shift)
            }
            (Sense::Weekday(weekday), Sense::Unit(Unit::Week)) if self.period(at + 1).is_none() => {
                shifted(weekday, Shift::AfterNext)
            }
            (Sense::Number(rank @ Numeral { is_ordinal: true, .. }), Sense::Weekday(weekday)) => {
                Some((Day { rank: Some(rank.within(1..=5)?), ..on(weekday) }, at + 2))
            }
            (Sense::Weekday(weekday), _) => Some((on(weekday), at + 1)),
            _ => None,
        }
    }

    /// In "Tuesday next week" and "mardi en huit jours", the shift is not the weekday's.
    fn shifts_what_precedes(&self, at: usize) -> bool {
        self.sense(at) != Sense::Shift(Shift::This) && !matches!(self.next(at + 1), Sense::Unit(_) | Sense::Weekday(_))
    }

    /// "next week", "le mois dernier", "this year"
    fn period(&self, at: usize) -> Parsed<Day> {
        let ((Sense::Shift(shift), Sense::Unit(unit)) | (Sense::Unit(unit), Sense::Shift(shift))) =
            (self.sense(at), self.next(at + 1))
        else {
            return None;
        };
        let count: i64 = match shift {
            Shift::Last => -1,
            Shift::This => 0,
            Shift::Next => 1,
            Shift::AfterNext => 2,
        };
        let shifted = |span: jiff::Span| self.today().checked_add(span).ok();
        let day = match unit {
            Unit::Week => Day { week: Some(shifted(count.weeks())?), ..Day::default() },
            Unit::Month => {
                let date = shifted(count.months())?;
                Day { month: Some(date.month()), year: Some(Year::Full(date.year())), ..Day::default() }
            }
            Unit::Year => Day { year: Some(Year::Full(shifted(count.years())?.year())), ..Day::default() },
            _ => return None,
        };
        Some((day, at + 2))
    }

    /// "the 14th", "mardi 14"
    fn day_alone(&self, at: usize) -> Parsed<Day> {
        let numeral = self.numeral(at)?;
        let follows_weekday =
            matches!(self.before(at), Sense::Weekday(_) | Sense::Shift(_)) && !self.gap(at).is_break();
        let is_announced = self.before(at) == Sense::The || follows_weekday || self.answers(at, Topic::Day);
        let is_day = match numeral {
            // "the first" and "a second" have many other uses.
            Numeral { is_ordinal: true, value: 4.., .. } if is_announced => self.counts_nothing(at + 1),
            Numeral { is_ordinal: true, value, .. } => {
                (is_announced || value > 3 || self.lexemes[at].token.is_figure()) && self.stands_alone(at + 1)
            }
            // "le 06, 12, 34…", and the pronoun of "the one"
            Numeral { value, .. } => {
                let goes_on = matches!(self.near(at + 1), Sense::Number(_)) && !self.is_plainly_time(at + 1);
                let is_pronoun = value == 1 && self.lexemes[at].token.text == "one";
                is_announced && self.stands_alone(at + 1) && !goes_on && !is_pronoun && !self.is_plainly_time(at)
            }
        };
        is_day.then_some((Day { of_month: Some(numeral.within(1..=31)?), ..Day::default() }, at + 1))
    }

    /// What a bare number or an unsure month corrects in a date.
    pub(super) fn new_part_of_date(&self, at: usize) -> Parsed<Day> {
        let of_year = |(year, end)| (Day { year: Some(year), ..Day::default() }, end);
        if let Sense::MaybeMonth(month) = self.sense(at) {
            return self.stands_alone(at + 1).then_some((Day { month: Some(month), ..Day::default() }, at + 1));
        }
        let of_month = self.numeral(at)?.within(1..=31).filter(|_| self.stands_alone(at + 1));
        (of_month.map(|day| (Day { of_month: Some(day), ..Day::default() }, at + 1)))
            .or_else(|| self.year_after(at).map(of_year))
    }
}
