//! The gateway's own recording: one line of JSON for each tool call.

use indexmap::IndexMap;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use toolbooth_core::call::Exchange;
use toolbooth_core::project::SavedResponse;
use toolbooth_core::state::{CallState, Turn};
use toolbooth_core::tool::Tool;
use toolbooth_core::{Message, Result, json};

use super::{Moments, Record, RecordSource, RecordedCall, RecordedResult};

const FORMAT: u32 = 1;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct GatewayLine {
    /// The version of this format.
    pub toolbooth_recording: u32,
    pub call: String,
    pub at: Timestamp,
    pub route: String,
    pub caller_number: Option<String>,
    /// All that was said until then.
    pub transcript: Vec<Turn>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub variables: IndexMap<String, String>,
    pub tool: String,
    pub startup: bool,
    pub arguments: Value,
    /// None when nothing was sent.
    pub response: Option<SavedResponse>,
}

impl GatewayLine {
    /// With no transcript yet, and no secret, be it one that the API hands out.
    pub fn new(tool: &Tool, state: &CallState, exchange: &Exchange) -> Self {
        let (redactor, mut arguments) = (exchange.redactor_with_handed_out(), exchange.input.arguments.clone());
        redactor.json(&mut arguments);
        let response = exchange.to_saved_response().map(|response| SavedResponse {
            body: redactor.text(&response.body).into_owned(),
            when: serde_json::Map::new(),
            ..response
        });
        let (call, caller_number) = (state.id.clone(), state.caller_number.clone());
        let (toolbooth_recording, tool) = (FORMAT, tool.reference.clone());
        Self { toolbooth_recording, call, at: state.now, caller_number, tool, arguments, response, ..Self::default() }
    }
}

impl FromIterator<GatewayLine> for Record {
    fn from_iter<T: IntoIterator<Item = GatewayLine>>(lines: T) -> Self {
        let (mut moments, mut heard, mut started, mut number) = (Moments::default(), Vec::new(), None, None);
        let mut is_relayed = false;
        for line in lines {
            is_relayed |= !matches!(&*line.route, "vapi" | "dashboard");
            (started, number) = (started.or(Some(line.at)), number.or(line.caller_number));
            // A start-up action runs at the first tool call, and stands for the start of the phone call.
            if !line.startup {
                // A platform may have dropped the oldest turns since.
                let kept = (0..heard.len()).map(|from| &heard[from..]).find(|rest| line.transcript.starts_with(rest));
                let shared = heard.iter().zip(&line.transcript).take_while(|(old, new)| old == new).count();
                let known = shared.max(kept.map_or(0, <[_]>::len));
                line.transcript[known..].iter().for_each(|turn| moments.say(turn.role, &turn.text));
                heard = line.transcript;
            }
            moments.call(RecordedCall {
                wait: line.response.as_ref().map(|it| std::time::Duration::from_millis(it.delay_ms.into())),
                result: line.response.map(|it| RecordedResult::Answer(it.into())),
                is_startup: line.startup,
                variables: line.variables,
                ..RecordedCall::new(String::new(), line.tool, line.arguments)
            });
        }
        Self { is_relayed, ..moments.into_record(RecordSource::Gateway, started, number) }
    }
}

pub(super) fn read(text: &str) -> Option<Result<Record>> {
    text.trim_start().strip_prefix('{')?.trim_start().starts_with("\"toolboothRecording\"").then(|| {
        let lines: Vec<_> = serde_json::Deserializer::from_str(text).into_iter::<GatewayLine>().collect();
        let whole: Vec<_> = lines.iter().map_while(|line| line.as_ref().ok()).cloned().collect();
        match whole.first().map(|first| first.toolbooth_recording) {
            None => Err(json::parse::<GatewayLine>(text).err().unwrap_or(Message::NotARecord)),
            Some(version) if version > FORMAT => Err(Message::NewerRecording),
            Some(_) => {
                let gaps = Vec::from_iter((whole.len() < lines.len()).then_some(Message::RecordCutShort));
                Ok(Record { gaps, ..whole.into_iter().collect() })
            }
        }
    })
}
