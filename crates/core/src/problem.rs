//! A message tied to the field that it concerns.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Message;
use crate::project::Subject;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Severity {
    Error,
    Warning,
    Hint,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Problem {
    pub severity: Severity,
    pub message: Message,
    /// None when it concerns the project as a whole.
    pub subject: Option<Subject>,
    /// Keys and indexes joined by dots, such as `mappings.2.path`. Empty for the whole subject.
    pub field: String,
    /// A corrected text for the field, or `false` for a switch.
    pub fix: Option<String>,
    /// The changes to the project that would each mend it, where no one field does.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Remedy>>", optional)]
    pub remedies: Vec<Remedy>,
}

/// Tools are named by their references.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Remedy {
    RunAtStartup {
        tool: String,
    },
    /// Makes `tool` the `after` of the links that reach `node` without `variable`.
    WaitFor {
        tool: String,
        node: String,
        variable: String,
    },
    /// Moves the sentences that hold a hidden value to a node of their own.
    SpeakInNode {
        tool: String,
    },
    /// Takes those sentences out where a transition message already speaks the value.
    KeepTransition {
        tool: String,
        variable: String,
    },
    SplitRow {
        variable: String,
    },
    /// The action's switches and mappings are as the dashboard has them.
    ConfirmSwitches {
        tool: String,
    },
}

impl Problem {
    pub fn new(severity: Severity, field: impl Into<String>, message: Message) -> Self {
        Self { severity, message, subject: None, field: field.into(), fix: None, remedies: Vec::new() }
    }

    pub fn error(field: impl Into<String>, message: Message) -> Self {
        Self::new(Severity::Error, field, message)
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The worst has the lowest. Among warnings, a leak comes first.
    pub fn rank(&self) -> (Severity, bool) {
        (self.severity, !matches!(self.message, Message::HiddenValueLeaks { .. } | Message::HiddenInUrl { .. }))
    }

    /// A draft can be tried before it has a name.
    pub(crate) fn stops_call(&self) -> bool {
        self.is_error() && !(self.message == Message::MissingName && matches!(self.field.as_str(), "name" | "id"))
    }
}
