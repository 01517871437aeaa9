//! A day, a time or both, with the words that said them.

use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use super::clock::Clock;
use super::day::{self, Day};
use super::value::Kind;
use crate::Span;
use crate::transcript::WINDOW;
use crate::vocabulary::calendar::Part;

#[derive(Debug, Clone, Default)]
pub struct Moment {
    /// The ways to read the day, if one was said: "05 08" has two.
    pub days: Vec<Day>,
    pub clock: Option<Clock>,
    pub part: Option<Part>,
    /// Only if the caller named one.
    pub zone: Option<TimeZone>,
    pub day_words: Vec<Span>,
    pub clock_words: Vec<Span>,
    /// Those of the day and of the time, and what ties them together.
    pub words: Vec<Span>,
    pub is_withdrawn: bool,
}

impl Moment {
    pub fn has_day(&self) -> bool {
        !self.days.is_empty()
    }

    pub fn dates(&self, today: Date) -> Vec<Date> {
        day::dates(&self.days, today)
    }

    pub fn times(&self) -> Vec<Time> {
        let readings = self.clock.iter().flat_map(|clock| clock.readings(self.part));
        let mut times: Vec<Time> = readings.map(|since| Time::midnight().wrapping_add(since)).collect();
        times.sort_unstable();
        times.dedup();
        times
    }

    /// A time that the clocks skip has none, and one that they repeat has two.
    pub fn instants(&self, now: &ZonedDateTime) -> Vec<Timestamp> {
        let Some(clock) = self.clock else { return Vec::new() };
        let zone = self.zone.as_ref().unwrap_or(now.time_zone());
        let mut instants = Vec::new();
        for date in self.dates(now.date()) {
            let start = date.to_datetime(Time::midnight());
            for local in clock.readings(self.part).into_iter().filter_map(|since| start.checked_add(since).ok()) {
                let ambiguous = zone.to_ambiguous_timestamp(local);
                let candidates = [ambiguous.earlier(), ambiguous.later()].into_iter().flatten();
                instants.extend(candidates.filter(|&instant| zone.to_datetime(instant) == local));
            }
        }
        instants.sort_unstable();
        instants.dedup();
        instants
    }

    /// None if the moment says nothing of that kind.
    pub fn words_for(&self, kind: Kind) -> &[Span] {
        match kind {
            Kind::Date => &self.day_words,
            Kind::Time => &self.clock_words,
            Kind::DateTime if self.has_day() || self.clock.is_some() => &self.words,
            Kind::DateTime => &[],
        }
    }

    /// This moment, with whatever it leaves unsaid of the `old` one that it corrects.
    pub fn instead_of(mut self, old: &Self) -> Self {
        let is_only_part = !self.has_day() && self.clock.is_none();
        let mut keeps_any = false;
        if !self.has_day() && old.has_day() {
            (self.days, self.day_words, keeps_any) = (old.days.clone(), old.day_words.clone(), true);
        } else if old.has_day() {
            let mut days: Vec<Day> = Vec::new();
            for day in self.days.iter().flat_map(|new| old.days.iter().map(|&old| new.instead_of(old))) {
                days.extend((!days.contains(&day)).then_some(day));
            }
            if days != self.days {
                (self.days, self.day_words, keeps_any) = (days, through(&old.day_words, &self.day_words), true);
            }
        }
        if self.clock.is_none() && old.clock.is_some() {
            let new_words = if is_only_part { self.words.as_slice() } else { &[] };
            (self.clock, self.clock_words, keeps_any) = (old.clock, through(&old.clock_words, new_words), true);
        }
        keeps_any |= self.part.is_none() && old.part.is_some();
        self.part = self.part.or(old.part);
        self.zone = self.zone.or_else(|| old.zone.clone());
        if keeps_any {
            self.words = through(&old.words, &self.words);
        }
        self
    }

    /// Takes the day from a moment that was said earlier.
    pub fn on_day_of(&mut self, earlier: &Self) {
        self.days.clone_from(&earlier.days);
        self.day_words.clone_from(&earlier.day_words);
        // "tomorrow morning" bears on a time said later, but "tomorrow at nine in the morning" does not.
        if earlier.clock.is_none() {
            self.part = self.part.or(earlier.part);
            self.words.splice(..0, earlier.words.iter().cloned());
        } else {
            self.words.splice(..0, earlier.day_words.iter().cloned());
        }
    }

    /// Takes the time from a moment that was said earlier, without a day.
    pub fn at_time_of(&mut self, earlier: &Self) {
        (self.clock, self.part) = (earlier.clock, self.part.or(earlier.part));
        self.zone.clone_from(&earlier.zone);
        self.clock_words.clone_from(&earlier.clock_words);
        self.words.splice(..0, earlier.words.iter().cloned());
    }
}

/// The words from the `old` ones through to the `new`. One turn more than the window is enough to be too long ago.
fn through(old: &[Span], new: &[Span]) -> Vec<Span> {
    let mut spans = Span::by_turn(old.iter().chain(new).cloned());
    spans.drain(..spans.len().saturating_sub(WINDOW + 1));
    spans
}
