//! The Call log screen.

use jiff::Timestamp;
use serde::Serialize;
use serde_json::{Value, json};
use toolbooth_core::call::conclude;
use toolbooth_core::request::Shown;
use toolbooth_core::secret::REDACTED;
use toolbooth_core::template::CallValue;
use toolbooth_core::{Message, Result, json};
use toolbooth_editor::view::{AnswerView, Excerpt, request_view};
use ts_rs::TS;

use super::{CallRow, CallSearch, LogSettings, LogUse, Studio};
use crate::database::LoggedCall;
use crate::{Via, new_phone_call};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CallDetail {
    pub row: CallRow,
    pub parameters: Excerpt,
    pub request: Option<Shown>,
    pub answer: Option<AnswerView>,
    pub error: Vec<Message>,
    pub model: Excerpt,
    pub spoken: Option<String>,
    /// Whether running it again would send or change something.
    pub writes: bool,
    /// Without them, it cannot be run again.
    pub has_bodies: bool,
}

impl Studio {
    pub fn search_calls(&self, search: impl Into<CallSearch>, before: Option<i64>) -> Result<Vec<CallRow>> {
        self.engine.database.search_calls(&*self.open()?, &search.into(), before)
    }

    pub fn log_use(&self) -> Result<LogUse> {
        self.engine.database.log_use()
    }

    pub fn save_log_settings(&self, settings: LogSettings) -> Result<()> {
        self.engine.database.save_log_settings(settings)
    }

    /// This project's calls.
    pub fn clear_log(&self) -> Result<()> {
        self.engine.database.clear_log(&*self.open()?)
    }

    /// In all projects.
    pub fn clear_calls_with_bodies(&self) -> Result<()> {
        self.engine.database.clear_calls_with_bodies()
    }

    pub fn call_detail(&self, id: i64) -> Result<CallDetail> {
        let open = self.open()?;
        let call = self.engine.database.call(&open, id)?;
        let writes = open.toolbox().tool(&call.row.tool).is_ok_and(|tool| tool.method().writes());
        Ok(CallDetail {
            parameters: Excerpt::of_text(&call.input.arguments.to_string()),
            request: call.request.as_ref().map(request_view),
            answer: call.answer.as_ref().map(AnswerView::new),
            error: call.causes,
            model: Excerpt::of_text(&call.model),
            spoken: call.spoken,
            writes: writes && call.row.saved_response.is_none() && !open.is_offline(),
            has_bodies: call.has_bodies,
            row: call.row,
        })
    }

    /// The calls with the fields that the platform keeps in `call.tool_calls`.
    pub fn tool_calls_json(&self, ids: &[i64]) -> Result<String> {
        let open = self.open()?;
        let calls = ids.iter().map(|id| self.engine.database.call(&open, *id).map(|call| tool_call(&call)));
        Ok(json::pretty(&json!({ "tool_calls": calls.collect::<Result<Value>>()? })))
    }

    /// With the tool as it is saved now, in the environment of the first time.
    pub async fn run_again(&self, id: i64) -> Result<CallDetail> {
        let current = self.open()?;
        let mut call = self.engine.database.call(&current, id)?;
        let is_redacted = |text: &str| text.contains(REDACTED);
        if call.variables.values().any(|text| is_redacted(text)) || is_redacted(&call.input.arguments.to_string()) {
            return Err(Message::SecretNotLogged);
        }
        if !call.has_bodies {
            return Err(Message::BodiesNotLogged);
        }
        let open = (*current).clone().in_environment(call.row.environment.as_deref())?;
        let tool = open.toolbox().tool(&call.row.tool)?;
        let saved = call.row.saved_response.as_deref();
        let via = if saved.is_some() || open.is_offline() { Via::Saved(saved) } else { Via::Network };
        let mut logged = |value: CallValue| call.variables.shift_remove(value.name()).unwrap_or_default();
        let (now, caller_number) = (logged(CallValue::Now), logged(CallValue::CallerNumber));
        let mut state = new_phone_call().pinned(&tool.settings, &now, &caller_number)?;
        call.variables.iter().for_each(|(name, text)| state.assume(open.toolbox().variables(), name, text));
        call.transcript.into_iter().for_each(|turn| state.hear(turn));
        let exchange = self.engine.call(&open, tool, &state, call.input, via).await?;
        self.call_detail(self.engine.log(&open, tool, &state, &conclude(tool, &state, &exchange))?)
    }
}

fn tool_call(call: &LoggedCall) -> Value {
    let body = call.answer.as_ref().map(|answer| answer.json().cloned().unwrap_or_else(|| answer.text.as_str().into()));
    let error: Vec<_> = call.causes.iter().map(Message::to_string).collect();
    json!({
        "tool": call.row.tool,
        "started_at": Timestamp::from_millisecond(call.row.at).ok().map(|at| at.to_string()),
        "parameters": call.input.arguments,
        "status_code": call.row.status,
        "response_body": body,
        "duration_ms": call.row.duration_ms,
        "error": (!error.is_empty()).then(|| error.join(" ")),
    })
}
