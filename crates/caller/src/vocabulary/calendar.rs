//! The words of dates and times.

use std::ops::RangeInclusive;

use jiff::civil::Weekday;

use super::phrases::{Phrases, Words};

/// What a word or phrase may stand for in a date or a time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sense {
    Number(Numeral),
    Month(i8),
    /// A month, but only beside a day or a year: "may", "Jan".
    MaybeMonth(i8),
    Weekday(Weekday),
    /// That many days from today.
    Today(i8),
    /// A part of the day that many days from today: "tonight".
    Tonight(i8, Part),
    Part(Part),
    Shift(Shift),
    Unit(Unit),
    /// "noon", "midnight"
    Hour(i8),
    /// A fraction of an hour, in minutes.
    Fraction(i8),
    OClock,
    /// The French "heures", which both tells and measures time.
    Hours,
    /// The name of a time zone in the IANA database.
    Zone(&'static str),
    /// The "past" of "ten past nine".
    Past,
    /// The "to" of "ten to nine".
    To,
    /// The "y" of "las nueve y diez".
    Plus,
    Minus,
    Or,
    And,
    /// A number after it is a time, whatever follows.
    At,
    /// A number after it is a time if no noun follows: "around".
    Around,
    The,
    Of,
    On,
    A,
    /// The "in" of "in two days".
    In,
    /// "il y a", "hace"
    Since,
    Ago,
    Later,
    After,
    Before,
    Now,
    /// A length of time follows: "pendant".
    Lasting,
    /// Something that numbers count or name: "people", "floor".
    Noun,
    /// A word that may follow a date or a time and is not what its number counts: "works", "please".
    Aside,
    /// Any word that is not listed. Listing an idiom as one hides the words in it: "good morning".
    Other,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Numeral {
    pub value: u64,
    /// How many digits it has, leading zeros included.
    pub width: usize,
    pub is_ordinal: bool,
}

impl Numeral {
    /// Its value, if that is in `range` and has one or two digits.
    pub fn within(self, range: RangeInclusive<i8>) -> Option<i8> {
        i8::try_from(self.value).ok().filter(|value| self.width <= 2 && range.contains(value))
    }
}

/// A part of the day.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Am,
    Pm,
    Morning,
    Afternoon,
    Evening,
    Night,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shift {
    Last,
    This,
    Next,
    AfterNext,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Minute,
    Hour,
    Day,
    Week,
    Fortnight,
    Month,
    Year,
}

/// What the agent's question is after, which tells what a bare number in the answer is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Time,
    Day,
    MonthOrYear,
}

pub struct Calendar {
    pub senses: Phrases<Sense>,
    pub topics: Phrases<Topic>,
    /// What makes an ordinal of a figure.
    pub ordinal_endings: Words,
    /// Whether "fifteen days" is also a way to say two weeks, and "eight days" one.
    pub counts_both_ends: bool,
}

/// The senses that all languages share, with one language's `months` and its `weekdays` from Monday on.
pub(super) fn senses(months: &str, maybe_months: &str, weekdays: &str) -> Phrases<Sense> {
    Phrases::new()
        .with_series((1..=12).map(Sense::Month), months)
        .with_series((1..=12).map(Sense::MaybeMonth), maybe_months)
        .with_series(Weekday::Monday.cycle_forward().map(Sense::Weekday), weekdays)
        .with_series([Part::Am, Part::Pm].map(Sense::Part), "am/a m, pm/p m")
        .with(Sense::Zone("UTC"), "utc, u t c, gmt, g m t")
        .with(Sense::Noun, "%, €, $, £")
}
