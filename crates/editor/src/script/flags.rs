//! What sounds wrong in a sentence, and the reading that mends it.

use serde::Serialize;
use toolbooth_core::{Message, voice};
use ts_rs::TS;

use super::hearing::{Hearing, SpokenValue, Word};

/// Up to this many digits, a code is easy to note as a number.
const DIGITS_AT_ONCE: usize = 3;

#[derive(Debug, Serialize, TS)]
pub struct ScriptFlag {
    /// What it is dismissed under.
    pub key: String,
    pub message: Message,
    /// The place of its value among the words.
    pub at: usize,
    pub fix: Option<Word>,
}

pub(super) fn of<'a>(words: &'a [Word], hearing: &'a Hearing<'_>) -> impl Iterator<Item = ScriptFlag> {
    words.iter().enumerate().filter_map(move |(at, word)| {
        let value = word.value.as_ref()?;
        let (message, reading) = fault(&word.text, value, words.get(at + 1).map_or("", |next| &next.text), hearing)?;
        let fix = reading.filter(|_| value.reading.is_empty()).and_then(|reading| hearing.read(&value.name, &reading));
        Some(ScriptFlag { key: format!("{}.{}", value.name, message.code()), message, at, fix })
    })
}

fn fault(text: &str, value: &SpokenValue, after: &str, hearing: &Hearing<'_>) -> Option<(Message, Option<String>)> {
    let is_code = voice::names_a_code(&value.name) || hearing.script.toolbox.variables().is_hidden(&value.name);
    let has_long_run = text.split(|c: char| !c.is_ascii_digit()).any(|run| run.len() > DIGITS_AT_ONCE);
    let noun = after.strip_prefix(' ').and_then(|after| after.split(|c: char| !c.is_alphabetic()).next());
    let (trap, list) = (voice::traps(text).next(), || hearing.list_reading(&value.name));
    Some(match (trap, noun) {
        _ if text.trim().is_empty() => (Message::ReadsEmptyValue, None),
        (_, Some(noun)) if text == "1" && noun.len() > 4 && noun.ends_with(['s', 'x']) => {
            (Message::ReadsWrongPlural { text: format!("1 {noun}") }, None)
        }
        _ if value.reading.is_empty() && text.contains(": ") && list().is_some() => (Message::ReadsRawList, list()),
        (Some(trap @ Message::ReadsIsoDate { .. }), _) => (trap, Some("dateTime".into())),
        (Some(trap @ Message::ReadsMarkup { .. }), _) => (trap, Some("plain".into())),
        _ if is_code && has_long_run => (Message::ReadsCodeAsNumber { text: text.into() }, Some("digits".into())),
        (Some(trap @ (Message::ReadsLongDecimals { .. } | Message::ReadsLongNumber { .. })), _) => {
            (trap, Some("round(2)".into()))
        }
        (trap, _) => (trap?, None),
    })
}
