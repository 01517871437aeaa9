//! The outcome of a tool call, before a platform's format is put around it.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use toolbooth_core::Message;
use toolbooth_core::call::{ModelView, Spoken, Trace};
use toolbooth_core::project::Outcome;
use toolbooth_core::tool::Tool;

use super::Route;
use crate::Catalogue;

#[derive(Clone, Serialize, Deserialize)]
pub struct Reply {
    pub outcome: Outcome,
    pub model: Box<RawValue>,
    pub say: Option<String>,
    /// Whether `say` holds a hidden value that the tool does not let through the model.
    pub is_for_caller_alone: bool,
    /// Only the dashboard gets them.
    #[serde(skip)]
    pub variables: IndexMap<String, String>,
    /// For the log: the API's status, and the code of what went wrong.
    pub status: Option<u16>,
    pub cause: Option<String>,
    #[serde(skip)]
    pub is_repeat: bool,
}

/// For a platform that gives the model the whole body.
#[derive(Serialize)]
pub struct ThroughModel {
    result: Box<RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    say: Option<String>,
}

impl Reply {
    pub fn new(tool: &Tool, trace: &Trace<'_>, route: Route, catalogue: &Catalogue) -> Self {
        let index = || catalogue.toolbox().variables();
        let handed_over = trace.variables.iter().filter(|(name, _)| {
            route == Route::Dashboard && (tool.output_variable.as_ref() != Some(name) || catalogue.is_read(name))
        });
        // The dashboard's rows hide the same variables. It knows of no echo in the others.
        let variables = handed_over.map(|(name, variable)| {
            let text = if index().is_even_partly_hidden(name) { variable.text() } else { variable.masked_text() };
            (name.clone(), text.to_owned())
        });
        let holds_hidden = trace.spoken.as_ref().is_some_and(Spoken::holds_hidden);
        let gap = trace.warnings.iter().find(|warning| matches!(warning, Message::SpokenVariableUnset { .. }));
        Self {
            outcome: trace.outcome,
            say: trace.spoken.as_ref().map(|spoken| {
                let is_shown = route == Route::Dashboard && !tool.may_speak_hidden(index());
                if is_shown { spoken.masked_text() } else { spoken.to_string() }
            }),
            is_for_caller_alone: holds_hidden && !tool.speaks_through_model,
            variables: variables.collect(),
            status: trace.answer.map(|answer| answer.status),
            cause: trace.causes.last().or(gap).map(Message::code),
            ..Self::failed(&trace.model)
        }
    }

    pub fn failed(model: &ModelView) -> Self {
        Self {
            outcome: Outcome::Failed,
            model: model.to_raw(),
            say: None,
            is_for_caller_alone: false,
            variables: IndexMap::new(),
            status: None,
            cause: None,
            is_repeat: false,
        }
    }

    pub fn say_through_model(&mut self) -> Option<String> {
        self.say.take().filter(|_| !self.is_for_caller_alone)
    }

    pub fn through_model(mut self) -> ThroughModel {
        ThroughModel { say: self.say_through_model(), result: self.model }
    }
}
