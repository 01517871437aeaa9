//! What sounds wrong in a sentence, and the reading that mends it.

use serde::Serialize;
use toolbooth_core::{Message, voice};
use ts_rs::TS;

use super::hearing::{Hearing, SpokenValue, Word};

#[derive(Debug, Clone, Serialize, TS)]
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
    let list = || hearing.list_reading(&value.name).filter(|_| value.reading.is_empty() && text.contains(": "));
    let cured = |message: Message| {
        let reading = voice::cure(&message).map(String::from);
        (message, reading)
    };
    let of_value = || match voice::traps(text).next() {
        Some(trap @ (Message::ReadsIsoDate { .. } | Message::ReadsMarkup { .. })) => Some(trap),
        trap => voice::code_as_number(text).filter(|_| is_code).or(trap),
    };
    let raw_list = || Some((Message::ReadsRawList, Some(list()?)));
    voice::misfit(text, after).map(cured).or_else(raw_list).or_else(|| of_value().map(cured))
}
