//! Numbers that are written in digits.

use std::ops::Range;

/// Reads the digits, dots and commas that `text` starts with: one number if they make one, else each group apart.
pub fn read(text: &str, thousands_mark: char) -> Vec<(Range<usize>, String)> {
    let bytes = text.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let end = (0..=bytes.len())
        .find(|&at| !(is_digit(at) || matches!(bytes.get(at), Some(b'.' | b',')) && is_digit(at + 1)))
        .unwrap_or(bytes.len());
    let written = &text[..end];
    if let Some(number) = as_one_number(written, thousands_mark) {
        return vec![(0..end, number)];
    }
    let mut start = 0;
    let groups = written.split(['.', ',']).map(|group| {
        let bytes = start..start + group.len();
        start = bytes.end + 1;
        (bytes, group.to_owned())
    });
    groups.filter(|(bytes, _)| !bytes.is_empty()).collect()
}

fn as_one_number(written: &str, thousands_mark: char) -> Option<String> {
    let Some(last) = written.rfind(['.', ',']) else { return Some(written.to_owned()) };
    let mark = char::from(written.as_bytes()[last]);
    let (whole, fraction) = (&written[..last], &written[last + 1..]);
    if whole.contains(mark) {
        return ungrouped(written, mark);
    }
    if mark == thousands_mark
        && let Some(number) = ungrouped(written, mark)
    {
        return Some(number);
    }
    let other = if mark == '.' { ',' } else { '.' };
    let whole = match whole {
        "" => "0".to_owned(),
        _ if whole.contains(other) => ungrouped(whole, other)?,
        _ => whole.to_owned(),
    };
    Some(format!("{whole}.{fraction}"))
}

/// The digits of `written`, if `mark` cuts it into thousands.
fn ungrouped(written: &str, mark: char) -> Option<String> {
    let (head, tail) = written.split_once(mark)?;
    let digits = written.replace(mark, "");
    let in_threes = (1..=3).contains(&head.len()) && tail.split(mark).all(|group| group.len() == 3);
    (in_threes && !head.starts_with('0') && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}

/// `number` times ten to the power of `places`, in its shortest form.
pub fn shifted(number: &str, places: i32) -> String {
    let places = places as isize;
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let padding = "0".repeat(places.unsigned_abs());
    let digits = format!("{padding}{whole}{fraction}{padding}");
    let (whole, fraction) = digits.split_at((padding.len() + whole.len()).saturating_add_signed(places));
    match (whole.trim_start_matches('0'), fraction.trim_end_matches('0')) {
        ("", "") => "0".to_owned(),
        ("", fraction) => format!("0.{fraction}"),
        (whole, "") => whole.to_owned(),
        (whole, fraction) => format!("{whole}.{fraction}"),
    }
}
