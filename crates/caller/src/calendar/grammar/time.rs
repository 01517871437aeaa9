//! Times of day: "14:30", "half past three", "midi moins le quart", "las nueve y diez".

use jiff::tz::{Offset, TimeZone};

use super::{Grammar, Parsed};
use crate::calendar::clock::{Clock, Dial};
use crate::token::Gap;
use crate::vocabulary::calendar::{Numeral, Part, Sense, Topic, Unit};

/// How much the words around a number say that it is a time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    None,
    /// "around 4", "eight forty"
    Some,
    /// "at 4"
    Strong,
    /// "4 o'clock", "4:30"
    Plain,
}

impl Grammar<'_> {
    pub(super) fn clock(&self, at: usize) -> Parsed<Clock> {
        // "pendant deux heures", "12 March"
        if matches!(self.before(at), Sense::Lasting | Sense::Since) || self.day_first(at).is_some() {
            return None;
        }
        self.minutes_first(at).or_else(|| self.hour_first(at)).or_else(|| self.run_together(at))
    }

    /// Whether the number at `at` can only be an hour.
    pub(super) fn is_plainly_time(&self, at: usize) -> bool {
        let is_marked = matches!(self.next(at + 1), Sense::Hours | Sense::OClock | Sense::Part(Part::Am | Part::Pm));
        self.small(at, 0..=24).is_some() && (is_marked || self.sixtieths(at + 1, ':').is_some())
    }

    /// "ten past nine", "a quarter to noon", "half nine"
    fn minutes_first(&self, at: usize) -> Parsed<Clock> {
        let has_article = (self.sense(at) == Sense::A || self.small(at, 1..=1).is_some())
            && matches!(self.next(at + 1), Sense::Fraction(_));
        let start = at + usize::from(has_article);
        let link = self.skip(start + 1, Sense::Unit(Unit::Minute));
        let (minutes, is_bare) = match self.sense(start) {
            Sense::Fraction(minutes) => (minutes, false),
            _ => (self.small(start, 1..=59)?, link == start + 1),
        };
        // "2 to 4" and "from 10 to 12" are ranges.
        let is_range =
            is_bare && (minutes % 5 != 0 || minutes > 25 || matches!(self.before(at), Sense::After | Sense::Of));
        let (minutes, hour_at) = match self.next(link) {
            Sense::Past => (minutes, link + 1),
            Sense::After if !is_range => (minutes, link + 1),
            Sense::To | Sense::Before if !is_range => (-minutes, link + 1),
            Sense::Number(_) if self.sense(at) == Sense::Fraction(30) => (minutes, link),
            _ => return None,
        };
        let hour_at = self.skip(hour_at, Sense::Around);
        let clock =
            self.hour(hour_at).filter(|_| !self.gap(hour_at).is_break() && self.day_first(hour_at).is_none())?;
        let end = self.skip(hour_at + 1, Sense::OClock);
        (self.counts_nothing(end) && self.gap(end) != Gap::Mark(':')).then_some((Clock { minutes, ..clock }, end))
    }

    fn hour_first(&self, at: usize) -> Parsed<Clock> {
        let mut clock = self.hour(at)?;
        if let (Some(12), Sense::Hour(_)) = (self.small(at, 12..=12), self.next(at + 1)) {
            return Some((self.hour(at + 1)?, at + 2));
        }
        let mut evidence = if self.is_plainly_time(at) || self.numeral(at).is_none() {
            Evidence::Plain
        } else {
            self.evidence_before(at)
        };
        let is_hours = |at: usize| match self.next(at) {
            Sense::Unit(Unit::Hour) => evidence == Evidence::Strong || clock.dial != Dial::Either,
            sense => matches!(sense, Sense::Hours | Sense::OClock),
        };
        let mut end = at + 1 + usize::from(is_hours(at + 1));
        let past_hours = |end: usize| end + usize::from(is_hours(end));
        let (mut minutes, mut seconds) = (0, 0);
        if let Some(written) = self.sixtieths(end, ':') {
            (minutes, end) = (written, end + 1);
            if let Some(written) = self.sixtieths(end, ':') {
                (seconds, end) = (written, end + 1);
                end += usize::from(self.gap(end) == Gap::Mark('.') && self.numeral(end).is_some());
            }
            end = past_hours(end);
        } else if let Some((said, after)) = self.minutes(end, evidence == Evidence::Plain) {
            (minutes, end) = (said, past_hours(after));
            if !self.continues_digits(at) {
                evidence = evidence.max(Evidence::Some);
            }
        }
        (clock.minutes, clock.seconds) = (minutes, seconds);
        self.is_enough(evidence, at, end).then_some((clock, end))
    }

    /// "at 930", "fourteen hundred hours"
    fn run_together(&self, at: usize) -> Parsed<Clock> {
        let Numeral { value, width: width @ (3 | 4), is_ordinal: false } = self.numeral(at)? else { return None };
        let hour = Numeral { value: value / 100, width: width - 2, is_ordinal: false };
        let minutes = i8::try_from(value % 100).ok().filter(|&minutes| minutes < 60)?;
        let has_unit = matches!(self.next(at + 1), Sense::Unit(Unit::Hour) | Sense::Hours | Sense::OClock);
        let end = at + 1 + usize::from(has_unit);
        let evidence = match self.evidence_before(at) {
            _ if has_unit && width == 4 => Evidence::Plain,
            // "around 2011"
            Evidence::Some if value >= 1900 => Evidence::None,
            evidence => evidence,
        };
        let clock = Clock { minutes, ..on_the_hour(hour)? };
        self.is_enough(evidence, at, end).then_some((clock, end))
    }

    fn hour(&self, at: usize) -> Option<Clock> {
        match self.sense(at) {
            Sense::Hour(hour) => Some(Clock { hour, dial: Dial::Exact, ..Clock::default() }),
            _ => on_the_hour(self.numeral(at)?),
        }
    }

    /// Minutes or seconds in two digits after `mark`.
    fn sixtieths(&self, at: usize, mark: char) -> Option<i8> {
        self.numeral(at).filter(|numeral| numeral.width == 2 && self.gap(at) == Gap::Mark(mark))?.within(0..=59)
    }

    /// The minutes after an hour: "thirty", "et quart", "moins dix", "y cinco". Only a `named` hour takes one digit.
    fn minutes(&self, at: usize, named: bool) -> Parsed<i8> {
        let link = self.next(at);
        let has_link = matches!(link, Sense::And | Sense::Plus | Sense::Minus);
        let sign = if link == Sense::Minus { -1 } else { 1 };
        let start = if has_link { self.skip(self.skip(at + 1, Sense::The), Sense::A) } else { at };
        let fraction = start + usize::from(has_link && self.small(start, 1..=1).is_some());
        if let Some((minutes, end)) = [fraction, start].into_iter().find_map(|at| match self.next(at) {
            Sense::Fraction(minutes) => Some((minutes, at + 1)),
            _ => None,
        }) {
            return Some((sign * minutes, end));
        }
        let Sense::Number(numeral) = self.next(start) else { return None };
        let minutes = self.small(start, 0..=59)?;
        let end = self.skip(start + 1, Sense::Unit(Unit::Minute));
        let are_minutes = match link {
            _ if end > start + 1 => true,
            // "between 2 and 4", "mardi 9 heures et le 10"
            Sense::And => false,
            _ if has_link => start == at + 1,
            // "10/12" is a date, and "10-12" a range.
            _ if self.lexemes[start].token.is_figure() && matches!(self.gap(start), Gap::Mark('/' | '-')) => false,
            _ => numeral.width == 2 || named,
        };
        // "le 21 10h30"
        let starts_time =
            self.gap(end) == Gap::Mark(':') || (self.next(end) == Sense::Hours && self.numeral(end + 1).is_some());
        let is_other = starts_time || self.next(end) == Sense::Noun || self.day_first(start).is_some();
        (are_minutes && !is_other).then_some((sign * minutes, end))
    }

    fn evidence_before(&self, at: usize) -> Evidence {
        match self.before(at) {
            Sense::At => Evidence::Strong,
            Sense::Around
            | Sense::After
            | Sense::Before
            | Sense::To
            | Sense::Part(_)
            | Sense::Tonight(..)
            | Sense::Today(_)
            | Sense::Weekday(_) => Evidence::Some,
            _ if self.answers(at, Topic::Time) => Evidence::Some,
            _ => Evidence::None,
        }
    }

    /// Whether the lexemes from `at` to `end` are a time, given what follows them.
    fn is_enough(&self, evidence: Evidence, at: usize, end: usize) -> bool {
        // "seven in the morning", "seven tomorrow"
        let tells_when = |at: usize| matches!(self.next(at), Sense::Part(_) | Sense::Tonight(..) | Sense::Today(_));
        let is_dated = || !self.continues_digits(at) && self.past_links(end).any(tells_when);
        let has_more_digits = matches!(self.near(end), Sense::Number(_)) && self.day_first(end).is_none();
        match evidence {
            Evidence::Plain => true,
            _ if matches!(self.next(end), Sense::Part(Part::Am | Part::Pm))
                || matches!(self.sense(end - 1), Sense::OClock | Sense::Hours) =>
            {
                true
            }
            Evidence::Strong => self.counts_nothing(end) || self.day_first(end).is_some(),
            Evidence::Some => self.stands_alone(end) && !has_more_digits,
            Evidence::None => is_dated(),
        }
    }

    /// Whether the number at `at` goes on from other digits, and not from the end of a date.
    fn continues_digits(&self, at: usize) -> bool {
        self.number_before(at).is_some_and(|before| {
            !before.is_ordinal
                && before.width != 4
                && !matches!(self.before(at - 1), Sense::Month(_) | Sense::MaybeMonth(_))
        })
    }

    /// A named zone, or the offset of "2026-04-14T09:30+02:00".
    pub(super) fn zone(&self, at: usize) -> Parsed<TimeZone> {
        if let Sense::Zone(name) = self.sense(at) {
            return Some((TimeZone::get(name).ok()?, at + 1));
        }
        let has_plus = self.gap(at) == Gap::Glued && self.lexemes[at].token.text == "+";
        // Without the T or the seconds, "9:00-10:00" is a range.
        let has_minus = self.gap(at) == Gap::Mark('-')
            && at > 2
            && (self.gap(at - 2) == Gap::Mark(':')
                || (self.gap(at - 2) == Gap::Glued && self.sense(at - 3) == Sense::At));
        let (sign, start) = if has_plus { (1, at + 1) } else { has_minus.then_some((-1, at))? };
        let minutes = i32::from(self.small(start, 0..=24)?) * 60 + i32::from(self.sixtieths(start + 1, ':')?);
        Some((Offset::from_seconds(sign * minutes * 60).ok()?.to_time_zone(), start + 2))
    }

    /// What a bare number corrects in the `old` time: "nine fifteen, sorry, fifty", "at nine, sorry, ten".
    pub(super) fn new_hour_or_minutes(&self, at: usize, old: Clock) -> Parsed<Clock> {
        let number = self.small(at, 0..=59).filter(|_| self.stands_alone(at + 1))?;
        let are_minutes = old.minutes > 0 && (number > 23 || (number > 12 && number % 5 == 0));
        Some((if are_minutes { Clock { minutes: number, ..old } } else { self.hour(at)? }, at + 1))
    }
}

fn on_the_hour(numeral: Numeral) -> Option<Clock> {
    let hour = numeral.within(0..=24).filter(|_| !numeral.is_ordinal)?;
    let dial = match hour {
        0 | 13.. => Dial::Exact,
        1..10 if numeral.width == 2 => Dial::Padded,
        _ => Dial::Either,
    };
    Some(Clock { hour, dial, ..Clock::default() })
}
