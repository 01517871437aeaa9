//! Hidden values that reach the model, and variables that are therefore not hidden.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use toolbooth_core::Message;
use toolbooth_core::audit::Audit;
use toolbooth_core::hiding::{Leak, LeakPlace};
use toolbooth_core::path::Path;
use toolbooth_core::segment::Segment;
use toolbooth_core::tool::{Tool, Toolbox};
use toolbooth_core::variables::Variables;
use ts_rs::TS;

use super::preview;

#[derive(Debug, Serialize, TS)]
pub struct LeakView {
    pub variable: String,
    /// It says where, and the remedy.
    pub message: Message,
    pub place: LeakPlaceKind,
    /// The text that leaks, with the value marked.
    pub quote: Vec<Segment>,
    pub fix: Option<LeakFix>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum LeakPlaceKind {
    Field,
    Text,
    Url,
    Prompt,
    Platform,
}

/// A row that would hide the echo.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct LeakFix {
    pub tool: String,
    pub path: String,
    /// The path's last key.
    pub field: String,
}

#[derive(Debug, Serialize, TS)]
pub struct VariableView {
    pub name: String,
    pub value: String,
    pub visibility: Visibility,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Visibility {
    Visible,
    Hidden,
    /// A row hides it, and the model gets it all the same.
    Leaks,
}

/// The variables that are known to leak somewhere.
#[derive(Debug, Default)]
pub struct Leaking(HashSet<String>);

impl<'a> FromIterator<&'a Leak> for Leaking {
    fn from_iter<T: IntoIterator<Item = &'a Leak>>(leaks: T) -> Self {
        Self(leaks.into_iter().map(|leak| leak.variable.clone()).collect())
    }
}

impl Leaking {
    /// What the saved responses show. So does what the platform cannot hide.
    pub fn of_project(toolbox: &Toolbox, audit: &Audit) -> Self {
        let exposed = toolbox.tools().flat_map(Tool::hidden_in_vain).flat_map(|(row, _)| row.variables());
        Self(exposed.chain(audit.leaks().iter().map(|(_, leak)| leak.variable.clone())).collect())
    }

    pub(crate) fn visibility(&self, name: &str, is_hidden: bool) -> Visibility {
        match is_hidden {
            true if self.0.contains(name) => Visibility::Leaks,
            true => Visibility::Hidden,
            false => Visibility::Visible,
        }
    }

    /// Those of `variables` that a row hides in vain.
    pub(super) fn among(&self, variables: &Variables) -> Vec<String> {
        let hidden = variables.iter().filter(|(_, variable)| variable.is_hidden()).map(|(name, _)| name);
        hidden.filter(|name| self.0.contains(*name)).cloned().collect()
    }
}

impl LeakView {
    /// `tool` is the reference of the tool that leaks.
    pub fn new(leak: &Leak, tool: &str) -> Self {
        let fix = |path: &str| {
            let key = Path::parse(path).ok().and_then(|path| path.last_key().map(preview));
            LeakFix { tool: tool.into(), path: path.into(), field: key.unwrap_or_else(|| path.into()) }
        };
        Self {
            variable: leak.variable.clone(),
            message: leak.message(),
            place: match leak.place {
                LeakPlace::Field { .. } => LeakPlaceKind::Field,
                LeakPlace::Text => LeakPlaceKind::Text,
                LeakPlace::Url => LeakPlaceKind::Url,
                LeakPlace::Prompt { .. } => LeakPlaceKind::Prompt,
                LeakPlace::Platform(_) => LeakPlaceKind::Platform,
            },
            quote: leak.quote.clone(),
            fix: leak.path_to_hide().map(fix),
        }
    }
}

impl VariableView {
    /// `own` are the leaks of the call that set them.
    pub fn all(variables: &Variables, own: &[Leak], leaking: &Leaking) -> Vec<Self> {
        let leaking = Leaking(own.iter().map(|leak| &leak.variable).chain(&leaking.0).cloned().collect());
        let views = variables.iter().map(|(name, variable)| Self {
            name: name.clone(),
            value: preview(variable.text()),
            visibility: leaking.visibility(name, variable.is_hidden()),
        });
        views.collect()
    }
}

/// The warnings that are not shown as leaks.
pub(super) fn other_warnings(warnings: &[Message], leaks: &[Leak]) -> Vec<Message> {
    let shown: Vec<_> = leaks.iter().map(Leak::message).collect();
    warnings.iter().filter(|warning| !shown.contains(warning)).cloned().collect()
}
