//! A reading as it is written: a name, and perhaps arguments in brackets.

use std::str::FromStr;
use std::sync::LazyLock;

use regex::Regex;

use super::{Money, Pattern, Reading, list};
use crate::template::{READINGS, reading_name};
use crate::{Message, Result, json};

/// Its key, if it has one, and its value.
type Argument = (Option<String>, String);

impl FromStr for Reading {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let (text, name) = (text.trim(), reading_name(text));
        let Some(sample) = READINGS.into_iter().find(|sample| reading_name(sample) == name) else {
            return Err(Message::UnknownReading { name: name.into(), known: READINGS.map(reading_name).join(", ") });
        };
        let reading = arguments(text[name.len()..].trim_start()).and_then(|arguments| build(name, arguments));
        reading.ok_or_else(|| Message::InvalidReading { text: text.into(), sample: sample.into() })
    }
}

fn build(name: &str, arguments: Vec<Argument>) -> Option<Reading> {
    if name == "words" {
        let words: Vec<_> = arguments.into_iter().map(|(key, said)| Some((key?, said))).collect::<Option<_>>()?;
        return (!words.is_empty()).then_some(Reading::Words(words));
    }
    let values: Vec<_> =
        arguments.iter().map(|(key, it)| key.is_none().then_some(it.as_str())).collect::<Option<_>>()?;
    Some(match (name, &values[..]) {
        ("date", []) => Reading::Date,
        ("time", []) => Reading::Time,
        ("dateTime", []) => Reading::DateTime,
        ("money" | "cents", [code]) => Reading::Money(Money::new(code, name == "cents")?),
        ("round", []) => Reading::Round(0),
        ("round", [decimals]) => Reading::Round(decimals.parse().ok()?),
        ("digits" | "spell", []) => Reading::Spell,
        ("pairs", []) => Reading::Pairs,
        ("phone", []) => Reading::Phone,
        ("count", &[none, one, several]) => Reading::Count([none, one, several].map(Into::into)),
        ("list", []) => Reading::List(Pattern::new("{}")?, list::MOST_ITEMS),
        ("list", [pattern]) => Reading::List(Pattern::new(pattern)?, list::MOST_ITEMS),
        ("list", [pattern, most]) => Reading::List(Pattern::new(pattern)?, most.parse().ok().filter(|it| *it > 0)?),
        ("plain", []) => Reading::Plain,
        _ => return None,
    })
}

fn arguments(bracketed: &str) -> Option<Vec<Argument>> {
    static ARGUMENT: LazyLock<Regex> = LazyLock::new(|| {
        let value = r#"("(?:[^"\\]|\\.)*"|[\w.-]+)"#;
        Regex::new(&format!(r"^\s*(?:{value}\s*=\s*)?{value}\s*(?:,\s*|$)")).expect("a valid pattern")
    });
    let unquoted = |text: &str| if text.starts_with('"') { json::parse(text).ok() } else { Some(text.to_owned()) };
    let mut rest = if bracketed.is_empty() { "" } else { bracketed.strip_prefix('(')?.strip_suffix(')')?.trim() };
    let mut all = Vec::new();
    while !rest.is_empty() {
        let found = ARGUMENT.captures(rest)?;
        all.push((found.get(1).and_then(|key| unquoted(key.as_str())), unquoted(&found[2])?));
        rest = &rest[found[0].len()..];
    }
    Some(all)
}
