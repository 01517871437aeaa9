//! An invented value of the same shape as a real one.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use sha2::{Digest, Sha256};

use super::PersonalKind;
use super::kinds::is_email;
use crate::hiding::bare;
use crate::json;
use crate::secret::STAND_IN_PREFIX;

/// The others give the country and the kind of line, in whichever way the number is written.
const OWN_DIGITS_OF_A_PHONE: usize = 7;
/// In `V-312` or `pat_9931`, what comes first tells the kind of code.
static CODE_PREFIX: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[A-Za-z]{1,4}[-_]?([0-9]{3}.*)$|^[a-z]{2,8}_([0-9A-Za-z]{8,})$").expect("a valid pattern")
});
static WORD: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[\p{L}\p{N}]+").expect("a valid pattern"));
static YEAR_FIRST: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"^(?<year>(?:19|20)[0-9]{2})(?<a>[-/.]?)(?<month>[01][0-9])(?<b>[-/.]?)(?<day>[0-3][0-9])(?<rest>[T ].*)?$",
    )
    .expect("a valid pattern")
});
static YEAR_LAST: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?<day>[0-3]?[0-9])(?<a>[-/. ])(?<month>[0-3]?[0-9]|\p{L}+)(?<b>[-/. ])(?<year>(?:19|20)[0-9]{2})$")
        .expect("a valid pattern")
});

/// The same value always gets the same stand-in from the same seed. Without its salt, a short value could be found
/// again by trying them all.
#[derive(Clone, Copy)]
pub(super) struct Seed<'a> {
    pub salt: &'a str,
    pub attempt: u32,
}

/// As many numbers as a value takes.
struct Dice {
    sum: [u8; 32],
    used: usize,
}

impl Seed<'_> {
    pub fn stand_in(self, kind: PersonalKind, value: &str) -> String {
        match kind {
            PersonalKind::Secret => {
                self.dice(value).sum[..4].iter().fold(STAND_IN_PREFIX.into(), |text, byte| format!("{text}{byte:02x}"))
            }
            PersonalKind::Phone => self.phone(value),
            _ if is_email(value) => format!("{}@example.com", self.words(value.split('@').next().unwrap_or_default())),
            _ if let Some(date) = self.date(value) => date,
            _ if let Some(own) = CODE_PREFIX.captures(value).and_then(|code| code.get(1).or(code.get(2))) => {
                format!("{}{}", &value[..own.start()], self.words(own.as_str()))
            }
            _ => self.words(value),
        }
    }

    /// Word by word, so that a first name is the same alone and in a full name.
    pub fn words(self, text: &str) -> String {
        let word = |found: &Captures<'_>| {
            let (word, mut dice) = (&found[0], self.dice(&bare(&found[0])));
            let is_hex = word.contains(char::is_numeric) && word.bytes().all(|byte| byte.is_ascii_hexdigit());
            word.char_indices().map(|(at, c)| dice.other(c, at == 0, is_hex)).collect::<String>()
        };
        WORD.replace_all(text, word).into_owned()
    }

    fn phone(self, number: &str) -> String {
        let digits: Vec<_> = number.match_indices(|c: char| c.is_ascii_digit()).collect();
        let own = &digits[digits.len().saturating_sub(OWN_DIGITS_OF_A_PHONE)..];
        let mut dice = self.dice(&own.iter().map(|(_, digit)| *digit).collect::<String>());
        let (kept, rest) = number.split_at(own.first().map_or(0, |(at, _)| *at));
        let rest = rest.chars().map(|c| if c.is_ascii_digit() { dice.pick("23456789", c) } else { c });
        kept.chars().chain(rest).collect()
    }

    /// Some years earlier, with a day that could be a month, so that it is a date in either order.
    fn date(self, text: &str) -> Option<String> {
        let found = YEAR_FIRST.captures(text).or_else(|| YEAR_LAST.captures(text))?;
        let number = |name: &str| found[name].parse::<usize>().ok();
        let (year, month, day) = (number("year")?, number("month"), number("day")?);
        let mut dice = self.dice(&json::compact(&(year, month.min(Some(day)), month.max(Some(day)))));
        let mut parts = [("year", year - 1 - dice.below(3)), ("month", 1 + dice.below(9)), ("day", 1 + dice.below(9))]
            .map(|(name, new)| (found.name(name).expect("each pattern has it"), new));
        parts.sort_by_key(|(old, _)| std::cmp::Reverse(old.start()));
        let mut date = text.to_owned();
        for (old, new) in parts.into_iter().filter(|(old, _)| old.as_str().starts_with(char::is_numeric)) {
            date.replace_range(old.range(), &format!("{new:0width$}", width = old.len()));
        }
        Some(date)
    }

    fn dice(self, text: &str) -> Dice {
        Dice { sum: Sha256::digest(json::compact(&(self.salt, self.attempt, text))).into(), used: 0 }
    }
}

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        if self.used == self.sum.len() {
            (self.sum, self.used) = (Sha256::digest(self.sum).into(), 0);
        }
        self.used += 1;
        usize::from(self.sum[self.used - 1]) % count
    }

    fn pick(&mut self, among: &str, not: char) -> char {
        let others: Vec<_> = among.chars().filter(|other| *other != not).collect();
        others[self.below(others.len())]
    }

    /// A number keeps its length, and a word can still be said.
    fn other(&mut self, c: char, is_first: bool, is_hex: bool) -> char {
        let plain =
            deunicode::deunicode_char(c).and_then(|ascii| ascii.chars().next()).unwrap_or(c).to_ascii_lowercase();
        let among = match plain {
            '0' if is_first => return c,
            '0'..='9' if is_first => "123456789",
            '0'..='9' => "0123456789",
            _ if is_hex => "abcdef",
            'a' | 'e' | 'i' | 'o' | 'u' | 'y' => "aeio",
            _ => "bdflmnrstv",
        };
        let other = self.pick(among, plain);
        if c.is_uppercase() { other.to_ascii_uppercase() } else { other }
    }
}
