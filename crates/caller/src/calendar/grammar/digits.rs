//! Dates in numbers alone: "12/03/84", "1203 1984", "the 12th of the 3rd", "1984-03-12".

use super::{Grammar, Parsed};
use crate::calendar::day::Day;
use crate::calendar::numeric::{self, MOST_DIGITS, Order};
use crate::token::Gap;
use crate::vocabulary::calendar::{Numeral, Sense, Topic};

impl Grammar<'_> {
    pub(super) fn in_digits(&self, at: usize) -> Parsed<Vec<Day>> {
        self.numeral(at)?;
        self.with_marks(at).or_else(|| self.dictated(at))
    }

    /// "The 12th of the 3rd 1984", whatever a recogniser makes of its small words: "12th on the 3rd", "12th may 3rd".
    pub(super) fn in_ordinals(&self, at: usize) -> Parsed<Vec<Day>> {
        let ordinal = |at: usize| self.numeral(at).filter(|numeral| numeral.is_ordinal);
        let is_link = |&at: &usize| matches!(self.next(at), Sense::Of | Sense::On | Sense::The | Sense::MaybeMonth(5));
        let day = ordinal(at).filter(|_| self.number_before(at).is_none())?;
        let month_at = at + 1 + (at + 1..at + 3).take_while(is_link).count();
        let month = ordinal(month_at).filter(|month| month.value <= 12 && self.is_near(month_at + 1))?;
        let (year, end) = self.full_year(month_at + 1)?;
        Some((numeric::day_and_month(day, month, Some(year), Order::DayFirst), end))
            .filter(|(days, _)| !days.is_empty())
    }

    /// Three figures with the same mark between them are a date whatever stands around them.
    pub(super) fn with_marks(&self, at: usize) -> Parsed<Vec<Day>> {
        let mark @ Gap::Mark('/' | '-' | '.') = self.gap(at + 1) else { return None };
        let is_marked = |at: usize| self.gap(at) == mark && self.numeral(at).is_some();
        let is_longer = (is_marked(at) && self.number_before(at).is_some()) || is_marked(at + 3);
        if !is_marked(at + 2) || is_longer {
            return None;
        }
        // "12.03.19 84"
        let end = self
            .full_year(at + 2)
            .map(|(_, end)| end)
            .filter(|&end| self.small(at + 2, 19..=20).is_some() && end == at + 4);
        let end = end.unwrap_or(at + 3);
        let numerals: Vec<Numeral> = (at..end).filter_map(|at| self.numeral(at)).collect();
        let days = numeric::full_date(&numerals, Order::of(self.setting));
        (!days.is_empty()).then_some((days, end))
    }

    /// All the numbers in a row, so that a phone number holds no date. A pause and a full year may set a date apart.
    fn dictated(&self, start: usize) -> Parsed<Vec<Day>> {
        let follows_number = self.number_before(start).is_some();
        if follows_number && !self.gap(start).is_break() {
            return None;
        }
        let (numerals, ends) = self.numbers_from(start);
        let has_of = ends.get(1).is_some_and(|&end| end > start + 2);
        let order = if has_of || numerals.first()?.is_ordinal { Order::DayFirst } else { Order::of(self.setting) };
        (1..=numerals.len()).rev().find_map(|length| {
            let (said, end) = (&numerals[..length], ends[length - 1]);
            let is_whole_run = !follows_number && length == numerals.len();
            let is_set_apart = length > 1 && said[length - 1].width == 4 && !matches!(self.next(end), Sense::Number(_));
            let is_count = matches!(self.next(end), Sense::Noun | Sense::Unit(_));
            let days = match *said {
                _ if is_count || !(is_whole_run || is_set_apart) => return None,
                [first, second] if has_of || self.is_day_and_month(start, first, second) => {
                    numeric::day_and_month(first, second, None, order)
                }
                _ => numeric::full_date(said, order),
            };
            (!days.is_empty()).then_some((days, end))
        })
    }

    /// The numbers from `at` on, up to a time or one more than a date can have, and the index after each.
    fn numbers_from(&self, mut at: usize) -> (Vec<Numeral>, Vec<usize>) {
        let (mut numerals, mut ends) = (Vec::new(), Vec::new());
        while let Some(numeral) =
            self.numeral(at).filter(|_| numerals.len() <= MOST_DIGITS && !self.is_plainly_time(at))
        {
            at += 1;
            numerals.push(numeral);
            ends.push(at);
            if self.next(at) == Sense::Of {
                at = self.skip(at + 1, Sense::The);
            }
            if !self.is_near(at) {
                break;
            }
        }
        (numerals, ends)
    }

    /// Whether two numbers side by side look like a date that has no year.
    fn is_day_and_month(&self, at: usize, first: Numeral, second: Numeral) -> bool {
        let is_announced = matches!(self.before(at), Sense::The | Sense::On) || self.answers(at, Topic::Day);
        match self.gap(at + 1) {
            _ if first.width > 2 || second.width > 2 => false,
            Gap::Mark('/') => true,
            _ if first.is_ordinal || second.is_ordinal => false,
            gap => (first.width == 2 && second.width == 2) || (is_announced && !gap.is_break()),
        }
    }
}
