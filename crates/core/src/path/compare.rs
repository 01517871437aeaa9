//! The comparisons of a filter. Numbers are compared by their digits, since a float confuses neighbouring ids.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::sync::LazyLock;

use jsonpath_rust::parser::model::Literal;
use regex::{Captures, Regex};
use serde_json::Value;

/// A noncharacter, which Unicode keeps for a program's own use.
const NUMBER_MARK: char = '\u{fdd0}';
/// A float holds this many digits exactly.
const SAFE_DIGITS: usize = 15;

/// The parser holds a number in 64 bits, so a long one that is compared goes through it as a marked text.
pub(super) fn mark_long_numbers(path: &str) -> Cow<'_, str> {
    static QUOTED_OR_NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        let pattern =
            r#"'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|(-?(?-u:\b)(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?)"#;
        Regex::new(pattern).expect("a valid pattern")
    });
    if !path.contains('?') {
        return path.into();
    }
    QUOTED_OR_NUMBER.replace_all(path, |found: &Captures<'_>| {
        let is_compared = |number: &regex::Match<'_>| {
            let (before, after) = (path[..number.start()].trim_end(), path[number.end()..].trim_start());
            before.ends_with(['=', '<', '>'])
                || before.ends_with(['?', '(', '&', '|']) && after.starts_with(['=', '!', '<', '>'])
        };
        let long = found.get(1).filter(|number| number.len() > SAFE_DIGITS).filter(is_compared);
        long.map_or_else(|| found[0].to_owned(), |number| format!("'{NUMBER_MARK}{}'", number.as_str()))
    })
}

pub(super) fn literal(literal: &Literal) -> Value {
    match literal {
        Literal::Int(number) => (*number).into(),
        Literal::Float(number) => (*number).into(),
        Literal::String(text) => {
            let number = text.strip_prefix(NUMBER_MARK).and_then(|digits| digits.parse().ok());
            number.map_or_else(|| text.as_str().into(), Value::Number)
        }
        Literal::Bool(truth) => (*truth).into(),
        Literal::Null => Value::Null,
    }
}

/// None when they differ and have no order.
pub(super) fn order(left: &Value, right: &Value) -> Option<Ordering> {
    let same = |left, right| order(left, right) == Some(Ordering::Equal);
    let is_equal = match (left, right) {
        (Value::Number(left), Value::Number(right)) => return Some(order_numbers(left.as_str(), right.as_str())),
        (Value::String(left), Value::String(right)) => return Some(left.cmp(right)),
        (Value::Array(left), Value::Array(right)) => {
            left.len() == right.len() && left.iter().zip(right).all(|(left, right)| same(left, right))
        }
        (Value::Object(left), Value::Object(right)) => {
            left.len() == right.len()
                && left.iter().all(|(key, left)| right.get(key).is_some_and(|right| same(left, right)))
        }
        _ => left == right,
    };
    is_equal.then_some(Ordering::Equal)
}

pub(crate) fn order_numbers(left: &str, right: &str) -> Ordering {
    match (size(left), left.starts_with('-'), size(right), right.starts_with('-')) {
        (None, _, None, _) => Ordering::Equal,
        (left, false, right, false) => left.cmp(&right),
        (left, true, right, true) => right.cmp(&left),
        (_, true, _, false) => Ordering::Less,
        (_, false, _, true) => Ordering::Greater,
    }
}

/// The power of ten of the first significant digit, then those digits. None for zero.
fn size(number: &str) -> Option<(i64, String)> {
    let (digits, exponent) =
        number.trim_start_matches('-').split_once(['e', 'E']).unwrap_or((number.trim_start_matches('-'), "0"));
    let exponent = exponent.parse().unwrap_or(if exponent.starts_with('-') { i64::MIN } else { i64::MAX });
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let digits = [whole, fraction].concat();
    let shift = i64::try_from(whole.len()).ok()? - i64::try_from(digits.find(|digit| digit != '0')?).ok()?;
    Some((shift.saturating_add(exponent), digits.trim_matches('0').into()))
}
