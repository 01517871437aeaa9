//! Reads the phrases of dates and times. A rule gives what it read, and the index of the first lexeme after it.

mod date;
mod digits;
mod offset;
mod time;

use std::ops::{Range, RangeInclusive};

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::clock::Clock;
use super::day::Day;
use super::lexeme::Lexeme;
use super::moment::Moment;
use super::value::Kind;
use crate::token::Gap;
use crate::vocabulary::calendar::{Numeral, Part, Sense, Topic};
use crate::{Setting, Span};

/// "tomorrow at around the…"
const MOST_LINKS: usize = 3;

type Parsed<T> = Option<(T, usize)>;

#[derive(Clone, Copy)]
pub struct Grammar<'a> {
    pub lexemes: &'a [Lexeme],
    pub setting: Setting<'a>,
    /// It decides what "10 12" is taken for, when nothing else does.
    pub sought: Kind,
}

/// One of the things that a moment is made of.
enum Element {
    Day(Vec<Day>),
    Clock(Clock),
    Part(Part),
    Zone(TimeZone),
    /// "tonight"
    DayPart(Day, Part),
    /// "in two hours"
    Instant(Day, Clock),
}

impl Grammar<'_> {
    /// A day, a time, a part of the day and a zone, in any order.
    pub fn moment(&self, start: usize) -> Parsed<Moment> {
        let mut moment = Moment::default();
        let mut end = start;
        // The words of the time are those around the clock that say nothing of the day.
        let (mut since_day, mut clock_words) = (None, None::<Range<usize>>);
        let mut next = self.element(start).map(|found| (start, found));
        while let Some((at, (element, after))) = next {
            let (had_day, had_clock) = (moment.has_day(), moment.clock.is_some());
            if !add(&mut moment, element) {
                break;
            }
            let tells_day = moment.has_day() && !had_day;
            if tells_day {
                (moment.day_words, since_day) = (self.words(at..after), None);
            }
            let first = if tells_day { at } else { *since_day.get_or_insert(at) };
            if moment.clock.is_some() && !had_clock {
                clock_words = Some(first..after);
            } else if let Some(words) = clock_words.as_mut().filter(|words| words.end == end && !tells_day) {
                words.end = after;
            }
            end = after;
            next = self.past_links(end).find_map(|at| Some((at, self.element(at)?)));
        }
        moment.clock_words = clock_words.map(|words| self.words(words)).unwrap_or_default();
        moment.words = self.words(start..end);
        (end > start).then_some((moment, end))
    }

    /// What stands at `at` after a "sorry", where a bare number takes the place of a part of the `old` moment.
    pub fn replacement(&self, at: usize, old: &Moment) -> Parsed<Moment> {
        let ends_with = |words: &[Span]| words.last().map(|span| (span.turn, span.bytes.end));
        let is_about_time = ends_with(&old.clock_words) > ends_with(&old.day_words);
        self.past_links(at).find_map(|at| self.moment(at)).or_else(|| {
            let (mut moment, end) = match old.clock.filter(|_| is_about_time) {
                Some(clock) => self.new_hour_or_minutes(at, clock).map(|(clock, end)| {
                    (Moment { clock: Some(clock), clock_words: self.words(at..end), ..Moment::default() }, end)
                })?,
                None => self.new_part_of_date(at).map(|(day, end)| {
                    (Moment { days: vec![day], day_words: self.words(at..end), ..Moment::default() }, end)
                })?,
            };
            moment.words = self.words(at..end);
            Some((moment, end))
        })
    }

    fn element(&self, at: usize) -> Parsed<Element> {
        match self.sense(at) {
            Sense::Other | Sense::Aside | Sense::Noun => return None,
            // The verb of "am I late?"
            Sense::Part(Part::Am) if self.is_followed_by_word(at + 1) && self.number_before(at).is_none() => {
                return None;
            }
            Sense::Part(part) => return Some((Element::Part(part), at + 1)),
            Sense::Tonight(days, part) => return Some((Element::DayPart(self.counted(days)?, part), at + 1)),
            _ => {}
        }
        if let Some((zone, end)) = self.zone(at) {
            return Some((Element::Zone(zone), end));
        }
        if let Some(((day, clock), end)) = self.instant(at) {
            return Some((Element::Instant(day, clock), end));
        }
        match (self.day(at), self.clock(at)) {
            (Some((days, end)), clock) if clock.is_none_or(|(_, other)| self.prefers_day(at, end, other)) => {
                Some((Element::Day(days), end))
            }
            (_, clock) => clock.map(|(clock, end)| (Element::Clock(clock), end)),
        }
    }

    fn prefers_day(&self, at: usize, day_end: usize, clock_end: usize) -> bool {
        if day_end != clock_end {
            return day_end > clock_end;
        }
        match self.before(at) {
            Sense::At => false,
            // "le 05 08", but "the nine thirty"
            Sense::The | Sense::On if self.lexemes[at].token.is_figure() => self.sought != Kind::Time,
            _ => self.sought == Kind::Date || matches!(self.next(day_end), Sense::At | Sense::Around),
        }
    }

    /// The places where a phrase that has reached `at` may go on: there, and after each small word.
    pub fn past_links(&self, at: usize) -> impl Iterator<Item = usize> {
        let is_link = |at: usize| {
            matches!(
                self.sense(at),
                Sense::At
                    | Sense::Around
                    | Sense::The
                    | Sense::Of
                    | Sense::On
                    | Sense::In
                    | Sense::A
                    | Sense::After
                    | Sense::Before
            )
        };
        (at..=at + MOST_LINKS).take_while(move |&next| self.is_near(next) && (next == at || is_link(next - 1)))
    }

    fn words(&self, range: Range<usize>) -> Vec<Span> {
        Span::by_turn(self.lexemes[range].iter().map(Lexeme::span))
    }

    fn today(&self) -> Date {
        self.setting.now.date()
    }

    pub fn sense(&self, at: usize) -> Sense {
        self.lexemes.get(at).map_or(Sense::Other, |lexeme| lexeme.sense)
    }

    fn gap(&self, at: usize) -> Gap {
        self.lexemes.get(at).map_or(Gap::NewSubject, |lexeme| lexeme.token.gap)
    }

    fn is_near(&self, at: usize) -> bool {
        !matches!(self.gap(at), Gap::Stop | Gap::NewSubject)
    }

    /// The sense at `at`, if it goes on from the lexeme before in the same breath.
    fn next(&self, at: usize) -> Sense {
        if self.gap(at).is_break() { Sense::Other } else { self.sense(at) }
    }

    /// The sense at `at`, if at most a pause or a nudge from the agent comes before it.
    fn near(&self, at: usize) -> Sense {
        if self.is_near(at) { self.sense(at) } else { Sense::Other }
    }

    /// The sense that leads up to `at`.
    fn before(&self, at: usize) -> Sense {
        if at > 0 && self.is_near(at) { self.sense(at - 1) } else { Sense::Other }
    }

    /// The index after `sense`, if that comes next, and else `at`.
    fn skip(&self, at: usize, sense: Sense) -> usize {
        at + usize::from(self.next(at) == sense)
    }

    fn numeral(&self, at: usize) -> Option<Numeral> {
        if let Sense::Number(numeral) = self.sense(at) { Some(numeral) } else { None }
    }

    fn number_before(&self, at: usize) -> Option<Numeral> {
        if let Sense::Number(numeral) = self.before(at) { Some(numeral) } else { None }
    }

    /// A cardinal of one or two digits.
    fn small(&self, at: usize, range: RangeInclusive<i8>) -> Option<i8> {
        self.numeral(at).filter(|numeral| !numeral.is_ordinal)?.within(range)
    }

    /// Whether the number at `at` is the direct answer to a question on `topic`.
    fn answers(&self, at: usize, topic: Topic) -> bool {
        let opens_clause = self.gap(at).is_break() || matches!(self.before(at), Sense::On | Sense::Aside);
        self.lexemes[at].topic == Some(topic) && opens_clause
    }

    fn is_followed_by_word(&self, end: usize) -> bool {
        !self.gap(end).is_break() && self.sense(end) == Sense::Other
    }

    /// Whether what ends at `end` is no count, no house number and no part of a longer number.
    fn counts_nothing(&self, end: usize) -> bool {
        match self.next(end) {
            Sense::Noun | Sense::Unit(_) | Sense::Hours | Sense::OClock => false,
            Sense::Number(_) => self.is_plainly_time(end),
            _ => {
                !(self.is_followed_by_word(end)
                    && (self.lexemes[end].token.starts_with_capital || self.gap(end) != Gap::Space))
            }
        }
    }

    /// Whether, moreover, no unknown word follows that it might count.
    fn stands_alone(&self, end: usize) -> bool {
        self.counts_nothing(end) && !self.is_followed_by_word(end)
    }
}

/// Adds `element` to `moment`, unless it starts another.
fn add(moment: &mut Moment, element: Element) -> bool {
    let (has_day, has_clock) = (moment.has_day(), moment.clock.is_some());
    match element {
        Element::Day(days) if !has_day => moment.days = days,
        Element::Clock(clock) if !has_clock => moment.clock = Some(clock),
        // In "tonight at 1 am" and "at 7 pm in the evening", both parts are about one time.
        Element::Part(part @ (Part::Am | Part::Pm)) if has_clock => {
            let is_small_hours = part == Part::Am && moment.part == Some(Part::Night);
            moment.part = Some(if is_small_hours { Part::Night } else { part });
        }
        Element::Part(_) if matches!(moment.part, Some(Part::Am | Part::Pm)) => {}
        Element::Part(part) if moment.part.is_none() => moment.part = Some(part),
        Element::Zone(zone) if has_clock && moment.zone.is_none() => moment.zone = Some(zone),
        Element::DayPart(day, part) if !has_day => (moment.days, moment.part) = (vec![day], moment.part.or(Some(part))),
        Element::Instant(day, clock) if !has_day && !has_clock => {
            (moment.days, moment.clock) = (vec![day], Some(clock));
        }
        _ => return false,
    }
    true
}
