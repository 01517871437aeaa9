//! Which of a date's digits are its day, its month and its year.

use jiff::civil::Date;
use phonenumber::country::Id;

use super::day::{Day, Year};
use crate::vocabulary::calendar::Numeral;
use crate::{Language, Setting};

/// Eight, and one that a recogniser may add.
pub const MOST_DIGITS: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    DayFirst,
    MonthFirst,
    Either,
}

impl Order {
    pub fn of(setting: Setting<'_>) -> Self {
        match setting.region {
            Some(Id::US | Id::AS | Id::FM | Id::GU | Id::MH | Id::MP | Id::PH | Id::PR | Id::VI) => {
                if setting.language == Language::English { Self::MonthFirst } else { Self::Either }
            }
            None | Some(Id::CA) => Self::Either,
            Some(_) => Self::DayFirst,
        }
    }

    fn days(self, first: Numeral, second: Numeral, year: Option<Year>) -> Vec<Day> {
        let day_first = day_of(first, second, year).filter(|_| self != Self::MonthFirst);
        let month_first = day_of(second, first, year).filter(|_| self != Self::DayFirst);
        day_first.into_iter().chain(month_first).collect()
    }
}

/// Two numbers that were said apart. The order that the region does not use counts if the other makes no date.
pub fn day_and_month(first: Numeral, second: Numeral, year: Option<Year>, order: Order) -> Vec<Day> {
    let days = order.days(first, second, year);
    if days.is_empty() { Order::Either.days(first, second, year) } else { days }
}

/// By the numbers as they were said, or else by their digits, which a recogniser groups as it likes.
pub fn full_date(numerals: &[Numeral], order: Order) -> Vec<Day> {
    let as_said = match *numerals {
        [year @ Numeral { width: 4, .. }, month, day] => year_first(year, month, day),
        [first, second, ref rest @ ..] => year_of(rest).map(|year| day_and_month(first, second, Some(year), order)),
        _ => None,
    };
    as_said.filter(|days| !days.is_empty()).or_else(|| regrouped(numerals, order)).unwrap_or_default()
}

/// The digits of cardinals as one number, if a date can have that many.
pub fn joined(numerals: &[Numeral]) -> Option<Numeral> {
    let width = numerals.iter().map(|numeral| numeral.width).sum();
    let are_digits = numerals.iter().all(|numeral| !numeral.is_ordinal && numeral.value < u64::MAX);
    (width <= MOST_DIGITS && are_digits).then(|| Numeral {
        value: numerals.iter().fold(0, |digits, numeral| digits * ten_to(numeral.width) + numeral.value),
        width,
        is_ordinal: false,
    })
}

fn regrouped(numerals: &[Numeral], order: Order) -> Option<Vec<Day>> {
    let all = joined(numerals)?;
    let in_pairs = |front: Numeral, year: Numeral| {
        let (first, second) = split(front, 2);
        Some(order.days(first, second, Some(year_of(&[year])?)))
    };
    match (numerals, all.width) {
        // "74 1967" and "411 1967". "12 1984" and "18 1984" lack a part.
        (&[front @ Numeral { width: 2 | 3, value, .. }, year @ Numeral { width: 4, value: 1900..2100, .. }], _) => {
            let year = year_of(&[year]).filter(|_| value > 31)?;
            let cuts = (1..front.width).map(|cut| split(front, cut));
            Some(cuts.flat_map(|(first, second)| order.days(first, second, Some(year))).collect())
        }
        (&[Numeral { width: 1, .. }, Numeral { width: 4, value: ..1900, .. }], _) => {
            let (front, year) = split(Numeral { width: 6, ..all }, 4);
            in_pairs(front, year)
        }
        (_, 6 | 8) => {
            let (front, back) = split(all, 4);
            let compact = || {
                let (month, day) = split(back, 2);
                year_first(front, month, day).filter(|_| numerals.len() == 1 && all.width == 8)
            };
            in_pairs(front, back).filter(|days| !days.is_empty()).or_else(compact)
        }
        (_, 9) => {
            let ((front, long_year), (long_front, year)) = (split(all, 4), split(all, 5));
            in_pairs(front, long_year).or_else(|| in_pairs(without_stray_zero(long_front)?, year))
        }
        _ => None,
    }
}

/// A recogniser may write the "oh" of a month twice, or once more after it: "07004", "07040".
fn without_stray_zero(digits: Numeral) -> Option<Numeral> {
    let ((first_four, last), (first, rest)) = (split(digits, 4), split(digits, 2));
    if last.value == 0 {
        Some(first_four)
    } else {
        joined(&[first, Numeral { width: 2, ..rest }]).filter(|_| rest.value < 10)
    }
}

fn year_first(year: Numeral, month: Numeral, day: Numeral) -> Option<Vec<Day>> {
    Some(vec![day_of(day, month, Some(year_of(&[year])?))?])
}

fn day_of(day: Numeral, month: Numeral, year: Option<Year>) -> Option<Day> {
    const LEAP_YEAR: i16 = 2000;
    let date = Date::new(LEAP_YEAR, month.within(1..=12)?, day.within(1..=31)?).ok()?;
    Some(Day { of_month: Some(date.day()), month: Some(date.month()), year, ..Day::default() })
}

/// Four digits in any groups, or two in one.
pub fn year_of(numerals: &[Numeral]) -> Option<Year> {
    match joined(numerals)? {
        Numeral { width: 4, value, .. } => Year::of_four_digits(value),
        // A recogniser may cut "two thousand and one" after its first word, and write "2 1001".
        Numeral { width: 5, value, .. } if value / 1000 % 10 == 1 => {
            Year::of_four_digits(value / 10_000 * 1000 + value % 1000)
        }
        Numeral { width: 2, value, .. } if numerals.len() == 1 => value.try_into().ok().map(Year::LastTwoDigits),
        _ => None,
    }
}

/// The first `width` digits, and the rest.
fn split(numeral: Numeral, width: usize) -> (Numeral, Numeral) {
    let rest = numeral.width - width;
    (
        Numeral { value: numeral.value / ten_to(rest), width, ..numeral },
        Numeral { value: numeral.value % ten_to(rest), width: rest, ..numeral },
    )
}

fn ten_to(power: usize) -> u64 {
    std::iter::repeat_n(10, power).product()
}
