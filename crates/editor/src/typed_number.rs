//! A number as people type it, with a decimal point or a decimal comma.

use std::str::FromStr;

use toolbooth_core::{Message, Result};

/// Refuses `12,500`, which is 12500 in English and 12.5 in French. Many use one language's interface and the other's
/// habits, so the interface cannot settle it.
pub fn read<T: FromStr>(text: &str) -> Result<T> {
    let text = text.trim();
    if let Some((before, after)) = text.split_once(',')
        && is_first_group(before.trim_start_matches('-'))
        && after.len() == 3
        && is_digits(after)
    {
        let decimal = format!("{before}.{after}").trim_end_matches('0').trim_end_matches('.').into();
        return Err(Message::AmbiguousNumber { text: text.into(), whole: [before, after].concat(), decimal });
    }
    text.replacen(',', ".", 1).parse().map_err(|_| Message::NotANumber)
}

/// None for a text that is no number at all.
pub fn read_if_any(text: &str) -> Result<Option<serde_json::Number>> {
    match read(text) {
        Err(Message::NotANumber) => Ok(None),
        number => number.map(Some),
    }
}

fn is_first_group(digits: &str) -> bool {
    (1..=3).contains(&digits.len()) && is_digits(digits) && !digits.starts_with('0')
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
