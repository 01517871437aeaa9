//! A hidden value that reaches the model all the same, and how to stop it.

use crate::project::{Mapping, Project, SharedKeys};
use crate::segment::Segment;
use crate::tool::VariableIndex;
use crate::{Message, Result, names, path};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Leak {
    pub variable: String,
    pub place: LeakPlace,
    /// The words around it, with the value marked.
    pub quote: Vec<Segment>,
    /// Whether the tool that leaks can have mapping rows.
    pub(crate) row_can_hide: bool,
    /// The path of the variable's own row, when that found nothing and the place is spelt like it.
    pub(crate) missed_path: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum LeakPlace {
    /// `every` is `path` in every item of each list on the way.
    Field {
        path: String,
        every: String,
    },
    /// A body that is not JSON, or the words of a failure.
    Text,
    /// The URL that an error quotes.
    Url,
    Prompt {
        node: String,
        variable: String,
    },
    /// The tools run on a platform that hides nothing.
    Platform(&'static str),
}

impl Leak {
    /// One that is known from the project alone, with no text to quote.
    pub(crate) fn at(variable: &str, place: LeakPlace) -> Self {
        Self { variable: variable.into(), place, quote: Vec::new(), row_can_hide: false, missed_path: None }
    }

    /// The path of the row that would hide it, if a row can.
    pub fn path_to_hide(&self) -> Option<&str> {
        match &self.place {
            LeakPlace::Field { every, .. } if self.row_can_hide && every != "$" => Some(every),
            _ => None,
        }
    }

    /// Equal for two leaks that one change would stop.
    pub(crate) fn identity(&self) -> (String, LeakPlace) {
        let place = match &self.place {
            LeakPlace::Field { every, .. } => LeakPlace::Field { path: every.clone(), every: every.clone() },
            other => other.clone(),
        };
        (self.variable.clone(), place)
    }

    /// It names the place and the remedy, and never the value.
    pub fn message(&self) -> Message {
        let variable = self.variable.clone();
        let hide = || match (self.missed_path.clone(), self.path_to_hide().map(str::to_owned)) {
            (Some(missed), Some(path)) => Message::CorrectThatPath { missed, path },
            (None, Some(path)) => Message::HideThatField { path },
            (_, None) => Message::NoRowCanHide,
        };
        let (place, remedy) = match self.place.clone() {
            LeakPlace::Field { path, .. } => (Message::InField { path }, hide()),
            LeakPlace::Text => (Message::InText, hide()),
            LeakPlace::Url => (Message::InQuotedUrl, Message::KeepOutOfUrl),
            LeakPlace::Prompt { node, variable } => (Message::InPrompt { node, variable }, Message::KeepOutOfPrompt),
            LeakPlace::Platform(name) => return Message::PlatformCannotHide { platform: name.into(), variable },
        };
        Message::HiddenValueLeaks { variable, place: place.translated(), remedy: remedy.translated() }
    }
}

impl SharedKeys {
    /// Switches on Hide from model in the row that has `path`, or adds one, under a name that `is_taken` allows.
    pub fn hide(&mut self, path: &str, is_taken: impl Fn(&str) -> bool) {
        if let Some(row) = self.mappings.iter_mut().find(|row| row.path.trim() == path) {
            row.hide_from_model = true;
            return;
        }
        let key = path::Path::parse(path).ok().and_then(|path| path.last_key().map(names::snake_case));
        let wanted = format!("{}_echo", key.filter(|key| !key.is_empty()).as_deref().unwrap_or("answer"));
        // Under the name of another tool's variable, the row would unset it whenever it finds nothing.
        let variable =
            names::unique(&wanted, |name| is_taken(name) || self.mappings.iter().any(|row| row.variable == name));
        self.mappings.push(Mapping { path: path.into(), variable, hide_from_model: true, ..Mapping::default() });
    }
}

impl Project {
    pub fn hide(&mut self, tool: &str, path: &str) -> Result<()> {
        let variables = VariableIndex::new(self);
        self.shared_mut(tool)?.hide(path, |name| variables.is_set(name));
        Ok(())
    }
}
