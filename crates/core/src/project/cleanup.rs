//! The clean-ups that make a value read well aloud.

use std::sync::LazyLock;

use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_decimal::options::DecimalFormatterOptions;
use icu_locale_core::locale;
use regex::Regex;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::Language;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "camelCase")]
pub enum Cleanup {
    Lowercase,
    TitleCase,
    SentenceCase,
    Trim,
    RemoveSpaces,
    DigitsOnly,
    NumberFr,
    NumberEn,
    NumberEs,
}

impl Cleanup {
    /// Whether it puts separators among digits, which suits a voice and no API.
    pub fn groups_digits(self) -> bool {
        matches!(self, Self::NumberFr | Self::NumberEn | Self::NumberEs)
    }

    /// None when the value does not suit the clean-up.
    pub fn apply(self, value: &Value) -> Option<String> {
        let text = match value {
            Value::String(text) => text,
            Value::Number(number) => number.as_str(),
            _ => return None,
        };
        match self {
            Self::Lowercase => Some(text.to_lowercase()),
            Self::TitleCase => Some(title_case(text)),
            Self::SentenceCase => Some(sentence_case(text)),
            Self::Trim => Some(text.trim_matches(is_space).to_owned()),
            Self::RemoveSpaces => Some(text.replace(is_space, "")),
            Self::DigitsOnly => Some(text.replace(|c: char| !c.is_ascii_digit(), "")).filter(|left| !left.is_empty()),
            Self::NumberFr => number(value, Language::Fr),
            Self::NumberEn => number(value, Language::En),
            Self::NumberEs => number(value, Language::Es),
        }
    }
}

/// Unicode does not count the zero-width ones as white space.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

fn title_case(text: &str) -> String {
    let is_apostrophe = |c: char| matches!(c, '\'' | '’');
    let lower = text.to_lowercase();
    let words = lower.split_inclusive(|c: char| is_space(c) || matches!(c, '-' | '–' | '/' | '.'));
    words
        .map(|word| match word.split_inclusive(is_apostrophe).collect::<Vec<_>>()[..] {
            // "O'Brien" and "L'Hôtel", but "John's" and "I'll".
            [elided, name] if elided.chars().count() == 2 && name.matches(char::is_alphabetic).count() > 2 => {
                capitalise(elided) + &capitalise(name)
            }
            _ => capitalise(word),
        })
        .collect()
}

fn sentence_case(text: &str) -> String {
    static SENTENCE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?s).*?(?:[.!?…]\s+|\n|$)").expect("a valid pattern"));
    SENTENCE.find_iter(&text.to_lowercase()).map(|sentence| capitalise(sentence.as_str())).collect()
}

/// Raises the first letter, past any opening quote or bracket.
fn capitalise(text: &str) -> String {
    let (opening, rest) = text.split_at(text.find(char::is_alphanumeric).unwrap_or(0));
    let mut rest = rest.chars();
    opening.chars().chain(rest.next().into_iter().flat_map(char::to_uppercase)).chain(rest).collect()
}

thread_local! {
    /// Making one costs more than using it, and a list uses one for each item.
    static FORMATTERS: [Option<DecimalFormatter>; 3] = [locale!("en"), locale!("fr"), locale!("es")]
        .map(|locale| DecimalFormatter::try_new(locale.into(), DecimalFormatterOptions::default()).ok());
}

fn number(value: &Value, language: Language) -> Option<String> {
    let digits = match value {
        Value::Number(number) => number.as_str(),
        _ => value.as_str().map(str::trim).filter(|text| is_amount(text))?,
    };
    // ICU does not read the plus sign of an exponent.
    let decimal: Decimal = digits.replace('+', "").parse().ok()?;
    let grouped = FORMATTERS.with(|all| Some(language.pick(all.each_ref()).as_ref()?.format_to_string(&decimal)))?;
    // Voices read each group apart when the separator is ICU's narrow no-break space.
    Some(grouped.replace('\u{202f}', " "))
}

/// A leading zero or plus sign belongs to a phone number or a code.
fn is_amount(text: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
    is_digits(whole) && is_digits(fraction) && (whole == "0" || !whole.starts_with('0'))
}
