//! Codes and phone numbers, in groups that a voice pauses between.

use phonenumber::{Mode, country};

/// They only group what is written.
fn is_separator(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '-' | '/' | '(' | ')')
}

fn paused(groups: impl Iterator<Item = String>) -> Option<String> {
    Some(groups.collect::<Vec<_>>().join(", ")).filter(|text| !text.is_empty())
}

pub(super) fn spelt(text: &str) -> Option<String> {
    paused(text.chars().filter(|sign| !is_separator(*sign)).map(|sign| sign.to_uppercase().collect()))
}

pub(super) fn in_pairs(text: &str) -> Option<String> {
    let digits: Vec<_> = text.chars().filter(|sign| !is_separator(*sign) && *sign != '.').collect();
    paused(digits.chunks(2).map(String::from_iter)).filter(|_| digits.iter().all(char::is_ascii_digit))
}

/// One of another country keeps its prefix.
pub(super) fn phone(text: &str, region: Option<country::Id>) -> Option<String> {
    let number = phonenumber::parse(region, text).ok().filter(phonenumber::is_valid)?;
    let is_local = region.is_some() && number.country().id() == region;
    let written = number.format().mode(if is_local { Mode::National } else { Mode::International }).to_string();
    paused(written.split(is_separator).filter(|group| !group.is_empty()).map(Into::into))
}
