//! "Must come from the caller": holds each guarded argument against the transcript.

use jiff::ZonedDateTime;
use serde::Serialize;
use serde_json::Value;
use toolbooth_caller::{self as speech, Claim, Found, Miss, Setting, Span};
use ts_rs::TS;

use crate::project::{CallSettings, CallerWords, Language};
use crate::segment::Segment;
use crate::state::{CallState, Role, Turn};
use crate::{Message, Result, json};

/// The caller's turns that gave a parameter its value, with the matching words marked.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Evidence {
    pub parameter: String,
    pub words: Vec<Segment>,
    /// The value, when those words only give it by their meaning.
    pub read_as: Option<String>,
}

pub(super) fn hear(parameter: &str, value: &Value, state: &CallState, settings: &CallSettings) -> Result<Evidence> {
    let found = last_said(value, state.turns(), settings, &settings.local(state.now)?);
    let Found { spans, is_converted } = found.map_err(|miss| explain(miss, parameter.into(), value))?;
    let read_as = is_converted.then(|| json::text(value).into_owned());
    Ok(Evidence { parameter: parameter.into(), words: mark(spans, state.turns()), read_as })
}

/// The words in which the caller last said `value`.
pub(crate) fn last_said(
    value: &Value,
    transcript: &[Turn],
    settings: &CallSettings,
    now: &ZonedDateTime,
) -> Result<Found, Miss> {
    let turns: Vec<_> = transcript
        .iter()
        .map(|turn| speech::Turn {
            role: if turn.role == Role::Agent { speech::Role::Agent } else { speech::Role::Caller },
            text: &turn.text,
        })
        .collect();
    let language = match settings.language {
        Language::En => speech::Language::English,
        Language::Fr => speech::Language::French,
        Language::Es => speech::Language::Spanish,
    };
    let CallerWords { yes, no } = &settings.caller_words;
    find(value, &turns, Setting { language, now, region: settings.region(), yes, no })
}

/// Of an array or an object, the caller must have said every value.
fn find(value: &Value, turns: &[speech::Turn<'_>], setting: Setting<'_>) -> Result<Found, Miss> {
    let claim = match value {
        Value::String(text) => Claim::Text(text),
        Value::Number(number) => Claim::Number(number.as_str()),
        Value::Bool(yes) => Claim::YesNo(*yes),
        _ if json::children(value).next().is_none() => return Err(Miss::EmptyValue),
        _ => {
            let each: Vec<_> =
                json::children(value).map(|child| find(child, turns, setting)).collect::<Result<_, _>>()?;
            let is_converted = each.iter().any(|found| found.is_converted);
            return Ok(Found { spans: each.into_iter().flat_map(|found| found.spans).collect(), is_converted });
        }
    };
    speech::find(claim, turns, setting)
}

fn explain(miss: Miss, name: String, value: &Value) -> Message {
    let value = json::text(value).into_owned();
    match miss {
        Miss::EmptyValue => Message::CallerValueEmpty { name },
        Miss::NoCallerTurn => Message::CallerSilent { name },
        Miss::NotSaid => Message::CallerDidNotSay { name, value },
        Miss::OnlyAgentSaid => Message::OnlyAgentSaid { name, value },
        Miss::TooLongAgo => Message::CallerSaidTooLongAgo { name, value },
        Miss::PartOfLonger => Message::CallerSaidLonger { name, value },
        Miss::Corrected => Message::CallerCorrected { name, value },
        Miss::HeardInstead { words, readings } if readings.is_empty() => Message::CallerSaidPart { name, value, words },
        Miss::HeardInstead { words, readings } => {
            Message::CallerSaidOther { name, value, words, readings: readings.join(" / ") }
        }
        Miss::NoQuestion => Message::CallerNotAsked { name },
        Miss::NoClearAnswer => Message::CallerAnswerUnclear { name },
        Miss::OppositeAnswer => Message::CallerSaidOpposite { name },
    }
}

fn mark(mut spans: Vec<Span>, transcript: &[Turn]) -> Vec<Segment> {
    spans.sort_by_key(|span| (span.turn, span.bytes.start));
    let mut words = Vec::new();
    for in_turn in spans.chunk_by(|a, b| a.turn == b.turn) {
        if !words.is_empty() {
            words.push(Segment::plain(" … "));
        }
        let text = &transcript[in_turn[0].turn].text;
        let mut done = 0;
        for span in in_turn {
            let (start, end) = (span.bytes.start.max(done), span.bytes.end.max(done));
            words.extend([Segment::plain(&text[done..start]), Segment::marked(&text[start..end])]);
            done = end;
        }
        words.push(Segment::plain(&text[done..]));
    }
    words.retain(|segment| !segment.text.is_empty());
    words
}
