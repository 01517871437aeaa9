//! What Function tools and actions have in common.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Number, Value};
use ts_rs::TS;

use super::{Action, Function, Method, SavedResponse, Service, Templated};
use crate::{Message, Result, json, limits, template};

/// Something that the model can call.
#[derive(Debug, Clone, Copy)]
pub enum Tool<'a> {
    Function(&'a Function),
    Action(&'a Service, &'a Action),
}

/// Names a tool or a service. It prints as `create_ticket`, `crm` or `crm.list_repairs`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Subject {
    Function { name: String },
    Service { id: String },
    Action { service: String, id: String },
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Function { name } | Self::Service { id: name } => f.write_str(name),
            Self::Action { service, id } => write!(f, "{service}.{id}"),
        }
    }
}

impl<'a> Tool<'a> {
    pub fn subject(self) -> Subject {
        match self {
            Self::Function(function) => Subject::Function { name: function.name.clone() },
            Self::Action(service, action) => Subject::Action { service: service.id.clone(), id: action.id.clone() },
        }
    }

    pub fn reference(self) -> String {
        self.subject().to_string()
    }

    pub fn is_named(self, reference: &str) -> bool {
        match self {
            Self::Function(function) => function.name == reference,
            Self::Action(service, action) => {
                reference.strip_prefix(&service.id).and_then(|rest| rest.strip_prefix('.')) == Some(&action.id)
            }
        }
    }

    /// The name that the model calls it by.
    pub fn name(self) -> &'a str {
        match self {
            Self::Function(function) => &function.name,
            Self::Action(_, action) => &action.id,
        }
    }

    /// The name that people know it by.
    pub fn title(self) -> &'a str {
        self.action().map_or(self.name(), Action::title)
    }

    pub fn action(self) -> Option<&'a Action> {
        match self {
            Self::Function(_) => None,
            Self::Action(_, action) => Some(action),
        }
    }

    pub fn method(self) -> Method {
        self.action().map_or(Method::Post, |action| action.method)
    }

    pub fn credential(self) -> Option<&'a str> {
        match self {
            Self::Function(function) => function.credential(),
            Self::Action(service, _) => service.auth.credential(),
        }
    }

    pub fn timeout(self) -> Duration {
        let seconds = match self {
            Self::Function(function) => function.timeout_seconds.as_ref(),
            Self::Action(service, action) => action.timeout_seconds.as_ref().or(service.timeout_seconds.as_ref()),
        };
        let seconds = seconds.and_then(Number::as_f64).filter(|seconds| limits::TIMEOUT_SECONDS.contains(seconds));
        seconds.map_or(limits::DEFAULT_TIMEOUT, Duration::from_secs_f64)
    }

    pub fn say(self) -> &'a str {
        match self {
            Self::Function(function) => &function.say,
            Self::Action(_, action) => &action.say,
        }
    }

    pub fn say_on_failure(self) -> &'a str {
        match self {
            Self::Function(function) => &function.say_on_failure,
            Self::Action(_, action) => &action.say_on_failure,
        }
    }

    pub fn saved_responses(self) -> &'a [SavedResponse] {
        match self {
            Self::Function(function) => &function.saved_responses,
            Self::Action(_, action) => &action.saved_responses,
        }
    }

    pub fn saved_response(self, name: &str) -> Result<&'a SavedResponse> {
        let found = self.saved_responses().iter().find(|response| response.name == name);
        found.ok_or_else(|| Message::UnknownResponse { tool: self.reference(), name: name.into() })
    }

    /// The first saved response whose `when` the arguments meet, or else the first without a `when`.
    pub fn selected_response(self, arguments: &Value) -> Result<&'a SavedResponse> {
        let is_met = |(name, wanted): (&String, &Value)| {
            arguments.get(name).is_some_and(|given| json::text(given) == json::text(wanted))
        };
        let candidates = self.saved_responses().iter().filter(|response| response.when.iter().all(is_met));
        candidates
            .min_by_key(|response| response.when.is_empty())
            .ok_or_else(|| Message::NoSavedResponse { tool: self.title().into() })
    }

    /// The variables that its request reads, each once.
    pub fn needed_variables(self) -> Vec<String> {
        let mut names = indexmap::IndexSet::new();
        let mut collect = |_: &str, text: &mut String| names.extend(template::variables(text).map(str::to_owned));
        match self {
            Self::Function(function) => function.clone().visit_templates(&mut collect),
            Self::Action(service, action) => {
                service.connection().visit_templates(&mut collect);
                action.clone().visit_templates(&mut collect);
            }
        }
        names.into_iter().collect()
    }
}
