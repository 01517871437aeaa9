//! Finds values in a text, as whole words or numbers.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::AhoCorasick;
use regex::Regex;

/// From this many digits on, a value is also found with spaces, dots or dashes among them.
const FEWEST_GROUPED_DIGITS: usize = 6;
/// Nobody groups a longer value. An IBAN has 34 characters at most.
const LONGEST_GROUPED: usize = 40;
/// The start of a long value is enough to find it.
const LONGEST_NEEDLE: usize = 256;
/// Looking for each of this many is quicker than building an automaton.
const FEW: usize = 8;

#[derive(Debug)]
pub(super) struct Needles {
    /// None for a few values, which most calls have.
    starts: Option<AhoCorasick>,
    values: Vec<String>,
    /// The index of a value, by its letters and digits.
    grouped: HashMap<String, usize>,
    grouped_lengths: HashSet<usize>,
}

impl Needles {
    pub fn new<'a>(values: impl Iterator<Item = &'a String>) -> Self {
        let values: Vec<_> = values.map(|value| plus_as_space(value)).collect();
        let starts = values.iter().map(|value| start_of(value));
        let starts = (values.len() > FEW).then(|| AhoCorasick::new(starts).expect("each needle is short"));
        let grouped = values.iter().enumerate().filter_map(|(index, value)| Some((ungrouped(value)?, index)));
        let grouped: HashMap<_, _> = grouped.collect();
        Self { starts, grouped_lengths: grouped.keys().map(String::len).collect(), grouped, values }
    }

    /// Where each value stands, with its index.
    pub fn find(&self, text: &str) -> Vec<(Range<usize>, usize)> {
        if self.values.is_empty() {
            return Vec::new();
        }
        let text = if text.contains('+') { &plus_as_space(text) } else { text };
        let mut found: Vec<(Range<usize>, usize)> = Vec::new();
        for (start, index) in self.starts_in(text) {
            let value = &self.values[index];
            if found.last().is_some_and(|(last, _)| last.start <= start.start && start.end <= last.end) {
                continue;
            }
            let whole = start.start..start.start + value.len();
            // The start of a long value gives it away, even where the rest was cut.
            let is_cut = text.get(whole.clone()) != Some(value);
            if is_cut || stands_alone(text, &whole) {
                found.push((if is_cut { start } else { whole }, index));
            }
        }
        if !self.grouped.is_empty() && text.contains(|c: char| c.is_ascii_digit()) {
            self.find_grouped(text, &mut found);
        }
        found
    }

    /// They may overlap. By their ends, and the longest first.
    fn starts_in(&self, text: &str) -> Vec<(Range<usize>, usize)> {
        if let Some(starts) = &self.starts {
            return starts.find_overlapping_iter(text).map(|it| (it.range(), it.pattern().as_usize())).collect();
        }
        let mut all = Vec::new();
        for (index, start) in
            self.values.iter().map(|value| start_of(value)).enumerate().filter(|it| text.contains(it.1))
        {
            let mut from = 0;
            while let Some(at) = text.get(from..).and_then(|rest| rest.find(start)).map(|at| from + at) {
                all.push((at..at + start.len(), index));
                from = at + start.chars().next().map_or(1, char::len_utf8);
            }
        }
        all.sort_by_key(|(range, _)| (range.end, range.start));
        all
    }

    fn find_grouped(&self, text: &str, found: &mut Vec<(Range<usize>, usize)>) {
        static GROUP: LazyLock<Regex> = LazyLock::new(|| Regex::new("[0-9A-Za-z]+").expect("a valid pattern"));
        let groups: Vec<_> = GROUP.find_iter(text).collect();
        let mut joined = String::new();
        for (at, first) in groups.iter().enumerate() {
            joined.clear();
            let mut end = first.start();
            for group in &groups[at..] {
                let gap = &text[end..group.start()];
                if joined.len() + group.len() > LONGEST_GROUPED || gap.chars().count() > 3 || !gap.chars().all(is_gap) {
                    break;
                }
                joined.push_str(group.as_str());
                end = group.end();
                let value = self.grouped_lengths.contains(&joined.len()).then(|| self.grouped.get(&joined)).flatten();
                let range = first.start()..end;
                found.extend(value.filter(|_| stands_alone(text, &range)).map(|index| (range, *index)));
            }
        }
    }
}

fn start_of(value: &str) -> &str {
    &value[..value.floor_char_boundary(LONGEST_NEEDLE)]
}

/// A form writes a space as `+`. Both take one byte, so no position moves.
fn plus_as_space(text: &str) -> String {
    text.replace('+', " ")
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, '.' | '-' | '‑' | '–' | '(' | ')')
}

fn ungrouped(value: &str) -> Option<String> {
    let joined: String = value.chars().filter(|c| !is_gap(*c)).take(LONGEST_GROUPED + 1).collect();
    let is_code = joined.len() <= LONGEST_GROUPED && joined.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (is_code && joined.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_GROUPED_DIGITS).then_some(joined)
}

/// Scripts that are written without spaces have no edges to their words.
fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() && !matches!(c, '\u{0e00}'..='\u{0eff}' | '\u{2e80}'..='\u{d7ff}')
}

/// Whether it is no part of a longer word or number.
fn stands_alone(text: &str, range: &Range<usize>) -> bool {
    let (before, found, after) = (&text[..range.start], &text[range.clone()], &text[range.end..]);
    let is_digit = |c: char| c.is_ascii_digit();
    let is_fraction = found.starts_with(is_digit) && before.strip_suffix('.').is_some_and(|it| it.ends_with(is_digit));
    // `4817.00` is still 4817.
    let fraction = after.strip_prefix('.').unwrap_or_default().trim_start_matches('0');
    let has_fraction = found.ends_with(is_digit) && fraction.starts_with(is_digit);
    let continues_word = found.starts_with(is_in_word) && before.ends_with(is_in_word);
    let is_before_time = found.ends_with(is_digit) && after.starts_with('T') && after.get(3..4) == Some(":");
    let starts_word = found.ends_with(is_in_word) && after.starts_with(is_in_word) && !is_before_time;
    !(continues_word || starts_word || is_fraction || has_fraction)
}
