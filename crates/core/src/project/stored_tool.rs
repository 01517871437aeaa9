//! The two forms in which a tool is stored. Everything that runs one reads the compiled tool instead.

use std::collections::HashSet;
use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Action, Function, Mapping, Service, SharedKeys};

#[derive(Debug, Clone, Copy)]
pub enum StoredTool<'a> {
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

impl<'a> StoredTool<'a> {
    pub fn subject(self) -> Subject {
        match self {
            Self::Function(function) => Subject::Function { name: function.name.clone() },
            Self::Action(service, action) => Subject::Action { service: service.id.clone(), id: action.id.clone() },
        }
    }

    pub(super) fn parameter_names(self) -> HashSet<String> {
        let schema = match self {
            Self::Function(function) => function.schema(),
            Self::Action(_, action) => action.schema(),
        };
        schema["properties"].as_object().into_iter().flat_map(|properties| properties.keys().cloned()).collect()
    }

    pub fn reference(self) -> String {
        self.subject().to_string()
    }

    pub fn title(self) -> &'a str {
        match self {
            Self::Function(function) => &function.name,
            Self::Action(_, action) => action.title(),
        }
    }

    pub fn is_named(self, reference: &str) -> bool {
        match self {
            Self::Function(function) => function.name == reference,
            Self::Action(service, action) => {
                reference.strip_prefix(&service.id).and_then(|rest| rest.strip_prefix('.')) == Some(&action.id)
            }
        }
    }

    /// The variable that stores the whole answer, if one does.
    pub fn output_variable(self) -> Option<String> {
        let shared = self.shared();
        match self {
            _ if !shared.keeps_full_response() => None,
            _ if !shared.output_variable.is_empty() => Some(shared.output_variable.clone()),
            Self::Action(_, action) => Some(format!("{}_response", action.id)),
            Self::Function(_) => None,
        }
    }

    /// Every variable that a call can set.
    pub fn variables(self) -> impl Iterator<Item = String> {
        self.shared().mappings.iter().flat_map(Mapping::variables).chain(self.output_variable())
    }

    pub fn description(self) -> &'a str {
        match self {
            Self::Function(function) => &function.description,
            Self::Action(_, action) => &action.description,
        }
    }

    pub fn shared(self) -> &'a SharedKeys {
        match self {
            Self::Function(function) => &function.shared,
            Self::Action(_, action) => &action.shared,
        }
    }
}
