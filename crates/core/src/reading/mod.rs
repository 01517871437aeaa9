//! How a value is read aloud, as in `{{visit | dateTime}}`.

mod amount;
mod calendar;
mod code;
mod list;
mod markup;
mod sentence;
mod syntax;

use jiff::Timestamp;
use serde_json::Value;

pub use list::Items;
pub use sentence::{Sentence, blank, part, without_readings};

use crate::json;
use crate::project::CallSettings;
use amount::Money;
use list::Pattern;

#[derive(Debug, Clone)]
pub enum Reading {
    Date,
    Time,
    DateTime,
    Money(Money),
    /// To that many decimals.
    Round(u8),
    /// Sign by sign.
    Spell,
    Pairs,
    Phone,
    /// The texts for none, one and several, in which `#` is the number.
    Count([String; 3]),
    /// What is said of each item, and of how many at most.
    List(Pattern, usize),
    /// What is said for each value.
    Words(Vec<(String, String)>),
    /// Without HTML and Markdown.
    Plain,
}

/// The project's language, region and zone, at a moment of a call.
#[derive(Debug, Clone, Copy)]
pub struct Reader<'a> {
    pub settings: &'a CallSettings,
    pub now: Timestamp,
}

impl Reading {
    /// None when the value does not suit it.
    pub fn of(&self, value: &Value, reader: Reader<'_>) -> Option<String> {
        if let Value::Array(items) = value {
            return self.of_items(&Items::new(items.len(), items.iter()), reader);
        }
        let (language, text) = (reader.settings.language, json::text(value));
        let text = Some(text.trim()).filter(|_| !value.is_object())?;
        match self {
            Self::Date => calendar::date(text, reader),
            Self::Time => calendar::time(text, reader),
            Self::DateTime => calendar::date_time(text, reader),
            Self::Money(money) => money.read(text, language),
            Self::Round(decimals) => amount::rounded(text, *decimals, language),
            Self::Spell => code::spelt(text),
            Self::Pairs => code::in_pairs(text),
            Self::Phone => code::phone(text, reader.settings.region()),
            Self::Count(forms) => amount::counted(text, forms, language),
            Self::List(..) => None,
            Self::Words(all) => {
                let exact = all.iter().find(|(key, _)| key == text);
                exact.or_else(|| all.iter().find(|(key, _)| key.eq_ignore_ascii_case(text))).map(|it| it.1.clone())
            }
            Self::Plain => Some(markup::plain(text)),
        }
    }

    pub fn of_items(&self, items: &Items, reader: Reader<'_>) -> Option<String> {
        match self {
            Self::List(pattern, most) => pattern.read(items, *most, reader),
            Self::Count(_) => self.of(&items.count.into(), reader),
            _ => None,
        }
    }

    /// Whether it speaks of a list as a whole.
    pub fn takes_list(&self) -> bool {
        matches!(self, Self::List(..) | Self::Count(_))
    }
}
