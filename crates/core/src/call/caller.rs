//! "Must come from the caller": holds each guarded argument against the transcript.

use serde::Serialize;
use serde_json::Value;
use toolbooth_caller::{self as speech, Claim, Miss, Span};
use ts_rs::TS;

use crate::project::Language;
use crate::segment::Segment;
use crate::state::{Role, Turn};
use crate::{Message, Result, json};

/// The caller's turns that gave a parameter its value, with the matching words marked.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Evidence {
    pub parameter: String,
    pub words: Vec<Segment>,
}

pub(super) fn hear(parameter: &str, value: &Value, transcript: &[Turn], language: Language) -> Result<Evidence> {
    let spans = last_said(value, transcript, language).map_err(|miss| explain(miss, parameter.into(), value))?;
    Ok(Evidence { parameter: parameter.into(), words: mark(spans, transcript) })
}

/// The words in which the caller last said `value`.
pub(crate) fn last_said(value: &Value, transcript: &[Turn], language: Language) -> Result<Vec<Span>, Miss> {
    let turns: Vec<_> = transcript
        .iter()
        .map(|turn| speech::Turn {
            role: if turn.role == Role::Agent { speech::Role::Agent } else { speech::Role::Caller },
            text: &turn.text,
        })
        .collect();
    let language = match language {
        Language::En => speech::Language::English,
        Language::Fr => speech::Language::French,
        Language::Es => speech::Language::Spanish,
    };
    find(value, &turns, language)
}

/// Of an array or an object, the caller must have said every value.
fn find(value: &Value, turns: &[speech::Turn<'_>], language: speech::Language) -> Result<Vec<Span>, Miss> {
    let claim = match value {
        Value::String(text) => Claim::Text(text),
        Value::Number(number) => Claim::Number(number.as_str()),
        Value::Bool(yes) => Claim::YesNo(*yes),
        _ if json::children(value).next().is_none() => return Err(Miss::EmptyValue),
        _ => {
            let each: Result<Vec<_>, _> = json::children(value).map(|child| find(child, turns, language)).collect();
            return Ok(each?.concat());
        }
    };
    speech::find(claim, turns, language)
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
