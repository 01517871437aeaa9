//! Arguments as models send them, held against what each place of the schema says.

use std::sync::LazyLock;

use jiff::civil::Date;
use regex::Regex;
use serde_json::Value;

use crate::{Message, json};

/// References can loop, so no more subschemas than this are read for one value.
const MOST_BRANCHES: usize = 64;
const TIME: &str =
    r"(?:[01][0-9]|2[0-3]):[0-5][0-9](?::(?:[0-5][0-9]|60)(?:\.[0-9]+)?)?(?:[Zz]|[+-][0-2][0-9]:[0-5][0-9])?";

/// The subschemas that may apply to one value.
struct Place<'a> {
    root: &'a Value,
    branches: Vec<&'a Value>,
}

impl<'a> Place<'a> {
    fn new(root: &'a Value, schemas: impl IntoIterator<Item = &'a Value>) -> Self {
        let (mut branches, mut next): (Vec<_>, _) = (schemas.into_iter().collect(), 0);
        while let Some(schema) = branches.get(next).copied().filter(|_| next < MOST_BRANCHES) {
            let target = schema["$ref"].as_str().and_then(|pointer| root.pointer(pointer.strip_prefix('#')?));
            let inner = ["anyOf", "oneOf", "allOf"].into_iter().flat_map(|key| json::children(&schema[key]));
            branches.extend(target.into_iter().chain(inner));
            next += 1;
        }
        branches.truncate(MOST_BRANCHES);
        Self { root, branches }
    }

    fn field(&self, key: &str) -> Self {
        Self::new(self.root, self.branches.iter().filter_map(|schema| schema["properties"].get(key)))
    }

    fn item(&self) -> Self {
        Self::new(self.root, self.branches.iter().filter_map(|schema| schema.get("items")))
    }

    fn lists(schema: &Value, keyword: &str, wanted: &str) -> bool {
        schema[keyword] == wanted || json::children(&schema[keyword]).any(|it| it == wanted)
    }

    fn says(&self, keyword: &str, wanted: &str) -> bool {
        self.branches.iter().any(|schema| Self::lists(schema, keyword, wanted))
    }

    fn refuses_null(&self) -> bool {
        let has = |keyword| self.branches.iter().any(|schema| schema.get(keyword).is_some());
        let is_a_choice = self.branches.iter().any(|schema| json::children(&schema["enum"]).any(Value::is_null));
        if has("type") { !self.says("type", "null") } else { has("enum") && !is_a_choice }
    }

    fn tidy(&self, value: &mut Value) {
        match value {
            Value::Object(fields) => {
                fields
                    .retain(|key, it| !(it.is_null() && self.field(key).refuses_null() && !self.says("required", key)));
                fields.iter_mut().for_each(|(key, field)| self.field(key).tidy(field));
            }
            Value::Array(items) => {
                let place = self.item();
                for item in items {
                    place.tidy(item);
                }
            }
            Value::Number(number) if self.says("type", "integer") && !self.says("type", "number") => {
                if let Some(whole) = whole_part(number.as_str()).and_then(|digits| digits.parse().ok()) {
                    *number = whole;
                }
            }
            _ => {}
        }
    }

    fn broken_formats(&self, name: &str, value: &Value, faults: &mut Vec<Message>) {
        let inside =
            |step: &dyn std::fmt::Display| if name.is_empty() { step.to_string() } else { format!("{name}.{step}") };
        match value {
            Value::Object(fields) => {
                fields.iter().for_each(|(key, field)| self.field(key).broken_formats(&inside(key), field, faults));
            }
            Value::Array(items) => {
                let place = self.item();
                items.iter().enumerate().for_each(|(at, item)| place.broken_formats(&inside(&at), item, faults));
            }
            Value::String(text) => {
                let formats = || self.branches.iter().filter_map(|schema| schema["format"].as_str());
                let samples: Option<Vec<_>> = formats().map(|format| sample_unless_met(format, text)).collect();
                if let Some(sample) = samples.and_then(|samples| samples.first().copied()) {
                    faults.push(Message::BrokenFormat { name: name.into(), sample: sample.into() });
                }
            }
            _ => {}
        }
    }
}

/// Whether [`tidy`] could change anything.
pub fn may_be_untidy(value: &Value) -> bool {
    value.is_null()
        || value.as_number().and_then(|it| whole_part(it.as_str())).is_some()
        || json::children(value).any(may_be_untidy)
}

pub fn tidy(schema: &Value, arguments: &mut Value) {
    Place::new(schema, [schema]).tidy(arguments);
}

pub fn broken_formats(schema: &Value, arguments: &Value) -> Vec<Message> {
    let mut faults = Vec::new();
    Place::new(schema, [schema]).broken_formats("", arguments, &mut faults);
    faults
}

/// `12` for `12.0`.
fn whole_part(number: &str) -> Option<&str> {
    number.split_once('.').filter(|(_, decimals)| decimals.bytes().all(|digit| digit == b'0')).map(|(whole, _)| whole)
}

fn sample_unless_met(format: &str, text: &str) -> Option<&'static str> {
    static CLOCK: LazyLock<Regex> = LazyLock::new(|| Regex::new(&format!("^{TIME}$")).expect("a valid pattern"));
    static EMAIL: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^[^\s@]+@[^\s@.]+(?:\.[^\s@.]+)+$").expect("a valid pattern"));
    let is_date = |text: &str| text.parse::<Date>().is_ok_and(|date| date.to_string() == text);
    let is_moment = || text.split_once(['T', 't']).is_some_and(|(date, time)| is_date(date) && CLOCK.is_match(time));
    match format {
        "date" if !is_date(text) => Some("1984-03-12"),
        "time" if !CLOCK.is_match(text) => Some("14:30"),
        "date-time" if !is_moment() => Some("1984-03-12T14:30:00"),
        "email" if !EMAIL.is_match(text) => Some("name@example.com"),
        _ => None,
    }
}
