use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;
use toolbooth_core::state::{Role, Turn};
use toolbooth_core::{Result, json};

use super::{Moments, Record, RecordSource, RecordedCall, typed};

#[derive(Default, Deserialize)]
pub struct Call {
    pub call_id: Option<String>,
    direction: Option<String>,
    from_number: Option<String>,
    to_number: Option<String>,
    start_timestamp: Option<i64>,
    transcript_with_tool_calls: Option<Vec<Item>>,
    scrubbed_transcript_with_tool_calls: Option<Vec<Item>>,
    transcript_object: Option<Vec<Item>>,
    transcript: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Item {
    role: String,
    content: Value,
    digit: Value,
    tool_call_id: String,
    name: String,
    arguments: Value,
    successful: Option<bool>,
}

impl Call {
    /// On a call that the agent makes, the person is the one who is rung.
    pub fn caller_number(&self) -> Option<String> {
        if self.direction.as_deref() == Some("outbound") { &self.to_number } else { &self.from_number }.clone()
    }

    pub fn into_transcript(self) -> Vec<Turn> {
        self.moments().transcript()
    }

    fn moments(self) -> Moments {
        let lists = [self.transcript_with_tool_calls, self.scrubbed_transcript_with_tool_calls, self.transcript_object];
        let (mut moments, items) = (Moments::default(), lists.into_iter().flatten().find(|items| !items.is_empty()));
        for line in self.transcript.iter().filter(|_| items.is_none()).flat_map(|text| text.lines()) {
            match line.split_once(": ") {
                Some(("User", text)) => moments.say(Role::Caller, text),
                Some(("Agent", text)) => moments.say(Role::Agent, text),
                _ => {}
            }
        }
        for item in items.into_iter().flatten() {
            match item.role.as_str() {
                "user" => moments.say(Role::Caller, &json::text(&item.content)),
                "agent" => moments.say(Role::Agent, &json::text(&item.content)),
                "dtmf" => moments.press(&json::text(&item.digit)),
                "tool_call_invocation" => moments.call(RecordedCall::new(item.tool_call_id, item.name, item.arguments)),
                "tool_call_result" => {
                    _ = moments.answer(&item.tool_call_id, &item.content, item.successful == Some(false));
                }
                _ => {}
            }
        }
        moments
    }
}

pub(super) fn read(root: &Value) -> Option<Result<Record>> {
    let is_retell =
        ["call_id", "transcript_with_tool_calls", "transcript_object"].iter().any(|key| root.get(key).is_some());
    (is_retell && root.get("tool_calls").is_none_or(|calls| calls[0].get("parameters").is_none())).then(|| {
        let call: Call = typed(root)?;
        let (started, number) =
            (call.start_timestamp.and_then(|at| Timestamp::from_millisecond(at).ok()), call.caller_number());
        Ok(call.moments().into_record(RecordSource::Retell, started, number))
    })
}
